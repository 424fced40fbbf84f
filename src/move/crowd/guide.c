#include "move/crowd/guide.h"

#include <math.h>

#include "core/array.h"
#include "move/field/field.h"

tw_status twi_guides_create(twi_guides *guides) {
    const twi_graph *graph = guides->graph;
    size_t room = twi_cell_count(&graph->grid->terrain) + 1;
    guides->field = tw_allocate(&graph->allocator, room, sizeof *guides->field);
    guides->by_goal = tw_allocate(&graph->allocator, room, sizeof(twi_guide *));
    return guides->field && guides->by_goal
               ? tw_search_create(graph->grid, &graph->allocator, &guides->search)
               : TW_NO_MEMORY;
}

void twi_guides_destroy(twi_guides *guides) {
    tw_search_destroy(guides->search);
    tw_release(&guides->graph->allocator, guides->field);
    tw_release(&guides->graph->allocator, guides->by_goal);
}

static tw_status fill_guide_field(const twi_guides *guides, tw_cell goal) {
    const twi_graph *graph = guides->graph;
    uint32_t cell_count = twi_cell_count(&graph->grid->terrain);
    tw_field_query query = {TW_SIZED(tw_field_query), .goals = &goal, .goal_count = 1};
    if (graph->agent_type == 0) {
        query.moves = graph->side_count == 4 ? 4 : 0;
        return tw_fill_field(guides->search, &query, guides->field, cell_count);
    }
    // No query can ask for an agent type without its diagonal steps.
    for (uint32_t cell = 0; cell < cell_count; cell++) {
        guides->field[cell] = INFINITY;
    }
    twi_spread_field(&(twi_field_job){guides->search, query, graph->mover, guides->field});
    return TW_OK;
}

// The goal's colour is added, so that the lowest bit of the sum is the vertex's own colour.
static void pack_second_bits(const twi_graph *graph, const double *field, twi_guide *guide) {
    double per_step = 1.0 / graph->grid->terrain.least_cost;
    double shift = graph->facts[guide->goal].colour + 0.5;
    for (uint32_t first = 0; first < guide->vertex_count; first += 8) {
        uint32_t bits = 0;
        for (uint32_t i = 0; i < 8 && first + i < guide->vertex_count; i++) {
            double steps = field[graph->facts[first + i].cell] * per_step + shift;
            bits |= (steps < INT32_MAX ? (uint32_t)(int32_t)steps >> 1 & 1 : 0) << i;
        }
        guide->bits[first / 8] = (uint8_t)bits;
    }
}

static size_t bytes_of_guide(uint32_t vertex_count, uint32_t bits_each) {
    return (size_t)vertex_count * bits_each / 8 + 1;
}

static void pack_exits(const twi_graph *graph, const double *field, twi_guide *guide) {
    memset(guide->bits, 0, bytes_of_guide(guide->vertex_count, guide->bits_each));
    for (uint32_t vertex = 1; vertex < guide->vertex_count; vertex++) {
        double here = field[graph->facts[vertex].cell] + 0.5;
        uint32_t sides = 0;
        TWI_FOR_EDGES(edge, graph, vertex) {
            bool is_downhill =
                field[graph->facts[edge.to].cell] + twi_cost_of_edge(graph, &edge) < here;
            if (edge.exit != TWI_BY_LINK) {
                sides |= (uint32_t)is_downhill << edge.exit;
            } else if (is_downhill) {
                guide->links[guide->link_count++] = (twi_guide_link){vertex, edge.to};
                break;
            }
        }
        size_t first = (size_t)vertex * guide->bits_each;
        guide->bits[first / 8] |= (uint8_t)(sides << first % 8);
    }
}

static uint32_t guide_bits_each(const twi_graph *graph) {
    const twi_terrain *terrain = &graph->grid->terrain;
    if (graph->is_chessboard && twi_is_uniform(terrain) && !terrain->sides.cost_count &&
        !graph->mover.tile_costs) {
        return 1;
    }
    return graph->side_count == 4 ? 4 : 8;
}

