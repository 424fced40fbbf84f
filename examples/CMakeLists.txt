# Each example is a test too: it must build, run and exit with 0.
file(GLOB programs CONFIGURE_DEPENDS *.c)
foreach(source ${programs})
  get_filename_component(name ${source} NAME_WE)
  add_executable(example_${name} ${source})
  target_link_libraries(example_${name} PRIVATE tilewit-games)
  add_test(NAME example_${name} COMMAND example_${name})
endforeach()
