#include "world/regions.h"

#include "core/array.h"

// The two numbers above LAST_PART mark the pieces that the two floods of a race have reached.
#define LAST_PART (UINT32_MAX - 2)

enum {
    MOST_LABELS_CUT = 16, // that an edit keeps apart; past it, all are labelled afresh
    // A small map has small sectors, so that a flood of either level is short.
    MOST_CELLS_OF_SMALL_MAP = 2048,
    SMALL_SECTOR_SHIFT = 4,
    SECTOR_SHIFT = 6,
};

static uint32_t piece_in(const twi_regions *regions, twi_patch patch) {
    uint32_t piece = regions->first_pieces[patch.block];
    while (piece && !(regions->pieces[piece].cells & patch.cells)) {
        piece = regions->pieces[piece].sibling;
    }
    return piece;
}

static uint32_t part_in(const twi_regions *regions, twi_patch patch) {
    return regions->pieces[piece_in(regions, patch)].part;
}

static uint32_t sector_of(const twi_regions *regions, tw_cell cell) {
    return (uint32_t)(cell.y >> regions->sector_shift) * regions->sectors_across +
           (uint32_t)(cell.x >> regions->sector_shift);
}

uint32_t twi_region_of(const twi_regions *regions, tw_cell cell) {
    twi_patch patch = twi_patch_of(regions->mover->walker.terrain, cell);
    return regions->parts.all[part_in(regions, patch)].label;
}

uint64_t twi_region_in_block(const twi_regions *regions, uint32_t label, tw_cell cell) {
    uint32_t block = twi_patch_of(regions->mover->walker.terrain, cell).block;
    uint64_t cells = 0;
    for (uint32_t at = regions->first_pieces[block]; at; at = regions->pieces[at].sibling) {
        const twi_piece *piece = &regions->pieces[at];
        cells |= regions->parts.all[piece->part].label == label ? piece->cells : 0;
    }
    return cells;
}

