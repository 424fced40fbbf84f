#include "move/crowd/graph.h"

enum {
    UNITS_WITH_DIAGONALS = 70 // 99 / 70 is within 1e-4 of √2
};

static uint32_t count_packed_bits(const twi_graph *graph) {
    const twi_terrain *terrain = &graph->grid->terrain;
    bool are_steps_alike = !graph->has_diagonals && twi_is_uniform(terrain) &&
                           !terrain->links.one_way_count && !terrain->sides.cost_count &&
                           !graph->mover.tile_costs && !graph->mover.closed_exits;
    for (uint32_t i = 0; are_steps_alike && i < terrain->links.count; i++) {
        are_steps_alike = terrain->links.all[i].link.cost == terrain->least_cost;
    }
    // Once round the world must lead back to the same colour. Periods are in doubled coordinates.
    const twi_topology *topology = &terrain->topology;
    bool is_chessboard = topology->given.layout == TW_LAYOUT_SQUARE && !terrain->links.count &&
                         topology->period.x % 4 == 0 && topology->period.y % 4 == 0;
    return are_steps_alike ? 2U - is_chessboard : 0;
}

tw_status twi_read_graph_mover(twi_graph *graph) {
    twi_mover *mover = &graph->mover;
    tw_status status =
        twi_begin_mover(mover, graph->grid, &(twi_movement){.agent_type = graph->agent_type});
    if (status != TW_OK) {
        return status;
    }
    graph->has_exact_regions =
        !graph->grid->terrain.links.one_way_count &&
        (graph->has_diagonals || mover->walker.diagonals != TWI_ANY_DIAGONAL);
    mover->walker.diagonals = graph->has_diagonals ? mover->walker.diagonals : TWI_NO_DIAGONALS;
    graph->packed_bits = count_packed_bits(graph);
    return mover->body_size > 1 ? TW_UNSUPPORTED : TW_OK;
}

twi_vertex_facts twi_read_vertex(const twi_graph *graph, uint32_t vertex) {
    const twi_terrain *terrain = &graph->grid->terrain;
    int32_t index = (int32_t)vertex - 1;
    uint32_t cost = twi_mover_cost(&graph->mover, index);
    uint32_t exits = cost && twi_first_link_end(&terrain->links, index) ? 1U << TWI_BY_LINK : 0;
    bool has_step_costs = twi_has_step_costs(&terrain->sides, index);
    twi_around steps;
    twi_steps_from(&graph->mover, twi_cell_at(terrain, index), &steps);
    const uint32_t *sides = twi_sides_of(graph, vertex);
    for (uint32_t side = 0; side < graph->side_count; side++) {
        // A map may wrap so soon that a cell is beside itself.
        bool is_exit = steps.directions >> graph->directions[side] & 1 && sides[side] != vertex;
        exits |= (uint32_t)is_exit << side;
        // A diagonal step pays for the sides that it goes round.
        has_step_costs |= graph->has_diagonals && sides[side] &&
                          twi_has_step_costs(&terrain->sides, (int32_t)sides[side] - 1);
    }
    return (twi_vertex_facts){(uint16_t)cost, (uint16_t)(exits | has_step_costs * TWI_STEP_COSTS)};
}

void twi_set_vertex(twi_graph *graph, uint32_t vertex, twi_vertex_facts facts) {
    graph->open_count += (uint32_t)((facts.cost > 0) - (graph->facts[vertex].cost > 0));
    graph->facts[vertex] = facts;
}

void twi_seat_vertex(twi_graph *graph, uint32_t vertex) {
    if (graph->seats && !graph->seats[vertex].number) {
        graph->seats[vertex].number = graph->seat_count & INT32_MAX;
        graph->seated[graph->seat_count++] = vertex;
    }
}

void twi_mark_vertex(twi_graph *graph, uint32_t vertex, uint32_t marks) {
    if (vertex && !graph->marks[vertex]) {
        graph->marked[graph->marked_count++] = vertex;
    }
    graph->marks[vertex] |= (uint8_t)marks;
}

void twi_unmark_graph(twi_graph *graph) {
    while (graph->marked_count > 0) {
        graph->marks[graph->marked[--graph->marked_count]] = 0;
    }
}

