#!/usr/bin/env bash
# Runs the benchmark in QEMU and prints its tables.
#
#   bench.sh [--data FOLDER] [--only AREA] [--check | --record] [BOARD:OPT-LEVEL ...]
#
#   --data FOLDER  also measure the public lists in FOLDER/sudoku
#   --only AREA    run only src/bin/bench_AREA
#   --check        fail if a figure is over its budget in budgets.tsv
#   --record       write the figures to budgets.tsv and the tables to docs/performance.md
#
# The boards are m4, m0 and riscv, and the opt-levels 3, 2, s and z. The default is 3 and s on each.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
source "$here/../../examples/firmware/tools.sh"

data=$here/src mode=print areas=()
while [[ ${1-} == --* ]]; do
    case $1 in
    --data) data=$(cd "$2/sudoku/.." && pwd) && shift ;;
    --only) areas+=("bench_$2") && shift ;;
    --check | --record) mode=${1#--} ;;
    *) sed -n '2,11s/^# \?//p' "$0" >&2 && exit 2 ;;
    esac
    shift
done
if [[ $mode == record ]] && (($# || ${#areas[@]})); then
    say "--record rewrites every figure, so it takes no area and no build"
    exit 2
fi
(($#)) || set -- {m4,m0,riscv}:{3,s}
cd "$here"
((${#areas[@]})) || mapfile -t areas < <(basename -s .rs src/bin/bench_*)
need_command size binutils

compile() { cargo build --quiet --target "$TARGET" --profile "$profile" "${@/#/--bin=}"; }
flash_bytes() { size "$images/flash_$1" | awk 'NR == 2 { print $1 + $2 }'; }

# measure BOARD:OPT-LEVEL: prints build, row, mean, worst, stack, state, flash and our mean.
measure() {
    local profile=opt-${1#*:} images rows area weighed
    use_board "${1%:*}"
    # The micro:bit's timers do not count instructions, so M0 code runs on the M4's board.
    [[ $1 != m0:* ]] || QEMU=(qemu-system-arm -M mps2-an386)
    images=${CARGO_TARGET_DIR:-$here/target}/$TARGET/$profile
    compile "${areas[@]}"
    rows=$(cd "$data" && for area in "${areas[@]}"; do emulate "$images/$area" || echo "$1 $area" >>"$figures.failed"; done)
    mapfile -t weighed < <(cut -f6 <<<"$rows" | sort -u | sed -n 's/^./flash_&/p')
    compile flash_nothing "${weighed[@]}"
    while IFS='|' read -r name mean worst stack state image ours; do
        flash=0
        [[ -z $image ]] || flash=$(($(flash_bytes "$image") - $(flash_bytes nothing)))
        printf '%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\n' "$1" "$name" "$mean" "$worst" "$stack" "$state" "$flash" "$ours"
    done < <(tr '\t' '|' <<<"$rows")
}

figures=$(mktemp)
trap 'rm -f "$figures" "$figures".{md,failed}' EXIT
for build; do measure "$build" >>"$figures"; done
awk -F'\t' -f table.awk "$figures" | tee "$figures.md"
[[ ! -e $figures.failed ]] || { say "failed: $(<"$figures.failed")" && exit 1; }

case $mode in
check) awk -F'\t' -f budgets.awk budgets.tsv "$figures" ;;
record)
    { printf '# build\trow\tmean\tworst\tstack\tstate\tflash\n' && grep -E '^(m4:3|m0:s)' "$figures" | cut -f1-7; } >budgets.tsv
    sed -i -e "/^<!-- bench.sh --record writes the rest/{r $figures.md" -e 'q}' ../../docs/performance.md
    ;;
esac
