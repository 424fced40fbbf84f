#include "move/path/queue/request.h"

// It leaves out pointers, which differ from one run of a program to the next.
static uint32_t hash_of_request(const tw_path_query *query) {
    uint64_t hash = (uint64_t)query->agent_type << 32 | (uint32_t)query->within;
    for (uint32_t at = 0; at == 0 || at < query->goal_count; at++) {
        tw_cell goal = query->goal_count ? query->goals[at] : query->to;
        hash = (hash ^ hash >> 29 ^ (uint64_t)twi_pack(goal) << 8) * 0x9E3779B97F4A7C15U;
    }
    return (uint32_t)((hash ^ hash >> 32) * 0x9E3779B97F4A7C15U >> 32);
}

static void *store_list(char **room, const void *items, size_t bytes) {
    void *copy = bytes ? memcpy(*room, items, bytes) : NULL;
    *room += bytes;
    return copy;
}

bool twi_fill_request(twi_request *request, const tw_path_query *query, uint32_t capacity,
                      const tw_allocator *allocator) {
    size_t eye_bytes = query->eye ? sizeof(tw_eye) : 0;
    size_t goal_bytes = query->goal_count * sizeof(tw_cell);
    size_t portal_bytes = query->portal_count * sizeof(tw_portal);
    uint64_t bytes = eye_bytes + goal_bytes + portal_bytes + (capacity + 1ULL) * sizeof(tw_cell);
    if (bytes > request->storage_bytes) {
        void *storage = bytes == (size_t)bytes ? tw_allocate(allocator, (size_t)bytes, 1) : NULL;
        if (!storage) {
            return false;
        }
        tw_release(allocator, request->storage);
        request->storage = storage;
        request->storage_bytes = (size_t)bytes;
    }
    tw_eye eye = {0};
    if (query->eye) {
        tw_read_sized(&eye, sizeof eye, query->eye);
        eye.at = (tw_cell){0, 0}; // these three do not count, and must not part a group
        eye.facing = eye.cone = 0;
    }
    char *room = request->storage;
    *request = (twi_request){.generation = request->generation,
                             .query = *query,
                             .hash = hash_of_request(query),
                             .storage = request->storage,
                             .storage_bytes = request->storage_bytes};
    request->query.eye = store_list(&room, &eye, eye_bytes);
    request->query.goals = store_list(&room, query->goals, goal_bytes);
    request->query.portals = store_list(&room, query->portals, portal_bytes);
    request->route = (tw_route){TW_SIZED(tw_route), .capacity = capacity, .cells = (void *)room};
    return true;
}

static tw_path_query shared_part_of(tw_path_query query) {
    query.from = (tw_cell){0, 0};
    query.to = query.goal_count ? query.from : query.to;
    query.goals = NULL;
    query.portals = NULL;
    query.eye = NULL;
    query.shape = TW_SHAPE_CELLS;
    query.budget = 0;
    query.tolerance = 0;
    query.trace_context = NULL;
    return query;
}

bool twi_can_share_search(const twi_request *a, const twi_request *b) {
    if (a->hash != b->hash || !a->query.eye != !b->query.eye) {
        return false;
    }
    tw_path_query first = shared_part_of(a->query);
    tw_path_query second = shared_part_of(b->query);
    size_t list_bytes = (size_t)((const char *)a->route.cells - (const char *)a->storage);
    return memcmp((const char *)&first, (const char *)&second, sizeof first) == 0 &&
           memcmp(a->storage, b->storage, list_bytes) == 0;
}
