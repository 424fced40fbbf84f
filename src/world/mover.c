// Where a mover fits, which steps it may take, and what they cost.
#include "world/mover.h"

// A cell's TW_EXIT_ bits, as directions.
static uint32_t closed_exits_at(const twi_mover *mover, int32_t index) {
    uint32_t exits = mover->closed_exits ? mover->closed_exits[index] : 0;
    uint32_t sides = (exits & TW_EXIT_UP ? 1U << TWI_NORTH : 0) |
                     (exits & TW_EXIT_LEFT ? 1U << TWI_WEST : 0) |
                     (exits & TW_EXIT_RIGHT ? 1U << TWI_EAST : 0) |
                     (exits & TW_EXIT_DOWN ? 1U << TWI_SOUTH : 0) |
                     (exits & TW_EXIT_UP_RIGHT ? 1U << twi_direction(1, -1) : 0) |
                     (exits & TW_EXIT_DOWN_LEFT ? 1U << twi_direction(-1, 1) : 0);
    return sides & twi_topology_of(mover)->sides;
}

static bool has_thin_walls(const twi_mover *mover) {
    return mover->closed_exits || mover->walker.terrain->sides.fence_count;
}

// The index of the body's cell at an offset, or -1 if that is off the floor.
TWI_INLINE int32_t index_in_body(const twi_terrain *terrain, tw_cell cell, tw_cell axial) {
    tw_cell part = {cell.x + axial.x, cell.y + axial.y};
    bool is_on_floor = terrain->topology.is_flat
                           ? twi_is_inside(terrain, part)
                           : twi_cell_by(&terrain->topology, cell, axial, &part);
    return is_on_floor ? twi_index(terrain, part) : -1;
}

// For a body that is wholly on its floor. An exit that is closed one way only is no wall.
static bool straddles_thin_wall(const twi_mover *mover, tw_cell cell) {
    const twi_terrain *terrain = mover->walker.terrain;
    if (mover->body_size == 1 || !has_thin_walls(mover)) {
        return false;
    }
    twi_area body = twi_body_area(&terrain->topology, mover->body_size);
    TWI_FOR_AREA(axial, body) {
        int32_t index = index_in_body(terrain, cell, axial);
        uint32_t fenced = twi_fenced_sides(&terrain->sides, index);
        for (uint32_t rest = fenced | closed_exits_at(mover, index); rest; rest &= rest - 1) {
            int32_t side = twi_lowest_bit(rest);
            tw_cell beyond = twi_stepped(axial, side, 1);
            if (twi_area_holds(body, beyond) &&
                (fenced >> side & 1 ||
                 closed_exits_at(mover, index_in_body(terrain, cell, beyond)) >>
                         twi_opposite(side) &
                     1)) {
                return true;
            }
        }
    }
    return false;
}

// On a flat topology: a bit for each of `count` cells along a row, set where the mover could enter
// that cell alone. The cells may begin and end one step off the map.
static uint64_t enterable_cells(const twi_mover *mover, tw_cell first, int32_t count) {
    const twi_terrain *terrain = mover->walker.terrain;
    if (!mover->tile_costs && !mover->walker.extra_costs) {
        const twi_bit_rows *lane = twi_lane(&terrain->open, TWI_EAST);
        return twi_bits_from(lane, twi_bit_position(lane, first));
    }
    uint64_t cells = 0;
    for (int32_t at = 0; at < count; at++) {
        tw_cell cell = {first.x + at, first.y};
        bool is_open =
            twi_is_inside(terrain, cell) && twi_mover_cost(mover, twi_index(terrain, cell));
        cells |= (uint64_t)is_open << at;
    }
    return cells;
}

