#!/usr/bin/env bash
# Uses the library through CMake as a stranger would: a copy of it inside a project of theirs.
set -euo pipefail
source "$(dirname "$0")/../boards.sh"
need_command cmake cmake
need_command make make
need_command ninja ninja-build
need_command g++ g++
unset CARGO_PROFILE_RELEASE_OPT_LEVEL

fail() {
    say "CMake: $*"
    exit 1
}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/my project/pocketgrid"
tar -C "$C_FOLDER/../.." --exclude=target --exclude=.git -c . | tar -C "$work/my project/pocketgrid" -x
cd "$work/my project"

cat >main.c <<'END'
#include "pocketgrid.h"
#include "board.h"
int main(void) {
    static pg_pizza pizza;
    print(pg_status_text(pg_pizza_parse("B", 1, &pizza)));
}
END
cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.19)
project(app \${LANGUAGE})
add_compile_options(\${OPTIONS})
add_executable(app main.c pocketgrid/examples/c/firmware/\${BOARD}.c)
target_include_directories(app PRIVATE pocketgrid/examples/c/firmware)
$(awk '/^```/ { inside = /cmake/; next } inside' pocketgrid/docs/c.md)
cmake_language(EVAL CODE "\${THEN}")
END
# As Zephyr does it: an interface target, reached through another, whose options have conditions and
# refer to other targets.
mkdir sdk
cat >sdk/CMakeLists.txt <<'END'
add_custom_target(compiler)
set_target_properties(compiler PROPERTIES warnings "-Wall;-Wa,--warn" thumb -mthumb)
add_library(chip INTERFACE)
target_compile_options(chip INTERFACE
    "$<$<COMPILE_LANGUAGE:C>:$<TARGET_PROPERTY:compiler,warnings>;$<TARGET_PROPERTY:compiler,thumb>>"
    "$<$<COMPILE_LANGUAGE:ASM>:-mcpu=cortex-m3>" "SHELL:-include stddef.h" ${CHIP})
add_library(kernel INTERFACE)
add_library(sdk::kernel ALIAS kernel)
target_link_libraries(kernel INTERFACE $<BUILD_INTERFACE:chip> kernel_too)
add_library(kernel_too INTERFACE)
target_link_libraries(kernel_too INTERFACE kernel)
target_link_libraries(app PRIVATE sdk::kernel)
END
SDK="add_subdirectory(sdk)"
list_sources() { find . -printf '%p %T@\n' | sort; }
sources=$(list_sources)

# configure FOLDER CMAKE_FLAGS...
configure() { cmake -S . -B "$work/$1" -DLANGUAGE=C -DBOARD=host "${@:2}" 2>&1; }
build() { cmake --build "$work/$1" "${@:2}" >"$work/log" 2>&1 || fail "$(cat "$work/log")"; }

# says TEXT CMAKE_FLAGS...: configuring prints that, and stops unless the text names a level.
says() {
    local output status=0 stops=1
    rm -rf "$work/probe"
    output=$(configure probe -G Ninja "${@:2}" | tr -s ' \n' ' ') || status=$?
    [[ $1 != *opt-level* ]] || stops=0
    [[ $output == *"$1"* && $status == "$stops" ]] || fail "expected '$1' for ${*:2}, but got: $output"
}

# cross_flags COMPILER FLAGS...: sets CROSS to what a toolchain file would say.
cross_flags() {
    CROSS=(-DCMAKE_SYSTEM_NAME=Generic -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
        "-DCMAKE_C_COMPILER=$1" "-DCMAKE_C_FLAGS=${*:2}")
}

for board in m0 m3 m4 m4-soft m7 m33 riscv; do
    use_c_board "$board"
    cross_flags "$COMPILER" "${CHIP[@]}"
    says "$TARGET at opt-level s" "${CROSS[@]}"
