#include "decide/planner/window_model.h"

enum {
    PLANE_MARGIN = TWI_MAX_WINDOW_SHIFT,
    SPARE_PLANES = 7 + TW_MAX_MOTIONS * (2 * TW_OFFSET_COUNT + 3),
};

// The slots of the stencil in which the layer moves.
static uint32_t slots_of_layer(const twi_layer *layer, const twi_stencil *stencil) {
    return (layer->motion->kind == TW_MOTION_STILL ? 0 : stencil->slots) | 1U << TWI_HERE;
}

int32_t twi_window_limit(const twi_plan_job *job) {
    const twi_terrain *terrain = job->planner->terrain;
    size_t planes_a_place = 2 + 2 * (size_t)job->layer_count; // view, nearness, two states
    size_t for_irregulars = terrain->links.count || !terrain->topology.is_flat ? 2 : 0;
    for (const twi_layer *layer = job->layers; layer < job->layers + job->layer_count; layer++) {
        if (twi_heeds_seeker(layer->motion)) {
            twi_stencil stencil = twi_stencil_of(&layer->hider);
            planes_a_place +=
                (size_t)twi_count_bits(slots_of_layer(layer, &stencil)) + for_irregulars;
        }
    }
    size_t room = job->planner->arena_size - (size_t)4 * PLANE_MARGIN;
    size_t span = TWI_MAX_WINDOW;
    while (span * (span * planes_a_place + SPARE_PLANES) > room) {
        span -= TWI_FLOAT_LANES;
    }
    return (int32_t)span;
}

// Past the limit, it is only counted.
static void add_irregular_move(twi_layer_model *layer, int32_t from, int32_t to, int32_t move) {
    if (layer->irregular_count++ < TWI_MAX_IRREGULAR_MOVES) {
        layer->irregulars[layer->irregular_count - 1] =
            (twi_irregular_move){(uint16_t)from, (uint16_t)to, (uint16_t)move};
    }
}

// `shift_of_slot` numbers the stencil's slots among the layer's shifts.
static void sort_moves(const twi_plan_window *window, twi_layer_model *layer,
                       const twi_stencil *stencil, const int32_t *shift_of_slot, int32_t place) {
    const twi_mover *hider = &layer->layer->hider;
    twi_place_moves *moves = &layer->moves[place];
    tw_cell cell = window->cells[place];
    moves->leap_count = 0;
    moves->directions = twi_mover_fits(hider, cell) ? 1U << TWI_HERE : 0;
    memset(moves->by_shift, TWI_MOVE_KINDS, sizeof moves->by_shift);
    moves->by_shift[shift_of_slot[TWI_HERE]] = TWI_HERE;
    if (!moves->directions || layer->layer->motion->kind == TW_MOTION_STILL) {
        return;
    }
    twi_around steps;
    twi_steps_from(hider, cell, &steps);
    for (uint32_t rest = steps.directions; rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        int32_t to = twi_place_of(window, steps.cells[direction]);
        if (to < 0) {
            continue;
        }
        moves->directions |= 1U << direction;
        int32_t slot = twi_stencil_slot(stencil, cell, direction, steps.cells[direction]);
        if (slot >= 0 && layer->shifts[shift_of_slot[slot]] == to - place &&
            moves->by_shift[shift_of_slot[slot]] == TWI_MOVE_KINDS) {
            moves->by_shift[shift_of_slot[slot]] = (uint8_t)direction;
        } else {
            add_irregular_move(layer, place, to, direction);
        }
    }
    for (twi_leap leap = twi_leaps_from(hider, cell); twi_next_leap(hider, &leap);) {
        if (twi_place_of(window, leap.cell) >= 0) {
            add_irregular_move(layer, place, twi_place_of(window, leap.cell), TWI_EACH_LEAP);
            moves->leap_count++;
        }
    }
}

// Returns how many floats the layer's tables need.
static size_t list_layer_moves(twi_window_model *model, uint32_t index) {
    const twi_plan_window *window = &model->window;
    twi_layer_model *layer = &model->layers[index];
    layer->layer = &model->job->layers[index];
    layer->shift_count = layer->irregular_count = 0;
    twi_stencil stencil = twi_stencil_of(&layer->layer->hider);
    int32_t shift_of_slot[TWI_STENCIL_SLOTS] = {0};
    for (uint32_t rest = slots_of_layer(layer->layer, &stencil); rest; rest &= rest - 1) {
        tw_cell offset = stencil.offsets[twi_lowest_bit(rest)];
        shift_of_slot[twi_lowest_bit(rest)] = layer->shift_count;
        layer->shifts[layer->shift_count++] = offset.y * window->width + offset.x;
    }
    for (int32_t place = 0; place < window->area; place++) {
        sort_moves(window, layer, &stencil, shift_of_slot, place);
    }
    layer->table_size = layer->shift_count * model->span + twi_whole_lanes(layer->irregular_count);
    return (size_t)layer->table_size *
           (size_t)(1 + (twi_heeds_seeker(layer->layer->motion) ? window->area : 1));
}

