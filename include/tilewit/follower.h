// Steers a body that moves freely between cells, for top-down games. Ask every frame:
//
//     tw_follower follower = {0};   // one for each enemy
//     tw_path_query query = {TW_SIZED(tw_path_query), .to = player_cell, .shape = TW_SHAPE_SMOOTH};
//     tw_heading heading;
//     tw_follow(&follower, search, &query, enemy.x, enemy.y, &heading);
//     double step = fmin(speed * seconds, heading.distance);
//     enemy.x += heading.x * step;
//     enemy.y += heading.y * step;
//
// Places are in cells, and whole numbers are those where the body fills its cells exactly: x and y
// are its top left corner, where a tw_pose gives the middle. On every layout, x + 0.5, y + 0.5 is
// the point (geometry.h) of the middle of the cell that places the body. A heading may lead over a
// seam, so on a wrapped map move that point with tw_grid_moved.
#ifndef TILEWIT_FOLLOWER_H
#define TILEWIT_FOLLOWER_H

#include <tilewit/path.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TW_FOLLOWER_WAYPOINTS 32

// Plain data that starts as zeros: copy it to save it, and zero it to make it plan again. The
// waypoints from `next` to `count` are the way ahead, and the rest is the follower's own.
typedef struct tw_follower {
    uint32_t next, count;
    uint32_t plan_count; // searches so far
    tw_status plan_status;
    uint32_t doublings, is_lining_up;
    uint64_t goal_hash, edit_count;
    double last_x, last_y;
    tw_cell waypoints[TW_FOLLOWER_WAYPOINTS];
    uint32_t reserved[8];
} tw_follower;

typedef struct tw_heading {
    double x, y;     // a vector of length 1, or 0 where there is nowhere to go
    double distance; // how far to go along it: as a rule, to the waypoint
    tw_cell waypoint;
    uint32_t is_portal;   // 1, also for a link: put the body on the waypoint; the vector is 0
    uint32_t has_arrived; // 1: the body is at the end of its way
} tw_heading;

// Says which way a body at x, y should go now.
//
// The query's `from` is not used, and TW_SHAPE_CELLS counts as TW_SHAPE_TURNS. It plans again when
// the goals change, when the body is pushed off its way or caught on a corner, and when an edit or
// the query's arrays block the way. Where no way leads, it tries again after each edit.
//
// With a budget, the body walks the best partial route. Where that leads no nearer, the search goes
// on at the next call or, if another query or an edit came between, has twice the budget.
//
// Gives the status of the last plan, as tw_find_path does, but never TW_TRUNCATED.
tw_status tw_follow(tw_follower *follower, tw_search *search, const tw_path_query *query, double x,
                    double y, tw_heading *heading);

#ifdef __cplusplus
}
#endif
#endif
