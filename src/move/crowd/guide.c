#include "move/crowd/guide.h"

#include <tilewit/field.h>

#include "world/grid.h"

// The goal's colour is added, so that the lowest bit of the sum is the vertex's own colour.
static void pack_second_bits(const twi_graph *graph, twi_guide *guide) {
    double per_step = 1.0 / graph->grid->terrain.least_cost;
    double shift = graph->facts[guide->goal].colour + 0.5;
    for (uint32_t first = 0; first < guide->vertex_count; first += 8) {
        uint32_t bits = 0;
        for (uint32_t i = 0; i < 8 && first + i < guide->vertex_count; i++) {
            double steps = graph->field[graph->facts[first + i].cell] * per_step + shift;
            bits |= (steps < INT32_MAX ? (uint32_t)(int32_t)steps >> 1 & 1 : 0) << i;
        }
        guide->bits[first / 8] = (uint8_t)bits;
    }
}

static void pack_sides(const twi_graph *graph, twi_guide *guide) {
    memset(guide->bits, 0, guide->vertex_count / 2 + 1);
    for (uint32_t vertex = 1; vertex < guide->vertex_count; vertex++) {
        double here = graph->field[graph->facts[vertex].cell];
        for (uint32_t side = 0; side < 4; side++) {
            twi_vertex_facts next = graph->facts[graph->vertices[vertex].sides[side]];
            bool is_downhill = next.cost && graph->field[next.cell] + next.cost < here + 0.5;
            guide->bits[vertex / 2] |= (uint8_t)(is_downhill << (vertex % 2 * 4 + side));
        }
    }
}

tw_status twi_refill_guide(twi_graph *graph, twi_guide *guide) {
    const twi_terrain *terrain = &graph->grid->terrain;
    bool is_by_side = !twi_is_uniform(terrain);
    if (!guide->bits || guide->vertex_count != graph->vertex_count ||
        guide->is_by_side != is_by_side) {
        uint8_t *bits =
            tw_allocate(&graph->allocator, graph->vertex_count / (is_by_side ? 2 : 8) + 1, 1);
        if (!bits) {
            return TW_NO_MEMORY;
        }
        tw_release(&graph->allocator, guide->bits);
        guide->bits = bits;
        guide->vertex_count = graph->vertex_count;
        guide->is_by_side = is_by_side;
    }
    tw_cell goal = twi_cell_of_vertex(graph, guide->goal);
    tw_field_query query = {TW_SIZED(tw_field_query), .moves = 4, .goals = &goal, .goal_count = 1};
    tw_status status = tw_fill_field(graph->search, &query, graph->field, twi_cell_count(terrain));
    (is_by_side ? pack_sides : pack_second_bits)(graph, guide);
    guide->version = graph->version;
    return status;
}

twi_guide *twi_take_guide(twi_graph *graph, uint32_t goal) {
    twi_guide *guide = graph->guide_to[goal];
    guide = guide ? guide : tw_allocate(&graph->allocator, 1, sizeof *guide);
    if (!guide) {
        return NULL;
    }
    guide->goal = goal;
    guide->users++;
    graph->guide_to[goal] = guide;
    if (!guide->bits && twi_refill_guide(graph, guide) != TW_OK) {
        twi_drop_guide(graph, guide);
        return NULL;
    }
    return guide;
}

void twi_drop_guide(twi_graph *graph, twi_guide *guide) {
    if (guide && --guide->users == 0) {
        graph->guide_to[guide->goal] = NULL;
        tw_release(&graph->allocator, guide->bits);
        tw_release(&graph->allocator, guide);
    }
}
