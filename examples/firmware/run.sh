#!/usr/bin/env bash
# Builds the firmware and runs it in QEMU, installing what is missing.
#
#   run.sh m0|m4|riscv [JOBS_FILE]   answer the jobs (by default those of examples/jobs.txt)
#   run.sh m0|m4|riscv --game        generate, play, save and restore a sudoku
#
# Only the firmware's log goes to standard output, and its exit status is passed on.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
source "$here/tools.sh"

if (($# < 1 || $# > 2)) || [[ $1 == -* ]]; then
    sed -n '2,7s/^# \?//p' "$0" >&2
    exit 2
fi

program=jobs
unset JOBS_FILE
if [[ ${2-} == --game ]]; then
    program=game
elif (($# == 2)); then
    # A copy, so that a pipe works too, and cargo never takes a changed file for the last one.
    JOBS_FILE=$(mktemp)
    export JOBS_FILE
    trap 'rm -f "$JOBS_FILE"' EXIT
    cat -- "$2" >"$JOBS_FILE" || exit 2
fi

use_board "$1"
need_crate defmt-print 1.2.0
cd "$here"
cargo build --quiet --release --target "$TARGET" --bin "$program" >&2
elf=${CARGO_TARGET_DIR:-target}/$TARGET/release/$program
emulate "$elf" | defmt-print -e "$elf" --log-format '{s}'
