#!/usr/bin/env bash
# Prints the public API. CI compares this with public-api.txt, where a line may be added but never
# changed or removed. The reader is pinned to the rustdoc JSON of Rust 1.95 (format 57).
set -euo pipefail
cd "$(dirname "$0")"
RUSTC_BOOTSTRAP=1 cargo rustdoc --quiet --manifest-path ../../Cargo.toml --target-dir target/json \
    --lib --all-features -- -Zunstable-options --output-format json
cargo run --quiet --locked -- target/json/doc/pocketgrid.json
