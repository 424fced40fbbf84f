// Straight lines over square cells (J. E. Bresenham, "Algorithm for computer control of a digital
// plotter", 1965).
#include <tilewit/sight.h>

#include "world/topology/topology.h"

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
    bool is_forward = twi_is_lesser_end(from, to);
    tw_cell first = is_forward ? from : to;
    tw_cell last = is_forward ? to : from;
    uint64_t taken = is_forward ? step : steps - step;
    return (tw_cell){part_of_way(first.x, last.x, taken, steps),
                     part_of_way(first.y, last.y, taken, steps)};
}
