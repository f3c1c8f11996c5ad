#!/usr/bin/env bash
# Checks the C library: its header, manual, symbols, functions, pictures, stack, slices and flash.
# Name parts to run only those. BUILDS lists other boards and opt-levels, as "m0:z m4:2".
set -euo pipefail
cd "$(dirname "$0")"
source boards.sh
need_command cmake cmake
need_command make make
need_command g++ g++
STRICT=(-Wall -Wextra -pedantic -Werror -I .)

# Every board once, and mostly for size, since each archive takes a whole compilation.
builds="m0:s m3:z m4:3 m7:z m4-soft:z m33:s riscv:z"
[[ -z ${POCKETGRID_FULL-} ]] || builds+=" m7:3 m4-soft:2 m0:z m0:2 m0:3 m4:s m4:z riscv:s riscv:3"

fail() {
    say "$*"
    exit 1
}

header() {
    ./header.sh --verify || fail "pocketgrid.h was out of date"
    for function in $(grep -v '^ *//' pocketgrid.h | grep -oP '\bpg_\w+\('); do
        grep -qF "$function" test/*.c || fail "no test calls $function)"
    done
}

host() {
    cmake -S test -B target/cmake --log-level=WARNING >/dev/null
    cmake --build target/cmake >/dev/null
    target/cmake/app
    local archive=(target/cmake/pocketgrid/cargo/*/libpocketgrid.a)
    [[ -z $(symbols "${archive[0]}" | awk '$7 != "UND" && $5 != "LOCAL" && $8 !~ /^pg_/') ]] ||
        fail "the host's archive exports more than pg_*"
    g++ -std=c++17 "${STRICT[@]}" test/programs/header.cpp "${archive[0]}" -o target/header
    target/header
    cc -std=c99 "${STRICT[@]}" firmware/main.c firmware/host.c "${archive[0]}" -o target/example
    answers_as_batch target/example
    released "${archive[0]}"
    pictures "${archive[0]}"
}

rust_picture() { cargo run --quiet --locked --example picture -- "$@"; }

# pictures ARCHIVE: on each screen, C's draws add up to the picture that Rust draws at once.
pictures() {
    local screen keys
    cc -std=c99 "${STRICT[@]}" test/programs/picture.c "$1" -o target/picture
    for screen in "240 240 colour" "135 240 colour" "800 480 colour" "296 128 one-bit" "64 128 one-bit"; do
        for keys in "" RDDA BDD BDDDADRBAAAABAAA; do
            # shellcheck disable=SC2086
            rust_picture $screen "$keys" >target/rust.txt
            # shellcheck disable=SC2086
            target/picture $screen "$keys" | cmp - target/rust.txt || fail "C's picture differs at $screen after '$keys'"
        done
    done
    echo "C's pictures are Rust's"
}

