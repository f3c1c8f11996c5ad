#!/usr/bin/env bash
# Runs the benchmark in QEMU and prints its tables.
#
#   bench.sh [--data FOLDER] [--only AREA]... [--check | --record] [BOARD:OPT-LEVEL ...]
#   bench.sh --publish | --host
#
#   --data FOLDER  also measure the public lists in FOLDER; --check and --record need them
#   --only AREA    run only src/bin/bench_AREA; the area `programs` weighs those of programs.tsv
#   --check        fail if a figure is over its budget in budgets.tsv, or a row is missing
#   --record       replace these areas' and builds' figures in budgets.tsv, and then --publish
#   --publish      only copy the figures of budgets.tsv to the README and the manual
#   --host         only time practice puzzles on this machine
#
# The boards are m4, m0 and riscv, and the opt-levels 3, 2, s and z.
# The default is the nine recorded builds: {m4,m0,riscv}:{3,s,z}.
set -euo pipefail
caller=$PWD
cd "$(dirname "$0")"
source ../../.ci/tools.sh
need_command size binutils

work=$(mktemp -d)
trap 'wait; rm -rf "$work"' EXIT
PAGES=(../../README.md ../../docs/{performance,firmware,generator}.md)
mapfile -t AREAS < <(basename -s .rs src/bin/bench_* programs | sed 's/^bench_//')

published() { awk -F'\t' -f numbers.awk -f publish.awk budgets.tsv "$1"; }

publish() {
    for page in "${PAGES[@]}"; do
        published "$page" >"$work/page"
        cp "$work/page" "$page"
    done
}

data='' mode=print areas=()
while [[ ${1-} == -* ]]; do
    case $1 in
    --data)
        data=$(cd "$caller" && realpath -m -- "${2-}") || usage
        [[ -d $data/sudoku ]] || fail "--data: there is no folder $data/sudoku"
        shift
        ;;
    --only)
        [[ " ${AREAS[*]} " == *" ${2-} "* ]] || fail "--only: there is no area '${2-}'"
        areas+=("$2")
        shift
        ;;
    --check | --record) mode=${1#--} ;;
    --publish) publish; exit ;;
    --host) cargo run --quiet --locked --release --manifest-path ../host/Cargo.toml; exit ;;
    *) usage ;;
    esac
    shift
done
(($#)) || set -- {m4,m0,riscv}:{3,s,z}
for build; do [[ $build =~ ^(m4|m0|riscv):[32sz]$ ]] || usage; done
only=${areas[*]}
[[ $only ]] || areas=("${AREAS[@]}")
mapfile -t emulated < <(printf '%s\n' "${areas[@]}" | grep -vx programs)

if [[ $mode != print ]]; then
    [[ $data ]] || fail "--$mode needs --data, since the budgets cover the public lists"
    [[ $mode == check ]] || is_recorded_rust || fail "to move to it, change RECORDED_RUST in .ci/tools.sh and record every build"
elif [[ -z $data ]]; then
    say "without --data, the rows of the public lists are left out"
    data=$work
    touch "$data/no-public-data"
fi

use_build() {
    use_board "${1%:*}"
    # The micro:bit's timers do not count instructions, so M0 code runs on the M4's board.
    [[ $1 != m0:* ]] || QEMU=(qemu-system-arm -M mps2-an386)
    profile=opt-${1#*:}
    images=$(realpath -m "${CARGO_TARGET_DIR:-target}/$TARGET/$profile")
}

compile() { cargo build --quiet --keep-going --target "$TARGET" --profile "$profile" "${@/#/--bin=}"; }
flash_bytes() { size "$images/flash_$1" | awk 'NR == 2 { print $1 + $2 }'; }

# start BUILD: runs its areas in the background, so that the next build compiles meanwhile.
declare -A runs
start() {
    use_build "$1"
    compile flash_nothing "${emulated[@]/#/bench_}"
    for area in "${emulated[@]}"; do
        (cd "$data" && emulate "$images/bench_$area") >"$work/$1.$area" &
        runs[$1.$area]=$!
    done
}

# collect BUILD: waits for its areas, weighs their images, and adds to the figures or the failures.
collect() {
    local -A problem
    local weighed name mean worst stack state image ours flash
    use_build "$1"
    for area in "${emulated[@]}"; do
        wait "${runs[$1.$area]}" || problem[$area]="the image failed"
        [[ -s $work/$1.$area ]] || problem[$area]="the image printed no row"
    done
    mapfile -t weighed < <(cut -sf6 /dev/null "${emulated[@]/#/$work/$1.}" | sort -u | sed -n 's/^./flash_&/p')
    # An image that no longer links must not be weighed as it was.
    rm -f "$images"/flash_*
    compile flash_nothing "${weighed[@]}" || true
    for area in "${emulated[@]}"; do
        while IFS='|' read -r name mean worst stack state image ours; do
            flash=0
            if [[ -f $images/flash_$image ]]; then
                flash=$(($(flash_bytes "$image") - $(flash_bytes nothing)))
            elif [[ $image ]]; then
                problem[$area]="flash_$image does not link; see prove.sh --only flash_$image $1"
            fi
            echo "$1|$name|$mean|$worst|$stack|$state|$flash|$ours|$area" | tr '|' '\t' >>"$work/figures"
        done < <(tr '\t' '|' <"$work/$1.$area")
        [[ -z ${problem[$area]-} ]] || printf '%s\t%s\t%s\n' "$1" "$area" "${problem[$area]}" >>"$work/failures"
    done
}

# weigh_programs BUILD: adds the whole programs' flash to the figures, and any excess to the failures.
weigh_programs() {
    local -A limit
    local name image flash
    use_build "$1"
    while IFS=$'\t' read -r name image 'limit[m0:s]' 'limit[m0:z]'; do
        compile "flash_$image"
        flash=$(flash_bytes "$image")
        echo "$1|$name|0|0|0|0|$flash|0|programs" | tr '|' '\t' >>"$work/figures"
        [[ ${limit[$1]--} == - ]] || ((flash <= ${limit[$1]} * 1024)) ||
            printf '%s\tprograms\t%s\n' "$1" "$name: $flash bytes, over the limit of ${limit[$1]} KiB" >>"$work/failures"
    done < <(grep -v '^#' programs.tsv)
}

touch "$work"/{figures,failures}
for build; do start "$build"; done
for build; do
    collect "$build"
    [[ " ${areas[*]} " != *" programs "* ]] || weigh_programs "$build"
done
awk -F'\t' -f numbers.awk -f table.awk "$work/figures"

status=0
if [[ -s $work/failures ]]; then
    awk -F'\t' '{ print $1 ", " $2 ": " $3 }' "$work/failures" >&2
    status=1
fi
case $mode in
check)
    awk -F'\t' -v builds="$*" -v only="$only" -f budgets.awk budgets.tsv "$work/figures" || status=1
    is_recorded_rust || true
    for page in "${PAGES[@]}"; do
        published "$page" | diff "$page" - || fail "${page#../../} differs from budgets.tsv: run bench.sh --publish"
    done
    ;;
record)
    awk -F'\t' -v builds="$*" -v only="$only" -f record.awk "$work/failures" budgets.tsv "$work/figures" |
        LC_ALL=C sort -s -t$'\t' -k1,1 -k9,9 >"$work/budgets"
    cp "$work/budgets" budgets.tsv
    publish
    ;;
esac
exit $status
