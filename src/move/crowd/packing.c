#include "move/crowd/packing.h"

bool twi_reserve_packing(twi_packing *packing, const tw_allocator *allocator, uint32_t seat_count,
                         uint32_t bits_each) {
    if (packing->seat_count == seat_count && packing->bits_each == bits_each) {
        return true;
    }
    uint8_t *bits = tw_allocate(allocator, twi_bytes_of_packing(seat_count, bits_each), 1);
    if (bits) {
        tw_release(allocator, packing->bits);
        *packing = (twi_packing){bits, seat_count, bits_each};
    }
    return bits != NULL;
}

static void pack_remainders(twi_packing *packing, const twi_graph *graph, const double *field) {
    double per_step = 1.0 / graph->grid->terrain.least_cost;
    for (uint32_t first = 0; first < packing->seat_count; first += 4) {
        uint32_t bits = 0;
        for (uint32_t i = first == 0; i < 4 && first + i < packing->seat_count; i++) {
            double steps = field[graph->seated[first + i] - 1] * per_step + 0.5;
            bits |= (steps < INT32_MAX ? (uint32_t)(int32_t)steps % 3 : 3) << 2 * i;
        }
        packing->bits[first / 4] = (uint8_t)bits;
    }
}

// The goal's colour is added, so that the lowest bit of the sum is the vertex's own colour.
static void pack_second_bits(twi_packing *packing, const twi_graph *graph, uint32_t goal,
                             const double *field) {
    double per_step = 1.0 / graph->grid->terrain.least_cost;
    double shift = graph->seats[goal].colour + 0.5;
    for (uint32_t first = 0; first < packing->seat_count; first += 8) {
        uint32_t bits = 0;
        for (uint32_t i = first == 0; i < 8 && first + i < packing->seat_count; i++) {
            double steps = field[graph->seated[first + i] - 1] * per_step + shift;
            bits |= (steps < INT32_MAX ? (uint32_t)(int32_t)steps >> 1 & 1 : 0) << i;
        }
        packing->bits[first / 8] = (uint8_t)bits;
    }
}

void twi_pack_field(twi_packing *packing, const twi_graph *graph, uint32_t goal,
                    const double *field) {
    if (packing->bits_each == 2) {
        pack_remainders(packing, graph, field);
    } else {
        pack_second_bits(packing, graph, goal, field);
    }
}

uint32_t twi_exits_by_remainders(const twi_packing *packing, const twi_graph *graph,
                                 uint32_t vertex, uint32_t *link) {
    uint32_t exits = 0;
    TWI_FOR_EDGES(edge, graph, vertex) {
        bool is_downhill = twi_packed_rise(packing, graph, vertex, edge.to) < 0;
        exits |= (uint32_t)is_downhill << edge.exit;
        if (edge.exit == TWI_BY_LINK && is_downhill) {
            *link = edge.to;
        }
    }
    return exits;
}

// If steps were only taken away, and each vertex still has one downhill, no distance has changed.
bool twi_outlasts_changes(const twi_packing *packing, const twi_graph *graph, uint32_t goal) {
    bool is_right = graph->packed_bits && graph->packed_bits <= packing->bits_each;
    uint32_t link = 0;
    for (uint32_t i = 0; is_right && i < graph->marked_count; i++) {
        uint32_t vertex = graph->marked[i];
        if (graph->marks[vertex] & TWI_CHANGED && graph->facts[vertex].cost) {
            is_right = !(graph->marks[vertex] & TWI_CHEAPENED) &&
                       (vertex == goal || twi_packed_exits(packing, graph, vertex, &link));
        }
    }
    return is_right;
}

// A stale packing may lead round a ring, which brings the walk back to its last landmark.
uint32_t twi_count_packed_steps(const twi_packing *packing, const twi_graph *graph, uint32_t vertex,
                                uint32_t goal) {
    uint32_t steps = 0;
    for (uint32_t landmark = 0; vertex != goal; steps++) {
        uint32_t link = 0;
        uint32_t exits = twi_packed_exits(packing, graph, vertex, &link);
        if (!exits || vertex == landmark) {
            return UINT32_MAX;
        }
        landmark = steps & (steps - 1) ? landmark : vertex;
        vertex = link ? link : twi_sides_of(graph, vertex)[twi_lowest_bit(exits)];
    }
    return steps;
}
