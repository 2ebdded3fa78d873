#!/usr/bin/env bash
# Installs actionlint, ruff and mypy into .cache/bin, again whenever this file changes.
set -euo pipefail
cd "$(dirname "$0")/.."

ACTIONLINT=1.7.12
RUFF=0.16.9
MYPY=2.5.0

bin=$PWD/.cache/bin
home=$PWD/.cache/linters
stamp=$home/installed-by
cmp --silent .ci/install-linters.sh "$stamp" && exit
rm -rf "$home"
mkdir -p "$bin" "$home"

install_python_linters() {
  python3 -m venv "$home/python"
  "$home/python/bin/pip" install --quiet --no-compile "ruff==$RUFF" "mypy==$MYPY"
  ln -sf "$home/python/bin/ruff" "$home/python/bin/mypy" "$bin"
}

# conda-forge has it ready built. Go, which GitHub's runners have, builds it from source.
install_actionlint() {
  local prefix=$home/actionlint
  if ! micromamba create --yes --quiet --prefix "$prefix" --override-channels \
    --channel conda-forge --no-deps "actionlint=$ACTIONLINT"; then
    command -v go >/dev/null || { echo 'Installing actionlint needs micromamba or Go.' >&2 && exit 1; }
    GOBIN=$prefix/bin go install "github.com/rhysd/actionlint/cmd/actionlint@v$ACTIONLINT"
  fi
  ln -sf "$prefix/bin/actionlint" "$bin"
}

install_python_linters &
python_linters=$!
install_actionlint
wait "$python_linters"
cp .ci/install-linters.sh "$stamp"
