// The classic soldier as a behaviour tree, who also ducks out of the line of fire when hit.
#include "agents.h"

enum {
    ROOT,
    RECOVER,
    WOUNDED,
    RETREAT,
    NOT_TOO_OFTEN,
    DUCK,
    UNDER_FIRE,
    NOT_TOO_LONG,
    RUN_FOR_COVER,
    LIE_LOW,
    FIGHT,
    IN_RANGE,
    ATTACK,
    HUNT,
    FRESH_TRAIL,
    CHASE,
    INVESTIGATE,
    OLD_TRAIL,
    SEARCH,
    KEEP_WATCH,
    IDLE,
    PATROL,
    NODE_COUNT,
};

_Static_assert((int)NODE_COUNT <= (int)PLATFORMER_TREE_NODES, "the memory must hold the tree");

static bool is_wounded(void *agent) {
    const platformer_mind *mind = agent;
    return mind->self.health < PLATFORMER_WOUNDED;
}

static tw_bt_result retreat(void *agent, uint32_t ticks) {
    (void)ticks;
    platformer_mind *mind = agent;
    platformer_retreat(mind);
    if (mind->self.health <= PLATFORMER_HEALED) {
        return TW_BT_RUNNING;
    }
    mind->memory.lost_for = PLATFORMER_CHASE_TICKS + PLATFORMER_ALERT_TICKS; // the trail is cold
    return TW_BT_SUCCESS;
}

static bool is_under_fire(void *agent) {
    const platformer_mind *mind = agent;
    return mind->self.flinch > 0 && !mind->can_shoot;
}

static tw_bt_result run_for_cover(void *agent, uint32_t ticks) {
    platformer_mind *mind = agent;
    tw_cell cover = ticks == 0 ? platformer_find_cover(mind) : mind->memory.goal;
    if (ticks == 0 && tw_same_cell(cover, mind->memory.spot)) {
        return TW_BT_FAILURE;
    }
    mind->action |= mind->can_shoot ? TW_PLATFORMER_FIRE : 0;
    return platformer_go(mind, cover) ? TW_BT_RUNNING : TW_BT_SUCCESS;
}

static tw_bt_result lie_low(void *agent, uint32_t ticks) {
    const platformer_mind *mind = agent;
    platformer_stay(agent);
    return ticks < PLATFORMER_TICK_RATE && !mind->can_shoot ? TW_BT_RUNNING : TW_BT_SUCCESS;
}

static bool is_in_range(void *agent) {
    const platformer_mind *mind = agent;
    return mind->can_shoot;
}

static tw_bt_result attack(void *agent, uint32_t ticks) {
    (void)ticks;
    platformer_attack(agent);
    return TW_BT_RUNNING;
}

static bool is_trail_fresh(void *agent) {
    const platformer_mind *mind = agent;
    return mind->memory.lost_for < PLATFORMER_CHASE_TICKS;
}

static tw_bt_result chase(void *agent, uint32_t ticks) {
    platformer_chase(agent, ticks);
    return TW_BT_RUNNING;
}

static bool is_trail_old(void *agent) {
    const platformer_mind *mind = agent;
    return mind->memory.lost_for < PLATFORMER_CHASE_TICKS + PLATFORMER_ALERT_TICKS;
}

static tw_bt_result search(void *agent, uint32_t ticks) {
    platformer_search(agent, ticks);
    return TW_BT_RUNNING;
}

static tw_bt_result idle(void *agent, uint32_t ticks) {
    if (ticks == PLATFORMER_IDLE_TICKS) {
        return TW_BT_SUCCESS;
    }
    platformer_look_about(agent, ticks);
    return TW_BT_RUNNING;
}

static tw_bt_result patrol(void *agent, uint32_t ticks) {
    platformer_patrol(agent, ticks);
    return ticks < PLATFORMER_PATROL_TICKS ? TW_BT_RUNNING : TW_BT_SUCCESS;
}

static const tw_bt_node nodes[NODE_COUNT] = {
    [ROOT] = {.kind = TW_BT_REACTIVE_SELECTOR},

    [RECOVER] = {TW_BT_SEQUENCE, .parent = ROOT},
    [WOUNDED] = {TW_BT_CONDITION, RECOVER, "wounded", .test = is_wounded},
    [RETREAT] = {TW_BT_ACTION, RECOVER, "retreat", .act = retreat},

    [NOT_TOO_OFTEN] = {TW_BT_COOLDOWN, ROOT, .count = 2 * PLATFORMER_TICK_RATE},
    [DUCK] = {TW_BT_SEQUENCE, .parent = NOT_TOO_OFTEN},
    [UNDER_FIRE] = {TW_BT_CONDITION, DUCK, "under fire", .test = is_under_fire},
    [NOT_TOO_LONG] = {TW_BT_TIMEOUT, DUCK, .count = 2 * PLATFORMER_TICK_RATE},
    [RUN_FOR_COVER] = {TW_BT_ACTION, NOT_TOO_LONG, "cover", .act = run_for_cover},
    [LIE_LOW] = {TW_BT_ACTION, DUCK, "hide", .act = lie_low},

    [FIGHT] = {TW_BT_REACTIVE_SEQUENCE, .parent = ROOT},
    [IN_RANGE] = {TW_BT_CONDITION, FIGHT, "in range", .test = is_in_range},
    [ATTACK] = {TW_BT_ACTION, FIGHT, "attack", .act = attack},

    [HUNT] = {TW_BT_REACTIVE_SEQUENCE, .parent = ROOT},
    [FRESH_TRAIL] = {TW_BT_CONDITION, HUNT, "fresh trail", .test = is_trail_fresh},
    [CHASE] = {TW_BT_ACTION, HUNT, "chase", .act = chase},

    [INVESTIGATE] = {TW_BT_REACTIVE_SEQUENCE, .parent = ROOT},
    [OLD_TRAIL] = {TW_BT_CONDITION, INVESTIGATE, "old trail", .test = is_trail_old},
    [SEARCH] = {TW_BT_ACTION, INVESTIGATE, "alert", .act = search},

    [KEEP_WATCH] = {TW_BT_SEQUENCE, .parent = ROOT},
    [IDLE] = {TW_BT_ACTION, KEEP_WATCH, "idle", .act = idle},
    [PATROL] = {TW_BT_ACTION, KEEP_WATCH, "patrol", .act = patrol},
};

tw_status platformer_create_tree(const tw_allocator *allocator, tw_bt **tree) {
    return tw_bt_create(nodes, NODE_COUNT, allocator, tree, NULL);
}

void platformer_run_tree(platformer_mind *mind) {
    if (mind->self.health == 0) {
        platformer_set_label(mind, "dead");
        return;
    }
    tw_bt_tick(mind->rules->soldier_tree, mind->memory.tree, mind);
    const tw_bt_node *active = tw_bt_active(mind->rules->soldier_tree, mind->memory.tree);
    if (active) {
        platformer_set_label(mind, active->name);
    }
}
