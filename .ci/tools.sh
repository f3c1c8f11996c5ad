# shellcheck shell=bash
# What the project's own checks need beyond the tools of a user's firmware. Source this file.

source "$(dirname "${BASH_SOURCE[0]}")/../examples/firmware/tools.sh"

# The compiler that the budgets and the API listing were recorded with.
RECORDED_RUST=1.95.0
RUST=$(rustc --version | cut -d' ' -f2)

fail() {
    say "$*"
    exit 1
}

# is_recorded_rust: fails, and says so, with any other compiler.
is_recorded_rust() {
    [[ $RUST == "$RECORDED_RUST" ]] && return
    say "this is Rust $RUST, but the budgets and the API listing are those of Rust $RECORDED_RUST"
    return 1
}

# use_recorded_rust: switches to that compiler where rustup has or can fetch it, or says that it differs.
use_recorded_rust() {
    if [[ $RUST != "$RECORDED_RUST" ]] && rustup_provides "$RECORDED_RUST"; then
        say "using Rust $RECORDED_RUST, not $RUST, since the budgets and the API listing need it"
        export RUSTUP_TOOLCHAIN=$RECORDED_RUST
        RUST=$(rustc --version | cut -d' ' -f2)
    fi
    is_recorded_rust || true
}

rustup_provides() {
    rustup which --toolchain "$1" rustc &>/dev/null ||
        rustup toolchain install "$1" --profile minimal --no-self-update &>/dev/null
}

oldest_rust() { echo "$(grep -oP '^rust-version = "\K\d+\.\d+' Cargo.toml).0"; }

# usage: prints the comment at the top of the running script, from that script's folder.
usage() {
    sed -n '2,/^[^#]/s/^# \?//p' "${0##*/}" >&2
    exit 2
}

# from_conda FOLDER PACKAGE...: the detour for a machine whose rustup cannot download.
from_conda() {
    [[ -d $1/conda-meta ]] && return
    command -v micromamba >/dev/null || fail "${*:2}: neither rustup nor micromamba can install this here"
    say "installing ${*:2} from conda-forge into $1"
    micromamba create -y -q -p "$1" --override-channels -c conda-forge --no-deps "${@:2}" >&2
}

# need_rust_source: makes -Zbuild-std work, and sets LIBRARY to the folder that holds `core`.
need_rust_source() {
    LIBRARY=$(rustc --print sysroot)/lib/rustlib/src/rust/library
    [[ -d $LIBRARY ]] && return
    [[ ! -d $TOOLS/rust-src-$RUST ]] && rustup component add rust-src >&2 && return
    from_conda "$TOOLS/rust-src-$RUST" "rust-src=$RUST"
    LIBRARY=$TOOLS/rust-src-$RUST/lib/rustlib/src/rust/library
    export __CARGO_TESTS_ONLY_SRC_ROOT=$LIBRARY
}

# provide_target TRIPLE: need_target, but where rustup cannot download `core`, compiles it.
provide_target() {
    local sysroot=$TOOLS/sysroot-$RUST build=$TOOLS/core-build-$RUST
    if [[ ! -d $sysroot/lib/rustlib/$1 ]]; then
        need_target "$1" && return
        need_rust_source
        say "rustup has no $1: building core into $sysroot"
        (cd / && RUSTC_BOOTSTRAP=1 RUSTFLAGS="-Zforce-unstable-if-unmarked -Cembed-bitcode=yes" \
            cargo build --quiet --release --locked --target "$1" --target-dir "$build" \
            --manifest-path "$LIBRARY/Cargo.toml" -p compiler_builtins --features rustc-dep-of-std,mem >&2)
        mkdir -p "$sysroot/lib/rustlib/$1/lib"
        cp "$build/$1"/release/deps/lib{core,compiler_builtins}-*.r* "$sysroot/lib/rustlib/$1/lib/"
    fi
    export "$(rustflags_name "$1")=--sysroot $sysroot"
}

# need_rust VERSION: sets OLD_RUST to the folder that holds that release's cargo and rustc.
need_rust() {
    local conda=$TOOLS/rust-$1
    if [[ ! -d $conda ]] && rustup_provides "$1"; then
        OLD_RUST=$(dirname "$(rustup which --toolchain "$1" rustc)")
    else
        from_conda "$conda" "rust=$1" "rust-std-$(rustc --print host-tuple)=$1"
        OLD_RUST=$conda/bin
    fi
}
