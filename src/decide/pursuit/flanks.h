// The four flanks of a target, which are quarters of the picture around it.
#ifndef TILEWIT_DECIDE_PURSUIT_FLANKS_H
#define TILEWIT_DECIDE_PURSUIT_FLANKS_H

#include <tilewit/pursuit.h>

#include "world/topology/topology.h"

// At any distance. The target itself is on every flank. Another floor is wholly above or below.
bool twi_is_on_flank(const twi_topology *topology, tw_flank flank, tw_cell target, tw_cell cell);

// Whether a cell is within the radius and not on this flank.
bool twi_is_off_limits(const twi_topology *topology, const tw_pursuit_query *query, tw_flank flank,
                       tw_cell cell);

#endif
