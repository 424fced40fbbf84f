#include "games/race.h"

#include <stdio.h>

typedef struct track {
    tw_allocator allocator;
    uint32_t length;
    bool is_lazy;
} track;

typedef struct runner {
    const track *rules;
    uint32_t habit;
    tw_random random;
} runner;

enum {
    HABIT_DICE,
    HABIT_WALKER,
    HABIT_CHEAT,
};

static tw_status create(const int32_t *options, const tw_level *level,
                        const tw_allocator *allocator, void **rules, tw_error *error) {
    int32_t length = level ? tw_level_tiles(level)->width : options[0];
    if (length < 3) {
        return tw_error_set(error, 0, 0, "the track is too short");
    }
    track *made = *rules = tw_allocate(allocator, 1, sizeof *made);
    if (!made) {
        return TW_NO_MEMORY;
    }
    *made = (track){.allocator = *allocator, .length = (uint32_t)length};
    return TW_OK;
}

static void destroy(void *rules) {
    tw_allocator allocator = ((track *)rules)->allocator;
    tw_release(&allocator, rules);
}

static tw_status load_model(void *rules, const char *text, size_t length, tw_error *error) {
    bool is_lazy = ((track *)rules)->is_lazy = tw_text_is((tw_text){text, length}, "lazy");
    return is_lazy ? TW_OK : tw_error_set(error, 1, 1, "not a model");
}

static tw_game_shape shape(const void *rules) {
    (void)rules;
    return (tw_game_shape){sizeof(race_state), sizeof(race_state), 2, 3};
}

static tw_side side(const void *rules, uint32_t seat) {
    (void)rules;
    return (tw_side)seat;
}

static void start(const void *rules, tw_random random, void *block) {
    (void)rules;
    race_state *state = block;
    *state = (race_state){.places = {tw_random_below(&random, 3)}};
    state->places[1] = tw_random_below(&random, 3);
}

static bool is_legal(const void *rules, const void *block, uint32_t seat, uint32_t action) {
    (void)rules;
    return action != RACE_LEAP || !((const race_state *)block)->has_leapt[seat];
}

static void step(const void *rules, void *block, const uint32_t *actions) {
    (void)rules;
    race_state *state = block;
    state->turns++;
    for (int seat = 0; seat < 2; seat++) {
        state->places[seat] += actions[seat];
        state->has_leapt[seat] = actions[seat] == RACE_LEAP;
    }
}

static tw_game_progress progress(const void *rules, const void *block) {
    static const tw_outcome by_arrivals[2][2] = {{TW_PLAYING, TW_LOST}, {TW_WON, TW_DRAWN}};
    const race_state *state = block;
    uint32_t length = ((const track *)rules)->length;
    return (tw_game_progress){by_arrivals[state->places[0] >= length][state->places[1] >= length],
                              state->turns, .tallies = {state->places[0]}};
}

static void observe(const void *rules, const void *block, uint32_t seat, void *observation) {
    (void)rules;
    race_state *seen = observation;
    *seen = *(const race_state *)block;
    seen->seat = seat;
}

static void describe(const void *rules, const void *observation, tw_scene *scene) {
    const race_state *seen = observation;
    tw_scene_begin(scene, (int32_t)((const track *)rules)->length, 2);
    tw_scene_add_actor(scene, (tw_actor){.x = (float)seen->places[seen->seat]});
    tw_scene_add_line(scene, "Seat %u", seen->seat);
}

static void name_action(const void *rules, uint32_t action, char name[TW_ACTION_NAME_SIZE]) {
    (void)rules;
    snprintf(name, TW_ACTION_NAME_SIZE, "%s", (const char *[]){"wait", "walk", "leap"}[action]);
}

static tw_status create_runner(const void *rules, uint32_t habit, const tw_allocator *allocator,
                               void **agent) {
    runner *made = *agent = tw_allocate(allocator, 1, sizeof *made);
    if (made) {
        *made = (runner){.rules = rules, .habit = habit};
    }
    return made ? TW_OK : TW_NO_MEMORY;
}

static void destroy_runner(void *agent) {
    tw_release(&((runner *)agent)->rules->allocator, agent);
}

static void start_runner(void *agent, tw_random random) {
    ((runner *)agent)->random = random;
}

static uint32_t act(void *agent, const void *observation) {
    runner *self = agent;
    const race_state *seen = observation;
    if (self->habit == HABIT_DICE) {
        return tw_random_below(&self->random, 3 - seen->has_leapt[seen->seat]);
    }
    return self->habit == HABIT_CHEAT ? RACE_LEAP : !self->rules->is_lazy;
}

static void explain(const void *agent, tw_scene *scene) {
    tw_scene_add_mark(scene, (tw_mark){.group = ((const runner *)agent)->habit});
}

static size_t save(const void *agent, void *memory, size_t capacity) {
    if (capacity >= sizeof(tw_random)) {
        *(tw_random *)memory = ((const runner *)agent)->random;
    }
    return sizeof(tw_random);
}

static tw_status load(void *agent, const void *memory, size_t size) {
    assert_int_equal(size, sizeof(tw_random));
    start_runner(agent, *(const tw_random *)memory);
    return TW_OK;
}

#define RUNNER create_runner, destroy_runner, start_runner, act, explain, save, load

const tw_game race_game = {
    TW_SIZED(tw_game),
    .rules_version = 3,
    .name = "race",
    .usual_agents = {"walker", "dice"},
    .options = (const tw_game_option[]){{"length", "of the track", 1, 1000, 20, 0}, {0}},
    .agents = (const tw_agent_kind[]){{"dice", "", 3, HABIT_DICE, RUNNER},
                                      {"walker", "", 3, HABIT_WALKER, RUNNER},
                                      {"cheat", "", 1, HABIT_CHEAT, RUNNER},
                                      {0}},
    .controls = (const tw_control[]){{TW_BUTTON_RIGHT, RACE_WALK, "walk"},
                                     {TW_BUTTON_JUMP, RACE_LEAP, "leap"},
                                     {0}},
    .create = create,
    .destroy = destroy,
    .shape = shape,
    .side = side,
    .start = start,
    .is_legal = is_legal,
    .step = step,
    .progress = progress,
    .observe = observe,
    .describe = describe,
    .name_action = name_action,
    .load_model = load_model,
};

race_table open_race(const char *agent, const char *against) {
    race_table table;
    tw_seating seating = {TW_SIZED(tw_seating), 1, agent, against};
    assert_ok(tw_rules_create(&race_game, NULL, &table.rules, NULL));
    assert_ok(tw_session_create(table.rules, &seating, NULL, &table.session, NULL));
    return table;
}

void close_race(race_table table) {
    tw_session_destroy(table.session);
    tw_rules_destroy(table.rules);
}

race_state state_of(const tw_session *session) {
    return *(const race_state *)tw_session_state(session);
}

void play_to_the_end(tw_session *session) {
    while (tw_session_progress(session).outcome == TW_PLAYING) {
        assert_ok(tw_session_step(session));
    }
}
