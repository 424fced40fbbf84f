#include "world/sides.h"

#include "core/array.h"

static int32_t place_on_map(const twi_topology *topology, tw_cell cell) {
    return cell.y * topology->width + cell.x;
}

// More than one only where the map wraps after two cells.
static uint32_t shared_sides(const twi_topology *topology, tw_cell from, tw_cell to) {
    return twi_directions_between(topology, from, to) & topology->sides;
}

static size_t area_of_map(const twi_topology *topology) {
    return (size_t)topology->width * (size_t)topology->height;
}

tw_status twi_reserve_fence(twi_sides *sides, const twi_topology *topology,
                            const tw_allocator *allocator) {
    if (!sides->fences) {
        sides->fences = tw_allocate(allocator, area_of_map(topology), sizeof *sides->fences);
    }
    return sides->fences ? TW_OK : TW_NO_MEMORY;
}

uint32_t twi_fence_between(const twi_sides *sides, const twi_topology *topology, tw_cell a,
                           tw_cell b) {
    uint32_t shared = sides->fence_count ? shared_sides(topology, a, b) : 0;
    int32_t index = place_on_map(topology, a);
    return (twi_fenced_sides(sides, index) & shared ? TW_SOLID : 0) |
           (twi_opaque_sides(sides, index) & shared ? TW_OPAQUE : 0);
}

static void mark_fence(twi_sides *sides, const twi_topology *topology, tw_cell from, tw_cell to,
                       uint32_t flags) {
    uint32_t shared = shared_sides(topology, from, to);
    uint32_t marks = (flags & TW_SOLID ? shared : 0) | (flags & TW_OPAQUE ? shared << 8 : 0);
    uint16_t *fences = &sides->fences[place_on_map(topology, from)];
    *fences = (uint16_t)((*fences & ~(shared | shared << 8)) | marks);
}

void twi_set_fence(twi_sides *sides, const twi_topology *topology, tw_cell a, tw_cell b,
                   uint32_t flags) {
    uint32_t before = twi_fence_between(sides, topology, a, b);
    sides->fence_count += (uint32_t)((flags != 0) - (before != 0));
    sides->opaque_count += (uint32_t)((flags == TW_WALL) - (before == TW_WALL));
    mark_fence(sides, topology, a, b, flags);
    mark_fence(sides, topology, b, a, flags);
}

tw_status twi_reserve_step_cost(twi_sides *sides, const twi_topology *topology,
                                const tw_allocator *allocator) {
    if (!sides->crossings_at) {
        sides->crossings_at =
            tw_allocate(allocator, area_of_map(topology), sizeof *sides->crossings_at);
    }
    bool has_room =
        sides->crossings_at && twi_reserve(allocator, &sides->crossings, &sides->crossing_capacity,
                                           sides->crossing_count + 1, sizeof *sides->crossings);
    return has_room ? TW_OK : TW_NO_MEMORY;
}

static bool is_own_cost(twi_crossing crossing) {
    return crossing.replacing || crossing.added;
}

void twi_set_step_cost(twi_sides *sides, const twi_topology *topology, const tw_step_cost *step) {
    uint32_t *place = &sides->crossings_at[place_on_map(topology, step->from)];
    *place = *place ? *place : ++sides->crossing_count;
    uint32_t least = sides->cost_count ? sides->least_replacing : UINT16_MAX;
    sides->least_replacing = step->replacing && step->replacing < least ? step->replacing : least;
    twi_crossing given = {step->replacing, step->added};
    for (uint32_t rest = shared_sides(topology, step->from, step->to); rest; rest &= rest - 1) {
        twi_crossing *crossing = &sides->crossings[*place - 1].towards[twi_lowest_bit(rest)];
        sides->cost_count += (uint32_t)(is_own_cost(given) - is_own_cost(*crossing));
        *crossing = given;
    }
}

void twi_sides_destroy(twi_sides *sides, const tw_allocator *allocator) {
    tw_release(allocator, sides->fences);
    tw_release(allocator, sides->crossings_at);
    tw_release(allocator, sides->crossings);
}
