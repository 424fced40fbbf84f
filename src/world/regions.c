#include "world/regions.h"

#include "core/array.h"

#define WEST_EDGE 0x0101010101010101U
#define EAST_EDGE (WEST_EDGE << 7)

// The two labels above LAST_LABEL mark the pieces that the two floods of a race have reached.
#define LAST_LABEL (UINT32_MAX - 2)

enum {
    MOST_NEW_PIECES = 4 // in one edit, and likewise new labels
};

// Cells may be one step outside the map.
static uint32_t block_of(const twi_regions *regions, tw_cell cell) {
    return (uint32_t)(cell.y + 8) / 8 * regions->blocks_across + (uint32_t)(cell.x + 8) / 8;
}

static uint64_t bit_in_block(tw_cell cell) {
    return 1ULL << ((uint32_t)cell.y % 8 * 8 + (uint32_t)cell.x % 8);
}

static uint32_t piece_at(const twi_regions *regions, tw_cell cell) {
    uint32_t piece = regions->first_pieces[block_of(regions, cell)];
    while (piece && !(regions->pieces[piece].cells & bit_in_block(cell))) {
        piece = regions->pieces[piece].sibling;
    }
    return piece;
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

// The cells that are connected to the first of them.
static uint64_t first_piece_of(uint64_t cells) {
    uint64_t piece = 0;
    for (uint64_t grown = cells & -cells; grown != piece;) {
        piece = grown;
        grown |= (piece << 1 & ~WEST_EDGE) | (piece >> 1 & ~EAST_EDGE) | piece << 8 | piece >> 8;
        grown &= cells;
    }
    return piece;
}

static void add_pieces(twi_regions *regions, uint32_t block, uint64_t cells, uint32_t label) {
    while (cells) {
        uint32_t piece = regions->first_unused;
        regions->first_unused = regions->pieces[piece].sibling;
        regions->unused_count--;
        regions->pieces[piece] = (twi_piece){.cells = first_piece_of(cells),
                                             .label = label,
                                             .block = block,
                                             .sibling = regions->first_pieces[block]};
        regions->first_pieces[block] = piece;
        cells &= ~regions->pieces[piece].cells;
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
    uint32_t label, mark;
    uint32_t first, next, last; // in the list of the pieces reached; `next` is 0 when it is done
} piece_flood;

static piece_flood begin_flood(twi_regions *regions, uint32_t piece, uint32_t mark) {
    piece_flood flood = {regions->pieces[piece].label, mark, piece, piece, piece};
    regions->pieces[piece].label = mark;
    regions->pieces[piece].flooded = 0;
    return flood;
}

// Spreads from one more piece, and says whether that touched a piece labelled `sought`.
static bool spread_flood(twi_regions *regions, piece_flood *flood, uint32_t sought) {
    twi_piece *pieces = regions->pieces;
    const twi_piece *from = &pieces[flood->next];
    const struct {
        uint32_t block;
        uint64_t touched;
    } sides[] = {
        {from->block - 1, (from->cells & WEST_EDGE) << 7},
        {from->block + 1, (from->cells & EAST_EDGE) >> 7},
        {from->block - regions->blocks_across, from->cells << 56},
        {from->block + regions->blocks_across, from->cells >> 56},
    };
    bool found = false;
    for (int side = 0; side < 4; side++) {
        for (uint32_t piece = regions->first_pieces[sides[side].block]; piece;
             piece = pieces[piece].sibling) {
            if (!(pieces[piece].cells & sides[side].touched)) {
                continue;
            }
            found |= pieces[piece].label == sought;
            if (pieces[piece].label == flood->label) {
                pieces[piece].label = flood->mark;
                pieces[piece].flooded = 0;
                pieces[flood->last].flooded = piece;
                flood->last = piece;
            }
        }
    }
    flood->next = from->flooded;
    return found;
}

static void label_flooded(twi_regions *regions, const piece_flood *flood, uint32_t label) {
    for (uint32_t piece = flood->first; piece; piece = regions->pieces[piece].flooded) {
        regions->pieces[piece].label = label;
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
        have_met = spread_flood(regions, &floods[turn], floods[!turn].mark) && !are_joining;
    }
    uint32_t kept = floods[!turn].label;
    label_flooded(regions, &floods[!turn], kept);
    label_flooded(regions, &floods[turn], are_joining || have_met ? kept : ++regions->last_label);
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
                spread_flood(regions, &flood, 0);
            }
        }
    }
}

