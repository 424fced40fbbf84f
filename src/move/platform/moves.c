// Plays one move to its end, reporting where it arrives and leaving forks on the way.
#include "move/platform/explore.h"

typedef enum arrival_kind {
    ARRIVAL_NONE,   // not on a spot where it could stop
    ARRIVAL_HOME,   // still on the spot where it began
    ARRIVAL_BEYOND, // on another, or back home after a flight
} arrival_kind;

// What one move remembers from tick to tick.
typedef struct move_trial {
    uint32_t buttons;
    bool is_launch; // it left a footing, so it runs to its end even where others have been
    int32_t spot;
    arrival_kind arrival;
    uint32_t still_ticks;
    float speed; // across, in the tick before
    float dy;
    float start_y;
    twi_patience patience;
} move_trial;

static arrival_kind arrive(twi_explorer *explorer, const twi_motion *motion, int32_t spot) {
    twi_quest *quest = explorer->quest;
    if (spot == TWI_NOWHERE) {
        return ARRIVAL_NONE;
    }
    if (spot == quest->home) {
        return twi_has_flown(motion) ? ARRIVAL_BEYOND : ARRIVAL_HOME;
    }
    if (quest->wants(quest, motion, spot)) {
        twi_motion stopped;
        twi_copy_motion(&explorer->graph->world, &stopped, motion);
        if (!twi_rest_on_spot(explorer->graph, &stopped, spot)) {
            return ARRIVAL_NONE;
        }
        if (quest->keep(quest, motion, spot)) {
            explorer->forks_since_news = 0;
        }
    }
    return ARRIVAL_BEYOND;
}

TWI_INLINE void note_pose(twi_quest *quest, const twi_motion *motion) {
    tw_pose pose = motion->pose;
    float speed = twi_magnitude(motion->dx);
    quest->top_speed = speed > quest->top_speed ? speed : quest->top_speed;
    quest->left = pose.x < quest->left ? pose.x : quest->left;
    quest->right = pose.x > quest->right ? pose.x : quest->right;
    quest->top = pose.y < quest->top ? pose.y : quest->top;
    quest->bottom = pose.y > quest->bottom ? pose.y : quest->bottom;
    if (TWI_RARELY(quest->watch)) {
        quest->watch(quest, pose);
    }
}

// Plays a tick, and says whether the move goes on.
TWI_INLINE bool play_tick(twi_explorer *explorer, twi_motion *motion, move_trial *trial) {
    const twi_world *world = &explorer->graph->world;
    if (motion->ticks >= explorer->quest->last_tick ||
        !twi_advance(world, motion, trial->buttons)) {
        return false;
    }
    // Down with jump is tried for games in which that drops; where it jumps, it is nothing new.
    if (trial->buttons >= (TW_PRESS_DOWN | TW_PRESS_JUMP) && motion->dy < 0) {
        return false;
    }
    note_pose(explorer->quest, motion);
    int32_t spot = twi_spot_of(explorer->graph, motion->pose);
    if (spot != trial->spot) {
        trial->spot = spot;
        trial->arrival = arrive(explorer, motion, spot);
    }
    // A run-up goes on over other spots for as long as it gains speed.
    bool is_run_up =
        motion->footings == 1 << TW_ON_GROUND && twi_magnitude(motion->dx) > trial->speed * 1.01F;
    trial->speed = twi_magnitude(motion->dx);
    trial->still_ticks = motion->dx == 0 && motion->dy == 0 ? trial->still_ticks + 1 : 0;
    return (trial->arrival != ARRIVAL_BEYOND || is_run_up) &&
           trial->still_ticks <= world->physics.ticks_per_second / 8 &&
           twi_is_patient(world, &trial->patience, motion->pose);
}

// Jump is let go at the top, so that it can be pressed again, and down once through the platform.
TWI_INLINE void let_go(const twi_motion *motion, move_trial *trial) {
    if (motion->pose.footing == TW_IN_AIR && trial->dy < 0 && motion->dy >= 0) {
        trial->buttons &= ~(uint32_t)TW_PRESS_JUMP;
    }
    if (trial->is_launch && motion->pose.footing == TW_IN_AIR &&
        motion->pose.y > trial->start_y + 0.25F && trial->buttons & TW_PRESS_DOWN) {
        trial->buttons &= TWI_SIDEWAYS;
    }
    trial->dy = motion->dy;
}

