// The classic enemy's state table. The squad and the learner use it too, and fight in their own
// ways.
#include "agents.h"

enum {
    IDLE,
    PATROL,
    CHASE,
    ATTACK,
    ALERT,
    RETREAT,
    DEAD,
};

static const platformer_mind *mind_of(const void *agent) {
    return agent;
}

static bool is_dead(void *agent) {
    return mind_of(agent)->self.health == 0;
}

static bool is_wounded(void *agent) {
    return mind_of(agent)->self.health < PLATFORMER_WOUNDED;
}

static bool is_healed(void *agent) {
    return mind_of(agent)->self.health > PLATFORMER_HEALED;
}

// For the squad, a comrade's call is as good as sight.
static bool sees(void *agent) {
    return mind_of(agent)->memory.lost_for == 0;
}

static bool cannot_see(void *agent) {
    return !sees(agent);
}

static bool has_lost_track(void *agent) {
    return mind_of(agent)->memory.lost_for >= PLATFORMER_CHASE_TICKS;
}

static bool can_shoot(void *agent) {
    return mind_of(agent)->can_shoot;
}

static bool cannot_shoot(void *agent) {
    return !can_shoot(agent);
}

static void idle(void *agent, tw_fsm_run *run) {
    platformer_look_about(agent, run->ticks);
}

static void patrol(void *agent, tw_fsm_run *run) {
    platformer_patrol(agent, run->ticks);
}

static void fight(void *agent, tw_fsm_run *run) {
    if (mind_of(agent)->kind == PLATFORMER_SQUAD) {
        platformer_close_in(agent, run->ticks);
    } else if (mind_of(agent)->kind == PLATFORMER_LEARNER) {
        platformer_use_tactics(agent, run->ticks);
    } else if (run->state == CHASE) {
        platformer_chase(agent, run->ticks);
    } else {
        platformer_attack(agent);
    }
}

static void search(void *agent, tw_fsm_run *run) {
    platformer_search(agent, run->ticks);
}

static void retreat(void *agent, tw_fsm_run *run) {
    (void)run;
    platformer_retreat(agent);
}

static const tw_fsm_state states[] = {
    [IDLE] = {"idle", .update = idle},     [PATROL] = {"patrol", .update = patrol},
    [CHASE] = {"chase", .update = fight},  [ATTACK] = {"attack", .update = fight},
    [ALERT] = {"alert", .update = search}, [RETREAT] = {"retreat", .update = retreat},
    [DEAD] = {"dead", .is_final = 1},
};

static const tw_fsm_rule table_rules[] = {
    {TW_ANY_STATE, DEAD, .when = is_dead, .label = "health 0"},
    {TW_ANY_STATE, RETREAT, .when = is_wounded, .label = "health under 30"},
    {IDLE, CHASE, .when = sees, .label = "sees"},
    {IDLE, PATROL, .after = PLATFORMER_IDLE_TICKS},
    {PATROL, CHASE, .when = sees, .label = "sees"},
    {PATROL, IDLE, .after = PLATFORMER_PATROL_TICKS},
    {CHASE, ATTACK, .when = can_shoot, .label = "in range and in sight"},
    {CHASE, ALERT, .when = has_lost_track, .label = "unseen for 90"},
    {ATTACK, ALERT, .when = cannot_see, .label = "out of sight"},
    {ATTACK, CHASE, .when = cannot_shoot, .label = "out of range"},
    {ALERT, CHASE, .when = sees, .label = "sees"},
    {ALERT, PATROL, .after = PLATFORMER_ALERT_TICKS},
    {RETREAT, PATROL, .when = is_healed, .label = "health over 50"},
};

tw_status platformer_create_machine(const tw_allocator *allocator, tw_fsm **machine) {
    tw_fsm_table table = {TW_SIZED(tw_fsm_table), .states = states,
                          .state_count = sizeof states / sizeof *states, .rules = table_rules,
                          .rule_count = sizeof table_rules / sizeof *table_rules};
    return tw_fsm_create(&table, allocator, machine, NULL);
}

void platformer_run_machine(platformer_mind *mind) {
    platformer_memory *memory = &mind->memory;
    memory->label[0] = '\0';
    if (tw_fsm_tick(mind->rules->soldier_machine, &memory->run, mind) == TW_OK &&
        !memory->label[0]) {
        platformer_set_label(mind, states[memory->run.state].name);
    }
}
