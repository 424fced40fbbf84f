// Symmetric shadowcasting on the rows of bits of a square map (Albert Ford, "Symmetric
// Shadowcasting", 2020). The view is cut into four quadrants, and each is scanned a row at a time,
// away from the eye, within sectors of slopes.
#ifndef TILEWIT_SENSE_SIGHT_SHADOWCASTING_H
#define TILEWIT_SENSE_SIGHT_SHADOWCASTING_H

#include <math.h>

#include "sense/sight/eye.h"
#include "sense/sight/slopes.h"

typedef struct twi_sector {
    int64_t low, high; // slopes, in columns per row
    int32_t depth;     // of the row to scan next
} twi_sector;

// The slope of the edge between a column and the one before it.
TWI_INLINE int64_t twi_edge_slope(int32_t column, int32_t depth) {
    return (2 * column - 1) * (TWI_SLOPE_ONE / 2) / depth;
}

// The first and last column that a sector reaches into, and those whose centres it holds.
TWI_INLINE int32_t twi_first_touched(const twi_sector *sector) {
    return (int32_t)((sector->low * sector->depth + TWI_SLOPE_ONE / 2 + TWI_SLOPE_SLACK) >>
                     TWI_SLOPE_BITS);
}

TWI_INLINE int32_t twi_last_touched(const twi_sector *sector) {
    return (int32_t)((sector->high * sector->depth + TWI_SLOPE_ONE / 2 - TWI_SLOPE_SLACK) >>
                     TWI_SLOPE_BITS);
}

TWI_INLINE int32_t twi_first_centre(const twi_sector *sector) {
    return twi_product_up(sector->low, sector->depth);
}

TWI_INLINE int32_t twi_last_centre(const twi_sector *sector) {
    return twi_product_down(sector->high, sector->depth);
}

enum {
    TWI_NEAR_RADIUS = 10
};

// A faster way for a radius up to that, all round. `cells` must have room for its whole square.
size_t twi_list_near_view(const twi_eye *eye, tw_cell *cells);

// Told of `count` cells in view, from `first` on in steps of `along`. The count may be 0.
typedef void twi_span_visitor(void *context, tw_cell first, tw_cell along, int32_t count);

typedef struct twi_quadrant {
    const twi_bit_rows *rows;
    tw_cell eye, ahead, along;
    int32_t first_column, last_column, last_depth; // what is on the floor and within the radius
    int64_t squared_radius;
} twi_quadrant;

TWI_INLINE twi_quadrant twi_quadrant_towards(const twi_eye *eye, int32_t straight) {
    tw_cell ahead = twi_offset(straight);
    const twi_topology *topology = &eye->terrain->topology;
    tw_cell before = {eye->at.x, eye->at.y - twi_floor_top(topology, eye->at)};
    tw_cell after = {topology->width - 1 - before.x, topology->floor_height - 1 - before.y};
    tw_cell room = ahead.x + ahead.y > 0 ? after : before;
    return (twi_quadrant){
        .rows = twi_lane(&eye->terrain->clear, ahead.x ? TWI_SOUTH : TWI_EAST),
        .eye = eye->at,
        .ahead = ahead,
        .along = {ahead.x == 0, ahead.x != 0},
        .first_column = ahead.x ? -before.y : -before.x,
        .last_column = ahead.x ? after.y : after.x,
        .last_depth = twi_min(eye->radius, ahead.x ? room.x : room.y),
        .squared_radius = (int64_t)eye->radius * eye->radius,
    };
}

TWI_INLINE tw_cell twi_quadrant_cell(const twi_quadrant *quadrant, int32_t depth, int32_t column) {
    return (tw_cell){quadrant->eye.x + depth * quadrant->ahead.x + column * quadrant->along.x,
                     quadrant->eye.y + depth * quadrant->ahead.y + column * quadrant->along.y};
}

// How many cells from a position on are clear (`flip` 0) or opaque (all ones), up to `limit`.
TWI_INLINE int32_t twi_like_run(const twi_bit_rows *rows, uint32_t position, uint64_t flip,
                                int32_t limit) {
    for (int32_t run = 0;; run += TWI_LOOK_AHEAD) {
        uint64_t gaps = ~(twi_bits_from(rows, position + run) ^ flip) | 1ULL << TWI_LOOK_AHEAD;
        int32_t more = twi_lowest_bit(gaps);
        if (!TWI_RARELY(more == TWI_LOOK_AHEAD) || run + more >= limit) {
            return twi_min(run + more, limit);
        }
    }
}

