cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 20)

include(FetchContent)
FetchContent_Declare(tilewit GIT_REPOSITORY ${URL} GIT_TAG main)
FetchContent_MakeAvailable(tilewit)

add_executable(chase ../../../examples/chase.c)
target_link_libraries(chase PRIVATE tilewit::tilewit)
if(TILEWIT_GAMES)
  add_executable(match ../package/match.cpp)
  target_link_libraries(match PRIVATE tilewit::games)
endif()