# all_tests ARCHIVE: they link every function, which at opt-level 3 outgrows the micro:bit's flash.
all_tests() {
    local size=$((512 * 1024)) QEMU=("${QEMU[@]}")
    [[ ${QEMU[*]} != *microbit ]] || QEMU+=(-global "nrf51-soc.flash-size=$size")
    link_firmware "$1" target/tests.elf test/*.c "-Wl,--defsym=flash_size=$size"
    emulate target/tests.elf
}

# game ARCHIVE: on the board in use, firmware/game.c ends on the picture that Rust draws.
game() {
    (($(wc -l <firmware/game.c) < 100)) || fail "firmware/game.c has 100 lines or more"
    [[ -v game_picture ]] ||
        game_picture=$(rust_picture 128 64 one-bit "$(grep -oP 'script\[\] = "\K\w+' firmware/game.c)")
    link_firmware "$1" target/game.elf firmware/game.c
    emulate target/game.elf | diff <(echo "$game_picture") - || fail "the game's picture is not Rust's"
    size target/game.elf | awk 'NR == 2 { print "the game plays, in " $1 + $2 " bytes of flash" }'
}

# released ARCHIVE: the tests of release 1.1.0 pass with today's header and archive, but for the two
# that count the techniques and expect a copied tutor to lack its lesson.
released() {
    rm -rf target/released
    mkdir target/released
    git -C ../.. archive 0ac9e2d:examples/c test firmware | tar -x -C target/released
    sed -i 's/ test_names,//; s/ test_copied_tutor,//' target/released/test/check.c
    rm target/released/test/names.c
    cc -std=c99 "${STRICT[@]}" target/released/{test/*.c,firmware/host.c} "$1" -o target/released/app
    echo "the tests of 1.1.0:"
    target/released/app
}

# Each C example of the manual is a file of its own.
manual() {
    rm -rf target/manual
    mkdir -p target/manual
    awk '/^```/ { file = /^```c$/ ? "target/manual/" ++count ".c" : ""
                  if (file) print "#line " FNR + 1 " \"" FILENAME "\"" >file; next }
         file { print >file }' ../../README.md ../../docs/*.md
    cc -std=c99 "${STRICT[@]}" -fsyntax-only target/manual/*.c
    echo "the manual's $(find target/manual -name '*.c' | wc -l) C examples compile"
}

cmake_use() { test/cmake.sh; }

# Columns 5, 7 and 8 are the binding, the section and the name.
symbols() { readelf --syms --wide "$1" | awk '$1 ~ /^[0-9]+:$/ && $8 != ""'; }

batch() { cargo run --quiet --profile test --manifest-path ../../Cargo.toml --example batch -- -e "$1"; }

# What firmware/main.c should print.
batch_answers() {
    local puzzle
    puzzle=$(batch "sudoku-new 2026 hard")
    batch "pizza A../AAA/... 3"
    batch "knight 3 2 0 0"
    batch "sudoku 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
    echo "$puzzle"
    batch "sudoku-hint ${puzzle#* }"
    batch "sudoku-rate ${puzzle#* }"
}

# answers_as_batch COMMAND...
answers_as_batch() {
    local answers
    [[ -v expected ]] || expected=$(batch_answers)
    answers=$("$@")
    diff <(echo "$expected") <(echo "$answers")
}

flash_of() {
    link_firmware "$archive" target/weight.elf test/programs/weight.c "$@"
    emulate target/weight.elf || fail "the program that is weighed failed"
    size target/weight.elf | awk 'NR == 2 { print $1 + $2 }'
}

# The benchmark records the Rust figure for this build.
compare_flash() {
    local with without rust
    with=$(flash_of)
    without=$(flash_of -DNOTHING)
    rust=$(awk -F'\t' -v build="$1" '$1 == build && $2 == "sudoku: count to 2, easy" { print $7 }' \
        ../../tests/device/budgets.tsv)
    echo "solving sudoku adds $((with - without)) bytes of flash, and $rust from Rust"
    ((with - without <= rust + 1536)) || fail "that is over Rust's by more than 1.5 KiB"
}

# linked FUNCTION...: the symbols and the text in a program that keeps just these functions.
linked() {
    link_firmware "$archive" target/linked.elf test/programs/weight.c -DNOTHING "${@/#/-Wl,--require-defined=}"
    nm --demangle target/linked.elf
    strings target/linked.elf
}

# only_with PATTERN FUNCTION OTHERS...: that function links something of this name, and the others do not.
only_with() {
    local with without
    with=$(linked "$2")
    without=$(linked "${@:3}")
    grep -qE "$1" <<<"$with" || fail "$2 links no '$1'"
    ! grep -E "$1" <<<"$without" || fail "that is linked without $2"
}

pay_for_use() {
    only_with 'logic::techniques' pg_game_advice pg_game_mend
    local others
    mapfile -t others < <(grep -v '^ *//' pocketgrid.h | grep -oP '\bpg_(?!app_)\w+(?=\()')
    for part in 'pocketgrid::ui' 'Keep playing' 'pocketgrid_c::screen'; do
        only_with "$part" pg_app_draw "${others[@]}"
    done
    echo "mending links no hints, and only pg_app_* links the whole game"
}

boards() {
    local archive strays
    for build in ${BUILDS:-$builds}; do
        use_c_board "${build%:*}"
        echo "On ${build%:*} at opt-level ${build#*:}:"
        answers_as_batch env "CARGO_PROFILE_RELEASE_OPT_LEVEL=${build#*:}" ./run.sh "${build%:*}"

        archive=target/$TARGET/libpocketgrid.a
        strays=$(symbols "$archive" | awk '$7 == "UND" || $5 != "LOCAL" && $8 !~ /^pg_/ || $8 ~ /panick/')
        [[ -z $strays ]] || fail "needed from outside, exported, or a panic: $strays"
        all_tests "$archive"
        game "$archive"
        [[ $build != m4:3 && $build != m0:s ]] || compare_flash "$build"
        if [[ $build == m0:s ]]; then
            pay_for_use
            link_firmware "$archive" target/slices.elf test/programs/slices.c
            emulate target/slices.elf
        fi
    done
}

(($#)) || set -- header manual host cmake_use boards
for part; do "$part"; done
