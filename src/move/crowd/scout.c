#include "move/crowd/scout.h"

bool twi_reserve_scout(twi_scout *scout, const twi_graph *graph) {
    if (scout->node_at) {
        return true;
    }
    const tw_allocator *allocator = graph->allocator;
    twi_scout made = {.most_nodes = graph->vertex_count / 2 + 1};
    made.node_at = tw_allocate(allocator, graph->vertex_count, sizeof *made.node_at);
    made.nodes = tw_allocate(allocator, made.most_nodes + 1, sizeof *made.nodes);
    made.queue.entries = tw_allocate(allocator, made.most_nodes + 1, sizeof *made.queue.entries);
    if (!made.node_at || !made.nodes || !made.queue.entries) {
        twi_scout_destroy(&made, allocator);
        return false;
    }
    *scout = made;
    return true;
}

void twi_scout_destroy(twi_scout *scout, const tw_allocator *allocator) {
    tw_release(allocator, scout->node_at);
    tw_release(allocator, scout->nodes);
    tw_release(allocator, scout->queue.entries);
}

static void offer_scout_node(twi_scout *scout, tw_cell goal, uint32_t vertex, uint64_t cost,
                             uint32_t parent) {
    uint32_t known = scout->node_at[vertex];
    if ((known && scout->nodes[known].cost <= cost) || scout->node_count == scout->most_nodes) {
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

void twi_begin_scouting(twi_scout *scout, twi_guide *guide, uint32_t start, bool takes_any_way) {
    for (; scout->node_count > 0; scout->node_count--) {
        scout->node_at[scout->nodes[scout->node_count].vertex] = 0;
    }
    scout->guide = guide;
    scout->takes_any_way = takes_any_way;
    scout->queue.count = scout->best_node = 0;
    scout->best_cost = TWI_NO_WAY;
    offer_scout_node(scout, twi_cell_of_vertex(guide->graph->grid, guide->goal), start, 0, 0);
}

static bool is_scouting_over(const twi_scout *scout) {
    return scout->queue.count == 0 || scout->queue.entries[0] >> 32 >= scout->best_cost ||
           (scout->takes_any_way && scout->best_node);
}

tw_status twi_go_on_scouting(twi_scout *scout, uint64_t *budget) {
    const twi_graph *graph = scout->guide->graph;
    tw_cell goal = twi_cell_of_vertex(graph->grid, scout->guide->goal);
    for (; !is_scouting_over(scout); --*budget) {
        if (*budget == 0) {
            return TW_OUT_OF_BUDGET;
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
        if (scout->node_count == scout->most_nodes) {
            return TW_TOO_LARGE;
        }
    }
    return TW_OK;
}
