// A beam search that keeps, turn by turn, the best few futures that end in each cell. Keeping some
// for every cell lets a plan give up a small gain now for a large one later. A team is planned a
// seeker at a time around the others' walks, twice over.
#include "decide/planner/beam.h"

#include "core/vectors.h"
#include "decide/planner/window_model.h"

enum {
    WIDEST_BEAM = 64
};

// The futures of one turn. Those of a place follow one another, the best first.
typedef struct beam_turn {
    uint32_t first, end; // among the planner's futures
    float *states;
    uint32_t firsts[TWI_MAX_WINDOW];
    uint8_t counts[TWI_MAX_WINDOW];
} beam_turn;

typedef struct beam_search {
    twi_window_model *model;
    twi_future *futures;
    uint32_t seeker;
    uint32_t width, horizon;
    beam_turn turns[2];
} beam_search;

TWI_INLINE float *state_of_future(const beam_search *beam, const beam_turn *turn, uint32_t future) {
    return turn->states + (future - turn->first) * beam->model->state_size;
}

// Futures of equal promise are nearly always the same one, reached with its waits in another order.
TWI_INLINE uint32_t rank_future(twi_future *ranked, uint32_t count, uint32_t width,
                                twi_future future) {
    uint32_t rank = count;
    while (rank > 0 && ranked[rank - 1].promise < future.promise) {
        rank--;
    }
    if (rank == width || (rank > 0 && ranked[rank - 1].promise == future.promise)) {
        return count;
    }
    count += count < width;
    for (uint32_t moved = count - 1; moved > rank; moved--) {
        ranked[moved] = ranked[moved - 1];
    }
    ranked[rank] = future;
    return count;
}

TWI_INLINE void arrive_at_place(beam_search *beam, const beam_turn *before, beam_turn *now,
                                int32_t place, float worth) {
    twi_window_model *model = beam->model;
    twi_survey_place(model, beam->seeker, place);
    for (uint32_t layer = 0; layer < model->job->layer_count; layer++) {
        twi_foresee_layer(model, layer, place, 1);
    }
    twi_future *ranked = beam->futures + now->end;
    uint32_t count = 0;
    twi_move_lists ways_in = model->window.arriving;
    for (uint32_t way = ways_in.firsts[place]; way < ways_in.firsts[place + 1]; way++) {
        int32_t from = ways_in.ends[way];
        for (uint32_t index = 0; index < before->counts[from]; index++) {
            uint32_t parent = before->firsts[from] + index;
            float hope = twi_share_of(model, state_of_future(beam, before, parent), model->hopes);
            twi_future future = beam->futures[parent];
            future = (twi_future){parent, place, future.score, future.found,
                                  future.score + worth * hope};
            count = rank_future(ranked, count, beam->width, future);
        }
    }
    for (uint32_t index = 0; index < count; index++) {
        const float *state = state_of_future(beam, before, ranked[index].parent);
        float found = twi_share_of(model, state, model->catches);
        ranked[index].found += found;
        ranked[index].score += worth * found;
        for (uint32_t layer = 0; layer < model->job->layer_count; layer++) {
            twi_pass_turn(model, layer, state, state_of_future(beam, now, now->end + index));
        }
    }
    now->firsts[place] = now->end;
    now->counts[place] = (uint8_t)count;
    now->end += count;
}

TWI_INLINE void begin_beam(beam_search *beam, int32_t start) {
    twi_window_model *model = beam->model;
    beam_turn *first = &beam->turns[0];
    *first = (beam_turn){.end = 1, .states = first->states};
    first->counts[start] = 1;
    beam->futures[0] = (twi_future){.place = start};
    memset(model->has_view, 0, sizeof model->has_view);
    memcpy(first->states, model->start, (size_t)model->state_size * sizeof(float));
    twi_place_team(model, beam->seeker, 0);
    twi_survey_place(model, beam->seeker, start);
    for (uint32_t layer = 0; layer < model->job->layer_count; layer++) {
        if (model->job->layers[layer].motion->is_late) {
            twi_foresee_layer(model, layer, start, 0);
            twi_pass_turn(model, layer, model->start, first->states);
        }
    }
}

