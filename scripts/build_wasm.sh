#!/usr/bin/env bash
# Rebuilds web/engine/core.wasm. With --check, fails unless that file is what the sources give.
# The same sources and toolchain give the same bytes; .ci/run names Debian's packages.
set -euo pipefail
cd "$(dirname "$0")/.."

case "${1:-}" in
  "" | --check) ;;
  *) echo "usage: $0 [--check]" >&2 && exit 2 ;;
esac

module=web/engine/core.wasm
build="$(mktemp -d)"
trap 'rm -rf "$build"' EXIT

env -u CXXFLAGS -u LDFLAGS cmake -S . -B "$build" -G Ninja -DCMAKE_BUILD_TYPE=Release \
  --toolchain "$PWD/cpp/bindings/wasm/toolchain.cmake" >"$build/log" 2>&1 || { cat "$build/log"; exit 1; }
ninja -C "$build" --quiet
built="$build/cpp/bindings/wasm/core.wasm"

if [[ $# == 0 ]]; then
  install -m 644 "$built" "$module"
elif ! cmp --quiet "$built" "$module"; then
  echo "$module is not what cpp/ gives: run $0, and commit it" >&2
  exit 1
fi
echo "$module: $(wc -c <"$module") bytes, or $(gzip -9 <"$module" | wc -c) gzipped"
