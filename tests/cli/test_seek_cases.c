// The maps of seek.jsonl, whose answers come from a separate exhaustive search.
#include "cli/shell.h"

#include <stdio.h>
#include <stdlib.h>

static void check_case(const cJSON *known) {
    char map[512];
    size_t length = 0;
    for (const cJSON *row = cJSON_GetObjectItem(known, "map")->child; row; row = row->next) {
        length += (size_t)snprintf(map + length, sizeof map - length, "%s\n", row->valuestring);
    }
    put_file("case.txt", map);
    const cJSON *from = cJSON_GetObjectItem(known, "from")->child;
    const cJSON *turns = cJSON_GetObjectItem(known, "turns");
    // The one long proof is left to bench/seek.c.
    bool is_long = turns->valuedouble > 40;
    const char *out =
        shell("tilewit solve seek case.txt --from %d,%d --seekers %d --hider %s --json %s",
              from->valueint, from->next->valueint, cJSON_GetObjectItem(known, "seekers")->valueint,
              cJSON_GetObjectItem(known, "hider")->valuestring, is_long ? "--any" : "")
            .out;
    cJSON *answer = take_json_line(&out);
    const cJSON *found = cJSON_GetObjectItem(answer, "turns");
    assert_int_equal(cJSON_IsFalse(cJSON_GetObjectItem(answer, "guaranteed")), cJSON_IsNull(turns));
    assert_int_equal(found->type, turns->type);
    assert_true(found->valuedouble > turns->valuedouble - 1e-9);
    assert_true(is_long || found->valuedouble < turns->valuedouble + 1e-9);
    cJSON_Delete(answer);
}

static void every_case_is_solved(void **state) {
    (void)state;
    char *text = read_whole_file(SHARED_DIR "/cases/seek.jsonl", NULL);
    int count = 0;
    for (const char *rest = text; *rest; count++) {
        cJSON *known = take_json_line(&rest);
        check_case(known);
        cJSON_Delete(known);
    }
    assert_int_equal(count, 15);
    free(text);
}

int main(void) {
    require_shared_data();
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_case_is_solved)};
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
