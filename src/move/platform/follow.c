// Plays a route a few legs at a time, and checks each tick that the body is where it should be.
#include "move/platform/search.h"

typedef struct follower_plan {
    twi_script script;
    uint32_t tick, ticks; // played, and in all
    int32_t goal;
    uint32_t graph_version;
    float x, y;          // where the body should be after the coming tick
    uint32_t is_waiting; // for `ticks`, after finding no way
    twi_bans bans;
    uint32_t spare;
} follower_plan;

_Static_assert(sizeof(follower_plan) == sizeof((tw_platform_follower){0}.plan), "a plan must fit");

// Plain walking is planned some way ahead, so that the goal's field is seldom needed.
static bool plan_ahead(tw_platform_search *search, twi_motion *motion, twi_journey *journey) {
    if (!twi_add_leg(search, motion, journey)) {
        return false;
    }
    while (!journey->has_arrived && motion->script.count <= 2 && !twi_has_flown(motion) &&
           motion->ticks < search->graph->world.physics.ticks_per_second &&
           twi_add_leg(search, motion, journey)) {
    }
    return true;
}

static tw_status plan_again(tw_platform_search *search, follower_plan *plan, const void *state,
                            int32_t goal) {
    const twi_world *world = &search->graph->world;
    twi_motion motion;
    twi_begin_motion(world, &motion, state);
    twi_journey journey = {goal, .is_hasty = true};
    if (plan->goal == goal && plan->graph_version == search->graph->version && !plan->is_waiting) {
        journey.bans = plan->bans;
    }
    bool has_way = motion.pose.footing != TW_PERISHED && plan_ahead(search, &motion, &journey);
    uint32_t wait = world->physics.ticks_per_second / (motion.pose.footing == TW_IN_AIR ? 10 : 2);
    *plan = (follower_plan){.script = motion.script,
                            .ticks = has_way ? motion.ticks : wait,
                            .goal = goal,
                            .graph_version = search->graph->version,
                            .is_waiting = !has_way,
                            .bans = journey.bans};
    return has_way ? TW_OK : TW_UNREACHABLE;
}

// Plays the plan's next tick on a copy.
static tw_pose foresee(const twi_world *world, const follower_plan *plan, uint32_t tick,
                       void *state) {
    tw_pose pose;
    world->physics.step(world->physics.context, state, twi_script_buttons(&plan->script, tick));
    twi_locate(world, state, &pose);
    return pose;
}

static bool is_plan_current(const tw_platforms *graph, const follower_plan *plan, const void *state,
                            int32_t goal) {
    if (plan->tick >= plan->ticks || plan->graph_version != graph->version) {
        return false;
    }
    // A move that is under way between spots is finished, whatever the goal is now.
    if (plan->goal == goal) {
        return true;
    }
    tw_pose pose;
    twi_locate(&graph->world, state, &pose);
    return !plan->is_waiting && twi_spot_of(graph, pose) == TWI_NOWHERE;
}

// Looks two ticks ahead, so that a change of speed alone is noticed at once.
static bool stays_on_plan(const twi_world *world, follower_plan *plan, const void *state) {
    _Alignas(max_align_t) unsigned char copy[TW_MAX_STATE_SIZE];
    memcpy(copy, state, world->physics.state_size);
    tw_pose next = foresee(world, plan, plan->tick, copy);
    if (plan->tick > 0 && (next.x != plan->x || next.y != plan->y)) {
        return false;
    }
    next = foresee(world, plan, plan->tick + 1, copy);
    plan->x = next.x;
    plan->y = next.y;
    return true;
}

tw_status tw_follow_platforms(tw_platform_search *search, tw_platform_follower *follower,
                              const void *state, tw_cell goal, uint32_t *buttons) {
    if (!search || !follower || !state || !buttons) {
        return TW_BAD_ARGUMENT;
    }
    const tw_platforms *graph = search->graph;
    follower_plan plan;
    memcpy(&plan, follower->plan, sizeof plan);
    int32_t place = twi_place_number(graph, goal);
    if (!is_plan_current(graph, &plan, state, place) ||
        !stays_on_plan(&graph->world, &plan, state)) {
        follower->status = twi_check_goal(graph, goal);
        if (follower->status == TW_OK) {
            follower->status = plan_again(search, &plan, state, place);
            stays_on_plan(&graph->world, &plan, state);
        } else {
            plan = (follower_plan){0};
        }
    }
    *buttons = twi_script_buttons(&plan.script, plan.tick++);
    memcpy(follower->plan, &plan, sizeof plan);
    return follower->status;
}
