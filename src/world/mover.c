#include "world/mover.h"

static tw_status mark_portals(twi_mover *mover) {
    const twi_terrain *terrain = mover->walker.terrain;
    if (!mover->portals) {
        return TW_BAD_ARGUMENT;
    }
    memset(mover->portal_marks, 0, sizeof mover->portal_marks);
    for (uint32_t end = 0; end < 2 * mover->portal_count; end++) {
        const tw_portal *portal = &mover->portals[end / 2];
        tw_cell cell = end % 2 ? portal->to : portal->from;
        if (portal->cost > UINT16_MAX) {
            return TW_BAD_ARGUMENT;
        }
        if (!twi_is_inside(terrain, cell)) {
            return TW_OUTSIDE;
        }
        uint32_t mark = (uint32_t)twi_index(terrain, cell) % TWI_PORTAL_MARKS;
        mover->portal_marks[mark / 64] |= 1ULL << mark % 64;
    }
    return TW_OK;
}

static void survey_tile_costs(twi_mover *mover) {
    const twi_terrain *terrain = mover->walker.terrain;
    mover->least_cost = UINT16_MAX;
    for (uint32_t id = 0; id < terrain->view.meaning_count; id++) {
        uint32_t cost = mover->tile_costs[id] ? mover->tile_costs[id] : terrain->costs[id];
        if (terrain->uses[id] > 0 && cost > 0 && mover->tile_costs[id] != TW_IMPASSABLE) {
            mover->least_cost = cost < mover->least_cost ? cost : mover->least_cost;
            mover->keeps_to_regions &= terrain->costs[id] > 0;
        }
    }
}

tw_status twi_complete_mover(twi_mover *mover) {
    if (mover->body_size < 0) {
        return TW_BAD_ARGUMENT;
    }
    if (mover->body_size > TW_MAX_BODY_SIZE || mover->portal_count > TW_MAX_PORTALS) {
        return TW_TOO_LARGE;
    }
    mover->body_size = twi_max(mover->body_size, 1);
    mover->least_cost = mover->walker.terrain->least_cost;
    mover->is_plain =
        mover->body_size == 1 && !mover->portal_count && !mover->tile_costs && !mover->closed_exits;
    mover->keeps_to_regions = !mover->portal_count && mover->walker.diagonals != TWI_ANY_DIAGONAL;
    if (mover->tile_costs) {
        survey_tile_costs(mover);
    }
    return mover->portal_count ? mark_portals(mover) : TW_OK;
}

// A bit for each of `count` cells along a row, set where the mover could enter that cell alone.
// The cells may begin and end one step off the map.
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

static bool straddles_thin_wall(const twi_mover *mover, tw_cell corner) {
    int32_t width = mover->walker.terrain->width;
    int32_t size = mover->closed_exits ? mover->body_size : 0;
    for (int32_t y = 0; y < size; y++) {
        const uint8_t *exits = mover->closed_exits + (ptrdiff_t)(corner.y + y) * width + corner.x;
        for (int32_t x = 0; x < size; x++) {
            if ((x + 1 < size && exits[x] & TW_EXIT_RIGHT && exits[x + 1] & TW_EXIT_LEFT) ||
                (y + 1 < size && exits[x] & TW_EXIT_DOWN && exits[x + width] & TW_EXIT_UP)) {
                return true;
            }
        }
    }
    return false;
}

bool twi_body_fits(const twi_mover *mover, tw_cell cell) {
    const twi_terrain *terrain = mover->walker.terrain;
    int32_t size = mover->body_size;
    if (!twi_is_inside(terrain, cell) ||
        !twi_is_inside(terrain, (tw_cell){cell.x + size - 1, cell.y + size - 1})) {
        return false;
    }
    uint64_t missing = 0;
    for (int32_t row = 0; row < size; row++) {
        missing |= ~enterable_cells(mover, (tw_cell){cell.x, cell.y + row}, size);
    }
    return !(missing & ((1ULL << size) - 1)) && !straddles_thin_wall(mover, cell);
}

// The directions in which the body fits one step from a cell where it does.
static uint32_t fits_around(const twi_mover *mover, tw_cell cell) {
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
    for (uint32_t rest = mover->closed_exits && size > 1 ? fits : 0; rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        fits ^= (uint32_t)straddles_thin_wall(mover, twi_stepped(cell, direction, 1)) << direction;
    }
    return fits;
}

uint32_t twi_closed_exits_of(const twi_mover *mover, tw_cell cell) {
    const twi_terrain *terrain = mover->walker.terrain;
    uint32_t closed = 0;
    for (int32_t y = 0; mover->closed_exits && y < mover->body_size; y++) {
        for (int32_t x = 0; x < mover->body_size; x++) {
            closed |= mover->closed_exits[twi_index(terrain, (tw_cell){cell.x + x, cell.y + y})];
        }
    }
    return closed;
}

static bool can_exit(const twi_mover *mover, tw_cell cell, int32_t straight) {
    return !(twi_closed_exits_of(mover, cell) >> straight / 2 & 1);
}

// `fits` is the 3 by 3 block around the cell; only the cells beside the step count.
static bool do_exits_allow(const twi_mover *mover, tw_cell cell, int32_t direction, uint32_t fits) {
    if (!twi_is_diagonal(direction)) {
        return can_exit(mover, cell, direction);
    }
    twi_diagonals rule = mover->walker.diagonals;
    int32_t halves[2] = {twi_direction(twi_offset(direction).x, 0),
                         twi_direction(0, twi_offset(direction).y)};
    int32_t ways_round = 0;
    for (int32_t first = 0; first < 2; first++) {
        ways_round += (rule == TWI_ANY_DIAGONAL || fits >> halves[first] & 1) &&
                      can_exit(mover, cell, halves[first]) &&
                      can_exit(mover, twi_stepped(cell, halves[first], 1), halves[1 - first]);
    }
    return ways_round >= (rule == TWI_BOTH_SIDES_OPEN ? 2 : 1);
}

static uint32_t steps_of_mover(const twi_mover *mover, tw_cell cell, bool arrives) {
    if (mover->is_plain) {
        return twi_legal_steps(&mover->walker, cell);
    }
    uint32_t fits = fits_around(mover, cell);
    uint32_t steps = twi_steps_among(fits, mover->walker.diagonals);
    for (uint32_t rest = mover->closed_exits ? steps : 0; rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        // Shifted like this, the block is centred on the neighbour.
        bool is_allowed =
            arrives ? do_exits_allow(mover, twi_stepped(cell, direction, 1),
                                     twi_opposite(direction), fits << TWI_HERE >> direction)
                    : do_exits_allow(mover, cell, direction, fits);
        steps ^= (uint32_t)!is_allowed << direction;
    }
    return steps;
}

uint32_t twi_departures(const twi_mover *mover, tw_cell cell) {
    return steps_of_mover(mover, cell, false);
}

uint32_t twi_arrivals(const twi_mover *mover, tw_cell cell) {
    return steps_of_mover(mover, cell, true);
}

uint32_t twi_leap_cost(const twi_mover *mover, tw_cell from, tw_cell to) {
    uint32_t least = 0;
    for (uint32_t at = 0; at < mover->portal_count; at++) {
        const tw_portal *portal = &mover->portals[at];
        if (tw_same_cell(portal->from, from) && tw_same_cell(portal->to, to) &&
            (least == 0 || twi_portal_cost(portal) < least)) {
            least = twi_portal_cost(portal);
        }
    }
    return least;
}
