#include "move/crowd/guides.h"

#include <math.h>

#include "move/field/field.h"

enum {
    USERS_FOR_WHOLE = 16, // so many routes cost about as much as a field
    // A field takes as long as a scout does for one in so many of the open cells.
    UNIFORM_FIELD_SPEED = 32,
    WEIGHTED_FIELD_SPEED = 8,
    LEAST_SCOUTING = 64,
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

static bool make_guide_whole(const twi_guides *guides, twi_guide *guide) {
    const twi_graph *graph = guide->graph;
    if (!twi_hold_all_costs(&guide->costs, graph->allocator, graph->vertex_count)) {
        return false;
    }
    twi_restart_guide(guide);
    // A field's diagonals are finer than a graph's, so with those the guide fills itself.
    if (!graph->has_diagonals) {
        fill_guide_field(guides, guide);
        for (uint32_t vertex = 1; vertex < graph->vertex_count; vertex++) {
            double cost = guides->field[vertex - 1];
            guide->costs.whole[vertex] = cost < TWI_NO_WAY ? (uint32_t)cost : TWI_NO_WAY;
        }
    }
    return true;
}

static void cover_way_down_field(const twi_guides *guides, twi_guide *guide, uint32_t vertex) {
    const twi_graph *graph = guide->graph;
    fill_guide_field(guides, guide);
    while (vertex != guide->goal && guides->field[vertex - 1] < INFINITY) {
        twi_cover_vertex(guide, vertex);
        tw_cell cell = twi_cell_of_vertex(graph->grid, vertex);
        vertex = twi_vertex_at(graph->grid,
                               twi_best_descent(&graph->mover, guides->field, cell, NULL).next);
    }
}

// Where walls make A* flood the map, a field finds the way sooner.
static bool cover_cheapest_way(twi_guides *guides, twi_guide *guide, uint32_t start) {
    const twi_graph *graph = guide->graph;
    bool is_uniform = graph->mover.is_plain && twi_is_uniform(&graph->grid->terrain);
    uint64_t budget = LEAST_SCOUTING +
                      graph->open_count / (is_uniform ? UNIFORM_FIELD_SPEED : WEIGHTED_FIELD_SPEED);
    tw_status status = twi_begin_scouting(&guides->scout, guide, start, false)
                           ? twi_go_on_scouting(&guides->scout, &budget)
                           : TW_NO_MEMORY;
    if (status == TW_OUT_OF_BUDGET) {
        cover_way_down_field(guides, guide, start);
    }
    return status != TW_NO_MEMORY;
}

bool twi_extend_guide(twi_guides *guides, twi_guide *guide, uint32_t start) {
    if (guide->costs.whole) {
        return true;
    }
    if (guide->is_broken) {
        twi_restart_guide(guide);
    }
    twi_repair_guide(guide, UINT64_MAX);
    bool is_whole =
        guide->users >= USERS_FOR_WHOLE || guide->graph->vertex_count <= guides->most_for_whole;
    bool is_done = is_whole ? make_guide_whole(guides, guide)
                            : !start || cover_cheapest_way(guides, guide, start);
    twi_repair_guide(guide, UINT64_MAX);
    return is_done && !guide->is_broken;
}
