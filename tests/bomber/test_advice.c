// tw_bomber_advise: its agreement with the engine, and the positions that it refuses.
#include "table.h"

static tw_status advise(const char *map, tw_bomber_position position, const tw_allocator *allocator,
                        tw_bomber_advice *advice, tw_error *error) {
    tw_level *level = level_of(map);
    position.size = sizeof position;
    position.level = level;
    tw_status status = tw_bomber_advise(&position, allocator, advice, error);
    tw_level_destroy(level);
    return status;
}

static tw_bomber_action action_for(const char *map, tw_bomber_position position) {
    tw_bomber_advice advice = {TW_SIZED(tw_bomber_advice)};
    assert_ok(advise(map, position, NULL, &advice, NULL));
    return advice.action;
}

static void careful_bombs_flees_and_keeps_off_enemies(void **unused) {
    (void)unused;
    assert_int_equal(action_for("BPB/#.#/#..", (tw_bomber_position){0}), TW_BOMBER_BOMB);
    tw_bomb bomb = {{1, 0}, 20, 1};
    tw_bomber_position on_bomb = {.bombs = &bomb, .bomb_count = 1, .hand = TW_BOMBER_EMPTY_HAND};
    assert_int_equal(action_for(".P.../.####", (tw_bomber_position){0}), TW_BOMBER_STAY);
    assert_int_equal(action_for("EP..........", on_bomb), TW_BOMBER_RIGHT);
    assert_int_equal(action_for(".P.E/.###", on_bomb), TW_BOMBER_LEFT);
}

// Reads from the danger overlay the tick in which each cell is due to burn.
static void read_forecast(table *game, uint32_t due[]) {
    const tw_scene *scene = scene_of(game);
    for (const tw_mark *mark = scene->marks; mark < scene->marks + scene->mark_count; mark++) {
        for (const char *digit = mark->text; *digit; digit++) {
            uint32_t *ticks = &due[mark->cell.y * (scene->width + 1) + mark->cell.x];
            *ticks = *ticks * 10 + (uint32_t)(*digit - '0');
        }
    }
}

// The player lays bombs at random on its way to a shelter, and then the game runs on.
static void the_engine_burns_each_cell_when_the_danger_map_said(void **unused) {
    (void)unused;
    enum {
        LETTERS = 4 * 8
    };
    static const char way[] = "rrrrrrddlllll";
    for (uint64_t trial = 0; trial < 100; trial++) {
        tw_random random = tw_random_seeded(4, trial);
        int64_t power = 1 + tw_random_below(&random, 5);
        table game = open_table(
            (table_plan){.map = "P....../BBBB#B./......./#.####B",
                         .settings = {{"pace", 1}, {"hand", 20}, {"fuse", 40}, {"power", power}}});
        for (const char *step = way; *step; step++) {
            play(&game, tw_random_below(&random, 3) == 0 ? "b" : ".", "");
            play(&game, (char[]){*step, '\0'}, "");
        }
        play(&game, "d", "");
        uint32_t due[LETTERS] = {0};
        uint32_t burnt[LETTERS] = {0};
        read_forecast(&game, due);
        for (uint32_t tick = 1; tick <= 40; tick++) {
            wait_ticks(&game, 1);
            const char *picture = picture_of(&game);
            for (size_t i = 0; picture[i]; i++) {
                burnt[i] = picture[i] == '*' && burnt[i] == 0 ? tick : burnt[i];
            }
        }
        assert_memory_equal(burnt, due, sizeof due);
        close_table(&game);
    }
}

static void expect_refusal(tw_bomber_position position, const char *message) {
    tw_bomber_advice advice = {TW_SIZED(tw_bomber_advice)};
    tw_error error;
    assert_status(advise("P.B#", position, NULL, &advice, &error), TW_BAD_INPUT);
    assert_string_equal(error.message, message);
}

static void expect_bomb_refused(tw_bomb bomb, const char *message) {
    tw_bomb bombs[] = {{{0, 0}, 5, 2}, bomb};
    expect_refusal((tw_bomber_position){.bombs = bombs, .bomb_count = 2}, message);
}

static void a_position_that_cannot_be_is_refused_with_the_cause(void **unused) {
    (void)unused;
    expect_bomb_refused((tw_bomb){{4, 0}, 5, 2}, "bombs[1] is at 4,0, outside the map of 4 by 1");
    expect_bomb_refused((tw_bomb){{2, 0}, 5, 2}, "bombs[1] is at 2,0, in a brick");
    expect_bomb_refused((tw_bomb){{0, 0}, 5, 2},
                        "bombs[1] is at 0,0, where there is a bomb already");
    expect_bomb_refused((tw_bomb){{1, 0}, 0, 2},
                        "bombs[1] has fuse 0, which must be from 1 to 1000000000");
    expect_refusal((tw_bomber_position){.flames = &(tw_flame){{3, 0}, 1}, .flame_count = 1},
                   "flames[0] is at 3,0, in a wall");
    expect_refusal((tw_bomber_position){.pace = TW_MAX_TICKS + 1},
                   "pace is 1000000001, but must be at most 1000000000");
}

static void advice_leaks_nothing_when_an_allocation_fails(void **unused) {
    (void)unused;
    tw_bomber_advice advice = {TW_SIZED(tw_bomber_advice)};
    assert_ok(tw_scene_create(NULL, &advice.scene));
    allocation_log log = {0};
    tw_allocator allocator = logging_allocator(&log);
    assert_ok(advise("P.B/..E", (tw_bomber_position){0}, &allocator, &advice, NULL));
    for (size_t fail_at = log.calls; fail_at > 0; fail_at--) {
        log = (allocation_log){.fail_at = fail_at};
        assert_status(advise("P.B/..E", (tw_bomber_position){0}, &allocator, &advice, NULL),
                      TW_NO_MEMORY);
        assert_int_equal(log.live_bytes, 0);
    }
    tw_scene_destroy(advice.scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(careful_bombs_flees_and_keeps_off_enemies),
        cmocka_unit_test(the_engine_burns_each_cell_when_the_danger_map_said),
        cmocka_unit_test(a_position_that_cannot_be_is_refused_with_the_cause),
        cmocka_unit_test(advice_leaks_nothing_when_an_allocation_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
