// A cell's list for a quadrant follows from that of its diagonal neighbour: it keeps those subgoals
// that its own two rays run past, and adds the subgoals at which the rays end. So one sweep of the
// map makes a quadrant's lists. They run from the vertical ray round to the horizontal one, which
// lets only their ends change, and neighbours share most of them.
#include "move/path/shortcuts/direct_subgoals.h"

#include "core/array.h"
#include "world/jump_points.h"

enum {
    ACROSS,
    DOWN,
    RECENT_LIST_BITS = 12,
    MOST_LISTED = 1 << (32 - TWI_LIST_LENGTH_BITS),
};

typedef struct listed_span {
    uint32_t first, count;
} listed_span;

// The first cell ahead that is not plain.
typedef struct ray_end {
    int32_t distance;
    uint32_t rank; // or TWI_WALL_CELL
} ray_end;

typedef struct swept_column {
    ray_end ray;
    listed_span list; // of the cell swept last
    bool is_open;
} swept_column;

// For the ways of this quadrant, and of the one on the other side of an axis.
typedef struct dead_end {
    bool here, beyond_axis;
} dead_end;

typedef struct quadrant_sweep {
    const twi_subgoal_graph *graph;
    const twi_terrain *terrain;
    const tw_allocator *allocator;
    twi_direct_subgoals *made;
    swept_column *columns;
    listed_span *recent;      // by hash
    dead_end (*dead_ends)[2]; // by rank and axis
    tw_cell step;             // into the quadrant
    uint32_t count, capacity, most_count;
    tw_status status;
} quadrant_sweep;

static bool is_open_at(const quadrant_sweep *sweep, tw_cell cell, int32_t first, int32_t second) {
    return twi_lanes_get(&sweep->terrain->open,
                         twi_stepped(twi_stepped(cell, first, 1), second, 1));
}

// Whether a way that goes straight through a subgoal can never again bend to one side. If it meets
// the corner head on, it must go along the wall, and can turn only at a jump point.
static bool is_dead_end(const quadrant_sweep *sweep, tw_cell cell, int32_t straight, int32_t side) {
    bool slants =
        is_open_at(sweep, cell, straight, TWI_HERE) && is_open_at(sweep, cell, straight, side);
    bool turns = !is_open_at(sweep, cell, twi_opposite(straight), side);
    const twi_bit_rows *lane = twi_lane(&sweep->terrain->open, straight);
    return !(is_open_at(sweep, cell, side, TWI_HERE) && (slants || turns)) &&
           !twi_scan(lane, twi_bit_position(lane, cell), TWI_BOTH_SIDES_OPEN).is_jump_point;
}

static void mark_dead_ends(quadrant_sweep *sweep, tw_cell cell, uint32_t rank) {
    int32_t axes[2] = {twi_direction(sweep->step.x, 0), twi_direction(0, sweep->step.y)};
    for (int32_t axis = ACROSS; axis <= DOWN; axis++) {
        sweep->dead_ends[rank][axis] =
            (dead_end){is_dead_end(sweep, cell, axes[axis], axes[1 - axis]),
                       is_dead_end(sweep, cell, axes[axis], twi_opposite(axes[1 - axis]))};
    }
}

// The subgoal at which a ray ends, if it belongs on this quadrant's lists; or TWI_WALL_CELL.
static uint32_t found_by_ray(const quadrant_sweep *sweep, const ray_end rays[2], int32_t axis) {
    uint32_t rank = rays[axis].rank;
    return rank == TWI_WALL_CELL || sweep->dead_ends[rank][axis].here ? TWI_WALL_CELL : rank;
}

// For a subgoal on the list of the cell's diagonal neighbour.
static bool stays_listed(const quadrant_sweep *sweep, tw_cell cell, uint32_t rank,
                         const ray_end rays[2]) {
    tw_cell there = twi_subgoal_cell(sweep->graph, rank);
    int32_t lead = abs(there.x - cell.x) - abs(there.y - cell.y);
    return abs(lead) < rays[lead > 0 ? ACROSS : DOWN].distance;
}

