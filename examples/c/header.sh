#!/usr/bin/env bash
# Writes pocketgrid.h from the Rust sources. With --verify, fails if that changed the file.
set -euo pipefail
cd "$(dirname "$0")"
source ../firmware/tools.sh
need_crate cbindgen 0.29.4
cbindgen --quiet --output pocketgrid.h "$@"
