#include "infer/fleet/tail.h"
#include "infer/fleet/kernels.h"

#include <string.h>

enum {
    FIRST_BERTHS,
    SECOND_BERTHS,
    CLASHES,
    ITEM_KINDS
};
enum {
    MAX_ITEM_WORDS = 640,
    MAX_TAIL_TABLES = 64,
    TAIL_WORDS_A_CELL = 2048
};

// The items that a partial layout leaves, and how many of each kind every lane leaves of those.
typedef struct tail_level {
    int64_t *counts[ITEM_KINDS];
    uint64_t *items;
} tail_level;

typedef struct tail_table {
    twi_trio trio;
    int lanes;
    int starts[ITEM_KINDS + 1]; // the word where each kind of item starts, then the end
    uint64_t *removed;          // for each cell, the items that a ship on it removes
    uint64_t *columns;          // for each word, the items that each lane leaves
    tail_level whole;           // with no ship placed
} tail_table;

struct twi_tails {
    twi_fleet_kernels kernels;
    tail_table tables[MAX_TAIL_TABLES];
    int table_count;
    const tail_table *table;                   // in use
    tail_level levels[TW_FLEET_MAX_SHIPS + 1]; // by ships placed
    uint64_t *level_store, *store, *unused, *end;
    uint64_t memory[];
};

enum {
    TAIL_LEVEL_WORDS = ITEM_KINDS * TWI_MAX_BERTHS + MAX_ITEM_WORDS
};

twi_tails *twi_create_tails(const tw_fleet *fleet, const tw_allocator *allocator) {
    size_t level_words = (size_t)(fleet->ship_count + 1) * TAIL_LEVEL_WORDS;
    size_t words = level_words + (size_t)(fleet->width * fleet->height + 4) * TAIL_WORDS_A_CELL;
    twi_tails *tails = tw_allocate(allocator, 1, sizeof *tails + (words + 8) * sizeof(uint64_t));
    if (tails) {
        // A vector that straddles two cache lines takes twice as long to load.
        tails->level_store = tails->memory + (0 - (uintptr_t)tails->memory) % 64 / sizeof(uint64_t);
        tails->store = tails->level_store + level_words;
        tails->end = tails->level_store + words;
    }
    return tails;
}

void twi_reset_tails(tw_fleet_solver *solver) {
    twi_tails *tails = solver->tails;
    tails->kernels = twi_fleet_kernels_for(solver->position.query.vectors);
    tails->table_count = 0;
    tails->unused = tails->store;
}

static tail_level level_in(uint64_t *memory, ptrdiff_t lanes) {
    int64_t *counts = (int64_t *)memory;
    return (tail_level){{counts, counts + lanes, counts + 2 * lanes}, memory + ITEM_KINDS * lanes};
}

static void mark_item(tail_table *table, const twi_position *position, int berth, int item) {
    twi_hull reach = twi_hull_reach(&position->fleet, position->hulls[berth]);
    twi_mark_cells(table->removed, table->starts[ITEM_KINDS], reach, item);
    table->whole.items[item / 64] |= UINT64_C(1) << item % 64;
}

// The berths of a group that are still of use once every hit is covered, as bits from its first.
static void find_unhit_berths(const tw_fleet_solver *solver, int index, uint64_t *berths) {
    memset(berths, 0, TWI_MAX_BERTHS / 8);
    if (index != TWI_NO_GROUP) {
        const twi_group *group = &solver->position.groups[index];
        memcpy(berths, solver->unhit + group->first / 64, twi_group_words(group) * sizeof *berths);
    }
}

