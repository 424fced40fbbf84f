#include "move/crowd/graph.h"

#include "world/grid.h"

static void link_vertex(twi_graph *graph, uint32_t vertex) {
    const twi_terrain *terrain = &graph->grid->terrain;
    tw_cell cell = twi_cell_of_vertex(graph, vertex);
    graph->facts[vertex].colour = (uint8_t)((cell.x + cell.y) % 2);
    graph->facts[vertex].degree = 0;
    for (int32_t side = 0; side < 4; side++) {
        tw_cell beside = twi_stepped(cell, 2 * side + 1, 1);
        bool is_open = twi_lanes_get(&terrain->open, beside);
        graph->vertices[vertex].sides[side] =
            is_open ? graph->vertex_at[twi_index(terrain, beside)] : 0;
        graph->facts[vertex].degree += is_open;
    }
}

static void read_graph(twi_graph *graph) {
    const twi_terrain *terrain = &graph->grid->terrain;
    bool has_changed = false;
    graph->edit_count = graph->grid->edit_count;
    for (uint32_t cell = 0; cell < twi_cell_count(terrain); cell++) {
        uint32_t cost = twi_cost_at(terrain, (int32_t)cell);
        if (TWI_RARELY(cost != graph->facts[graph->vertex_at[cell]].cost)) {
            graph->vertex_at[cell] =
                graph->vertex_at[cell] ? graph->vertex_at[cell] : graph->vertex_count++;
            graph->facts[graph->vertex_at[cell]] = (twi_vertex_facts){cell, .cost = (uint16_t)cost};
            has_changed = true;
        }
    }
    graph->version += has_changed;
    for (uint32_t vertex = 1; has_changed && vertex < graph->vertex_count; vertex++) {
        link_vertex(graph, vertex);
    }
}

void twi_graph_update(twi_graph *graph) {
    if (graph->edit_count != graph->grid->edit_count) {
        read_graph(graph);
    }
}

tw_status twi_graph_create(twi_graph *graph) {
    const tw_allocator *allocator = &graph->allocator;
    size_t room = twi_cell_count(&graph->grid->terrain) + 1;
    graph->field = tw_allocate(allocator, room, sizeof *graph->field);
    graph->vertex_at = tw_allocate(allocator, room, sizeof *graph->vertex_at);
    graph->vertices = tw_allocate(allocator, room, sizeof *graph->vertices);
    graph->facts = tw_allocate(allocator, room, sizeof *graph->facts);
    graph->guide_to = tw_allocate(allocator, room, sizeof(struct twi_guide *));
    if (!graph->field || !graph->vertex_at || !graph->vertices || !graph->facts ||
        !graph->guide_to) {
        return TW_NO_MEMORY;
    }
    graph->vertex_count = 1;
    read_graph(graph);
    return tw_search_create(graph->grid, allocator, &graph->search);
}

void twi_graph_destroy(twi_graph *graph) {
    tw_search_destroy(graph->search);
    tw_release(&graph->allocator, graph->field);
    tw_release(&graph->allocator, graph->vertex_at);
    tw_release(&graph->allocator, graph->vertices);
    tw_release(&graph->allocator, graph->facts);
    tw_release(&graph->allocator, graph->guide_to);
}

tw_cell twi_cell_of_vertex(const twi_graph *graph, uint32_t vertex) {
    return twi_cell_at(&graph->grid->terrain, (int32_t)graph->facts[vertex].cell);
}
