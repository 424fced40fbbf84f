#include <tilewit/random.h>

#include "support/check.h"

// The first outputs of xoshiro256** from this state, as its published test vectors give them.
static void the_generator_is_xoshiro(void **state) {
    (void)state;
    tw_random random = {{1, 2, 3, 4}};
    const uint64_t expected[] = {11520, 0, 1509978240, 1215971899390074240};
    for (size_t at = 0; at < COUNT_OF(expected); at++) {
        assert_int_equal(tw_random_bits(&random), expected[at]);
    }
}

static void seeds_and_streams_do_not_collide(void **state) {
    (void)state;
    uint64_t firsts[32 * 32];
    for (uint64_t at = 0; at < COUNT_OF(firsts); at++) {
        tw_random random = tw_random_seeded(at / 32, at % 32);
        firsts[at] = tw_random_bits(&random);
        for (uint64_t earlier = 0; earlier < at; earlier++) {
            assert_true(firsts[earlier] != firsts[at]);
        }
    }
}

// With this bound, a plain remainder or product would favour a third of the values twice over.
static void numbers_below_a_bound_have_equal_chances(void **state) {
    (void)state;
    tw_random random = tw_random_seeded(1, 0);
    uint32_t low = 0;
    uint32_t multiples = 0;
    double sum = 0;
    for (int draw = 0; draw < 30000; draw++) {
        uint32_t value = tw_random_below(&random, 3U << 30);
        low += value < 1U << 30;
        multiples += value % 3 == 0;
        sum += tw_random_fraction(&random);
    }
    assert_in_range(low, 9600, 10400);
    assert_in_range(multiples, 9600, 10400);
    assert_near(sum / 30000, 0.5, 0.01);
    assert_int_equal(tw_random_below(&random, 0), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_is_xoshiro),
        cmocka_unit_test(seeds_and_streams_do_not_collide),
        cmocka_unit_test(numbers_below_a_bound_have_equal_chances),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
