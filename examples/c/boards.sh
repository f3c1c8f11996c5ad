# shellcheck shell=bash
# The emulated boards that C firmware runs on. Source this file.
C_FOLDER=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
source "$C_FOLDER/../firmware/tools.sh"

# use_c_board BOARD: sets TARGET, QEMU, COMPILER, CHIP (its flags) and RUNTIME (what a program is
# linked with), and installs what is missing.
use_c_board() {
    RUNTIME=()
    case $1 in
    m0) cortex thumbv6m-none-eabi microbit -mcpu=cortex-m0 -mfloat-abi=soft ;;
    m3) cortex thumbv7m-none-eabi mps2-an385 -mcpu=cortex-m3 -mfloat-abi=soft ;;
    m4) cortex thumbv7em-none-eabihf mps2-an386 -mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16 ;;
    m4-soft) cortex thumbv7em-none-eabi mps2-an386 -mcpu=cortex-m4 -mfloat-abi=soft ;;
    m7) cortex thumbv7em-none-eabihf mps2-an500 -mcpu=cortex-m7 -mfloat-abi=hard -mfpu=fpv5-d16 ;;
    m33)
        cortex thumbv8m.main-none-eabihf mps2-an505 -mcpu=cortex-m33 -mfloat-abi=hard -mfpu=fpv5-sp-d16
        # It starts in the secure state, which sees the memory here.
        RUNTIME+=("-Wl,--defsym=flash_start=0x10000000,--defsym=ram_start=0x38000000")
        ;;
    riscv)
        use_board riscv
        need_command riscv64-unknown-elf-gcc gcc-riscv64-unknown-elf
        COMPILER=riscv64-unknown-elf-gcc CHIP=(-march=rv32imc -mabi=ilp32)
        RUNTIME=(-ffreestanding -nostdlib -I "$C_FOLDER/firmware/string" "$C_FOLDER/firmware/string/string.c" -lgcc
            "-Wl,--defsym=flash_start=0x80000000,--defsym=ram_start=0x80100000")
        ;;
    *)
        say "unknown board '$1': the boards are m0, m3, m4, m4-soft, m7, m33 and riscv"
        return 2
        ;;
    esac
}

# cortex TARGET MACHINE FLAGS...
cortex() {
    TARGET=$1 QEMU=(qemu-system-arm -M "$2") COMPILER=arm-none-eabi-gcc CHIP=(-mthumb "${@:3}")
    RUNTIME=(-nostartfiles --specs=nano.specs)
    need_command qemu-system-arm qemu-system-arm
    [[ $($COMPILER -print-file-name=nano.specs 2>/dev/null) == /* ]] ||
        need_packages gcc-arm-none-eabi libnewlib-arm-none-eabi
}

# link_firmware ARCHIVE ELF C_FILES_AND_FLAGS...: builds a program for the board in use.
link_firmware() {
    "$COMPILER" "${CHIP[@]}" -std=c99 -Os -Wall -Wextra -pedantic -Werror -ffunction-sections \
        "${@:3}" -I "$C_FOLDER" -I "$C_FOLDER/firmware" "$C_FOLDER/firmware/board.c" "${RUNTIME[@]}" \
        -T "$C_FOLDER/firmware/link.ld" "$1" -Wl,--gc-sections,--fatal-warnings -o "$2"
}