static void mark_around(twi_graph *graph, uint32_t vertex, uint32_t marks) {
    twi_mark_vertex(graph, vertex, marks);
    for (uint32_t side = 0; side < graph->side_count; side++) {
        twi_mark_vertex(graph, twi_sides_of(graph, vertex)[side], marks);
    }
}

// The graph keeps no copy of links and step costs, so those count as changed.
static void reread_vertex(twi_graph *graph, uint32_t vertex) {
    twi_vertex_facts was = graph->facts[vertex];
    twi_vertex_facts is = twi_read_vertex(graph, vertex);
    uint32_t unknown = (was.exits | is.exits) & (1U << TWI_BY_LINK | TWI_STEP_COSTS);
    if (was.cost == is.cost && was.exits == is.exits && !unknown) {
        return;
    }
    twi_set_vertex(graph, vertex, is);
    graph->version++;
    if (is.cost) {
        twi_seat_vertex(graph, vertex);
    }
    uint32_t opened = (is.exits & ~was.exits) || unknown & 1U << TWI_BY_LINK ? TWI_OPENED : 0;
    bool is_cheaper = opened || unknown || (is.cost && (!was.cost || is.cost < was.cost));
    twi_mark_vertex(graph, vertex, TWI_CHANGED | opened | (is_cheaper ? TWI_CHEAPENED : 0));
    if (was.cost != is.cost) {
        mark_around(graph, vertex, TWI_CHANGED);
        const twi_terrain *terrain = &graph->grid->terrain;
        for (uint32_t end = twi_first_link_end(&terrain->links, (int32_t)vertex - 1); end;
             end = *twi_next_link_end(&terrain->links, end)) {
            twi_mark_vertex(graph, twi_vertex_at(graph->grid, twi_far_cell(&terrain->links, end)),
                            TWI_CHANGED | opened);
        }
    }
}

void twi_graph_update(twi_graph *graph, uint64_t edit_count) {
    twi_read_graph_mover(graph);
    if (edit_count > TW_MAX_LOGGED_CHANGES) {
        for (uint32_t vertex = 1; vertex < graph->vertex_count; vertex++) {
            twi_mark_vertex(graph, vertex, TWI_DUE);
        }
    }
    tw_cell cell;
    for (; tw_grid_change_at(graph->grid, graph->edit_count, &cell); graph->edit_count++) {
        mark_around(graph, twi_vertex_at(graph->grid, cell), TWI_DUE);
    }
    graph->edit_count = graph->grid->edit_count;
    for (uint32_t i = 0; i < graph->marked_count; i++) {
        uint32_t vertex = graph->marked[i];
        if (graph->marks[vertex] & TWI_DUE) {
            reread_vertex(graph, vertex);
        }
    }
}

static void read_neighbours(twi_graph *graph, uint32_t vertex) {
    twi_around around;
    twi_cells_around(&graph->metric, twi_cell_of_vertex(graph->grid, vertex), &around);
    for (uint32_t side = 0; side < graph->side_count; side++) {
        int32_t direction = graph->directions[side];
        graph->sides[(size_t)vertex * graph->side_count + side] =
            around.directions >> direction & 1 ? twi_vertex_at(graph->grid, around.cells[direction])
                                               : 0;
    }
}

static bool make_seats(twi_graph *graph) {
    graph->seats = tw_allocate(graph->allocator, graph->vertex_count, sizeof *graph->seats);
    graph->seated = tw_allocate(graph->allocator, graph->vertex_count, sizeof *graph->seated);
    graph->seat_count = 1;
    for (uint32_t vertex = 1; graph->seats && graph->seated && vertex < graph->vertex_count;
         vertex++) {
        tw_cell cell = twi_cell_of_vertex(graph->grid, vertex);
        graph->seats[vertex].colour = (uint32_t)(cell.x + cell.y) & 1;
        if (graph->facts[vertex].cost) {
            twi_seat_vertex(graph, vertex);
        }
    }
    return graph->seats && graph->seated;
}

