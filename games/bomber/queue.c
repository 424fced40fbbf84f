#include "queue.h"

static bool goes_before(const bomber_entry *a, const bomber_entry *b) {
    return a->priority != b->priority ? a->priority < b->priority : a->index > b->index;
}

bool bomber_enqueue(hash_table *queue, bomber_entry added) {
    uint32_t place = bomber_hash_table_add(queue, &added);
    if (place == HASH_TABLE_NONE) {
        return false;
    }
    bomber_entry *heap = hash_table_at(queue, 0);
    for (; place > 0 && goes_before(&added, &heap[(place - 1) / 2]); place = (place - 1) / 2) {
        heap[place] = heap[(place - 1) / 2];
    }
    heap[place] = added;
    return true;
}

bomber_entry bomber_dequeue(hash_table *queue) {
    bomber_entry *heap = hash_table_at(queue, 0);
    bomber_entry first = heap[0];
    bomber_entry last = heap[--queue->count];
    uint32_t place = 0;
    for (uint32_t child = 1; child < queue->count; place = child, child = 2 * child + 1) {
        child += child + 1 < queue->count && goes_before(&heap[child + 1], &heap[child]);
        if (!goes_before(&heap[child], &last)) {
            break;
        }
        heap[place] = heap[child];
    }
    heap[place] = last;
    return first;
}
