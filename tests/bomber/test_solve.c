// Plans that clear a map, against a breadth-first search over whole states of the engine.
#include "../../games/bomber/hash_table.h"
#include "../../games/bomber/state.h"
#include "table.h"

#include <string.h>

enum {
    MOST_STATE_WORDS = 32,
    ROW = 5, // of a small map, with its '/'
};

typedef struct whole_state {
    uint64_t block[MOST_STATE_WORDS];
    uint64_t ticks;
} whole_state;

// Moves the clock back to 0 and wipes what is left over, so that equal positions are equal bytes.
static void forget_time(const bomber_rules *rules, bomber_state *state) {
    uint32_t *ends = bomber_flame_ends(rules, state);
    for (uint32_t i = 0; i < rules->cell_count; i++) {
        ends[i] -= ends[i] > 0;
    }
    state->fire_ends -= state->fire_ends > 0;
    state->tick = 0;
    memset(bomber_blasts(rules, state), 0, sizeof(tw_blast));
    memset(bomber_bombs(rules, state), 0, state->bomb_count ? 0 : sizeof(tw_bomb));
}

static uint32_t fewest_ticks(const table *game) {
    const bomber_rules *rules = tw_rules_data(game->rules);
    hash_table seen = {NULL, sizeof(whole_state), .key_size = offsetof(whole_state, ticks)};
    whole_state start = {0};
    assert_true(rules->state_size <= sizeof start.block);
    memcpy(start.block, tw_session_state(game->session), rules->state_size);
    uint32_t fewest = ((bomber_state *)start.block)->bricks_left > 0 ? TW_NEVER : 0;
    bomber_hash_table_add(&seen, &start);
    for (uint32_t i = 0; i < seen.count && fewest == TW_NEVER; i++) {
        for (uint32_t action = 0; action < BOMBER_ACTION_COUNT; action++) {
            whole_state next;
            bomber_state *state = memcpy(&next, hash_table_at(&seen, i), sizeof next);
            if (!bomber_is_legal(rules, state, BOMBER_PLAYER, action)) {
                continue;
            }
            bomber_step(rules, state, &action);
            forget_time(rules, state);
            next.ticks++;
            fewest = state->outcome == TW_WON ? (uint32_t)next.ticks : fewest;
            if (state->outcome == TW_PLAYING &&
                bomber_hash_table_find(&seen, &next) == HASH_TABLE_NONE) {
                bomber_hash_table_add(&seen, &next);
            }
        }
    }
    bomber_hash_table_clear(&seen);
    return fewest;
}

static void assert_plan_wins(const table *game, const tw_bomber_plan *plan) {
    for (uint32_t tick = 0; tick < plan->ticks; tick++) {
        assert_ok(tw_session_set_action(game->session, BOMBER_PLAYER, plan->actions[tick]));
        assert_ok(tw_session_step(game->session));
    }
    assert_true(plan->bricks == 0 || progress_of(game).outcome == TW_WON);
}

static void plans_are_the_fastest_on_random_small_maps(void **unused) {
    (void)unused;
    uint32_t solved = 0;
    uint32_t impossible = 0;
    for (uint64_t trial = 0; trial < 1000; trial++) {
        tw_random random = tw_random_seeded(6, trial);
        char map[] = "..../..../....";
        for (int i = 0; i < 7; i++) {
            map[tw_random_below(&random, 3) * ROW + tw_random_below(&random, ROW - 1)] =
                "#BBBBBP"[i];
        }
        tw_bomber_position position = {TW_SIZED(tw_bomber_position), .level = level_of(map)};
        position.pace = 1 + tw_random_below(&random, 3);
        position.fuse = 2 + tw_random_below(&random, 4 * position.pace);
        position.power = 1 + tw_random_below(&random, 3);
        position.flame = 1 + tw_random_below(&random, 9);
        table game = open_table((table_plan){.map = map,
                                             .settings = {{"pace", position.pace},
                                                          {"fuse", position.fuse},
                                                          {"power", position.power},
                                                          {"flame", position.flame}}});
        uint32_t fewest = fewest_ticks(&game);
        tw_bomber_plan *plan;
        assert_status(tw_bomber_solve(&position, 0, NULL, &plan, NULL),
                      fewest == TW_NEVER ? TW_IMPOSSIBLE : TW_OK);
        assert_int_equal(plan->ticks, fewest);
        assert_int_equal(plan->lower_bound, fewest);
        if (fewest != TW_NEVER) {
            assert_plan_wins(&game, plan);
        }
        ++*(fewest == TW_NEVER ? &impossible : &solved);
        tw_bomber_plan_destroy(plan);
        tw_level_destroy((tw_level *)position.level);
        close_table(&game);
    }
    assert_true(solved > 100 && impossible > 20);
}

