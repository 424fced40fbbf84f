// The options of hide and seek, and the rules that are made of them and a level.
#include "classic.h"
#include "input.h"

#include <tilewit/cover.h>
#include <tilewit/geometry.h>
#include <tilewit/markov_text.h>

const tw_game_option seek_options[SEEK_OPTION_COUNT + 1] = {
    [SEEK_TURNS] = {"turns", "turns until the hiders win", 1, TW_SEEK_MAX_TURNS, 30, 0},
    [SEEK_SEEKERS] = {"seekers", "seekers; 0 is one for each P, or one", 0, TW_SEEK_MAX_TEAM, 0, 0},
    [SEEK_HIDERS] = {"hiders", "hiders; 0 is one for each E, or one", 0, TW_SEEK_MAX_TEAM, 0, 0},
    [SEEK_APART] = {"apart", "start the hiders out of sight, as play and watch do", 0, 1, 0, 1},
    [SEEK_FOOTSTEPS] = {"footsteps", "let the seekers hear steps this far away, round walls", 0,
                        TW_MAX_EARSHOT, 0, 0},
    [SEEK_OBSTACLES] = {"obstacles", "crates that wander, and block steps and sight", 0,
                        SEEK_MOST_OBSTACLES, 0, 0},
    [SEEK_FULL_VIEW] = {"full-view", "see all round, not just along straight lines of cells", 0, 1,
                        0, 1},
    [SEEK_RADIUS] = {"radius", "how far a seeker sees; 0 is no limit", 0, 2 * TW_SEEK_MAX_SIDE, 0,
                     0},
};

static tw_status note_seek_mark(seek_marks *marks, tw_cell cell, char letter, tw_error *error) {
    if (marks->count == TW_SEEK_MAX_TEAM) {
        return tw_error_set(error, 0, 0, "the map has more than %d of %c, the most that seek takes",
                            TW_SEEK_MAX_TEAM, letter);
    }
    marks->cells[marks->count++] = cell;
    return TW_OK;
}

// A link takes one turn, whatever it costs.
static tw_status make_seek_grid(const tw_tiles *tiles, tw_topology topology, bool is_reversed,
                                const tw_allocator *allocator, tw_grid **grid, tw_error *error) {
    uint32_t link_count = topology.link_count;
    topology.link_count = 0;
    tw_status status = tw_grid_create_with(tiles, &topology, allocator, grid, error);
    for (uint32_t index = 0; status == TW_OK && index < link_count; index++) {
        tw_grid_link link = topology.links[index];
        link.cost = link.cost > UINT16_MAX ? link.cost : 1; // one out of range is still refused
        if (is_reversed && link.is_one_way) {
            link.from = topology.links[index].to;
            link.to = topology.links[index].from;
        }
        status = tw_grid_add_link(*grid, &link, error);
    }
    return status == TW_OK || status == TW_NO_MEMORY ? status : TW_BAD_INPUT;
}

tw_status seek_copy_grid(const seek_rules *rules, bool is_reversed, const tw_allocator *allocator,
                         tw_grid **grid) {
    return make_seek_grid(tw_grid_tiles(rules->grid), rules->topology, is_reversed, allocator, grid,
                          NULL);
}

// Every step is one turn, so costs are dropped.
static tw_status read_seek_map(seek_rules *rules, const tw_tiles *level, tw_error *error) {
    if (level->width > TW_SEEK_MAX_SIDE || level->height > TW_SEEK_MAX_SIDE) {
        tw_error_set(error, 0, 0, "the map is %d by %d, but seek takes at most %d by %d",
                     level->width, level->height, TW_SEEK_MAX_SIDE, TW_SEEK_MAX_SIDE);
        return TW_TOO_LARGE;
    }
    rules->width = level->width;
    rules->height = level->height;
    size_t area = (size_t)level->width * (size_t)level->height;
    uint8_t *walls = tw_allocate(&rules->allocator, area, 1);
    rules->open_cells = tw_allocate(&rules->allocator, area, sizeof *rules->open_cells);
    tw_status status = walls && rules->open_cells ? TW_OK : TW_NO_MEMORY;
    for (size_t index = 0; status == TW_OK && index < area; index++) {
        tw_cell cell = {(int32_t)index % level->width, (int32_t)index / level->width};
        uint32_t letter = tw_tiles_id(level, cell);
        walls[index] = (tw_tiles_at(level, cell).flags & TW_SOLID) != 0;
        if (!walls[index]) {
            rules->open_cells[rules->open_count++] = cell;
        }
        if (letter == 'P' || letter == 'E') {
            status = note_seek_mark(letter == 'P' ? &rules->seeker_marks : &rules->hider_marks,
                                    cell, (char)letter, error);
        }
    }
    if (status == TW_OK) {
        tw_tiles tiles = {TW_SIZED(tw_tiles), .width = level->width, .height = level->height,
                          .ids = walls};
        status =
            make_seek_grid(&tiles, rules->topology, false, &rules->allocator, &rules->grid, error);
    }
    tw_release(&rules->allocator, walls);
    return status;
}

