// One call of a follower, and what the follower remembers between calls.
#ifndef TILEWIT_MOVE_PATH_FOLLOWER_FOLLOWING_H
#define TILEWIT_MOVE_PATH_FOLLOWER_FOLLOWING_H

#include <tilewit/follower.h>

#include "move/path/path.h"

enum {
    TWI_LONGEST_REVIEW_WAIT = 2047,
    TWI_MOST_SETBACKS = 10,
    TWI_NO_POCKET = 31,
};

// Kept in the follower's `reserved` words. Any bits are safe, as a game may load it from a file.
typedef struct twi_follower_memory {
    uint64_t ticket;           // of its request to a queue
    unsigned aim : 30;         // packed: the goal that its way was planned for
    unsigned is_wary : 1;      // of partial routes, which have led it into a dead end
    unsigned is_searching : 1; // it stands while a budgeted search goes on
    unsigned last_cell : 30;   // packed: the last in which the body stood clear
    unsigned has_last_cell : 1;
    unsigned is_truncated : 1; // the way goes on past its waypoints
    // Of its way: from the last waypoint passed, when it was planned, and the least for these
    // goals.
    float cost_ahead, planned_cost, least_cost;
    unsigned review_in : 11;  // calls until it looks for a better way; 0 if it sees no reason to
    unsigned effort : 5;      // the bits in the count of its last plan's nodes
    unsigned setbacks : 4;    // plans since its last progress that only made matters worse
    unsigned pocket : 5;      // see twi_measure_pocket
    unsigned turning_for : 5; // calls for which momentum may still carry it off its heading
    unsigned has_turned_back : 1; // to reach a route that began behind it
    unsigned has_urgent_request : 1;
} twi_follower_memory;

_Static_assert(sizeof(twi_follower_memory) == sizeof((tw_follower *)0)->reserved, "it must fit");

// Places are as tw_follow takes them. Past a seam, each is its copy that lies near the body.
typedef struct twi_following {
    tw_follower *follower;
    twi_follower_memory memory;
    const tw_grid *grid;
    tw_path_query query;
    uint64_t goal_hash;
    twi_mover mover;
    const twi_topology *topology;
    tw_point body, last;
    tw_cell origin; // the first cell of the body's floor
    tw_point axial; // the body's offset from it
    bool is_hindered;
} twi_following;

static inline uint32_t twi_count_of_goals(const tw_path_query *query) {
    return query->goal_count ? query->goal_count : 1;
}

static inline tw_cell twi_goal_of(const tw_path_query *query, uint32_t number) {
    return query->goal_count ? query->goals[number] : query->to;
}

static inline uint64_t twi_hash_of_goals(const tw_path_query *query) {
    uint64_t hash = 2 * (uint64_t)query->within + (query->nearest != 0);
    for (uint32_t goal = 0; goal < twi_count_of_goals(query); goal++) {
        tw_cell cell = twi_goal_of(query, goal);
        hash = (hash ^ hash >> 31) * 0x9E3779B97F4A7C15U +
               ((uint64_t)(uint32_t)cell.y << 32 | (uint32_t)cell.x);
    }
    return hash;
}

static inline tw_cell twi_leg_start(const tw_follower *follower, uint32_t waypoint) {
    return follower->waypoints[waypoint > 0 ? waypoint - 1 : 0];
}

// Leaves it the first `count` waypoints, as a partial route.
static inline void twi_cut_way(twi_following *run, uint32_t count) {
    tw_follower *follower = run->follower;
    follower->count = count > follower->next ? count : 0;
    follower->next = follower->count ? follower->next : 0;
    follower->plan_status = TW_OUT_OF_BUDGET;
}

#endif
