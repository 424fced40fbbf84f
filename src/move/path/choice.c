// Hands a query to the fastest algorithm that is exact for it.
#include "move/path/path.h"
#include "move/path/shortcuts/shortcuts.h"

enum {
    // Past one rough cell in so many, jump point search loses to a search of every cell, to one by
    // blocks, and to one by prepared blocks.
    ROUGH_AGAINST_CELLS = 6,
    ROUGH_AGAINST_BLOCKS = 16,
    ROUGH_AGAINST_TABLES = 64,
    MOST_PORTALS_TO_JUMP = 16, // every sweep looks for each
};

// Whether the walker and `to` say it all, but for a radius and a budget.
static bool is_plain_job(const twi_path_job *job) {
    return job->mover->is_plain && job->turn_cost == 0 && job->target.goal_count == 1 &&
           !job->target.nearest_gap && !job->target.grid;
}

bool twi_can_run_jps(const twi_path_job *job) {
    return is_plain_job(job) && twi_can_jump(&job->walker);
}

// Whether it asks for one cell or one box, and no rule of the query's own bears on each step.
static bool can_jump_for(const twi_path_job *job) {
    const twi_mover *mover = job->mover;
    const twi_target *target = &job->target;
    const twi_topology *topology = twi_topology_of(mover);
    bool may_graze_fence = mover->body_size > 1 && mover->walker.terrain->sides.fence_count &&
                           twi_cuts_corners(mover->walker.diagonals);
    // Where a diagonal step saves nothing, the ways that take theirs first are not the only ones.
    return twi_suits_jump_map(mover) && topology->diagonal_units < 2 * topology->straight_units &&
           mover->standing && !mover->closed_exits && !mover->ends_move && !may_graze_fence &&
           mover->portal_count <= MOST_PORTALS_TO_JUMP && job->turn_cost == 0 && !job->trace &&
           target->goal_count == 1 && !target->nearest_gap && !target->body.high &&
           !target->least_range && !target->eye;
}

static bool do_jumps_pay(const twi_path_job *job, uint32_t type) {
    const tw_grid *grid = job->search->grid;
    const twi_jump_map *map = &grid->types[type]->jump_map;
    uint32_t open_count = map->common_count + map->other_count;
    uint32_t against_blocks =
        grid->block_tables[type] ? ROUGH_AGAINST_TABLES : ROUGH_AGAINST_BLOCKS;
    return map->rough_count <= open_count / against_blocks ||
           (map->rough_count <= open_count / ROUGH_AGAINST_CELLS && !twi_suits_block_search(job));
}

// The mover's jump map, or NULL unless jump point search is the one to use.
static const twi_jump_map *jump_map_for(const twi_path_job *job, tw_algorithm algorithm) {
    twi_agent_type *const *types = job->search->grid->types;
    if ((algorithm == TW_AUTO || algorithm == TW_JPS) && twi_can_run_jps(job)) {
        return &types[0]->jump_map;
    }
    if (algorithm != TW_AUTO || !can_jump_for(job)) {
        return NULL;
    }
    uint32_t type = 0;
    while (types[type]->joiner.standing != job->mover->standing) {
        type++;
    }
    bool is_resumed = job->search->progress.paused == TWI_JUMP_ENGINE;
    return is_resumed || do_jumps_pay(job, type) ? &types[type]->jump_map : NULL;
}

static bool do_shortcuts_pay(const twi_path_job *job) {
    const twi_shortcuts *shortcuts = job->search->grid->shortcuts;
    return shortcuts && job->mover->is_plain && job->walker.diagonals == TWI_BOTH_SIDES_OPEN &&
           twi_distance(job->from, job->to, TWI_BOTH_SIDES_OPEN) >= shortcuts->least_distance;
}

// Fastest first. One that runs out of nodes leaves the query to the next.
static tw_status run_jump_search(twi_path_job *job, const twi_jump_map *map,
                                 tw_algorithm algorithm) {
    tw_status status = TW_TOO_LARGE;
    bool is_uniform = map->rough_count == 0 && !job->mover->may_leap;
    if (is_uniform && !job->trace && job->target.radius == 0 &&
        job->walker.diagonals != TWI_NO_DIAGONALS) {
        if (twi_is_in_plain_view(job->mover->standing, job->from, job->to)) {
            job->search->progress.paused = TWI_NO_ENGINE;
            twi_route_add_leg(&job->route, job->to, job->walker.diagonals, map->common_cost);
            return TW_OK;
        }
        if (algorithm == TW_AUTO && job->budget == UINT64_MAX && do_shortcuts_pay(job)) {
            status = twi_shortcut_search(job);
        }
    }
    return status == TW_TOO_LARGE ? twi_jump_point_search(job, map) : status;
}

// Whether it asks only for the cheapest way to `to`.
static bool is_bare_job(const twi_path_job *job, tw_algorithm algorithm) {
    const twi_target *target = &job->target;
    return target->goal_count == 1 && !target->radius && !target->nearest_gap &&
           !target->body.high && job->turn_cost == 0 && job->budget == UINT64_MAX && !job->trace &&
           algorithm != TW_BFS;
}

tw_status twi_run_algorithm(twi_path_job *job, tw_algorithm algorithm) {
    twi_engine paused = job->search->progress.paused;
    if (paused == TWI_STATE_ENGINE) {
        return twi_state_search(job, algorithm);
    }
    const twi_jump_map *map = paused == TWI_BLOCK_ENGINE ? NULL : jump_map_for(job, algorithm);
    tw_status status = map ? run_jump_search(job, map, algorithm) : TW_TOO_LARGE;
    if (status == TW_TOO_LARGE &&
        (paused == TWI_BLOCK_ENGINE || (algorithm == TW_AUTO && twi_suits_block_search(job)))) {
        status = twi_block_search(job);
    }
    if (status != TW_TOO_LARGE) {
        return status;
    }
    if (!is_plain_job(job)) {
        return is_bare_job(job, algorithm) && twi_suits_astar(job->mover)
                   ? twi_astar_on_topology(job, algorithm)
                   : twi_state_search(job, algorithm);
    }
    if (job->target.radius > 0 || job->budget != UINT64_MAX ||
        (job->trace && algorithm != TW_BFS)) {
        return twi_state_search(job, algorithm);
    }
    if (algorithm == TW_BFS) {
        return twi_breadth_first(job);
    }
    return algorithm == TW_DIJKSTRA ? twi_dijkstra(job) : twi_astar(job);
}