void twi_sum_irregular_moves(const twi_window_model *model, const twi_layer_model *layer,
                             const float *habits) {
    memset(model->irregular_appeal, 0, (size_t)model->span * sizeof(float));
    memset(model->irregular_spotted, 0, (size_t)model->span * sizeof(float));
    habits += layer->shift_count * model->span;
    for (int32_t number = 0; number < layer->irregular_count; number++) {
        twi_irregular_move move = layer->irregulars[number];
        model->irregular_appeal[move.from] += habits[number] * model->appeal[move.to];
        model->irregular_spotted[move.from] += habits[number] * model->spotted[move.to];
    }
}

void twi_land_irregular_moves(const twi_window_model *model, const twi_layer_model *layer,
                              const float *habits) {
    ptrdiff_t first = layer->shift_count * model->span;
    for (int32_t number = 0; number < layer->irregular_count; number++) {
        twi_irregular_move move = layer->irregulars[number];
        layer->arrivals[first + number] = habits[first + number] * model->leaving[move.from] *
                                          (model->appeal[move.to] - model->spotted[move.to]);
    }
}

// Without this guess, a beam drops the futures that herd a hider into a corner before they pay.
static void work_out_nearness(const twi_window_model *model, int32_t from) {
    enum {
        FURTHEST = 40
    };
    float by_steps[FURTHEST + 1] = {1};
    for (int step = 1; step < FURTHEST; step++) {
        by_steps[step] = by_steps[step - 1] * 0.85F;
    }
    uint8_t steps[TWI_MAX_WINDOW];
    twi_count_window_steps(&model->window, from, steps);
    for (ptrdiff_t place = 0; place < model->span; place++) {
        // A slight grain tells apart futures that only mirror one another.
        float grain = 1 - (float)(place * place * 37 % 251) * 1e-5F;
        model->nearness[from * model->span + place] =
            by_steps[twi_min(steps[place], FURTHEST)] * grain;
    }
}

static void work_out_habits(const twi_window_model *model, const twi_layer_model *layer,
                            int32_t seeker_place) {
    float *habits = twi_habits_at(layer, seeker_place);
    const ptrdiff_t span = model->span;
    const tw_cell *cells = model->window.cells;
    memset(habits, 0, (size_t)layer->table_size * sizeof *habits);
    int32_t irregular = 0;
    for (int32_t place = 0; place < model->window.area; place++) {
        const twi_place_moves *moves = &layer->moves[place];
        if (!moves->directions) {
            continue;
        }
        float chances[TWI_MOVE_KINDS + 1];
        chances[TWI_MOVE_KINDS] = 0;
        twi_move_chances(layer->layer->motion, moves->directions, moves->leap_count, cells[place],
                         &cells[seeker_place], chances);
        for (ptrdiff_t shift = 0; shift < layer->shift_count; shift++) {
            habits[shift * span + place] = chances[moves->by_shift[shift]];
        }
        for (; irregular < layer->irregular_count && layer->irregulars[irregular].from == place;
             irregular++) {
            habits[layer->shift_count * span + irregular] =
                chances[layer->irregulars[irregular].move];
        }
    }
}

static float *take_floats(twi_window_model *model, ptrdiff_t count) {
    float *taken = model->free_floats;
    model->free_floats += count;
    model->free_count -= (size_t)count;
    return taken;
}

static void lay_out_layer(twi_window_model *model, twi_layer_model *layer) {
    bool heeds = twi_heeds_seeker(layer->layer->motion);
    layer->arrivals = take_floats(model, layer->table_size);
    layer->habits = take_floats(model, (heeds ? model->window.area : 1) * layer->table_size);
    if (!heeds) {
        work_out_habits(model, layer, 0);
    }
}

static void copy_beliefs(const twi_window_model *model) {
    const twi_plan_job *job = model->job;
    memset(model->start, 0, (size_t)model->state_size * sizeof(float));
    for (uint32_t index = 0; index < job->query.belief_count; index++) {
        const tw_belief *belief = job->query.beliefs[index];
        for (uint32_t motion = 0; motion < belief->motion_count; motion++) {
            float *plane = model->start + twi_layer_of(job, belief, motion) * model->span;
            for (int32_t place = 0; place < model->window.area; place++) {
                ptrdiff_t spot = twi_spot(belief, model->window.cells[place]);
                double chance = belief->weights[motion][spot] / belief->total;
                plane[place] += chance > 1e-12 ? (float)chance : 0;
            }
        }
    }
}

