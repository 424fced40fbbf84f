#include <stdlib.h>

#include <tilewit/sight.h>

#include "world/grid.h"

// A line is always drawn from its lesser end, so that halves round the same way in both directions.
static bool is_lesser_end(tw_cell a, tw_cell b) {
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

static int32_t part_of_way(int32_t from, int32_t to, uint64_t step, uint64_t steps) {
    uint64_t product = (uint64_t)llabs((int64_t)to - from) * step;
    int64_t moved = (int64_t)(product / steps + (2 * (product % steps) >= steps));
    return (int32_t)(to < from ? from - moved : from + moved);
}

tw_cell tw_line_cell(tw_cell from, tw_cell to, uint32_t step) {
    uint64_t across = (uint64_t)llabs((int64_t)to.x - from.x);
    uint64_t down = (uint64_t)llabs((int64_t)to.y - from.y);
    uint64_t steps = across > down ? across : down;
    if (step >= steps) {
        return to;
    }
    bool is_forward = is_lesser_end(from, to);
    tw_cell first = is_forward ? from : to;
    tw_cell last = is_forward ? to : from;
    uint64_t taken = is_forward ? step : steps - step;
    return (tw_cell){part_of_way(first.x, last.x, taken, steps),
                     part_of_way(first.y, last.y, taken, steps)};
}

bool tw_line_is_clear(const tw_grid *grid, tw_cell from, tw_cell to) {
    if (!grid || !twi_is_inside(&grid->terrain, from) || !twi_is_inside(&grid->terrain, to)) {
        return false;
    }
    const twi_lanes *clear = &grid->terrain.clear;
    tw_cell at = is_lesser_end(from, to) ? from : to;
    tw_cell last = is_lesser_end(from, to) ? to : from;
    tw_cell sign = {twi_sign(last.x - at.x), twi_sign(last.y - at.y)};
    tw_cell span = {abs(last.x - at.x), abs(last.y - at.y)};
    int32_t steps = twi_max(span.x, span.y);
    tw_cell error = {steps, steps};
    for (int32_t step = 1; step <= steps; step++) {
        error = (tw_cell){error.x + 2 * span.x, error.y + 2 * span.y};
        tw_cell moves = {error.x >= 2 * steps, error.y >= 2 * steps};
        error = (tw_cell){error.x - 2 * steps * moves.x, error.y - 2 * steps * moves.y};
        tw_cell next = {at.x + sign.x * moves.x, at.y + sign.y * moves.y};
        bool is_pinched = moves.x && moves.y && !twi_lanes_get(clear, (tw_cell){next.x, at.y}) &&
                          !twi_lanes_get(clear, (tw_cell){at.x, next.y});
        if (is_pinched || (step < steps && !twi_lanes_get(clear, next))) {
            return false;
        }
        at = next;
    }
    return true;
}
