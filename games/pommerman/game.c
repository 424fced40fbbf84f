// Pommerman's table.
#include "agents.h"
#include "scene.h"

#include <string.h>

typedef struct pom_rules {
    tw_allocator allocator;
    uint32_t tick_rate;
} pom_rules;

typedef struct contest {
    pom_state state;
    pom_cells own_flames[POM_FLAME_LIVES]; // those of seat 0's bombs, by the step modulo their life
    uint32_t first_agent;                  // the one in seat 0
} contest;

static const tw_game_option options[] = {
    {"tick-rate", "steps a second on a screen", 1, 1000, 4, 0},
    {0},
};

static tw_status create(const int32_t *values, const tw_level *level, const tw_allocator *allocator,
                        void **made, tw_error *error) {
    if (level) {
        return tw_error_set(error, 0, 0, "Pommerman draws its own board, and takes no level");
    }
    pom_rules *rules = *made = tw_allocate(allocator, 1, sizeof *rules);
    if (!rules) {
        return TW_NO_MEMORY;
    }
    *rules = (pom_rules){allocator ? *allocator : (tw_allocator){0}, (uint32_t)values[0]};
    return TW_OK;
}

static void destroy(void *rules) {
    tw_allocator allocator = ((pom_rules *)rules)->allocator;
    tw_release(&allocator, rules);
}

static tw_game_shape shape(const void *rules) {
    (void)rules;
    return (tw_game_shape){sizeof(contest), sizeof(tw_pommerman_observation), POM_AGENTS,
                           POM_ACTIONS};
}

static tw_side side(const void *rules, uint32_t seat) {
    (void)rules;
    return seat == 0 ? TW_SIDE_AGENT : TW_SIDE_AGAINST;
}

static uint32_t ticks_per_second(const void *rules) {
    return ((const pom_rules *)rules)->tick_rate;
}

static void start(const void *rules, tw_random random, void *block) {
    (void)rules;
    contest *game = memset(block, 0, sizeof *game);
    pom_make_board(&game->state, &random);
}

static void rotate_seats(const void *rules, uint64_t number, void *block) {
    (void)rules;
    ((contest *)block)->first_agent = number % POM_AGENTS;
}

static uint32_t agent_in(const contest *game, uint32_t seat) {
    return (game->first_agent + seat) % POM_AGENTS;
}

// As in the benchmark, an action that cannot be carried out is a way to stay.
static bool is_legal(const void *rules, const void *block, uint32_t seat, uint32_t action) {
    (void)rules;
    const contest *game = block;
    return seat < POM_AGENTS && action < POM_ACTIONS &&
           (action == TW_BOMBER_STAY || game->state.agents[agent_in(game, seat)].is_alive);
}

static void step(const void *rules, void *block, const uint32_t *by_seat) {
    (void)rules;
    contest *game = block;
    uint32_t actions[POM_AGENTS];
    for (uint32_t seat = 0; seat < POM_AGENTS; seat++) {
        actions[agent_in(game, seat)] = by_seat[seat];
    }
    pom_cells blasts[POM_NOBODY + 1] = {0};
    pom_step(&game->state, actions, blasts);
    game->own_flames[game->state.step % POM_FLAME_LIVES] = blasts[game->first_agent];
}

// Results are told from seat 0, so the game need not outlast it.
static tw_game_progress progress(const void *rules, const void *block) {
    (void)rules;
    const contest *game = block;
    const pom_agent *me = &game->state.agents[game->first_agent];
    bool has_opponents = pom_others(&game->state, game->first_agent) != 0;
    tw_game_progress now = {.turns = game->state.step};
    if (!me->is_alive) {
        now.outcome = has_opponents ? TW_LOST : TW_DRAWN;
        now.tallies[0] =
            pom_has(game->own_flames[0] | game->own_flames[1] | game->own_flames[2], me->cell);
    } else if (!has_opponents || now.turns >= POM_LAST_STEP) {
        now.outcome = has_opponents ? TW_DRAWN : TW_WON;
    }
    return now;
}

static void observe(const void *rules, const void *block, uint32_t seat, void *observation) {
    (void)rules;
    const contest *game = block;
    pom_observe(&game->state, agent_in(game, seat), observation);
}

const tw_game *tw_pommerman_game(void) {
    static const tw_game game = {
        TW_SIZED(tw_game),
        .rules_version = 1,
        .name = "pommerman",
        .summary = "the four-player bomb battle; also 'bomber --rules pommerman'",
        .how_to_play = "Be the last one alive within 800 steps.\n"
                       "A bomb goes off after nine steps, along its row and column.\n"
                       "Wood hides extra bombs, extra range and the kick.\n"
                       "With the kick, walk into a bomb to send it sliding.\n"
                       "Opponents block your way, but only flames kill.",
        .usual_agents = {"mcts", "simple"},
        .options = options,
        .agents = pom_agent_kinds,
        .controls = bomber_controls,
        .looks = pom_looks,
        .overlays = pom_overlays,
        .tally_names = bomber_tally_names,
        .create = create,
        .destroy = destroy,
        .shape = shape,
        .side = side,
        .ticks_per_second = ticks_per_second,
        .start = start,
        .is_legal = is_legal,
        .step = step,
        .progress = progress,
        .observe = observe,
        .describe = pom_describe,
        .encoding = &pom_encoding,
        .name_action = bomber_name_action,
        .rotate_seats = rotate_seats,
    };
    return &game;
}
