#!/usr/bin/env bash
# Builds C firmware against the library and runs it in QEMU, installing what is missing.
#
#   run.sh m0|m3|m4|m4-soft|m7|m33|riscv [C FILES AND FLAGS...]      the default is firmware/main.c
set -euo pipefail
source "$(dirname "$0")/boards.sh"

(($#)) || { sed -n '2,4s/^# \?//p' "$0" >&2 && exit 2; }
use_c_board "$1"
shift
(($#)) || set -- "$C_FOLDER/firmware/main.c"

archive=$("$C_FOLDER/build.sh" "$TARGET")
elf=$C_FOLDER/target/$TARGET/firmware.elf
link_firmware "$archive" "$elf" "$@"
emulate "$elf"
