file(GLOB game_sources CONFIGURE_DEPENDS *.c */*.c)
add_library(tilewit-games STATIC ${game_sources})
add_library(tilewit::games ALIAS tilewit-games)
target_link_libraries(tilewit-games PUBLIC tilewit-formats)
