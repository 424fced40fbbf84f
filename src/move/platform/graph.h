// A platform graph: a place for each cell, which owns its links and lists those that arrive.
#ifndef TILEWIT_MOVE_PLATFORM_GRAPH_H
#define TILEWIT_MOVE_PLATFORM_GRAPH_H

#include <tilewit/platform.h>

#include "move/platform/motion.h"

enum {
    TWI_NOWHERE = -1,     // as a place's number
    TWI_TICK_COST = 8,    // costs are in eighths of a tick
    TWI_MOST_LINKS = 255, // from one spot
};

enum {
    TWI_SPOT = 1 << 0,
    TWI_STANDS = 1 << 1, // TW_SPOT_STAND
    TWI_HOLDS = 1 << 2,  // a body on a ladder has arrived here
    TWI_FLOATS = 1 << 3, // open water, where it need not rest
};

typedef struct twi_link {
    struct twi_link *next_arriving;
    int32_t from, to;
    uint32_t cost; // from the middle of one cell to that of the other, for a body under way
    uint32_t ticks : 24;
    uint32_t kind : 8;
} twi_link;

// Cells, both corners included.
typedef struct twi_box {
    int16_t left, top, right, bottom;
} twi_box;

typedef struct twi_place {
    twi_link *links; // their scripts follow them in the same block
    twi_link *arriving;
    twi_box tried; // where the body went while its links were sought
    float pace;    // ticks to cross a cell at the best speed seen from here
    uint8_t link_count;
    uint8_t traits;
} twi_place;

typedef struct twi_linker twi_linker;

struct tw_platforms {
    twi_world world;
    twi_place *places; // row by row
    int32_t place_count;
    uint32_t version; // counts refreshes
    tw_cell farthest; // that any box reaches from its own spot
    twi_linker *linker;
    tw_allocator allocator;
};

TWI_INLINE int32_t twi_place_number(const tw_platforms *graph, tw_cell cell) {
    const tw_tiles *tiles = &graph->world.tiles;
    bool is_inside =
        (uint32_t)cell.x < (uint32_t)tiles->width && (uint32_t)cell.y < (uint32_t)tiles->height;
    return is_inside ? cell.y * tiles->width + cell.x : TWI_NOWHERE;
}

TWI_INLINE tw_cell twi_place_cell(const tw_platforms *graph, int32_t place) {
    return (tw_cell){place % graph->world.tiles.width, place / graph->world.tiles.width};
}

TWI_INLINE uint32_t twi_traits_at(const tw_platforms *graph, tw_cell cell) {
    int32_t place = twi_place_number(graph, cell);
    return place == TWI_NOWHERE ? 0 : graph->places[place].traits;
}

TWI_INLINE tw_cell twi_cell_of_pose(tw_pose pose) {
    return (tw_cell){twi_round_down(pose.x), twi_round_down(pose.y)};
}

// The spot at which a body has arrived, if any.
TWI_INLINE int32_t twi_spot_of(const tw_platforms *graph, tw_pose pose) {
    if (pose.footing == TW_IN_AIR || pose.footing == TW_PERISHED) {
        return TWI_NOWHERE;
    }
    uint32_t needed = pose.footing == TW_ON_LADDER ? TWI_HOLDS : TWI_SPOT;
    tw_cell cell = twi_cell_of_pose(pose);
    return twi_traits_at(graph, cell) & needed ? twi_place_number(graph, cell) : TWI_NOWHERE;
}

TWI_INLINE const twi_script *twi_link_script(const tw_platforms *graph, const twi_link *link) {
    const twi_place *place = &graph->places[link->from];
    return (const twi_script *)(place->links + place->link_count) + (link - place->links);
}

// Puts a body in a cell as tw_platforms_place does.
tw_status twi_start_at(const tw_platforms *graph, tw_cell cell, twi_motion *motion);

// Decides whether a cell is a spot, and of what kind. TW_NEVER_LANDS if it ought to be one.
tw_status twi_survey_cell(tw_platforms *graph, tw_cell cell);

// Brings a body that has arrived at a spot to rest there. False if that cannot be done.
bool twi_rest_on_spot(const tw_platforms *graph, twi_motion *motion, int32_t spot);

// The spot under a pose or, at the very edge of a ledge, beside it.
int32_t twi_spot_near(const tw_platforms *graph, tw_pose pose);

twi_linker *twi_linker_create(const tw_platforms *graph);
void twi_linker_destroy(twi_linker *linker, const tw_allocator *allocator);

// Replaces a place's links with those that it has now.
tw_status twi_link_place(tw_platforms *graph, int32_t place);

#endif
