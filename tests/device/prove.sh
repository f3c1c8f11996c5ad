#!/usr/bin/env bash
# Proves that the library cannot panic: links the `no_panic` image for every board at both
# opt-levels, or for the given ones (`m4:3`, `m0:s`). Then checks that a planted panic is caught.
set -euo pipefail
cd "$(dirname "$0")"
source ../../examples/firmware/tools.sh

link() { cargo build --quiet --target "$TARGET" --profile "opt-${build#*:}" --bin no_panic "$@"; }

(($#)) || set -- {m4,m0,riscv}:{3,s}
for build; do
    use_board "${build%:*}"
    link
    echo "$build: no panic is reachable"
done

if log=$(link --features planted-panic 2>&1) || [[ $log != *a_panic_is_reachable* ]]; then
    say "the proof missed a planted panic: $log"
    exit 1
fi
echo "$build: a planted panic fails to link"
