#!/usr/bin/env bash
# Proves that the library cannot panic, by linking images whose panic handler cannot be linked.
# Where one fails, says which functions reach a panic.
#
#   prove.sh [--only IMAGE]... [BOARD:OPT-LEVEL[:core] ...]
#
#   --only IMAGE   link only src/bin/IMAGE: no_panic, flash_pizza or 'flash_*'
#   :core          compile `core` with the program, as -Zbuild-std does
#
# The default is every image in all 24 builds: {m4,m0,riscv}:{z,s,2,3}{,:core}.
set -euo pipefail
cd "$(dirname "$0")"
source ../../.ci/tools.sh

patterns=()
while [[ ${1-} == -* ]]; do
    [[ $1 == --only && $# -ge 2 ]] || usage
    patterns+=("$2")
    shift 2
done
((${#patterns[@]})) || patterns=(no_panic 'flash_*')
images=()
for pattern in "${patterns[@]}"; do
    paths=$(compgen -G "src/bin/$pattern" || compgen -G "src/bin/$pattern.rs") || fail "there is no image $pattern"
    mapfile -t -O ${#images[@]} images < <(xargs basename -s .rs <<<"$paths")
done
(($#)) || set -- {m4,m0,riscv}:{z,s,2,3}{,:core}

ir=$(mktemp)
trap 'rm -f "$ir"' EXIT

# in_build COMMAND ARGUMENT...: runs cargo for the build in hand.
in_build() {
    local cargo=(cargo "$1" --quiet --target "$TARGET" --profile "opt-$level")
    if [[ $core ]]; then
        RUSTC_BOOTSTRAP=1 "${cargo[@]}" -Zbuild-std=core --target-dir "${CARGO_TARGET_DIR:-target}/with-core" "${@:2}"
    else
        "${cargo[@]}" "${@:2}"
    fi
}

explain() {
    in_build rustc --config "profile.opt-$level.debug='line-tables-only'" --bin "$1" -- \
        --emit=llvm-ir="$ir" -Clink-arg=--defsym=a_panic_is_reachable_and_prove_sh_says_where=0
    awk -f panics.awk "$ir"
}

status=0
for build; do
    IFS=: read -r board level core <<<"$build"
    [[ $level == [zs23] && ${core:-core} == core ]] || usage
    use_board "$board"
    [[ -z $core ]] || need_rust_source

    if log=$(in_build build --features planted-panic --bin planted_panic 2>&1) || [[ $log != *"symbol: a_panic_is_reachable"* ]]; then
        fail "$build: the planted panic should have failed to link, but: ${log:-it linked}"
    fi
    if log=$(in_build build --keep-going "${images[@]/#/--bin=}" 2>&1); then
        echo "$build: no panic is reachable in ${patterns[*]}"
        continue
    fi
    status=1
    mapfile -t failed < <(grep -oP 'could not compile .*\(bin "\K\w+' <<<"$log" | sort)
    [[ $log == *"symbol: a_panic_is_reachable"* ]] || fail "$log"
    echo "$build: a panic is reachable in ${failed[*]}"
    # The whole API's image most likely holds every cause, and each explanation is another build.
    [[ ${failed[*]} != *no_panic* ]] || failed=(no_panic)
    for image in "${failed[@]}"; do
        echo "$build, $image:"
        explain "$image"
    done
done
exit $status
