#include "move/crowd/table.h"

#include <string.h>

bool twi_resize_costs(twi_cost_table *table, const tw_allocator *allocator, uint32_t capacity) {
    twi_cost_table grown = {.count = table->count, .capacity = capacity};
    grown.slots = tw_allocate(allocator, grown.capacity, sizeof *grown.slots);
    if (!grown.slots) {
        return false;
    }
    for (uint32_t i = 0; i < table->capacity; i++) {
        if (table->slots[i].vertex) {
            *twi_slot_for(&grown, table->slots[i].vertex) = table->slots[i];
        }
    }
    twi_release_costs(table, allocator);
    *table = grown;
    return true;
}

bool twi_hold_all_costs(twi_cost_table *table, const tw_allocator *allocator,
                        uint32_t vertex_count) {
    uint32_t *whole = tw_allocate(allocator, vertex_count, sizeof *whole);
    if (whole) {
        memset(whole, 0xFF, vertex_count * sizeof *whole);
        twi_release_costs(table, allocator);
        table->whole = whole;
    }
    return whole != NULL;
}

void twi_release_costs(twi_cost_table *table, const tw_allocator *allocator) {
    tw_release(allocator, table->whole);
    tw_release(allocator, table->slots);
    *table = (twi_cost_table){0};
}
