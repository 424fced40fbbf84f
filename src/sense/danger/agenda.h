// A queue of items, each due at a tick: the soonest comes out first, then the lowest item.
//
// Most items are added in order. Those wait in a plain line, and only the rest in a binary heap.
#ifndef TILEWIT_SENSE_DANGER_AGENDA_H
#define TILEWIT_SENSE_DANGER_AGENDA_H

#include <tilewit/base.h>

// Items are below 2^28 and ticks below 2^36, so an entry is one number that sorts by both.
#define TWI_AGENDA_ITEM_BITS 28

typedef struct twi_agenda {
    uint64_t *line, *heap; // each with room for all that is added between two clears
    uint32_t line_start, line_end, heap_count;
} twi_agenda;

static inline void twi_agenda_clear(twi_agenda *agenda) {
    agenda->line_start = agenda->line_end = agenda->heap_count = 0;
}

static inline bool twi_agenda_is_empty(const twi_agenda *agenda) {
    return agenda->line_start == agenda->line_end && agenda->heap_count == 0;
}

static inline void twi_agenda_add(twi_agenda *agenda, uint64_t tick, uint32_t item) {
    uint64_t entry = tick << TWI_AGENDA_ITEM_BITS | item;
    uint32_t at = agenda->heap_count++;
    for (; at > 0 && agenda->heap[(at - 1) / 2] > entry; at = (at - 1) / 2) {
        agenda->heap[at] = agenda->heap[(at - 1) / 2];
    }
    agenda->heap[at] = entry;
}

// For an item that comes after all that were added this way before.
static inline void twi_agenda_append(twi_agenda *agenda, uint64_t tick, uint32_t item) {
    agenda->line[agenda->line_end++] = tick << TWI_AGENDA_ITEM_BITS | item;
}

static inline uint64_t twi_agenda_take_from_heap(twi_agenda *agenda) {
    uint64_t *heap = agenda->heap;
    uint64_t first = heap[0];
    uint32_t count = --agenda->heap_count;
    uint32_t at = 0;
    for (uint32_t child = 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1] < heap[child];
        if (heap[child] >= heap[count]) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = heap[count];
    return first;
}

// The agenda must not be empty.
static inline uint32_t twi_agenda_take(twi_agenda *agenda, uint64_t *tick) {
    bool from_line =
        agenda->line_start < agenda->line_end &&
        (agenda->heap_count == 0 || agenda->line[agenda->line_start] < agenda->heap[0]);
    uint64_t entry =
        from_line ? agenda->line[agenda->line_start++] : twi_agenda_take_from_heap(agenda);
    *tick = entry >> TWI_AGENDA_ITEM_BITS;
    return (uint32_t)(entry & ((1U << TWI_AGENDA_ITEM_BITS) - 1));
}

#endif
