// Tree search in a game of your own: two light cycles move at once, and the first to crash loses.
// A searches with 2,000 simulations a move; B only avoids walls.
#include <stdio.h>

#include <tilewit/tree_search.h>

enum {
    WIDTH = 12,
    HEIGHT = 8,
    ROW = WIDTH + 1 // with its line break, which is also the wall on both sides
};

typedef struct duel {
    char cells[HEIGHT * ROW + 1];
    int heads[2];
} duel;

static const int offsets[] = {-ROW, ROW, -1, 1};

static bool is_free(const duel *game, int cell) {
    return cell >= 0 && cell < HEIGHT * ROW && game->cells[cell] == '.';
}

static uint32_t list_turns(void *context, const void *state, uint32_t player, uint32_t *actions) {
    (void)context;
    const duel *game = state;
    uint32_t count = 0;
    for (uint32_t action = 0; action < 4; action++) {
        if (is_free(game, game->heads[player] + offsets[action])) {
            actions[count++] = action;
        }
    }
    return count;
}

static bool ride(void *context, void *state, const uint32_t *actions, tw_random *random,
                 double *scores) {
    (void)context, (void)random;
    duel *game = state;
    int a = game->heads[0] += offsets[actions[0]];
    int b = game->heads[1] += offsets[actions[1]];
    bool a_lives = a != b && is_free(game, a);
    bool b_lives = a != b && is_free(game, b);
    if (a_lives && b_lives) {
        game->cells[a] = 'A';
        game->cells[b] = 'B';
        return false;
    }
    scores[0] = (1 + a_lives - b_lives) / 2.0;
    scores[1] = 1 - scores[0];
    return true;
}

int main(void) {
    duel game = {.heads = {3 * ROW + 1, 4 * ROW + WIDTH - 2}};
    for (int cell = 0; cell < HEIGHT * ROW; cell++) {
        game.cells[cell] = cell % ROW == WIDTH ? '\n' : '.';
    }
    game.cells[game.heads[0]] = 'A';
    game.cells[game.heads[1]] = 'B';

    tw_tree_game rules = {TW_SIZED(tw_tree_game),    .player_count = 2,          .action_count = 4,
                          .state_size = sizeof game, .list_actions = list_turns, .step = ride};
    tw_tree *tree;
    if (tw_tree_create(&rules, 10000, NULL, &tree) != TW_OK) {
        return 1;
    }
    tw_random dice = tw_random_seeded(1, 0);
    tw_tree_query query = {TW_SIZED(tw_tree_query), .budget = 2000, .state = &game,
                           .random = &dice};
    double scores[2];
    uint32_t actions[2];
    do {
        tw_tree_search(tree, &query, actions);
        uint32_t turns[4] = {0};
        actions[1] = turns[tw_random_below(&dice, list_turns(NULL, &game, 1, turns))];
        tw_tree_advance(tree, actions);
    } while (!ride(NULL, &game, actions, &dice, scores));

    printf("%sA scores %g\n", game.cells, scores[0]);
    tw_tree_destroy(tree);
    return scores[0] != 1;
}
