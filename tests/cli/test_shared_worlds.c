// Small worlds of every topology and two real maps, against answers from a separate solver.
#include "cli/shell.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_FLAG_BYTES = 2048
};

static const cJSON *field(const cJSON *object, const char *key) {
    return cJSON_GetObjectItem(object, key);
}

static int number_at(const cJSON *list, int index) {
    return cJSON_GetArrayItem(list, index)->valueint;
}

static void join_words(const cJSON *words, char line[MOST_FLAG_BYTES]) {
    *line = '\0';
    for (const cJSON *word = words->child; word; word = word->next) {
        snprintf(line + strlen(line), MOST_FLAG_BYTES - strlen(line), " '%s'", word->valuestring);
    }
}

static void put_map(const cJSON *rows) {
    FILE *file = fopen("map", "w");
    assert_non_null(file);
    for (const cJSON *row = rows->child; row; row = row->next) {
        fprintf(file, "%s\n", row->valuestring);
    }
    assert_int_equal(fclose(file), 0);
}

static cJSON *answer_of(outcome got) {
    assert_string_equal(got.err, "");
    assert_int_equal(got.code, 0);
    return take_json_line(&got.out);
}

static void check_cost(const cJSON *known, const char *verb, const cJSON *cost) {
    const cJSON *wanted = field(known, "cost");
    double gap = cost->valuedouble - wanted->valuedouble;
    if (cJSON_IsNull(cost) != cJSON_IsNull(wanted) || gap > 1e-5 || gap < -1e-5) {
        fail_msg("%s: %s gives %s", field(known, "id")->valuestring, verb, cJSON_Print(cost));
    }
}

static void check_costs(const cJSON *known, const char *flags) {
    const cJSON *from = field(known, "from");
    const cJSON *to = field(known, "to");
    cJSON *route =
        answer_of(shell("tilewit path map --json --from %d,%d --to %d,%d %s", number_at(from, 0),
                        number_at(from, 1), number_at(to, 0), number_at(to, 1), flags));
    check_cost(known, "path", field(route, "cost"));
    cJSON_Delete(route);
    cJSON *table = answer_of(
        shell("tilewit field map --json --to %d,%d %s", number_at(to, 0), number_at(to, 1), flags));
    const cJSON *row = cJSON_GetArrayItem(field(table, "cost"), number_at(from, 1));
    check_cost(known, "field", cJSON_GetArrayItem(row, number_at(from, 0)));
    cJSON_Delete(table);
}

static bool has_cell(const cJSON *cells, const cJSON *wanted) {
    for (const cJSON *cell = cells->child; cell; cell = cell->next) {
        if (cJSON_Compare(cell, wanted, true)) {
            return true;
        }
    }
    return false;
}

// The cases leave out the walls that are seen.
static void check_sight(const cJSON *known, const char *flags) {
    const cJSON *from = field(known, "from");
    cJSON *answer =
        answer_of(shell("tilewit sight map --json --from %d,%d --radius %d %s", number_at(from, 0),
                        number_at(from, 1), field(known, "radius")->valueint, flags));
    int clear_count = 0;
    for (const cJSON *cell = field(answer, "visible")->child; cell; cell = cell->next) {
        const char *row = cJSON_GetArrayItem(field(known, "map"), number_at(cell, 1))->valuestring;
        bool is_clear = row[number_at(cell, 0)] != '#';
        clear_count += is_clear;
        if (is_clear && !has_cell(field(known, "visible"), cell)) {
            fail_msg("%s: %s is seen", field(known, "id")->valuestring, cJSON_Print(cell));
        }
    }
    assert_int_equal(clear_count, cJSON_GetArraySize(field(known, "visible")));
    cJSON_Delete(answer);
}

static void every_world_gives_its_cost_and_its_view(void **state) {
    (void)state;
    char *text = read_whole_file(SHARED_DIR "/cases/worlds.jsonl", NULL);
    int count = 0;
    int view_count = 0;
    for (const char *rest = text; *rest; count++) {
        cJSON *known = take_json_line(&rest);
        char flags[MOST_FLAG_BYTES];
        join_words(field(known, "flags"), flags);
        put_map(field(known, "map"));
        check_costs(known, flags);
        if (field(known, "visible")) {
            check_sight(known, flags);
            view_count++;
        }
        cJSON_Delete(known);
    }
    assert_true(count >= 78 && view_count >= 23);
    free(text);
}

static void real_hexagonal_and_staggered_maps_bring_their_layouts(void **state) {
    (void)state;
    char *text = read_whole_file(SHARED_DIR "/cases/levels.jsonl", NULL);
    int count = 0;
    for (const char *rest = text; *rest;) {
        cJSON *known = take_json_line(&rest);
        const char *what = field(known, "what")->valuestring;
        if (strstr(what, "real hexagonal") || strstr(what, "real staggered")) {
            char words[MOST_FLAG_BYTES];
            join_words(field(known, "args"), words);
            cJSON *route = answer_of(shell("cd '" SHARED_DIR "/cases/levels/%s' && tilewit %s",
                                           field(known, "folder")->valuestring, words));
            assert_near(field(route, "cost")->valuedouble,
                        field(field(known, "json"), "cost")->valuedouble, 1e-5);
            cJSON_Delete(route);
            count++;
        }
        cJSON_Delete(known);
    }
    assert_int_equal(count, 2);
    free(text);
}

int main(void) {
    require_shared_data();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_world_gives_its_cost_and_its_view),
        cmocka_unit_test(real_hexagonal_and_staggered_maps_bring_their_layouts),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
