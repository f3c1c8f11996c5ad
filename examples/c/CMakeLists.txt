# Gives the target `pocketgrid` to any project that adds this folder. Two variables may be set first:
#
#   POCKETGRID_TARGET      the chip's Rust target; by default it follows from the compiler and its flags
#   POCKETGRID_OPT_LEVEL   s by default; z is smaller, 2 and 3 are faster
cmake_minimum_required(VERSION 3.19)
project(pocketgrid NONE)

include(cmake/target.cmake)
pocketgrid_find_target(rust_target)

# Cargo's own variable counts when the folder is configured, and the folder remembers it.
if(DEFINED ENV{CARGO_PROFILE_RELEASE_OPT_LEVEL})
  set(POCKETGRID_CARGO_OPT_LEVEL "$ENV{CARGO_PROFILE_RELEASE_OPT_LEVEL}" CACHE INTERNAL "")
endif()
set(levels ${POCKETGRID_OPT_LEVEL} ${POCKETGRID_CARGO_OPT_LEVEL} s)
list(GET levels 0 level)
message(STATUS "pocketgrid: ${rust_target} at opt-level ${level}")

# This runs in every build, since Cargo knows best what is out of date. An archive that comes out
# the same keeps its date, so nothing is linked again. Make's job server is closed to it.
set(folder "${CMAKE_CURRENT_BINARY_DIR}/cargo")
set(archive "${folder}/${rust_target}/libpocketgrid.a")
add_custom_target(pocketgrid_archive ALL
  COMMAND "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS "PATH=$ENV{PATH}"
          "CARGO_PROFILE_RELEASE_OPT_LEVEL=${level}"
          "${CMAKE_CURRENT_LIST_DIR}/build.sh" --into "${folder}" "${rust_target}"
  BYPRODUCTS "${archive}"
  COMMENT "Building libpocketgrid.a"
  VERBATIM)
set_target_properties(pocketgrid_archive PROPERTIES ADDITIONAL_CLEAN_FILES "${folder}")

add_library(pocketgrid STATIC IMPORTED GLOBAL)
add_dependencies(pocketgrid pocketgrid_archive)
set_target_properties(pocketgrid PROPERTIES
  IMPORTED_LOCATION "${archive}"
  INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_LIST_DIR}"
  INTERFACE_LINK_OPTIONS "LINKER:--gc-sections")
