// A path queue answers the same in each frame, however many threads run its lanes. `make
// test-threads` runs this under ThreadSanitizer.
#include "fuzz/trial.h"
#include "support/sketch.h"

#include <pthread.h>
#include <stdatomic.h>

enum {
    MOST_THREADS = 5,
    UNITS = 120,
    ROOM = 200,
};

typedef struct job_system {
    uint32_t thread_count, job_count, jobs_run;
    atomic_uint next;
    tw_job *job;
    void *data;
} job_system;

static void *take_jobs(void *context) {
    job_system *jobs = context;
    for (uint32_t number; (number = atomic_fetch_add(&jobs->next, 1)) < jobs->job_count;) {
        jobs->job(jobs->data, number);
    }
    return NULL;
}

static void run_on_threads(void *context, tw_job *job, void *data, uint32_t count) {
    job_system *jobs = context;
    pthread_t threads[MOST_THREADS] = {0};
    uint32_t thread_count = jobs->thread_count;
    jobs->job = job;
    jobs->data = data;
    jobs->job_count = count;
    jobs->jobs_run += count;
    atomic_store(&jobs->next, 0);
    for (uint32_t at = 0; at < thread_count; at++) {
        assert_int_equal(pthread_create(&threads[at], NULL, take_jobs, jobs), 0);
    }
    for (uint32_t at = 0; at < thread_count; at++) {
        assert_int_equal(pthread_join(threads[at], NULL), 0);
    }
}

static void note_answer(trial *run, tw_path_queue *queue, uint64_t *ticket) {
    tw_cell cells[ROOM];
    tw_route route = {TW_SIZED(tw_route), .cells = cells, .capacity = ROOM};
    tw_status status = tw_path_queue_collect(queue, *ticket, &route);
    note_status(run, status);
    for (uint32_t at = 0; at < route.count; at++) {
        note_cell(run, cells[at]);
    }
    *ticket = status == TW_OUT_OF_BUDGET ? *ticket : 0;
}

// Half of the units go to one of three places, and so share searches.
static trial play(uint32_t thread_count) {
    trial run = {0};
    tw_random random = tw_random_seeded(9, 0);
    tw_grid *grid = scatter_grid(&random, 48, 48, 30, "#59");
    tw_prepare_paths(grid); // so that the lanes share its tables too
    job_system jobs = {.thread_count = thread_count};
    tw_path_queue_options options = {TW_SIZED(tw_path_queue_options), .lane_count = 4,
                                     .run_jobs = thread_count ? run_on_threads : NULL,
                                     .run_jobs_context = &jobs};
    tw_path_queue *queue;
    assert_ok(tw_path_queue_create(grid, &options, NULL, &queue));
    uint64_t tickets[UNITS] = {0};
    for (uint32_t frame = 0; frame < 100; frame++) {
        tw_cell edited = any_grid_cell(grid, &random);
        assert_ok(tw_grid_set(grid, edited, (uint32_t) ".#9"[frame % 3]));
        for (int32_t unit = 0; unit < UNITS; unit++) {
            tw_path_query query = {TW_SIZED(tw_path_query), .from = any_grid_cell(grid, &random)};
            query.to = unit % 2 ? any_grid_cell(grid, &random) : (tw_cell){unit % 3 * 20, 40};
            if (!tickets[unit] && frame % 25 == 0) {
                assert_ok(tw_path_queue_submit(queue, &query, unit % 3, ROOM, &tickets[unit]));
            }
            note_answer(&run, queue, &tickets[unit]);
        }
        uint64_t spent;
        assert_ok(tw_path_queue_run(queue, 1500, &spent));
        note(&run, spent);
    }
    assert_true(thread_count == 0 || jobs.jobs_run > 50);
    tw_path_queue_destroy(queue);
    tw_grid_destroy(grid);
    return run;
}

static void any_number_of_threads_gives_the_same_answers(void **state) {
    (void)state;
    trial alone = play(0);
    assert_true(alone.successes > 100);
    for (uint32_t thread_count = 1; thread_count <= MOST_THREADS; thread_count += 2) {
        assert_int_equal(play(thread_count).hash, alone.hash);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_of_threads_gives_the_same_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