static bool is_body_on_open_cells(const twi_mover *mover, tw_cell cell) {
    const twi_terrain *terrain = mover->walker.terrain;
    int32_t size = mover->body_size;
    if (size == 1) {
        return twi_mover_cost(mover, twi_index(terrain, cell)) > 0;
    }
    if (terrain->topology.is_flat) {
        bool is_open = twi_is_inside(terrain, (tw_cell){cell.x + size - 1, cell.y + size - 1});
        for (int32_t row = 0; is_open && row < size; row++) {
            uint64_t missing = ~enterable_cells(mover, (tw_cell){cell.x, cell.y + row}, size);
            is_open = !(missing & ((1ULL << size) - 1));
        }
        return is_open;
    }
    twi_area body = twi_body_area(&terrain->topology, size);
    TWI_FOR_AREA(axial, body) {
        int32_t index = index_in_body(terrain, cell, axial);
        if (index < 0 || twi_mover_cost(mover, index) == 0) {
            return false;
        }
    }
    return true;
}

bool twi_body_fits(const twi_mover *mover, tw_cell cell) {
    return is_body_on_open_cells(mover, cell) && !straddles_thin_wall(mover, cell);
}

uint32_t twi_dearest_under_body(const twi_mover *mover, tw_cell cell) {
    const twi_terrain *terrain = mover->walker.terrain;
    twi_area body = twi_body_area(&terrain->topology, mover->body_size);
    uint32_t dearest = 0;
    TWI_FOR_AREA(axial, body) {
        uint32_t cost = twi_mover_cost(mover, index_in_body(terrain, cell, axial));
        dearest = cost > dearest ? cost : dearest;
    }
    return dearest;
}

// On a flat topology: the directions in which the body fits one step from a cell where it does.
static uint32_t fits_around_by_rows(const twi_mover *mover, tw_cell cell) {
    int32_t size = mover->body_size;
    uint64_t body = (1ULL << size) - 1;
    uint32_t fits = 0777;
    for (int32_t row = -1; row <= size; row++) {
        uint64_t missing = ~enterable_cells(mover, (tw_cell){cell.x - 1, cell.y + row}, size + 2);
        uint32_t columns = (missing & body ? 1 : 0) | (missing & body << 1 ? 2 : 0) |
                           (missing & body << 2 ? 4 : 0);
        uint32_t rows = (row < size - 1 ? 0001 : 0) | (row >= 0 && row < size ? 0010 : 0) |
                        (row > 0 ? 0100 : 0);
        fits &= ~(columns * rows);
    }
    for (uint32_t rest = size > 1 && has_thin_walls(mover) ? fits : 0; rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        fits ^= (uint32_t)straddles_thin_wall(mover, twi_stepped(cell, direction, 1)) << direction;
    }
    return fits;
}

TWI_INLINE uint32_t fits_around(const twi_mover *mover, const twi_around *around) {
    tw_cell cell = around->cells[TWI_HERE];
    if (twi_topology_of(mover)->is_flat) {
        return mover->standing ? twi_lanes_around(mover->standing, cell)
                               : fits_around_by_rows(mover, cell);
    }
    uint32_t fits = 0;
    for (uint32_t rest = around->directions; rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        tw_cell next = around->cells[direction];
        fits |= (uint32_t)(mover->standing ? twi_lanes_get(mover->standing, next)
                                           : twi_body_fits(mover, next))
                << direction;
    }
    return fits;
}

uint32_t twi_closed_sides(const twi_mover *mover, tw_cell cell) {
    const twi_terrain *terrain = mover->walker.terrain;
    if (!has_thin_walls(mover)) {
        return 0;
    }
    if (mover->body_size == 1) {
        int32_t index = twi_index(terrain, cell);
        return twi_fenced_sides(&terrain->sides, index) | closed_exits_at(mover, index);
    }
    uint32_t closed = 0;
    twi_area body = twi_body_area(&terrain->topology, mover->body_size);
    TWI_FOR_AREA(axial, body) {
        int32_t index = index_in_body(terrain, cell, axial);
        if (index >= 0) {
            closed |= twi_fenced_sides(&terrain->sides, index) | closed_exits_at(mover, index);
        }
    }
    return closed;
}

// The neighbours of a cell, with what a step between any two of them has to pass.
typedef struct thin_walls {
    uint32_t on_floor, fits;
    uint32_t closed[9]; // the closed sides of each
    bool arrives;
} thin_walls;

// `inner` is nearer to the middle of the block, and `side` leads from there to `outer`.
static bool can_cross(const thin_walls *walls, int32_t inner, int32_t side, int32_t outer) {
    return !((walls->arrives ? walls->closed[outer] >> twi_opposite(side)
                             : walls->closed[inner] >> side) &
             1);
}

