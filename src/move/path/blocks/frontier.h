// The state of a Block A* search. It lives in the search's scratch, so that it can pause.
//
// A block that the search has reached has a slot, with the costs of its border cells. If it is
// crossed by its table, that is all. Otherwise it is opened: it gets the costs of all its cells.
#ifndef TILEWIT_MOVE_PATH_BLOCKS_FRONTIER_H
#define TILEWIT_MOVE_PATH_BLOCKS_FRONTIER_H

#include "core/heap.h"
#include "move/path/blocks/tables.h"
#include "move/path/heuristic.h"
#include "move/path/path.h"

#define TWI_NOT_QUEUED UINT32_MAX

typedef struct twi_opened_block {
    _Alignas(64) uint32_t costs[TWI_BLOCK_CELLS];
    twi_block_ground ground; // with the ends of the query's portals among the extras
} twi_opened_block;

typedef struct twi_block_slot {
    _Alignas(64) uint32_t border[TWI_BORDER_CELLS];
    uint64_t fresh;       // the border cells that have fallen since it was last expanded
    uint32_t least_total; // through them; TWI_NOT_QUEUED if it does not wait
    uint32_t block;
    twi_block_place place;
    twi_opened_block *opened;
} twi_block_slot;

// At the start of the pool.
typedef struct twi_block_progress {
    _Alignas(64) const void *pool; // tells whether the scratch has moved
    const twi_block_tables *tables;
    size_t used;
    uint32_t heap_count, least_cost;
    uint32_t best;   // the cost of the start, so far
    uint32_t credit; // nodes of budget that have been spent towards the next expansion
} twi_block_progress;

typedef struct twi_block_run {
    twi_path_job *job;
    tw_search *search;
    const twi_mover *mover;
    const twi_block_tables *tables; // NULL unless prepared
    const twi_block_kernels *kernels;
    twi_block_tiling tiling;
    twi_block_units units;
    twi_block_progress *progress;
    size_t pool_bytes;
    twi_heap heap; // of a least total and a block
    uint32_t heap_capacity;
    bool is_out_of_room;
    twi_block_spot start;
    tw_cell start_axial;
    twi_target start_target;
    twi_heuristic heuristic; // towards the start
    double weight;           // of its estimates: 1, or more with a tolerance
} twi_block_run;

// NULL if the search has not reached the block.
TWI_INLINE twi_block_slot *twi_slot_if_reached(const twi_block_run *run, uint32_t block) {
    return twi_is_seen(run->search, block)
               ? (twi_block_slot *)(void *)((char *)run->progress +
                                            (size_t)64 * run->search->records[block])
               : NULL;
}

TWI_INLINE uint32_t twi_weighted_estimate(const twi_block_run *run, tw_cell cell) {
    double estimate = (double)twi_estimate(&run->heuristic, cell) * run->weight;
    return estimate < TWI_BLOCK_FAR ? (uint32_t)estimate : TWI_BLOCK_FAR;
}

// These two give NULL, and set `is_out_of_room`, if the pool is full.
twi_block_slot *twi_reach_block(twi_block_run *run, uint32_t block);
twi_opened_block *twi_open_block(twi_block_run *run, twi_block_slot *slot);

// Gives it the ground of a block, and no known cost.
void twi_clear_opened(const twi_block_run *run, uint32_t block, twi_opened_block *opened);

// Reads a block's ground afresh.
void twi_ground_of_block(const twi_block_run *run, uint32_t block, twi_block_ground *ground);

void twi_queue_block(twi_block_run *run, twi_block_slot *slot, uint32_t least_total);

// Lowers a cell's cost, if the offer is less.
void twi_offer_to_cell(twi_block_run *run, tw_cell cell, uint64_t offer);

// Lowers the costs of the cells by those of the slot's border, and then by every step.
void twi_relax_from_border(const twi_block_run *run, const twi_block_slot *slot,
                           twi_opened_block *opened);

TWI_INLINE bool twi_crosses_by_table(const twi_block_run *run, const twi_block_slot *slot) {
    return run->tables && !slot->opened && run->tables->has_table[slot->block];
}

void twi_expand_block(twi_block_run *run, twi_block_slot *slot);

// Writes the way from the start. False if an edit has broken it, and then the route is as it was.
bool twi_write_block_route(twi_block_run *run);

#endif
