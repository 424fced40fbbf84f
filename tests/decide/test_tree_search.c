// Tree search on small games whose best play is known.
#include "support/check.h"

#include <tilewit/tree_search.h>

// Nim in turns: take 1 to 3 sticks, and whoever takes the last wins.
typedef struct nim {
    uint32_t sticks, turn;
} nim;

static uint32_t list_takes(void *context, const void *state, uint32_t player, uint32_t *actions) {
    (void)context;
    const nim *game = state;
    uint32_t count = 0;
    for (; player == game->turn && count < 3 && count < game->sticks; count++) {
        actions[count] = count + 1;
    }
    return count;
}

static bool take(void *context, void *state, const uint32_t *actions, tw_random *random,
                 double *scores) {
    (void)context, (void)random;
    nim *game = state;
    assert_int_equal(actions[!game->turn], 0);
    assert_in_range(actions[game->turn], 1, game->sticks);
    game->sticks -= actions[game->turn];
    scores[game->turn] = 1;
    game->turn = !game->turn;
    scores[game->turn] = 0;
    return game->sticks == 0;
}

static const tw_tree_game nim_rules = {TW_SIZED(tw_tree_game),     .player_count = 2,
                                       .action_count = 4,          .state_size = sizeof(nim),
                                       .list_actions = list_takes, .step = take};

static tw_tree *tree_of(tw_tree_game game, uint32_t most_nodes) {
    tw_tree *tree;
    assert_ok(tw_tree_create(&game, most_nodes, NULL, &tree));
    return tree;
}

static uint32_t search(tw_tree *tree, nim game, uint32_t budget, tw_random *random) {
    uint32_t best[2];
    tw_tree_query query = {TW_SIZED(tw_tree_query), .budget = budget, .state = &game,
                           .random = random};
    assert_ok(tw_tree_search(tree, &query, best));
    return best[game.turn];
}

static uint32_t visits_at_root(const tw_tree *tree) {
    uint32_t visits = 0;
    for (uint32_t action = 0; action < 4; action++) {
        visits += tw_tree_rate(tree, 0, action).visits;
    }
    return visits;
}

static void it_finds_the_winning_move_of_nim(void **unused) {
    (void)unused;
    tw_tree *tree = tree_of(nim_rules, 5000);
    tw_random random = tw_random_seeded(1, 0);
    for (uint32_t sticks = 1; sticks < 12; sticks++) {
        tw_tree_clear(tree);
        uint32_t best = search(tree, (nim){sticks, sticks % 2}, 5000, &random);
        assert_true(sticks % 4 == 0 || best == sticks % 4);
        assert_int_equal(tw_tree_rate(tree, sticks % 2, best).score > 0.5, sticks % 4 != 0);
    }
    tw_tree_destroy(tree);
}

static void a_search_in_slices_equals_one_search(void **unused) {
    (void)unused;
    tw_tree *whole = tree_of(nim_rules, 100);
    tw_tree *sliced = tree_of(nim_rules, 100);
    tw_random random = tw_random_seeded(2, 0);
    search(whole, (nim){21, 0}, 700, &random);
    random = tw_random_seeded(2, 0);
    for (int slice = 0; slice < 7; slice++) {
        search(sliced, (nim){21, 0}, 100, &random);
    }
    assert_int_equal(visits_at_root(whole), 700);
    for (uint32_t action = 0; action < 4; action++) {
        tw_tree_rating ratings[] = {tw_tree_rate(whole, 0, action),
                                    tw_tree_rate(sliced, 0, action)};
        assert_memory_equal(&ratings[0], &ratings[1], sizeof *ratings);
    }
    tw_tree_destroy(whole);
    tw_tree_destroy(sliced);
}

// The tree is full after each search, so only freed nodes let it see the end of the game.
static void advancing_keeps_the_subtree_and_frees_the_rest(void **unused) {
    (void)unused;
    tw_tree *tree = tree_of(nim_rules, 300);
    tw_random random = tw_random_seeded(3, 0);
    nim game = {40, 0};
    for (; game.sticks > 7; game = (nim){game.sticks - 1, !game.turn}) {
        search(tree, game, 2000, &random);
        uint32_t visits = tw_tree_rate(tree, game.turn, 1).visits;
        tw_tree_advance(tree, (uint32_t[]){!game.turn, game.turn});
        assert_in_range(visits_at_root(tree), 1, visits - 1);
    }
    assert_int_equal(search(tree, game, 5000, &random), 3);
    assert_true(tw_tree_rate(tree, game.turn, 3).score > 0.9);

    // What is kept does not outvote the state that it is then given.
    assert_int_not_equal(search(tree, (nim){2, game.turn}, 1, &random), 3);
    assert_int_equal(tw_tree_rate(tree, game.turn, 3).visits, 0);
    tw_tree_advance(tree, (uint32_t[]){9, 9});
    assert_int_equal(visits_at_root(tree), 0);
    tw_tree_destroy(tree);
}

static uint32_t list_two(void *context, const void *state, uint32_t player, uint32_t *actions) {
    (void)context, (void)state, (void)player;
    actions[0] = 0;
    actions[1] = 1;
    return 2;
}