// Scans a sector's row as far as the second run of clear cells. Leaves in `sector` what goes on
// through the first run, and in `rest` what is left of the row. Either may be empty (depth 0).
TWI_INLINE void twi_scan_row(const twi_quadrant *quadrant, twi_sector *sector, twi_sector *rest,
                             twi_span_visitor *visit, void *context) {
    int32_t depth = sector->depth;
    // Cells past the radius or the floor's side hide only others that are past it too.
    int32_t reach = (int32_t)sqrt((double)(quadrant->squared_radius - (int64_t)depth * depth));
    int32_t first = twi_max(twi_first_touched(sector), twi_max(-reach, quadrant->first_column));
    int32_t last = twi_min(twi_last_touched(sector), twi_min(reach, quadrant->last_column));
    rest->depth = 0;
    if (first > last) {
        sector->depth = 0;
        return;
    }
    const twi_bit_rows *rows = quadrant->rows;
    uint32_t row = twi_bit_position(rows, twi_quadrant_cell(quadrant, depth, 0));
    int32_t opening = first + twi_like_run(rows, row + first, UINT64_MAX, last + 1 - first);
    int32_t closing = opening + twi_like_run(rows, row + opening, 0, last + 1 - opening);
    int32_t from = opening > first ? first : twi_max(first, twi_first_centre(sector));
    int32_t to = last;
    if (opening > first && opening <= last) {
        sector->low = twi_edge_slope(opening, depth);
    }
    if (closing <= last) {
        int32_t next = closing + twi_like_run(rows, row + closing, UINT64_MAX, last + 1 - closing);
        to = next - 1;
        if (next <= last) {
            *rest = (twi_sector){twi_edge_slope(next, depth), sector->high, depth};
        }
        sector->high = twi_edge_slope(closing, depth);
    } else if (opening <= last) {
        to = twi_min(last, twi_last_centre(sector));
    }
    if (quadrant->ahead.x) { // both quadrants see the diagonal between them alike
        from = twi_max(from, 1 - depth);
        to = twi_min(to, depth - 1);
    }
    visit(context, twi_quadrant_cell(quadrant, depth, from), quadrant->along,
          twi_max(to + 1 - from, 0));
    sector->depth = opening <= last && depth < quadrant->last_depth ? depth + 1 : 0;
}

TWI_INLINE void twi_scan_quadrant(const twi_eye *eye, int32_t straight, twi_span_visitor *visit,
                                  void *context) {
    twi_quadrant quadrant = twi_quadrant_towards(eye, straight);
    // The wider half of a split waits here, so each level halves a width that is at least 2^-32.
    twi_sector waiting[40];
    int32_t waiting_count = 0;
    twi_sector sector = {-TWI_SLOPE_ONE, TWI_SLOPE_ONE, quadrant.last_depth > 0};
    while (sector.depth) {
        twi_sector rest;
        twi_scan_row(&quadrant, &sector, &rest, visit, context);
        if (rest.depth && sector.depth) {
            bool is_rest_wider = rest.high - rest.low > sector.high - sector.low;
            waiting[waiting_count++] = is_rest_wider ? rest : sector;
            sector = is_rest_wider ? sector : rest;
        } else if (rest.depth) {
            sector = rest;
        } else if (!sector.depth && waiting_count > 0) {
            sector = waiting[--waiting_count];
        }
    }
}

// Leaves out the eye's own cell.
TWI_INLINE void twi_scan_quadrants(const twi_eye *eye, twi_span_visitor *visit, void *context) {
    twi_scan_quadrant(eye, TWI_NORTH, visit, context);
    twi_scan_quadrant(eye, TWI_SOUTH, visit, context);
    twi_scan_quadrant(eye, TWI_WEST, visit, context);
    twi_scan_quadrant(eye, TWI_EAST, visit, context);
}

// False only if no opaque fence changes the view that these scans give. The grid must have one.
bool twi_may_meet_fence(const twi_eye *eye);

#endif
