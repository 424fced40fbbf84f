// Block A* (Yap, Burch, Holte and Schaeffer, "Block A*: Database-Driven Search with Applications in
// Any-Angle Path-Planning", 2011). The queue holds blocks, not cells. To expand one is to carry its
// fresh border costs across it, by its table or by relaxing all its cells with vector instructions,
// and to offer the results to the blocks beside it. A block is expanded again if it gains.
//
// It runs from the target to the start, so a target of many cells costs little more than one.
#include "move/path/blocks/frontier.h"

enum {
    // What a block counts against a budget: about the nodes that other searches do in its time.
    NODES_BY_TABLE = 6,
    NODES_BY_CELLS = 24,
    MOST_TARGET_CELLS = 2048,
    MOST_BLOCK_PORTALS = 32,
    LEAST_BLOCK_DISTANCE = 12, // to a nearer goal, a search of cells ends sooner
    MOST_SIDE_ESTIMATE = 1 << 29,
};

static int32_t reach_of_target(const twi_target *target) {
    return target->radius + target->body.high;
}

bool twi_suits_block_search(const twi_path_job *job) {
    const twi_mover *mover = job->mover;
    const twi_topology *topology = twi_topology_of(mover);
    int64_t side = 2 * (int64_t)reach_of_target(&job->target) + 1;
    bool is_near = !mover->may_leap && job->target.goal_count == 1 &&
                   twi_steps_in(topology, twi_axial_between(topology, job->from, job->to)) <
                       LEAST_BLOCK_DISTANCE;
    return !is_near && !job->trace && job->turn_cost == 0 && !mover->closed_exits &&
           !mover->ends_move && mover->portal_count <= MOST_BLOCK_PORTALS &&
           !job->search->progress.paused &&
           (job->budget == UINT64_MAX || job->skips_partial_route) &&
           side * side * job->target.goal_count <= MOST_TARGET_CELLS &&
           (twi_has_quick_ground(mover) || twi_tables_for_mover(job->search->grid, job->mover));
}

// The pool is the nodes, or the records after those of the blocks if that is more.
static bool lay_out_scratch(twi_block_run *run) {
    tw_search *search = run->search;
    size_t record_count = twi_cell_count(&search->grid->terrain);
    if (run->tiling.count > record_count) {
        return false;
    }
    size_t spare = (record_count - (size_t)run->tiling.count) * sizeof *search->records;
    size_t bytes = search->node_capacity * sizeof *search->nodes;
    void *pool = spare > bytes ? (void *)(search->records + run->tiling.count) : search->nodes;
    bytes = spare > bytes ? spare : bytes;
    run->progress = twi_aligned_to_line(pool);
    run->pool_bytes = bytes - 64;
    // The queue relies on its first entry staying as zeros.
    run->heap = (twi_heap){(uint64_t *)(void *)(search->queue.entries + 2), 0};
    run->heap_capacity =
        (uint32_t)((search->queue.capacity - 1) * sizeof(twi_entry) / sizeof(uint64_t));
    return bytes > 64 + sizeof *run->progress;
}

static bool set_up_block_run(twi_block_run *run, twi_path_job *job) {
    const twi_topology *topology = twi_topology_of(job->mover);
    run->job = job;
    run->search = job->search;
    run->mover = job->mover;
    run->tables = twi_tables_for_mover(job->search->grid, job->mover);
    run->kernels = twi_block_kernels_for(tw_best_vectors());
    run->tiling = run->tables ? run->tables->tiling : twi_block_tiling_of(topology);
    run->units = twi_block_units_of(topology);
    run->is_out_of_room = false;
    twi_block_spot spots[4];
    twi_spots_of_cell(&run->tiling, job->from, spots);
    run->start = spots[0];
    run->start_axial = twi_axial_of_cell(topology, job->from);
    run->start_target = (twi_target){&job->from, 1, .grid = run->search->grid};
    twi_bound_target(&run->start_target);
    run->weight = 1 + job->tolerance;
    // The estimates of a side are worked out in 32 bits.
    uint32_t most_scale = (uint32_t)(MOST_SIDE_ESTIMATE / run->weight / topology->straight_units /
                                     (twi_floor_span(topology) + TWI_BLOCK_SIDE));
    twi_begin_backward_heuristic(&run->heuristic, &run->start_target, run->mover,
                                 run->mover->least_cost < most_scale ? run->mover->least_cost
                                                                     : most_scale);
    return lay_out_scratch(run);
}