// Calls mark_item for both berths of each clashing pair, if there is a table, and counts the pairs.
// Two ships of one group clash both ways round, but are listed once.
static int list_clashes(const tw_fleet_solver *solver, twi_trio trio,
                        uint64_t unhit[2][TWI_MAX_BERTHS / 64], tail_table *table) {
    if (trio.second == TWI_NO_GROUP) {
        return 0;
    }
    const twi_position *position = &solver->position;
    const twi_group *first = &position->groups[trio.first];
    const twi_group *second = &position->groups[trio.second];
    int words = twi_group_words(second);
    int count = 0;
    for (int at = -1; (at = twi_next_bit(unhit[0], twi_group_words(first), at + 1)) >= 0;) {
        uint64_t clashing[TWI_MAX_BERTHS / 64] = {0};
        twi_gather_cells(solver->barred + second->first / 64, position->words,
                         position->hulls[first->first + at], words, clashing);
        for (int word = 0; word < words; word++) {
            clashing[word] &= unhit[1][word];
        }
        int other = first == second ? at : -1;
        for (; (other = twi_next_bit(clashing, words, other + 1)) >= 0; count++) {
            if (table) {
                mark_item(table, position, first->first + at, 64 * table->starts[CLASHES] + count);
                mark_item(table, position, second->first + other,
                          64 * table->starts[CLASHES] + count);
            }
        }
    }
    return count;
}

static tail_table *make_room(tw_fleet_solver *solver, tail_table table) {
    twi_tails *tails = solver->tails;
    ptrdiff_t words = table.starts[ITEM_KINDS];
    ptrdiff_t cells = twi_sea_cell(0, solver->position.fleet.height);
    ptrdiff_t needed = (words + ITEM_KINDS) * table.lanes + (words * (cells + 1) + 7) / 8 * 8;
    if (words > MAX_ITEM_WORDS || needed > tails->end - tails->store) {
        return NULL;
    }
    if (needed > tails->end - tails->unused || tails->table_count == MAX_TAIL_TABLES) {
        twi_reset_tails(solver);
    }
    table.columns = memset(tails->unused, 0, needed * sizeof(uint64_t));
    table.whole = level_in(table.columns + words * table.lanes, table.lanes);
    table.removed = table.whole.items + words;
    tails->unused += needed;
    tails->tables[tails->table_count] = table;
    return &tails->tables[tails->table_count++];
}

// Takes `removed` out of a level's items, and out of each lane's counts.
static void remove_items(const twi_tails *tails, const tail_table *table, const tail_level *from,
                         const uint64_t *removed, const tail_level *to) {
    twi_probe probes[MAX_ITEM_WORDS + 1];
    for (int kind = 0; kind < ITEM_KINDS; kind++) {
        int count = 0;
        const uint64_t *column = &table->columns[(size_t)table->starts[kind] * table->lanes];
        for (int word = table->starts[kind]; word < table->starts[kind + 1]; word++) {
            uint64_t bits = from->items[word] & removed[word];
            to->items[word] = from->items[word] ^ bits;
            probes[count] = (twi_probe){column, bits};
            count += bits != 0;
            column += table->lanes;
        }
        tails->kernels.subtract(to->counts[kind], from->counts[kind], table->lanes, probes, count);
    }
}

static void fill_lanes(const tw_fleet_solver *solver, tail_table *table) {
    const twi_group *group = &solver->position.groups[table->trio.lanes];
    int words = table->starts[ITEM_KINDS];
    uint64_t removed[MAX_ITEM_WORDS];
    for (int lane = 0; lane < group->count; lane++) {
        memset(removed, 0, words * sizeof *removed);
        twi_gather_cells(table->removed, words, solver->position.hulls[group->first + lane], words,
                         removed);
        for (int word = 0; word < words; word++) {
            table->columns[word * table->lanes + lane] = ~removed[word];
        }
    }
    // Removing every item from counts of zero leaves each count with a minus sign.
    tail_level negated = level_in(solver->tails->level_store, table->lanes);
    remove_items(solver->tails, table, &table->whole, table->whole.items, &negated);
    // A missing ship has one way to be missing, and the second of twins cannot lie on the first.
    twi_trio trio = table->trio;
    int extra[ITEM_KINDS] = {trio.first == TWI_NO_GROUP,
                             trio.second == TWI_NO_GROUP ? 1 : -(trio.first == trio.second)};
    for (int kind = 0; kind < ITEM_KINDS; kind++) {
        for (int lane = 0; lane < table->lanes; lane++) {
            table->whole.counts[kind][lane] = extra[kind] - negated.counts[kind][lane];
        }
    }
}

