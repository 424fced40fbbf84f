// The cells that an object covers: those whose centres it holds.
#include "selector.h"

#include <math.h>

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

// The dot product on the ground, where cells that share a side are 1 apart.
static double dot(stagger lines, tw_pixel a, tw_pixel b) {
    if (!lines.is_shoved) {
        return a.x * b.x + a.y * b.y;
    }
    return lines.is_hex ? a.x * b.x + a.y * b.y * 3 / 4 : a.x * b.x * 2 + a.y * b.y / 2;
}

static bool is_near_edge(stagger lines, tw_pixel at, tw_pixel a, tw_pixel b) {
    tw_pixel along = {b.x - a.x, b.y - a.y};
    double length = dot(lines, along, along);
    double part = length > 0 ? dot(lines, (tw_pixel){at.x - a.x, at.y - a.y}, along) / length : 0;
    part = fmin(fmax(part, 0), 1);
    tw_pixel gap = {a.x + part * along.x - at.x, a.y + part * along.y - at.y};
    return dot(lines, gap, gap) <= 0.25;
}

// An object being drawn, within its bounding box. Its rows are the lattice's lines.
typedef struct shape {
    cell_mask *mask;
    const tw_pixel *corners;
    uint32_t corner_count;
    stagger lines;
    cell_span across[2], down; // across the even rows, and the odd ones
    size_t cell_stride, row_stride;
    bool has_marked;
} shape;

static tw_pixel corner_of(const shape *drawn, uint32_t index) {
    return twi_in_cells(&drawn->mask->lattice, drawn->corners[index]);
}

static uint8_t *flag_of(const shape *drawn, int32_t x, int32_t y) {
    return drawn->mask->cells + (size_t)y * drawn->row_stride + (size_t)x * drawn->cell_stride;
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
        cell_span across = drawn->across[y & 1];
        for (int32_t x = across.first; x < across.end; x++) {
            *flag_of(drawn, x, y) = 1;
        }
        drawn->has_marked |= length_of(across) > 0;
    }
}

// While a row of a polygon is filled, this bit marks where it passes in or out.
enum {
    CROSSING = 2
};

static void fill_polygon_row(shape *drawn, int32_t y) {
    cell_span across = drawn->across[y & 1];
    double middle = y + 0.5;
    tw_pixel a = corner_of(drawn, drawn->corner_count - 1);
    for (uint32_t i = 0; i < drawn->corner_count; i++) {
        tw_pixel b = corner_of(drawn, i);
        if ((a.y > middle) != (b.y > middle)) {
            double cut = a.x + (middle - a.y) * (b.x - a.x) / (b.y - a.y);
            int32_t x = clamped(ceil(cut - twi_shove_of(drawn->lines, y) - 0.5), across);
            if (x < across.end) {
                *flag_of(drawn, x, y) ^= CROSSING;
            }
        }
        a = b;
    }
    uint8_t inside = 0;
    uint8_t any = 0;
    for (int32_t x = across.first; x < across.end; x++) {
        uint8_t *flag = flag_of(drawn, x, y);
        inside ^= *flag / CROSSING;
        *flag = (*flag & 1) | inside;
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
        cell_span bounds = drawn->across[y & 1];
        cell_span across =
            a.y == b.y ? span_near(a.x, b.x, bounds)
                       : span_near(across_at(a, b, y - 0.5), across_at(a, b, y + 1.5), bounds);
        if (!afford(drawn->mask, (length_of(across) + 1) * WORK_OF_A_DISTANCE)) {
            return false;
        }
        for (int32_t x = across.first; x < across.end; x++) {
            tw_pixel centre = {x + 0.5 + twi_shove_of(drawn->lines, y), y + 0.5};
            if (is_near_edge(drawn->lines, centre, a, b)) {
                *flag_of(drawn, x, y) = 1;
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
    uint64_t row_work =
        length_of(drawn->across[0]) + (uint64_t)drawn->corner_count * WORK_OF_AN_EDGE;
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

// How far past its bounding box an object may take a centre. Tiled snaps boxes to the centres of
// shoved cells, so there a box takes none on its edge, and a box round one diamond takes that
// alone.
static double reach_of(const map_object *object, stagger lines) {
    if (object->is_line) {
        return lines.is_shoved ? 1 : 0.5;
    }
    return lines.is_shoved && object->corner_count == 0 ? -0x1p-20 : 0;
}

static void bound(shape *drawn, const map_object *object) {
    const cell_mask *mask = drawn->mask;
    tw_pixel low = twi_in_cells(&mask->lattice, object->shown.top_left);
    tw_pixel high = twi_in_cells(&mask->lattice, object->shown.bottom_right);
    double reach = reach_of(object, drawn->lines);
    bool by_columns = drawn->lines.by_columns;
    int32_t width = by_columns ? mask->grid->height : mask->grid->width;
    int32_t height = by_columns ? mask->grid->width : mask->grid->height;
    drawn->cell_stride = by_columns ? (size_t)height : 1;
    drawn->row_stride = by_columns ? 1 : (size_t)width;
    for (int32_t y = 0; y < 2; y++) {
        double shove = twi_shove_of(drawn->lines, y);
        drawn->across[y] = span_between(low.x - shove - reach, high.x - shove + reach, width);
    }
    drawn->down = span_between(low.y - reach, high.y + reach, height);
    // Shoved rows reach into each other, so only the cells' outlines tell where a speck is.
    if (drawn->lines.is_shoved && !object->is_line && high.x - low.x < 0.5 && high.y - low.y < 1) {
        drawn->down = (cell_span){0, 0};
    }
}

bool twi_mark_shape(cell_mask *mask, const tw_map *map, const map_object *object) {
    shape drawn = {
        .mask = mask,
        .corners = object->corner_count ? map->corners.items + object->first_corner : NULL,
        .corner_count = object->corner_count,
        .lines = mask->lattice.lines,
    };
    bound(&drawn, object);
    if (!(object->is_line ? trace_line(&drawn) : fill(&drawn))) {
        return false;
    }
    if (!drawn.has_marked) {
        twi_mark_cell(mask, twi_cell_under(&mask->lattice, object->shown.anchor));
    }
    return true;
}
