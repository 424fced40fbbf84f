// Hands a query to the fastest algorithm that is exact for it.
#include "move/path/path.h"
#include "move/path/shortcuts.h"
#include "world/jump_points.h"

// Whether the walker and `to` say it all, but for a radius and a budget.
static bool is_plain_job(const twi_path_job *job) {
    return job->mover->is_plain && job->turn_cost == 0 && job->target.goal_count == 1 &&
           !job->target.nearest_gap && !job->target.grid;
}

static bool do_shortcuts_pay(const twi_path_job *job) {
    const twi_shortcuts *shortcuts = job->search->grid->shortcuts;
    return shortcuts && job->walker.diagonals == TWI_BOTH_SIDES_OPEN &&
           twi_distance(job->from, job->to, TWI_BOTH_SIDES_OPEN) >= shortcuts->least_distance;
}

// Fastest first. One that runs out of nodes leaves the query to the next.
static tw_status run_uniform_search(twi_path_job *job, tw_algorithm algorithm) {
    const twi_terrain *terrain = job->walker.terrain;
    tw_status status = TW_TOO_LARGE;
    if (!job->trace && job->target.radius == 0 && job->walker.diagonals != TWI_NO_DIAGONALS) {
        if (twi_is_in_plain_view(&terrain->open, job->from, job->to)) {
            twi_route_add_leg(&job->route, job->to, job->walker.diagonals, terrain->least_cost);
            return TW_OK;
        }
        if (algorithm == TW_AUTO && job->budget == UINT64_MAX && do_shortcuts_pay(job)) {
            status = twi_shortcut_search(job);
        }
    }
    return status == TW_TOO_LARGE ? twi_jump_point_search(job) : status;
}

// Whether it asks only for the cheapest way to `to`.
static bool is_bare_job(const twi_path_job *job, tw_algorithm algorithm) {
    const twi_target *target = &job->target;
    return target->goal_count == 1 && !target->radius && !target->nearest_gap &&
           !target->body.high && job->turn_cost == 0 && job->budget == UINT64_MAX && !job->trace &&
           algorithm != TW_BFS;
}

bool twi_can_run_jps(const twi_path_job *job) {
    return is_plain_job(job) && twi_can_jump(&job->walker);
}

tw_status twi_run_algorithm(twi_path_job *job, tw_algorithm algorithm) {
    bool is_resumed = job->search->progress.paused == TWI_BLOCK_ENGINE;
    if (is_resumed ||
        (algorithm == TW_AUTO && !twi_can_run_jps(job) && twi_suits_block_search(job))) {
        tw_status status = twi_block_search(job);
        if (status != TW_TOO_LARGE) {
            return status;
        }
    }
    if (!is_plain_job(job) || job->search->progress.paused == TWI_STATE_ENGINE) {
        return is_bare_job(job, algorithm) && twi_suits_astar(job->mover)
                   ? twi_astar_on_topology(job, algorithm)
                   : twi_state_search(job, algorithm);
    }
    if ((algorithm == TW_AUTO || algorithm == TW_JPS) && twi_can_jump(&job->walker)) {
        tw_status status = run_uniform_search(job, algorithm);
        if (status != TW_TOO_LARGE) {
            return status;
        }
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
