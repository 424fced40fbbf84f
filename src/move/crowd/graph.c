#include "move/crowd/graph.h"

tw_cell twi_cell_of_vertex(const twi_graph *graph, uint32_t vertex) {
    return twi_cell_at(&graph->grid->terrain, (int32_t)graph->facts[vertex].cell);
}

static bool joins_two_colours(const twi_topology *topology, tw_cell doubled) {
    tw_cell axial = twi_axial_from_doubled(&topology->layout, doubled);
    return (axial.x + axial.y) % 2 != 0;
}

static tw_status read_graph_mover(twi_graph *graph) {
    const twi_terrain *terrain = &graph->grid->terrain;
    const twi_topology *topology = &terrain->topology;
    twi_mover *mover = &graph->mover;
    tw_status status =
        twi_begin_mover(mover, graph->grid, &(twi_movement){.agent_type = graph->agent_type});
    graph->has_exact_regions =
        !terrain->links.one_way_count && mover->walker.diagonals != TWI_ANY_DIAGONAL;
    mover->walker.diagonals = TWI_NO_DIAGONALS;
    // Once round the world must lead back to the same colour.
    graph->is_chessboard = graph->side_count == 4 && !terrain->links.count &&
                           !joins_two_colours(topology, (tw_cell){topology->period.x, 0}) &&
                           !joins_two_colours(topology, (tw_cell){0, topology->period.y});
    graph->edit_count = graph->grid->edit_count;
    return status == TW_OK && mover->body_size > 1 ? TW_UNSUPPORTED : status;
}

// Reads all about a cell but its sides. This and the next two return whether anything may have
// changed. The graph keeps no copy of links and step costs, so those count as changed.
static bool read_vertex(twi_graph *graph, tw_cell cell) {
    const twi_terrain *terrain = &graph->grid->terrain;
    int32_t index = twi_index(terrain, cell);
    uint32_t cost = twi_mover_cost(&graph->mover, index);
    uint32_t *vertex = &graph->vertex_at[index];
    if (!*vertex && !cost) {
        return false;
    }
    *vertex = *vertex ? *vertex : graph->vertex_count++;
    twi_vertex_facts was = graph->facts[*vertex];
    uint32_t by_link = cost && twi_first_link_end(&terrain->links, index) ? 1U << TWI_BY_LINK : 0;
    bool has_step_costs = twi_has_step_costs(&terrain->sides, index);
    graph->facts[*vertex] = (twi_vertex_facts){
        (uint32_t)index, (uint16_t)cost, (uint8_t)((was.exits & ~(1U << TWI_BY_LINK)) | by_link),
        joins_two_colours(&terrain->topology, twi_doubled(&terrain->topology, cell)),
        has_step_costs};
    return cost != was.cost || by_link || was.exits >> TWI_BY_LINK || has_step_costs ||
           was.has_step_costs;
}

static bool read_sides(twi_graph *graph, tw_cell cell) {
    const twi_terrain *terrain = &graph->grid->terrain;
    uint32_t vertex = graph->vertex_at[twi_index(terrain, cell)];
    if (!vertex) {
        return false;
    }
    twi_around steps;
    twi_steps_from(&graph->mover, cell, &steps);
    uint32_t *sides = graph->sides + (size_t)vertex * graph->side_count;
    uint32_t exits = graph->facts[vertex].exits & 1U << TWI_BY_LINK;
    bool has_changed = false;
    for (uint32_t side = 0; side < graph->side_count; side++) {
        int32_t direction = graph->directions[side];
        uint32_t next = steps.directions >> direction & 1
                            ? graph->vertex_at[twi_index(terrain, steps.cells[direction])]
                            : 0;
        // A map may wrap so soon that a cell is beside itself, or twice beside another.
        for (uint32_t earlier = 0; earlier < side; earlier++) {
            next = sides[earlier] == next ? 0 : next;
        }
        next = next == vertex ? 0 : next;
        has_changed |= sides[side] != next;
        sides[side] = next;
        exits |= (uint32_t)(next != 0) << side;
    }
    graph->facts[vertex].exits = (uint8_t)exits;
    return has_changed;
}

