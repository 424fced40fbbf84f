// A ray is the cells that one step, taken again and again, leads to. Across seams it may come round
// to its start, and may cross a ray of another direction.
#ifndef TILEWIT_WORLD_TOPOLOGY_RAYS_H
#define TILEWIT_WORLD_TOPOLOGY_RAYS_H

#include "world/topology/topology.h"

#define TWI_OFF_RAY UINT32_MAX

// The fewest steps in one direction that lead from a cell of the map to another, or TWI_OFF_RAY.
uint32_t twi_steps_along_ray(const twi_topology *topology, tw_cell from, int32_t direction,
                             tw_cell to);

// No ray in this direction has more cells, its start among them.
uint32_t twi_longest_ray(const twi_topology *topology, int32_t direction);

#endif
