# Puts the module in build/lua. Its declarations are the headers, run through the preprocessor.
set(module ${PROJECT_BINARY_DIR}/lua/tilewit)
file(GLOB scripts CONFIGURE_DEPENDS tilewit/*.lua)

# LuaJIT knows the standard types already, but not `inline bool`.
foreach(header stdbool stddef stdint)
  file(CONFIGURE OUTPUT standard/${header}.h CONTENT "")
endforeach()
file(CONFIGURE OUTPUT declarations.in CONTENT "return [==[\n#include <tilewit/tilewit.h>\n]==]\n")

add_custom_command(OUTPUT ${module}/declarations.lua DEPENDS ${core_headers} ${scripts}
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/tilewit ${module}
  COMMAND ${CMAKE_C_COMPILER} -E -P -nostdinc -Dinline= -Istandard -I${PROJECT_SOURCE_DIR}/include
    -xc declarations.in -o ${module}/declarations.lua)
add_custom_target(lua ALL DEPENDS ${module}/declarations.lua)
install(DIRECTORY ${module} DESTINATION ${CMAKE_INSTALL_DATADIR}/lua/5.1)
