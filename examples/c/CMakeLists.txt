# Gives the target `pocketgrid` to any project that adds this folder. Two variables may be set first:
#
#   POCKETGRID_TARGET      the chip's Rust target; by default it follows from the flags of the
#                          targets that link `pocketgrid`
#   POCKETGRID_OPT_LEVEL   s by default; z is smaller, 2 and 3 are faster
cmake_minimum_required(VERSION 3.19)
project(pocketgrid NONE)

include(cmake/flags.cmake)
include(cmake/target.cmake)

add_library(pocketgrid STATIC IMPORTED GLOBAL)
set_target_properties(pocketgrid PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_LIST_DIR}"
  INTERFACE_LINK_OPTIONS "LINKER:--gc-sections")

function(pocketgrid_add_archive build_folder chosen_target level)
  pocketgrid_find_target(rust_target "${build_folder}" "${chosen_target}")
  message(STATUS "pocketgrid: ${rust_target} at opt-level ${level}")

  # This runs in every build, since Cargo knows best what is out of date. An archive that comes out
  # the same keeps its date, so nothing is linked again. Make's job server is closed to it.
  set(folder "${build_folder}/cargo")
  set(archive "${folder}/${rust_target}/libpocketgrid.a")
  add_custom_target(pocketgrid_archive ALL
    COMMAND "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS "PATH=$ENV{PATH}"
            "CARGO_PROFILE_RELEASE_OPT_LEVEL=${level}"
            "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/build.sh" --into "${folder}" "${rust_target}"
    BYPRODUCTS "${archive}"
    COMMENT "Building libpocketgrid.a"
    VERBATIM)
  set_target_properties(pocketgrid_archive PROPERTIES ADDITIONAL_CLEAN_FILES "${folder}")
  add_dependencies(pocketgrid pocketgrid_archive)
  set_target_properties(pocketgrid PROPERTIES IMPORTED_LOCATION "${archive}")
endfunction()

# Cargo's own variable counts when the folder is configured, and the folder remembers it.
if(DEFINED ENV{CARGO_PROFILE_RELEASE_OPT_LEVEL})
  set(POCKETGRID_CARGO_OPT_LEVEL "$ENV{CARGO_PROFILE_RELEASE_OPT_LEVEL}" CACHE INTERNAL "")
endif()
set(levels ${POCKETGRID_OPT_LEVEL} ${POCKETGRID_CARGO_OPT_LEVEL} s)
list(GET levels 0 level)

# Who links `pocketgrid`, and with what flags, is known only once the whole project has been read.
# EVAL fixes the arguments now.
cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [[${CMAKE_SOURCE_DIR}]] CALL
  pocketgrid_add_archive [[${CMAKE_CURRENT_BINARY_DIR}]] [[${POCKETGRID_TARGET}]] ${level})")
