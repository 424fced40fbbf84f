// Carries costs across one block, and offers them to the blocks beside it and over its extras.
#include "move/path/blocks/frontier.h"

// Over open ground, each cell has its own estimate. With seams or leaps, one cell's is worked out,
// and those beside it are less by at most a step each.
static twi_side_estimate estimate_of_side(const twi_block_run *run, const twi_block_slot *slot,
                                          int32_t side) {
    const twi_topology *topology = run->tiling.topology;
    double scale = (double)run->heuristic.scale * run->weight;
    int32_t straight = (int32_t)(scale * topology->straight_units);
    if (topology->given.wrap || run->mover->may_leap) {
        for (int32_t turn = 0; turn < TWI_BLOCK_SIDE; turn++) {
            int32_t along = (TWI_BLOCK_SIDE / 2 + turn) % TWI_BLOCK_SIDE;
            tw_cell cell;
            if (twi_cell_of_spot(&run->tiling, slot->place,
                                 twi_spot_of_border(side * TWI_BLOCK_SIDE + along), &cell)) {
                int32_t base = (int32_t)twi_weighted_estimate(run, cell);
                // The slope is rounded up, so that no estimate is too high.
                return (twi_side_estimate){{-along}, {1}, base, -straight - 1, 0};
            }
        }
        return (twi_side_estimate){.base = 0};
    }
    tw_cell first =
        twi_axial_of_spot(&run->tiling, slot->place, twi_spot_of_border(side * TWI_BLOCK_SIDE));
    first = (tw_cell){first.x - run->start_axial.x, first.y - run->start_axial.y};
    bool is_hex = twi_is_hex(topology);
    int32_t shorter = run->mover->walker.diagonals == TWI_NO_DIAGONALS
                          ? straight
                          : (int32_t)(scale * topology->diagonal_units) - straight;
    return (twi_side_estimate){{first.x, first.y, is_hex ? first.x + first.y : 0},
                               {side < 2, side >= 2, is_hex},
                               0,
                               straight,
                               is_hex ? 0 : shorter};
}

static void offer_to_blocks_beside(twi_block_run *run, const twi_block_slot *slot) {
    for (int32_t side = 0; side < 4; side++) {
        uint32_t block = twi_block_beside(&run->tiling, slot->block, slot->place, side);
        bool is_on_map = block != TWI_NO_BLOCK && (!run->tables || run->tables->blocks[block]);
        twi_block_slot *beside = is_on_map ? twi_reach_block(run, block) : NULL;
        if (beside) {
            ptrdiff_t across = (ptrdiff_t)(side ^ 1) * TWI_BLOCK_SIDE;
            twi_side_estimate estimate = estimate_of_side(run, slot, side);
            twi_side_gain gain =
                run->kernels->offer_side(slot->border + (ptrdiff_t)side * TWI_BLOCK_SIDE, &estimate,
                                         beside->border + across);
            beside->fresh |= (uint64_t)gain.cells << across;
            twi_queue_block(run, beside, gain.least_total);
        }
    }
}

static void offer_extras_to(twi_block_run *run, tw_cell cell, uint32_t cost) {
    const twi_mover *mover = run->mover;
    const twi_topology *topology = run->tiling.topology;
    twi_around steps;
    twi_steps_to(mover, cell, &steps);
    for (uint32_t rest = steps.directions; rest; rest &= rest - 1) {
        tw_cell from = steps.cells[twi_lowest_bit(rest)];
        int32_t direction = twi_opposite(twi_lowest_bit(rest));
        if (twi_is_extra_step(mover, from, direction, cell)) {
            twi_offer_to_cell(run, from,
                              cost + twi_units_of(topology,
                                                  twi_price_of_step(mover, from, direction, cell),
                                                  direction));
        }
    }
    for (twi_leap leap = twi_leaps_to(mover, cell); twi_next_leap(mover, &leap);) {
        twi_offer_to_cell(run, leap.cell, cost + (uint64_t)leap.cost * topology->straight_units);
    }
}

static void expand_by_cells(twi_block_run *run, twi_block_slot *slot, twi_opened_block *opened) {
    twi_relax_from_border(run, slot, opened);
    for (int32_t along = 0; along < TWI_BLOCK_SIDE; along++) {
        for (int32_t border = along; border < TWI_BORDER_CELLS; border += TWI_BLOCK_SIDE) {
            slot->border[border] = opened->costs[twi_spot_of_border(border)];
        }
    }
    if (slot->block == run->start.block) {
        run->progress->best = opened->costs[run->start.spot];
    }
    for (int32_t row = twi_has_extra_ends(&opened->ground) ? 0 : TWI_BLOCK_SIDE;
         row < TWI_BLOCK_SIDE; row++) {
        for (uint32_t rest = opened->ground.extra_ends[row]; rest; rest &= rest - 1) {
            int32_t spot = row * TWI_BLOCK_SIDE + twi_lowest_bit(rest);
            tw_cell cell;
            if (opened->costs[spot] < TWI_BLOCK_FAR &&
                twi_cell_of_spot(&run->tiling, slot->place, spot, &cell) &&
                twi_mover_fits(run->mover, cell)) {
                offer_extras_to(run, cell, opened->costs[spot]);
            }
        }
    }
}

void twi_expand_block(twi_block_run *run, twi_block_slot *slot) {
    slot->least_total = TWI_NOT_QUEUED;
    if (twi_crosses_by_table(run, slot)) {
        run->kernels->cross(&run->tables->blocks[slot->block]->table, slot->fresh, slot->border);
    } else if (twi_open_block(run, slot)) {
        expand_by_cells(run, slot, slot->opened);
    }
    slot->fresh = 0;
    offer_to_blocks_beside(run, slot);
}
