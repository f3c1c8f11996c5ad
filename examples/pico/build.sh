#!/usr/bin/env bash
# Builds the game, and prints the path of the .uf2 file to drag onto a Pico.
set -euo pipefail
cd "$(dirname "$0")"
source ../firmware/tools.sh

target=thumbv6m-none-eabi
need_command cc gcc libc6-dev
need_target $target

# This program has no --version, so its folder's name holds that.
version=2.2.0
converter=$TOOLS/elf2uf2-$version
if [[ ! -x $converter/bin/elf2uf2-rs ]]; then
    say "installing elf2uf2-rs $version into $converter"
    (cd / && cargo install --quiet --locked --debug --no-default-features \
        --root "$converter" --version $version elf2uf2-rs >&2)
fi

cargo build --release --target $target >&2
elf=$(realpath "${CARGO_TARGET_DIR:-target}/$target/release/pico")
"$converter/bin/elf2uf2-rs" "$elf" >/dev/null
echo "$elf.uf2"
