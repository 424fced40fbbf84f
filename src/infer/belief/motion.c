#include "infer/belief/motion.h"

#include <float.h>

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
    if (motion->markov && (tw_markov_map_of(motion->markov).width != terrain->width ||
                           tw_markov_map_of(motion->markov).height != terrain->height)) {
        return TW_BAD_ARGUMENT;
    }
    if (motion->kind == TW_MOTION_RESTLESS) {
        motion->stay = 0;
    }
    return TW_OK;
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

void twi_move_chances(const tw_motion *motion, uint32_t moves, tw_cell cell, const tw_cell *seeker,
                      float chances[TW_OFFSET_COUNT]) {
    float weights[TW_OFFSET_COUNT];
    weigh_moves(motion, cell, seeker, weights);
    memset(chances, 0, sizeof weights);
    double sum = 0;
    uint32_t weighed = 0;
    for (uint32_t rest = moves; rest; rest &= rest - 1) {
        int32_t move = twi_lowest_bit(rest);
        if (weights[move] > 0 && weights[move] <= FLT_MAX) {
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
