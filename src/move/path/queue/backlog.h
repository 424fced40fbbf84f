// The requests that wait in one lane: in a heap by their turn, and in lists by their hash.
#ifndef TILEWIT_MOVE_PATH_QUEUE_BACKLOG_H
#define TILEWIT_MOVE_PATH_QUEUE_BACKLOG_H

#include "move/path/queue/request.h"

enum {
    TWI_BACKLOG_LISTS = 1024
};

typedef struct twi_backlog {
    uint32_t *heap; // the next to serve is the first
    uint32_t count, capacity;
    uint32_t lists[TWI_BACKLOG_LISTS];
} twi_backlog;

static inline bool twi_is_earlier_turn(twi_turn a, twi_turn b) {
    return a.due != b.due ? a.due < b.due : a.serial < b.serial;
}

static inline uint32_t *twi_backlog_list(twi_backlog *backlog, const twi_request *request) {
    return &backlog->lists[request->hash % TWI_BACKLOG_LISTS];
}

// The heap must have room.
void twi_backlog_add(twi_backlog *backlog, twi_request *requests, uint32_t number);
void twi_backlog_remove(twi_backlog *backlog, twi_request *requests, uint32_t number);

// After a request's turn or stage has changed.
void twi_backlog_reorder(twi_backlog *backlog, twi_request *requests, uint32_t number);

#endif
