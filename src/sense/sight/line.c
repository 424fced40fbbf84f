#include <stdlib.h>

#include <tilewit/sight.h>

#include "world/grid.h"

bool tw_line_is_clear(const tw_grid *grid, tw_cell from, tw_cell to) {
    if (!grid || !twi_is_inside(&grid->terrain, from) || !twi_is_inside(&grid->terrain, to)) {
        return false;
    }
    const twi_lanes *clear = &grid->terrain.clear;
    tw_cell at = twi_is_lesser_end(from, to) ? from : to;
    tw_cell last = twi_is_lesser_end(from, to) ? to : from;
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
