#!/usr/bin/env bash
# Prints the public API, which check.sh compares with public-api.txt.
# The reader is pinned to the rustdoc JSON of Rust 1.95 (format 57).
set -euo pipefail
cd "$(dirname "$0")"
json=${CARGO_TARGET_DIR:-target}/json
RUSTC_BOOTSTRAP=1 cargo rustdoc --quiet --manifest-path ../../Cargo.toml --target-dir "$json" \
    --lib --all-features -- -Zunstable-options --output-format json
cargo run --quiet --locked -- list "$json/doc/pocketgrid.json"
