// A short run of every target without libFuzzer: its seeds, each with every allocation failing in
// turn; seeded mutations of them; and the inputs in found/, which once showed a bug.
#include "fuzz/targets.h"
#include "support/check.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    CHOICE_BYTES = 400,
    MOST_GROWTH = 256
};

static uint32_t scale = 1;

// On a copy of just its length, so that a read past the end is caught.
static trial run_on(const named_target *named, const char *bytes, size_t length, size_t fail_at) {
    char *copy = memcpy(malloc(length ? length : 1), bytes, length);
    trial run = {.input = {copy, length}, .fail_at = fail_at};
    run_trial(named->aim, &run);
    free(copy);
    return run;
}

static void fail_each_allocation(const named_target *named, const char *bytes, size_t length) {
    size_t count = run_on(named, bytes, length, 0).allocations;
    for (size_t fail_at = 1; fail_at <= count; fail_at++) {
        run_on(named, bytes, length, fail_at);
    }
}

static size_t mutate(char *text, size_t length, tw_random *random) {
    static const char *const words[] = {
        "0",  "-",     "9",     "\n",         "\r",         " ",
        "\"", "1e308", "65536", "2147483647", "4294967296", "18446744073709551615"};
    size_t at = tw_random_below(random, (uint32_t)length);
    size_t span = tw_random_below(random, (uint32_t)(length - at < 12 ? length - at : 12));
    const char *word = words[tw_random_below(random, COUNT_OF(words))];
    switch (tw_random_below(random, 8)) {
    case 0:
        return at;
    case 1:
        text[at] = (char)tw_random_bits(random);
        return length;
    case 2:
        text[at] = text[tw_random_below(random, (uint32_t)length)];
        return length;
    case 3:
        memmove(text + at, text + at + span, length - at - span);
        return length - span;
    case 4:
        memmove(text + at + span, text + at, length - at);
        return length + span;
    default:
        span = strlen(word);
        memmove(text + at + span, text + at, length - at);
        memcpy(text + at, word, span);
        return length + span;
    }
}

static void try_seed(const named_target *named, const char *seed, size_t length) {
    trial run = run_on(named, seed, length, 0);
    assert_true(run.successes > 0);
    fail_each_allocation(named, seed, length);
    char *text = malloc(length + MOST_GROWTH);
    for (uint32_t i = 0; i < named->short_runs * scale; i++) {
        tw_random random = tw_random_seeded(i, 0);
        size_t mutated = length;
        memcpy(text, seed, length);
        for (uint32_t count = 0; count <= i % 3 && mutated > 0; count++) {
            mutated = mutate(text, mutated, &random);
        }
        run_on(named, text, mutated, 0);
    }
    free(text);
}

static void try_found(const named_target *named, const char *bytes, size_t length) {
    run_on(named, bytes, length, 0);
}

static size_t for_each_file(const named_target *named, const char *folder,
                            void (*use)(const named_target *, const char *, size_t)) {
    char pattern[1024];
    glob_t files = {0};
    snprintf(pattern, sizeof pattern, SOURCE_DIR "/tests/fuzz/%s/%s/*", folder, named->name);
    size_t count = glob(pattern, 0, NULL, &files) == 0 ? files.gl_pathc : 0;
    for (size_t i = 0; i < count; i++) {
        size_t length = 0;
        char *bytes = read_whole_file(files.gl_pathv[i], &length);
        use(named, bytes, length);
        free(bytes);
    }
    globfree(&files);
    return count;
}

static void survives(void **state) {
    const named_target *named = *state;
    for_each_file(named, "found", try_found);
    if (named->is_reader) {
        assert_true(for_each_file(named, "seeds", try_seed) > 0);
        return;
    }
    size_t successes = 0;
    for (uint32_t i = 0; i < named->short_runs * scale; i++) {
        char choices[CHOICE_BYTES];
        fill_with_choices(choices, sizeof choices, i);
        successes += run_on(named, choices, sizeof choices, 0).successes;
        if (i < named->short_runs / 40 + 1) {
            fail_each_allocation(named, choices, sizeof choices);
        }
    }
    assert_true(successes > named->short_runs);
}

// fuzz_seeded [PATTERN [SCALE]] runs the targets that match, so many times as long.
int main(int count, char **words) {
    struct CMUnitTest tests[COUNT_OF(targets)];
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        tests[i] = (struct CMUnitTest){targets[i].name, survives, NULL, NULL, (void *)&targets[i]};
    }
    scale = count > 2 ? (uint32_t)strtoul(words[2], NULL, 10) : 1;
    cmocka_set_test_filter(count > 1 ? words[1] : NULL);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
