#include "move/path/blocks/tables.h"

enum {
    TABLE_BYTES_A_CELL = 96,
    TABLE_BYTES_FOR_ANY_MAP = 4 << 20, // the blocks of a small or thin map are mostly off it
};

typedef struct table_build {
    twi_block_tables *tables;
    twi_mover mover;
    bool is_new;
} table_build;

static void rebuild_block(void *context, uint32_t block) {
    const table_build *build = context;
    twi_prepared_block *prepared = build->tables->blocks[block];
    twi_block_ground ground;
    twi_read_ground(&build->tables->tiling, &build->mover, block, &ground);
    if (!build->is_new && memcmp(&ground, &prepared->ground, sizeof ground) == 0) {
        return;
    }
    prepared->ground = ground;
    build->tables->has_table[block] = !twi_has_extra_ends(&ground);
    if (build->tables->has_table[block]) {
        twi_block_kernels_for(tw_best_vectors())
            ->fill_table(ground.words, twi_block_units_of(build->tables->tiling.topology),
                         &prepared->table);
    }
}

static void begin_build(table_build *build, const tw_grid *grid, uint32_t agent_type, bool is_new) {
    build->tables = grid->block_tables[agent_type];
    build->is_new = is_new;
    twi_begin_mover(&build->mover, grid, &(twi_movement){.agent_type = agent_type});
}

static void mend_block_tables(tw_grid *grid, tw_cell cell) {
    for (uint32_t type = 0; type < grid->type_count; type++) {
        if (grid->block_tables[type]) {
            table_build build;
            begin_build(&build, grid, type, false);
            twi_visit_changed_blocks(&build.tables->tiling, &build.mover, cell, rebuild_block,
                                     &build);
        }
    }
}

static void destroy_block_tables(twi_block_tables *tables, const tw_allocator *allocator) {
    if (tables) {
        tw_release(allocator, tables->memory);
        tw_release(allocator, tables->blocks);
        tw_release(allocator, tables->has_table);
        tw_release(allocator, tables);
    }
}

static bool is_block_on_map(const twi_block_tiling *tiling, uint32_t block) {
    twi_block_place place = twi_place_of_block(tiling, block);
    tw_cell cell;
    int32_t spot = 0;
    while (spot < TWI_BLOCK_CELLS && !twi_cell_of_spot(tiling, place, spot, &cell)) {
        spot++;
    }
    return spot < TWI_BLOCK_CELLS;
}

static tw_status allocate_blocks(twi_block_tables *tables, const tw_grid *grid) {
    const twi_block_tiling *tiling = &tables->tiling;
    uint64_t most_bytes =
        (uint64_t)TABLE_BYTES_A_CELL * twi_cell_count(&grid->terrain) + TABLE_BYTES_FOR_ANY_MAP;
    if (tiling->count > most_bytes / 1024) {
        return TW_TOO_LARGE;
    }
    tables->blocks = tw_allocate(&grid->allocator, tiling->count, sizeof(twi_prepared_block *));
    tables->has_table = tw_allocate(&grid->allocator, tiling->count, sizeof *tables->has_table);
    if (!tables->blocks || !tables->has_table) {
        return TW_NO_MEMORY;
    }
    uint64_t count = 1; // one more leaves room to align them
    for (uint32_t block = 0; block < tiling->count; block++) {
        count += tables->has_table[block] = is_block_on_map(tiling, block);
    }
    uint64_t bytes = count * sizeof(twi_prepared_block) + tiling->count * (sizeof(void *) + 1);
    if (bytes > most_bytes || bytes > SIZE_MAX / 2) {
        return TW_TOO_LARGE;
    }
    tables->bytes = (size_t)bytes;
    tables->memory = tw_allocate(&grid->allocator, (size_t)count, sizeof(twi_prepared_block));
    if (!tables->memory) {
        return TW_NO_MEMORY;
    }
    twi_prepared_block *next = twi_aligned_to_line(tables->memory);
    for (uint32_t block = 0; block < tiling->count; block++) {
        tables->blocks[block] = tables->has_table[block] ? next++ : NULL;
    }
    return TW_OK;
}

const twi_block_tables *twi_tables_for_mover(const tw_grid *grid, const twi_mover *mover) {
    for (uint32_t number = 0; !mover->walker.extra_costs && number < grid->type_count; number++) {
        const twi_agent_type *type = grid->types[number];
        if (grid->block_tables[number] && type->diagonals == mover->walker.diagonals &&
            type->joiner.body_size == mover->body_size && type->tile_costs == mover->tile_costs &&
            type->joiner.pays_dearest_cell == mover->pays_dearest_cell) {
            return grid->block_tables[number];
        }
    }
    return NULL;
}

tw_status twi_prepare_blocks(tw_grid *grid, uint32_t agent_type) {
    table_build build;
    begin_build(&build, grid, agent_type, true);
    if (twi_tables_for_mover(grid, &build.mover)) {
        return TW_OK;
    }
    twi_block_tables *tables = tw_allocate(&grid->allocator, 1, sizeof *tables);
    if (!tables) {
        return TW_NO_MEMORY;
    }
    tables->tiling = twi_block_tiling_of(&grid->terrain.topology);
    tw_status status = allocate_blocks(tables, grid);
    if (status != TW_OK) {
        destroy_block_tables(tables, &grid->allocator);
        return status;
    }
    grid->block_tables[agent_type] = tables;
    grid->mend_block_tables = mend_block_tables;
    grid->destroy_block_tables = destroy_block_tables;
    build.tables = tables;
    for (uint32_t block = 0; block < tables->tiling.count; block++) {
        if (tables->blocks[block]) {
            rebuild_block(&build, block);
        }
    }
    return TW_OK;
}
