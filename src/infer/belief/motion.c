#include "infer/belief/motion.h"

#include <float.h>

#include "infer/belief/markov.h"

tw_status twi_read_motion(tw_motion *motion, const tw_motion *given, const twi_terrain *terrain) {
    tw_status status = tw_read_sized(motion, sizeof *motion, given);
    if (status != TW_OK) {
        return status;
    }
    motion->size = sizeof *motion;
    motion->prior = motion->prior == 0 ? 1 : motion->prior;
    motion->stay = motion->stay == 0 ? 1 : motion->stay;
    bool is_in_range = (uint32_t)motion->kind <= TW_MOTION_RULE && motion->is_late <= 1 &&
                       motion->prior >= 1e-6F && motion->prior <= 1e6F && motion->stay >= 1e-6F &&
                       motion->stay <= 1e6F && motion->wariness >= 0 && motion->wariness <= 1;
    if (!is_in_range || (motion->kind == TW_MOTION_RULE) != (motion->rule != NULL) ||
        (motion->kind == TW_MOTION_LEARNED) != (motion->markov != NULL)) {
        return TW_BAD_ARGUMENT;
    }
    if (motion->markov &&
        !twi_is_same_shape(twi_markov_topology(motion->markov), &terrain->topology)) {
        return TW_BAD_ARGUMENT;
    }
    if (motion->kind == TW_MOTION_RESTLESS) {
        motion->stay = 0;
    }
    return TW_OK;
}

static void find_ways_out(const twi_mover *mover, tw_cell cell, twi_around *ways) {
    const twi_topology *topology = twi_topology_of(mover);
    twi_cells_around(topology, cell, ways);
    ways->directions &= topology->sides & ~twi_closed_sides(mover, cell);
    for (uint32_t rest = ways->directions; rest; rest &= rest - 1) {
        int32_t side = twi_lowest_bit(rest);
        ways->directions ^= (uint32_t)!twi_mover_fits(mover, ways->cells[side]) << side;
    }
}

uint32_t twi_find_moves(const twi_mover *mover, tw_cell cell, twi_around *moves) {
    if (!twi_mover_fits(mover, cell)) {
        find_ways_out(mover, cell, moves);
        return 0;
    }
    twi_steps_from(mover, cell, moves);
    moves->directions |= 1U << TWI_HERE;
    uint32_t leap_count = 0;
    for (twi_leap leap = twi_leaps_from(mover, cell); twi_next_leap(mover, &leap);) {
        leap_count++;
    }
    return leap_count;
}

static bool is_usable_weight(float weight) {
    return weight > 0 && weight <= FLT_MAX;
}

static void weigh_moves(const tw_motion *motion, tw_cell cell, const tw_cell *seeker,
                        float weights[TW_OFFSET_COUNT]) {
    bool is_walker = motion->kind == TW_MOTION_WANDER || motion->kind == TW_MOTION_RESTLESS;
    for (int move = 0; move < TW_OFFSET_COUNT; move++) {
        weights[move] = is_walker;
    }
    if (is_walker) {
        weights[TWI_HERE] = motion->stay;
    } else if (motion->kind == TW_MOTION_LEARNED) {
        tw_markov_predict(motion->markov, cell, seeker, weights);
    } else if (motion->kind == TW_MOTION_RULE) {
        motion->rule(motion->context, cell, seeker, weights);
    }
}

// A model counts a leap as no step, so the stay and the leaps share that weight. For any other
// motion, a leap weighs as much as the heaviest step.
static void weigh_leaps(const tw_motion *motion, uint32_t leap_count,
                        float weights[TWI_MOVE_KINDS]) {
    if (motion->kind == TW_MOTION_LEARNED) {
        weights[TWI_EACH_LEAP] = weights[TWI_HERE] /= (float)(1 + leap_count);
        return;
    }
    weights[TWI_EACH_LEAP] = 0;
    for (int move = 0; move < TW_OFFSET_COUNT; move++) {
        if (move != TWI_HERE && is_usable_weight(weights[move]) &&
            weights[move] > weights[TWI_EACH_LEAP]) {
            weights[TWI_EACH_LEAP] = weights[move];
        }
    }
}

void twi_move_chances(const tw_motion *motion, uint32_t moves, uint32_t leap_count, tw_cell cell,
                      const tw_cell *seeker, float chances[TWI_MOVE_KINDS]) {
    float weights[TWI_MOVE_KINDS];
    weigh_moves(motion, cell, seeker, weights);
    memset(chances, 0, sizeof weights);
    double sum = 0;
    uint32_t weighed = 0;
    if (TWI_RARELY(leap_count)) {
        weigh_leaps(motion, leap_count, weights);
        sum = (double)weights[TWI_EACH_LEAP] * leap_count;
        weighed = (uint32_t)(sum > 0) << TWI_EACH_LEAP;
    }
    for (uint32_t rest = moves; rest; rest &= rest - 1) {
        int32_t move = twi_lowest_bit(rest);
        if (is_usable_weight(weights[move])) {
            sum += weights[move];
            weighed |= 1U << move;
        }
    }
    if (!weighed) { // it stays if it can, and else is pushed out
        weighed = moves & 1U << TWI_HERE ? 1U << TWI_HERE : moves;
        for (uint32_t rest = weighed; rest; rest &= rest - 1) {
            weights[twi_lowest_bit(rest)] = 1;
            sum++;
        }
    }
    double scale = weighed ? 1 / sum : 0;
    for (; weighed; weighed &= weighed - 1) {
        int32_t move = twi_lowest_bit(weighed);
        float chance = (float)(weights[move] * scale);
        chances[move] = chance > 1e-9F ? chance : 1e-9F;
    }
}
