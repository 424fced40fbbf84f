#include "move/path/search.h"

#include "core/array.h"

// A queue that outgrows its room still gives the exact answer, only more slowly.
static uint32_t room_for_entries(uint32_t cell_count) {
    return (uint32_t)twi_max(twi_min((int32_t)cell_count + 16, 1 << 17), (int32_t)cell_count / 128);
}

// All that a small map can need, and a share of a large one's cells. Where even a path with no
// options takes a node for each cell, there is one for each.
static uint32_t room_for_nodes(const tw_grid *grid) {
    int32_t cell_count = (int32_t)twi_cell_count(&grid->terrain);
    bool is_plain =
        twi_is_plain_terrain(&grid->terrain) && grid->terrain.topology.given.diagonal_cost == 0;
    return (uint32_t)twi_max(twi_min(9 * cell_count, 1 << 18), cell_count / (is_plain ? 64 : 1));
}

tw_status tw_search_create(const tw_grid *grid, const tw_allocator *allocator, tw_search **search) {
    if (search) {
        *search = NULL;
    }
    if (!grid || !search) {
        return TW_BAD_ARGUMENT;
    }
    tw_search *made = tw_allocate(allocator, 1, sizeof *made);
    if (!made) {
        return TW_NO_MEMORY;
    }
    uint32_t cell_count = twi_cell_count(&grid->terrain);
    made->grid = grid;
    made->allocator = allocator ? *allocator : (tw_allocator){0};
    made->node_capacity = room_for_nodes(grid);
    made->queue.capacity = room_for_entries(cell_count);
    // A little over, for searches that read a few records or marks at once.
    size_t record_count = (size_t)twi_max(
        (int32_t)cell_count + 3, TWI_RECORDS_A_BLOCK * (int32_t)twi_block_count(&grid->terrain));
    made->records = tw_allocate(allocator, record_count, sizeof *made->records);
    made->seen = tw_allocate(allocator, record_count / 64 + 2, sizeof *made->seen);
    made->seen_words = tw_allocate(allocator, record_count / 64 + 2, sizeof *made->seen_words);
    made->nodes = tw_allocate(allocator, made->node_capacity, sizeof *made->nodes);
    made->queue.entries = tw_allocate(allocator, made->queue.capacity + 1, sizeof(twi_entry));
    if (!made->records || !made->seen || !made->seen_words || !made->nodes ||
        !made->queue.entries) {
        tw_search_destroy(made);
        return TW_NO_MEMORY;
    }
    *search = made;
    return TW_OK;
}

void tw_search_destroy(tw_search *search) {
    if (search) {
        tw_allocator allocator = search->allocator;
        tw_release(&allocator, search->records);
        tw_release(&allocator, search->seen);
        tw_release(&allocator, search->seen_words);
        tw_release(&allocator, search->nodes);
        tw_release(&allocator, search->queue.entries);
        tw_release(&allocator, search);
    }
}

tw_status tw_search_reserve(tw_search *search, uint32_t node_count) {
    if (!search) {
        return TW_BAD_ARGUMENT;
    }
    uint32_t most = 9 * twi_cell_count(&search->grid->terrain);
    node_count = node_count < most ? node_count : most;
    if (node_count > search->node_capacity) {
        twi_node *nodes = twi_resized(&search->allocator, search->nodes, search->node_capacity,
                                      node_count, sizeof *nodes);
        if (!nodes) {
            return TW_NO_MEMORY;
        }
        search->nodes = nodes;
        search->node_capacity = node_count;
    }
    return TW_OK;
}

void tw_search_allow_growth(tw_search *search) {
    if (search) {
        search->may_grow = true;
    }
}

tw_status twi_grow_nodes(tw_search *search, uint32_t needed) {
    return search->may_grow ? tw_search_reserve(search, 2 * needed) : TW_TOO_LARGE;
}

uint32_t tw_most_path_nodes(const tw_search *search, const tw_path_query *query) {
    tw_path_query whole;
    if (!search || tw_read_sized(&whole, sizeof whole, query) != TW_OK) {
        return 0;
    }
    return twi_cell_count(&search->grid->terrain) * (whole.turn_cost > 0 ? 9 : 1);
}
