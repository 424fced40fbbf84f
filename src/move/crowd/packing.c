#include "move/crowd/packing.h"

bool twi_reserve_packing(twi_packing *packing, const tw_allocator *allocator, uint32_t seat_count) {
    if (packing->seat_count == seat_count) {
        return true;
    }
    uint8_t *bits = tw_allocate(allocator, (seat_count + 7) / 8, 1);
    if (bits) {
        tw_release(allocator, packing->bits);
        *packing = (twi_packing){bits, seat_count};
    }
    return bits != NULL;
}

// The goal's colour is added, so that the lowest bit of the sum is the vertex's own colour.
void twi_pack_field(twi_packing *packing, const twi_graph *graph, uint32_t goal,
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

// If steps were only taken away, and each vertex still has one downhill, no distance has changed.
bool twi_outlasts_changes(const twi_packing *packing, const twi_graph *graph, uint32_t goal) {
    bool is_right = graph->is_chessboard;
    for (uint32_t i = 0; is_right && i < graph->marked_count; i++) {
        uint32_t vertex = graph->marked[i];
        if (graph->marks[vertex] & TWI_CHANGED && graph->facts[vertex].cost) {
            is_right = !(graph->marks[vertex] & TWI_CHEAPENED) &&
                       (vertex == goal || twi_packed_exits(packing, graph, vertex));
        }
    }
    return is_right;
}

// A stale packing may lead round a ring, which brings the walk back to its last landmark.
uint32_t twi_count_packed_steps(const twi_packing *packing, const twi_graph *graph, uint32_t vertex,
                                uint32_t goal) {
    uint32_t steps = 0;
    for (uint32_t landmark = 0; vertex != goal; steps++) {
        uint32_t exits = twi_packed_exits(packing, graph, vertex);
        if (!exits || vertex == landmark) {
            return UINT32_MAX;
        }
        landmark = steps & (steps - 1) ? landmark : vertex;
        vertex = twi_sides_of(graph, vertex)[twi_lowest_bit(exits)];
    }
    return steps;
}
