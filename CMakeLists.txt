cmake_minimum_required(VERSION 3.21)
project(tilewit LANGUAGES C)

option(TILEWIT_PROGRAM "Build the games, the formats and the program" ${PROJECT_IS_TOP_LEVEL})
option(TILEWIT_TESTS "Build the tests and the examples" OFF)
option(TILEWIT_BENCH "Build the benchmarks" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
# A fused multiply-add rounds differently, and results must be the same bits everywhere.
add_compile_options(-Wall -Wextra -Wshadow -Wpedantic -ffp-contract=off)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/*.c)
add_library(tilewit ${core_sources})
add_library(tilewit::tilewit ALIAS tilewit)
target_include_directories(tilewit PUBLIC include PRIVATE src)
target_link_libraries(tilewit PUBLIC m)

if(TILEWIT_PROGRAM)
  find_package(PkgConfig REQUIRED)
  add_subdirectory(formats)
  add_subdirectory(games)
endif()
if(TILEWIT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
