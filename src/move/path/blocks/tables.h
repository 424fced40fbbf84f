// What preparing keeps for one agent type on a map of mixed costs: each block's ground, and its
// table of the costs between border cells. An edit rebuilds only the blocks that it touches. This
// is one level of Customizable Route Planning (Delling, Goldberg, Pajor and Werneck, 2011).
#ifndef TILEWIT_MOVE_PATH_BLOCKS_TABLES_H
#define TILEWIT_MOVE_PATH_BLOCKS_TABLES_H

#include "move/path/blocks/kernels.h"
#include "world/grid.h"

typedef struct twi_prepared_block {
    _Alignas(64) twi_border_table table; // unused if it has extra ends
    twi_block_ground ground;
} twi_prepared_block;

typedef struct twi_block_tables {
    twi_block_tiling tiling;
    twi_prepared_block **blocks; // by number; NULL for one that is wholly off the map
    bool *has_table;             // likewise
    void *memory;
    size_t bytes;
} twi_block_tables;

// NULL if no prepared type has the mover's steps and costs.
const twi_block_tables *twi_tables_for_mover(const tw_grid *grid, const twi_mover *mover);

// Gives the grid tables for one of its agent types, unless it has some that serve.
tw_status twi_prepare_blocks(tw_grid *grid, uint32_t agent_type);

#endif
