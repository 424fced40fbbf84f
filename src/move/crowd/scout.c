#include "move/crowd/scout.h"

#include "core/array.h"

bool twi_reserve_scout(twi_scout *scout, const twi_graph *graph, uint32_t node_count) {
    const tw_allocator *allocator = graph->allocator;
    if (!scout->node_at) {
        scout->node_at = tw_allocate(allocator, graph->vertex_count, sizeof *scout->node_at);
    }
    return scout->node_at &&
           twi_reserve(allocator, &scout->nodes, &scout->node_capacity, node_count + 1,
                       sizeof *scout->nodes) &&
           twi_reserve(allocator, &scout->queue.entries, &scout->queue_capacity, node_count + 1,
                       sizeof *scout->queue.entries);
}

void twi_scout_destroy(twi_scout *scout, const tw_allocator *allocator) {
    tw_release(allocator, scout->node_at);
    tw_release(allocator, scout->nodes);
    tw_release(allocator, scout->queue.entries);
}

static void offer_scout_node(twi_scout *scout, tw_cell goal, uint32_t vertex, uint64_t cost,
                             uint32_t parent) {
    uint32_t known = scout->node_at[vertex];
    if (known && scout->nodes[known].cost <= cost) {
        return;
    }
    const twi_graph *graph = scout->guide->graph;
    uint64_t least =
        cost + twi_least_cost_between(graph, twi_cell_of_vertex(graph->grid, vertex), goal);
    if (least < scout->best_cost) {
        uint32_t node = scout->node_at[vertex] = ++scout->node_count;
        scout->nodes[node] = (twi_scout_node){vertex, (uint32_t)cost, parent};
        // Of equals the latest goes first, which crosses open ground in a line.
        twi_heap_push(&scout->queue, least << 32 | (UINT32_MAX - node));
    }
}

bool twi_begin_scouting(twi_scout *scout, twi_guide *guide, uint32_t start, bool takes_any_way) {
    if (!twi_reserve_scout(scout, guide->graph, 1)) {
        return false;
    }
    for (; scout->node_count > 0; scout->node_count--) {
        scout->node_at[scout->nodes[scout->node_count].vertex] = 0;
    }
    scout->guide = guide;
    scout->takes_any_way = takes_any_way;
    scout->queue.count = scout->best_node = 0;
    scout->best_cost = TWI_NO_WAY;
    offer_scout_node(scout, twi_cell_of_vertex(guide->graph->grid, guide->goal), start, 0, 0);
    return true;
}

static bool is_scouting_over(const twi_scout *scout) {
    return scout->queue.count == 0 || scout->queue.entries[0] >> 32 >= scout->best_cost ||
           (scout->takes_any_way && scout->best_node);
}

static void cover_scouted_way(twi_scout *scout) {
    twi_guide *guide = scout->guide;
    uint32_t count = guide->costs.count;
    for (uint32_t node = scout->best_node; node; node = scout->nodes[node].parent) {
        count++;
    }
    guide->is_broken |= !twi_reserve_costs(&guide->costs, guide->graph->allocator, count);
    for (uint32_t node = scout->best_node; node; node = scout->nodes[node].parent) {
        twi_cover_vertex(guide, scout->nodes[node].vertex);
    }
    scout->guide = NULL;
}

tw_status twi_go_on_scouting(twi_scout *scout, uint64_t *budget) {
    const twi_graph *graph = scout->guide->graph;
    tw_cell goal = twi_cell_of_vertex(graph->grid, scout->guide->goal);
    uint32_t most_edges = graph->side_count + graph->grid->terrain.links.count;
    for (; !is_scouting_over(scout); --*budget) {
        if (*budget == 0) {
            return TW_OUT_OF_BUDGET;
        }
        uint32_t room = scout->node_count + most_edges;
        if ((room >= scout->node_capacity || room >= scout->queue_capacity) &&
            !twi_reserve_scout(scout, graph, room)) {
            return TW_NO_MEMORY;
        }
        uint32_t node = UINT32_MAX - (uint32_t)twi_heap_pop(&scout->queue);
        twi_scout_node here = scout->nodes[node];
        if (scout->node_at[here.vertex] != node) {
            continue;
        }
        uint64_t whole = (uint64_t)here.cost + twi_guide_cost(scout->guide, here.vertex);
        if (whole < scout->best_cost) {
            scout->best_cost = (uint32_t)whole;
            scout->best_node = node;
        }
        TWI_FOR_EDGES(edge, graph, here.vertex) {
            offer_scout_node(scout, goal, edge.to,
                             (uint64_t)here.cost + twi_cost_of_edge(graph, &edge), node);
        }
    }
    cover_scouted_way(scout);
    return TW_OK;
}
