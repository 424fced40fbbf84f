// Whether a view on a square map must heed fences, or may still be scanned on rows of bits.
#include "sense/sight/shadowcasting.h"

// Any line to a cell of the box stays within it. A fence just outside may still join a wall.
static bool has_fence_by_box(const twi_terrain *terrain, twi_bounds box) {
    const uint64_t opaque_bits = 0xFF00FF00FF00FF00U;
    int32_t left = twi_max(box.low.x - 1, 0);
    int32_t width = twi_min(box.high.x + 2, terrain->width) - left;
    int32_t bottom = twi_min(box.high.y + 1, terrain->height - 1);
    uint64_t found = 0;
    for (int32_t y = twi_max(box.low.y - 1, 0); y <= bottom && !(found & opaque_bits); y++) {
        const uint16_t *row = &terrain->sides.fences[twi_index(terrain, (tw_cell){left, y})];
        int32_t x = 0;
        for (; x + 4 <= width; x += 4) {
            uint64_t four;
            memcpy(&four, row + x, sizeof four);
            found |= four;
        }
        for (; x < width; x++) {
            found |= row[x];
        }
    }
    return found & opaque_bits;
}

typedef struct view_extent {
    twi_bounds box;
    int64_t cell_count;
} view_extent;

TWI_INLINE void extend_by_span(void *context, tw_cell first, tw_cell along, int32_t count) {
    view_extent *extent = context;
    if (count > 0) {
        tw_cell last = {first.x + (count - 1) * along.x, first.y + (count - 1) * along.y};
        extent->box = twi_bounds_with(twi_bounds_with(extent->box, first), last);
        extent->cell_count += count;
    }
}

bool twi_may_meet_fence(const twi_eye *eye) {
    enum {
        SHORT_RADIUS = 16, // up to it, the whole square is quicker to search than to scan
        CELLS_SEARCHED_FOR_ONE_SCANNED = 100,
    };
    tw_cell at = eye->at;
    int32_t radius = eye->radius;
    twi_bounds square = {{at.x - radius, at.y - radius}, {at.x + radius, at.y + radius}};
    if (radius <= SHORT_RADIUS && !has_fence_by_box(eye->terrain, square)) {
        return false;
    }
    if (eye->shape == TW_SIGHT_RAYS) {
        return true;
    }
    // Fences only take cells from a view.
    view_extent extent = {{at, at}, 1};
    twi_scan_quadrants(eye, extend_by_span, &extent);
    twi_bounds box = extent.box;
    int64_t area = (int64_t)(box.high.x - box.low.x + 1) * (box.high.y - box.low.y + 1);
    return area > CELLS_SEARCHED_FOR_ONE_SCANNED * extent.cell_count ||
           has_fence_by_box(eye->terrain, box);
}
