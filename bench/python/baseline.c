// The work of compare.py, done by plain loops in C. It prints the seconds and a checksum.
//
//     baseline paths|prepared MAP COUNT
//     baseline bomber GAMES
#include "support/measure.h"

#include <string.h>

enum {
    BOMBER_STEPS = 1000,
    MOST_CELLS = 1 << 24,
};

typedef struct path_work {
    tw_search *search;
    tw_scenario_query *queries;
    tw_cell *cells;
    size_t count;
    uint64_t checksum;
} path_work;

static void find_paths(void *context) {
    path_work *work = context;
    uint32_t used = 0;
    for (size_t i = 0; i < work->count; i++) {
        tw_scenario_query ends = work->queries[i];
        tw_path_query query = {TW_SIZED(tw_path_query), .from = ends.from, .to = ends.to};
        tw_route route = {TW_SIZED(tw_route), .cells = work->cells + used,
                          .capacity = MOST_CELLS - used};
        tw_find_path(work->search, &query, &route);
        used += route.count;
    }
    work->checksum = used;
}

static void time_paths(const char *map, bool is_prepared, size_t count) {
    tw_grid *grid = grid_of_level(read_real_map(map), 0);
    if (is_prepared) {
        tw_prepare_paths(grid);
    }
    path_work work = {.queries = allocate_or_exit(count, sizeof(tw_scenario_query)),
                      .count = count,
                      .cells = allocate_or_exit(MOST_CELLS, sizeof(tw_cell))};
    tw_scenario *scenario = read_real_queries(map);
    for (size_t i = 0; i < count; i++) {
        work.queries[i] = tw_scenario_at(scenario, i % tw_scenario_count(scenario));
    }
    insist_ok(tw_search_create(grid, NULL, &work.search));
    double seconds = seconds_for(find_paths, &work);
    printf("%.9f %llu\n", seconds, (unsigned long long)work.checksum);
    free(work.queries);
    free(work.cells);
}

typedef struct bomber_work {
    tw_session **sessions;
    uint32_t count;
    uint8_t *planes;
    size_t bytes;
} bomber_work;

static void step_games(void *context) {
    bomber_work *work = context;
    for (uint32_t i = 0; i < work->count; i++) {
        tw_session_start(work->sessions[i], 1, i);
    }
    for (uint32_t move = 0; move < BOMBER_STEPS * work->count; move++) {
        uint32_t i = move % work->count;
        tw_session *session = work->sessions[i];
        if (tw_session_progress(session).outcome == TW_PLAYING) {
            tw_session_set_action(session, 0, (move * 2654435761U >> 16) % 6);
            tw_session_step(session);
        } else {
            tw_session_start(session, 1, tw_session_number(session) + work->count);
        }
        tw_session_encode(session, 0, work->planes + i * work->bytes, work->bytes);
    }
}

static void time_bomber(uint32_t count) {
    tw_rules *rules;
    insist_ok(tw_rules_create(tw_bomber_game(), NULL, &rules, NULL));
    size_t bytes = tw_rules_plane_shape(rules).bytes;
    bomber_work work = {allocate_or_exit(count, sizeof(tw_session *)), count,
                        allocate_or_exit(count, bytes), bytes};
    tw_seating seating = {TW_SIZED(tw_seating), .agent = TW_PERSON};
    for (uint32_t i = 0; i < count; i++) {
        insist_ok(tw_session_create(rules, &seating, NULL, &work.sessions[i], NULL));
    }
    double seconds = seconds_for(step_games, &work);
    unsigned long long checksum = 0;
    for (size_t i = 0; i < count * bytes; i++) {
        checksum += work.planes[i];
    }
    printf("%.9f %llu\n", seconds, checksum);
    free(work.planes);
    free(work.sessions);
}

int main(int count, char **words) {
    insist(count == 3 || count == 4, "the arguments");
    if (count == 3) {
        time_bomber((uint32_t)strtoul(words[2], NULL, 10));
    } else {
        time_paths(words[2], strcmp(words[1], "prepared") == 0, strtoul(words[3], NULL, 10));
    }
    return 0;
}
