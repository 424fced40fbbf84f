// A snapshot is a head, the state, and each agent's memory, every part aligned as malloc aligns.
#include "session_parts.h"

#include <string.h>

typedef struct snapshot_head {
    uint64_t state_size;
    uint64_t kinds[TW_MAX_SEATS]; // 1 + the place in the game's list; 0 for no agent
    uint64_t memory_sizes[TW_MAX_SEATS];
    twi_moment now;
} snapshot_head;

static size_t aligned(uint64_t size) {
    size_t unit = _Alignof(max_align_t);
    return ((size_t)size + unit - 1) / unit * unit;
}

static uint64_t kind_number(const tw_session *session, uint32_t seat) {
    const tw_agent_kind *kind = session->seats[seat].kind;
    return kind ? 1 + (uint64_t)(kind - session->game->agents) : 0;
}

static size_t total_size(const snapshot_head *head) {
    size_t size = aligned(sizeof *head) + aligned(head->state_size);
    for (uint32_t i = 0; i < TW_MAX_SEATS; i++) {
        size += aligned(head->memory_sizes[i]);
    }
    return size;
}

size_t tw_session_save(const tw_session *session, void *snapshot, size_t capacity) {
    if (!session) {
        return 0;
    }
    snapshot_head head = {.state_size = session->shape.state_size, .now = session->now};
    for (uint32_t i = 0; i < session->shape.seat_count; i++) {
        const twi_seat *seat = &session->seats[i];
        head.kinds[i] = kind_number(session, i);
        if (seat->kind && seat->kind->save) {
            head.memory_sizes[i] = seat->kind->save(seat->agent, NULL, 0);
        }
    }
    size_t size = total_size(&head);
    if (!snapshot || capacity < size) {
        return size;
    }
    uint8_t *at = memset(snapshot, 0, size);
    memcpy(at, &head, sizeof head);
    at += aligned(sizeof head);
    memcpy(at, session->state, session->shape.state_size);
    at += aligned(head.state_size);
    for (uint32_t i = 0; i < session->shape.seat_count; i++) {
        const twi_seat *seat = &session->seats[i];
        if (seat->kind && seat->kind->save) {
            seat->kind->save(seat->agent, at, (size_t)head.memory_sizes[i]);
        }
        at += aligned(head.memory_sizes[i]);
    }
    return size;
}

static bool suits(const tw_session *session, const snapshot_head *head, size_t size) {
    for (uint32_t i = 0; i < TW_MAX_SEATS; i++) {
        if (head->kinds[i] != kind_number(session, i) || head->memory_sizes[i] > size) {
            return false;
        }
    }
    return head->state_size == session->shape.state_size && total_size(head) == size;
}

tw_status tw_session_load(tw_session *session, const void *snapshot, size_t size) {
    snapshot_head head;
    if (!session || !snapshot || size < sizeof head) {
        return TW_BAD_ARGUMENT;
    }
    memcpy(&head, snapshot, sizeof head);
    if (!suits(session, &head, size)) {
        return TW_BAD_ARGUMENT;
    }
    const uint8_t *at = (const uint8_t *)snapshot + aligned(sizeof head);
    session->now = head.now;
    memcpy(session->state, at, session->shape.state_size);
    at += aligned(head.state_size);
    tw_status status = TW_OK;
    for (uint32_t i = 0; i < session->shape.seat_count && status == TW_OK; i++) {
        const twi_seat *seat = &session->seats[i];
        if (seat->kind && seat->kind->load) {
            status = seat->kind->load(seat->agent, at, (size_t)head.memory_sizes[i]);
        }
        at += aligned(head.memory_sizes[i]);
    }
    return status;
}
