// Whether a way would remain if some cells were solid. It floods blocks of 8 by 8 cells, as region
// labels do, with the places where the body would no longer fit left out.
//
// As a rule, all the cells round those places are soon found to be joined still, and then every way
// remains. Otherwise a flood from each end runs in turn, until they meet or one has nowhere to go.
#include "move/path/search.h"

#define NO_BLOCK UINT32_MAX

enum {
    FORWARD_FLOOD,
    BACKWARD_FLOOD,
    BLOCKS_FOR_A_DETOUR = 24, // and as many again for each block round the places
};

// A block's record counts only if the block is marked as seen.
typedef struct block_record {
    uint64_t lost;       // places where the body would no longer fit
    uint64_t reached[2]; // by each flood
    uint64_t waiting[2]; // touched, and not yet spread from
    uint32_t next[2];    // in each flood's queue
} block_record;

_Static_assert(sizeof(block_record) <= TWI_RECORDS_A_BLOCK * sizeof(uint32_t), "it has room");

typedef struct block_flood {
    tw_search *search;
    const twi_agent_type *type;
    int32_t side;
    uint32_t first, last; // of the queue
} block_flood;

static block_record *record_of_block(tw_search *search, uint32_t block) {
    block_record *record = (block_record *)(void *)search->records + block;
    if (!twi_is_seen(search, block)) {
        twi_mark_seen(search, block);
        *record = (block_record){0};
    }
    return record;
}

static void touch_cells(void *context, twi_patch touched) {
    block_flood *flood = context;
    if (!touched.cells) {
        return;
    }
    block_record *record = record_of_block(flood->search, touched.block);
    uint64_t fresh = touched.cells & ~record->reached[flood->side] & ~record->lost;
    if (fresh && !record->waiting[flood->side]) {
        record->next[flood->side] = NO_BLOCK;
        *(flood->first == NO_BLOCK
              ? &flood->first
              : &record_of_block(flood->search, flood->last)->next[flood->side]) = touched.block;
        flood->last = touched.block;
    }
    record->waiting[flood->side] |= fresh;
}

// Spreads from the next block of the queue, and returns the cells that it reached there.
static twi_patch spread_from_block(block_flood *flood) {
    const twi_regions *regions = &flood->type->regions;
    twi_patch patch = {flood->first, 0};
    block_record *record = record_of_block(flood->search, patch.block);
    uint64_t waiting = record->waiting[flood->side];
    flood->first = record->next[flood->side];
    record->waiting[flood->side] = 0;
    for (uint32_t piece = regions->first_pieces[patch.block]; piece;
         piece = regions->pieces[piece].sibling) {
        uint64_t cells = regions->pieces[piece].cells;
        if (cells & waiting) {
            patch.cells |=
                cells & record->lost
                    ? twi_fill_in_block(regions->mover, (twi_patch){patch.block, cells & waiting},
                                        cells & ~record->lost)
                    : cells;
        }
    }
    record->reached[flood->side] |= patch.cells;
    twi_visit_contacts(regions->mover, patch,
                       flood->side == FORWARD_FLOOD ? TWI_FORWARDS : TWI_BACKWARDS, touch_cells,
                       flood);
    return patch;
}

// The cells round the lost places that are in one region. They are marked as reached from the goal.
typedef struct lost_rim {
    tw_search *search;
    const twi_regions *regions;
    uint32_t label, cell_count;
    twi_patch first;
} lost_rim;

static void add_to_rim(lost_rim *rim, tw_cell cell) {
    twi_patch patch = twi_patch_of(rim->regions->mover->walker.terrain, cell);
    block_record *record = record_of_block(rim->search, patch.block);
    if (!((record->lost | record->reached[BACKWARD_FLOOD]) & patch.cells)) {
        record->reached[BACKWARD_FLOOD] |= patch.cells;
        rim->first = rim->cell_count++ ? rim->first : patch;
    }
}

static void mark_lost(lost_rim *rim, tw_cell place) {
    twi_patch patch = twi_patch_of(rim->regions->mover->walker.terrain, place);
    record_of_block(rim->search, patch.block)->lost |= patch.cells;
}

static void mark_rim(lost_rim *rim, tw_cell place) {
    const twi_mover *mover = rim->regions->mover;
    if (twi_region_of(rim->regions, place) != rim->label) {
        return;
    }
    twi_around steps;
    twi_steps_from(mover, place, &steps);
    for (uint32_t rest = steps.directions; rest; rest &= rest - 1) {
        add_to_rim(rim, steps.cells[twi_lowest_bit(rest)]);
    }
    for (twi_leap leap = twi_leaps_from(mover, place); twi_next_leap(mover, &leap);) {
        add_to_rim(rim, leap.cell);
    }
}