static void open_region_cell(twi_regions *regions, tw_cell cell) {
    uint32_t block = block_of(regions, cell);
    add_pieces(regions, block, bit_in_block(cell), ++regions->last_label);
    uint32_t own = regions->first_pieces[block];
    for (int32_t direction = TWI_NORTH; direction <= TWI_SOUTH; direction += 2) {
        uint32_t other = piece_at(regions, twi_stepped(cell, direction, 1));
        if (!other || other == own) {
            continue;
        }
        if (regions->pieces[other].label != regions->pieces[own].label) {
            race_floods(regions, own, other);
        }
        if (regions->pieces[other].block == block) {
            regions->pieces[own].cells |= remove_piece(regions, other);
        }
    }
}

static void close_region_cell(twi_regions *regions, tw_cell cell, uint32_t piece) {
    uint32_t label = regions->pieces[piece].label;
    uint64_t rest = remove_piece(regions, piece) & ~bit_in_block(cell);
    add_pieces(regions, block_of(regions, cell), rest, label);

    // Earlier neighbours that share a label are known to be connected, so one race settles each.
    uint32_t neighbours[4];
    for (int32_t side = 0; side < 4; side++) {
        uint32_t own = neighbours[side] = piece_at(regions, twi_stepped(cell, 2 * side + 1, 1));
        int32_t earlier = 0;
        while (regions->pieces[neighbours[earlier]].label != regions->pieces[own].label) {
            earlier++;
        }
        if (neighbours[earlier] != own) {
            race_floods(regions, own, neighbours[earlier]);
        }
    }
}

tw_status twi_regions_flip(twi_regions *regions, tw_cell cell, const tw_allocator *allocator) {
    if (reserve_pieces(regions, MOST_NEW_PIECES, allocator) != TW_OK) {
        return TW_NO_MEMORY;
    }
    if (regions->last_label > LAST_LABEL - MOST_NEW_PIECES) {
        label_afresh(regions);
    }
    uint32_t piece = piece_at(regions, cell);
    if (piece) {
        close_region_cell(regions, cell, piece);
    } else {
        open_region_cell(regions, cell);
    }
    return TW_OK;
}

static uint64_t open_cells_of_block(const twi_terrain *terrain, tw_cell corner) {
    const twi_bit_rows *rows = twi_lane(&terrain->open, TWI_EAST);
    uint64_t cells = 0;
    for (int32_t row = 0; row < twi_min(8, terrain->height - corner.y); row++) {
        uint32_t position = twi_bit_position(rows, (tw_cell){corner.x, corner.y + row});
        cells |= (twi_bits_from(rows, position) & 0xFF) << 8 * row;
    }
    return cells;
}

tw_status twi_regions_create(twi_regions *regions, const twi_terrain *terrain,
                             const tw_allocator *allocator) {
    regions->blocks_across = (uint32_t)terrain->width / 8 + 3;
    uint32_t block_count = regions->blocks_across * ((uint32_t)terrain->height / 8 + 3);
    regions->first_pieces = tw_allocate(allocator, block_count, sizeof *regions->first_pieces);
    if (!regions->first_pieces || reserve_pieces(regions, block_count, allocator) != TW_OK) {
        return TW_NO_MEMORY;
    }
    for (int32_t y = 0; y < terrain->height; y += 8) {
        for (int32_t x = 0; x < terrain->width; x += 8) {
            if (reserve_pieces(regions, 32, allocator) != TW_OK) { // a chequerboard's worth
                return TW_NO_MEMORY;
            }
            tw_cell corner = {x, y};
            add_pieces(regions, block_of(regions, corner), open_cells_of_block(terrain, corner), 0);
        }
    }
    label_afresh(regions);
    return TW_OK;
}

void twi_regions_destroy(twi_regions *regions, const tw_allocator *allocator) {
    tw_release(allocator, regions->first_pieces);
    tw_release(allocator, regions->pieces);
}
