// A cost for each of some vertices: a hash table, or an array once it holds them all.
#ifndef TILEWIT_MOVE_CROWD_TABLE_H
#define TILEWIT_MOVE_CROWD_TABLE_H

#include <tilewit/base.h>

#include "core/bits.h"

#define TWI_NO_WAY UINT32_MAX

typedef struct twi_cost_slot {
    uint32_t vertex : 27; // 0 if it is free
    uint32_t exits : 4;   // those that lead downhill, if they fit; else 0
    uint32_t is_waypoint : 1;
    uint32_t cost;
} twi_cost_slot;

typedef struct twi_cost_table {
    uint32_t *whole; // by vertex, or NULL
    twi_cost_slot *slots;
    uint32_t count, capacity;
} twi_cost_table;

// Moves it to `capacity` slots, of which at most half may be used. These two leave the table alone
// if they fail.
bool twi_resize_costs(twi_cost_table *table, const tw_allocator *allocator, uint32_t capacity);

// Makes it hold every vertex, with no way from any.
bool twi_hold_all_costs(twi_cost_table *table, const tw_allocator *allocator,
                        uint32_t vertex_count);
void twi_release_costs(twi_cost_table *table, const tw_allocator *allocator);

// The vertex's slot, or the free one where it belongs.
TWI_INLINE twi_cost_slot *twi_slot_for(const twi_cost_table *table, uint32_t vertex) {
    uint32_t hash = vertex * 0x9E3779B1U;
    uint32_t at = (uint32_t)((uint64_t)hash * table->capacity >> 32);
    while (table->slots[at].vertex != vertex && table->slots[at].vertex) {
        at = at + 1 < table->capacity ? at + 1 : 0;
    }
    return &table->slots[at];
}

// NULL if the table does not hold the vertex.
TWI_INLINE uint32_t *twi_held_cost(const twi_cost_table *table, uint32_t vertex) {
    if (table->whole) {
        return &table->whole[vertex];
    }
    twi_cost_slot *slot = twi_slot_for(table, vertex);
    return slot->vertex ? &slot->cost : NULL;
}

#endif