static listed_span inherit_list(const quadrant_sweep *sweep, tw_cell cell, listed_span list,
                                const ray_end rays[2]) {
    const uint16_t *ranks = sweep->made->ranks;
    while (list.count > 0 && !stays_listed(sweep, cell, ranks[list.first], rays)) {
        list = (listed_span){list.first + 1, list.count - 1};
    }
    while (list.count > 0 && !stays_listed(sweep, cell, ranks[list.first + list.count - 1], rays)) {
        list.count--;
    }
    return list;
}

static void resize_listed(quadrant_sweep *sweep, uint32_t capacity) {
    uint16_t *ranks =
        twi_resized(sweep->allocator, sweep->made->ranks, sweep->count, capacity, sizeof *ranks);
    sweep->made->ranks = ranks ? ranks : sweep->made->ranks;
    sweep->capacity = capacity;
    sweep->status = ranks ? TW_OK : TW_NO_MEMORY;
}

// Keeps a list that was written after the last, unless one like it was made lately.
static listed_span share_list(quadrant_sweep *sweep, listed_span list) {
    const uint16_t *ranks = sweep->made->ranks;
    uint32_t hash = 0;
    for (uint32_t at = 0; at < list.count; at++) {
        hash = 31 * hash + ranks[list.first + at] + 1;
    }
    listed_span *recent = &sweep->recent[hash * 0x9E3779B1U >> (32 - RECENT_LIST_BITS)];
    if (recent->count != list.count ||
        memcmp(ranks + recent->first, ranks + list.first, list.count * sizeof *ranks) != 0) {
        *recent = list;
        sweep->count += list.count;
    }
    return *recent;
}

// Puts a rank, unless it is TWI_WALL_CELL, at each end of a list.
static listed_span lengthen_list(quadrant_sweep *sweep, uint32_t first, listed_span list,
                                 uint32_t last) {
    uint32_t before = first != TWI_WALL_CELL;
    listed_span longer = {sweep->count, before + list.count + (last != TWI_WALL_CELL)};
    if (longer.count == list.count || sweep->status != TW_OK) {
        return list;
    }
    uint32_t needed = longer.first + longer.count + 1;
    if (longer.count > TWI_LONGEST_LIST || needed > sweep->most_count) {
        sweep->status = TW_TOO_LARGE;
    } else if (needed > sweep->capacity) {
        resize_listed(sweep, 2 * needed);
    }
    if (sweep->status != TW_OK) {
        return list;
    }
    uint16_t *ranks = sweep->made->ranks;
    ranks[longer.first] = (uint16_t)first;
    memcpy(ranks + longer.first + before, ranks + list.first, list.count * sizeof *ranks);
    ranks[longer.first + before + list.count] = (uint16_t)last;
    return share_list(sweep, longer);
}

// Two quadrants share each ray, and only one of them lists its end.
static uint32_t pack_list(const quadrant_sweep *sweep, listed_span list, const ray_end rays[2]) {
    bool owns_across = sweep->step.x == sweep->step.y;
    int32_t axis = owns_across ? DOWN : ACROSS;
    uint32_t rank = found_by_ray(sweep, rays, axis);
    uint32_t is_shared = rank != TWI_WALL_CELL && !sweep->dead_ends[rank][axis].beyond_axis;
    return (list.first + (owns_across ? is_shared : 0)) << TWI_LIST_LENGTH_BITS |
           (list.count - is_shared);
}

static ray_end ray_through(ray_end ray, uint32_t rank) {
    return rank == TWI_PLAIN_CELL ? (ray_end){ray.distance + 1, ray.rank} : (ray_end){1, rank};
}

