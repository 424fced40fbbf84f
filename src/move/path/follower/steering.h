// Where a body is along its way, and which way it should go.
#ifndef TILEWIT_MOVE_PATH_FOLLOWER_STEERING_H
#define TILEWIT_MOVE_PATH_FOLLOWER_STEERING_H

#include "move/path/follower/following.h"

// Sets the query's `from`, and passes the waypoints that the body has reached. False if it is off
// the map.
bool twi_track_body(twi_following *run);

// Whether it has been pushed off its way or its end, or is caught on a corner.
bool twi_has_left_way(const twi_following *run);

// Sets `next` for new waypoints that begin at the body's cell.
void twi_start_on_way(twi_following *run);

// The same for waypoints that begin where the body was a while ago. False if it cannot reach them
// in a straight line.
bool twi_join_way(twi_following *run);

tw_heading twi_heading_of(const twi_following *run);

#endif
