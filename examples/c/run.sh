#!/usr/bin/env bash
# Builds C firmware against the library and runs it in QEMU, installing what is missing.
#
#   run.sh m0|m4 [C FILES AND FLAGS...]      the default is firmware/main.c
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
source "$here/../firmware/tools.sh"

case ${1-} in
m0) chip=(-mcpu=cortex-m0 -mfloat-abi=soft) ;;
m4) chip=(-mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16) ;;
*) sed -n '2,4s/^# \?//p' "$0" >&2 && exit 2 ;;
esac
use_board "$1"
shift
(($#)) || set -- "$here/firmware/main.c"
[[ $(arm-none-eabi-gcc -print-file-name=nano.specs 2>/dev/null) == /* ]] ||
    need_packages gcc-arm-none-eabi libnewlib-arm-none-eabi

archive=$("$here/build.sh" "$TARGET")
elf=$here/target/$TARGET/firmware.elf
arm-none-eabi-gcc -mthumb "${chip[@]}" -std=c99 -Os -Wall -Wextra -pedantic -Werror \
    -ffunction-sections -I "$here" -I "$here/firmware" "$@" "$here/firmware/board.c" \
    -nostartfiles --specs=nano.specs -T "$here/firmware/link.ld" \
    "$archive" -Wl,--gc-sections,--fatal-warnings -o "$elf"
emulate "$elf"
