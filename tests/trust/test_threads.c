// Threads that share a map, or a game's rules, answer as one thread does. `make test-threads` runs
// this under ThreadSanitizer.
#include "fuzz/calls.h"
#include "support/check.h"

#include <pthread.h>

enum {
    MOST_THREADS = 8
};

typedef struct worker {
    pthread_t thread;
    const void *shared;
    trial run;
} worker;

// The lone run comes last, so that it cannot fill a cache that the threads would race to fill.
static void check_threads(void *(*work)(void *), const void *shared, size_t count) {
    worker workers[MOST_THREADS];
    for (worker *each = workers; each < workers + count; each++) {
        *each = (worker){.shared = shared};
        assert_int_equal(pthread_create(&each->thread, NULL, work, each), 0);
    }
    for (worker *each = workers; each < workers + count; each++) {
        assert_int_equal(pthread_join(each->thread, NULL), 0);
    }
    worker alone = {.shared = shared};
    work(&alone);
    assert_true(alone.run.successes > 3);
    for (worker *each = workers; each < workers + count; each++) {
        assert_int_equal(each->run.hash, alone.run.hash);
    }
}

typedef struct shared_map {
    terrain land;
    tw_grid *grid;
} shared_map;

static void query_once(trial *run, const shared_map *map, tw_search *search, tw_belief *belief) {
    journey trip;
    double costs[MOST_AREA];
    tw_cell cells[MOST_AREA];
    tw_route route = {TW_SIZED(tw_route), .cells = cells, .capacity = MOST_AREA};
    choose_journey(run, &map->land, &trip);
    note_status(run, tw_find_path(search, &trip.query, &route));
    note(run, route.length);
    note(run, tw_grid_region(map->grid, trip.query.to));
    tw_field_query field = {TW_SIZED(tw_field_query), .goals = trip.goals, .goal_count = 1};
    if (note_status(run, tw_fill_field(search, &field, costs, MOST_AREA))) {
        note_real(run, costs[0]);
    }
    tw_eye eye = choose_eye(run, &map->land);
    uint32_t count = 0;
    note_status(run, tw_list_visible(map->grid, &eye, cells, MOST_AREA, &count));
    note(run, count);
    note_status(run, tw_belief_spread(belief, &eye, 1));
    note_status(run, tw_belief_look(belief, &eye, 1));
    note_real(run, tw_belief_entropy(belief));
}

static void *query_map(void *context) {
    worker *self = context;
    const shared_map *map = self->shared;
    char choices[1000];
    fill_with_choices(choices, sizeof choices, 1);
    self->run.input = (tw_text){choices, sizeof choices};
    tw_search *search = NULL;
    tw_belief *belief = NULL;
    require(tw_search_create(map->grid, NULL, &search) == TW_OK);
    require(tw_belief_create(map->grid, NULL, NULL, &belief) == TW_OK);
    while (self->run.input.length) {
        query_once(&self->run, map, search, belief);
    }
    tw_belief_destroy(belief);
    tw_search_destroy(search);
    return NULL;
}

static void threads_share_a_map_edited_or_prepared(void **state) {
    (void)state;
    static const char walls_on_a_quarter[] = {3, 99, 23, 0, 25, 1, 1};
    trial run = {.input = {walls_on_a_quarter, sizeof walls_on_a_quarter}};
    shared_map map;
    assert_true(open_grid(&run, &map.land, &map.grid, NULL));
    assert_int_equal(map.land.area, 100 * 24);
    assert_ok(tw_grid_set(map.grid, (tw_cell){5, 5}, 1));
    check_threads(query_map, &map, MOST_THREADS);
    assert_ok(tw_prepare_paths(map.grid));
    check_threads(query_map, &map, MOST_THREADS);
    tw_grid_destroy(map.grid);
}

static void *play_game(void *context) {
    worker *self = context;
    tw_session *session = NULL;
    require(tw_session_create(self->shared, NULL, NULL, &session, NULL) == TW_OK);
    play_and_note(&self->run, session, tw_random_seeded(0, 0), 7);
    tw_session_destroy(session);
    return NULL;
}

static void threads_share_the_rules_of_each_game(void **state) {
    (void)state;
    for (uint32_t i = 0; tw_game_at(i); i++) {
        tw_rules *rules = NULL;
        assert_ok(tw_rules_create(tw_game_at(i), NULL, &rules, NULL));
        check_threads(play_game, rules, 2);
        tw_rules_destroy(rules);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_share_a_map_edited_or_prepared),
        cmocka_unit_test(threads_share_the_rules_of_each_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
