#!/usr/bin/env bash
# Runs every program of examples/firmware in QEMU, against the host runner's answers.
#
#   check.sh [boards] [console] [embassy] [copied]    only those checks
set -euo pipefail
cd "$(dirname "$0")/../.."
root=$PWD
source examples/firmware/tools.sh
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    say "$*"
    exit 1
}

# host JOBS_FILE: the host's answers.
host() { cargo run --quiet --profile test --manifest-path "$root/Cargo.toml" --example batch -- "$1" || (($? == 1)); }

# firmware STATUS ARGUMENT...: runs run.sh, which must exit so, into $work/out and $work/err.
firmware() {
    local status=0
    : >"$work/trace"
    QEMU_FLAGS="-D $work/trace -trace systick_write -trace nrf51_gpio_update_output_irq" \
        timeout 900 examples/firmware/run.sh "${@:2}" >"$work/out" 2>"$work/err" || status=$?
    ((status == $1)) || fail "run.sh ${*:2} gave status $status, not $1: $(tail "$work"/{out,err})"
    # QEMU gives the micro:bit a SysTick, which the real one lacks.
    [[ $2 != m0 ]] || ! grep -q systick_write "$work/trace" || fail "run.sh ${*:2} uses SysTick"
}

# at_most LIMIT WORDS FILE: the file has those words, and no number after them is over the limit.
at_most() {
    local most
    most=$(grep -oP "$2 \K\d+" "$3" | sort -n | tail -1) || fail "'$2' is missing"
    ((most <= $1)) || fail "$2 $most, over the limit of $1"
    echo "  $2 $most"
}

boards() {
    local board
    printf 'pizza A../AA 2\r\r# a comment\r\nknight 1 0 0 0\n' >"$work/bad-jobs"
    for board in m0 m4 riscv; do
        echo "$board gives the host's answers, and wins the game"
        firmware 0 "$board"
        diff <(host examples/jobs.txt) "$work/out"
        # At 16 MHz: the last slice of a job, logging its answer, and parsing the next line.
        at_most 30 "unfed for at most" "$work/err"
        ! grep -q "unfed for at most 0 " "$work/err" || fail "the timer stands still"
        [[ $board != m0 ]] || at_most $((10 * 1024)) "peak RAM" "$work/err"

        firmware 1 "$board" "$work/bad-jobs"
        diff <(host "$work/bad-jobs") "$work/out"

        firmware 0 "$board" --game
        [[ $board != m0 ]] || at_most $((9 * 1024)) "peak RAM" "$work/out"
        grep -v '^peak RAM' "$work/out" >"$work/game-$board"
        diff "$work/game-m0" "$work/game-$board"
    done
}

console() {
    local endless
    endless="sudoku-count $(printf '.%.0s' {1..81}) 1000000"

    echo "the console gives the host's answers to a paste, whatever its lines end with"
    {
        sed -n '1,9s/$/\r/p' examples/jobs.txt
        printf 'pizza A../AA 2\nknight 8 1,000 0\rpizza %020000d 1\r\n' 0
        sed '1,9d' examples/jobs.txt
        printf 'pizza %020000d 1\nknight 3 2 0 0 # gr\xf6\xdfe\nknight 1 0 0 0' 0
    } >"$work/paste"
    firmware 1 m0 --console <"$work/paste"
    diff <(host "$work/paste" | sed 's/limit is 16384 bytes/limit is 2800 bytes/') "$work/out"
    at_most $((15 * 1024)) "peak RAM" "$work/err"
    grep -q 'output_irq line 24 value 1$' "$work/trace" || fail "TX is no output that idles high"

    echo "Ctrl-C abandons a job or a line, noise is refused, and no other line is lost"
    firmware 1 m0 --console < <(printf '\3pizza A 1\n%s\npizza AA 2\n\3kni\3kni\xffght\nknight 3 2 0 0\n' "$endless")
    diff - "$work/out" <<END
pizza 1
error line 2: the job was abandoned
pizza 1
error line 4: the job was abandoned
error line 5: byte 4 is not UTF-8: check the baud rate and the encoding
knight 0.0625
END

    echo "input that outruns the buffer is told as lost, and Ctrl-C still gets through"
    firmware 1 m0 --console < <(echo "$endless" && printf 'pizza A 1\n%.0s' {1..1000} && printf '\3knight 3 2 0 0\n')
    # The buffer's 2,048 bytes hold 204 lines of 10 bytes, and part of the next.
    diff - <(uniq -c "$work/out" | sed 's/^ *//') <<END
1 error line 1: the job was abandoned
204 pizza 1
1 error line 206: input came too fast, and bytes or whole lines were lost here: send them again
1 knight 0.0625
END
}

embassy() {
    local board
    sed -n '/^const JOBS/,/^]/s/^ *"\(.*\)",/\1/p' examples/firmware/src/bin/embassy.rs >"$work/embassy-jobs"
    for board in m0 m4; do
        echo "under Embassy on $board, the beat goes on while jobs are answered"
        firmware 0 "$board" --embassy
        diff <(host "$work/embassy-jobs") <(grep -v '^beat' "$work/out")
        [[ $(head -3 "$work/out" | grep -c '^beat') == 3 ]] || fail "no beats during the first job"
        at_most 10 "beat," "$work/out"
    done
    grep -q systick_write "$work/trace" || fail "the trace misses the M4's SysTick, so it shows nothing"
}

copied() {
    echo "a copy of the package builds and runs with plain cargo"
    mkdir "$work/copy"
    (cd examples/firmware && git ls-files -z | xargs -0 cp --parents -t "$work/copy")
    sed -i "s|path = \"../..\"|path = \"$root\"|" "$work/copy/Cargo.toml"
    use_board m0
    diff <(host "$work/copy/jobs.txt") <(cd "$work/copy" &&
        export CARGO_TARGET_DIR=$root/target/firmware-copy && cargo build --quiet && cargo run --quiet || echo failed)
}

(($#)) || set -- boards console embassy copied
for check; do
    [[ $check =~ ^(boards|console|embassy|copied)$ ]] || fail "there is no check '$check'"
    "$check"
done
