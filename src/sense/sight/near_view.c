// Shadowcasting within a short radius, with no branch that depends on the map. The edges of all
// cells up to that depth cut an octant's slopes into so few pieces that a word has a bit for each.
#include "sense/sight/shadowcasting.h"

// How many edges lie below the slope p/q, or (with `or_at` 1) at it too.
#define EDGES_AT(depth, p, q, or_at) ((2 * (depth) * (p) + (q)-1 + (or_at)) / (2 * (q)))
#define EDGES(...)                                                                    \
    (EDGES_AT(1, __VA_ARGS__) + EDGES_AT(2, __VA_ARGS__) + EDGES_AT(3, __VA_ARGS__) + \
     EDGES_AT(4, __VA_ARGS__) + EDGES_AT(5, __VA_ARGS__) + EDGES_AT(6, __VA_ARGS__) + \
     EDGES_AT(7, __VA_ARGS__) + EDGES_AT(8, __VA_ARGS__) + EDGES_AT(9, __VA_ARGS__) + \
     EDGES_AT(10, __VA_ARGS__))
#define PIECE(p, q, or_at) (1ULL << EDGES(p, q, or_at) % 64)

// The piece at the start of a cell, or 0 past the diagonal; and the pieces that meet its centre.
#define FIRST_PIECE(depth, column) \
    ((column) > (depth) ? 0 : PIECE((column) ? 2 * (column)-1 : 0, 2 * (depth), 1))
#define CELL_PIECES(depth, column)                                     \
    {                                                                  \
        FIRST_PIECE(depth, (column) + 1) - FIRST_PIECE(depth, column), \
            PIECE(column, depth, 0) | PIECE(column, depth, 1)          \
    }
#define ROW_PIECES(d)                                                                  \
    {                                                                                  \
        CELL_PIECES(d, 0), CELL_PIECES(d, 1), CELL_PIECES(d, 2), CELL_PIECES(d, 3),    \
            CELL_PIECES(d, 4), CELL_PIECES(d, 5), CELL_PIECES(d, 6), CELL_PIECES(d, 7) \
    }

// By depth less 1, and column; within the radius no column is past 7. A cell is seen if any of its
// pieces is lit: of the whole for an opaque cell (0), and of the centre for a clear one (1).
static const uint64_t cell_pieces[TWI_NEAR_RADIUS][8][2] = {
    ROW_PIECES(1), ROW_PIECES(2), ROW_PIECES(3), ROW_PIECES(4), ROW_PIECES(5),
    ROW_PIECES(6), ROW_PIECES(7), ROW_PIECES(8), ROW_PIECES(9), ROW_PIECES(10),
};

// Lists one side of a row, from column 1 on, and takes its shadows out of the light. Each cell is
// written, but kept only if it is seen.
TWI_INLINE tw_cell *list_half_row(tw_cell *next, const uint64_t pieces[][2], uint64_t *light,
                                  uint64_t clear, tw_cell cell, tw_cell along, int32_t last) {
    uint64_t shadow = pieces[0][0] & ((clear & 1) - 1);
    for (int32_t column = 1; column <= last; column++) {
        clear >>= 1;
        cell = (tw_cell){cell.x + along.x, cell.y + along.y};
        *next = cell;
        next += (*light & pieces[column][clear & 1]) != 0;
        shadow |= pieces[column][0] & ((clear & 1) - 1);
    }
    *light &= ~shadow;
    return next;
}

TWI_INLINE tw_cell *list_near_quadrant(const twi_eye *eye, int32_t straight, const int32_t *reaches,
                                       tw_cell *next) {
    twi_quadrant quadrant = twi_quadrant_towards(eye, straight);
    tw_cell along = quadrant.along;
    tw_cell back = {-along.x, -along.y};
    const twi_bit_rows *back_rows = twi_lane(&eye->terrain->clear, twi_direction(back.x, back.y));
    uint64_t light[2] = {UINT64_MAX, UINT64_MAX};
    for (int32_t depth = 1; depth <= quadrant.last_depth; depth++) {
        const uint64_t(*pieces)[2] = cell_pieces[depth - 1];
        tw_cell middle = twi_quadrant_cell(&quadrant, depth, 0);
        uint64_t clear = twi_bits_from(quadrant.rows, twi_bit_position(quadrant.rows, middle));
        uint64_t clear_back = twi_bits_from(back_rows, twi_bit_position(back_rows, middle));
        *next = middle;
        next += ((light[0] | light[1]) & pieces[0][clear & 1]) != 0;
        // The quadrants above and below list the diagonals.
        int32_t last = twi_min(reaches[depth], depth - (quadrant.ahead.x != 0));
        next = list_half_row(next, pieces, &light[0], clear, middle, along,
                             twi_min(last, quadrant.last_column));
        next = list_half_row(next, pieces, &light[1], clear_back, middle, back,
                             twi_min(last, -quadrant.first_column));
        if (quadrant.ahead.x && depth < 8) {
            light[0] &= ~(pieces[depth][0] & ((clear >> depth & 1) - 1));
            light[1] &= ~(pieces[depth][0] & ((clear_back >> depth & 1) - 1));
        }
    }
    return next;
}

size_t twi_list_near_view(const twi_eye *eye, tw_cell *cells) {
    int32_t reaches[TWI_NEAR_RADIUS + 1] = {0};
    for (int32_t depth = 1, reach = eye->radius; depth <= eye->radius; depth++) {
        while (reach * reach + depth * depth > eye->radius * eye->radius) {
            reach--;
        }
        reaches[depth] = reach;
    }
    cells[0] = eye->at;
    tw_cell *next = list_near_quadrant(eye, TWI_NORTH, reaches, cells + 1);
    next = list_near_quadrant(eye, TWI_SOUTH, reaches, next);
    next = list_near_quadrant(eye, TWI_WEST, reaches, next);
    return (size_t)(list_near_quadrant(eye, TWI_EAST, reaches, next) - cells);
}
