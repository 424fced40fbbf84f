// A cell may be lit more than once: through two wedges, through two beams, or at both edges of a
// map that wraps. With no memory of what is listed, a narrow scan asks whether another of these
// comes first.
#include "sense/sight/any_view.h"

#include "sense/sight/wedge_scan.h"

// What an even wedge has lit of the cells on a line that it shares with an odd one, by depth.
typedef struct lit_line {
    int32_t last_clear; // and all the clear ones before it
    int32_t first_opaque, last_opaque;
} lit_line;

typedef struct any_view {
    const twi_eye *eye;
    const twi_window *window;
    twi_cell_visitor *visit;
    void *context;
} any_view;

typedef struct wedge_view {
    any_view view;
    const twi_wedge *wedge;
    int32_t number;
    lit_line *middle_line, *corner_line;
} wedge_view;

TWI_INLINE bool is_at_place(void *context, const twi_lit_cell *lit) {
    const twi_wedge_place *place = context;
    return lit->place.depth == place->depth && lit->place.u == place->u;
}

// Whether a wedge lights one of its cells with slopes below some limit.
static bool lights_place(const twi_eye *eye, const twi_window *window, int32_t wedge_number,
                         twi_wedge_place place, int64_t limit) {
    twi_wedge_scan scan;
    scan.eye = eye;
    scan.window = *window;
    scan.wedge = twi_wedge_at(window->topology, wedge_number);
    scan.last_depth = place.depth;
    int64_t high = twi_high_slope(&scan.wedge, place);
    return twi_scan_wedge(&scan, twi_low_slope(&scan.wedge, place), high < limit ? high : limit,
                          is_at_place, &place);
}

// The cells that a ray shows, up to `limit`: the clear ones, and the wall after them.
static int32_t length_of_arm(const twi_eye *eye, const twi_window *window, int32_t side,
                             int32_t limit) {
    const twi_terrain *terrain = eye->terrain;
    tw_cell step = twi_doubled_from_axial(&terrain->topology.layout, twi_offset(side));
    tw_cell cell = eye->at;
    for (int32_t length = 0;; length++) {
        tw_cell way = {(length + 1) * step.x, (length + 1) * step.y};
        if (length == limit || (length > 0 && !twi_is_clear_to(eye, cell)) ||
            twi_opaque_sides(&terrain->sides, twi_index(terrain, cell)) >> side & 1 ||
            !twi_window_holds(window, way, 0)) {
            return length;
        }
        cell = twi_window_cell(window, way);
    }
}

static bool is_way_in_cone(const twi_eye *eye, tw_cell way) {
    const twi_topology *topology = &eye->terrain->topology;
    return !eye->has_cone ||
           twi_is_in_cone(eye,
                          twi_vector_of(topology, twi_axial_from_doubled(&topology->layout, way)));
}

// Whether the eye sees one copy of a cell other than its own.
static bool sees_along(const twi_eye *eye, const twi_window *window, tw_cell way) {
    const twi_topology *topology = window->topology;
    tw_cell axial = twi_axial_from_doubled(&topology->layout, way);
    int32_t steps = twi_steps_in(topology, axial);
    if (steps > eye->radius || !is_way_in_cone(eye, way)) {
        return false;
    }
    if (eye->shape == TW_SIGHT_RAYS) {
        int32_t side = twi_direction_towards((tw_cell){0, 0}, axial);
        return twi_is_side(topology, side) &&
               tw_same_cell(axial, twi_stepped((tw_cell){0, 0}, side, steps)) &&
               length_of_arm(eye, window, side, steps) == steps;
    }
    for (int32_t number = 0; number < twi_wedge_count(topology); number++) {
        twi_wedge wedge = twi_wedge_at(topology, number);
        twi_wedge_place place;
        if (twi_place_in_wedge(&wedge, axial, &place) &&
            lights_place(eye, window, number, place, TWI_SLOPE_ONE)) {
            return true;
        }
    }
    return false;
}

bool twi_sees_in_any_world(const twi_eye *eye, tw_cell cell) {
    const twi_topology *topology = &eye->terrain->topology;
    if (tw_same_cell(eye->at, cell) || !twi_share_floor(topology, eye->at, cell)) {
        return tw_same_cell(eye->at, cell);
    }
    twi_window window = twi_window_from(topology, eye->at);
    tw_cell ways[4];
    int32_t count = twi_copies_of_way(topology, twi_doubled_between(topology, eye->at, cell), ways);
    for (int32_t copy = 0; copy < count; copy++) {
        if (sees_along(eye, &window, ways[copy])) {
            return true;
        }
    }
    return false;
}

