#include "decide/planner/outlook.h"

static uint32_t moves_of_layer(const twi_layer *layer) {
    if (layer->motion->kind == TW_MOTION_STILL) {
        return 1U << TWI_HERE;
    }
    return (layer->diagonals == TWI_NO_DIAGONALS ? 0 : TWI_DIAGONALS) | TWI_STRAIGHTS |
           1U << TWI_HERE;
}

int32_t twi_window_limit(const twi_plan_job *job) {
    size_t planes_a_place = 2 + 2 * (size_t)job->layer_count; // view, nearness, two states
    for (uint32_t layer = 0; layer < job->layer_count; layer++) {
        if (twi_heeds_seeker(job->layers[layer].motion)) {
            planes_a_place += (size_t)__builtin_popcount(moves_of_layer(&job->layers[layer]));
        }
    }
    size_t room = job->planner->arena_size - (size_t)4 * TWI_PLANE_MARGIN;
    size_t span = TWI_MAX_WINDOW;
    while (span * (span * planes_a_place + TWI_SPARE_PLANES) > room) {
        span -= TWI_FLOAT_LANES;
    }
    return (int32_t)span;
}

// The moves from a place that stay within the window.
static uint32_t window_moves(const twi_outlook *outlook, twi_diagonals diagonals, int32_t place) {
    tw_cell cell = twi_cell_of(outlook, place);
    twi_rect window = outlook->window;
    uint32_t outward = (cell.x == window.left ? 0111 : 0) |
                       (cell.x + 1 == window.right ? 0444 : 0) | (cell.y == window.top ? 0007 : 0) |
                       (cell.y + 1 == window.bottom ? 0700 : 0);
    return twi_moves_from(outlook->job->planner->terrain, diagonals, cell) & ~outward;
}

void twi_count_steps(const twi_outlook *outlook, int32_t start, uint8_t steps[TWI_MAX_WINDOW]) {
    int32_t queue[TWI_MAX_WINDOW];
    memset(steps, UINT8_MAX, TWI_MAX_WINDOW);
    steps[start] = 0;
    queue[0] = start;
    for (size_t next = 0, count = 1; next < count; next++) {
        for (uint32_t rest = outlook->moves[queue[next]]; rest; rest &= rest - 1) {
            int32_t place = twi_place_after(outlook, queue[next], twi_lowest_bit(rest));
            if (steps[place] == UINT8_MAX) {
                steps[place] = (uint8_t)twi_min(steps[queue[next]] + 1, UINT8_MAX - 1);
                queue[count++] = place;
            }
        }
    }
}

// Without this guess, a beam drops the futures that herd a hider into a corner before they pay.
static void work_out_nearness(const twi_outlook *outlook, int32_t from) {
    enum {
        FURTHEST = 40
    };
    float by_steps[FURTHEST + 1] = {1};
    for (int step = 1; step < FURTHEST; step++) {
        by_steps[step] = by_steps[step - 1] * 0.85F;
    }
    uint8_t steps[TWI_MAX_WINDOW];
    twi_count_steps(outlook, from, steps);
    for (ptrdiff_t place = 0; place < outlook->span; place++) {
        // A slight grain tells apart futures that only mirror one another.
        float grain = 1 - (float)(place * place * 37 % 251) * 1e-5F;
        outlook->nearness[from * outlook->span + place] =
            by_steps[twi_min(steps[place], FURTHEST)] * grain;
    }
}

static void work_out_habits(const twi_outlook *outlook, const twi_layer_outlook *layer,
                            int32_t seeker_place) {
    float *habits = twi_habits_at(outlook, layer, seeker_place);
    tw_cell seeker = twi_cell_of(outlook, seeker_place);
    memset(habits, 0, (size_t)(layer->move_count * outlook->span) * sizeof *habits);
    for (int32_t place = 0; place < outlook->area; place++) {
        uint32_t moves = window_moves(outlook, layer->layer->diagonals, place);
        if (moves & 1U << TWI_HERE) {
            float chances[TW_OFFSET_COUNT];
            twi_move_chances(layer->layer->motion, moves, twi_cell_of(outlook, place), &seeker,
                             chances);
            for (ptrdiff_t move = 0; move < layer->move_count; move++) {
                habits[move * outlook->span + place] = chances[layer->moves[move]];
            }
        }
    }
}

static float *take_floats(twi_outlook *outlook, ptrdiff_t count) {
    float *taken = outlook->free_floats;
    outlook->free_floats += count;
    outlook->free_count -= (size_t)count;
    return taken;
}

static void lay_out_layer(twi_outlook *outlook, uint32_t index) {
    twi_layer_outlook *layer = &outlook->layers[index];
    layer->layer = &outlook->job->layers[index];
    for (uint32_t rest = moves_of_layer(layer->layer); rest; rest &= rest - 1) {
        tw_cell offset = twi_offset(twi_lowest_bit(rest));
        layer->moves[layer->move_count] = twi_lowest_bit(rest);
        layer->shifts[layer->move_count++] = offset.y * outlook->width + offset.x;
    }
    bool heeds = twi_heeds_seeker(layer->layer->motion);
    ptrdiff_t size = layer->move_count * outlook->span;
    layer->arrivals = take_floats(outlook, size);
    layer->habits = take_floats(outlook, heeds ? outlook->area * size : size);
    if (!heeds) {
        work_out_habits(outlook, layer, 0);
    }
}

