#!/usr/bin/env bash
# Cargo's runner: runs an image in QEMU, installing what is missing, and passes its status on.
#
#   emulate.sh m0|m4|riscv ELF      QEMU_FLAGS may hold more flags, such as "-s -S" to wait for gdb
set -euo pipefail
source "$(dirname "$0")/tools.sh"
use_board "$1"
# An instruction takes 64 ns of the board's time, as at 16 MHz, however busy this machine is.
QEMU+=(-display none -monitor none -icount shift=6 -semihosting-config "enable=on,target=native" -kernel "$2")
read -ra flags <<<"${QEMU_FLAGS-}"
QEMU+=("${flags[@]}")

if [[ $(basename "$2") != console ]]; then
    need_crate defmt-print 1.2.0
    "${QEMU[@]}" -serial none </dev/null | defmt-print -e "$2" --log-format '{s}'
    exit
fi

if [[ -t 0 ]]; then
    say "Type jobs, such as 'knight 3 2 0 0'. Ctrl-C abandons one, and Ctrl-D ends."
    # The terminal still echoes and edits a line, but sends Ctrl-C on, and at once.
    terminal=$(stty -g)
    trap 'stty "$terminal"' EXIT
    stty intr undef eol ^C
fi
# The end of the input goes over the wire as Ctrl-D.
exec 3< <(cat && printf '\4')
"${QEMU[@]}" -serial stdio <&3 | sed -u 's/\r$//'
