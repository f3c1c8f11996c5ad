#!/usr/bin/env bash
# Builds with the oldest Rust that Cargo.toml allows: first as locked, and then with the oldest
# version that it allows of each of the library's dependencies.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/tools.sh

version=$(oldest_rust)
need_rust "$version"
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}/oldest
old_cargo() { RUSTC=$OLD_RUST/rustc "$OLD_RUST/cargo" "$1" --quiet --locked "${@:2}"; }

old_cargo build --lib --all-features
old_cargo check --examples
old_cargo check --manifest-path examples/c/Cargo.toml
echo "Rust $version builds the library, and accepts the host runner and the C library"

# A copy, for a lock file of its own. A user's build has no dev-dependencies to raise a version.
copy=$CARGO_TARGET_DIR/copy
rm -rf "$copy"
mkdir -p "$copy"
cp -r src "$copy"
awk '/^\[/ { skips = /dev-dependencies|^\[\[/ } !skips' Cargo.toml >"$copy/Cargo.toml"
cd "$copy"
RUSTC_BOOTSTRAP=1 cargo generate-lockfile --quiet -Zdirect-minimal-versions
old_cargo build --all-features
echo "and the library with" $(old_cargo tree --all-features --depth 1 --prefix none | tail -n +2)
