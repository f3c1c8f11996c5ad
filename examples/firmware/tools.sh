# shellcheck shell=bash
# Finds or installs what bare-metal builds need, and knows the emulated boards. Source this file.

TOOLS=${POCKETGRID_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/pocketgrid}
PATH=$TOOLS/bin:$PATH

say() { echo "$*" >&2; }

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
    ((EUID == 0)) || sudo=(sudo)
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

# need_target TRIPLE: makes `cargo build --target TRIPLE` work.
need_target() {
    [[ -d $(rustc --print target-libdir --target "$1") ]] && return
    local version sysroot
    version=$(rustc --version | cut -d' ' -f2)
    sysroot=$TOOLS/sysroot-$version
    if [[ ! -d $sysroot/lib/rustlib/$1 ]]; then
        say "installing the Rust target $1"
        rustup target add "$1" >&2 && return
        build_core "$1" "$version" "$sysroot"
    fi
    export "CARGO_TARGET_$(tr 'a-z.-' 'A-Z__' <<<"$1")_RUSTFLAGS=--sysroot $sysroot"
}

# build_core TRIPLE VERSION SYSROOT: where rustup cannot download `core`, compiles it.
build_core() {
    local source=$TOOLS/rust-src-$2 build=$TOOLS/core-build-$2
    say "rustup has no $1: building core from conda-forge's rust-src into $3"
    [[ -d $source ]] || micromamba create -y -q -p "$source" -c conda-forge --no-deps "rust-src=$2" >&2
    (cd / && RUSTC_BOOTSTRAP=1 RUSTFLAGS="-Zforce-unstable-if-unmarked -Cembed-bitcode=yes" \
        cargo build --quiet --release --locked --target "$1" --target-dir "$build" \
        --manifest-path "$source/lib/rustlib/src/rust/library/Cargo.toml" \
        -p compiler_builtins --features rustc-dep-of-std,mem >&2)
    mkdir -p "$3/lib/rustlib/$1/lib"
    cp "$build/$1"/release/deps/lib{core,compiler_builtins}-*.r* "$3/lib/rustlib/$1/lib/"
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