static void lay_out_planes(twi_window_model *model, bool has_irregulars) {
    const tw_planner *planner = model->job->planner;
    ptrdiff_t span = model->span;
    model->free_floats = twi_aligned_floats(planner->arena);
    model->free_count = planner->arena_size - PLANE_MARGIN;
    // Only this plane's margins need be zeros.
    ptrdiff_t with_margins = PLANE_MARGIN + span + PLANE_MARGIN;
    memset(model->free_floats, 0, (size_t)with_margins * sizeof(float));
    model->leaving = take_floats(model, with_margins) + PLANE_MARGIN;
    model->appeal = take_floats(model, span);
    model->spotted = take_floats(model, span);
    model->irregular_appeal = take_floats(model, span);
    model->irregular_spotted = take_floats(model, has_irregulars ? span : 0);
    model->team = take_floats(model, span);
    model->start = take_floats(model, model->state_size);
    model->catches = take_floats(model, model->state_size);
    model->hopes = take_floats(model, model->state_size);
    model->nearness = take_floats(model, model->window.area * span);
    model->views = take_floats(model, model->window.area * span);
}

bool twi_begin_window_model(twi_window_model *model, const twi_plan_job *job) {
    int32_t area = model->window.area;
    model->job = job;
    model->span = twi_whole_lanes(area);
    model->state_size = job->layer_count * model->span;
    memset(model->has_habits, 0, sizeof model->has_habits);
    size_t needed = 2 * (size_t)area * (size_t)model->state_size; // for the narrowest beam
    int32_t most_irregulars = 0;
    for (uint32_t layer = 0; layer < job->layer_count; layer++) {
        needed += list_layer_moves(model, layer);
        most_irregulars = twi_max(most_irregulars, model->layers[layer].irregular_count);
    }
    lay_out_planes(model, most_irregulars > 0);
    if (most_irregulars > TWI_MAX_IRREGULAR_MOVES || needed > model->free_count) {
        return false;
    }
    for (uint32_t layer = 0; layer < job->layer_count; layer++) {
        lay_out_layer(model, &model->layers[layer]);
    }
    copy_beliefs(model);
    return true;
}

typedef struct view_shading {
    const twi_plan_window *window;
    float *plane;
    float miss;
} view_shading;

static void shade_cell(void *context, tw_cell cell) {
    const view_shading *job = context;
    int32_t place = twi_place_of(job->window, cell);
    if (place >= 0) {
        job->plane[place] *= job->miss;
    }
}

// NOLINTNEXTLINE(readability-non-const-parameter): written through the visitor
static void shade_view(const twi_window_model *model, uint32_t seeker, tw_cell at, float *plane) {
    twi_eye eye = model->job->eyes[seeker];
    eye.at = at;
    // Nothing further is in the window. A column of a staggered map is two steps from the next.
    const twi_plan_window *window = &model->window;
    int32_t across = window->width + window->area / window->width;
    eye.radius = twi_min(eye.radius, window->terrain->topology.is_flat ? across : 2 * across);
    twi_visit_view(&eye, shade_cell, &(view_shading){window, plane, eye.miss});
}

static void fill_with_ones(float *plane, ptrdiff_t span) {
    for (ptrdiff_t place = 0; place < span; place++) {
        plane[place] = 1;
    }
}

void twi_place_team(twi_window_model *model, uint32_t seeker, uint32_t turn) {
    fill_with_ones(model->team, model->span);
    for (uint32_t other = 0; other < model->job->query.seeker_count; other++) {
        if (other != seeker) {
            shade_view(model, other, model->job->walks[other][turn], model->team);
        }
    }
}

void twi_survey_place(twi_window_model *model, uint32_t seeker, int32_t place) {
    if (!model->has_view[place]) {
        float *view = model->views + place * model->span;
        fill_with_ones(view, model->span);
        shade_view(model, seeker, model->window.cells[place], view);
    }
    if (!model->has_habits[place]) {
        work_out_nearness(model, place);
    }
    for (uint32_t layer = 0; !model->has_habits[place] && layer < model->job->layer_count;
         layer++) {
        if (twi_heeds_seeker(model->job->layers[layer].motion)) {
            work_out_habits(model, &model->layers[layer], place);
        }
    }
    model->has_view[place] = model->has_habits[place] = true;
}