static move_trial begin_trial(const twi_explorer *explorer, const twi_motion *motion,
                              uint32_t buttons) {
    int32_t spot = twi_spot_of(explorer->graph, motion->pose);
    bool is_home = spot != TWI_NOWHERE && spot == explorer->quest->home;
    return (move_trial){.buttons = buttons,
                        .is_launch = motion->pose.footing != TW_IN_AIR,
                        .spot = spot,
                        .arrival = is_home ? ARRIVAL_HOME : ARRIVAL_NONE,
                        .start_y = motion->pose.y,
                        .patience = {motion->pose.y, 0}};
}

// Leaves a fork. False if others have been here and may be left to go on in its place.
static bool passes_fork(twi_explorer *explorer, const twi_motion *motion, const move_trial *trial) {
    if (motion->pose.y > explorer->lowest && !motion->is_from_edge &&
        !(motion->pressed & TW_PRESS_DOWN)) {
        return false;
    }
    return trial->arrival == ARRIVAL_BEYOND || twi_fork_if_new(&explorer->forks, motion) ||
           (trial->is_launch && twi_depth_band(&explorer->forks, motion) <= 1);
}

void twi_try_move(twi_explorer *explorer, const twi_motion *fork, uint32_t buttons) {
    const twi_world *world = &explorer->graph->world;
    twi_motion motion;
    twi_motion before;
    twi_copy_motion(world, &motion, fork);
    motion.changes++;
    move_trial trial = begin_trial(explorer, &motion, buttons);
    bool may_step_off = !(buttons & (TW_PRESS_JUMP | TW_PRESS_DOWN));
    int32_t band = twi_depth_band(&explorer->forks, &motion);
    for (uint32_t wait = explorer->stride - motion.ticks % explorer->stride;;) {
        bool had_footing = may_step_off && motion.pose.footing != TW_IN_AIR;
        if (had_footing) {
            twi_copy_motion(world, &before, &motion);
        }
        if (!play_tick(explorer, &motion, &trial)) {
            return;
        }
        if (had_footing && motion.pose.footing == TW_IN_AIR) {
            before.is_from_edge = motion.is_from_edge = true;
            twi_fork_if_new(&explorer->forks, &before);
            twi_fork_if_new(&explorer->forks, &motion);
        }
        let_go(&motion, &trial);
        int32_t band_before = band;
        band = twi_depth_band(&explorer->forks, &motion);
        if (band > 0 && motion.dy > 0 ? band != band_before : --wait == 0) {
            wait = explorer->stride;
            if (!passes_fork(explorer, &motion, &trial)) {
                return;
            }
        }
    }
}

void twi_begin_quest(twi_explorer *explorer, const twi_motion *start, twi_quest *quest) {
    explorer->quest = quest;
    quest->home = twi_spot_of(explorer->graph, start->pose);
    quest->top_speed = 0;
    quest->left = quest->right = start->pose.x;
    quest->top = quest->bottom = start->pose.y;
}

void twi_try_script(twi_explorer *explorer, const twi_motion *start, const twi_script *script,
                    twi_quest *quest) {
    const twi_world *world = &explorer->graph->world;
    twi_begin_quest(explorer, start, quest);
    twi_motion motion;
    twi_copy_motion(world, &motion, start);
    move_trial trial = begin_trial(explorer, &motion, 0);
    for (uint32_t run = 0; run < script->count; run++) {
        uint32_t ticks = script->runs[run] >> TWI_BUTTON_BITS;
        ticks += run + 1 == script->count ? world->physics.ticks_per_second / 2 : 0;
        trial.buttons = script->runs[run] & TWI_BUTTON_MASK;
        for (uint32_t tick = 0; tick < ticks; tick++) {
            if (!play_tick(explorer, &motion, &trial)) {
                return;
            }
        }
    }
}
