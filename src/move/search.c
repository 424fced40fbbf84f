#include "move/search.h"

// Room for a share of the cells, but for all of a small map's. What outgrows it still gets its
// exact answer, only more slowly.
static uint32_t room_for(uint32_t cell_count) {
    enum {
        SMALL_MAP = 1 << 17,
        SHARE = 96
    };
    return (uint32_t)twi_max(twi_min((int32_t)cell_count + 16, SMALL_MAP),
                             (int32_t)cell_count / SHARE);
}

tw_status tw_search_create(const tw_grid *grid, const tw_allocator *allocator, tw_search **search) {
    if (!grid || !search) {
        return TW_BAD_ARGUMENT;
    }
    *search = NULL;
    tw_search *made = tw_allocate(allocator, 1, sizeof *made);
    if (!made) {
        return TW_NO_MEMORY;
    }
    uint32_t cell_count = twi_cell_count(&grid->terrain);
    made->grid = grid;
    made->allocator = allocator ? *allocator : (tw_allocator){0};
    made->node_capacity = made->queue.capacity = room_for(cell_count);
    made->records = tw_allocate(allocator, cell_count, sizeof *made->records);
    made->seen = tw_allocate(allocator, cell_count / 64 + 1, sizeof *made->seen);
    made->seen_words = tw_allocate(allocator, cell_count / 64 + 2, sizeof *made->seen_words);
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
