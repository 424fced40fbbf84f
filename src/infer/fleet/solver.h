// What the parts of the fleet solver share.
//
// The shots leave each ship a list of berths, and ships with the same list form a group. All the
// lists share one numbering, so a set of berths is a row of bits. Each way of weighing (density,
// counting, sampling) gives every berth a weight; odds and aims are read from those.
#ifndef TILEWIT_INFER_FLEET_SOLVER_H
#define TILEWIT_INFER_FLEET_SOLVER_H

#include "infer/fleet/board.h"

enum {
    TWI_BERTH_WORDS = 104, // 72 for ships afloat of all 16 lengths, and one for each ship sunk
    TWI_ALL_BERTHS = 64 * TWI_BERTH_WORDS,
    TWI_PARTICLES = 512,
};

// A sunk ship, or all the ships afloat of one length.
typedef struct twi_group {
    int length, ships;
    int first, count; // of its berths; `first` is a multiple of 64
    int sunk_by;      // the number from 1 of the shot, or 0 if afloat
} twi_group;

typedef struct twi_position {
    tw_fleet fleet;
    tw_fleet_query query; // with its defaults filled in
    twi_sea shot, hits;
    int hit_count, open_hits;    // open: beyond what the sunk ships account for
    int group_count, sunk_count; // sunk ones first, as they sank; then the longest first
    twi_group groups[TW_FLEET_MAX_SHIPS];
    int words;
    uint8_t word_groups[TWI_BERTH_WORDS];
    twi_hull hulls[TWI_ALL_BERTHS];
} twi_position;

// Some ships placed, and what that leaves.
typedef struct twi_partial {
    twi_sea uncovered; // hits
    int uncovered_count, cells_left;
    int placed_count;
    uint16_t placed[TW_FLEET_MAX_SHIPS];
    uint8_t ships_left[TW_FLEET_MAX_SHIPS]; // by group
    uint64_t open[TWI_BERTH_WORDS];         // the berths that they can still take
} twi_partial;

// A choice between berths, exactly one of which every layout below a partial one makes.
typedef struct twi_branch {
    bool at_hit; // any ship of a group may take the berth; otherwise the group's next must
    uint64_t berths[TWI_BERTH_WORDS];
} twi_branch;

// What pairs.c knows of two ships.
typedef struct twi_pair {
    double clear; // the chance that they do not collide, on any unhit berths
    double unhit; // the layouts in which neither is hit, summed over such pairs of ships
} twi_pair;

typedef struct twi_tails twi_tails;

struct tw_fleet_solver {
    tw_allocator allocator;
    twi_position position;
    // For each cell, `words` words: the berths over it, and those over or next to it.
    uint64_t covering[TWI_SEA_CELLS * TWI_BERTH_WORDS], around[TWI_SEA_CELLS * TWI_BERTH_WORDS];
    const uint64_t *barred;                   // one of those: what a ship on the cell rules out
    uint64_t unhit[TWI_BERTH_WORDS];          // the berths over no hit
    twi_partial path[TW_FLEET_MAX_SHIPS + 1]; // by ships placed
    twi_partial particles[2][TWI_PARTICLES];
    twi_tails *tails;
    twi_pair pairs[TW_FLEET_MAX_SHIPS][TW_FLEET_MAX_SHIPS]; // by two groups
    // The answer.
    uint64_t nodes;
    bool exact;
    double layouts;
    double weights[TWI_ALL_BERTHS];
    double habitual[TWI_ALL_BERTHS]; // the weights if the layout follows the habits
};

static inline int twi_group_words(const twi_group *group) {
    return (group->count + 63) / 64;
}

static inline int twi_group_of(const twi_position *position, int berth) {
    return position->word_groups[berth / 64];
}

static inline bool twi_spend_node(tw_fleet_solver *solver) {
    return ++solver->nodes <= solver->position.query.budget;
}

// How many of a group's berths a set has.
static inline int twi_count_berths(const twi_group *group, const uint64_t *set) {
    int count = 0;
    for (int word = 0; word < twi_group_words(group); word++) {
        count += twi_count_bits(set[group->first / 64 + word]);
    }
    return count;
}

