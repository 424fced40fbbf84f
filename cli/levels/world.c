// A level for a verb, which gives up at any fault.
#include "levels/levels.h"

#include "support/fail.h"

static level_file open_selected(const arguments *given, const char *path, const char *name,
                                tw_topology *topology) {
    level_file file;
    problem trouble = {0};
    must_succeed(open_level_file(given, path, name, &file, &trouble), &trouble);
    must_succeed(settle_layout(&file, has_flag(given, "layout"), topology, &trouble), &trouble);
    if (!file.level) {
        list_map(stderr, &file);
        fail_usage("%s needs selectors, such as --wall, to say which tiles are what",
                   name_of_input(file.path));
    }
    must_succeed(find_places(given, &file, &trouble), &trouble);
    return file;
}

static tw_level *take_level(level_file file) {
    tw_level *level = file.level;
    file.level = NULL;
    close_level_file(&file);
    return level;
}

tw_level *load_level_with(const arguments *given, tw_topology *topology) {
    return take_level(open_selected(given, operand_of(given), flag_text(given, "level"), topology));
}

tw_level *load_game_level_with(const arguments *given, tw_topology *topology) {
    return take_level(open_selected(given, flag_text(given, "level"), NULL, topology));
}

static tw_level *load_plain(const arguments *given, const char *path, const char *name) {
    tw_topology topology = read_topology(given);
    level_file file = open_selected(given, path, name, &topology);
    if (unusual_part_of(&topology)) {
        fail_usage("%s: this command needs a plain square map, not one with %s",
                   name_of_input(file.path), unusual_part_of(&topology));
    }
    free_topology(&topology);
    return take_level(file);
}

tw_level *load_level(const arguments *given) {
    return load_plain(given, operand_of(given), flag_text(given, "level"));
}

tw_level *load_game_level(const arguments *given) {
    return load_plain(given, flag_text(given, "level"), NULL);
}

loaded_world load_world(const arguments *given) {
    loaded_world world = {.topology = read_topology(given)};
    level_file file =
        open_selected(given, operand_of(given), flag_text(given, "level"), &world.topology);
    problem trouble = {0};
    must_succeed(create_level_grid(&file, &world.topology, &world.grid, &trouble), &trouble);
    world.level = take_level(file);
    world.tiles = tw_level_tiles(world.level);
    return world;
}

void close_world(loaded_world *world) {
    tw_grid_destroy(world->grid);
    free_topology(&world->topology);
    tw_level_destroy(world->level);
}
