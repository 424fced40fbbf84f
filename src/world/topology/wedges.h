// The cells round a centre, cut into wedges that are mirror images of one another: eight on squares
// and diamonds, and twelve on hexes. A wedge lies between its middle line, which meets its rows at
// a right angle, and its corner line, which runs through the corners of the rings.
//
// Row `depth` is part of the ring at that distance. A point is u half cells from the middle line,
// and v from the centre, in units that put a cell's corners on whole numbers. The cell at u,v has
// corners at u ± 1, v ± 1, and a hex also has tips at u, v ± 2. Centres in a row are 2 apart in u.
#ifndef TILEWIT_WORLD_TOPOLOGY_WEDGES_H
#define TILEWIT_WORLD_TOPOLOGY_WEDGES_H

#include "world/topology/topology.h"

typedef struct twi_wedge {
    tw_cell corner;  // the axial step along the corner line
    tw_cell outward; // the one along a row, towards that line
    tw_cell step;    // the same in doubled coordinates
    tw_cell corner_step;
    int32_t u_pitch, v_pitch; // what a step along the corner line adds
    bool has_tips;
} twi_wedge;

TWI_INLINE int32_t twi_wedge_count(const twi_topology *topology) {
    return twi_is_hex(topology) ? 12 : 8;
}

// Clockwise. An even wedge shares its corner line with the next, and its middle line with the one
// before.
TWI_INLINE twi_wedge twi_wedge_at(const twi_topology *topology, int32_t number) {
    // Directions, for squares and for hexes.
    static const uint8_t corners[2][6] = {{0, 2, 8, 6}, {1, 2, 5, 7, 6, 3}};
    static const uint8_t rows[2][12] = {{1, 3, 5, 1, 7, 5, 3, 7},
                                        {2, 3, 5, 1, 7, 2, 6, 5, 3, 7, 1, 6}};
    bool is_hex = twi_is_hex(topology);
    tw_cell corner = twi_offset(corners[is_hex][number / 2]);
    tw_cell outward = twi_offset(rows[is_hex][number]);
    return (twi_wedge){corner,
                       outward,
                       twi_doubled_from_axial(&topology->layout, outward),
                       twi_doubled_from_axial(&topology->layout, corner),
                       is_hex ? 1 : 2,
                       is_hex ? 3 : 2,
                       is_hex};
}

// A cell of a wedge.
typedef struct twi_wedge_place {
    int32_t depth, u;
} twi_wedge_place;

TWI_INLINE bool twi_is_on_corner_line(const twi_wedge *wedge, twi_wedge_place place) {
    return place.u == place.depth * wedge->u_pitch;
}

// The other wedge that holds a cell of the corner line, or else of the middle line.
TWI_INLINE int32_t twi_wedge_beside(const twi_topology *topology, int32_t number,
                                    bool shares_corner_line) {
    int32_t count = twi_wedge_count(topology);
    int32_t other = number + (number % 2 == shares_corner_line ? -1 : 1);
    return other < 0 ? count - 1 : other < count ? other : 0;
}

// The place of an axial offset, which is in the wedge only if this returns true.
TWI_INLINE bool twi_place_in_wedge(const twi_wedge *wedge, tw_cell axial, twi_wedge_place *place) {
    tw_cell corner = wedge->corner;
    tw_cell outward = wedge->outward;
    int32_t turn = corner.x * outward.y - corner.y * outward.x; // 1 or -1
    int32_t depth = (axial.x * outward.y - axial.y * outward.x) * turn;
    int32_t inward = (axial.x * corner.y - axial.y * corner.x) * turn;
    *place = (twi_wedge_place){depth, depth * wedge->u_pitch - 2 * inward};
    return depth > 0 && inward >= 0 && place->u >= 0;
}

// From the centre to a place, in doubled coordinates.
TWI_INLINE tw_cell twi_way_to_place(const twi_wedge *wedge, twi_wedge_place place) {
    int32_t inward = (place.depth * wedge->u_pitch - place.u) >> 1;
    return (tw_cell){place.depth * wedge->corner_step.x - inward * wedge->step.x,
                     place.depth * wedge->corner_step.y - inward * wedge->step.y};
}

// The directions of the sides by which a line from the centre may enter a cell, in the order of
// their slopes: the one within the row, then those in front. Only a hex has the second.
TWI_INLINE void twi_entry_sides(const twi_wedge *wedge, int32_t sides[3]) {
    tw_cell corner = wedge->corner;
    tw_cell outward = wedge->outward;
    sides[0] = twi_direction(-outward.x, -outward.y);
    sides[1] = twi_direction(-corner.x, -corner.y);
    sides[2] = twi_direction(outward.x - corner.x, outward.y - corner.y);
}

// From a square cell, the diagonal past its corner of the greatest slope. That of the least is
// opposite.
TWI_INLINE int32_t twi_steepest_corner(const twi_wedge *wedge) {
    return twi_direction(2 * wedge->outward.x - wedge->corner.x,
                         2 * wedge->outward.y - wedge->corner.y);
}

#endif
