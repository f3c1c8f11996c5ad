cmake_minimum_required(VERSION 3.19)
project(pocketgrid_test C)
set(CMAKE_C_FLAGS "-std=c99 -Wall -Wextra -pedantic -Werror")
file(GLOB sources *.c)
add_executable(app ${sources} ../firmware/host.c)

add_subdirectory(.. pocketgrid)
target_link_libraries(app PRIVATE pocketgrid)
