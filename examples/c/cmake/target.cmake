# Sets `result` to the Rust target whose code links with this project's, or stops with the cause.
function(pocketgrid_find_target result build_folder target)
  execute_process(COMMAND rustc --print host-tuple
    WORKING_DIRECTORY "${CMAKE_CURRENT_FUNCTION_LIST_DIR}"
    OUTPUT_VARIABLE host OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(NOT host)
    message(FATAL_ERROR "pocketgrid needs Rust 1.88 or later, and finds none on the PATH")
  endif()

  if(NOT target)
    pocketgrid_ask_users(target "${build_folder}" "${host}")
  endif()
  execute_process(COMMAND rustc --print cfg --target "${target}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_FUNCTION_LIST_DIR}"
    RESULT_VARIABLE unknown OUTPUT_QUIET ERROR_QUIET)
  if(unknown)
    message(FATAL_ERROR "pocketgrid: ${target} is no Rust target; see rustc --print target-list")
  endif()
  set(${result} "${target}" PARENT_SCOPE)
endfunction()

# There is one archive, so all targets that link it must agree. If none does, this folder's flags count.
function(pocketgrid_ask_users result build_folder host)
  pocketgrid_find_users(users "${CMAKE_SOURCE_DIR}")
  if(NOT users)
    get_directory_property(options DIRECTORY "${build_folder}" COMPILE_OPTIONS)
    pocketgrid_ask_compiler(target "this project" "${build_folder}" "${options}")
  endif()
  set(target_before "")
  foreach(user IN LISTS users)
    get_property(directory TARGET ${user} PROPERTY BINARY_DIR)
    pocketgrid_options_of(options ${user})
    pocketgrid_ask_compiler(target ${user} "${directory}" "${options}")
    if(target_before AND NOT target STREQUAL target_before)
      message(FATAL_ERROR "pocketgrid is built for one chip, but ${user_before} needs ${target_before} "
        "and ${user} needs ${target}.\n"
        "Give each chip its own build folder, or set POCKETGRID_TARGET to one that suits both.")
    endif()
    set(user_before ${user})
    set(target_before ${target})
  endforeach()
  set(${result} "${target}" PARENT_SCOPE)
endfunction()

# The compiler knows what its flags and defaults come to, so target.h reads its predefined macros.
# `build_folder` and `host` are the caller's.
function(pocketgrid_ask_compiler result user directory options)
  # try_compile reads these, and each directory has its own.
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  foreach(name C_COMPILER_LOADED C_FLAGS C_FLAGS_${type} CXX_COMPILER_LOADED CXX_FLAGS CXX_FLAGS_${type})
    get_directory_property(CMAKE_${name} DIRECTORY "${directory}" DEFINITION CMAKE_${name})
  endforeach()

  set(probes "")
  if(CMAKE_C_COMPILER_LOADED)
    list(APPEND probes "${build_folder}/target.c")
  endif()
  if(CMAKE_CXX_COMPILER_LOADED)
    list(APPEND probes "${build_folder}/target.cpp")
  endif()
  if(NOT probes AND CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "pocketgrid has no C or C++ compiler to ask for the chip: "
      "name a language in project(), or set POCKETGRID_TARGET")
  elseif(NOT probes)
    set(${result} "${host}" PARENT_SCOPE)
    return()
  endif()

  if(host MATCHES "^(x86_64|aarch64)-")
    set(is_host_chip "__${CMAKE_MATCH_1}__")
  elseif(CMAKE_CROSSCOMPILING)
    set(is_host_chip 0)
  else()
    set(is_host_chip 1)
  endif()

  # Only an imported target carries generator expressions into try_compile.
  if(NOT TARGET pocketgrid_chip)
    add_library(pocketgrid_chip INTERFACE IMPORTED)
  endif()
  pocketgrid_chip_options(options "${options}")
  set_property(TARGET pocketgrid_chip PROPERTY INTERFACE_COMPILE_OPTIONS "${options}")

  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  set(CMAKE_TRY_COMPILE_CONFIGURATION "${CMAKE_BUILD_TYPE}")
  foreach(probe IN LISTS probes)
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/target.h" "${probe}" COPYONLY)
    try_compile(POCKETGRID_PROBE_COMPILED "${build_folder}/probe" "${probe}"
      CMAKE_FLAGS "-DCMAKE_BUILD_TYPE=${CMAKE_BUILD_TYPE}"
      COMPILE_DEFINITIONS "-DIS_HOST_CHIP=${is_host_chip}"
      LINK_LIBRARIES pocketgrid_chip
      OUTPUT_VARIABLE output)
    if(output MATCHES "target: host")
      set(${result} "${host}" PARENT_SCOPE)
      return()
    elseif(output MATCHES "target: ([a-z0-9.]+-[a-z-]+)")
      set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
      return()
    endif()
  endforeach()

  set(cause "it failed:\n${output}")
  if(output MATCHES "no target, since ([^\"\n]+)")
    set(cause "${CMAKE_MATCH_1}")
  endif()
  message(FATAL_ERROR "pocketgrid cannot tell the Rust target from the compiler of ${user}: ${cause}\n"
    "Give it the chip's flags (such as -mcpu and -mfloat-abi), or set POCKETGRID_TARGET before "
    "add_subdirectory, such as to thumbv7em-none-eabihf.")
endfunction()
