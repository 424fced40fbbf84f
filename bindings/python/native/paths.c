#include "loops.h"

#include <string.h>

static bool is_answer(tw_status status) {
    return status <= TW_OUT_OF_BUDGET || status == TW_NEAREST;
}

// A number too large for a cell is off every map, as -1 is.
static int32_t coordinate_at(const char *place) {
    int64_t value;
    memcpy(&value, place, sizeof value);
    return value >= 0 && value <= INT32_MAX ? (int32_t)value : -1;
}

static tw_cell cell_at(tw_py_cells cells, size_t row) {
    const char *x = cells.data + (ptrdiff_t)row * cells.row_stride;
    return (tw_cell){coordinate_at(x), coordinate_at(x + cells.column_stride)};
}

tw_status tw_py_find_paths(tw_search *search, const tw_path_query *options, tw_py_paths *paths) {
    tw_path_query query = *options;
    paths->answers->offset = 0;
    for (; paths->done < paths->count; paths->done++) {
        tw_py_answer *answer = &paths->answers[paths->done];
        size_t room = paths->capacity - (size_t)answer->offset;
        tw_route route = {TW_SIZED(tw_route)};
        if (paths->cells) {
            route.cells = paths->cells + answer->offset;
            route.capacity = room < UINT32_MAX ? (uint32_t)room : UINT32_MAX;
        }
        query.from = cell_at(paths->starts, paths->done);
        query.to = cell_at(paths->goals, paths->done);
        tw_status status = tw_find_path(search, &query, &route);
        answer[1].offset = answer->offset + (paths->cells ? route.length : 0);
        if (paths->cells && route.length > room) {
            return TW_TRUNCATED;
        }
        status = status == TW_TRUNCATED ? TW_OK : status;
        if (!is_answer(status)) {
            return status;
        }
        *answer = (tw_py_answer){answer->offset, route.cost, route.expanded, status};
    }
    return TW_OK;
}