// `steps` is the fewest in which the seeker reaches each place.
TWI_INLINE void run_beam(beam_search *beam, int32_t start, const uint8_t *steps) {
    begin_beam(beam, start);
    float worth = 1;
    for (uint32_t turn = 1; turn <= beam->horizon; turn++) {
        const beam_turn *before = &beam->turns[(turn - 1) % 2];
        beam_turn *now = &beam->turns[turn % 2];
        *now = (beam_turn){.first = before->end, .end = before->end, .states = now->states};
        twi_place_team(beam->model, beam->seeker, turn);
        for (int32_t place = 0; place < beam->model->window.area; place++) {
            if (steps[place] <= turn) {
                arrive_at_place(beam, before, now, place, worth);
            }
        }
        worth *= beam->model->job->query.discount;
    }
}

#ifdef TWI_X86_VECTORS
TWI_AVX2 static void run_beam_avx2(beam_search *beam, int32_t start, const uint8_t *steps) {
    run_beam(beam, start, steps);
}

#endif

static void run_beam_on(tw_vectors vectors, beam_search *beam, int32_t start,
                        const uint8_t *steps) {
#ifdef TWI_X86_VECTORS
    if (vectors != TW_VECTORS_PORTABLE) {
        run_beam_avx2(beam, start, steps);
        return;
    }
#endif
    (void)vectors;
    run_beam(beam, start, steps);
}

// Draws the horizon in until one future a place fits the budget, and then widens the beam as far as
// the budget and the arena allow.
static void fit_beam(beam_search *beam, const uint8_t *steps, uint32_t budget) {
    uint32_t places_at[UINT8_MAX + 1] = {0};
    for (int32_t place = 0; place < beam->model->window.area; place++) {
        places_at[steps[place]]++;
    }
    uint32_t reached = 1 + places_at[1];
    uint32_t futures = reached;
    uint32_t turns = 1;
    while (turns < beam->horizon && futures + reached + places_at[turns + 1] <= budget) {
        reached += places_at[++turns];
        futures += reached;
    }
    beam->horizon = turns;
    size_t state_room = beam->model->free_count / 2 / (size_t)beam->model->state_size;
    int32_t width = twi_min((int32_t)(state_room / reached), (int32_t)(budget / futures));
    beam->width = (uint32_t)twi_max(1, twi_min(width, WIDEST_BEAM));
    beam->turns[0].states = beam->model->free_floats;
    beam->turns[1].states =
        beam->turns[0].states + (ptrdiff_t)reached * beam->width * beam->model->state_size;
}

static void plan_one_walk(twi_plan_job *job, beam_search *beam, uint32_t budget) {
    tw_cell *walk = job->walks[beam->seeker];
    int32_t start = twi_place_of(&beam->model->window, walk[0]);
    uint8_t steps[TWI_MAX_WINDOW];
    twi_count_window_steps(&beam->model->window, start, steps);
    fit_beam(beam, steps, budget);
    run_beam_on(job->query.beliefs[0]->vectors, beam, start, steps);
    const beam_turn *last = &beam->turns[beam->horizon % 2];
    uint32_t best = last->first;
    for (uint32_t future = last->first; future < last->end; future++) {
        best = beam->futures[future].score > beam->futures[best].score ? future : best;
    }
    job->found = beam->futures[best].found;
    job->expanded += last->end - 1;
    job->length = beam->horizon;
    for (uint32_t turn = beam->horizon; turn > 0; turn--, best = beam->futures[best].parent) {
        walk[turn] = beam->model->window.cells[beam->futures[best].place];
    }
}

static void plan_team(twi_plan_job *job) {
    beam_search beam = {job->planner->model, job->planner->futures, .horizon = job->query.horizon};
    uint32_t team = job->query.seeker_count;
    uint32_t rounds = team == 1 ? 1 : 2;
    for (uint32_t round = 0; round < rounds; round++) {
        for (beam.seeker = 0; beam.seeker < team; beam.seeker++) {
            uint64_t share = job->query.budget / rounds / team;
            plan_one_walk(job, &beam, share < TWI_MAX_FUTURES ? (uint32_t)share : TWI_MAX_FUTURES);
        }
    }
}

void twi_plan_by_beam(twi_plan_job *job, tw_cell likeliest) {
    for (uint32_t seeker = 0; seeker < job->query.seeker_count; seeker++) {
        if (job->eyes[seeker].has_cone) {
            return; // the beam does not follow facings
        }
    }
    twi_window_model *model = job->planner->model;
    if (twi_open_plan_window(&model->window, job, likeliest, twi_window_limit(job)) &&
        twi_begin_window_model(model, job)) {
        plan_team(job);
    }
    twi_close_plan_window(&model->window);
}