static void sweep_quadrant_row(quadrant_sweep *sweep, int32_t y, uint32_t quadrant) {
    int32_t width = sweep->terrain->width;
    swept_column beside = {.ray = {1, TWI_WALL_CELL}};
    swept_column slanting = beside;
    for (int32_t passed = 0; passed < width && sweep->status == TW_OK; passed++) {
        tw_cell cell = {sweep->step.x > 0 ? width - 1 - passed : passed, y};
        int32_t index = twi_index(sweep->terrain, cell);
        uint32_t rank = sweep->graph->ranks[index];
        swept_column below = sweep->columns[cell.x];
        ray_end rays[2] = {beside.ray, below.ray};
        listed_span list = {0, 0};
        if (rank == TWI_PLAIN_CELL) {
            if (beside.is_open && below.is_open) {
                list = inherit_list(sweep, cell, slanting.list, rays);
            }
            list = lengthen_list(sweep, found_by_ray(sweep, rays, DOWN), list,
                                 found_by_ray(sweep, rays, ACROSS));
            sweep->made->lists[index][quadrant] = pack_list(sweep, list, rays);
        } else if (rank != TWI_WALL_CELL) {
            mark_dead_ends(sweep, cell, rank);
            list = (listed_span){rank, 1};
            sweep->made->lists[index][0] = rank << TWI_LIST_LENGTH_BITS | 1;
        }
        bool is_open = rank != TWI_WALL_CELL;
        beside = (swept_column){ray_through(beside.ray, rank), list, is_open};
        sweep->columns[cell.x] = (swept_column){ray_through(below.ray, rank), list, is_open};
        slanting = below;
    }
}

static void sweep_quadrants(quadrant_sweep *sweep) {
    for (; sweep->count < sweep->graph->subgoal_count; sweep->count++) {
        sweep->made->ranks[sweep->count] = (uint16_t)sweep->count;
    }
    int32_t height = sweep->terrain->height;
    for (uint32_t quadrant = 0; quadrant < 4; quadrant++) {
        sweep->step = (tw_cell){quadrant % 2 ? 1 : -1, quadrant / 2 ? 1 : -1};
        for (int32_t x = 0; x < sweep->terrain->width; x++) {
            sweep->columns[x] = (swept_column){.ray = {1, TWI_WALL_CELL}};
        }
        for (int32_t passed = 0; passed < height; passed++) {
            sweep_quadrant_row(sweep, sweep->step.y > 0 ? height - 1 - passed : passed, quadrant);
        }
    }
    if (sweep->status == TW_OK) {
        resize_listed(sweep, sweep->count + TWI_LIST_OVERREAD);
    }
}

tw_status twi_list_direct_subgoals(twi_direct_subgoals *made, const twi_subgoal_graph *graph,
                                   const twi_terrain *terrain, const tw_allocator *allocator,
                                   size_t most_bytes) {
    uint64_t fixed_bytes = (uint64_t)twi_cell_count(terrain) * sizeof *made->lists +
                           TWI_LIST_OVERREAD * sizeof *made->ranks;
    uint64_t room = most_bytes > fixed_bytes ? (most_bytes - fixed_bytes) / sizeof *made->ranks : 0;
    quadrant_sweep sweep = {graph,
                            terrain,
                            allocator,
                            made,
                            .capacity = graph->subgoal_count,
                            .most_count = room < MOST_LISTED ? (uint32_t)room : MOST_LISTED};
    if (graph->subgoal_count >= sweep.most_count || graph->subgoal_count > UINT16_MAX) {
        return TW_TOO_LARGE;
    }
    made->lists = tw_allocate(allocator, twi_cell_count(terrain), sizeof *made->lists);
    made->ranks = tw_allocate(allocator, sweep.capacity, sizeof *made->ranks);
    sweep.columns = tw_allocate(allocator, (size_t)terrain->width, sizeof *sweep.columns);
    sweep.dead_ends = tw_allocate(allocator, graph->subgoal_count, sizeof *sweep.dead_ends);
    sweep.recent = tw_allocate(allocator, 1U << RECENT_LIST_BITS, sizeof *sweep.recent);
    if (made->lists && sweep.recent && made->ranks && sweep.columns && sweep.dead_ends) {
        sweep_quadrants(&sweep);
    } else {
        sweep.status = TW_NO_MEMORY;
    }
    made->bytes = (size_t)fixed_bytes + sweep.count * sizeof *made->ranks;
    tw_release(allocator, sweep.columns);
    tw_release(allocator, sweep.recent);
    tw_release(allocator, sweep.dead_ends);
    return sweep.status;
}

void twi_direct_subgoals_destroy(twi_direct_subgoals *direct, const tw_allocator *allocator) {
    tw_release(allocator, direct->lists);
    tw_release(allocator, direct->ranks);
    *direct = (twi_direct_subgoals){0};
}
