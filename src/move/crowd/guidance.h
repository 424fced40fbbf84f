// Keeps the guides of a crowd's members of use as the grid is edited and as they are pushed about.
#ifndef TILEWIT_MOVE_CROWD_GUIDANCE_H
#define TILEWIT_MOVE_CROWD_GUIDANCE_H

#include "move/crowd/members.h"

// Does one step's share of the work. If memory runs out, it may be tried again.
tw_status twi_tend_guides(tw_crowd *crowd);

#endif
