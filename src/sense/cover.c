// Dijkstra's search for a goal that is nowhere, stopped at the first cell that nobody sees.
#include <tilewit/cover.h>

#include "move/path.h"
#include "sense/eye.h"

typedef struct cover_hunt {
    twi_path_job job;
    const tw_cover_query *query;
    bool is_found;
    tw_cell cover;
} cover_hunt;

static void try_as_cover(void *context, const tw_trace_step *step) {
    cover_hunt *hunt = context;
    if (step->kind != TW_TRACE_CLOSED) {
        return;
    }
    for (size_t index = 0; index < hunt->query->watcher_count; index++) {
        if (tw_sees(hunt->job.search->grid, twi_eye_at(hunt->query->watchers, index), step->cell)) {
            return;
        }
    }
    hunt->is_found = true;
    hunt->cover = step->cell;
    hunt->job.budget = hunt->job.expanded;
}

tw_status tw_find_cover(tw_search *search, const tw_cover_query *query, tw_cell *cover) {
    tw_cover_query asked;
    tw_status status =
        search && cover ? tw_read_sized(&asked, sizeof asked, query) : TW_BAD_ARGUMENT;
    if (status != TW_OK) {
        return status;
    }
    const twi_terrain *terrain = &search->grid->terrain;
    cover_hunt hunt = {.query = &asked};
    hunt.job = (twi_path_job){.search = search,
                              .from = asked.from,
                              .to = {-1, -1},
                              .budget = asked.budget ? asked.budget : UINT64_MAX,
                              .trace = try_as_cover,
                              .trace_context = &hunt};
    if (!twi_walker_from(&hunt.job.walker, terrain, asked.moves, asked.corners,
                         asked.extra_costs)) {
        return TW_BAD_ARGUMENT;
    }
    status = twi_is_inside(terrain, asked.from)
                 ? twi_check_eyes(terrain, asked.watchers, asked.watcher_count)
                 : TW_OUTSIDE;
    if (status != TW_OK || twi_is_blocked(&hunt.job.walker, asked.from)) {
        return status != TW_OK ? status : TW_START_BLOCKED;
    }
    status = twi_dijkstra(&hunt.job);
    if (hunt.is_found) {
        *cover = hunt.cover;
    }
    return hunt.is_found ? TW_OK : status;
}
