cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 20)

find_package(tilewit 0.1 REQUIRED)

foreach(form "" _shared)
  add_executable(chase${form} ../../../examples/chase.c)
  target_link_libraries(chase${form} PRIVATE tilewit::tilewit${form})
  add_executable(match${form} match.cpp)
  target_link_libraries(match${form} PRIVATE tilewit::games${form})
  add_executable(read_map${form} read_map.cpp)
  target_link_libraries(read_map${form} PRIVATE tilewit::editors${form})
endforeach()
