// Bayes' rule: each weight is multiplied by how likely the evidence is, were the hider there.
#include <float.h>

#include "infer/belief/belief.h"
#include "sense/sight/eye.h"
#include "sense/sight/sound_steps.h"
#include "world/breadth_first.h"

typedef struct view_marking {
    tw_belief *belief;
    float miss;
} view_marking;

static void mark_in_view(void *context, tw_cell cell) {
    const view_marking *job = context;
    float *miss = &job->belief->misses[twi_spot(job->belief, cell)];
    if (twi_mark_cell(job->belief, cell)) {
        *miss = job->miss;
    } else {
        *miss = twi_kept_possible(*miss * job->miss);
    }
}

tw_status twi_mark_views(tw_belief *belief, const tw_eye *eyes, size_t eye_count) {
    tw_status status = belief ? twi_check_eyes(belief->terrain, eyes, eye_count) : TW_BAD_ARGUMENT;
    for (size_t index = 0; status == TW_OK && index < eye_count; index++) {
        twi_eye eye;
        twi_read_eye(&eye, belief->terrain, twi_eye_at(eyes, index));
        twi_visit_view(&eye, mark_in_view, &(view_marking){belief, eye.miss});
    }
    return status;
}

void twi_clear_marks(tw_belief *belief) {
    while (belief->marked_count > 0) {
        belief->marks[belief->marked[--belief->marked_count]] = 0;
    }
    belief->marked_box = TWI_NO_RECT;
}

static void weigh_spot(tw_belief *belief, ptrdiff_t spot, float likelihood, bool spares_still) {
    for (uint32_t motion = 0; motion < belief->motion_count; motion++) {
        if (spares_still && belief->motions[motion].kind == TW_MOTION_STILL) {
            continue;
        }
        float *weight = &belief->weights[motion][spot];
        float weighed = *weight > 0 && likelihood > 0 ? *weight * likelihood + TWI_LEAST_WEIGHT : 0;
        belief->total -= (double)*weight - weighed;
        *weight = weighed;
    }
}

// Subtraction keeps the total's precision only while most of it is left.
static bool is_anything_left(tw_belief *belief) {
    return belief->total > belief->summed / 2 || twi_recount_belief(belief);
}

typedef void evidence_weigher(tw_belief *belief, const void *evidence);

static tw_status take_evidence(tw_belief *belief, evidence_weigher *weigh, const void *evidence) {
    tw_status status = TW_OK;
    for (int try = 0; try < 2; try++) {
        weigh(belief, evidence);
        if (is_anything_left(belief)) {
            break;
        }
        status = TW_IMPOSSIBLE;
        tw_belief_reset(belief);
    }
    twi_clear_marks(belief);
    return status;
}

// The evidence is a sound, or NULL for a look.
static void weigh_by_misses(tw_belief *belief, const void *evidence) {
    const tw_sound *sound = evidence;
    for (size_t index = 0; index < belief->marked_count; index++) {
        weigh_spot(belief, belief->marked[index], belief->misses[belief->marked[index]],
                   sound && sound->is_footstep);
    }
}

tw_status tw_belief_look(tw_belief *belief, const tw_eye *eyes, size_t eye_count) {
    tw_status status = twi_mark_views(belief, eyes, eye_count);
    return status == TW_OK ? take_evidence(belief, weigh_by_misses, NULL) : status;
}

// The difference of two rolls has a triangle of chances, and a reading of 0 takes its whole tail.
static float likelihood_of_sound(const tw_sound *sound, int32_t steps) {
    if (sound->distance == TW_SILENCE) {
        return sound->miss;
    }
    double sides = sound->error + 1.0;
    double ways = sides - abs(sound->distance - steps);
    if (ways <= 0) {
        return 0;
    }
    return (float)((sound->distance == 0 ? ways * (ways + 1) / 2 : ways) / (sides * sides));
}

// From a solid cell, it goes only across the sides.
TWI_INLINE void carry_sound(const tw_belief *belief, twi_bfs *search, tw_cell cell) {
    const twi_terrain *terrain = belief->terrain;
    bool has_diagonals = belief->hider.walker.diagonals != TWI_NO_DIAGONALS;
    if (terrain->topology.is_flat && !terrain->sides.opaque_count) {
        uint32_t open = twi_lanes_around(&terrain->open, cell);
        twi_bfs_reach_flat(search, has_diagonals && open >> TWI_HERE & 1
                                       ? twi_steps_among(open, TWI_BOTH_SIDES_OPEN)
                                       : open & TWI_STRAIGHTS);
    } else {
        twi_around steps;
        twi_sound_steps_from(terrain, cell, has_diagonals && twi_lanes_get(&terrain->open, cell),
                             &steps);
        twi_bfs_reach_around(search, &steps);
    }
}

