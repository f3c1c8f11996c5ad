# shellcheck shell=bash
# Finds or installs what bare-metal builds need, and knows the emulated boards. Source this file.

TOOLS=${POCKETGRID_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/pocketgrid}
PATH=$TOOLS/bin:$PATH

say() { echo "$*" >&2; }

# agrees QUESTION: asks on the terminal. With nobody there to ask, the answer is no.
agrees() {
    local answer
    [[ -t 0 && -t 2 ]] && read -rp "$1 [y/N] " answer && [[ $answer == [yY]* ]]
}

# need_packages PACKAGE...: installs those Debian packages that are missing.
need_packages() {
    local package missing=() sudo=()
    if ! command -v apt-get >/dev/null; then
        say "please install: $*"
        return 2
    fi
    for package; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        if ! agrees "run 'sudo apt-get install ${missing[*]}'?"; then
            say "please run: sudo apt-get install ${missing[*]}"
            return 2
        fi
        sudo=(sudo)
    fi
    say "installing ${missing[*]} with apt-get"
    "${sudo[@]}" apt-get update -qq >&2
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# need_command COMMAND PACKAGE...: installs the packages unless the command is there.
need_command() {
    command -v "$1" >/dev/null || need_packages "${@:2}"
}

# need_crate NAME VERSION: installs that version of a program from crates.io.
need_crate() {
    [[ $("$1" --version 2>/dev/null) == *"$2"* ]] && return
    say "installing $1 $2 into $TOOLS"
    (cd / && cargo install --quiet --locked --root "$TOOLS" --version "$2" "$1" >&2)
}

# rustflags_name TRIPLE: the variable that holds cargo's flags for that target.
rustflags_name() { echo "CARGO_TARGET_$(tr 'a-z.-' 'A-Z__' <<<"$1")_RUSTFLAGS"; }

# need_target TRIPLE: makes `cargo build --target TRIPLE` work.
need_target() {
    local flags
    read -ra flags <<<"$(printenv "$(rustflags_name "$1")")"
    [[ -d $(rustc "${flags[@]}" --print target-libdir --target "$1") ]] && return
    say "installing the Rust target $1"
    rustup target add "$1" >&2
}

# use_board m0|m4|riscv: sets TARGET and QEMU, and installs both.
use_board() {
    case $1 in
    m0) TARGET=thumbv6m-none-eabi QEMU=(qemu-system-arm -M microbit) ;;
    m4) TARGET=thumbv7em-none-eabihf QEMU=(qemu-system-arm -M mps2-an386) ;;
    riscv)
        TARGET=riscv32imc-unknown-none-elf
        QEMU=(qemu-system-riscv32 -M virt -bios none -cpu "rv32,a=false,f=false,d=false")
        ;;
    *)
        say "unknown board '$1': the boards are m0, m4 and riscv"
        return 2
        ;;
    esac
    case $1 in
    riscv) need_command qemu-system-riscv32 qemu-system-misc ;;
    *) need_command qemu-system-arm qemu-system-arm ;;
    esac
    need_target "$TARGET"
}

# emulate ELF: runs it on the board in use, and returns its exit status.
emulate() {
    "${QEMU[@]}" -display none -monitor none -serial none -icount shift=0 \
        -semihosting-config enable=on,target=native -kernel "$1" </dev/null
}