static void offer_to_target(twi_block_run *run) {
    const twi_target *target = &run->job->target;
    twi_area area = twi_area_within(run->tiling.topology, reach_of_target(target));
    for (uint32_t goal = 0; goal < target->goal_count; goal++) {
        TWI_FOR_AREA(axial, area) {
            tw_cell cell;
            if (twi_cell_by(run->tiling.topology, target->goals[goal], axial, &cell) &&
                twi_mover_fits(run->mover, cell) && twi_is_target(target, cell)) {
                twi_offer_to_cell(run, cell, 0);
            }
        }
    }
}

static void begin_blocks(twi_block_run *run) {
    twi_forget_seen(run->search);
    *run->progress =
        (twi_block_progress){run->progress, run->tables, sizeof *run->progress,
                             .least_cost = run->mover->least_cost, .best = TWI_BLOCK_FAR};
    run->heap.count = 0;
    twi_open_block(run, twi_reach_block(run, run->start.block));
    for (uint32_t at = 0; at < run->mover->portal_count; at++) {
        twi_offer_to_cell(run, run->mover->portals[at].to, TWI_BLOCK_FAR);
    }
    offer_to_target(run);
}

static void reopen_block(void *context, uint32_t block) {
    twi_block_run *run = context;
    twi_block_slot *slot = twi_slot_if_reached(run, block);
    if (slot) {
        if (slot->opened) {
            twi_ground_of_block(run, block, &slot->opened->ground);
        }
        slot->fresh = UINT64_MAX;
        twi_queue_block(run, slot, 0);
    }
}

// A way that an edit has made cheaper is found by expanding its blocks again. Costs that an edit
// has raised stay too low, which matters only if the final route meets them, and then it begins
// again.
static bool resume_blocks(twi_block_run *run) {
    const twi_block_progress *progress = run->progress;
    const tw_grid *grid = run->search->grid;
    if (run->search->progress.paused != TWI_BLOCK_ENGINE || progress->pool != progress ||
        progress->tables != run->tables || progress->least_cost > run->mover->least_cost) {
        return false;
    }
    run->heap.count = progress->heap_count;
    for (uint64_t change = run->search->paused_edit_count; change < grid->edit_count; change++) {
        tw_cell cell;
        // A new link may lower the estimates of the waiting blocks.
        if (!tw_grid_change_at(grid, change, &cell) ||
            twi_first_link_end(&grid->terrain.links, twi_index(&grid->terrain, cell))) {
            return false;
        }
        twi_visit_changed_blocks(&run->tiling, run->mover, cell, reopen_block, run);
    }
    if (run->search->paused_edit_count < grid->edit_count) {
        offer_to_target(run);
    }
    return true;
}

// A budget too small for a whole block is saved up for one.
static bool pay_for_block(twi_block_run *run, uint32_t nodes) {
    twi_path_job *job = run->job;
    uint64_t owed = nodes > run->progress->credit ? nodes - run->progress->credit : 0;
    uint64_t paid = owed < job->budget - job->expanded ? owed : job->budget - job->expanded;
    job->expanded += paid;
    run->progress->credit = paid == owed ? 0 : run->progress->credit + (uint32_t)paid;
    return paid == owed;
}

// Returns false if the budget runs out first.
static bool expand_blocks(twi_block_run *run) {
    while (run->heap.count > 0 && !run->is_out_of_room) {
        uint32_t total = (uint32_t)(run->heap.entries[0] >> 32);
        twi_block_slot *slot = twi_slot_if_reached(run, (uint32_t)run->heap.entries[0]);
        if (total >= run->progress->best) {
            break;
        }
        bool is_stale = total != slot->least_total;
        if (!is_stale && !pay_for_block(run, twi_crosses_by_table(run, slot) ? NODES_BY_TABLE
                                                                             : NODES_BY_CELLS)) {
            return false;
        }
        twi_heap_pop(&run->heap);
        if (!is_stale) {
            twi_expand_block(run, slot);
        }
    }
    return true;
}

tw_status twi_block_search(twi_path_job *job) {
    twi_block_run run;
    twi_progress *progress = &job->search->progress;
    if (!set_up_block_run(&run, job)) {
        progress->paused = TWI_NO_ENGINE;
        return TW_TOO_LARGE;
    }
    for (bool is_new = !resume_blocks(&run);; is_new = true) {
        if (is_new) {
            begin_blocks(&run);
        }
        bool is_done = expand_blocks(&run);
        progress->paused = is_done ? TWI_NO_ENGINE : TWI_BLOCK_ENGINE;
        run.progress->heap_count = run.heap.count;
        if (!is_done) {
            return TW_OUT_OF_BUDGET;
        }
        // No way at all cannot be told from one too dear for 30 bits, so another search decides.
        if (run.is_out_of_room || run.progress->best == TWI_BLOCK_FAR) {
            return TW_TOO_LARGE;
        }
        if (twi_write_block_route(&run)) {
            return TW_OK;
        }
        if (is_new) {
            return TW_TOO_LARGE;
        }
    }
}
