file(GLOB format_sources CONFIGURE_DEPENDS *.c)
add_library(tilewit-formats STATIC ${format_sources})
add_library(tilewit::formats ALIAS tilewit-formats)
target_link_libraries(tilewit-formats PUBLIC tilewit)
