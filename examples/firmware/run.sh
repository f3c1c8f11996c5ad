#!/usr/bin/env bash
# Builds the firmware and runs it in QEMU, installing what is missing.
#
#   run.sh m0|m4|riscv [JOBS_FILE]   answer the jobs (by default those of examples/jobs.txt)
#   run.sh m0|m4|riscv --game        generate, play, save and restore a sudoku
#   run.sh m0 --console              answer the jobs on standard input, over the UART
#   run.sh m0|m4 --embassy           solve in one task while another keeps its beat
#
# Only the firmware's log goes to standard output, and its exit status is passed on.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
source "$here/tools.sh"

usage() {
    sed -n '2,9s/^# \?//p' "$0" >&2
    exit 2
}

(($# == 1 || $# == 2)) || usage
unset JOBS_FILE
program=(--bin jobs)
case $1:${2-} in
m0:--console | m[04]:--embassy) program=(--bin "${2#--}" --features "${2#--}") ;;
*:--game) program=(--bin game) ;;
-* | *:--*) usage ;;
*:) [[ ! -e $here/../jobs.txt ]] || export JOBS_FILE=$here/../jobs.txt ;;
*)
    # A copy, so that a pipe works too, and cargo never takes a changed file for the last one.
    JOBS_FILE=$(mktemp)
    export JOBS_FILE
    trap 'rm -f "$JOBS_FILE"' EXIT
    cat -- "$2" >"$JOBS_FILE" || exit 2
    ;;
esac

use_board "$1"
cd "$here"
cargo run --quiet --release --target "$TARGET" "${program[@]}"
