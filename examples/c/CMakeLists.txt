# Gives the target `pocketgrid` to any project that adds this folder. Set POCKETGRID_TARGET to the
# chip's Rust target first, or leave it unset for the host.
cmake_minimum_required(VERSION 3.19)
project(pocketgrid NONE)

execute_process(
  COMMAND "${CMAKE_CURRENT_LIST_DIR}/build.sh" ${POCKETGRID_TARGET}
  OUTPUT_VARIABLE archive OUTPUT_STRIP_TRAILING_WHITESPACE
  COMMAND_ERROR_IS_FATAL ANY)

add_library(pocketgrid STATIC IMPORTED GLOBAL)
set_target_properties(pocketgrid PROPERTIES
  IMPORTED_LOCATION "${archive}"
  INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_LIST_DIR}"
  INTERFACE_LINK_OPTIONS "LINKER:--gc-sections")
