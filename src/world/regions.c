#include "world/regions.h"

#include "core/array.h"

// The two labels above LAST_LABEL mark the pieces that the two floods of a race have reached.
#define LAST_LABEL (UINT32_MAX - 2)

enum {
    MOST_NEW_LABELS = 1 << 24, // in one edit
    MOST_LABELS_CUT = 16,      // that an edit keeps apart; past it, all are labelled afresh
};

static uint32_t piece_in(const twi_regions *regions, twi_patch patch) {
    uint32_t piece = regions->first_pieces[patch.block];
    while (piece && !(regions->pieces[piece].cells & patch.cells)) {
        piece = regions->pieces[piece].sibling;
    }
    return piece;
}

static uint32_t piece_at(const twi_regions *regions, tw_cell cell) {
    return piece_in(regions, twi_patch_of(regions->mover->walker.terrain, cell));
}

uint32_t twi_region_of(const twi_regions *regions, tw_cell cell) {
    return regions->pieces[piece_at(regions, cell)].label;
}

static tw_status reserve_pieces(twi_regions *regions, uint32_t needed,
                                const tw_allocator *allocator) {
    if (regions->unused_count >= needed) {
        return TW_OK;
    }
    uint32_t capacity = regions->capacity + regions->capacity / 4 + needed + 1;
    twi_piece *pieces =
        twi_resized(allocator, regions->pieces, regions->capacity, capacity, sizeof *pieces);
    if (!pieces) {
        return TW_NO_MEMORY;
    }
    for (uint32_t piece = capacity - 1; piece > 0 && piece >= regions->capacity; piece--) {
        pieces[piece].sibling = regions->first_unused;
        regions->first_unused = piece;
        regions->unused_count++;
    }
    regions->pieces = pieces;
    regions->capacity = capacity;
    return TW_OK;
}

static void add_pieces(twi_regions *regions, twi_patch patch, uint32_t label) {
    while (patch.cells) {
        uint32_t piece = regions->first_unused;
        regions->first_unused = regions->pieces[piece].sibling;
        regions->unused_count--;
        twi_patch seed = {patch.block, patch.cells & -patch.cells};
        regions->pieces[piece] =
            (twi_piece){.cells = twi_fill_in_block(regions->mover, seed, patch.cells),
                        .label = label,
                        .block = patch.block,
                        .sibling = regions->first_pieces[patch.block]};
        regions->first_pieces[patch.block] = piece;
        patch.cells &= ~regions->pieces[piece].cells;
    }
}

// Returns the cells that it held.
static uint64_t remove_piece(twi_regions *regions, uint32_t piece) {
    twi_piece removed = regions->pieces[piece];
    uint32_t *link = &regions->first_pieces[removed.block];
    while (*link != piece) {
        link = &regions->pieces[*link].sibling;
    }
    *link = removed.sibling;
    regions->pieces[piece] = (twi_piece){.sibling = regions->first_unused};
    regions->first_unused = piece;
    regions->unused_count++;
    return removed.cells;
}

// A breadth-first flood over the pieces labelled `label`, which it relabels as `mark`.
typedef struct piece_flood {
    twi_regions *regions;
    uint32_t label, mark;
    uint32_t first, next, last; // in the list of the pieces reached; `next` is 0 when it is done
    bool has_met_rival;
} piece_flood;

static piece_flood begin_flood(twi_regions *regions, uint32_t piece, uint32_t mark) {
    piece_flood flood = {regions, regions->pieces[piece].label, mark, piece, piece, piece, false};
    regions->pieces[piece].label = mark;
    regions->pieces[piece].flooded = 0;
    return flood;
}

TWI_INLINE void flood_touched(void *context, twi_patch touched) {
    piece_flood *flood = context;
    twi_piece *pieces = flood->regions->pieces;
    for (uint32_t piece = flood->regions->first_pieces[touched.block]; piece;
         piece = pieces[piece].sibling) {
        if (!(pieces[piece].cells & touched.cells)) {
            continue;
        }
        flood->has_met_rival |=
            pieces[piece].label > LAST_LABEL && pieces[piece].label != flood->mark;
        if (pieces[piece].label == flood->label) {
            pieces[piece].label = flood->mark;
            pieces[piece].flooded = 0;
            pieces[flood->last].flooded = piece;
            flood->last = piece;
        }
    }
}

