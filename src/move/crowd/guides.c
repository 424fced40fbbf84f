#include "move/crowd/guides.h"

#include <math.h>

#include "move/field/field.h"

enum {
    // A field takes as long as a scout does for one in so many of the open cells.
    UNIFORM_FIELD_SPEED = 32,
    WEIGHTED_FIELD_SPEED = 8,
    LEAST_SCOUTING = 64,
    SPARE_FOR_A_USER = TWI_MOST_WIDENED + 32, // vertices, besides half as many as its routes have
    // Packing beats routes on a map with so few open cells, or with so few for each member.
    MOST_CELLS_FOR_PACKING = 1 << 16,
    CELLS_A_MEMBER_FOR_PACKING = 64,
    TINY_MAP_DIVISOR = 8, // of `most_for_whole`: there, a whole field takes hardly more memory
};

tw_status twi_guides_create(twi_guides *guides, const tw_grid *grid,
                            const tw_allocator *allocator) {
    size_t room = twi_cell_count(&grid->terrain) + 1;
    guides->field = tw_allocate(allocator, room, sizeof *guides->field);
    guides->by_goal = tw_allocate(allocator, room, sizeof(twi_guide *));
    return guides->field && guides->by_goal ? tw_search_create(grid, allocator, &guides->search)
                                            : TW_NO_MEMORY;
}

void twi_guides_destroy(twi_guides *guides, const tw_allocator *allocator) {
    twi_scout_destroy(&guides->scout, allocator);
    twi_scout_destroy(&guides->slow_scout, allocator);
    tw_search_destroy(guides->search);
    tw_release(allocator, guides->field);
    tw_release(allocator, guides->way);
    tw_release(allocator, guides->by_goal);
}

twi_guide *twi_take_guide(twi_guides *guides, const twi_graph *graph, uint32_t goal) {
    twi_guide **place = &guides->by_goal[goal];
    while (*place && (*place)->graph != graph) {
        place = &(*place)->next;
    }
    *place = *place ? *place : twi_guide_create(graph, goal);
    if (*place) {
        (*place)->users++;
    }
    return *place;
}

void twi_drop_guide(twi_guides *guides, twi_guide *guide) {
    if (!guide || --guide->users > 0) {
        return;
    }
    twi_guide **place = &guides->by_goal[guide->goal];
    while (*place != guide) {
        place = &(*place)->next;
    }
    *place = guide->next;
    if (guides->slow_scout.guide == guide) {
        guides->slow_scout.guide = NULL;
    }
    twi_guide_destroy(guide);
}

static void fill_guide_field(const twi_guides *guides, const twi_guide *guide) {
    tw_cell goal = twi_cell_of_vertex(guide->graph->grid, guide->goal);
    tw_field_query query = {TW_SIZED(tw_field_query), .goals = &goal, .goal_count = 1};
    twi_fill_costs(&(twi_field_job){guides->search, query, guide->graph->mover, guides->field});
}

static bool make_guide_whole(twi_guides *guides, twi_guide *guide) {
    const twi_graph *graph = guide->graph;
    if (!twi_hold_all_costs(&guide->costs, graph->allocator, graph->vertex_count)) {
        return false;
    }
    if (guides->slow_scout.guide == guide) {
        guides->slow_scout.guide = NULL;
    }
    twi_release_packing(guide);
    guide->has_waypoints = false;
    twi_restart_guide(guide);
    // A field's diagonals are finer than a graph's, so with those the guide fills itself.
    if (!graph->has_diagonals) {
        fill_guide_field(guides, guide);
        for (uint32_t vertex = 1; vertex < graph->vertex_count; vertex++) {
            double cost = guides->field[vertex - 1];
            guide->costs.whole[vertex] = cost < TWI_NO_WAY ? (uint32_t)cost : TWI_NO_WAY;
        }
    }
    twi_repair_guide(guide, UINT64_MAX);
    return !guide->is_stale;
}

static bool pack_guide(twi_guides *guides, twi_guide *guide) {
    const twi_graph *graph = guide->graph;
    if (!twi_reserve_packing(&guide->packing, graph->allocator, graph->seat_count,
                             graph->packed_bits)) {
        return false;
    }
    twi_release_costs(&guide->costs, graph->allocator);
    tw_release(graph->allocator, guide->queue.entries);
    guide->queue = (twi_heap){0};
    guide->queue_capacity = 0;
    guide->is_stale = guide->has_waypoints = false;
    if (guides->slow_scout.guide == guide) {
        guides->slow_scout.guide = NULL;
    }
    fill_guide_field(guides, guide);
    twi_pack_field(&guide->packing, graph, guide->goal, guides->field);
    return true;
}

// The first `length` vertices of the guides' `way`, and the cost to the goal from the last.
typedef struct found_way {
    uint32_t length, end_cost;
} found_way;

static found_way trace_scouted_way(const twi_guides *guides, const twi_scout *scout,
                                   uint32_t most) {
    uint32_t length = 0;
    for (uint32_t node = scout->best_node; node; node = scout->nodes[node].parent) {
        length++;
    }
    uint32_t last = scout->best_node;
    for (; length > most; length--) {
        last = scout->nodes[last].parent;
    }
    for (uint32_t node = last, at = length; node; node = scout->nodes[node].parent) {
        guides->way[--at] = scout->nodes[node].vertex;
    }
    return (found_way){length, scout->best_cost - scout->nodes[last].cost};
}