static bool read_sides_around(twi_graph *graph, tw_cell cell) {
    bool has_changed = read_sides(graph, cell);
    for (uint32_t side = 0; side < graph->side_count; side++) {
        tw_cell beside;
        if (twi_neighbour(&graph->grid->terrain.topology, cell, graph->directions[side], &beside)) {
            has_changed |= read_sides(graph, beside);
        }
    }
    return has_changed;
}

typedef bool cell_reader(twi_graph *graph, tw_cell cell);

static bool read_every_cell(twi_graph *graph, cell_reader *reader) {
    bool has_changed = false;
    for (int32_t y = 0; y < graph->grid->terrain.height; y++) {
        for (int32_t x = 0; x < graph->grid->terrain.width; x++) {
            has_changed |= reader(graph, (tw_cell){x, y});
        }
    }
    return has_changed;
}

static bool read_logged_cells(twi_graph *graph, cell_reader *reader, uint64_t first) {
    bool has_changed = false;
    tw_cell cell;
    for (uint64_t number = first; tw_grid_change_at(graph->grid, number, &cell); number++) {
        has_changed |= reader(graph, cell);
    }
    return has_changed;
}

void twi_graph_update(twi_graph *graph) {
    uint64_t first = graph->edit_count;
    if (first == graph->grid->edit_count) {
        return;
    }
    read_graph_mover(graph);
    bool is_logged = graph->edit_count - first <= TW_MAX_LOGGED_CHANGES;
    // Every open cell has its vertex before any side is read.
    bool has_changed = is_logged ? read_logged_cells(graph, read_vertex, first)
                                 : read_every_cell(graph, read_vertex);
    has_changed |= is_logged ? read_logged_cells(graph, read_sides_around, first)
                             : read_every_cell(graph, read_sides);
    graph->version += has_changed;
}

tw_status twi_graph_create(twi_graph *graph) {
    for (uint32_t rest = graph->grid->terrain.topology.sides; rest; rest &= rest - 1) {
        graph->directions[graph->side_count++] = twi_lowest_bit(rest);
    }
    tw_status status = read_graph_mover(graph);
    if (status != TW_OK) {
        return status;
    }
    const tw_allocator *allocator = &graph->allocator;
    size_t room = twi_cell_count(&graph->grid->terrain) + 1;
    graph->vertex_at = tw_allocate(allocator, room, sizeof *graph->vertex_at);
    graph->sides = tw_allocate(allocator, room, graph->side_count * sizeof *graph->sides);
    graph->facts = tw_allocate(allocator, room, sizeof *graph->facts);
    if (!graph->vertex_at || !graph->sides || !graph->facts) {
        return TW_NO_MEMORY;
    }
    graph->vertex_count = 1;
    graph->version = read_every_cell(graph, read_vertex);
    read_every_cell(graph, read_sides);
    return TW_OK;
}

void twi_graph_destroy(twi_graph *graph) {
    tw_release(&graph->allocator, graph->vertex_at);
    tw_release(&graph->allocator, graph->sides);
    tw_release(&graph->allocator, graph->facts);
}

twi_link_edge twi_next_link_edge(const twi_graph *graph, uint32_t from, twi_link_edge last) {
    twi_leap leap = twi_leaps_from(&graph->mover, twi_cell_of_vertex(graph, from));
    leap.link_end = last.to ? last.next_end : leap.link_end;
    if (!twi_next_leap(&graph->mover, &leap)) {
        return (twi_link_edge){0};
    }
    return (twi_link_edge){graph->vertex_at[twi_index(&graph->grid->terrain, leap.cell)], leap.cost,
                           leap.link_end};
}

uint32_t twi_cost_across_side(const twi_graph *graph, uint32_t from, uint32_t side) {
    twi_price price =
        twi_price_of_step(&graph->mover, twi_cell_of_vertex(graph, from), graph->directions[side],
                          twi_cell_of_vertex(graph, twi_sides_of(graph, from)[side]));
    return price.by_length + price.added;
}

uint32_t twi_cheapest_edge(const twi_graph *graph, uint32_t from, uint32_t to) {
    uint32_t least = 0;
    TWI_FOR_EDGES(edge, graph, from) {
        uint32_t cost = edge.to == to ? twi_cost_of_edge(graph, &edge) : 0;
        least = cost && (!least || cost < least) ? cost : least;
    }
    return least;
}
