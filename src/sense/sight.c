#include <stdlib.h>

#include "move/grid.h"
#include "sense/shadowcasting.h"

// The cells that a ray shows: the clear ones, and the wall after them.
static int32_t ray_length(const twi_eye *eye, int32_t straight) {
    const twi_bit_rows *rows = twi_lane(&eye->terrain->clear, straight);
    int32_t limit = twi_quadrant_towards(eye, straight).last_depth;
    return twi_min(twi_run_after(rows, twi_bit_position(rows, eye->at), limit) + 1, limit);
}

// Leaves the cone to the visitor.
TWI_INLINE void sweep_view(const twi_eye *eye, twi_span_visitor *visit, void *context) {
    visit(context, eye->at, (tw_cell){0, 0}, 1);
    if (eye->shape == TW_SIGHT_RAYS) {
        for (int32_t straight = TWI_NORTH; straight <= TWI_SOUTH; straight += 2) {
            visit(context, twi_stepped(eye->at, straight, 1), twi_offset(straight),
                  ray_length(eye, straight));
        }
        return;
    }
    twi_sweep_quadrant(eye, TWI_NORTH, visit, context);
    twi_sweep_quadrant(eye, TWI_SOUTH, visit, context);
    twi_sweep_quadrant(eye, TWI_WEST, visit, context);
    twi_sweep_quadrant(eye, TWI_EAST, visit, context);
}

typedef struct cell_visit {
    const twi_eye *eye;
    twi_cell_visitor *visit;
    void *context;
} cell_visit;

static void visit_span_in_cone(void *context, tw_cell cell, tw_cell along, int32_t count) {
    const cell_visit *job = context;
    for (; count > 0; count--, cell = (tw_cell){cell.x + along.x, cell.y + along.y}) {
        if (!job->eye->has_cone || twi_is_in_cone(job->eye, cell)) {
            job->visit(job->context, cell);
        }
    }
}

void twi_visit_view(const twi_eye *eye, twi_cell_visitor *visit, void *context) {
    sweep_view(eye, visit_span_in_cone, &(cell_visit){eye, visit, context});
}

typedef struct view_list {
    tw_cell *cells;
    size_t capacity, count;
} view_list;

TWI_INLINE void list_cell(void *context, tw_cell cell) {
    view_list *list = context;
    if (list->count < list->capacity) {
        list->cells[list->count] = cell;
    }
    list->count++;
}

TWI_INLINE void list_span(void *context, tw_cell first, tw_cell along, int32_t count) {
    enum {
        BATCH = 8 // writing whole batches spares the processor a guess at each span's length
    };
    view_list *list = context;
    if (TWI_RARELY(list->count + (size_t)count + BATCH > list->capacity)) {
        for (int32_t step = 0; step < count; step++) {
            list_cell(list, (tw_cell){first.x + step * along.x, first.y + step * along.y});
        }
        return;
    }
    tw_cell *cells = list->cells + list->count;
    list->count += (size_t)count;
    do {
        for (int32_t step = 0; step < BATCH; step++) {
            cells[step] = (tw_cell){first.x + step * along.x, first.y + step * along.y};
        }
        first = (tw_cell){first.x + BATCH * along.x, first.y + BATCH * along.y};
        cells += BATCH;
        count -= BATCH;
    } while (count > 0);
}

tw_status tw_list_visible(const tw_grid *grid, const tw_eye *eye, tw_cell *cells, size_t capacity,
                          size_t *count) {
    if (!grid || !count || (capacity > 0 && !cells)) {
        return TW_BAD_ARGUMENT;
    }
    *count = 0;
    twi_eye checked;
    tw_status status = twi_read_eye(&checked, &grid->terrain, eye);
    if (status != TW_OK) {
        return status;
    }
    if (checked.has_cone) {
        view_list list = {cells, capacity, 0};
        twi_visit_view(&checked, list_cell, &list);
        *count = list.count;
    } else {
        view_list list = {cells, capacity, 0};
        sweep_view(&checked, list_span, &list);
        *count = list.count;
    }
    return *count > capacity ? TW_TRUNCATED : TW_OK;
}

// Follows just the sector that the target fills. Being under a cell wide, it never splits.
static bool is_lit(const twi_quadrant *quadrant, int32_t depth, int32_t column) {
    const twi_bit_rows *rows = quadrant->rows;
    twi_sector beam = {column == -depth ? -TWI_SLOPE_ONE : twi_edge_slope(column, depth),
                       column == depth ? TWI_SLOPE_ONE : twi_edge_slope(column + 1, depth), 1};
    for (;; beam.depth++) {
        uint32_t row = twi_bit_position(rows, twi_quadrant_cell(quadrant, beam.depth, 0));
        int32_t first = twi_first_touched(&beam);
        int32_t last = twi_last_touched(&beam);
        bool is_first_clear = twi_bits_from(rows, row + first) & 1;
        bool is_last_clear = twi_bits_from(rows, row + last) & 1;
        if (beam.depth == depth) {
            return !is_first_clear ||
                   (twi_first_centre(&beam) <= column && column <= twi_last_centre(&beam));
        }
        if (!is_first_clear && !is_last_clear) {
            return false;
        }
        if (is_first_clear != is_last_clear) {
            *(is_last_clear ? &beam.low : &beam.high) = twi_edge_slope(last, beam.depth);
        }
    }
}

bool twi_eye_sees(const twi_eye *eye, tw_cell cell) {
    if (!twi_is_inside(eye->terrain, cell)) {
        return false;
    }
    tw_cell offset = {cell.x - eye->at.x, cell.y - eye->at.y};
    int32_t depth = twi_max(abs(offset.x), abs(offset.y));
    if (offset.x * offset.x + offset.y * offset.y > eye->radius * eye->radius ||
        !twi_is_in_cone(eye, cell)) {
        return false;
    }
    if (depth == 0) {
        return true;
    }
    bool is_sideways = abs(offset.x) > abs(offset.y);
    int32_t straight =
        is_sideways ? twi_direction(twi_sign(offset.x), 0) : twi_direction(0, twi_sign(offset.y));
    int32_t column = is_sideways ? offset.y : offset.x;
    if (eye->shape == TW_SIGHT_RAYS) {
        return column == 0 && depth <= ray_length(eye, straight);
    }
    twi_quadrant quadrant = twi_quadrant_towards(eye, straight);
    return is_lit(&quadrant, depth, column);
}

bool tw_sees(const tw_grid *grid, const tw_eye *eye, tw_cell cell) {
    twi_eye checked;
    return grid && twi_read_eye(&checked, &grid->terrain, eye) == TW_OK &&
           twi_eye_sees(&checked, cell);
}
