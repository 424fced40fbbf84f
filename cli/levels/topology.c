#include "levels/topology.h"

#include "support/fail.h"

#include <tilewit/geometry.h>

#include <stdlib.h>

// The choices are in the order of tw_layout, and of the TW_WRAP_ bits.
const flag topology_flags[] = {
    {"layout",
     "the shape of the cells: square (the default), hex-odd-r, hex-even-r, hex-odd-q, hex-even-q, "
     "or staggered-odd-r and so on; a Tiled file brings its own",
     FLAG_CHOICE, .value = "NAME",
     .choices = "square|hex-odd-r|hex-even-r|hex-odd-q|hex-even-q|"
                "staggered-odd-r|staggered-even-r|staggered-odd-q|staggered-even-q"},
    {"wrap", "join the left edge to the right, the top to the bottom, or both", FLAG_CHOICE,
     .value = "x|y|xy"},
    {"diagonal", "a diagonal step costs C times the cell's cost, from 1 to 2 (1.414)", FLAG_DECIMAL,
     .value = "C", .least = 1, .most = 2},
    {"floor-height", "the map is a stack of floors of N rows each, which only links join",
     FLAG_NUMBER, .least = 1, .most = INT32_MAX},
    {"link", "stairs or a teleporter, both ways, at that cost (1); may repeat", FLAG_PAIR,
     .value = "X,Y:X,Y[:COST]", .least = 1, .most = UINT16_MAX},
    {"fence", "a thin wall between two cells that share a side; may repeat", .kind = FLAG_PAIR},
    {0},
};

bool has_topology_flags(const arguments *given) {
    for (const flag *known = topology_flags; known->name; known++) {
        if (has_flag(given, known->name)) {
            return true;
        }
    }
    return false;
}

static const tw_grid_link *read_links(const arguments *given, uint32_t *count) {
    cell_pair *pairs = flag_pairs(given, "link", count);
    tw_grid_link *links = allocate(*count, sizeof *links);
    for (uint32_t i = 0; i < *count; i++) {
        links[i] = (tw_grid_link){.from = pairs[i].first,
                                  .to = pairs[i].second,
                                  .cost = pairs[i].number ? (uint32_t)pairs[i].number : 1};
    }
    free(pairs);
    return links;
}

static const tw_fence *read_fences(const arguments *given, uint32_t *count) {
    cell_pair *pairs = flag_pairs(given, "fence", count);
    tw_fence *fences = allocate(*count, sizeof *fences);
    for (uint32_t i = 0; i < *count; i++) {
        fences[i] = (tw_fence){.a = pairs[i].first, .b = pairs[i].second};
    }
    free(pairs);
    return fences;
}

tw_topology read_topology(const arguments *given) {
    tw_topology topology = {TW_SIZED(tw_topology),
                            .layout = (tw_layout)flag_choice(given, "layout", TW_LAYOUT_SQUARE),
                            .wrap = (uint32_t)(flag_choice(given, "wrap", -1) + 1),
                            .floor_height = (int32_t)flag_number(given, "floor-height", 0),
                            .diagonal_cost = flag_decimal(given, "diagonal", 0)};
    topology.links = read_links(given, &topology.link_count);
    topology.fences = read_fences(given, &topology.fence_count);
    return topology;
}

void free_topology(tw_topology *topology) {
    free((void *)topology->links);
    free((void *)topology->fences);
    *topology = (tw_topology){TW_SIZED(tw_topology)};
}

const char *wrap_name(uint32_t wrap) {
    static const char *const names[] = {"", "x", "y", "xy"};
    return names[wrap & (TW_WRAP_X | TW_WRAP_Y)];
}

const char *unusual_part_of(const tw_topology *topology) {
    const struct {
        bool is_there;
        const char *name;
    } parts[] = {
        {is_hexagonal(topology->layout), "hexagonal cells"},
        {topology->layout != TW_LAYOUT_SQUARE, "staggered cells"},
        {topology->wrap != 0, "wrapping"},
        {topology->floor_height != 0, "floors"},
        {topology->link_count > 0, "links"},
        {topology->fence_count > 0, "fences"},
        {topology->diagonal_cost > 0, "a diagonal cost"},
    };
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].is_there) {
            return parts[i].name;
        }
    }
    return NULL;
}

void require_plain_squares(const arguments *given, const char *subject) {
    tw_topology topology = read_topology(given);
    const char *part = unusual_part_of(&topology);
    free_topology(&topology);
    if (part) {
        fail_usage("%s are for a plain square map, not one with %s", subject, part);
    }
}

bool is_hexagonal(tw_layout layout) {
    tw_point corners[TW_MAX_CELL_CORNERS];
    return tw_layout_corners(layout, corners) == 6;
}
