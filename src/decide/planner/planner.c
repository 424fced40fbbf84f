#include "decide/planner/planner.h"

#include <math.h>

#include "world/grid.h"

static size_t districts_across(int32_t cells) {
    return (size_t)(cells + TWI_DISTRICT - 1) / TWI_DISTRICT;
}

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
    made->terrain = terrain;
    made->arena_size = 128 * span * span;
    made->district_count = districts_across(terrain->width) * districts_across(terrain->height);
    made->chances = tw_allocate(allocator, cells, sizeof *made->chances);
    made->arena = tw_allocate(allocator, made->arena_size + TWI_FLOAT_LANES, sizeof *made->arena);
    made->futures = tw_allocate(allocator, TWI_MAX_FUTURES + 1, sizeof *made->futures);
    made->queue = tw_allocate(allocator, cells, sizeof *made->queue);
    made->stamps = tw_allocate(allocator, cells, sizeof *made->stamps);
    made->ways_back = tw_allocate(allocator, cells, sizeof *made->ways_back);
    made->districts = tw_allocate(allocator, made->district_count, sizeof *made->districts);
    if (!made->chances || !made->arena || !made->futures || !made->queue || !made->stamps ||
        !made->ways_back || !made->districts) {
        tw_planner_destroy(made);
        return TW_NO_MEMORY;
    }
    *planner = made;
    return TW_OK;
}

void tw_planner_destroy(tw_planner *planner) {
    if (planner) {
        tw_allocator allocator = planner->allocator;
        tw_release(&allocator, planner->chances);
        tw_release(&allocator, planner->arena);
        tw_release(&allocator, planner->futures);
        tw_release(&allocator, planner->queue);
        tw_release(&allocator, planner->stamps);
        tw_release(&allocator, planner->ways_back);
        tw_release(&allocator, planner->districts);
        tw_release(&allocator, planner);
    }
}

uint32_t twi_layer_of(const twi_plan_job *job, const tw_belief *belief, uint32_t motion) {
    const tw_motion *a = &belief->motions[motion];
    uint32_t layer = 0;
    for (; layer < job->layer_count; layer++) {
        const tw_motion *b = job->layers[layer].motion;
        if (job->layers[layer].diagonals == belief->diagonals && a->kind == b->kind &&
            a->stay == b->stay && a->wariness == b->wariness && a->is_late == b->is_late &&
            a->markov == b->markov && a->rule == b->rule && a->context == b->context) {
            break;
        }
    }
    return layer;
}

static tw_status gather_layers(twi_plan_job *job) {
    for (uint32_t index = 0; index < job->query.belief_count; index++) {
        const tw_belief *belief = job->query.beliefs[index];
        if (!belief || belief->terrain->width != job->planner->terrain->width ||
            belief->terrain->height != job->planner->terrain->height) {
            return TW_BAD_ARGUMENT;
        }
        for (uint32_t motion = 0; motion < belief->motion_count; motion++) {
            uint32_t layer = twi_layer_of(job, belief, motion);
            if (layer == TW_MAX_MOTIONS) {
                return TW_TOO_LARGE;
            }
            job->layers[layer] = (twi_layer){&belief->motions[motion], belief->diagonals};
            job->layer_count += layer == job->layer_count;
        }
    }
    return TW_OK;
}

static tw_status read_plan_query(twi_plan_job *job, const tw_plan_query *given) {
    tw_plan_query *query = &job->query;
    tw_status status = tw_read_sized(query, sizeof *query, given);
    if (status != TW_OK) {
        return status;
    }
    twi_walker walker;
    if (!query->seekers || !query->beliefs || !query->seeker_count || !query->belief_count ||
        !(query->discount >= 0 && query->discount <= 1) ||
        !twi_walker_from(&walker, job->planner->terrain, query->moves, TW_CORNERS_NEVER, NULL)) {
        return TW_BAD_ARGUMENT;
    }
    if (query->seeker_count > TW_MAX_SEEKERS || query->horizon > TW_MAX_HORIZON) {
        return TW_TOO_LARGE;
    }
    job->diagonals = walker.diagonals;
    query->budget = query->budget ? query->budget : 8000;
    query->horizon = query->horizon ? query->horizon : 32;
    query->discount = query->discount > 0 ? query->discount : 0.95F;
    for (uint32_t seeker = 0; seeker < query->seeker_count; seeker++) {
        twi_eye *eye = &job->eyes[seeker];
        status = twi_read_eye(eye, walker.terrain, twi_eye_at(query->seekers, seeker));
        if (status != TW_OK || twi_is_blocked(&walker, eye->at)) {
            return status != TW_OK ? status : TW_START_BLOCKED;
        }
        for (uint32_t turn = 0; turn <= TW_MAX_HORIZON; turn++) {
            job->walks[seeker][turn] = eye->at;
        }
    }
    return gather_layers(job);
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

// A stretch of `length` within 0 to `room`, centred on another.
static int32_t centred_start(int32_t start, int32_t end, int32_t length, int32_t room) {
    return twi_max(0, twi_min((start + end - length) / 2, room - length));
}

// A window round the seekers and the likeliest cell; false if none holds them and half the belief.
static bool choose_window(const twi_plan_job *job, tw_cell likeliest, twi_rect *window) {
    const twi_terrain *terrain = job->planner->terrain;
    twi_rect needed = twi_rect_with(TWI_NO_RECT, likeliest);
    for (uint32_t seeker = 0; seeker < job->query.seeker_count; seeker++) {
        if (job->eyes[seeker].has_cone) {
            return false; // the beam does not follow facings
        }
        needed = twi_rect_with(needed, job->eyes[seeker].at);
    }
    int32_t limit = twi_window_limit(job);
    int32_t width = twi_max((int32_t)sqrt(limit), limit / terrain->height);
    width = twi_min(twi_min(width, terrain->width), TWI_MAX_WINDOW_WIDTH);
    int32_t height = twi_min(limit / width, terrain->height);
    if (needed.right - needed.left > width || needed.bottom - needed.top > height) {
        return false;
    }
    int32_t left = centred_start(needed.left, needed.right, width, terrain->width);
    int32_t top = centred_start(needed.top, needed.bottom, height, terrain->height);
    twi_rect around = {left, top, left + width, top + height};
    double held = 0;
    *window = TWI_NO_RECT;
    TWI_FOR_CELLS(cell, around) {
        held += job->planner->chances[twi_index(terrain, cell)];
        *window = twi_lanes_get(&terrain->open, cell) ? twi_rect_with(*window, cell) : *window;
    }
    return held >= job->query.belief_count / 2.0;
}

tw_status tw_plan_search(tw_planner *planner, const tw_plan_query *query, tw_plan *plan) {
    tw_plan answer;
    twi_plan_job job = {.planner = planner};
    tw_status status = planner ? tw_read_sized(&answer, sizeof answer, plan) : TW_BAD_ARGUMENT;
    if (status == TW_OK) {
        status = read_plan_query(&job, query);
    }
    if (status == TW_OK && (!TW_HAS_FIELD(plan, tw_plan, expanded) || !answer.cells ||
                            answer.capacity < job.query.seeker_count)) {
        status = TW_BAD_ARGUMENT;
    }
    if (status != TW_OK) {
        return status;
    }
    twi_rect window;
    if (choose_window(&job, add_up_chances(&job), &window)) {
        twi_plan_by_beam(&job, window);
    }
    if (job.found < 0.01) { // what there is to find lies past the horizon
        twi_plan_by_legs(&job);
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
