// A pursuit keeps one field for each flank. How fields are filled depends on the kind of map.
#ifndef TILEWIT_DECIDE_PURSUIT_PURSUIT_H
#define TILEWIT_DECIDE_PURSUIT_PURSUIT_H

#include "decide/pursuit/flanks.h"

enum {
    TWI_FLANK_COUNT = TW_FLANK_BELOW + 1
};

// The first member of each kind's own struct.
struct tw_pursuit {
    tw_status (*fill)(tw_pursuit *pursuit, const tw_pursuit_query *query, tw_flank flank);
    tw_approach (*read)(tw_pursuit *pursuit, tw_flank flank, tw_cell from);
    void (*release_parts)(tw_pursuit *pursuit);
    twi_topology topology;
    bool has_plan;
    tw_allocator allocator;
};

#endif