static uint32_t size_of_team(int32_t option, const seek_marks *marks) {
    return option ? (uint32_t)option : marks->count + (marks->count == 0);
}

static tw_status read_seek_options(seek_rules *rules, const int32_t *options, tw_error *error) {
    rules->turn_limit = (uint32_t)options[SEEK_TURNS];
    rules->seeker_count = size_of_team(options[SEEK_SEEKERS], &rules->seeker_marks);
    rules->hider_count = size_of_team(options[SEEK_HIDERS], &rules->hider_marks);
    rules->obstacle_count = (uint32_t)options[SEEK_OBSTACLES];
    rules->starts_apart = options[SEEK_APART];
    rules->earshot = options[SEEK_FOOTSTEPS];
    rules->eye = (tw_eye){TW_SIZED(tw_eye), .radius = options[SEEK_RADIUS],
                          .shape = options[SEEK_FULL_VIEW] ? TW_SIGHT_SYMMETRIC : TW_SIGHT_RAYS};
    uint32_t needed = rules->seeker_count + rules->hider_count + rules->obstacle_count;
    if (rules->open_count < needed) {
        return tw_error_set(
            error, 0, 0, "the seekers, hiders and obstacles need %u open cells, and the map has %u",
            needed, rules->open_count);
    }
    return TW_OK;
}

tw_status seek_create(const int32_t *options, const tw_level *level, const tw_allocator *allocator,
                      void **made, tw_error *error) {
    return seek_create_on(options, level, &(tw_topology){TW_SIZED(tw_topology)}, allocator, made,
                          error);
}

tw_status seek_create_on(const int32_t *options, const tw_level *level, const tw_topology *topology,
                         const tw_allocator *allocator, void **made, tw_error *error) {
    *made = NULL;
    seek_rules *rules = tw_allocate(allocator, 1, sizeof *rules);
    if (!rules) {
        return TW_NO_MEMORY;
    }
    rules->allocator = allocator ? *allocator : (tw_allocator){0};
    rules->topology = *topology;
    // Only where cells have four sides are there diagonals to rule out.
    rules->moves =
        tw_layout_corners(topology->layout, (tw_point[TW_MAX_CELL_CORNERS]){{0, 0}}) == 4 ? 4 : 0;
    tw_level *classic = NULL;
    tw_status status = level ? TW_OK : seek_make_classic_level(topology, allocator, &classic);
    if (status == TW_OK) {
        status = read_seek_map(rules, tw_level_tiles(level ? level : classic), error);
    }
    tw_level_destroy(classic);
    if (status == TW_OK) {
        status = read_seek_options(rules, options, error);
    }
    if (status == TW_OK) {
        status = seek_list_moves(rules, error);
    }
    if (status != TW_OK) {
        seek_destroy(rules);
        return status;
    }
    seek_list_controls(rules);
    *made = rules;
    return TW_OK;
}

void seek_destroy(void *made) {
    seek_rules *rules = made;
    if (rules) {
        tw_allocator allocator = rules->allocator;
        tw_markov_destroy(rules->model);
        tw_grid_destroy(rules->grid);
        tw_release(&allocator, rules->arrivals);
        tw_release(&allocator, rules->open_cells);
        tw_release(&allocator, rules);
    }
}

tw_status seek_load_model(void *made, const char *text, size_t length, tw_error *error) {
    seek_rules *rules = made;
    tw_markov *model = NULL;
    tw_status status = tw_markov_read(text, length, rules->grid, &rules->allocator, &model, error);
    if (status == TW_OK) {
        tw_markov_destroy(rules->model);
        rules->model = model;
    }
    return status;
}

const seek_rules *seek_rules_of(const tw_rules *rules) {
    return rules && tw_rules_game(rules)->create == seek_create ? tw_rules_data(rules) : NULL;
}

const tw_grid *tw_seek_grid(const tw_rules *rules) {
    return seek_rules_of(rules) ? seek_rules_of(rules)->grid : NULL;
}