// Spreads from one more piece.
static void spread_flood(piece_flood *flood) {
    const twi_piece *from = &flood->regions->pieces[flood->next];
    twi_visit_contacts(flood->regions->mover, (twi_patch){from->block, from->cells},
                       TWI_FORWARDS | TWI_BACKWARDS, flood_touched, flood);
    flood->next = from->flooded;
}

static void label_flooded(const piece_flood *flood, uint32_t label) {
    for (uint32_t piece = flood->first; piece; piece = flood->regions->pieces[piece].flooded) {
        flood->regions->pieces[piece].label = label;
    }
}

// Floods from two pieces in turn, so that the work is at most twice the smaller area. With
// different labels they are about to be joined, and the smaller takes the other's. With the same
// label they may have been cut apart, and unless the floods meet the smaller gets a new one.
static void race_floods(twi_regions *regions, uint32_t a, uint32_t b) {
    piece_flood floods[2] = {begin_flood(regions, a, LAST_LABEL + 1),
                             begin_flood(regions, b, LAST_LABEL + 2)};
    bool are_joining = floods[0].label != floods[1].label;
    bool have_met = false;
    int turn = 0;
    for (; floods[turn].next && !have_met; turn = !turn) {
        spread_flood(&floods[turn]);
        have_met = floods[turn].has_met_rival && !are_joining;
    }
    uint32_t kept = floods[!turn].label;
    label_flooded(&floods[!turn], kept);
    label_flooded(&floods[turn], are_joining || have_met ? kept : ++regions->last_label);
}

static void label_afresh(twi_regions *regions) {
    regions->last_label = 0;
    for (uint32_t piece = 1; piece < regions->capacity; piece++) {
        regions->pieces[piece].label = 0;
    }
    for (uint32_t piece = 1; piece < regions->capacity; piece++) {
        if (regions->pieces[piece].cells && regions->pieces[piece].label == 0) {
            piece_flood flood = begin_flood(regions, piece, ++regions->last_label);
            while (flood.next) {
                spread_flood(&flood);
            }
        }
    }
}

tw_status twi_regions_reserve(twi_regions *regions, uint32_t cell_count,
                              const tw_allocator *allocator) {
    if (regions->last_label > LAST_LABEL - MOST_NEW_LABELS) {
        label_afresh(regions);
    }
    return reserve_pieces(regions, 8 * cell_count, allocator); // one for each step that is lost
}

typedef struct piece_join {
    twi_regions *regions;
    uint32_t own;
} piece_join;

static void join_touched(void *context, twi_patch touched) {
    const piece_join *join = context;
    const twi_piece *pieces = join->regions->pieces;
    uint32_t other = piece_in(join->regions, touched);
    if (other && pieces[other].label != pieces[join->own].label) {
        race_floods(join->regions, join->own, other);
    }
}

void twi_regions_join(twi_regions *regions, tw_cell cell) {
    const twi_mover *mover = regions->mover;
    twi_patch patch = twi_patch_of(mover->walker.terrain, cell);
    if (!piece_in(regions, patch)) {
        add_pieces(regions, patch, ++regions->last_label);
    }
    piece_join join = {regions, piece_in(regions, patch)};
    twi_around steps;
    twi_steps_from(mover, cell, &steps);
    for (uint32_t rest = steps.directions; rest; rest &= rest - 1) {
        twi_patch next = twi_patch_of(mover->walker.terrain, steps.cells[twi_lowest_bit(rest)]);
        uint32_t other = piece_in(regions, next);
        join_touched(&join, next);
        if (other && other != join.own && next.block == patch.block) {
            regions->pieces[join.own].cells |= remove_piece(regions, other);
        }
    }
    if (mover->walker.terrain->links.count) {
        twi_visit_link_ends(mover, patch, TWI_FORWARDS | TWI_BACKWARDS, join_touched, &join);
    }
}

// Every area that a cut leaves holds an end of something that was lost. For each old label, the
// cut keeps one piece that still has it, and races each further end against that.
typedef struct region_cut {
    twi_regions *regions;
    uint32_t last_old_label;
    uint32_t count, keepers[MOST_LABELS_CUT];
    bool has_overflowed;
} region_cut;

