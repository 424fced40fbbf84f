# The one shared library inside the wheel: the core, the formats, the games and the loops here.
cmake_minimum_required(VERSION 3.21)
project(tilewit-python LANGUAGES C)

set(TILEWIT_GAMES ON)
add_subdirectory(../../.. tilewit)

add_library(native MODULE batch.c chances.c paths.c
  $<TARGET_OBJECTS:tilewit> $<TARGET_OBJECTS:tilewit-formats> $<TARGET_OBJECTS:tilewit-games>)
target_include_directories(native PRIVATE ../../../include)
target_link_libraries(native PRIVATE m)
set_target_properties(native PROPERTIES PREFIX "" OUTPUT_NAME libtilewit SUFFIX .so)
tilewit_export_only_api(native)
install(TARGETS native LIBRARY DESTINATION tilewit COMPONENT python)
