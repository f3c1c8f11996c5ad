#!/usr/bin/env bash
# Runs the demo, and checks that the program is short and is the one in the manual.
set -euo pipefail
cd "$(dirname "$0")"

MOST_LINES=149

lines=$(find build.rs src -name '*.rs' ! -name storage.rs -exec cat {} + | wc -l)
echo "the board's own code has $lines lines of $MOST_LINES"
((lines <= MOST_LINES))

diff <(sed -n '/^const /,$p' src/main.rs) <(sed -n '/^```Rust$/,/^```$/{/^```/!p}' ../../docs/pico.md)
./run.sh --demo
