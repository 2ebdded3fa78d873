#!/usr/bin/env bash
# Installs each fixture's own dependencies beside it, unless the same list is already installed.
set -euo pipefail
cd "$(dirname "$0")/../fixtures"

install_node() {
  local stamp=node_modules/.installed-lockfile
  cmp --silent package-lock.json "$stamp" && return
  npm ci --ignore-scripts --no-audit --no-fund
  cp package-lock.json "$stamp"
}

# Byte code is compiled now, because the sandbox throws away whatever a target writes.
install_python() {
  local stamp=.venv/.installed-requirements
  cmp --silent requirements.txt "$stamp" && return
  python3 -m venv --clear .venv
  .venv/bin/pip install --quiet --disable-pip-version-check --requirement requirements.txt
  cp requirements.txt "$stamp"
}

installs=()
for folder in */ */*/; do
  [[ $folder == */node_modules/ ]] && continue
  if [[ -f $folder/package-lock.json ]]; then
    (cd "$folder" && install_node) &
    installs+=($!)
  fi
  if [[ -f $folder/requirements.txt ]]; then
    (cd "$folder" && install_python) &
    installs+=($!)
  fi
done

status=0
for install in "${installs[@]}"; do
  wait "$install" || status=1
done
exit $status
