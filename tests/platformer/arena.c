#include "arena.h"

#include <stdlib.h>
#include <string.h>

arena *open_arena(const char *text, platformer_kind kind) {
    arena *game = calloc(1, sizeof *game);
    tw_level *level;
    assert_ok(tw_level_read(text, strlen(text), NULL, &level, NULL));
    assert_ok(tw_rules_create(tw_platformer_game(), &(tw_setup){TW_SIZED(tw_setup), .level = level},
                              &game->rules, NULL));
    tw_level_destroy(level);
    game->own = tw_rules_data(game->rules);
    void *agent;
    assert_ok(platformer_mind_create(game->own, kind, NULL, &agent));
    game->mind = agent;
    platformer_mind_start(agent, tw_random_seeded(1, 1));
    platformer_start(game->own, tw_random_seeded(1, 0), &game->state);
    return game;
}

void close_arena(arena *game) {
    platformer_mind_destroy(game->mind);
    tw_rules_destroy(game->rules);
    free(game);
}

void put_fighter(arena *game, uint32_t seat, tw_cell cell) {
    assert_ok(tw_platforms_place(game->own->graph, cell, &game->state.fighters[seat].body));
}

tw_cell cell_of_seat(const arena *game, uint32_t seat) {
    return platformer_cell_of(game->own, &game->state.fighters[seat].body);
}

void play_ticks(arena *game, uint32_t ticks) {
    for (uint32_t tick = 0; tick < ticks; tick++) {
        platformer_state seen;
        platformer_observe(game->own, &game->state, 1, &seen);
        game->enemy_action = platformer_mind_act(game->mind, &seen);
        uint32_t actions[PLATFORMER_MOST_SEATS] = {game->player_action, game->enemy_action};
        platformer_step(game->own, &game->state, actions);
    }
}

uint32_t ticks_until(arena *game, const char *label) {
    for (uint32_t ticks = 1; ticks < 1000; ticks++) {
        play_ticks(game, 1);
        if (strcmp(game->mind->memory.label, label) == 0) {
            return ticks;
        }
    }
    fail_msg("still %s, and never %s", game->mind->memory.label, label);
    return 0;
}
