#!/usr/bin/env bash
# Builds libpocketgrid.a for a Rust target, or for this Linux host, and prints its path.
#
#   build.sh [--into FOLDER] [TARGET]      CARGO_PROFILE_RELEASE_OPT_LEVEL=3 trades flash for speed
#
# It writes only into FOLDER, which is target/ beside this script by default.
set -euo pipefail
folder=$(dirname "$0")/target
if [[ ${1-} == --into && $# -ge 2 ]]; then
    folder=$2
    shift 2
fi
folder=$(realpath -m -- "$folder")
cd "$(dirname "$0")"
source ../firmware/tools.sh

host=$(rustc --print host-tuple)
target=${1:-$host}
if (($# > 1)) || ! grep -qxF -- "$target" <(rustc --print target-list); then
    say "usage: build.sh [--into FOLDER] [TARGET], where TARGET is a Rust target such as thumbv7em-none-eabihf"
    exit 2
fi
need_target "$target"
need_command ar binutils
cargo build --quiet --locked --release --target "$target" --target-dir "$folder" >&2

# Cargo's archive also defines memcpy, log and more, which would silently replace the program's
# own. So link it into one object, and hide every name in that but ours.
sysroot=$(rustc --print sysroot)
llvm=$sysroot/lib/rustlib/$host/bin
export LD_LIBRARY_PATH=$sysroot/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
out=$folder/$target
mapfile -t functions < <(grep -v '^ *//' pocketgrid.h | grep -oP '\bpg_\w+(?=\()')
"$llvm/rust-lld" -flavor gnu --relocatable --unique --gc-sections "${functions[@]/#/--undefined=}" \
    "$out/release/libpocketgrid_c.a" -o "$out/linked.o"
unwanted=('.llvm*')
# A bare-metal program has no such note, and ld warns where only some objects have one.
[[ $target != *-none-* ]] || unwanted+=(.note.GNU-stack)
"$llvm/rust-objcopy" --wildcard --keep-global-symbol='pg_*' --strip-debug \
    "${unwanted[@]/#/--remove-section=}" "$out/linked.o" "$out/pocketgrid.o"
rm -f "$out/new.a"
ar rcsD "$out/new.a" "$out/pocketgrid.o"
# An unchanged archive keeps its date, so that a build system has nothing to link again.
cmp -s "$out/new.a" "$out/libpocketgrid.a" || mv "$out/new.a" "$out/libpocketgrid.a"
echo "$out/libpocketgrid.a"