tw_status twi_graph_create(twi_graph *graph) {
    tw_status status = twi_read_graph_mover(graph);
    if (status != TW_OK) {
        return status;
    }
    twi_topology *metric = &graph->metric;
    *metric = graph->grid->terrain.topology;
    metric->straight_units = graph->has_diagonals ? UNITS_WITH_DIAGONALS : 1;
    metric->diagonal_units = (uint32_t)(metric->straight_units * metric->diagonal_length + 0.5);
    // The diagonals come last, so a side has the same number in every graph.
    for (uint32_t rest = metric->sides | (graph->has_diagonals ? TWI_DIAGONALS << 9 : 0); rest;
         rest &= rest - 1) {
        int32_t bit = twi_lowest_bit(rest);
        graph->lengths[graph->side_count] =
            bit < 9 ? metric->straight_units : metric->diagonal_units;
        graph->directions[graph->side_count++] = bit % 9;
    }
    const tw_allocator *allocator = graph->allocator;
    size_t room = graph->vertex_count = twi_cell_count(&graph->grid->terrain) + 1;
    graph->sides = tw_allocate(allocator, room, graph->side_count * sizeof *graph->sides);
    graph->facts = tw_allocate(allocator, room, sizeof *graph->facts);
    graph->marks = tw_allocate(allocator, room, sizeof *graph->marks);
    graph->marked = tw_allocate(allocator, room, sizeof *graph->marked);
    if (!graph->sides || !graph->facts || !graph->marks || !graph->marked) {
        return TW_NO_MEMORY;
    }
    for (uint32_t vertex = 1; vertex < room; vertex++) {
        read_neighbours(graph, vertex);
        twi_set_vertex(graph, vertex, twi_read_vertex(graph, vertex));
    }
    graph->edit_count = graph->grid->edit_count;
    return graph->has_diagonals || make_seats(graph) ? TW_OK : TW_NO_MEMORY;
}

void twi_graph_destroy(twi_graph *graph) {
    tw_release(graph->allocator, graph->seats);
    tw_release(graph->allocator, graph->seated);
    tw_release(graph->allocator, graph->sides);
    tw_release(graph->allocator, graph->facts);
    tw_release(graph->allocator, graph->marks);
    tw_release(graph->allocator, graph->marked);
}

twi_link_edge twi_next_link_edge(const twi_graph *graph, uint32_t from, twi_link_edge last) {
    twi_leap leap = twi_leaps_from(&graph->mover, twi_cell_of_vertex(graph->grid, from));
    leap.link_end = last.to ? last.next_end : leap.link_end;
    if (!twi_next_leap(&graph->mover, &leap)) {
        return (twi_link_edge){0};
    }
    return (twi_link_edge){twi_vertex_at(graph->grid, leap.cell),
                           leap.cost * graph->metric.straight_units, leap.link_end};
}

uint32_t twi_cost_across_side(const twi_graph *graph, uint32_t from, uint32_t side) {
    twi_price price = twi_price_of_step(
        &graph->mover, twi_cell_of_vertex(graph->grid, from), graph->directions[side],
        twi_cell_of_vertex(graph->grid, twi_sides_of(graph, from)[side]));
    return (uint32_t)twi_units_of(&graph->metric, price, graph->directions[side]);
}

uint32_t twi_least_cost_between(const twi_graph *graph, tw_cell from, tw_cell to) {
    if (graph->mover.may_leap) {
        return 0;
    }
    tw_cell gaps = twi_doubled_between(&graph->metric, from, to);
    uint64_t cost = (uint64_t)graph->mover.least_cost *
                    twi_units_across(&graph->metric, (tw_cell){abs(gaps.x), abs(gaps.y)}, 0,
                                     graph->has_diagonals);
    return cost < UINT32_MAX ? (uint32_t)cost : UINT32_MAX;
}

bool twi_is_narrow(const twi_graph *graph, uint32_t vertex) {
    uint32_t straights = graph->has_diagonals ? 0xF : 0xFF;
    uint32_t exits = graph->facts[vertex].exits & straights;
    uint32_t second = exits & (exits - 1);
    if (!second || second & (second - 1)) {
        return false;
    }
    // Two ways out, with no short way from the one to the other.
    uint32_t a = twi_sides_of(graph, vertex)[twi_lowest_bit(exits)];
    uint32_t b = twi_sides_of(graph, vertex)[twi_lowest_bit(second)];
    TWI_FOR_EDGES(edge, graph, a) {
        if (edge.to == b || (edge.to != vertex && twi_has_edge(graph, edge.to, b))) {
            return false;
        }
    }
    return true;
}