static const char crowded[] = "P..B.B..B/..B...BB./B..B.B..B/.B.B..B../B...BB..B";

static void a_plan_past_its_budget_works_and_brackets_the_best(void **unused) {
    (void)unused;
    tw_bomber_position position = {TW_SIZED(tw_bomber_position), .level = level_of(crowded)};
    tw_bomber_plan *best;
    assert_ok(tw_bomber_solve(&position, 0, NULL, &best, NULL));
    uint32_t unproved = 0;
    for (uint64_t budget = 1; budget < best->nodes; budget = budget * 3 / 2 + 1) {
        tw_bomber_plan *plan;
        tw_status status = tw_bomber_solve(&position, budget, NULL, &plan, NULL);
        assert_in_range(best->ticks, plan->lower_bound, plan->ticks);
        assert_status(status, plan->lower_bound == plan->ticks ? TW_OK : TW_OUT_OF_BUDGET);
        if (plan->ticks != TW_NEVER) {
            table game = open_table((table_plan){.map = crowded});
            assert_plan_wins(&game, plan);
            close_table(&game);
            unproved += status == TW_OUT_OF_BUDGET;
        }
        tw_bomber_plan_destroy(plan);
    }
    assert_true(unproved > 0);
    tw_bomber_plan_destroy(best);
    tw_level_destroy((tw_level *)position.level);
}

static tw_status status_of(const char *map, tw_bomber_position position,
                           const tw_allocator *allocator) {
    tw_level *level = level_of(map);
    position.size = sizeof position;
    position.level = level;
    tw_bomber_plan *plan;
    tw_status status = tw_bomber_solve(&position, 1000, allocator, &plan, NULL);
    tw_bomber_plan_destroy(plan);
    tw_level_destroy(level);
    return status;
}

static void hopeless_and_unfit_positions_are_told_at_once(void **unused) {
    (void)unused;
    tw_bomber_position usual = {0};
    assert_status(status_of("P..B.B..B#./..B...BB.#B/B..B.B..B#.", usual, NULL), TW_IMPOSSIBLE);
    assert_status(status_of("P.E", usual, NULL), TW_OK);
    assert_status(status_of("P...B", (tw_bomber_position){.hand = 2}, NULL), TW_BAD_INPUT);
    assert_status(status_of("P...B", (tw_bomber_position){.fuse = 10001}, NULL), TW_TOO_LARGE);
}

static void a_failed_allocation_leaks_nothing(void **unused) {
    (void)unused;
    for (size_t fail_at = 1;; fail_at++) {
        allocation_log log = {.fail_at = fail_at};
        tw_allocator allocator = logging_allocator(&log);
        tw_status status = status_of("P..B/B..B", (tw_bomber_position){0}, &allocator);
        assert_int_equal(log.live_bytes, 0);
        assert_status(status, log.calls < fail_at ? TW_OK : TW_NO_MEMORY);
        if (status == TW_OK) {
            break;
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plans_are_the_fastest_on_random_small_maps),
        cmocka_unit_test(a_plan_past_its_budget_works_and_brackets_the_best),
        cmocka_unit_test(hopeless_and_unfit_positions_are_told_at_once),
        cmocka_unit_test(a_failed_allocation_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
