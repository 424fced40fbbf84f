// One request of a path queue, from its submission until it is collected.
#ifndef TILEWIT_MOVE_PATH_QUEUE_REQUEST_H
#define TILEWIT_MOVE_PATH_QUEUE_REQUEST_H

#include "move/path/path.h"

typedef enum twi_request_stage {
    TWI_REQUEST_UNUSED,
    TWI_REQUEST_ALONE,      // for the fastest search, which an edit may send back to its start
    TWI_REQUEST_SHARED,     // for a tree from the goals, with the rest of its group
    TWI_REQUEST_PERSISTENT, // for a tree from its own start, which no edit sends back
    TWI_REQUEST_ANSWERED,
} twi_request_stage;

// Requests are served by `due`, and then by `serial`.
typedef struct twi_turn {
    int64_t due;     // the run before which it was submitted, less its priority
    uint64_t serial; // from 1
} twi_turn;

// Requests are named by their place in the queue's array, and 0 is none.
typedef struct twi_request {
    twi_request_stage stage;
    uint32_t generation; // of this place in the array
    tw_path_query query;
    uint32_t hash; // of what a group has in common
    twi_turn turn;
    uint32_t heap_place;
    uint32_t previous, next; // among a lane's requests with a like hash, or among the unused

    bool has_met_group;      // so it neither joins nor forms another
    tw_cell group_centre;    // no start of its group is more than
    int32_t group_radius;    // this many steps from there
    uint64_t nodes_alone;    // granted to it at that stage
    uint64_t first_edit;     // the grid's count when that stage began
    uint64_t known_edits;    // the answer takes account of at least so many
    uint64_t last_asked_run; // of a follower's request; 0 for one that is kept until collected

    tw_status status;
    bool is_cut; // an edit has blocked the rest of its route
    tw_route route;
    void *storage; // for the route's cells and the copies of the query's lists
    size_t storage_bytes;
} twi_request;

// Copies a checked query, and makes room for its route. False if memory runs out.
bool twi_fill_request(twi_request *request, const tw_path_query *query, uint32_t capacity,
                      const tw_allocator *allocator);

// Whether they differ only in where they start and how their routes are written.
bool twi_can_share_search(const twi_request *a, const twi_request *b);

#endif
