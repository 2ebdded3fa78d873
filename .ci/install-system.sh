#!/usr/bin/env bash
# Installs the Debian or Ubuntu packages that the tests need and the machine lacks.
set -euo pipefail

declare -A package_of=(
  [bwrap]=bubblewrap
  [strace]=strace
  [chromium]=chromium
  [jq]=jq
  [ip]=iproute2
  [redis-server]=redis-server
  [readelf]=binutils
  [gcc]=gcc
  [make]=make
  [sqlite3]=sqlite3
  [git]=git
  [curl]=curl
)

missing=()
for program in "${!package_of[@]}"; do
  command -v "$program" >/dev/null || missing+=("${package_of[$program]}")
done
command -v firefox-esr firefox >/dev/null || missing+=(firefox-esr)
[[ -e /usr/include/stdio.h ]] || missing+=(libc6-dev)
python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
((${#missing[@]} > 0)) || exit 0

if ! command -v apt-get >/dev/null; then
  echo "Install these with your package manager, then try again: ${missing[*]}" >&2
  exit 1
fi

apt=(env DEBIAN_FRONTEND=noninteractive apt-get --quiet -o DPkg::Lock::Timeout=120)
((EUID == 0)) || apt=(sudo "${apt[@]}")
# One unreachable source fails the update, although the others may hold all that is needed.
"${apt[@]}" update || true
"${apt[@]}" install --yes --no-install-recommends "${missing[@]}"