// The first bit from `from` on in a set of `words` words, or -1.
static inline int twi_next_bit(const uint64_t *set, int words, int from) {
    uint64_t wanted = ~UINT64_C(0) << from % 64;
    for (int word = from / 64; word < words; word++, wanted = ~UINT64_C(0)) {
        if (set[word] & wanted) {
            return 64 * word + twi_lowest_bit(set[word] & wanted);
        }
    }
    return -1;
}

// In a table with a set of `stride` words for each cell, adds a bit to the sets of some cells.
static inline void twi_mark_cells(uint64_t *table, int stride, twi_hull cells, int bit) {
    for (int y = cells.top; y <= cells.bottom; y++) {
        for (int x = cells.left; x <= cells.right; x++) {
            table[twi_sea_cell(x, y) * stride + bit / 64] |= UINT64_C(1) << bit % 64;
        }
    }
}

// Adds the first `words` words of such a table's sets under a ship to `set`.
static inline void twi_gather_cells(const uint64_t *table, int stride, twi_hull hull, int words,
                                    uint64_t *restrict set) {
    for (int cell = twi_bow(hull); cell <= twi_stern(hull); cell += twi_hull_step(hull)) {
        for (int word = 0; word < words; word++) {
            set[word] |= table[cell * stride + word];
        }
    }
}

// position.c: checks the query, and lists the berths that each ship has on its own.
tw_status twi_read_position(twi_position *position, const tw_fleet_query *query);

// search.c: the tree of partial layouts. The root is path[0].
void twi_start_search(tw_fleet_solver *solver);
void twi_place_ship(const tw_fleet_solver *solver, const twi_partial *from, int berth,
                    twi_partial *to);
// The narrowest choice: at a hit while any is uncovered. False at a dead end.
bool twi_choose_branch(const tw_fleet_solver *solver, const twi_partial *partial,
                       twi_branch *branch);
// The ways in which the ships, being distinct, can take a berth of the branch.
int twi_branch_ways(const twi_position *position, const twi_partial *partial,
                    const twi_branch *branch, int berth);
// The layouts below a partial one that covers every hit, and that the distinct ships can form in
// `ways` ways. It adds them to the weights of the ships not yet placed.
typedef double twi_ending(tw_fleet_solver *solver, twi_partial *partial, double ways);
// Gives ships to the hits in every way, and sets `layouts` and the weights from the endings. False
// if the budget ran out.
bool twi_cover_hits(tw_fleet_solver *solver, twi_ending *ending);

// count.c and sample.c: set `layouts`, and each weight to the layouts with a ship on
// that berth. Counting is false if the budget ran out.
bool twi_count_layouts(tw_fleet_solver *solver);
void twi_sample_layouts(tw_fleet_solver *solver, uint32_t samples, uint64_t stream);

// odds.c, pairs.c, density.c and habits.c: set each weight to the chance of
// a ship there.
tw_status twi_weigh_jointly(tw_fleet_solver *solver);
tw_status twi_weigh_in_pairs(tw_fleet_solver *solver);
tw_status twi_weigh_apart(tw_fleet_solver *solver);
void twi_weigh_habits(tw_fleet_solver *solver);

// Divides the weights by `layouts`, and weighs in the habits.
void twi_turn_counts_to_chances(tw_fleet_solver *solver);

// After weighing, sets each hit to the chance that it is of a ship afloat, and other cells to 0.
void twi_find_open_hits(const tw_fleet_solver *solver, double *open);

// weights.c: scales a group's weights to add up to its ships, unless all are 0. Returns their sum
// before.
double twi_scale_group(const twi_group *group, double *weights);
// Adds the weights of a group's berths to each of their cells.
void twi_spread_group(const tw_fleet_solver *solver, const twi_group *group, double *cells);
// Sets each cell to the sum over all groups.
void twi_spread_weights(const tw_fleet_solver *solver, double *cells);
// The unshot cell with the highest score, or -1 if none is above 0. The seed settles ties.
int twi_best_cell(const twi_position *position, const double *scores);

#endif