static void copy_beliefs(const twi_outlook *outlook) {
    const twi_plan_job *job = outlook->job;
    memset(outlook->start, 0, (size_t)outlook->state_size * sizeof(float));
    for (uint32_t index = 0; index < job->query.belief_count; index++) {
        const tw_belief *belief = job->query.beliefs[index];
        for (uint32_t motion = 0; motion < belief->motion_count; motion++) {
            float *plane = outlook->start + twi_layer_of(job, belief, motion) * outlook->span;
            TWI_FOR_CELLS(cell, outlook->window) {
                double chance = belief->weights[motion][twi_spot(belief, cell)] / belief->total;
                plane[twi_place_of(outlook, cell)] += chance > 1e-12 ? (float)chance : 0;
            }
        }
    }
}

void twi_begin_outlook(twi_outlook *outlook, const twi_plan_job *job, twi_rect window) {
    int32_t width = window.right - window.left;
    int32_t area = width * (window.bottom - window.top);
    ptrdiff_t span = twi_whole_lanes(area);
    *outlook = (twi_outlook){
        .job = job,
        .window = window,
        .width = width,
        .area = area,
        .span = span,
        .state_size = job->layer_count * span,
        .free_floats = twi_aligned_floats(job->planner->arena),
        .free_count = job->planner->arena_size - TWI_PLANE_MARGIN,
    };
    // Only this plane's margins need be zeros.
    ptrdiff_t with_margins = TWI_PLANE_MARGIN + span + TWI_PLANE_MARGIN;
    memset(outlook->free_floats, 0, (size_t)with_margins * sizeof(float));
    outlook->leaving = take_floats(outlook, with_margins) + TWI_PLANE_MARGIN;
    outlook->appeal = take_floats(outlook, span);
    outlook->spotted = take_floats(outlook, span);
    outlook->landing = take_floats(outlook, span);
    outlook->team = take_floats(outlook, span);
    outlook->start = take_floats(outlook, outlook->state_size);
    outlook->catches = take_floats(outlook, outlook->state_size);
    outlook->hopes = take_floats(outlook, outlook->state_size);
    outlook->nearness = take_floats(outlook, area * span);
    outlook->views = take_floats(outlook, area * span);
    for (uint32_t layer = 0; layer < job->layer_count; layer++) {
        lay_out_layer(outlook, layer);
    }
    for (int32_t place = 0; place < area; place++) {
        outlook->moves[place] = (uint16_t)window_moves(outlook, job->diagonals, place);
    }
    copy_beliefs(outlook);
}

typedef struct view_shading {
    const twi_outlook *outlook;
    float *plane;
    float miss;
} view_shading;

static void shade_cell(void *context, tw_cell cell) {
    const view_shading *job = context;
    if (twi_rect_holds(job->outlook->window, cell)) {
        job->plane[twi_place_of(job->outlook, cell)] *= job->miss;
    }
}

// NOLINTNEXTLINE(readability-non-const-parameter): written through the visitor
static void shade_view(const twi_outlook *outlook, uint32_t seeker, tw_cell at, float *plane) {
    twi_eye eye = outlook->job->eyes[seeker];
    eye.at = at;
    // Nothing further is in the window.
    eye.radius = twi_min(eye.radius, outlook->width + outlook->area / outlook->width);
    twi_visit_view(&eye, shade_cell, &(view_shading){outlook, plane, eye.miss});
}

static void fill_with_ones(float *plane, ptrdiff_t span) {
    for (ptrdiff_t place = 0; place < span; place++) {
        plane[place] = 1;
    }
}

void twi_place_team(twi_outlook *outlook, uint32_t seeker, uint32_t turn) {
    fill_with_ones(outlook->team, outlook->span);
    for (uint32_t other = 0; other < outlook->job->query.seeker_count; other++) {
        if (other != seeker) {
            shade_view(outlook, other, outlook->job->walks[other][turn], outlook->team);
        }
    }
}

void twi_survey_place(twi_outlook *outlook, uint32_t seeker, int32_t place) {
    if (!outlook->has_view[place]) {
        float *view = outlook->views + place * outlook->span;
        fill_with_ones(view, outlook->span);
        shade_view(outlook, seeker, twi_cell_of(outlook, place), view);
    }
    if (!outlook->has_habits[place]) {
        work_out_nearness(outlook, place);
    }
    for (uint32_t layer = 0; !outlook->has_habits[place] && layer < outlook->job->layer_count;
         layer++) {
        if (twi_heeds_seeker(outlook->job->layers[layer].motion)) {
            work_out_habits(outlook, &outlook->layers[layer], place);
        }
    }
    outlook->has_view[place] = outlook->has_habits[place] = true;
}
