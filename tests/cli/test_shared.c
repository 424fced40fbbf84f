// The program on real maps, and on positions whose answers come from an exhaustive search.
#include "cli/shell.h"

#include <tilewit/scenario.h>

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// These start and end on trees or water.
static bool is_listed_wrongly(const char *map, uint32_t line) {
    return strstr(map, "icecrown") && (line == 76 || line == 148 || line == 1070);
}

static size_t check_map(const char *map, const char *flags) {
    char path[1024];
    snprintf(path, sizeof path, "%s.scen", map);
    size_t length;
    char *text = read_whole_file(path, &length);
    tw_scenario *scenario;
    assert_ok(tw_scenario_read(text, length, NULL, NULL, &scenario, NULL));
    outcome got = shell("tilewit path '%s' --scenario '%s' --json %s", map, path, flags);
    assert_int_equal(got.code, 0);
    size_t count = tw_scenario_count(scenario);
    for (size_t i = 0; i < count; i++) {
        tw_scenario_query query = tw_scenario_at(scenario, i);
        cJSON *answer = take_json_line(&got.out);
        bool is_wrong = is_listed_wrongly(map, query.line);
        assert_string_equal(cJSON_GetStringValue(cJSON_GetObjectItem(answer, "status")),
                            is_wrong ? "start_blocked" : "found");
        if (!is_wrong) {
            assert_near(cJSON_GetObjectItem(answer, "cost")->valuedouble, query.length, 0.01);
        }
        cJSON_Delete(answer);
    }
    assert_string_equal(got.out, "");
    tw_scenario_destroy(scenario);
    free(text);
    return count;
}

// Returns the number of queries.
static size_t check_maps(const char *pattern, const char *flags) {
    glob_t maps;
    assert_int_equal(glob(pattern, 0, NULL, &maps), 0);
    size_t queries = 0;
    for (size_t i = 0; i < maps.gl_pathc; i++) {
        queries += check_map(maps.gl_pathv[i], flags);
    }
    globfree(&maps);
    return queries;
}

static uint32_t safe_actions_in(const cJSON *answer) {
    const char *const names[] = {"stay", "up", "down", "left", "right", "bomb"};
    uint32_t set = 0;
    for (const cJSON *name = cJSON_GetObjectItem(answer, "safe_actions")->child; name;
         name = name->next) {
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            set |= (uint32_t)(strcmp(name->valuestring, names[i]) == 0) << i;
        }
    }
    return set;
}

// Reads a file of cases, and writes their positions into the file "positions".
static cJSON *prepare_cases(const char *path) {
    char *text = read_whole_file(path, NULL);
    cJSON *cases = cJSON_CreateArray();
    FILE *positions = fopen("positions", "w");
    for (const char *rest = text; *rest;) {
        cJSON *known = take_json_line(&rest);
        cJSON_AddItemToArray(cases, known);
        char *line = cJSON_PrintUnformatted(cJSON_GetObjectItem(known, "position"));
        fprintf(positions, "%s\n", line);
        free(line);
    }
    fclose(positions);
    free(text);
    return cases;
}

static void advise_battleship_meets_every_case(void **state) {
    (void)state;
    cJSON *cases = prepare_cases(SHARED_DIR "/cases/battleship.jsonl");
    assert_true(cJSON_GetArraySize(cases) >= 32);
    outcome got = shell("tilewit advise battleship positions --json");
    assert_string_equal(got.err, "");
    for (const cJSON *known = cases->child; known; known = known->next) {
        cJSON *answer = take_json_line(&got.out);
        assert_true(cJSON_IsTrue(cJSON_GetObjectItem(answer, "exact")));
        assert_near(cJSON_GetObjectItem(answer, "layouts")->valuedouble,
                    cJSON_GetObjectItem(known, "layouts")->valuedouble, 0);
        assert_true(cJSON_Compare(cJSON_GetObjectItem(answer, "cell_counts"),
                                  cJSON_GetObjectItem(known, "cell_counts"), true));
        cJSON_Delete(answer);
    }
    cJSON_Delete(cases);
}

static void advise_bomber_meets_every_case(void **state) {
    (void)state;
    cJSON *cases = prepare_cases(SHARED_DIR "/cases/bomber-danger.jsonl");
    assert_true(cJSON_GetArraySize(cases) >= 40);
    outcome got = shell("tilewit advise bomber positions --json");
    assert_string_equal(got.err, "");
    for (const cJSON *known = cases->child; known; known = known->next) {
        cJSON *answer = take_json_line(&got.out);
        assert_true(cJSON_Compare(cJSON_GetObjectItem(answer, "burns_in"),
                                  cJSON_GetObjectItem(known, "burns_in"), true));
        assert_int_equal(safe_actions_in(answer), safe_actions_in(known));
        cJSON_Delete(answer);
    }
    cJSON_Delete(cases);
}

static void lengths_are_optimal(void **state) {
    (void)state;
    assert_true(check_maps(SHARED_DIR "/maps/*.map", "") >= 19549);
}

// All but random512, which takes longer to prepare than the rest of this file takes to run. Maps of
// its kind are prepared in move/test_prepared.c.
static void lengths_are_optimal_on_prepared_maps(void **state) {
    (void)state;
    assert_true(check_maps(SHARED_DIR "/maps/[!r]*.map", "--prepare") >= 17879);
}

static void lengths_are_optimal_on_maps_of_mixed_costs(void **state) {
    (void)state;
    assert_int_equal(check_maps(SHARED_DIR "/maps/weighted/*.txt", "--prepare"), 1000);
    assert_int_equal(check_maps(SHARED_DIR "/maps/weighted/colony.txt", ""), 250);
}

int main(void) {
    require_shared_data();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lengths_are_optimal),
        cmocka_unit_test(lengths_are_optimal_on_prepared_maps),
        cmocka_unit_test(lengths_are_optimal_on_maps_of_mixed_costs),
        cmocka_unit_test(advise_battleship_meets_every_case),
        cmocka_unit_test(advise_bomber_meets_every_case),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