static bool sees_earlier_copy(const twi_eye *eye, const twi_window *window, tw_cell way) {
    tw_cell ways[4];
    twi_copies_of_way(window->topology, way, ways);
    for (const tw_cell *copy = ways; !tw_same_cell(*copy, way); copy++) {
        if (sees_along(eye, window, *copy)) {
            return true;
        }
    }
    return false;
}

TWI_INLINE void show_cell(const any_view *view, tw_cell way, tw_cell cell, bool is_inland) {
    if ((!view->eye->has_cone || is_way_in_cone(view->eye, way)) &&
        (is_inland || !sees_earlier_copy(view->eye, view->window, way))) {
        view->visit(view->context, cell);
    }
}

// Of a cell on the edge of a wedge. The even wedges come first, and note what they light.
TWI_INLINE bool is_lit_by_earlier_wedge(const wedge_view *job, const twi_lit_cell *lit) {
    int32_t depth = lit->place.depth;
    lit_line *line = lit->place.u ? job->corner_line : job->middle_line;
    if (job->number % 2 == 0) {
        if (lit->is_opaque) {
            line->first_opaque = line->last_opaque ? twi_min(line->first_opaque, depth) : depth;
            line->last_opaque = twi_max(line->last_opaque, depth);
        } else {
            line->last_clear = depth;
        }
        return false;
    }
    if (!lit->is_opaque) {
        return depth <= line->last_clear;
    }
    if (depth <= line->first_opaque || depth >= line->last_opaque) {
        return depth == line->first_opaque || depth == line->last_opaque;
    }
    const any_view *view = &job->view;
    int32_t other = twi_wedge_beside(view->window->topology, job->number, lit->place.u != 0);
    return lights_place(view->eye, view->window, other, lit->place, TWI_SLOPE_ONE);
}

// Only a shadow that is narrower than the cell can leave another beam on it.
TWI_INLINE bool is_lit_by_lower_beam(const wedge_view *job, const twi_lit_cell *lit) {
    return lit->dark_from > 0 && twi_low_slope(job->wedge, lit->place) < lit->dark_from &&
           lights_place(job->view.eye, job->view.window, job->number, lit->place, lit->dark_from);
}

TWI_INLINE bool show_lit_cell(void *context, const twi_lit_cell *lit) {
    const wedge_view *job = context;
    bool is_on_edge = lit->place.u == 0 || twi_is_on_corner_line(job->wedge, lit->place);
    if (!(lit->is_opaque && is_lit_by_lower_beam(job, lit)) &&
        !(is_on_edge && is_lit_by_earlier_wedge(job, lit))) {
        show_cell(&job->view, lit->way, lit->cell, lit->is_inland);
    }
    return false;
}

static void scan_wedges(any_view view) {
    const twi_topology *topology = view.window->topology;
    lit_line lines[6][2] = {0}; // by even wedge: its middle line, and its corner line
    twi_wedge_scan scan;
    scan.eye = view.eye;
    scan.window = *view.window;
    scan.last_depth = view.eye->radius;
    for (int32_t first = 0; first < 2; first++) {
        for (int32_t number = first; number < twi_wedge_count(topology); number += 2) {
            int32_t middle_owner = first ? twi_wedge_beside(topology, number, false) : number;
            scan.wedge = twi_wedge_at(topology, number);
            wedge_view job = {view, &scan.wedge, number, &lines[middle_owner / 2][0],
                              &lines[number / 2][1]};
            twi_scan_wedge(&scan, 0, TWI_SLOPE_ONE, show_lit_cell, &job);
        }
    }
}

static void follow_arms(any_view view) {
    const twi_topology *topology = view.window->topology;
    for (uint32_t rest = topology->sides; rest; rest &= rest - 1) {
        int32_t side = twi_lowest_bit(rest);
        tw_cell step = twi_doubled_from_axial(&topology->layout, twi_offset(side));
        int32_t length = length_of_arm(view.eye, view.window, side, view.eye->radius);
        for (int32_t steps = 1; steps <= length; steps++) {
            tw_cell way = {steps * step.x, steps * step.y};
            show_cell(&view, way, twi_window_cell(view.window, way),
                      twi_is_inland_way(view.window, way));
        }
    }
}

void twi_visit_any_view(const twi_eye *eye, twi_cell_visitor *visit, void *context) {
    twi_window window = twi_window_from(&eye->terrain->topology, eye->at);
    any_view view = {eye, &window, visit, context};
    visit(context, eye->at);
    if (eye->shape == TW_SIGHT_RAYS) {
        follow_arms(view);
    } else {
        scan_wedges(view);
    }
}
