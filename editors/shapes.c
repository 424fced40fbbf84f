// The cells that an object covers: those whose centres it holds.
#include "selector.h"

#include <math.h>
#include <string.h>

// Work is counted in cells filled. These take longer.
enum {
    WORK_OF_AN_EDGE = 4,
    WORK_OF_A_DISTANCE = 16,
    MOST_SHAPE_WORK = 1 << 28,
};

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

// An object being drawn, within its bounding box.
typedef struct shape {
    cell_mask *mask;
    const tw_pixel *corners;
    uint32_t corner_count;
    cell_span across, down;
    bool has_marked;
} shape;

static tw_pixel corner_of(const shape *drawn, uint32_t index) {
    return twi_in_cells(&drawn->mask->grid->frame, drawn->corners[index]);
}

static uint8_t *row_of(const shape *drawn, int32_t y) {
    return drawn->mask->cells + (size_t)y * (size_t)drawn->mask->grid->width;
}

static uint64_t length_of(cell_span span) {
    return (uint64_t)(span.end - span.first);
}

static int32_t clamped(double place, cell_span bounds) {
    return (int32_t)fmin(fmax(place, bounds.first), bounds.end);
}

static bool afford(cell_mask *mask, uint64_t work) {
    mask->work += work;
    return mask->work <= MOST_SHAPE_WORK;
}

static void fill_box(shape *drawn) {
    for (int32_t y = drawn->down.first; y < drawn->down.end; y++) {
        memset(row_of(drawn, y) + drawn->across.first, 1, length_of(drawn->across));
        drawn->has_marked = length_of(drawn->across) > 0;
    }
}

// While a row of a polygon is filled, this bit marks where it passes in or out.
enum {
    CROSSING = 2
};

static void fill_polygon_row(shape *drawn, int32_t y) {
    uint8_t *row = row_of(drawn, y);
    double middle = y + 0.5;
    tw_pixel a = corner_of(drawn, drawn->corner_count - 1);
    for (uint32_t i = 0; i < drawn->corner_count; i++) {
        tw_pixel b = corner_of(drawn, i);
        if ((a.y > middle) != (b.y > middle)) {
            double cut = a.x + (middle - a.y) * (b.x - a.x) / (b.y - a.y);
            int32_t x = clamped(ceil(cut - 0.5), drawn->across);
            if (x < drawn->across.end) {
                row[x] ^= CROSSING;
            }
        }
        a = b;
    }
    uint8_t inside = 0;
    uint8_t any = 0;
    for (int32_t x = drawn->across.first, end = drawn->across.end; x < end; x++) {
        inside ^= row[x] / CROSSING;
        row[x] = (row[x] & 1) | inside;
        any |= inside;
    }
    drawn->has_marked |= any;
}

// The cells of the bounding box that may be within half a cell of the stretch from one to other.
static cell_span span_near(double one, double other, cell_span bounds) {
    return (cell_span){clamped(floor(fmin(one, other)) - 1, bounds),
                       clamped(floor(fmax(one, other)) + 2, bounds)};
}

// Where the edge is at that height, or at its nearer end.
static double across_at(tw_pixel a, tw_pixel b, double y) {
    return a.x + fmin(fmax((y - a.y) / (b.y - a.y), 0), 1) * (b.x - a.x);
}

static bool trace_edge(shape *drawn, tw_pixel a, tw_pixel b) {
    cell_span down = span_near(a.y, b.y, drawn->down);
    for (int32_t y = down.first; y < down.end; y++) {
        cell_span across = a.y == b.y ? span_near(a.x, b.x, drawn->across)
                                      : span_near(across_at(a, b, y - 0.5),
                                                  across_at(a, b, y + 1.5), drawn->across);
        if (!afford(drawn->mask, (length_of(across) + 1) * WORK_OF_A_DISTANCE)) {
            return false;
        }
        for (int32_t x = across.first; x < across.end; x++) {
            if (is_near_edge((tw_pixel){x + 0.5, y + 0.5}, a, b)) {
                row_of(drawn, y)[x] = 1;
                drawn->has_marked = true;
            }
        }
    }
    return true;
}

static bool trace_line(shape *drawn) {
    bool is_affordable = true;
    for (uint32_t i = 0; i < drawn->corner_count && is_affordable; i++) {
        is_affordable = trace_edge(drawn, corner_of(drawn, i ? i - 1 : 0), corner_of(drawn, i));
    }
    return is_affordable;
}

static bool fill(shape *drawn) {
    uint64_t row_work = length_of(drawn->across) + (uint64_t)drawn->corner_count * WORK_OF_AN_EDGE;
    if (!afford(drawn->mask, length_of(drawn->down) * (row_work + WORK_OF_AN_EDGE))) {
        return false;
    }
    if (drawn->corner_count == 0) {
        fill_box(drawn);
    }
    for (int32_t y = drawn->down.first; drawn->corner_count > 0 && y < drawn->down.end; y++) {
        fill_polygon_row(drawn, y);
    }
    return true;
}

bool twi_mark_shape(cell_mask *mask, const tw_map *map, const map_object *object) {
    const tw_map_frame *frame = &mask->grid->frame;
    tw_pixel low = twi_in_cells(frame, object->shown.top_left);
    tw_pixel high = twi_in_cells(frame, object->shown.bottom_right);
    double reach = object->is_line ? 0.5 : 0;
    shape drawn = {
        .mask = mask,
        .corners = object->corner_count ? map->corners.items + object->first_corner : NULL,
        .corner_count = object->corner_count,
        .across = span_between(low.x - reach, high.x + reach, mask->grid->width),
        .down = span_between(low.y - reach, high.y + reach, mask->grid->height),
    };
    if (!(object->is_line ? trace_line(&drawn) : fill(&drawn))) {
        return false;
    }
    if (!drawn.has_marked) {
        twi_mark_cell(mask, twi_cell_around(twi_in_cells(frame, object->shown.anchor)));
    }
    return true;
}
