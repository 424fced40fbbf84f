// Dijkstra's search for a cell that nobody sees.
#include <tilewit/cover.h>

#include "move/path/path.h"
#include "sense/sight/eye.h"

typedef struct cover_hunt {
    const tw_grid *grid;
    const tw_cover_query *query;
    twi_area body;
} cover_hunt;

static bool is_watched(const cover_hunt *hunt, tw_cell cell) {
    for (size_t index = 0; index < hunt->query->watcher_count; index++) {
        if (tw_sees(hunt->grid, twi_eye_at(hunt->query->watchers, index), cell)) {
            return true;
        }
    }
    return false;
}

// The body fits at the cell.
static bool is_cover(const void *context, tw_cell cell) {
    const cover_hunt *hunt = context;
    if (hunt->body.high == 0) {
        return !is_watched(hunt, cell);
    }
    TWI_FOR_AREA(axial, hunt->body) {
        tw_cell part;
        twi_cell_by(&hunt->grid->terrain.topology, cell, axial, &part);
        if (is_watched(hunt, part)) {
            return false;
        }
    }
    return true;
}

tw_status tw_find_cover(tw_search *search, const tw_cover_query *query, tw_cell *cover) {
    tw_cover_query asked;
    tw_status status =
        search && cover ? tw_read_sized(&asked, sizeof asked, query) : TW_BAD_ARGUMENT;
    if (status != TW_OK || asked.reserved) {
        return status != TW_OK ? status : TW_UNSUPPORTED;
    }
    const twi_terrain *terrain = &search->grid->terrain;
    twi_movement movement = {.agent_type = asked.agent_type,
                             .moves = asked.moves,
                             .corners = asked.corners,
                             .extra_costs = asked.extra_costs};
    twi_mover mover;
    status = twi_begin_mover(&mover, search->grid, &movement);
    if (status != TW_OK) {
        return status;
    }
    status = twi_is_inside(terrain, asked.from)
                 ? twi_check_eyes(terrain, asked.watchers, asked.watcher_count)
                 : TW_OUTSIDE;
    if (status != TW_OK || !twi_mover_fits(&mover, asked.from)) {
        return status != TW_OK ? status : TW_START_BLOCKED;
    }
    cover_hunt hunt = {search->grid, &asked, twi_body_area(&terrain->topology, mover.body_size)};
    twi_path_job job = {search,
                        mover.walker,
                        &mover,
                        .target = {.accepts = is_cover, .context = &hunt},
                        .from = asked.from,
                        .budget = asked.budget ? asked.budget : UINT64_MAX};
    twi_route_begin(&job.route, job.from);
    twi_forget_seen(search);
    status = twi_state_search(&job, TW_DIJKSTRA);
    twi_forget_seen(search); // it is no path's query, to be resumed
    if (status == TW_OK) {
        *cover = job.route.end;
    }
    return status;
}
