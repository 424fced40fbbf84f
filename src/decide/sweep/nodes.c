// The nodes of a sweep: which are worth keeping, and which comes next.
#include "decide/sweep/sweep.h"

static twi_rivalry *rivalry_for(twi_rivalry *table, size_t room, uint64_t key) {
    size_t slot = (size_t)(key * 0x9E3779B97F4A7C15U >> 36) & (room - 1);
    while (table[slot].key != 0 && table[slot].key != key) {
        slot = (slot + 1) & (room - 1);
    }
    return &table[slot];
}

static bool grow_words(tw_sweep *sweep, uint64_t **block, size_t used, size_t room) {
    uint64_t *grown = tw_allocate(&sweep->allocator, room, sizeof *grown);
    if (grown && *block) {
        memcpy(grown, *block, used * sizeof *grown);
        tw_release(&sweep->allocator, *block);
    }
    *block = grown ? grown : *block;
    return grown != NULL;
}

static size_t doubled_to(size_t room, size_t needed) {
    for (room = room ? room : 256; room < needed;) {
        room *= 2;
    }
    return room;
}

tw_status twi_reserve_sweep(tw_sweep *sweep, size_t more) {
    size_t node_words = sizeof(twi_sweep_node) / 8 + sweep->words;
    size_t node_room = doubled_to(sweep->node_room, sweep->node_count + more);
    size_t rivalry_room = doubled_to(sweep->rivalry_room, 2 * (sweep->rivalry_count + more));
    if (node_room * (node_words + 1) + rivalry_room * 2 > TW_MAX_SWEEP_BYTES / 8) {
        return TW_TOO_LARGE;
    }
    if (node_room > sweep->node_room &&
        (!grow_words(sweep, &sweep->nodes, sweep->node_count * node_words,
                     node_room * node_words) ||
         !grow_words(sweep, &sweep->heap.entries, sweep->heap.count, node_room))) {
        return TW_NO_MEMORY;
    }
    sweep->node_room = node_room;
    if (rivalry_room > sweep->rivalry_room) {
        twi_rivalry *table = tw_allocate(&sweep->allocator, rivalry_room, sizeof *table);
        if (!table) {
            return TW_NO_MEMORY;
        }
        for (size_t slot = 0; slot < sweep->rivalry_room; slot++) {
            if (sweep->rivalries[slot].key != 0) {
                *rivalry_for(table, rivalry_room, sweep->rivalries[slot].key) =
                    sweep->rivalries[slot];
            }
        }
        tw_release(&sweep->allocator, sweep->rivalries);
        sweep->rivalries = table;
        sweep->rivalry_room = rivalry_room;
    }
    return TW_OK;
}

static uint64_t posts_in_order(uint64_t posts, uint32_t count) {
    size_t sorted[TW_MAX_SWEEPERS];
    for (uint32_t seeker = 0; seeker < count; seeker++) {
        uint32_t place = seeker;
        for (; place > 0 && sorted[place - 1] > twi_post(posts, seeker); place--) {
            sorted[place] = sorted[place - 1];
        }
        sorted[place] = twi_post(posts, seeker);
    }
    uint64_t ordered = 0;
    for (uint32_t seeker = 0; seeker < count; seeker++) {
        ordered = ordered << TWI_POST_BITS | sorted[seeker];
    }
    return ordered;
}

// Rivals with more hideouts than the newcomer leave the list, since later nodes will cost more than
// either. One that outdoes it moves to the front, since it is likely to outdo the next one too.
static bool outlasts_rivals(tw_sweep *sweep, uint32_t *first, const uint64_t *hideouts,
                            uint32_t cost) {
    for (uint32_t *link = first; *link; sweep->effort++) {
        uint32_t number = *link;
        twi_sweep_node *rival = twi_sweep_node_at(sweep, number);
        uint64_t only_theirs = 0;
        uint64_t only_ours = 0;
        for (size_t word = 0; word < sweep->words; word++) {
            only_theirs |= rival->hideouts[word] & ~hideouts[word];
            only_ours |= hideouts[word] & ~rival->hideouts[word];
        }
        if (!only_theirs && rival->cost <= cost) {
            *link = rival->rival;
            rival->rival = *first;
            *first = number;
            return false;
        }
        if (!only_ours) {
            rival->is_outdone = cost <= rival->cost;
            *link = rival->rival;
        } else {
            link = &rival->rival;
        }
    }
    return true;
}

// A hider who keeps still is seen no sooner than the nearest seeker can get a view of it. Returns
// false if that is never, or too late.
static bool rate_node(const tw_sweep *sweep, const twi_sweep_node *node, uint32_t *priority) {
    uint32_t sum = 0;
    uint32_t count = 0;
    int32_t longest = 0;
    for (size_t word = 0; word < sweep->words; word++) {
        for (uint64_t rest = node->hideouts[word]; rest; rest &= rest - 1, count++) {
            size_t hideout = word * 64 + (size_t)twi_lowest_bit(rest);
            int32_t delay = TWI_NEVER_SEEN;
            for (uint32_t seeker = 0; seeker < sweep->seeker_count; seeker++) {
                size_t post = twi_post(node->posts, seeker);
                delay = twi_min(delay, sweep->delays[post * sweep->cell_count + hideout]);
            }
            sum += (uint32_t)delay;
            longest = twi_max(longest, twi_max(delay, 1));
        }
    }
    if (sweep->aim == TW_SWEEP_STILL) {
        *priority = node->cost + sum;
        return longest < TWI_NEVER_SEEN;
    }
    *priority = node->cost + (sweep->aim == TW_SWEEP_ANY ? count : 0);
    return longest < TWI_NEVER_SEEN && node->cost + (uint32_t)longest <= sweep->most_turns;
}

void twi_offer_node(tw_sweep *sweep, uint32_t parent, uint64_t posts, const uint64_t *hideouts,
                    uint32_t cost) {
    uint64_t key = posts_in_order(posts, sweep->seeker_count) + 1;
    twi_rivalry *rivalry = rivalry_for(sweep->rivalries, sweep->rivalry_room, key);
    sweep->rivalry_count += rivalry->key == 0;
    rivalry->key = key;
    sweep->effort += 16;
    if (!outlasts_rivals(sweep, &rivalry->first, hideouts, cost)) {
        return;
    }
    uint32_t number = (uint32_t)sweep->node_count++;
    twi_sweep_node *node = twi_sweep_node_at(sweep, number);
    *node =
        (twi_sweep_node){.posts = posts, .parent = parent, .cost = cost, .rival = rivalry->first};
    memcpy(node->hideouts, hideouts, sweep->words * sizeof *hideouts);
    rivalry->first = number;
    uint32_t priority;
    if (!rate_node(sweep, node, &priority)) {
        return;
    }
    // Of equals, the newest comes first.
    twi_heap_push(&sweep->heap, (uint64_t)priority << 32 | (uint32_t)~number);
}

uint32_t twi_next_node(tw_sweep *sweep) {
    for (; sweep->heap.count > 0; twi_heap_pop(&sweep->heap)) {
        uint32_t number = ~(uint32_t)sweep->heap.entries[0];
        if (!twi_sweep_node_at(sweep, number)->is_outdone) {
            return number;
        }
    }
    return 0;
}
