# Sets `result` to the Rust target whose code links with this project's, or stops with the cause.
function(pocketgrid_find_target result)
  execute_process(COMMAND rustc --print host-tuple
    WORKING_DIRECTORY "${CMAKE_CURRENT_FUNCTION_LIST_DIR}"
    OUTPUT_VARIABLE host OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(NOT host)
    message(FATAL_ERROR "pocketgrid needs Rust 1.88 or later, and finds none on the PATH")
  endif()

  set(target "${POCKETGRID_TARGET}")
  if(NOT target)
    pocketgrid_ask_compiler(target "${host}")
  endif()
  execute_process(COMMAND rustc --print cfg --target "${target}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_FUNCTION_LIST_DIR}"
    RESULT_VARIABLE unknown OUTPUT_QUIET ERROR_QUIET)
  if(unknown)
    message(FATAL_ERROR "pocketgrid: ${target} is no Rust target; see rustc --print target-list")
  endif()
  set(${result} "${target}" PARENT_SCOPE)
endfunction()

# The compiler knows what its flags and defaults come to, so target.h reads its predefined macros.
function(pocketgrid_ask_compiler result host)
  if(CMAKE_C_COMPILER_LOADED)
    set(probe "${CMAKE_CURRENT_BINARY_DIR}/target.c")
  elseif(CMAKE_CXX_COMPILER_LOADED)
    set(probe "${CMAKE_CURRENT_BINARY_DIR}/target.cpp")
  elseif(CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "pocketgrid has no C or C++ compiler to ask for the chip: "
      "call project() before add_subdirectory(), or set POCKETGRID_TARGET")
  else()
    set(${result} "${host}" PARENT_SCOPE)
    return()
  endif()
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/target.h" "${probe}" COPYONLY)

  if(host MATCHES "^(x86_64|aarch64)-")
    set(is_host_chip "__${CMAKE_MATCH_1}__")
  elseif(CMAKE_CROSSCOMPILING)
    set(is_host_chip 0)
  else()
    set(is_host_chip 1)
  endif()

  # try_compile passes on CMAKE_<LANG>_FLAGS, but not what add_compile_options gave.
  get_directory_property(options COMPILE_OPTIONS)
  string(REGEX REPLACE "[;:,>]" " " options " ${options}")
  string(REGEX MATCHALL " (-m|--target=)[^ ]+" chip_flags "${options}")
  list(TRANSFORM chip_flags STRIP)

  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  set(CMAKE_TRY_COMPILE_CONFIGURATION "${CMAKE_BUILD_TYPE}")
  try_compile(POCKETGRID_PROBE_COMPILED "${CMAKE_CURRENT_BINARY_DIR}/probe" "${probe}"
    COMPILE_DEFINITIONS ${chip_flags} "-DIS_HOST_CHIP=${is_host_chip}"
    OUTPUT_VARIABLE output)

  if(output MATCHES "target: host")
    set(${result} "${host}" PARENT_SCOPE)
  elseif(output MATCHES "target: ([a-z0-9.]+-[a-z-]+)")
    set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
  else()
    set(cause "it failed:\n${output}")
    if(output MATCHES "no target, since ([^\"\n]+)")
      set(cause "${CMAKE_MATCH_1}")
    endif()
    message(FATAL_ERROR "pocketgrid cannot tell the Rust target from the compiler: ${cause}\n"
      "Give the chip's flags (such as -mcpu and -mfloat-abi) in CMAKE_C_FLAGS or add_compile_options "
      "before add_subdirectory, or set POCKETGRID_TARGET, such as to thumbv7em-none-eabihf.")
  endif()
endfunction()