done
cross_flags riscv64-unknown-elf-gcc
says "its flags name no RV32I chip" "${CROSS[@]}"
cross_flags arm-none-eabi-gcc
says "its flags name no Cortex-M" "${CROSS[@]}"
says "thumbv7m-none-eabi at opt-level z" "${CROSS[@]}" -DPOCKETGRID_TARGET=thumbv7m-none-eabi -DPOCKETGRID_OPT_LEVEL=z
says "thumbv9 is no Rust target" "${CROSS[@]}" -DPOCKETGRID_TARGET=thumbv9
says "thumbv7em-none-eabi at opt-level" "${CROSS[@]}" "-DOPTIONS=-mcpu=cortex-m4;-mfloat-abi=softfp;-flto"
says "thumbv8m.base-none-eabi at opt-level" "${CROSS[@]}" '-DOPTIONS=$<$<COMPILE_LANGUAGE:C>:-mcpu=cortex-m23>'
says "thumbv6m-none-eabi at opt-level" "${CROSS[@]:1:2}" -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG=-mcpu=cortex-m0
says "thumbv7em-none-eabihf at opt-level" "${CROSS[@]}" "-DTHEN=$SDK" "-DCHIP=SHELL:-mcpu=cortex-m4 -mfloat-abi=hard"
says "thumbv6m-none-eabi at opt-level" "${CROSS[@]}" "-DTHEN=$SDK" -DCMAKE_BUILD_TYPE=Release \
    '-DCHIP=$<IF:$<CONFIG:Release>,-mcpu=cortex-m0,-mcpu=cortex-m4>'
says "thumbv7m-none-eabi at opt-level" "${CROSS[@]}" \
    '-DTHEN=target_compile_options(app PRIVATE -DA=1>0 -mcpu=cortex-m3 -DB=$<TARGET_FILE_NAME:app>)'
says "thumbv7m-none-eabi at opt-level" "${CROSS[@]}" "-DTHEN=set_property(TARGET app PROPERTY COMPILE_FLAGS -mcpu=cortex-m3)"
says "thumbv6m-none-eabi at opt-level" "${CROSS[@]}" "-DLANGUAGE=C;CXX" -DCMAKE_CXX_COMPILER=arm-none-eabi-g++ \
    '-DOPTIONS=$<$<COMPILE_LANGUAGE:CXX>:-mcpu=cortex-m0>'
says "app needs thumbv6m-none-eabi and other needs thumbv7m-none-eabi" "${CROSS[@]}" -DCHIP=-mcpu=cortex-m0 "-DTHEN=$SDK
    add_executable(other main.c)
    target_compile_options(other PRIVATE -mcpu=cortex-m3)
    target_link_libraries(other pocketgrid)"
says "$(rustc --print host-tuple) at opt-level" "-DLANGUAGE=C;CXX"
echo "CMake works the target out, or stops with the cause"

# Two folders for one chip, one with each generator. Only the interface target names the chip.
use_c_board m0
cross_flags "$COMPILER"
CROSS+=(-DBOARD=board "-DTHEN=$SDK" "-DCHIP=SHELL:${CHIP[*]}"
    "-DCMAKE_EXE_LINKER_FLAGS=${CHIP[*]} ${RUNTIME[*]} -T $C_FOLDER/firmware/link.ld")
configure small "${CROSS[@]}" >/dev/null
build small
cp "$work/small/app" "$work/before"
CARGO_PROFILE_RELEASE_OPT_LEVEL=z configure tiny -G Ninja "${CROSS[@]}" >/dev/null
cmake "$work/tiny" >/dev/null
build tiny
! cmp -s "$work/before" "$work/tiny/app" || fail "the folder forgot its opt-level"
for folder in small tiny; do
    build $folder
    ! grep -q Linking "$work/log" || fail "$folder was linked again, though nothing changed"
done
rm "$work/small/app"
build small
cmp -s "$work/before" "$work/small/app" || fail "one build folder changed another's image"
diff <(echo "$sources") <(list_sources) || fail "the build wrote into the source tree"
echo "CMake keeps each build in its own folder"

# The library's own source, which is two steps away from what CMake sees.
[[ $(emulate "$work/small/app") == "the text holds a character that is no cell" ]] || fail "the app is wrong"
grep -rlZ "'A'" pocketgrid/src/pizza | xargs -0 sed -i "s/'A'/'B'/g"
for folder in small tiny; do
    build $folder
    [[ $(emulate "$work/$folder/app") == ok ]] || fail "$folder was not rebuilt after an edit"
done
build small --target clean
[[ -z $(find "$work/small" -name 'libpocketgrid*') ]] || fail "cleaning left the archive"
echo "CMake rebuilds after an edit"
