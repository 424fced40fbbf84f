// The state of a Canonical Dijkstra, which its two kinds of rays share.
#ifndef TILEWIT_MOVE_FIELD_FLOOD_H
#define TILEWIT_MOVE_FIELD_FLOOD_H

#include "move/field/field.h"

enum {
    TWI_ARRIVAL_SHIFT = 30 // a queued item is a packed cell with half the direction that led there
};

// Past 2^27 a sum with a diagonal is rounded, and so depends on the order of its terms. A flood
// gives up well before that.
#define TWI_DEAREST_FLOOD 0x1p26

typedef struct twi_flood {
    const twi_lanes *open;
    twi_queue *queue;
    double *costs;
    int32_t width;
    int32_t top, bottom; // the first and last rows of the floor being flooded
    double step_cost, keys_per_cost;
    int64_t writes_left;
    double dearest_start; // no ray by rows can go from there past TWI_DEAREST_FLOOD
} twi_flood;

TWI_INLINE uint64_t twi_flood_key(const twi_flood *run, double cost) {
    return (uint64_t)(int64_t)(cost * run->keys_per_cost);
}

TWI_INLINE void twi_queue_jump_point(const twi_flood *run, tw_cell cell, int32_t arrival,
                                     double cost) {
    uint32_t item = twi_pack(cell) | (uint32_t)arrival / 2 << TWI_ARRIVAL_SHIFT;
    twi_queue_push(run->queue, twi_flood_key(run, cost), item);
}

// Writes a cell unless it is as cheap already.
TWI_INLINE bool twi_flood_cell(const twi_flood *run, tw_cell cell, double cost) {
    double *known = run->costs + (ptrdiff_t)cell.y * run->width + cell.x;
    if (*known <= cost) {
        return false;
    }
    *known = cost;
    return true;
}

typedef struct twi_flood_start {
    tw_cell cell;
    int32_t arrival; // TWI_HERE at a source, which is marked as seen
    double cost;
} twi_flood_start;

// Takes the cheapest jump point, and moves the flood to its floor. False if there is none, or if
// the flood has given up; then `writes_left` is negative.
TWI_INLINE bool twi_next_flood_start(twi_flood *run, const twi_field_job *job,
                                     twi_flood_start *start) {
    const twi_topology *topology = twi_topology_of(&job->mover);
    for (uint32_t item; run->writes_left >= 0 && twi_queue_pop(run->queue, &item);) {
        start->cell = twi_unpack(item);
        int32_t index = start->cell.y * run->width + start->cell.x;
        start->cost = run->costs[index];
        if (TWI_RARELY(start->cost > run->dearest_start)) {
            run->writes_left = -1;
        } else if (twi_flood_key(run, start->cost) == twi_queue_key(run->queue)) {
            start->arrival = twi_is_seen(job->search, (uint32_t)index)
                                 ? TWI_HERE
                                 : (int32_t)(item >> TWI_ARRIVAL_SHIFT) * 2 + 1;
            if (TWI_RARELY(start->cell.y < run->top || start->cell.y > run->bottom)) {
                run->top = twi_floor_top(topology, start->cell);
                run->bottom = run->top + topology->floor_height - 1;
            }
            return true;
        }
    }
    return false;
}

// Each floods until the queue is empty. The first needs square cells, no seam and the usual
// diagonal.
void twi_flood_by_rows(twi_flood *shared, const twi_field_job *job);
void twi_flood_by_steps(twi_flood *shared, const twi_field_job *job);

#endif
