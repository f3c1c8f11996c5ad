#!/usr/bin/env bash
# Uses the committed library as a stranger would: from the packaged crate and from a git URL, in
# folders outside the repository, with the README's own code and install command.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export CARGO_TARGET_DIR=$root/target/outside
# Optimising would only take longer.
export CARGO_PROFILE_RELEASE_OPT_LEVEL=0

git clone --quiet "$root" "$work/clone"
(cd "$work/clone" && cargo package --quiet --locked)
mkdir "$work/unpacked"
tar -xzf "$CARGO_TARGET_DIR"/package/pocketgrid-*.crate -C "$work/unpacked" --strip-components 1 --touch

example=$(sed -n '/^## The three solvers/,/^```$/p' "$root/README.md" | sed '1,/^```rust/d; $d')
for solver in Pizza Knight Grid; do grep -q "$solver" <<<"$example"; done

# try NAME SOURCE_FLAG LOCATION
try() {
    cd "$work"
    cargo new --quiet --vcs none "$1"
    cd "$1"
    cargo add --quiet pocketgrid "$2" "$3"
    echo "$example" >src/main.rs
    cargo run --quiet

    local install
    install=$(grep -m1 -oP "^cargo install [^#]*$2 [^#]*" "$root/README.md" | sed -E "s|$2 [^ ]+|$2 $3|")
    $install --quiet --root "$work/$1/installed"
    cd /
    diff <("$work/$1/installed/bin/batch" -e "pizza A../AAA/... 3") <(echo "pizza 3")
    "$work/$1/installed/bin/batch" 2>/dev/null | grep -x "knight 0.0625" >/dev/null
    echo "$1: the README's example runs, and batch installs"
}

try from-package --path "$work/unpacked"
try from-git --git "file://$work/clone"
