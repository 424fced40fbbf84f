// Symmetric shadowcasting on any topology, a cell at a time. It follows beams of slopes through one
// wedge, and each wall or fence takes its shadow out of them. A beam always has some width, so one
// that holds a cell's centre, even on its edge, holds a line that misses the centre by a hair.
//
// An opaque hex fills its cell. An opaque square is the diamond within it, as in the scan on rows
// of bits, but fills each corner where light would otherwise slip through a closed wall.
#ifndef TILEWIT_SENSE_SIGHT_WEDGE_SCAN_H
#define TILEWIT_SENSE_SIGHT_WEDGE_SCAN_H

#include <math.h>

#include "sense/sight/eye.h"
#include "sense/sight/slopes.h"
#include "world/topology/wedges.h"
#include "world/topology/window.h"

// Slopes are u over v.
typedef struct twi_beam {
    int64_t low, high;
    int64_t dark_from;    // no light is left from this slope up to `low`
    twi_wedge_place next; // the cells before it are done
} twi_beam;

// A clear cell whose centre is in a beam, or an opaque one of which any part is.
typedef struct twi_lit_cell {
    twi_wedge_place place;
    tw_cell way, cell;
    bool is_opaque, is_inland;
    int64_t dark_from; // of the beam
} twi_lit_cell;

// Returns true to end the scan. Several beams may light one opaque cell.
typedef bool twi_lit_visitor(void *context, const twi_lit_cell *lit);

typedef struct twi_wedge_scan {
    const twi_eye *eye;
    twi_window window;
    twi_wedge wedge;
    int32_t last_depth;
    twi_beam beam;
    // The wider half of a split waits here, so each level halves a width that is at least 2^-36.
    int32_t waiting_count;
    twi_beam waiting[40];
} twi_wedge_scan;

// Whether the opaque square at the end of a way reaches into its corner towards a diagonal.
bool twi_fills_corner(const twi_eye *eye, const twi_window *window, tw_cell way, tw_cell cell,
                      int32_t diagonal);

// The slopes between which an opaque cell shows.
TWI_INLINE int64_t twi_low_slope(const twi_wedge *wedge, twi_wedge_place place) {
    return twi_slope(place.u - 1, place.depth * wedge->v_pitch + wedge->has_tips);
}

TWI_INLINE int64_t twi_high_slope(const twi_wedge *wedge, twi_wedge_place place) {
    return twi_slope(place.u + 1, place.depth * wedge->v_pitch - wedge->has_tips);
}

// Returns whether the shadow took anything from the beam.
TWI_INLINE bool twi_cast_shadow(twi_wedge_scan *scan, int64_t from, int64_t to) {
    twi_beam *beam = &scan->beam;
    if (from >= to || from >= beam->high || to <= beam->low) {
        return false;
    }
    if (to >= beam->high) {
        beam->high = from;
    } else if (from <= beam->low) {
        beam->low = to;
        beam->dark_from = from < beam->dark_from ? from : beam->dark_from;
    } else {
        twi_beam below = {beam->low, from, beam->dark_from, beam->next};
        twi_beam above = {to, beam->high, from, beam->next};
        bool is_above_wider = above.high - above.low > below.high - below.low;
        scan->waiting[scan->waiting_count++] = is_above_wider ? above : below;
        *beam = is_above_wider ? below : above;
    }
    return true;
}

// Casts the first shadow that the beam still lacks, of the fences by which it would enter a cell.
TWI_INLINE bool twi_cast_fence_shadow(twi_wedge_scan *scan, twi_wedge_place place,
                                      uint32_t fences) {
    int32_t u = place.u;
    int32_t v = place.depth * scan->wedge.v_pitch;
    int32_t sides[3];
    twi_entry_sides(&scan->wedge, sides);
    int64_t inner = twi_slope(u - 1, v - 1);
    int64_t ends[4] = {twi_slope(u - 1, v + 1), inner,
                       scan->wedge.has_tips ? twi_slope(u, v - 2) : inner, twi_slope(u + 1, v - 1)};
    scan->beam.next = place;
    for (int32_t side = 0; side < 3; side++) {
        if (fences >> sides[side] & 1 && twi_cast_shadow(scan, ends[side], ends[side + 1])) {
            return true;
        }
    }
    return false;
}

