#!/usr/bin/env bash
# Checks the public API. Name checks to run only those.
#
#   recorded   it equals public-api.txt, so that a change shows in review
#   released   what is gone from the last release's listing or C header is named in the changelog
#   called     the no_panic image calls all of it
#   zeros      every `const fn new()` is all zeros
set -euo pipefail
cd "$(dirname "$0")"
source ../../.ci/tools.sh

# The last release. It is read from the history, where no later commit can change it.
RELEASE=0ac9e2d
VERSION=1.1.0

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

on_device() { cargo "$1" --quiet --locked --manifest-path ../device/Cargo.toml --target "$TARGET" "${@:2}"; }

recorded() {
    diff -u public-api.txt "$work/listing" || fail "if that is meant, run tests/api/list.sh > tests/api/public-api.txt"
}

released() {
    cargo test --quiet --locked >"$work/log" || fail "$(<"$work/log")"
    git show "$RELEASE:tests/api/public-api.txt" >"$work/old" &&
        git show "$RELEASE:examples/c/pocketgrid.h" >"$work/old.h" ||
        fail "release $VERSION is not in this copy's history: run git fetch --unshallow, or clone it whole"
    cargo run --quiet --locked -- announced ../../docs/changelog.md "$VERSION" >"$work/announced"
    cargo run --quiet --locked -- kept "$work/old" "$work/listing" "$work/announced" ||
        fail "restore these, or announce them in docs/changelog.md as docs/contributing.md says"
    echo "the listing keeps all of release $VERSION but what the changelog names"
    ./header.sh "$work/old.h" ../../examples/c/pocketgrid.h "$work/announced"
}

called() {
    use_board m0
    # Unoptimised, so that no call is inlined away; and so it cannot be linked.
    RUSTC_BOOTSTRAP=1 on_device rustc --bin no_panic -- --emit=mir="$work/mir" -Ztrim-diagnostic-paths=no -Clinker=true
    cargo run --quiet --locked -- called "$work/mir" "$work/listing"
    echo "no_panic calls the whole API"
}

zeros() {
    use_board m0
    need_command nm binutils
    on_device rustc --profile opt-s --bin zeros -- --emit=link="$work/zeros"
    nm "$work/zeros" >"$work/symbols"
    local types symbol status=0
    types=$(grep -oP '^pub const fn pocketgrid::\w+::\K\w+(?=(<.*>)?::new\(\))' "$work/listing")
    for type in $types; do
        symbol=$(grep -w "new_$type" "$work/symbols") || true
        case $symbol in
        *' '[bB]' '*) continue ;;
        '') say "$type is missing from tests/device/src/bin/zeros.rs" ;;
        *) say "$type::new() is not all zeros" ;;
        esac
        status=1
    done
    ((status == 0))
    echo "new() lands in .bss for" $types
}

(($#)) || set -- released called zeros recorded
for check; do [[ $check =~ ^(recorded|released|called|zeros)$ ]] || usage; done
is_recorded_rust || true
./list.sh >"$work/listing"
for check; do "$check"; done
