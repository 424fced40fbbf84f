// Counts the last three ships of a layout without placing them.
//
// One of the three has a lane for each of its berths. The other two are the tail, and can lie in
// (berths of the first) x (berths of the second) - (pairs of those that clash) ways. Those berths
// and clashing pairs are the tail's items, a bit each, and each lane keeps count of the three kinds
// of item that it leaves room for. A ship placed earlier removes only the few items near it, so
// updating the counts takes a few words for each lane.
#ifndef TILEWIT_INFER_FLEET_TAIL_H
#define TILEWIT_INFER_FLEET_TAIL_H

#include "infer/fleet/solver.h"

enum {
    TWI_NO_GROUP = -1
};

// Groups. With fewer than three ships left, the last, or the last two, are TWI_NO_GROUP.
typedef struct twi_trio {
    int lanes, first, second;
} twi_trio;

twi_tails *twi_create_tails(const tw_fleet *fleet, const tw_allocator *allocator);

// Drops the tables of the query before.
void twi_reset_tails(tw_fleet_solver *solver);

// Begins on a partial layout that covers every hit. False if the trio's table is too large.
bool twi_begin_tail(tw_fleet_solver *solver, twi_trio trio, const twi_partial *partial);

// Takes account of the ship that `partial` placed last.
void twi_narrow_tail(tw_fleet_solver *solver, const twi_partial *partial);

// The ways to place the trio, with the lanes' ship on an open berth. Adds `scale` times the ways
// for each such berth to its weight.
int64_t twi_tally_tail(tw_fleet_solver *solver, const twi_partial *partial, double scale);

#endif