// The first player's chance of winning, by both actions.
static bool gamble(void *context, void *state, const uint32_t *actions, tw_random *random,
                   double *scores) {
    (void)state;
    const double *chances = context;
    scores[0] = tw_random_fraction(random) < chances[2 * actions[0] + actions[1]];
    scores[1] = 1 - scores[0];
    return true;
}

static tw_tree_rating first_action_in(double *chances) {
    tw_tree_game rules = nim_rules;
    rules.context = chances;
    rules.list_actions = list_two;
    rules.step = gamble;
    tw_tree *tree = tree_of(rules, 1);
    tw_random random = tw_random_seeded(4, 0);
    search(tree, (nim){0}, 20000, &random);
    tw_tree_rating rating = tw_tree_rate(tree, 0, 0);
    tw_tree_destroy(tree);
    return rating;
}

static void players_who_move_at_once_do_not_see_each_other(void **unused) {
    (void)unused;
    tw_tree_rating saddle = first_action_in((double[]){0.6, 0.7, 0.3, 0.9});
    assert_true(saddle.visits > 18000);
    assert_near(saddle.score, 0.6, 0.03);
    // Matching pennies, which whoever moved second would win.
    tw_tree_rating pennies = first_action_in((double[]){0.9, 0.1, 0.1, 0.9});
    assert_in_range(pennies.visits, 9000, 11000);
    assert_near(pennies.score, 0.5, 0.1);
}

typedef struct hook_calls {
    uint32_t copies, root_prunings;
} hook_calls;

static void copy_nim(void *context, void *to, const void *from) {
    ((hook_calls *)context)->copies++;
    *(nim *)to = *(const nim *)from;
}

static uint32_t never_take_one(void *context, const void *state, uint32_t player, uint32_t depth,
                               uint32_t *actions, uint32_t count) {
    (void)state, (void)player;
    ((hook_calls *)context)->root_prunings += depth == 0;
    actions[0] = actions[count - 1];
    return count - 1;
}

static void know_nim(void *context, void *state, tw_random *random, double *scores) {
    (void)context, (void)random;
    const nim *game = state;
    scores[game->turn] = game->sticks % 4 != 0;
    scores[!game->turn] = game->sticks % 4 == 0;
}

static void hooks_copy_prune_and_evaluate(void **unused) {
    (void)unused;
    hook_calls calls = {0};
    tw_tree_game rules = nim_rules;
    rules.context = &calls;
    rules.copy = copy_nim;
    rules.prune = never_take_one;
    rules.evaluate = know_nim;
    tw_tree *tree = tree_of(rules, 100);
    tw_random random = tw_random_seeded(5, 0);
    assert_int_equal(search(tree, (nim){1002, 0}, 50, &random), 2);
    assert_int_equal(tw_tree_rate(tree, 0, 1).visits, 0);
    assert_int_equal(calls.copies, 50);
    assert_int_equal(calls.root_prunings, 1);
    tw_tree_destroy(tree);
}

static uint32_t list_one(void *context, const void *state, uint32_t player, uint32_t *actions) {
    return list_takes(context, state, player, actions) > 0;
}

static void a_long_game_stops_at_the_limits(void **unused) {
    (void)unused;
    tw_tree_game rules = nim_rules;
    rules.list_actions = list_one;
    tw_tree *tree = tree_of(rules, 1000);
    tw_random random = tw_random_seeded(6, 0);
    search(tree, (nim){1000000, 0}, 2 * TW_MAX_TREE_DEPTH, &random);
    assert_near(tw_tree_rate(tree, 0, 1).score, 0.5, 0);
    tw_tree_destroy(tree);
}

static void bad_games_are_refused_and_nothing_leaks(void **unused) {
    (void)unused;
    tw_tree *tree;
    tw_tree_game rules = nim_rules;
    assert_status(tw_tree_create(&rules, 0, NULL, &tree), TW_BAD_ARGUMENT);
    rules.player_count = 16;
    rules.action_count = 16;
    assert_status(tw_tree_create(&rules, 1, NULL, &tree), TW_TOO_LARGE);
    rules = nim_rules;
    rules.action_count = 3;
    tw_status status = TW_NO_MEMORY;
    for (size_t fail_at = 1; status == TW_NO_MEMORY; fail_at++) {
        allocation_log log = {.fail_at = fail_at};
        tw_allocator allocator = logging_allocator(&log);
        status = tw_tree_create(&rules, 10, &allocator, &tree);
        tw_random random = tw_random_seeded(7, 0);
        tw_tree_query query = {TW_SIZED(tw_tree_query), .state = &(nim){9, 0}, .random = &random};
        assert_status(tw_tree_search(tree, &query, NULL), TW_BAD_ARGUMENT);
        tw_tree_destroy(tree);
        assert_int_equal(log.live_bytes, 0);
    }
    assert_ok(status);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_the_winning_move_of_nim),
        cmocka_unit_test(a_search_in_slices_equals_one_search),
        cmocka_unit_test(advancing_keeps_the_subtree_and_frees_the_rest),
        cmocka_unit_test(players_who_move_at_once_do_not_see_each_other),
        cmocka_unit_test(hooks_copy_prune_and_evaluate),
        cmocka_unit_test(a_long_game_stops_at_the_limits),
        cmocka_unit_test(bad_games_are_refused_and_nothing_leaks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
