#include "move/path/queue/backlog.h"

// The members of a group have one turn. Any that leaves the group goes behind the rest, because its
// search will overwrite their tree.
static bool is_served_before(const twi_request *a, const twi_request *b) {
    return a->turn.serial == b->turn.serial && a->turn.due == b->turn.due
               ? a->stage == TWI_REQUEST_SHARED && b->stage != TWI_REQUEST_SHARED
               : twi_is_earlier_turn(a->turn, b->turn);
}

static void place_in_backlog(twi_backlog *backlog, twi_request *requests, uint32_t number,
                             uint32_t place) {
    backlog->heap[place] = number;
    requests[number].heap_place = place;
}

void twi_backlog_reorder(twi_backlog *backlog, twi_request *requests, uint32_t number) {
    const uint32_t *heap = backlog->heap;
    const twi_request *request = &requests[number];
    uint32_t at = request->heap_place;
    for (; at > 0 && is_served_before(request, &requests[heap[(at - 1) / 2]]); at = (at - 1) / 2) {
        place_in_backlog(backlog, requests, heap[(at - 1) / 2], at);
    }
    for (uint32_t child = 2 * at + 1; child < backlog->count; child = 2 * at + 1) {
        child += child + 1 < backlog->count &&
                 is_served_before(&requests[heap[child + 1]], &requests[heap[child]]);
        if (!is_served_before(&requests[heap[child]], request)) {
            break;
        }
        place_in_backlog(backlog, requests, heap[child], at);
        at = child;
    }
    place_in_backlog(backlog, requests, number, at);
}

void twi_backlog_add(twi_backlog *backlog, twi_request *requests, uint32_t number) {
    twi_request *request = &requests[number];
    uint32_t *first = twi_backlog_list(backlog, request);
    request->previous = 0;
    request->next = *first;
    if (*first) {
        requests[*first].previous = number;
    }
    *first = number;
    request->heap_place = backlog->count++;
    twi_backlog_reorder(backlog, requests, number);
}

void twi_backlog_remove(twi_backlog *backlog, twi_request *requests, uint32_t number) {
    const twi_request *request = &requests[number];
    *(request->previous ? &requests[request->previous].next : twi_backlog_list(backlog, request)) =
        request->next;
    if (request->next) {
        requests[request->next].previous = request->previous;
    }
    uint32_t last = backlog->heap[--backlog->count];
    if (last != number) {
        requests[last].heap_place = request->heap_place;
        twi_backlog_reorder(backlog, requests, last);
    }
}
