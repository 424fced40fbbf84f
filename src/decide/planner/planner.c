// The planner has two ways to plan. Where the seekers and most of the belief fit in a window, a
// beam search follows the hiders' motions turn by turn. Elsewhere each seeker greedily takes the
// walk that shows the most of the belief for its length.
#include "decide/planner/beam.h"
#include "decide/planner/greedy.h"
#include "decide/planner/window_model.h"
#include "world/grid.h"

tw_status tw_planner_create(const tw_grid *grid, const tw_allocator *allocator,
                            tw_planner **planner) {
    if (planner) {
        *planner = NULL;
    }
    if (!grid || !planner) {
        return TW_BAD_ARGUMENT;
    }
    tw_planner *made = tw_allocate(allocator, 1, sizeof *made);
    if (!made) {
        return TW_NO_MEMORY;
    }
    const twi_terrain *terrain = &grid->terrain;
    size_t cells = twi_cell_count(terrain);
    size_t span = (size_t)twi_whole_lanes(twi_min((int32_t)cells, 128));
    made->allocator = allocator ? *allocator : (tw_allocator){0};
    made->grid = grid;
    made->terrain = terrain;
    made->arena_size = 128 * span * span;
    made->district_count = twi_count_districts(terrain);
    made->chances = tw_allocate(allocator, cells, sizeof *made->chances);
    made->model = tw_allocate(allocator, 1, sizeof *made->model);
    made->places = tw_allocate(allocator, cells, sizeof *made->places);
    made->arena = tw_allocate(allocator, made->arena_size + TWI_FLOAT_LANES, sizeof *made->arena);
    made->futures = tw_allocate(allocator, TWI_MAX_FUTURES + 1, sizeof *made->futures);
    made->queue = tw_allocate(allocator, cells, sizeof *made->queue);
    made->stamps = tw_allocate(allocator, cells, sizeof *made->stamps);
    made->reached = tw_allocate(allocator, cells, sizeof *made->reached);
    made->parents = tw_allocate(allocator, cells, sizeof *made->parents);
    made->districts = tw_allocate(allocator, made->district_count, sizeof *made->districts);
    if (!made->chances || !made->model || !made->places || !made->arena || !made->futures ||
        !made->queue || !made->stamps || !made->reached || !made->parents || !made->districts) {
        tw_planner_destroy(made);
        return TW_NO_MEMORY;
    }
    *planner = made;
    return TW_OK;
}

void tw_planner_destroy(tw_planner *planner) {
    if (planner) {
        tw_allocator allocator = planner->allocator;
        void *blocks[] = {planner->chances, planner->model,     planner->places, planner->arena,
                          planner->futures, planner->reached,   planner->queue,  planner->parents,
                          planner->stamps,  planner->districts, planner};
        for (size_t block = 0; block < sizeof blocks / sizeof *blocks; block++) {
            tw_release(&allocator, blocks[block]);
        }
    }
}

// Returns the likeliest cell.
static tw_cell add_up_chances(const twi_plan_job *job) {
    const twi_terrain *terrain = job->planner->terrain;
    float *chances = job->planner->chances;
    memset(chances, 0, twi_cell_count(terrain) * sizeof *chances);
    tw_cell likeliest = job->eyes[0].at;
    float most = 0;
    for (uint32_t index = 0; index < job->query.belief_count; index++) {
        const tw_belief *belief = job->query.beliefs[index];
        float scale = (float)(1 / belief->total);
        TWI_FOR_CELLS(cell, belief->box) {
            float *chance = &chances[twi_index(terrain, cell)];
            *chance += twi_weight_at(belief, twi_spot(belief, cell)) * scale;
            if (*chance > most) {
                most = *chance;
                likeliest = cell;
            }
        }
    }
    return likeliest;
}

tw_status tw_plan_search(tw_planner *planner, const tw_plan_query *query, tw_plan *plan) {
    tw_plan answer;
    twi_plan_job job = {.planner = planner};
    tw_status status = planner ? tw_read_sized(&answer, sizeof answer, plan) : TW_BAD_ARGUMENT;
    if (status == TW_OK) {
        status = twi_read_plan_query(&job, query);
    }
    if (status == TW_OK && (!TW_HAS_FIELD(plan, tw_plan, expanded) || !answer.cells ||
                            answer.capacity < job.query.seeker_count)) {
        status = TW_BAD_ARGUMENT;
    }
    if (status != TW_OK) {
        return status;
    }
    twi_plan_by_beam(&job, add_up_chances(&job));
    if (job.found < 0.01) { // what there is to find lies past the horizon
        twi_plan_greedily(&job);
    }
    uint32_t team = job.query.seeker_count;
    plan->length = job.length;
    plan->turns = job.length < answer.capacity / team ? job.length : answer.capacity / team;
    plan->found = job.found;
    plan->expanded = job.expanded;
    for (uint32_t index = 0; index < plan->turns * team; index++) {
        plan->cells[index] = job.walks[index % team][1 + index / team];
    }
    return job.found > 0 ? TW_OK : TW_UNREACHABLE;
}