static void settle_end(void *context, twi_patch end) {
    region_cut *cut = context;
    const twi_piece *pieces = cut->regions->pieces;
    uint32_t piece = piece_in(cut->regions, end);
    uint32_t label = pieces[piece].label;
    if (!piece || label > cut->last_old_label) {
        return;
    }
    uint32_t at = 0;
    while (at < cut->count && pieces[cut->keepers[at]].label != label) {
        at++;
    }
    if (at == MOST_LABELS_CUT) {
        cut->has_overflowed = true;
    } else if (at == cut->count) {
        cut->keepers[cut->count++] = piece;
    } else if (cut->keepers[at] != piece) {
        race_floods(cut->regions, piece, cut->keepers[at]);
        cut->keepers[at] = pieces[piece].label == label ? piece : cut->keepers[at];
    }
}

// Cuts the piece that holds a cell into its connected parts, without the cells `lost`.
static void split_piece(twi_regions *regions, twi_patch patch, uint64_t lost) {
    uint32_t piece = piece_in(regions, patch);
    if (piece) {
        uint32_t label = regions->pieces[piece].label;
        add_pieces(regions, (twi_patch){patch.block, remove_piece(regions, piece) & ~lost}, label);
    }
}

void twi_regions_close(twi_regions *regions, tw_cell cell) {
    const twi_mover *mover = regions->mover;
    twi_patch patch = twi_patch_of(mover->walker.terrain, cell);
    split_piece(regions, patch, patch.cells);
    region_cut cut = {regions, regions->last_label, .count = 0};
    twi_around steps;
    twi_steps_from(mover, cell, &steps);
    for (uint32_t rest = steps.directions; rest; rest &= rest - 1) {
        settle_end(&cut, twi_patch_of(mover->walker.terrain, steps.cells[twi_lowest_bit(rest)]));
    }
    if (mover->walker.terrain->links.count) {
        twi_visit_link_ends(mover, patch, TWI_FORWARDS | TWI_BACKWARDS, settle_end, &cut);
    }
}

static void split_at_end(void *context, twi_patch end) {
    split_piece(((region_cut *)context)->regions, end, 0);
}

static void visit_cut_ends(region_cut *cut, const tw_cell middles[2], int32_t reach,
                           twi_patch_visitor *visit) {
    const twi_terrain *terrain = cut->regions->mover->walker.terrain;
    twi_area area = twi_area_within(&terrain->topology, reach);
    for (int32_t which = 0; which < 2; which++) {
        TWI_FOR_AREA(axial, area) {
            tw_cell end;
            if (twi_cell_by(&terrain->topology, middles[which], axial, &end)) {
                visit(cut, twi_patch_of(terrain, end));
            }
        }
    }
}

void twi_regions_cut(twi_regions *regions, tw_cell a, tw_cell b, int32_t reach) {
    region_cut cut = {regions, regions->last_label, .count = 0};
    visit_cut_ends(&cut, (tw_cell[]){a, b}, reach, split_at_end);
    visit_cut_ends(&cut, (tw_cell[]){a, b}, reach, settle_end);
    if (cut.has_overflowed) {
        label_afresh(regions);
    }
}

tw_status twi_regions_create(twi_regions *regions, const twi_mover *mover,
                             const tw_allocator *allocator) {
    uint32_t block_count = twi_block_count(mover->walker.terrain);
    regions->mover = mover;
    regions->first_pieces = tw_allocate(allocator, block_count, sizeof *regions->first_pieces);
    if (!regions->first_pieces || reserve_pieces(regions, block_count, allocator) != TW_OK) {
        return TW_NO_MEMORY;
    }
    for (uint32_t block = 0; block < block_count; block++) {
        uint64_t cells = twi_standing_in_block(mover, block);
        if (reserve_pieces(regions, (uint32_t)twi_count_bits(cells), allocator) != TW_OK) {
            return TW_NO_MEMORY;
        }
        add_pieces(regions, (twi_patch){block, cells}, 0);
    }
    label_afresh(regions);
    return TW_OK;
}

void twi_regions_destroy(twi_regions *regions, const tw_allocator *allocator) {
    tw_release(allocator, regions->first_pieces);
    tw_release(allocator, regions->pieces);
}
