// The verbs that take a game, without a terminal.
#include "cli/shell.h"

static double number_in(const cJSON *answer, const char *key) {
    assert_true(cJSON_IsNumber(cJSON_GetObjectItem(answer, key)));
    return cJSON_GetObjectItem(answer, key)->valuedouble;
}

static cJSON *match(const char *flags) {
    const char *out =
        shell("tilewit match bomber --seed 5 --width 9 --height 7 --json %s", flags).out;
    cJSON *answer = take_json_line(&out);
    assert_string_equal(out, "");
    return answer;
}

static void a_match_is_the_same_for_any_jobs_and_can_be_split(void **state) {
    (void)state;
    cJSON *whole = match("--games 12 --jobs 1");
    cJSON *shared = match("--games 12 --jobs 5");
    cJSON *early = match("--games 5");
    cJSON *late = match("--games 7 --first 5");
    assert_true(cJSON_Compare(whole, shared, true));
    const char *const counts[] = {"games", "wins", "losses", "draws", "self_kills"};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        assert_near(number_in(early, counts[i]) + number_in(late, counts[i]),
                    number_in(whole, counts[i]), 0);
    }
    assert_near(5 * number_in(early, "mean_turns") + 7 * number_in(late, "mean_turns"),
                12 * number_in(whole, "mean_turns"), 1e-6);
    assert_int_equal(cJSON_GetArraySize(cJSON_GetObjectItem(whole, "win_rate_ci")), 2);
    assert_int_equal(cJSON_GetArraySize(cJSON_GetObjectItem(whole, "mean_turns_ci")), 2);
    cJSON_Delete(whole);
    cJSON_Delete(shared);
    cJSON_Delete(early);
    cJSON_Delete(late);
    assert_contains(shell("tilewit match bomber --games 3 --time-limit 7").out,
                    "draws                 3  100.0%\nmean turns         7.00");
}

static void watch_without_a_terminal_prints_a_game_that_replays_the_same(void **state) {
    (void)state;
    expect_output("tilewit watch bomber --record game >watched && tilewit replay game >replayed && "
                  "head -2 watched && grep -e ^Time -e after watched >a && "
                  "grep -e ^Time -e after replayed | cmp a",
                  "Turn 0\n##############################\n");
    expect_output("tilewit watch bomber --json >a && tilewit replay --check --json - <game | cmp a",
                  "");
    expect_failure("head -9 game >cut; tilewit replay cut", 1, "cut:10:1: the replay is cut short");
    expect_failure("tilewit watch bomber --record none/game", 1, "cannot write none/game");
    expect_failure("echo ... >empty; tilewit watch bomber --level empty", 1, "empty:");
}

static void agents_are_listed(void **state) {
    (void)state;
    assert_contains(shell("tilewit agents bomber").out, "\n  dijkstra ");
    assert_contains(shell("tilewit agents bomber --json").out,
                    "{\"name\":\"careful\",\"sides\":[\"agent\"],");
}

static void advise_answers_each_position_as_it_arrives(void **state) {
    (void)state;
    put_file("first", "\xEF\xBB\xBF{\"note\": \"}\\\"\",\r\n \"map\": [\"P..\"], \"hand\": 0,\r\n"
                      " \"bombs\": [{\"x\": 1, \"y\": 0, \"fuse\": 5, \"power\": 1}]}");
    // The second position is sent only once the first is answered.
    outcome got = shell(
        "mkfifo answers; exec 3>&1; "
        "(cat first; head -1 answers >&3; echo '{\"map\": [\"P\"]}'; :) | "
        "timeout 20 tilewit advise bomber - --json | (read -r line; echo \"$line\" >answers; cat)");
    assert_contains(got.out, "{\"burns_in\":[[5,5,5]],\"safe_actions\":[],\"action\":\"stay\"}\n"
                             "{\"burns_in\":[[null]],\"safe_actions\":[\"stay\"],");
    assert_contains(shell("tilewit advise bomber first").out, "Safe actions: none");
    assert_contains(shell("echo '{\"map\":[\"P\"],\"bomb\":[]}' | tilewit advise bomber -").err,
                    "\"bomb\" is passed over");
}

static void a_damaged_position_names_its_line_and_cause(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"", "p:1: there is no position"},
        {"\n[1]", "p:2:1: expected a position"},
        {"{\n\"map\": [\"P\"]\n\"hand\": 1}", "p:3:1: this is not valid JSON"},
        {"{\"map\": [\"P\"],\n\"hand\": 1", "p:2:9: the position is cut short"},
        {"{\"map\": [\"P\n\"]}", "p:1:12: the line ends inside a string"},
        {"{}", "needs a \"map\""},
        {"{\"map\": [\"P.\", \".\"]}", "p:1: map[1]: "},
        {"{\"map\": [\"P\", 3]}", "map[1] must be a string"},
        {"{\"map\": [\"P\"], \"pace\": 0}", "\"pace\" must be a whole number from 1"},
        {"{\"map\": [\"P\"], \"fuse\": 1.5}", "\"fuse\" must be a whole number"},
        {"{\"map\": [\"P\"], \"fuse\": 1e999}", "\"fuse\" must be a whole number"},
        {"{\"map\": [\"P\"], \"hand\": 1, \"hand\": 2}", "\"hand\" is given twice"},
        {"{\"map\": [\"P\"], \"bombs\": {}}", "\"bombs\" must be a list"},
        {"{\"map\": [\"P\"], \"flames\": [7]}", "flames[0].x is missing"},
        {"\n\n{\"map\": [\"P\"], \"bombs\": [{\"x\": 4, \"y\": 0, \"fuse\": 1}]}",
         "p:3: bombs[0] is at 4,0, outside"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put_file("p", cases[i][0]);
        expect_failure("tilewit advise bomber p --json", 1, cases[i][1]);
    }
    expect_failure("(printf '{\"note\":'; yes [ | head -1000) | tilewit advise bomber -", 1,
                   ":1000:1: the position is nested too deep");
    expect_failure("(echo {; yes '' 2>&- | head -c 16777216) | tilewit advise bomber -", 1,
                   "larger than the limit of 16 MiB");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_is_the_same_for_any_jobs_and_can_be_split),
        cmocka_unit_test(watch_without_a_terminal_prints_a_game_that_replays_the_same),
        cmocka_unit_test(agents_are_listed),
        cmocka_unit_test(advise_answers_each_position_as_it_arrives),
        cmocka_unit_test(a_damaged_position_names_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
