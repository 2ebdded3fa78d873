#!/usr/bin/env bash
# Installs the locked npm packages, unless this lockfile is already installed.
set -euo pipefail
cd "$(dirname "$0")/.."

stamp=node_modules/.installed-lockfile
cmp --silent package-lock.json "$stamp" && exit

npm ci --include=dev --ignore-scripts --no-audit --no-fund
# The one install script that matters does no more than this.
chmod +x node_modules/@microsoft/sarif-multitool-linux/Sarif.Multitool
cp package-lock.json "$stamp"
