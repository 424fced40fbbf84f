// A queue of items, each due at a tick: the soonest comes out first, then the lowest item.
//
// Most items are added in order. Those wait in a plain line, and only the rest in a binary heap.
#ifndef TILEWIT_SENSE_DANGER_AGENDA_H
#define TILEWIT_SENSE_DANGER_AGENDA_H

#include <tilewit/base.h>

#include "core/heap.h"

// Items are below 2^28 and ticks below 2^36, so an entry is one number that sorts by both.
#define TWI_AGENDA_ITEM_BITS 28

typedef struct twi_agenda {
    uint64_t *line; // this and the heap each have room for all that is added between two clears
    uint32_t line_start, line_end;
    twi_heap heap;
} twi_agenda;

static inline void twi_agenda_clear(twi_agenda *agenda) {
    agenda->line_start = agenda->line_end = agenda->heap.count = 0;
}

static inline bool twi_agenda_is_empty(const twi_agenda *agenda) {
    return agenda->line_start == agenda->line_end && agenda->heap.count == 0;
}

static inline void twi_agenda_add(twi_agenda *agenda, uint64_t tick, uint32_t item) {
    twi_heap_push(&agenda->heap, tick << TWI_AGENDA_ITEM_BITS | item);
}

// For an item that comes after all that were added this way before.
static inline void twi_agenda_append(twi_agenda *agenda, uint64_t tick, uint32_t item) {
    agenda->line[agenda->line_end++] = tick << TWI_AGENDA_ITEM_BITS | item;
}

// The agenda must not be empty.
static inline uint32_t twi_agenda_take(twi_agenda *agenda, uint64_t *tick) {
    bool from_line =
        agenda->line_start < agenda->line_end &&
        (agenda->heap.count == 0 || agenda->line[agenda->line_start] < agenda->heap.entries[0]);
    uint64_t entry = from_line ? agenda->line[agenda->line_start++] : twi_heap_pop(&agenda->heap);
    *tick = entry >> TWI_AGENDA_ITEM_BITS;
    return (uint32_t)(entry & ((1U << TWI_AGENDA_ITEM_BITS) - 1));
}

#endif
