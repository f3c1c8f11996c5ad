#!/usr/bin/env bash
# Builds the game and runs it on QEMU's micro:bit.
#
#   run.sh          play in this terminal; q quits
#   run.sh CELLS    the same, starting with this puzzle: 81 digits, with . or 0 for a blank
#   run.sh --demo   win a diabolical puzzle by hints, with a reset midway
set -euo pipefail
cd "$(dirname "$0")"

wish=${*:-}
wish=${wish//[[:space:]]/}
if [[ ! $wish =~ ^(|--demo|[.0-9]{81})$ ]]; then
    sed -n '2,/^[^#]/s/^# \?//p' run.sh >&2
    exit 2
fi

target=thumbv6m-none-eabi
if [[ -f ../firmware/tools.sh ]]; then
    source ../firmware/tools.sh
    use_board m0
elif ! command -v qemu-system-arm >/dev/null; then
    echo "please install qemu-system-arm, and run: rustup target add $target" >&2
    exit 2
fi
cargo build --release --target $target

# microbit DAY CELLS [FLAG...]: runs the firmware, with its UART on standard input and output.
microbit() {
    local elf=${CARGO_TARGET_DIR:-target}/$target/release/handheld
    printf '%s\n' "$1" "$2" >"$elf.settings"
    exec qemu-system-arm -M microbit -display none -monitor none -serial stdio "${@:3}" \
        -semihosting-config enable=on,target=native -kernel "$elf" \
        -device "loader,file=${elf//,/,,}.settings,addr=0x20000,force-raw=on"
}

if [[ $wish == --demo ]]; then
    source demo.sh
else
    # A clear screen, without a cursor until the game ends.
    trap 'printf "\e[?7h\e[?25h"' EXIT
    printf '\e[H\e[2J\e[?25l'
    (microbit $(($(date +%s) / 86400)) "$wish")
fi