tw_status twi_refill_guide(twi_guides *guides, twi_guide *guide) {
    const twi_graph *graph = guides->graph;
    // A link leads downhill from one of its ends at most.
    if (!twi_reserve(&graph->allocator, &guide->links, &guide->link_capacity,
                     graph->grid->terrain.links.count, sizeof *guide->links)) {
        return TW_NO_MEMORY;
    }
    uint32_t bits_each = guide_bits_each(graph);
    if (guide->vertex_count != graph->vertex_count || guide->bits_each != bits_each) {
        uint8_t *bits =
            tw_allocate(&graph->allocator, bytes_of_guide(graph->vertex_count, bits_each), 1);
        if (!bits) {
            return TW_NO_MEMORY;
        }
        tw_release(&graph->allocator, guide->bits);
        guide->bits = bits;
        guide->vertex_count = graph->vertex_count;
        guide->bits_each = bits_each;
    }
    tw_status status = fill_guide_field(guides, twi_cell_of_vertex(graph, guide->goal));
    guide->link_count = 0;
    (bits_each == 1 ? pack_second_bits : pack_exits)(graph, guides->field, guide);
    guide->version = graph->version;
    return status;
}

twi_guide *twi_take_guide(twi_guides *guides, uint32_t goal) {
    twi_guide *guide = guides->by_goal[goal];
    guide = guide ? guide : tw_allocate(&guides->graph->allocator, 1, sizeof *guide);
    if (!guide) {
        return NULL;
    }
    guide->goal = goal;
    guide->users++;
    guides->by_goal[goal] = guide;
    if (!guide->bits && twi_refill_guide(guides, guide) != TW_OK) {
        twi_drop_guide(guides, guide);
        return NULL;
    }
    return guide;
}

void twi_drop_guide(twi_guides *guides, twi_guide *guide) {
    if (guide && --guide->users == 0) {
        const tw_allocator *allocator = &guides->graph->allocator;
        guides->by_goal[guide->goal] = NULL;
        tw_release(allocator, guide->bits);
        tw_release(allocator, guide->links);
        tw_release(allocator, guide);
    }
}

uint32_t twi_downhill_link(const twi_guide *guide, uint32_t vertex) {
    for (uint32_t low = 0, high = guide ? guide->link_count : 0; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (guide->links[middle].from == vertex) {
            return guide->links[middle].to;
        }
        low = guide->links[middle].from < vertex ? middle + 1 : low;
        high = guide->links[middle].from < vertex ? high : middle;
    }
    return 0;
}

// A stale guide may end early, or lead round a ring.
static uint64_t cost_down_guide(const twi_graph *graph, const twi_guide *guide, uint32_t vertex) {
    uint64_t cost = 0;
    uint32_t exits = twi_downhill_exits(graph, guide, vertex);
    for (uint32_t steps = 0; exits && vertex != guide->goal && steps < graph->vertex_count;
         steps++) {
        uint32_t next = twi_first_downhill(graph, guide, vertex, exits);
        cost += twi_cost_of_move(graph, vertex, next);
        vertex = next;
        exits = twi_downhill_exits(graph, guide, vertex);
    }
    return cost;
}

uint32_t twi_setback_of_move(const twi_graph *graph, const twi_guide *guide, uint32_t from,
                             uint32_t to) {
    if (!guide || !graph->facts[from].cost) {
        return 0;
    }
    uint32_t way_back = twi_cost_of_move(graph, to, from);
    if (way_back) {
        // Off a chessboard, many steps lead sideways and lose nothing.
        return way_back - (!graph->is_chessboard && !twi_leads_downhill(graph, guide, to, from));
    }
    uint64_t before = cost_down_guide(graph, guide, from);
    uint64_t after = cost_down_guide(graph, guide, to);
    uint64_t lost = after > before ? after - before : 0;
    return lost < INT32_MAX ? (uint32_t)lost : INT32_MAX;
}