bool twi_is_region_in_sector(const twi_regions *regions, uint32_t label, tw_cell cell) {
    uint32_t part = regions->parts.first_parts[sector_of(regions, cell)];
    while (part && regions->parts.all[part].label != label) {
        part = regions->parts.all[part].sibling;
    }
    return part != 0;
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

static void add_pieces(twi_regions *regions, twi_patch patch, uint32_t part) {
    while (patch.cells) {
        uint32_t piece = regions->first_unused;
        regions->first_unused = regions->pieces[piece].sibling;
        regions->unused_count--;
        twi_patch seed = {patch.block, patch.cells & -patch.cells};
        regions->pieces[piece] =
            (twi_piece){.cells = twi_fill_in_block(regions->mover, seed, patch.cells),
                        .part = part,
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

// A look at the parts that some pieces of one sector touch in other sectors.
typedef struct part_scan {
    const twi_regions *regions;
    uint32_t sector;
    twi_part_visitor *visit;
    void *context;
} part_scan;

TWI_INLINE void scan_touched(void *context, twi_patch touched) {
    const part_scan *scan = context;
    const twi_regions *regions = scan->regions;
    for (uint32_t at = regions->first_pieces[touched.block]; at; at = regions->pieces[at].sibling) {
        const twi_piece *piece = &regions->pieces[at];
        if (piece->cells & touched.cells &&
            regions->parts.all[piece->part].sector != scan->sector) {
            scan->visit(scan->context, piece->part);
        }
    }
}

static void scan_piece(const twi_regions *regions, uint32_t piece, twi_part_visitor *visit,
                       void *context) {
    const twi_piece *from = &regions->pieces[piece];
    part_scan scan = {regions, regions->parts.all[from->part].sector, visit, context};
    twi_visit_contacts(regions->mover, (twi_patch){from->block, from->cells},
                       TWI_FORWARDS | TWI_BACKWARDS, scan_touched, &scan);
}

static void scan_block(const twi_regions *regions, uint32_t block, uint32_t part,
                       twi_part_visitor *visit, void *context) {
    for (uint32_t at = regions->first_pieces[block]; at; at = regions->pieces[at].sibling) {
        if (regions->pieces[at].part == part) {
            scan_piece(regions, at, visit, context);
        }
    }
}

static void scan_part(const void *owner, uint32_t part, twi_part_visitor *visit, void *context) {
    const twi_regions *regions = owner;
    const twi_terrain *terrain = regions->mover->walker.terrain;
    uint32_t sector = regions->parts.all[part].sector;
    int32_t side = 1 << regions->sector_shift;
    tw_cell low = {(int32_t)(sector % regions->sectors_across) * side,
                   (int32_t)(sector / regions->sectors_across) * side};
    tw_cell end = {twi_min(low.x + side, terrain->width), twi_min(low.y + side, terrain->height)};
    bool leaves_from_inland = terrain->links.count || terrain->topology.given.wrap;
    for (int32_t y = low.y; y < end.y; y += 8) {
        bool is_whole_row = leaves_from_inland || y == low.y || y + 8 >= end.y;
        for (int32_t x = low.x; x < end.x; x += is_whole_row ? 8 : side - 8) {
            scan_block(regions, twi_patch_of(terrain, (tw_cell){x, y}).block, part, visit, context);
        }
    }
}

// A breadth-first flood over the pieces of `part`, which it gives to `mark`.
typedef struct piece_flood {
    twi_regions *regions;
    uint32_t part, mark;
    uint32_t first, next, last; // in the list of the pieces reached; `next` is 0 when it is done
    bool has_met_rival;
} piece_flood;

static piece_flood begin_flood(twi_regions *regions, uint32_t piece, uint32_t mark) {
    piece_flood flood = {regions, regions->pieces[piece].part, mark, piece, piece, piece, false};
    regions->pieces[piece].part = mark;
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
        flood->has_met_rival |= pieces[piece].part > LAST_PART && pieces[piece].part != flood->mark;
        if (pieces[piece].part == flood->part) {
            pieces[piece].part = flood->mark;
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

static void give_flooded(const piece_flood *flood, uint32_t part) {
    for (uint32_t piece = flood->first; piece; piece = flood->regions->pieces[piece].flooded) {
        flood->regions->pieces[piece].part = part;
    }
}

// Pieces have moved between two parts of a sector, or into one from a part that is gone.
typedef struct piece_move {
    twi_parts *parts;
    uint32_t own[2];
} piece_move;

static void stale_after_move(void *context, uint32_t other) {
    const piece_move *move = context;
    twi_make_stale(move->parts, other);
    twi_make_stale(move->parts, move->own[0]);
    twi_make_stale(move->parts, move->own[1]);
}

// As twi_race_parts, for two pieces of a sector and the parts that they belong to.
static void race_floods(twi_regions *regions, uint32_t a, uint32_t b) {
    piece_flood floods[2] = {begin_flood(regions, a, LAST_PART + 1),
                             begin_flood(regions, b, LAST_PART + 2)};
    bool are_joining = floods[0].part != floods[1].part;
    bool have_met = false;
    int turn = 0;
    for (; floods[turn].next && !have_met; turn = !turn) {
        spread_flood(&floods[turn]);
        have_met = floods[turn].has_met_rival && !are_joining;
    }
    twi_parts *parts = &regions->parts;
    uint32_t kept = floods[!turn].part;
    piece_move move = {parts, {kept, kept}};
    if (are_joining) {
        twi_remove_part(parts, floods[turn].part);
    } else if (!have_met) {
        move.own[1] = twi_add_part(parts, parts->all[kept].sector, parts->all[kept].label);
    }
    give_flooded(&floods[!turn], kept);
    give_flooded(&floods[turn], move.own[1]);
    for (uint32_t piece = have_met ? 0 : floods[turn].first; piece;
         piece = regions->pieces[piece].flooded) {
        scan_piece(regions, piece, stale_after_move, &move);
    }
}

tw_status twi_regions_reserve(twi_regions *regions, uint32_t cell_count,
                              const tw_allocator *allocator) {
    // One for each step or link that is lost.
    uint32_t link_count = regions->mover->walker.terrain->links.count;
    tw_status status = twi_reserve_parts(&regions->parts, 8 * cell_count + link_count, allocator);
    return status == TW_OK ? reserve_pieces(regions, 8 * cell_count, allocator) : status;
}

typedef struct piece_join {
    twi_regions *regions;
    uint32_t own;
} piece_join;

static void join_piece(const piece_join *join, uint32_t piece) {
    twi_parts *parts = &join->regions->parts;
    uint32_t own = join->regions->pieces[join->own].part;
    uint32_t other = join->regions->pieces[piece].part;
    if (!other || other == own) {
        return;
    }
    if (parts->all[own].label != parts->all[other].label) {
        twi_race_parts(parts, own, other);
    }
    if (parts->all[own].sector == parts->all[other].sector) {
        race_floods(join->regions, join->own, piece);
        twi_refresh_parts(parts);
    } else {
        twi_add_contact(parts, own, other);
        twi_add_contact(parts, other, own);
    }
}

static void join_touched(void *context, twi_patch touched) {
    const piece_join *join = context;
    join_piece(join, piece_in(join->regions, touched));
}

// For a cell that has just opened: a neighbour's in the same sector, or else a new one.
static uint32_t part_to_join(twi_regions *regions, tw_cell cell, const twi_around *steps) {
    uint32_t sector = sector_of(regions, cell);
    for (uint32_t rest = steps->directions; rest; rest &= rest - 1) {
        tw_cell next = steps->cells[twi_lowest_bit(rest)];
        uint32_t part = part_in(regions, twi_patch_of(regions->mover->walker.terrain, next));
        if (part && regions->parts.all[part].sector == sector) {
            return part;
        }
    }
    return twi_add_part(&regions->parts, sector, 0);
}

void twi_regions_join(twi_regions *regions, tw_cell cell) {
    const twi_mover *mover = regions->mover;
    twi_patch patch = twi_patch_of(mover->walker.terrain, cell);
    twi_around steps;
    twi_steps_from(mover, cell, &steps);
    if (!piece_in(regions, patch)) {
        add_pieces(regions, patch, part_to_join(regions, cell, &steps));
    }
    piece_join join = {regions, piece_in(regions, patch)};
    for (uint32_t rest = steps.directions; rest; rest &= rest - 1) {
        twi_patch next = twi_patch_of(mover->walker.terrain, steps.cells[twi_lowest_bit(rest)]);
        uint32_t other = piece_in(regions, next);
        join_piece(&join, other);
        if (other && other != join.own && next.block == patch.block) {
            regions->pieces[join.own].cells |= remove_piece(regions, other);
        }
    }
    if (mover->walker.terrain->links.count) {
        twi_visit_link_ends(mover, patch, TWI_FORWARDS | TWI_BACKWARDS, join_touched, &join);
    }
}

// Every area that a cut leaves holds an end of something that was lost. For each old part the cut
// keeps one piece that is still in it, and races each further end against that. Then it does the
// same with parts, for each old label.
typedef struct region_cut {
    twi_regions *regions;
    uint32_t closed_part, closed_block; // of a cell that has closed, if that is the cut
    bool is_closed_part_left;
    uint32_t first_part; // of the ends of any other cut
    bool spans_sectors;
    bool may_part_regions;
    uint32_t last_old_label;
    uint32_t count, keepers[MOST_LABELS_CUT];
    bool has_overflowed;
} region_cut;

static void settle_in_sector(region_cut *cut, uint32_t piece) {
    const twi_piece *pieces = cut->regions->pieces;
    twi_part *parts = cut->regions->parts.all;
    uint32_t keeper = parts[pieces[piece].part].keeper;
    if (keeper && keeper != piece) {
        race_floods(cut->regions, piece, keeper);
        cut->may_part_regions |= pieces[piece].part != pieces[keeper].part;
        parts[pieces[keeper].part].keeper = keeper;
    }
    if (!keeper || pieces[piece].part != pieces[keeper].part) {
        parts[pieces[piece].part].keeper = piece;
    }
}

static void settle_label(void *context, twi_patch end) {
    region_cut *cut = context;
    twi_part *parts = cut->regions->parts.all;
    uint32_t part = part_in(cut->regions, end);
    uint32_t label = parts[part].label;
    parts[part].keeper = 0;
    if (!part || label > cut->last_old_label || !cut->may_part_regions) {
        return;
    }
    uint32_t at = 0;
    while (at < cut->count && parts[cut->keepers[at]].label != label) {
        at++;
    }
    if (at == MOST_LABELS_CUT) {
        cut->has_overflowed = true;
    } else if (at == cut->count) {
        cut->keepers[cut->count++] = part;
    } else if (cut->keepers[at] != part) {
        twi_race_parts(&cut->regions->parts, part, cut->keepers[at]);
        cut->keepers[at] = parts[part].label == label ? part : cut->keepers[at];
    }
}

// Cuts the piece that holds a cell into its connected bits, without the cells `lost`.
static void split_piece(twi_regions *regions, twi_patch patch, uint64_t lost) {
    uint32_t piece = piece_in(regions, patch);
    if (piece) {
        uint32_t part = regions->pieces[piece].part;
        add_pieces(regions, (twi_patch){patch.block, remove_piece(regions, piece) & ~lost}, part);
    }
}

static void cross_off_part(void *context, uint32_t part) {
    uint32_t *sought = context;
    *sought = *sought == part ? 0 : *sought;
}

// As a rule, other cells of the closed cell's block still touch the part across the border.
static void check_contact(region_cut *cut, uint32_t other) {
    uint32_t sought = other;
    scan_block(cut->regions, cut->closed_block, cut->closed_part, cross_off_part, &sought);
    if (sought) {
        twi_make_stale(&cut->regions->parts, other);
        cut->may_part_regions = true;
    }
}

static void settle_end_of_closed(void *context, twi_patch end) {
    region_cut *cut = context;
    const twi_part *parts = cut->regions->parts.all;
    uint32_t piece = piece_in(cut->regions, end);
    uint32_t part = cut->regions->pieces[piece].part;
    if (piece && parts[part].sector == parts[cut->closed_part].sector) {
        cut->is_closed_part_left = true;
        settle_in_sector(cut, piece);
    } else if (piece) {
        check_contact(cut, part);
    }
}

TWI_INLINE void visit_ends_of_closed(region_cut *cut, const twi_around *steps,
                                     twi_patch_visitor *visit) {
    const twi_mover *mover = cut->regions->mover;
    const twi_terrain *terrain = mover->walker.terrain;
    for (uint32_t rest = steps->directions; rest; rest &= rest - 1) {
        visit(cut, twi_patch_of(terrain, steps->cells[twi_lowest_bit(rest)]));
    }
    if (terrain->links.count) {
        twi_visit_link_ends(mover, twi_patch_of(terrain, steps->cells[TWI_HERE]),
                            TWI_FORWARDS | TWI_BACKWARDS, visit, cut);
    }
}

void twi_regions_close(twi_regions *regions, tw_cell cell) {
    twi_parts *parts = &regions->parts;
    twi_patch patch = twi_patch_of(regions->mover->walker.terrain, cell);
    region_cut cut = {regions, part_in(regions, patch), patch.block,
                      .last_old_label = parts->last_label};
    split_piece(regions, patch, patch.cells);
    twi_around steps;
    twi_steps_from(regions->mover, cell, &steps);
    visit_ends_of_closed(&cut, &steps, settle_end_of_closed);
    parts->all[cut.closed_part].keeper = 0;
    if (!cut.is_closed_part_left) {
        twi_remove_part(parts, cut.closed_part);
    } else if (parts->first_stale) {
        twi_make_stale(parts, cut.closed_part);
    }
    if (cut.may_part_regions) {
        twi_refresh_parts(parts);
        visit_ends_of_closed(&cut, &steps, settle_label);
    }
}

static void split_at_end(void *context, twi_patch end) {
    region_cut *cut = context;
    const twi_part *parts = cut->regions->parts.all;
    uint32_t part = part_in(cut->regions, end);
    split_piece(cut->regions, end, 0);
    if (part && cut->first_part && parts[part].sector != parts[cut->first_part].sector) {
        cut->may_part_regions = cut->spans_sectors = true;
    }
    cut->first_part = cut->first_part ? cut->first_part : part;
}

static void settle_end_of_cut(void *context, twi_patch end) {
    region_cut *cut = context;
    uint32_t piece = piece_in(cut->regions, end);
    if (piece && cut->spans_sectors) {
        twi_make_stale(&cut->regions->parts, cut->regions->pieces[piece].part);
    }
    if (piece) {
        settle_in_sector(cut, piece);
    }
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
    region_cut cut = {regions, .last_old_label = regions->parts.last_label};
    const tw_cell middles[2] = {a, b};
    visit_cut_ends(&cut, middles, reach, split_at_end);
    visit_cut_ends(&cut, middles, reach, settle_end_of_cut);
    twi_refresh_parts(&regions->parts);
    visit_cut_ends(&cut, middles, reach, settle_label);
    if (cut.has_overflowed) {
        twi_label_parts_afresh(&regions->parts);
    }
}

// Before this, a piece's `part` is a number that only the pieces of its sector have.
static tw_status gather_parts(twi_regions *regions, uint32_t first_unready,
                              const tw_allocator *allocator) {
    for (uint32_t piece = 1; piece < regions->capacity; piece++) {
        uint32_t unready = regions->pieces[piece].part;
        if (unready < first_unready) {
            continue;
        }
        if (twi_reserve_parts(&regions->parts, 1, allocator) != TW_OK) {
            return TW_NO_MEMORY;
        }
        uint32_t part = twi_add_part(&regions->parts, unready - first_unready, 0);
        for (piece_flood flood = begin_flood(regions, piece, part); flood.next;) {
            spread_flood(&flood);
        }
    }
    return TW_OK;
}

static void list_contact(void *context, uint32_t other) {
    const piece_move *move = context;
    twi_add_contact(move->parts, move->own[0], other);
}

static tw_status list_all_contacts(twi_regions *regions, const tw_allocator *allocator) {
    for (uint32_t piece = 1; piece < regions->capacity; piece++) {
        piece_move move = {&regions->parts, {regions->pieces[piece].part}};
        if (twi_reserve_parts(&regions->parts, 1, allocator) != TW_OK) {
            return TW_NO_MEMORY;
        }
        if (move.own[0]) {
            scan_piece(regions, piece, list_contact, &move);
        }
    }
    twi_label_parts_afresh(&regions->parts);
    return TW_OK;
}

tw_status twi_regions_create(twi_regions *regions, const twi_mover *mover,
                             const tw_allocator *allocator) {
    const twi_terrain *terrain = mover->walker.terrain;
    uint32_t block_count = twi_block_count(terrain);
    bool is_small = twi_cell_count(terrain) <= MOST_CELLS_OF_SMALL_MAP;
    regions->mover = mover;
    regions->sector_shift = is_small ? SMALL_SECTOR_SHIFT : SECTOR_SHIFT;
    regions->sectors_across = (uint32_t)((terrain->width - 1) >> regions->sector_shift) + 1;
    uint32_t last_sector = sector_of(regions, (tw_cell){terrain->width - 1, terrain->height - 1});
    regions->parts.scan = scan_part;
    regions->parts.owner = regions;
    regions->parts.first_parts = tw_allocate(allocator, last_sector + 1, sizeof(uint32_t));
    regions->first_pieces = tw_allocate(allocator, block_count, sizeof *regions->first_pieces);
    if (!regions->parts.first_parts || !regions->first_pieces ||
        reserve_pieces(regions, block_count, allocator) != TW_OK) {
        return TW_NO_MEMORY;
    }
    uint32_t first_unready = LAST_PART - last_sector;
    for (tw_cell corner = {0, 0}; corner.y < terrain->height; corner.y += 8) {
        for (corner.x = 0; corner.x < terrain->width; corner.x += 8) {
            uint32_t block = twi_patch_of(terrain, corner).block;
            uint64_t cells = twi_standing_in_block(mover, block);
            if (reserve_pieces(regions, (uint32_t)twi_count_bits(cells), allocator) != TW_OK) {
                return TW_NO_MEMORY;
            }
            add_pieces(regions, (twi_patch){block, cells},
                       first_unready + sector_of(regions, corner));
        }
    }
    tw_status status = gather_parts(regions, first_unready, allocator);
    return status == TW_OK ? list_all_contacts(regions, allocator) : status;
}

void twi_regions_destroy(twi_regions *regions, const tw_allocator *allocator) {
    tw_release(allocator, regions->first_pieces);
    tw_release(allocator, regions->pieces);
    twi_parts_destroy(&regions->parts, allocator);
}
