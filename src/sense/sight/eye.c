#include "sense/sight/eye.h"

#include <math.h>

// Taylor's series, since the sine of libm differs between platforms.
static double sine_of_degrees(double degrees) {
    double turned = degrees - 360 * (double)(int64_t)(degrees / 360);
    if (fabs(turned) > 180) {
        turned -= turned > 0 ? 360 : -360;
    }
    if (fabs(turned) > 90) {
        turned = (turned > 0 ? 180 : -180) - turned;
    }
    static const double ratios[] = {1.0 / 342, 1.0 / 272, 1.0 / 210, 1.0 / 156, 1.0 / 110,
                                    1.0 / 72,  1.0 / 42,  1.0 / 20,  1.0 / 6};
    double angle = turned * (3.14159265358979323846 / 180);
    double sum = 1;
    for (size_t term = 0; term < sizeof ratios / sizeof *ratios; term++) {
        sum = 1 - sum * (angle * angle * ratios[term]);
    }
    return sum * angle;
}

tw_status twi_read_eye(twi_eye *eye, const twi_terrain *terrain, const tw_eye *given) {
    tw_eye copy;
    if (!given || given->size != sizeof copy) {
        tw_status status = tw_read_sized(&copy, sizeof copy, given);
        if (status != TW_OK) {
            return status;
        }
        given = &copy;
    }
    if ((uint32_t)given->shape > TW_SIGHT_RAYS || given->radius < TW_RADIUS_ZERO ||
        !(given->cone >= 0) || !(given->miss >= 0 && given->miss < 1) ||
        !(fabsf(given->facing) <= 1e15F) || given->closes_diagonal_gaps > 1) {
        return TW_BAD_ARGUMENT;
    }
    if (!twi_is_inside(terrain, given->at)) {
        return TW_OUTSIDE;
    }
    const int32_t past_any_map = 2 * TW_MAX_SIDE;
    *eye = (twi_eye){
        .terrain = terrain,
        .at = given->at,
        .shape = given->shape,
        .radius = given->radius ? twi_max(0, twi_min(given->radius, past_any_map)) : past_any_map,
        .miss = given->miss,
        .closes_diagonal_gaps = given->closes_diagonal_gaps,
        .has_cone = given->cone > 0 && given->cone < 360,
    };
    if (eye->has_cone) {
        eye->facing_x = sine_of_degrees(given->facing + 90.0);
        eye->facing_y = sine_of_degrees(given->facing);
        eye->half_sine = sine_of_degrees(given->cone / 2.0);
        eye->half_cosine = sine_of_degrees(given->cone / 2.0 + 90);
    }
    return TW_OK;
}

tw_status twi_check_eyes(const twi_terrain *terrain, const tw_eye *eyes, size_t count) {
    tw_status status = eyes || count == 0 ? TW_OK : TW_BAD_ARGUMENT;
    for (size_t index = 0; status == TW_OK && index < count; index++) {
        twi_eye eye;
        status = twi_read_eye(&eye, terrain, twi_eye_at(eyes, index));
    }
    return status;
}

void twi_step_eye(twi_eye *eye, tw_cell to) {
    const twi_terrain *terrain = eye->terrain;
    const twi_topology *topology = &terrain->topology;
    tw_cell axial = twi_axial_between(topology, eye->at, to);
    uint32_t fences = twi_fenced_sides(&terrain->sides, twi_index(terrain, eye->at));
    if (twi_steps_in(topology, axial) == 1 && twi_share_floor(topology, eye->at, to) &&
        !(fences >> twi_direction(axial.x, axial.y) & 1)) {
        tw_point vector = twi_vector_of(topology, axial);
        double length = sqrt((double)twi_squared_length(topology, axial));
        eye->facing_x = vector.x / length;
        eye->facing_y = vector.y / length;
    }
    eye->at = to;
}

// The sine of the angle that is left between the cell and the cone's edge must not be negative.
bool twi_is_in_cone(const twi_eye *eye, tw_point vector) {
    double ahead = vector.x * eye->facing_x + vector.y * eye->facing_y;
    double aside = fabs(vector.x * eye->facing_y - vector.y * eye->facing_x);
    return !eye->has_cone || eye->half_sine * ahead - eye->half_cosine * aside >= -1e-9;
}