// Returns true if the visitor ends the scan.
TWI_INLINE bool twi_scan_opaque_cell(twi_wedge_scan *scan, const twi_lit_cell *lit, bool is_shown,
                                     twi_lit_visitor *visit, void *context) {
    const twi_eye *eye = scan->eye;
    int64_t low = twi_low_slope(&scan->wedge, lit->place);
    int64_t high = twi_high_slope(&scan->wedge, lit->place);
    if (is_shown && low < scan->beam.high && high > scan->beam.low && visit(context, lit)) {
        return true;
    }
    if (!scan->wedge.has_tips && (eye->closes_diagonal_gaps || eye->terrain->sides.opaque_count)) {
        int32_t v = lit->place.depth * scan->wedge.v_pitch;
        int32_t steepest = twi_steepest_corner(&scan->wedge);
        if (low > scan->beam.low &&
            twi_fills_corner(eye, &scan->window, lit->way, lit->cell, twi_opposite(steepest))) {
            low = twi_slope(lit->place.u - 1, v + 1);
        }
        if (high < scan->beam.high &&
            twi_fills_corner(eye, &scan->window, lit->way, lit->cell, steepest)) {
            high = twi_slope(lit->place.u + 1, v - 1);
        }
    }
    scan->beam.next = (twi_wedge_place){lit->place.depth, lit->place.u + 2};
    twi_cast_shadow(scan, low, high);
    return false;
}

// The last u of a row whose cell the beam reaches into. A square past the radius hides only others
// that are past it too, so it is left out.
TWI_INLINE int32_t twi_last_in_row(twi_wedge_scan *scan, int32_t v) {
    int32_t last = twi_product_up(scan->beam.high, v + 1);
    int64_t room = 4LL * scan->eye->radius * scan->eye->radius - (int64_t)v * v;
    return !scan->wedge.has_tips && (int64_t)last * last > room ? (int32_t)sqrt((double)room)
                                                                : last;
}

// Scans the beam's row up to its end, or to the first shadow. Returns true if the visitor ends the
// scan.
TWI_INLINE bool twi_scan_wedge_row(twi_wedge_scan *scan, twi_lit_visitor *visit, void *context) {
    const twi_eye *eye = scan->eye;
    const twi_wedge *wedge = &scan->wedge;
    twi_beam *beam = &scan->beam;
    int32_t depth = beam->next.depth;
    int32_t v = depth * wedge->v_pitch;
    int32_t first = twi_max(beam->next.u, twi_product_down(beam->low, v - 1));
    int32_t last = twi_last_in_row(scan, v);
    int32_t first_centre = twi_product_up(beam->low, v);
    int32_t last_centre = twi_product_down(beam->high, v);
    first += (first ^ depth * wedge->u_pitch) & 1;
    if (first > last && beam->next.u == 0) {
        beam->high = beam->low; // all of it is past the radius
    }
    tw_cell way = twi_way_to_place(wedge, (twi_wedge_place){depth, first});
    for (int32_t u = first; u <= last; u += 2, way.x += wedge->step.x, way.y += wedge->step.y) {
        bool is_inland = twi_is_inland_way(&scan->window, way);
        bool is_shown = true;
        tw_cell cell;
        if (is_inland) {
            cell = twi_inland_cell(&scan->window, way);
        } else if (twi_window_holds(&scan->window, way, 0)) {
            cell = twi_window_cell(&scan->window, way);
        } else if (!twi_window_holds(&scan->window, way, 1)) {
            // A line that gets this far never comes back.
            beam->next.u = u + 2;
            twi_cast_shadow(scan, twi_slope(u - 1, v + 1), twi_slope(u + 1, v - 1));
            return false;
        } else {
            tw_cell outside;
            if (!twi_cell_along(&scan->window, way, &outside)) {
                continue;
            }
            cell = outside;
            is_shown = false;
        }
        twi_lit_cell lit = {{depth, u}, way, cell, false, is_inland, beam->dark_from};
        uint32_t fences = twi_opaque_sides(&eye->terrain->sides, twi_index(eye->terrain, cell));
        if (TWI_RARELY(fences) && twi_cast_fence_shadow(scan, lit.place, fences)) {
            return false;
        }
        if (!twi_is_clear_to(eye, cell)) {
            lit.is_opaque = true;
            return twi_scan_opaque_cell(scan, &lit, is_shown, visit, context);
        }
        if (is_shown && u >= first_centre && u <= last_centre && visit(context, &lit)) {
            return true;
        }
    }
    beam->next = (twi_wedge_place){depth + 1, 0};
    return false;
}

// Scans the slopes from `low` to `high` that are in the wedge. Returns true if the visitor ends it.
TWI_INLINE bool twi_scan_wedge(twi_wedge_scan *scan, int64_t low, int64_t high,
                               twi_lit_visitor *visit, void *context) {
    int64_t steepest = scan->wedge.has_tips ? TWI_SLOPE_ONE / 3 : TWI_SLOPE_ONE;
    low = low > 0 ? low : 0;
    scan->beam = (twi_beam){low, high < steepest ? high : steepest, low, {1, 0}};
    scan->waiting_count = 0;
    for (;;) {
        if (scan->beam.low < scan->beam.high && scan->beam.next.depth <= scan->last_depth) {
            if (twi_scan_wedge_row(scan, visit, context)) {
                return true;
            }
        } else if (scan->waiting_count > 0) {
            scan->beam = scan->waiting[--scan->waiting_count];
        } else {
            return false;
        }
    }
}

#endif
