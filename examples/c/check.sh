#!/usr/bin/env bash
# Checks the C library: its header, its symbols, every function, its stack and its flash.
set -euo pipefail
cd "$(dirname "$0")"
source ../firmware/tools.sh
need_command cmake cmake
need_command make make
need_command g++ g++

fail() {
    say "$*"
    exit 1
}

./header.sh --verify || fail "pocketgrid.h was out of date"
for function in $(grep -v '^ *//' pocketgrid.h | grep -oP '\bpg_\w+\('); do
    grep -qF "$function" test/*.c || fail "no test calls $function)"
done

echo "On the host, through CMake:"
cmake -S test -B target/cmake --log-level=WARNING >/dev/null
cmake --build target/cmake >/dev/null
target/cmake/app
g++ -std=c++17 -Wall -Wextra -pedantic -Werror -I . test/header.cpp "$(./build.sh)" -o target/header
target/header

for target in thumbv6m-none-eabi thumbv7em-none-eabihf riscv32imc-unknown-none-elf; do
    symbols=$(readelf --syms --wide "$(./build.sh "$target")")
    # Columns 5, 7 and 8 are the binding, the section and the name.
    strays=$(awk '$8 != "" && ($7 == "UND" || $5 ~ /GLOBAL|WEAK/ && $8 !~ /^pg_/ || $8 ~ /panick/)' <<<"$symbols")
    [[ -z $strays ]] || fail "$target: needed from outside, exported, or a panic: $strays"
    echo "$target: exports only pg_*, needs nothing, cannot panic"
done

batch() { cargo run --quiet --release --manifest-path ../../Cargo.toml --example batch -- -e "$1"; }
puzzle=$(batch "sudoku-new 2026 easy")
expected=$(
    batch "pizza A../AAA/... 3"
    batch "knight 3 2 0 0"
    batch "sudoku 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
    echo "$puzzle"
    batch "sudoku-hint ${puzzle#* }"
)

flash_of() {
    ./run.sh "$board" test/weight.c "$@" || fail "$board: the program that is weighed failed"
    size "target/$TARGET/firmware.elf" | awk 'NR == 2 { print $1 + $2 }'
}

for build in m4:3 m4:s m0:3 m0:s; do
    board=${build%:*}
    use_board "$board"
    export CARGO_PROFILE_RELEASE_OPT_LEVEL=${build#*:}
    echo "On $board at opt-level $CARGO_PROFILE_RELEASE_OPT_LEVEL:"
    answers=$(./run.sh "$board")
    diff <(echo "$expected") <(echo "$answers")
    ./run.sh "$board" test/{check,numbers,sudoku,game}.c

    with=$(flash_of) without=$(flash_of -DNOTHING)
    echo "solving sudoku adds $((with - without)) bytes of flash"
    # The benchmark records the Rust figure for two of these builds.
    if [[ $build == m4:3 || $build == m0:s ]]; then
        rust=$(awk -F'\t' -v build="$build" '$1 == build && $2 == "sudoku: count to 2, easy" { print $7 }' \
            ../../tests/device/budgets.tsv)
        ((with - without <= rust + 1024)) || fail "that is over Rust's $rust by more than 1 KiB"
    fi
done