// Each cell reached is marked, with the sound's likelihood in `misses`.
static void mark_earshot(tw_belief *belief, const tw_sound *sound) {
    int32_t reach = sound->range ? sound->range : INT32_MAX;
    if (sound->distance != TW_SILENCE) {
        reach = twi_min(reach, sound->distance + sound->error);
    }
    uint32_t origin = (uint32_t)twi_spot(belief, (tw_cell){0, 0});
    twi_bfs search = {belief->marks + origin, belief->marked, .stride = (uint32_t)belief->stride};
    twi_rect box = TWI_NO_RECT;
    float likelihood = 0;
    int32_t steps = -1;
    for (twi_bfs_begin(&search, twi_bfs_node(&search, sound->at)); twi_bfs_take(&search);) {
        if (steps < search.steps) {
            likelihood = likelihood_of_sound(sound, ++steps);
        }
        tw_cell cell = twi_bfs_cell(&search);
        box = twi_rect_with(box, cell);
        belief->misses[origin + search.node] = likelihood;
        belief->marked[search.taken - 1] += origin; // from a node to a spot
        if (steps < reach) {
            carry_sound(belief, &search, cell);
        }
    }
    belief->marked_count = search.count;
    belief->marked_box = box;
}

static void weigh_by_noise(tw_belief *belief, const void *evidence) {
    const tw_sound *sound = evidence;
    weigh_by_misses(belief, NULL);
    for (uint32_t motion = 0; motion < belief->motion_count; motion++) {
        bool is_possible = !sound->is_footstep || belief->motions[motion].kind != TW_MOTION_STILL;
        TWI_FOR_CELLS(cell, belief->box) {
            ptrdiff_t spot = twi_spot(belief, cell);
            belief->weights[motion][spot] *= (float)(is_possible && belief->marks[spot]);
        }
    }
    belief->box = twi_rect_overlap(belief->box, belief->marked_box);
    twi_recount_belief(belief);
}

tw_status tw_belief_hear(tw_belief *belief, const tw_sound *sound) {
    tw_sound heard;
    tw_status status = belief ? tw_read_sized(&heard, sizeof heard, sound) : TW_BAD_ARGUMENT;
    if (status != TW_OK) {
        return status;
    }
    if (heard.range < 0 || heard.distance < TW_SILENCE || heard.distance > TW_MAX_CELLS ||
        heard.error < 0 || heard.error > TW_MAX_CELLS || !(heard.miss >= 0 && heard.miss <= 1) ||
        heard.is_footstep > 1) {
        return TW_BAD_ARGUMENT;
    }
    if (!twi_is_inside(belief->terrain, heard.at)) {
        return TW_OUTSIDE;
    }
    mark_earshot(belief, &heard);
    return take_evidence(belief, heard.distance == TW_SILENCE ? weigh_by_misses : weigh_by_noise,
                         &heard);
}

typedef struct likelihood_table {
    const float *likelihoods;
    double most;
} likelihood_table;

static void weigh_by_table(tw_belief *belief, const void *evidence) {
    const likelihood_table *table = evidence;
    twi_rect left = TWI_NO_RECT;
    TWI_FOR_CELLS(cell, belief->box) {
        float likelihood = table->likelihoods[twi_index(belief->terrain, cell)];
        float scaled = likelihood > 0 ? (float)(likelihood / table->most) + TWI_LEAST_WEIGHT : 0;
        weigh_spot(belief, twi_spot(belief, cell), scaled, false);
        left = likelihood > 0 ? twi_rect_with(left, cell) : left;
    }
    belief->box = left;
    twi_recount_belief(belief);
}

tw_status tw_belief_weigh(tw_belief *belief, const float *likelihoods, size_t count) {
    if (!belief || !likelihoods || count != twi_cell_count(belief->terrain)) {
        return TW_BAD_ARGUMENT;
    }
    likelihood_table table = {likelihoods, 0};
    for (size_t index = 0; index < count; index++) {
        if (!(likelihoods[index] >= 0 && likelihoods[index] <= FLT_MAX)) {
            return TW_BAD_ARGUMENT;
        }
        table.most = likelihoods[index] > table.most ? likelihoods[index] : table.most;
    }
    return take_evidence(belief, weigh_by_table, &table);
}
