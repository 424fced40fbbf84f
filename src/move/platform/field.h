// Dijkstra's search over a platform graph's links, run only as far as it is asked about.
#ifndef TILEWIT_MOVE_PLATFORM_FIELD_H
#define TILEWIT_MOVE_PLATFORM_FIELD_H

#include "core/bucket_queue.h"
#include "move/platform/graph.h"

#define TWI_NO_WAY UINT32_MAX

typedef struct twi_field_record {
    const twi_link *link; // the first of the way to the origin
    uint32_t cost;
    uint32_t number; // of the search that wrote it
} twi_field_record;

enum {
    TWI_MOST_BANS = 3
};

// Links that a body could not take from the state it came in, by the places at their ends.
typedef struct twi_bans {
    uint32_t count;
    int32_t ends[TWI_MOST_BANS][2];
} twi_bans;

typedef struct twi_link_field {
    const tw_platforms *graph;
    twi_field_record *records;
    uint32_t number, graph_version;
    int32_t origin;
    bool is_outward;  // costs are from the origin, not to it
    uint32_t settled; // costs up to this are final
    bool (*allows)(const void *context, const twi_link *link); // may be NULL
    const void *context;
    twi_bans bans;
    twi_queue queue;
} twi_link_field;

bool twi_link_field_create(twi_link_field *field, const tw_platforms *graph,
                           const tw_allocator *allocator);
void twi_link_field_destroy(twi_link_field *field, const tw_allocator *allocator);

void twi_link_field_begin(twi_link_field *field, int32_t origin, bool is_outward);

// Begins, unless it already is a field towards this goal on the graph as it stands. `bans` may be
// NULL.
void twi_link_field_aim(twi_link_field *field, int32_t goal, const twi_bans *bans);

// A place's cost if that is less than `bound`, and otherwise TWI_NO_WAY.
uint32_t twi_link_field_cost(twi_link_field *field, int32_t place, uint32_t bound);

#endif
