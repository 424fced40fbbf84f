// Real Tiled and LDtk files, against the grids that a separate reader gives.
#include "cli/shell.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *text_of(const cJSON *object, const char *key) {
    return cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
}

static void check_case(const cJSON *wanted) {
    char flags[1024] = "";
    for (const cJSON *word = cJSON_GetObjectItem(wanted, "args")->child; word; word = word->next) {
        snprintf(flags + strlen(flags), sizeof flags - strlen(flags), " \"%s\"", word->valuestring);
    }
    const char *file = text_of(wanted, "file");
    outcome got =
        shell("tilewit level '" SHARED_DIR "/levels/%s' %s >grid && sha256sum grid", file, flags);
    if (text_of(wanted, "refused")) {
        assert_int_equal(got.code, 1);
        assert_contains(got.err, file);
        assert_contains(strstr(got.err, file) + strlen(file), text_of(wanted, "refused"));
    } else if (!strstr(got.out, text_of(wanted, "sha256"))) {
        fail_msg("%s%s gives another grid. %s", file, flags, got.err);
    }
}

static void every_expected_grid_and_refusal_is_met(void **state) {
    (void)state;
    char *text = read_whole_file(SHARED_DIR "/levels/expected.jsonl", NULL);
    int count = 0;
    for (const char *rest = text; *rest; count++) {
        cJSON *wanted = take_json_line(&rest);
        check_case(wanted);
        cJSON_Delete(wanted);
    }
    assert_int_equal(count, 48);
    free(text);
}

int main(void) {
    require_shared_data();
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_expected_grid_and_refusal_is_met)};
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