static found_way trace_way_down_field(const twi_guides *guides, const twi_guide *guide,
                                      uint32_t vertex, uint32_t most) {
    const twi_graph *graph = guide->graph;
    fill_guide_field(guides, guide);
    found_way way = {0};
    while (way.length < most && guides->field[vertex - 1] < INFINITY) {
        double cost = guides->field[vertex - 1] * graph->metric.straight_units;
        way.end_cost = cost < TWI_NO_WAY ? (uint32_t)cost : TWI_NO_WAY;
        guides->way[way.length++] = vertex;
        if (vertex == guide->goal) {
            break;
        }
        tw_cell cell = twi_cell_of_vertex(graph->grid, vertex);
        vertex = twi_vertex_at(graph->grid,
                               twi_best_descent(&graph->mover, guides->field, cell, NULL).next);
    }
    return way;
}

static void cover_found_way(const twi_guides *guides, twi_guide *guide, found_way way) {
    for (uint32_t i = way.length; i-- > 0;) {
        twi_cover_vertex(guide, guides->way[i]);
    }
}

void twi_scout_within(twi_guides *guides, uint64_t *budget) {
    twi_scout *scout = &guides->slow_scout;
    twi_guide *guide = scout->guide;
    tw_status status = twi_go_on_scouting(scout, budget);
    if (status == TW_OUT_OF_BUDGET) {
        return;
    }
    scout->guide = NULL;
    uint32_t share = twi_share_of_guide(guide);
    found_way way = status == TW_OK
                        ? trace_scouted_way(guides, scout, share)
                        : trace_way_down_field(guides, guide, scout->nodes[1].vertex, share);
    uint32_t fresh = 0;
    for (uint32_t i = 0; i < way.length; i++) {
        fresh += !twi_held_cost(&guide->costs, guides->way[i]);
    }
    bool is_emptied = fresh > twi_room_in_guide(guide);
    if (is_emptied) {
        twi_empty_guide(guide);
    }
    if (is_emptied || way.length == share) {
        twi_put_waypoint(guide, guides->way[way.length - 1], way.end_cost);
    }
    cover_found_way(guides, guide, way);
}

// The nodes that a scout could spend in the time of one field.
static uint64_t nodes_in_a_field(const twi_graph *graph) {
    bool is_uniform = graph->mover.is_plain && twi_is_uniform(&graph->grid->terrain);
    return graph->open_count / (is_uniform ? UNIFORM_FIELD_SPEED : WEIGHTED_FIELD_SPEED);
}

uint32_t twi_most_room_in_guide(const twi_graph *graph) {
    return 3 * graph->vertex_count + SPARE_FOR_A_USER * TWI_USERS_FOR_WHOLE;
}

bool twi_prepare_for_routes(twi_guides *guides, const twi_graph *graph) {
    if (!guides->way) {
        guides->way = tw_allocate(graph->allocator, graph->vertex_count, sizeof *guides->way);
    }
    return guides->way && twi_reserve_scout(&guides->scout, graph) &&
           twi_reserve_scout(&guides->slow_scout, graph);
}

static bool reserve_for_way(twi_guide *guide, uint32_t length) {
    uint32_t count = guide->costs.count + length;
    uint32_t spare = SPARE_FOR_A_USER * guide->users;
    return count + spare <= guide->costs.capacity / 2 ||
           twi_reserve_routes(guide, count + count / 2 + spare);
}

// Where walls make A* flood the map, a field finds the way sooner.
static bool cover_cheapest_way(twi_guides *guides, twi_guide *guide, uint32_t start) {
    const twi_graph *graph = guide->graph;
    if (!twi_prepare_for_routes(guides, graph) || !reserve_for_way(guide, 0)) {
        return false;
    }
    twi_cover_vertex(guide, guide->goal);
    twi_repair_guide(guide, UINT64_MAX);
    if (!start) {
        return true;
    }
    uint64_t budget = LEAST_SCOUTING + nodes_in_a_field(graph);
    twi_begin_scouting(&guides->scout, guide, start, false);
    bool is_found = twi_go_on_scouting(&guides->scout, &budget) == TW_OK;
    if (!is_found && graph->packed_bits) {
        return pack_guide(guides, guide);
    }
    found_way way = is_found ? trace_scouted_way(guides, &guides->scout, UINT32_MAX)
                             : trace_way_down_field(guides, guide, start, UINT32_MAX);
    if (!reserve_for_way(guide, way.length)) {
        return false;
    }
    cover_found_way(guides, guide, way);
    twi_repair_guide(guide, UINT64_MAX);
    return true;
}

bool twi_extend_guide(twi_guides *guides, twi_guide *guide, uint32_t start, uint32_t member_count) {
    const twi_graph *graph = guide->graph;
    if (guide->costs.whole) {
        return true;
    }
    uint32_t most_for_whole = guides->most_for_whole / (graph->packed_bits ? TINY_MAP_DIVISOR : 1);
    if (guide->users >= TWI_USERS_FOR_WHOLE || graph->vertex_count <= most_for_whole) {
        return make_guide_whole(guides, guide);
    }
    if (guide->packing.bits) {
        return true;
    }
    bool is_packing_better = graph->open_count <= MOST_CELLS_FOR_PACKING ||
                             graph->open_count / CELLS_A_MEMBER_FOR_PACKING <= member_count;
    return graph->packed_bits && is_packing_better ? pack_guide(guides, guide)
                                                   : cover_cheapest_way(guides, guide, start);
}

bool twi_renew_packed_guide(twi_guides *guides, twi_guide *guide, uint64_t *budget) {
    const twi_graph *graph = guide->graph;
    uint64_t effort = 1 + nodes_in_a_field(graph);
    *budget -= effort < *budget ? effort : *budget;
    if (graph->packed_bits) {
        return pack_guide(guides, guide);
    }
    return graph->vertex_count <= guides->most_for_whole ? make_guide_whole(guides, guide)
                                                         : cover_cheapest_way(guides, guide, 0);
}
