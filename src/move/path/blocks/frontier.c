#include "move/path/blocks/frontier.h"

static void *take_from_pool(twi_block_run *run, size_t bytes) {
    twi_block_progress *progress = run->progress;
    if (bytes > run->pool_bytes - progress->used) {
        run->is_out_of_room = true;
        return NULL;
    }
    progress->used += bytes;
    return (char *)progress + progress->used - bytes;
}

static void fill_with_far(uint32_t *costs, int32_t count) {
    for (int32_t at = 0; at < count; at++) {
        costs[at] = TWI_BLOCK_FAR;
    }
}

twi_block_slot *twi_reach_block(twi_block_run *run, uint32_t block) {
    twi_block_slot *slot = twi_slot_if_reached(run, block);
    uint32_t line = (uint32_t)(run->progress->used / 64);
    if (slot || !(slot = take_from_pool(run, sizeof *slot))) {
        return slot;
    }
    twi_mark_seen(run->search, block);
    run->search->records[block] = line;
    fill_with_far(slot->border, TWI_BORDER_CELLS);
    slot->fresh = 0;
    slot->least_total = TWI_NOT_QUEUED;
    slot->block = block;
    slot->place = twi_place_of_block(&run->tiling, block);
    slot->opened = NULL;
    return slot;
}

void twi_ground_of_block(const twi_block_run *run, uint32_t block, twi_block_ground *ground) {
    if (run->tables) {
        *ground = run->tables->blocks[block]->ground;
    } else {
        twi_read_ground(&run->tiling, run->mover, block, ground);
    }
    for (uint32_t at = 0; at < run->mover->portal_count; at++) {
        twi_block_spot spots[4];
        twi_spots_of_cell(&run->tiling, run->mover->portals[at].to, spots);
        if (spots[0].block == block) {
            twi_mark_extra_end(ground, spots[0].spot);
        }
    }
}

void twi_clear_opened(const twi_block_run *run, uint32_t block, twi_opened_block *opened) {
    fill_with_far(opened->costs, TWI_BLOCK_CELLS);
    twi_ground_of_block(run, block, &opened->ground);
}

twi_opened_block *twi_open_block(twi_block_run *run, twi_block_slot *slot) {
    if (slot && !slot->opened && (slot->opened = take_from_pool(run, sizeof *slot->opened))) {
        twi_clear_opened(run, slot->block, slot->opened);
    }
    return slot ? slot->opened : NULL;
}

void twi_queue_block(twi_block_run *run, twi_block_slot *slot, uint32_t least_total) {
    if (least_total >= slot->least_total) {
        return;
    }
    slot->least_total = least_total;
    if (run->heap.count == run->heap_capacity) {
        run->is_out_of_room = true;
    } else {
        twi_heap_push(&run->heap, (uint64_t)least_total << 32 | slot->block);
    }
}

void twi_offer_to_cell(twi_block_run *run, tw_cell cell, uint64_t offer) {
    twi_block_spot spots[4];
    twi_spots_of_cell(&run->tiling, cell, spots);
    twi_block_slot *slot = twi_reach_block(run, spots[0].block);
    twi_opened_block *opened = twi_open_block(run, slot);
    if (opened && offer < opened->costs[spots[0].spot]) {
        uint64_t total = offer + twi_weighted_estimate(run, cell);
        opened->costs[spots[0].spot] = (uint32_t)offer;
        twi_queue_block(run, slot, total < TWI_BLOCK_FAR ? (uint32_t)total : TWI_BLOCK_FAR);
    }
}

void twi_relax_from_border(const twi_block_run *run, const twi_block_slot *slot,
                           twi_opened_block *opened) {
    for (int32_t along = 0; along < TWI_BLOCK_SIDE; along++) {
        for (int32_t border = along; border < TWI_BORDER_CELLS; border += TWI_BLOCK_SIDE) {
            uint32_t *cost = &opened->costs[twi_spot_of_border(border)];
            *cost = slot->border[border] < *cost ? slot->border[border] : *cost;
        }
    }
    run->kernels->relax(opened->ground.words, run->units, opened->costs);
}