// Visits each place where the body would cover a blocked cell.
static void visit_lost_places(lost_rim *rim, const tw_cell *blocked, uint32_t count,
                              void (*visit)(lost_rim *rim, tw_cell place)) {
    const twi_topology *topology = twi_topology_of(rim->regions->mover);
    twi_area body = twi_body_area(topology, rim->regions->mover->body_size);
    for (uint32_t at = 0; at < count; at++) {
        TWI_FOR_AREA(part, body) {
            tw_cell place;
            if (twi_cell_by(topology, blocked[at], (tw_cell){-part.x, -part.y}, &place)) {
                visit(rim, place);
            }
        }
    }
}

static bool is_rim_joined(const lost_rim *rim, const twi_agent_type *type) {
    block_flood flood = {rim->search, type, FORWARD_FLOOD, NO_BLOCK, NO_BLOCK};
    uint32_t cells_left = rim->cell_count;
    uint32_t blocks_left = BLOCKS_FOR_A_DETOUR * (1 + rim->search->seen_word_count);
    touch_cells(&flood, rim->first);
    for (; cells_left > 0 && blocks_left > 0 && flood.first != NO_BLOCK; blocks_left--) {
        twi_patch patch = spread_from_block(&flood);
        uint64_t *unmet = &record_of_block(rim->search, patch.block)->reached[BACKWARD_FLOOD];
        cells_left -= (uint32_t)twi_count_bits(*unmet & patch.cells);
        *unmet &= ~patch.cells;
    }
    return cells_left == 0;
}

static bool do_floods_meet(tw_search *search, const twi_agent_type *type, const twi_patch ends[2]) {
    block_flood floods[2];
    for (int32_t side = 0; side < 2; side++) {
        floods[side] = (block_flood){search, type, side, NO_BLOCK, NO_BLOCK};
        touch_cells(&floods[side], ends[side]);
    }
    for (int32_t side = 0; floods[side].first != NO_BLOCK; side = !side) {
        twi_patch patch = spread_from_block(&floods[side]);
        const block_record *record = record_of_block(search, patch.block);
        if (patch.cells & (record->reached[!side] | record->waiting[!side])) {
            return true;
        }
    }
    return false;
}

static tw_status check_blocking(const tw_search *search, uint32_t agent_type, tw_cell from,
                                tw_cell to, const tw_cell *blocked, uint32_t count) {
    if (!search || agent_type >= search->grid->type_count || (count > 0 && !blocked)) {
        return TW_BAD_ARGUMENT;
    }
    if (count > TW_MAX_BLOCKED) {
        return TW_TOO_LARGE;
    }
    const twi_terrain *terrain = &search->grid->terrain;
    bool is_inside = twi_is_inside(terrain, from) && twi_is_inside(terrain, to);
    for (uint32_t at = 0; at < count; at++) {
        is_inside &= twi_is_inside(terrain, blocked[at]);
    }
    return is_inside ? TW_OK : TW_OUTSIDE;
}

tw_status tw_way_remains(tw_search *search, uint32_t agent_type, tw_cell from, tw_cell to,
                         const tw_cell *blocked, uint32_t blocked_count) {
    tw_status status = check_blocking(search, agent_type, from, to, blocked, blocked_count);
    if (status != TW_OK) {
        return status;
    }
    const twi_terrain *terrain = &search->grid->terrain;
    const twi_agent_type *type = search->grid->types[agent_type];
    lost_rim rim = {search, &type->regions, twi_region_of(&type->regions, from), .cell_count = 0};
    uint32_t goal_label = twi_region_of(&type->regions, to);
    twi_patch ends[2] = {twi_patch_of(terrain, from), twi_patch_of(terrain, to)};
    twi_forget_seen(search);
    visit_lost_places(&rim, blocked, blocked_count, mark_lost);
    if (!rim.label || record_of_block(search, ends[0].block)->lost & ends[0].cells) {
        return TW_START_BLOCKED;
    }
    if (!goal_label || record_of_block(search, ends[1].block)->lost & ends[1].cells) {
        return TW_GOAL_BLOCKED;
    }
    if (goal_label != rim.label) {
        return TW_UNREACHABLE;
    }
    // With a one-way link, a shared label does not say that there was a way.
    if (!terrain->links.one_way_count) {
        visit_lost_places(&rim, blocked, blocked_count, mark_rim);
        if (is_rim_joined(&rim, type)) {
            return TW_OK;
        }
        twi_forget_seen(search);
        visit_lost_places(&rim, blocked, blocked_count, mark_lost);
    }
    return do_floods_meet(search, type, ends) ? TW_OK : TW_UNREACHABLE;
}
