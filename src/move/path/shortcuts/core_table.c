#include "move/path/shortcuts/core_table.h"

// The table is a square. For low < high, row `low` holds their distance, and row `high` the edge by
// which the way leaves `low`. Rows and columns count from the core's base.
TWI_INLINE uint32_t *table_at(const twi_shortcuts *shortcuts, uint32_t down, uint32_t across) {
    return &shortcuts->table[down * shortcuts->core_size + across];
}

// A cheapest way to a higher subgoal begins with an edge up, so a row follows from those above it.
static void fill_distances_from(const twi_shortcuts *shortcuts, uint32_t low) {
    uint32_t size = shortcuts->core_size;
    const twi_subgoal *subgoal = &shortcuts->graph.subgoals[twi_core_base(shortcuts) + low];
    uint32_t *restrict row = table_at(shortcuts, low, 0);
    row[low] = 0;
    for (uint32_t high = low + 1; high < size; high++) {
        row[high] = TWI_NO_DISTANCE;
    }
    for (uint32_t edge = subgoal[0].first_edge; edge < subgoal[1].first_edge; edge++) {
        twi_edge up = shortcuts->graph.edges[edge];
        const uint32_t *onward = table_at(shortcuts, up.to - twi_core_base(shortcuts), 0);
        for (uint32_t high = low + 1; high < size; high++) {
            row[high] = up.cost + onward[high] < row[high] ? up.cost + onward[high] : row[high];
        }
    }
    for (uint32_t high = low + 1; high < size; high++) {
        *table_at(shortcuts, high, low) = row[high];
    }
}

// Overwrites column `low`, which the rows above it do not need.
static void fill_first_edges_from(const twi_shortcuts *shortcuts, uint32_t low) {
    const twi_subgoal *subgoal = &shortcuts->graph.subgoals[twi_core_base(shortcuts) + low];
    const uint32_t *row = table_at(shortcuts, low, 0);
    for (uint32_t edge = subgoal[0].first_edge; edge < subgoal[1].first_edge; edge++) {
        twi_edge up = shortcuts->graph.edges[edge];
        const uint32_t *onward = table_at(shortcuts, up.to - twi_core_base(shortcuts), 0);
        for (uint32_t high = low + 1; high < shortcuts->core_size; high++) {
            if (up.cost + onward[high] == row[high]) {
                *table_at(shortcuts, high, low) = edge;
            }
        }
    }
}

void twi_fill_core_table(twi_shortcuts *shortcuts) {
    for (uint32_t low = shortcuts->core_size; low-- > 0;) {
        fill_distances_from(shortcuts, low);
    }
    for (uint32_t low = 0; low < shortcuts->core_size; low++) {
        fill_first_edges_from(shortcuts, low);
    }
}

uint32_t twi_first_core_edge(const twi_shortcuts *shortcuts, uint32_t low, uint32_t high) {
    return *table_at(shortcuts, high - twi_core_base(shortcuts), low - twi_core_base(shortcuts));
}

static twi_entrance take_likeliest(twi_entrances *entrances) {
    uint64_t least = UINT64_MAX;
    for (uint32_t place = 0; place < entrances->count; place++) {
        uint64_t tagged = (uint64_t)entrances->at[place].least_total << 32 | place;
        least = tagged < least ? tagged : least;
    }
    twi_entrance taken = entrances->at[(uint32_t)least];
    entrances->at[(uint32_t)least] = entrances->at[--entrances->count];
    return taken;
}

// Tries one end's entrance with all of the other's. It also serves as a landmark, which rules most
// of them out: none is nearer to this end than its distance from here, less this entrance's cost.
static void try_entrance(const twi_shortcuts *shortcuts, twi_entrance tried, uint32_t end,
                         twi_entrances *others, twi_meeting *best) {
    uint64_t cheapest = UINT64_MAX;
    uint64_t bound = best->total;
    uint32_t kept = 0;
    for (uint32_t place = 0, count = others->count; place < count; place++) {
        twi_entrance other = others->at[place];
        uint32_t low = tried.row < other.row ? tried.row : other.row;
        uint32_t onward = other.cost + *table_at(shortcuts, low, tried.row + other.row - low);
        uint64_t tagged = (uint64_t)onward << 32 | other.node;
        cheapest = tagged < cheapest ? tagged : cheapest;
        int64_t least = (int64_t)onward - tried.cost;
        other.least_total = least > other.least_total ? (uint32_t)least : other.least_total;
        others->at[kept] = other;
        kept += other.least_total < bound;
    }
    others->count = kept;
    if ((cheapest >> 32) + tried.cost < best->total) {
        best->total = (cheapest >> 32) + tried.cost;
        best->nodes[end] = tried.node;
        best->nodes[1 - end] = (uint32_t)cheapest;
    }
}

void twi_cross_core(const twi_shortcuts *shortcuts, twi_entrances entrances[2], twi_meeting *best) {
    for (uint32_t end = 0; entrances[0].count > 0 && entrances[1].count > 0; end = 1 - end) {
        try_entrance(shortcuts, take_likeliest(&entrances[end]), end, &entrances[1 - end], best);
    }
}
