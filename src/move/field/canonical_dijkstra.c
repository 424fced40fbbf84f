// Canonical Dijkstra (Sturtevant and Rabin), for maps whose open cells all cost the same. Only jump
// points pass through the queue. The rays and sweeps between them write each cell that they cross,
// and stop at one that is already as cheap. Where a link or a portal then proves to be a shortcut,
// a new flood begins at its end.
#include "move/field/flood.h"
#include "move/field/steps.h"

enum {
    // Rays can run far ahead, only to be written over: from many goals in the open, again and
    // again.
    MOST_WRITES_A_CELL = 6,
    WRITES_FOR_A_LEAP = 16, // as long as it takes to look at one end of one
};

// A source is marked as seen, and the flood leaves it in every direction.
static void add_flood_source(const twi_field_job *job, twi_flood *run, tw_cell cell, double cost) {
    if (twi_flood_cell(run, cell, cost)) {
        twi_mark_seen(job->search, (uint32_t)twi_index(job->mover.walker.terrain, cell));
        twi_queue_push(run->queue, twi_flood_key(run, cost), twi_pack(cell));
    }
}

static bool flood_from_sources(const twi_field_job *job, twi_flood *run) {
    const twi_topology *topology = twi_topology_of(&job->mover);
    if (topology->layout.tiling == TWI_SQUARES && !topology->given.wrap &&
        twi_field_diagonal(topology) == TWI_FIELD_DIAGONAL) {
        twi_flood_by_rows(run, job);
    } else {
        twi_flood_by_steps(run, job);
    }
    return run->queue->lost == UINT64_MAX && run->writes_left >= 0;
}

static void add_leap_sources(const twi_field_job *job, twi_flood *run) {
    const twi_mover *mover = &job->mover;
    for (uint32_t end = 0; end < twi_leap_end_count(mover); end++) {
        tw_cell cell = twi_leap_end(mover, end);
        double cost = run->costs[twi_index(mover->walker.terrain, cell)];
        for (twi_leap leap = twi_leaps_to(mover, cell); twi_next_leap(mover, &leap);) {
            add_flood_source(job, run, leap.cell, cost + leap.cost);
        }
        run->writes_left -= WRITES_FOR_A_LEAP;
    }
}

bool twi_flood_field(const twi_field_job *job, uint32_t step_cost) {
    const twi_terrain *terrain = job->mover.walker.terrain;
    twi_flood run = {
        .open = job->mover.standing,
        .queue = &job->search->queue,
        .costs = job->costs,
        .width = terrain->width,
        .bottom = terrain->topology.floor_height - 1,
        .step_cost = step_cost,
        .keys_per_cost = 1.0 / (1 << twi_highest_bit(step_cost)),
        .writes_left = (int64_t)MOST_WRITES_A_CELL * twi_cell_count(terrain),
        .dearest_start = TWI_DEAREST_FLOOD - (double)step_cost * (terrain->width + terrain->height),
    };
    twi_forget_seen(job->search);
    twi_queue_begin(run.queue, 0);
    for (uint32_t goal = 0; goal < job->query.goal_count; goal++) {
        if (twi_mover_fits(&job->mover, job->query.goals[goal])) {
            add_flood_source(job, &run, job->query.goals[goal], 0);
        }
    }
    while (job->search->seen_word_count > 0) {
        if (!flood_from_sources(job, &run)) {
            return false;
        }
        twi_forget_seen(job->search);
        twi_queue_begin(run.queue, 0);
        add_leap_sources(job, &run);
    }
    return true;
}
