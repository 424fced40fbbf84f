find_package(Threads REQUIRED)
pkg_check_modules(program_libraries REQUIRED IMPORTED_TARGET popt libcjson libpng ncursesw
  libmicrohttpd)
# ncurses names an older X/Open level than the program needs.
set_target_properties(PkgConfig::program_libraries PROPERTIES INTERFACE_COMPILE_OPTIONS "")

file(GLOB_RECURSE program_sources CONFIGURE_DEPENDS *.c)

# `view` serves the page from inside the program, if it has been built.
set(page ${PROJECT_SOURCE_DIR}/build/page)
file(GLOB_RECURSE page_files CONFIGURE_DEPENDS ${page}/*)
add_custom_command(OUTPUT page.c DEPENDS view/embed_page.cmake ${page_files}
  COMMAND ${CMAKE_COMMAND} -D PAGE=${page} -D OUTPUT=page.c
    -P ${CMAKE_CURRENT_SOURCE_DIR}/view/embed_page.cmake)

# Apart from main, so that the fuzzer can link them.
list(FILTER program_sources EXCLUDE REGEX "/cli/main\\.c$")
add_library(program_parts STATIC ${program_sources} page.c)
add_executable(program main.c)
target_link_libraries(program PRIVATE program_parts)
set_target_properties(program PROPERTIES
  OUTPUT_NAME tilewit RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(program_parts PUBLIC .)
target_compile_definitions(program_parts PUBLIC _XOPEN_SOURCE=700 _DEFAULT_SOURCE _DARWIN_C_SOURCE)
target_link_libraries(program_parts PUBLIC tilewit-games tilewit-editors
  PkgConfig::program_libraries Threads::Threads)
