// Views, lines and cover between edits.
#include "fuzz/calls.h"

#include <stdlib.h>

static void look(trial *run, const terrain *land, const tw_grid *grid, const tw_eye *eye) {
    size_t capacity = one_in(run, 4) ? 1 + choose(run, 60) : land->area;
    tw_cell *cells = malloc(capacity * sizeof *cells);
    tw_cell other = choose_cell(run, land);
    bool sees = tw_sees(grid, eye, other);
    uint32_t count = 0;
    if (note_status(run, tw_list_visible(grid, eye, cells, capacity, &count))) {
        uint64_t in_any_order = 0;
        size_t listed = 0;
        for (size_t i = 0; i < count; i++) {
            uint64_t place = (uint64_t)cells[i].y * MOST_WIDTH + (uint64_t)cells[i].x;
            in_any_order += place * place * place;
            listed += tw_same_cell(cells[i], other);
        }
        require(listed == sees);
        note(run, in_any_order);
    }
    free(cells);
    tw_cell crate = choose_cell(run, land);
    note(run, tw_sees_among(grid, eye, other, &crate, 1));
    note(run, tw_exposure_at(grid, eye));
    require(tw_line_is_clear(grid, eye->at, other) == tw_line_is_clear(grid, other, eye->at));
    note_cell(run, tw_line_cell(eye->at, other, (uint32_t)choose_wild(run, 0, 30)));
    note(run, (uint32_t)tw_sound_distance(grid, 8, eye->at, other, choose_wild(run, 0, 30)));
}

static bool is_clear_cell(const tw_grid *grid, tw_cell cell) {
    return tw_grid_distance(grid, cell, cell) == 0 &&
           !(tw_tiles_at(tw_grid_tiles(grid), cell).flags & TW_OPAQUE);
}

// Sight and sound are the same both ways.
static void look_back(trial *run, const terrain *land, const tw_grid *grid, tw_eye eye) {
    eye.cone = 0;
    tw_eye back = eye;
    back.at = choose_cell(run, land);
    if (is_clear_cell(grid, eye.at) && is_clear_cell(grid, back.at)) {
        require(tw_sees(grid, &eye, back.at) == tw_sees(grid, &back, eye.at));
    }
    int32_t moves = one_in(run, 2) ? 4 : 8;
    int32_t steps = tw_sound_distance(grid, moves, eye.at, back.at, TW_MAX_EARSHOT);
    require(steps == tw_sound_distance(grid, moves, back.at, eye.at, TW_MAX_EARSHOT));
    note(run, (uint32_t)steps);
    note(run, tw_line_is_clear(grid, eye.at, back.at));
}

static void hide(trial *run, const terrain *land, const tw_grid *grid, tw_search *search,
                 const tw_eye *eye) {
    tw_cover_query query = {TW_SIZED(tw_cover_query), .from = choose_cell(run, land),
                            .watchers = eye, .watcher_count = 1};
    query.budget = choose(run, 50);
    query.agent_type = choose_agent_type(run, land);
    uint16_t *counts = malloc(land->area * sizeof *counts);
    tw_cell cover;
    if (note_status(run, tw_fill_exposure(grid, eye, 1, counts, land->area)) &&
        note_status(run, tw_find_cover(search, &query, &cover))) {
        require(counts[cover.y * land->tiles.width + cover.x] == 0);
        note_cell(run, cover);
    }
    free(counts);
}

void call_sight(trial *run) {
    terrain land;
    tw_grid *grid = NULL;
    tw_search *search = NULL;
    for (bool is_open = open_grid(run, &land, &grid, &search); is_open && run->input.length;) {
        edit_terrain(run, &land, grid);
        size_t allocations = run->allocations;
        tw_eye eye = choose_eye(run, &land);
        look(run, &land, grid, &eye);
        if (run->has_worlds) {
            look_back(run, &land, grid, eye);
        }
        if (one_in(run, 3)) {
            hide(run, &land, grid, search, &eye);
        }
        require(run->allocations == allocations);
    }
    tw_search_destroy(search);
    tw_grid_destroy(grid);
}
