// The cells that an object covers: those whose centres it holds.
#include "selector.h"

#include <math.h>

static const uint64_t most_shape_work = 1U << 28;

void twi_mark_cell(cell_mask *mask, tw_cell cell) {
    if (cell.x >= 0 && cell.y >= 0 && cell.x < mask->grid->width && cell.y < mask->grid->height) {
        mask->cells[(size_t)cell.y * (size_t)mask->grid->width + (size_t)cell.x] = 1;
    }
}

typedef struct cell_span {
    int32_t first, end;
} cell_span;

// A wall too thin to hold a centre still takes the cell at its middle.
static cell_span span_between(double low, double high, int32_t size) {
    double first = ceil(low - 0.5);
    double end = ceil(high - 0.5);
    if (first >= end) {
        first = floor((low + high) / 2);
        end = first + 1;
    }
    return (cell_span){(int32_t)fmin(fmax(first, 0), size), (int32_t)fmin(fmax(end, 0), size)};
}

static bool is_near_edge(tw_pixel at, tw_pixel a, tw_pixel b) {
    tw_pixel along = {b.x - a.x, b.y - a.y};
    double length = along.x * along.x + along.y * along.y;
    double part = length > 0 ? ((at.x - a.x) * along.x + (at.y - a.y) * along.y) / length : 0;
    part = fmin(fmax(part, 0), 1);
    tw_pixel gap = {a.x + part * along.x - at.x, a.y + part * along.y - at.y};
    return gap.x * gap.x + gap.y * gap.y <= 0.25;
}

static bool covers(const tw_map_frame *frame, const tw_pixel *corners, const map_object *object,
                   tw_pixel at) {
    bool is_inside = false;
    tw_pixel a = twi_in_cells(frame, corners[object->is_line ? 0 : object->corner_count - 1]);
    for (uint32_t i = 0; i < object->corner_count; i++) {
        tw_pixel b = twi_in_cells(frame, corners[i]);
        if (object->is_line) {
            is_inside |= is_near_edge(at, a, b);
        } else if ((a.y > at.y) != (b.y > at.y)) {
            is_inside ^= at.x < a.x + (at.y - a.y) * (b.x - a.x) / (b.y - a.y);
        }
        a = b;
    }
    return is_inside;
}

bool twi_mark_shape(cell_mask *mask, const tw_map *map, const map_object *object) {
    const tw_map_frame *frame = &mask->grid->frame;
    tw_pixel low = twi_in_cells(frame, object->shown.top_left);
    tw_pixel high = twi_in_cells(frame, object->shown.bottom_right);
    double reach = object->is_line ? 0.5 : 0;
    cell_span across = span_between(low.x - reach, high.x + reach, mask->grid->width);
    cell_span down = span_between(low.y - reach, high.y + reach, mask->grid->height);
    mask->work += (uint64_t)(across.end - across.first) * (uint64_t)(down.end - down.first) *
                  (object->corner_count + 1);
    if (mask->work > most_shape_work) {
        return false;
    }
    bool has_marked = false;
    for (int32_t y = down.first; y < down.end; y++) {
        for (int32_t x = across.first; x < across.end; x++) {
            if (object->corner_count == 0 ||
                covers(frame, map->corners.items + object->first_corner, object,
                       (tw_pixel){x + 0.5, y + 0.5})) {
                twi_mark_cell(mask, (tw_cell){x, y});
                has_marked = true;
            }
        }
    }
    if (!has_marked) {
        twi_mark_cell(mask, twi_cell_around(twi_in_cells(frame, object->shown.anchor)));
    }
    return true;
}