static const tail_table *build_table(tw_fleet_solver *solver, twi_trio trio) {
    const twi_position *position = &solver->position;
    const int tail[2] = {trio.first, trio.second};
    uint64_t unhit[2][TWI_MAX_BERTHS / 64];
    tail_table shape = {trio, .lanes = (position->groups[trio.lanes].count + 7) / 8 * 8};
    for (int kind = 0; kind < 2; kind++) {
        find_unhit_berths(solver, tail[kind], unhit[kind]);
        int words = tail[kind] == TWI_NO_GROUP ? 0 : twi_group_words(&position->groups[tail[kind]]);
        shape.starts[kind + 1] = shape.starts[kind] + words;
    }
    int clashes = list_clashes(solver, trio, unhit, NULL);
    shape.starts[ITEM_KINDS] = shape.starts[CLASHES] + (clashes + 63) / 64;
    tail_table *table = make_room(solver, shape);
    if (!table) {
        return NULL;
    }
    for (int kind = 0; kind < 2; kind++) {
        for (int at = -1; (at = twi_next_bit(unhit[kind], TWI_MAX_BERTHS / 64, at + 1)) >= 0;) {
            mark_item(table, position, position->groups[tail[kind]].first + at,
                      64 * table->starts[kind] + at);
        }
    }
    list_clashes(solver, trio, unhit, table);
    fill_lanes(solver, table);
    return table;
}

// Sets the level of `partial` from an earlier one, which lacks its ships from `first` on.
static void remove_ships(tw_fleet_solver *solver, const tail_level *from,
                         const twi_partial *partial, int first) {
    twi_tails *tails = solver->tails;
    const tail_table *table = tails->table;
    int words = table->starts[ITEM_KINDS];
    uint64_t removed[MAX_ITEM_WORDS];
    memset(removed, 0, words * sizeof *removed);
    for (int ship = first; ship < partial->placed_count; ship++) {
        twi_gather_cells(table->removed, words, solver->position.hulls[partial->placed[ship]],
                         words, removed);
    }
    tail_level *to = &tails->levels[partial->placed_count];
    *to = level_in(&tails->level_store[(size_t)partial->placed_count * TAIL_LEVEL_WORDS],
                   table->lanes);
    remove_items(tails, table, from, removed, to);
}

bool twi_begin_tail(tw_fleet_solver *solver, twi_trio trio, const twi_partial *partial) {
    twi_tails *tails = solver->tails;
    int known = 0;
    while (known < tails->table_count &&
           memcmp(&tails->tables[known].trio, &trio, sizeof trio) != 0) {
        known++;
    }
    tails->table = known < tails->table_count ? &tails->tables[known] : build_table(solver, trio);
    if (tails->table) {
        remove_ships(solver, &tails->table->whole, partial, 0);
    }
    return tails->table != NULL;
}

void twi_narrow_tail(tw_fleet_solver *solver, const twi_partial *partial) {
    int last = partial->placed_count - 1;
    remove_ships(solver, &solver->tails->levels[last], partial, last);
}

int64_t twi_tally_tail(tw_fleet_solver *solver, const twi_partial *partial, double scale) {
    const twi_tails *tails = solver->tails;
    twi_trio trio = tails->table->trio;
    int64_t *const *counts = tails->levels[partial->placed_count].counts;
    twi_pair_counts pairs = {counts[FIRST_BERTHS], counts[SECOND_BERTHS], counts[CLASHES],
                             .clash_weight = trio.first == trio.second ? 2 : 1};
    int first = solver->position.groups[trio.lanes].first;
    return tails->kernels.tally(solver->weights + first, scale, tails->table->lanes,
                                partial->open + first / 64, &pairs);
}