static bool can_round_corner(const thin_walls *walls, int32_t diagonal, twi_diagonals rule) {
    uint32_t may_pass = rule == TWI_ANY_DIAGONAL ? walls->on_floor : walls->fits;
    int32_t ways_round = 0;
    bool has_way_on_floor = false;
    for (int32_t first = 0; first < 2; first++) {
        int32_t half = twi_half_of_diagonal(diagonal, first);
        has_way_on_floor |= walls->on_floor >> half & 1;
        ways_round += may_pass >> half & 1 && can_cross(walls, TWI_HERE, half, half) &&
                      can_cross(walls, half, twi_half_of_diagonal(diagonal, !first), diagonal);
    }
    return ways_round >= (rule == TWI_BOTH_SIDES_OPEN ? 2 : 1) || !has_way_on_floor;
}

static uint32_t steps_past_thin_walls(const twi_mover *mover, const twi_around *around,
                                      uint32_t fits, uint32_t steps, bool arrives) {
    const twi_topology *topology = twi_topology_of(mover);
    thin_walls walls = {around->directions, fits, .arrives = arrives};
    uint32_t beside = steps & ~topology->sides ? around->directions & topology->sides : 0;
    uint32_t any_closed = 0;
    for (uint32_t rest = beside | (arrives ? steps : 0) | 1U << TWI_HERE; rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        any_closed |= walls.closed[direction] = twi_closed_sides(mover, around->cells[direction]);
    }
    for (uint32_t rest = any_closed ? steps : 0; rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        bool is_allowed = twi_is_side(topology, direction)
                              ? can_cross(&walls, TWI_HERE, direction, direction)
                              : can_round_corner(&walls, direction, mover->walker.diagonals);
        steps ^= (uint32_t)!is_allowed << direction;
    }
    return steps;
}

TWI_INLINE void find_steps(const twi_mover *mover, tw_cell cell, bool arrives, twi_around *around) {
    const twi_topology *topology = twi_topology_of(mover);
    twi_cells_around(topology, cell, around);
    uint32_t fits = fits_around(mover, around);
    uint32_t steps = twi_is_hex(topology) ? fits : twi_steps_among(fits, mover->walker.diagonals);
    around->directions =
        has_thin_walls(mover) ? steps_past_thin_walls(mover, around, fits, steps, arrives) : steps;
}

void twi_steps_from(const twi_mover *mover, tw_cell cell, twi_around *steps) {
    find_steps(mover, cell, false, steps);
}

void twi_steps_to(const twi_mover *mover, tw_cell cell, twi_around *steps) {
    find_steps(mover, cell, true, steps);
}

static twi_crossing crossing_of(const twi_terrain *terrain, tw_cell from, int32_t side) {
    const twi_crossings *crossings = twi_crossings_from(&terrain->sides, twi_index(terrain, from));
    return crossings ? crossings->towards[side] : (twi_crossing){0, 0};
}

twi_price twi_price_with_step_costs(const twi_mover *mover, tw_cell from, int32_t direction,
                                    tw_cell to) {
    const twi_terrain *terrain = mover->walker.terrain;
    twi_price price = {twi_body_cost(mover, to), 0};
    if (twi_is_side(&terrain->topology, direction)) {
        twi_crossing crossing = crossing_of(terrain, from, direction);
        const uint16_t *extra_costs = mover->walker.extra_costs;
        uint32_t extra = extra_costs ? extra_costs[twi_index(terrain, to)] : 0;
        return (twi_price){crossing.replacing ? crossing.replacing + extra : price.by_length,
                           crossing.added};
    }
    for (int32_t first = 0; first < 2; first++) {
        int32_t half = twi_half_of_diagonal(direction, first);
        tw_cell corner;
        if (twi_neighbour(&terrain->topology, from, half, &corner)) {
            uint32_t added =
                (uint32_t)crossing_of(terrain, from, half).added +
                crossing_of(terrain, corner, twi_half_of_diagonal(direction, !first)).added;
            price.added = added > price.added ? added : price.added;
        }
    }
    return price;
}
