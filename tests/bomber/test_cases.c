// The positions of bomber-danger.jsonl and bomber-clear.jsonl, whose answers come from a separate
// exhaustive search.
#include "table.h"

#include <cJSON.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_CELLS = 512
};

static uint32_t number_in(const cJSON *object, const char *name, uint32_t otherwise) {
    const cJSON *item = cJSON_GetObjectItem(object, name);
    return item ? (uint32_t)item->valueint : otherwise;
}

static tw_cell cell_in(const cJSON *object) {
    return (tw_cell){(int32_t)number_in(object, "x", 0), (int32_t)number_in(object, "y", 0)};
}

// It lasts until the next call, and its level is to be destroyed.
static tw_bomber_position position_of(const cJSON *given) {
    char map[2 * MOST_CELLS];
    size_t length = 0;
    const cJSON *item;
    cJSON_ArrayForEach(item, cJSON_GetObjectItem(given, "map")) {
        length += (size_t)snprintf(map + length, sizeof map - length, "%s/", item->valuestring);
    }
    tw_level *level = level_of(map);
    static tw_bomb bombs[MOST_CELLS];
    static tw_flame flames[MOST_CELLS];
    uint32_t hand = number_in(given, "hand", 1);
    tw_bomber_position position = {TW_SIZED(tw_bomber_position),
                                   .level = level,
                                   .bombs = bombs,
                                   .flames = flames,
                                   .hand = hand ? hand : TW_BOMBER_EMPTY_HAND,
                                   .pace = number_in(given, "pace", 0),
                                   .fuse = number_in(given, "fuse", 0),
                                   .power = number_in(given, "power", 0),
                                   .flame = number_in(given, "flame", 0)};
    cJSON_ArrayForEach(item, cJSON_GetObjectItem(given, "bombs")) {
        bombs[position.bomb_count++] =
            (tw_bomb){cell_in(item), number_in(item, "fuse", 0), number_in(item, "power", 0)};
    }
    cJSON_ArrayForEach(item, cJSON_GetObjectItem(given, "flames")) {
        flames[position.flame_count++] = (tw_flame){cell_in(item), number_in(item, "ticks", 0)};
    }
    return position;
}

static void check_advice(const tw_bomber_position *position, const cJSON *expected) {
    uint32_t burns_in[MOST_CELLS];
    tw_bomber_advice advice = {TW_SIZED(tw_bomber_advice), .burns_in = burns_in,
                               .capacity = MOST_CELLS};
    assert_ok(tw_bomber_advise(position, NULL, &advice, NULL));
    const uint32_t *burn = burns_in;
    const cJSON *row;
    const cJSON *item;
    cJSON_ArrayForEach(row, cJSON_GetObjectItem(expected, "burns_in")) {
        cJSON_ArrayForEach(item, row) {
            assert_int_equal(*burn++, cJSON_IsNull(item) ? TW_NEVER : (uint32_t)item->valueint);
        }
    }
    uint32_t safe = 0;
    cJSON_ArrayForEach(item, cJSON_GetObjectItem(expected, "safe_actions")) {
        for (uint32_t action = 0; action <= TW_BOMBER_BOMB; action++) {
            safe |= (uint32_t)(strcmp(tw_bomber_action_name(action), item->valuestring) == 0)
                    << action;
        }
    }
    assert_int_equal(advice.safe_actions, safe);
    assert_true(safe == 0 || safe >> advice.action & 1);
}

static void check_plan(const tw_bomber_position *position, const cJSON *expected) {
    tw_bomber_plan *plan;
    assert_ok(tw_bomber_solve(position, 0, NULL, &plan, NULL));
    assert_int_equal(plan->ticks, number_in(expected, "ticks", 0));
    tw_bomber_plan_destroy(plan);
}

static int check_cases(const char *path, void (*check)(const tw_bomber_position *, const cJSON *)) {
    char *text = read_whole_file(path, NULL);
    int count = 0;
    for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n"), count++) {
        cJSON *expected = cJSON_Parse(line);
        assert_non_null(expected);
        tw_bomber_position position = position_of(cJSON_GetObjectItem(expected, "position"));
        check(&position, expected);
        tw_level_destroy((tw_level *)position.level);
        cJSON_Delete(expected);
    }
    free(text);
    return count;
}

static void advice_equals_every_case(void **unused) {
    (void)unused;
    assert_true(check_cases(SHARED_DIR "/cases/bomber-danger.jsonl", check_advice) >= 40);
}

static void plans_equal_every_case(void **unused) {
    (void)unused;
    assert_true(check_cases(SHARED_DIR "/cases/bomber-clear.jsonl", check_plan) >= 12);
}

int main(void) {
    require_shared_data();
    const struct CMUnitTest tests[] = {cmocka_unit_test(advice_equals_every_case),
                                       cmocka_unit_test(plans_equal_every_case)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
