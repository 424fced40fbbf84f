// Writes the route that Block A* has found. From the start, each step goes to a cell from which the
// way is cheap enough. A block that was crossed by its table is relaxed only now, for its cells.
#include "move/path/blocks/frontier.h"
#include "move/path/smoothing.h"

typedef struct route_walk {
    // The last two blocks that were relaxed for this, since a route often runs along a border.
    twi_opened_block spares[2];
    twi_block_run *run;
    twi_route *route;
    uint32_t left;     // the most that the rest of the way may cost
    int32_t direction; // of the last step
    uint32_t spare_blocks[2];
    int32_t last_spare;
} route_walk;

static const twi_opened_block *cells_of_block(route_walk *walk, twi_block_slot *slot) {
    if (slot->opened) {
        return slot->opened;
    }
    bool is_other = walk->spare_blocks[walk->last_spare] != slot->block;
    int32_t spare = walk->last_spare ^= is_other;
    if (walk->spare_blocks[spare] != slot->block) {
        walk->spare_blocks[spare] = slot->block;
        twi_clear_opened(walk->run, slot->block, &walk->spares[spare]);
        twi_relax_from_border(walk->run, slot, &walk->spares[spare]);
    }
    return &walk->spares[spare];
}

static int32_t spot_towards(int32_t spot, int32_t direction) {
    return spot + twi_offset(direction).y * TWI_BLOCK_SIDE + twi_offset(direction).x;
}

static bool is_cheap_enough(const route_walk *walk, const twi_opened_block *opened, int32_t spot,
                            int32_t direction) {
    int32_t next = spot_towards(spot, direction);
    uint32_t length =
        twi_is_diagonal(direction) ? walk->run->units.slanted : walk->run->units.straight;
    return opened->costs[next] + (opened->ground.words[next] >> TWI_WORD_COST_SHIFT) * length <=
           walk->left;
}

// Keeps to the last direction where it can, so that routes do not zigzag. TWI_HERE if there is
// none.
static int32_t choose_step_in_block(const route_walk *walk, const twi_opened_block *opened,
                                    int32_t spot) {
    uint32_t steps = opened->ground.words[spot] & ((1U << TWI_WORD_COST_SHIFT) - 1);
    if (steps >> walk->direction & 1 && is_cheap_enough(walk, opened, spot, walk->direction)) {
        return walk->direction;
    }
    uint32_t cheap = 0;
    for (; steps; steps &= steps - 1) {
        cheap |= is_cheap_enough(walk, opened, spot, twi_lowest_bit(steps)) ? steps & -steps : 0;
    }
    return cheap ? twi_lowest_bit(cheap) : TWI_HERE;
}

// Returns whether it took any step.
static bool walk_through_block(route_walk *walk, twi_block_spot from) {
    twi_block_slot *slot = twi_slot_if_reached(walk->run, from.block);
    const twi_opened_block *opened = slot ? cells_of_block(walk, slot) : NULL;
    uint32_t left = walk->left;
    for (int32_t spot = from.spot, direction;
         opened && (direction = choose_step_in_block(walk, opened, spot)) != TWI_HERE;) {
        tw_cell next;
        spot = spot_towards(spot, direction);
        twi_cell_of_spot(&walk->run->tiling, slot->place, spot, &next);
        twi_route_add_step(walk->route, walk->run->mover, direction, next);
        walk->left = opened->costs[spot];
        walk->direction = direction;
    }
    return walk->left < left;
}

// The least cost that any opened block knows for a cell. An extra always ends in one.
static uint64_t opened_cost_of(const twi_block_run *run, tw_cell cell) {
    twi_block_spot spots[4];
    uint32_t least = TWI_BLOCK_FAR;
    for (int32_t at = twi_spots_of_cell(&run->tiling, cell, spots); at-- > 0;) {
        const twi_block_slot *slot = twi_slot_if_reached(run, spots[at].block);
        if (slot && slot->opened && slot->opened->costs[spots[at].spot] < least) {
            least = slot->opened->costs[spots[at].spot];
        }
    }
    return least;
}

static bool take_extra(route_walk *walk) {
    const twi_mover *mover = walk->run->mover;
    const twi_topology *topology = twi_topology_of(mover);
    tw_cell cell = walk->route->end;
    for (twi_leap leap = twi_leaps_from(mover, cell); twi_next_leap(mover, &leap);) {
        uint64_t onward = opened_cost_of(walk->run, leap.cell);
        if (onward + (uint64_t)leap.cost * topology->straight_units <= walk->left) {
            twi_route_add_leap(walk->route, leap.cell, twi_leap_cost(mover, cell, leap.cell));
            walk->left = (uint32_t)onward;
            return true;
        }
    }
    twi_around steps;
    twi_steps_from(mover, cell, &steps);
    for (uint32_t rest = steps.directions; rest; rest &= rest - 1) {
        int32_t direction = twi_lowest_bit(rest);
        tw_cell next = steps.cells[direction];
        uint64_t onward = opened_cost_of(walk->run, next);
        if (onward + twi_units_of(topology, twi_price_of_step(mover, cell, direction, next),
                                  direction) <=
            walk->left) {
            twi_route_add_step(walk->route, mover, direction, next);
            walk->left = (uint32_t)onward;
            return true;
        }
    }
    return false;
}

// Returns false if it is stuck. `spent` is the block that it has just walked through.
static bool walk_on(route_walk *walk, uint32_t *spent) {
    twi_block_spot spots[4];
    for (int32_t at = twi_spots_of_cell(&walk->run->tiling, walk->route->end, spots); at-- > 0;) {
        if (spots[at].block != *spent && walk_through_block(walk, spots[at])) {
            *spent = spots[at].block;
            return true;
        }
    }
    *spent = TWI_NO_BLOCK;
    return take_extra(walk);
}

bool twi_write_block_route(twi_block_run *run) {
    route_walk walk;
    walk.run = run;
    walk.route = &run->job->route;
    walk.left = run->progress->best;
    walk.direction = TWI_HERE;
    walk.spare_blocks[0] = walk.spare_blocks[1] = TWI_NO_BLOCK;
    walk.last_spare = 0;
    twi_route unwritten = *walk.route;
    twi_smoother unsmoothed = unwritten.smoother ? *unwritten.smoother : (twi_smoother){0};
    for (uint32_t spent = TWI_NO_BLOCK; walk.left > 0 && walk_on(&walk, &spent);) {
    }
    if (walk.left == 0 && twi_is_target(&run->job->target, walk.route->end)) {
        return true;
    }
    *walk.route = unwritten;
    if (unwritten.smoother) {
        *unwritten.smoother = unsmoothed;
    }
    return false;
}
