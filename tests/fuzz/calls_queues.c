// A path queue and its followers between edits. Answers that no edit came near in time are checked
// against a single query's.
#include "fuzz/calls.h"

#include <math.h>

enum {
    TRIPS = 3,
    SLOTS = 12,
    ROOM = 48,
};

typedef struct queued_unit {
    uint64_t ticket, change_count;
    tw_path_query query;
    tw_follower follower;
    tw_point body;
} queued_unit;

typedef struct queue_trial {
    terrain land;
    journey trips[TRIPS];
    queued_unit units[SLOTS];
    tw_grid *grid;
    tw_search *search;
    tw_path_queue *queue;
} queue_trial;

static void run_jobs_backwards(void *context, tw_job *job, void *data, uint32_t count) {
    (void)context;
    while (count > 0) {
        job(data, --count);
    }
}

static void submit(trial *run, queue_trial *scene, queued_unit *unit) {
    tw_path_queue_cancel(scene->queue, unit->ticket);
    unit->query = scene->trips[choose(run, TRIPS)].query;
    unit->query.from = choose_cell(run, &scene->land);
    unit->change_count = tw_grid_change_count(scene->grid);
    uint32_t priority = choose(run, 4);
    uint32_t capacity = choose(run, 2 * ROOM);
    note_status(
        run, tw_path_queue_submit(scene->queue, &unit->query, priority, capacity, &unit->ticket));
}

static bool has_route(tw_status status) {
    return status == TW_OK || status == TW_TRUNCATED || status == TW_NEAREST;
}

static void collect(trial *run, queue_trial *scene, const queued_unit *unit) {
    tw_cell cells[ROOM];
    tw_route route = {TW_SIZED(tw_route), .cells = cells, .capacity = choose(run, ROOM)};
    tw_status status = tw_path_queue_collect(scene->queue, unit->ticket, &route);
    note_status(run, status);
    require(status != TW_TOO_LARGE && route.count <= route.capacity);
    require(route.count == 0 || tw_same_cell(cells[0], unit->query.from));
    for (uint32_t i = 0; i < route.count; i++) {
        note_cell(run, cells[i]);
    }
    if ((has_route(status) || status == TW_UNREACHABLE) &&
        unit->change_count == tw_grid_change_count(scene->grid)) {
        tw_route alone = {TW_SIZED(tw_route)};
        require(has_route(tw_find_path(scene->search, &unit->query, &alone)) == has_route(status));
        require(!has_route(status) || fabs(route.cost - alone.cost) <= 1e-6 * alone.cost);
    }
}

static void follow(trial *run, queue_trial *scene, queued_unit *unit, const tw_path_query *query) {
    if (one_in(run, 8)) {
        tw_point centre = tw_grid_centre(scene->grid, choose_cell(run, &scene->land));
        unit->body = (tw_point){centre.x - 0.5, centre.y - 0.5};
    }
    tw_heading heading = {0};
    note_status(run, tw_follow_queued(&unit->follower, scene->queue, query, 0, unit->body.x,
                                      unit->body.y, &heading));
    require(unit->follower.next <= unit->follower.count &&
            unit->follower.count <= TW_FOLLOWER_WAYPOINTS);
    require(fabs(heading.x) <= 1.001 && fabs(heading.y) <= 1.001);
    note_real(run, heading.x);
    tw_point leap = tw_grid_centre(scene->grid, heading.waypoint);
    unit->body.x = heading.is_portal ? leap.x - 0.5 : unit->body.x + heading.x * 0.8;
    unit->body.y = heading.is_portal ? leap.y - 0.5 : unit->body.y + heading.y * 0.8;
}

static void run_frame(trial *run, queue_trial *scene) {
    size_t allocations = run->allocations;
    uint64_t budget = choose(run, one_in(run, 2) ? 30 : 3000);
    uint64_t spent = 0;
    require(tw_path_queue_run(scene->queue, budget, &spent) == TW_OK);
    require(spent <= budget && run->allocations == allocations);
    require(spent > 0 || budget == 0 || tw_path_queue_waiting(scene->queue) == 0);
    note(run, spent);
}

static bool open_queue(trial *run, queue_trial *scene) {
    tw_path_queue_options options = {TW_SIZED(tw_path_queue_options)};
    options.lane_count = choose(run, 4);
    options.run_jobs = one_in(run, 2) ? run_jobs_backwards : NULL;
    for (journey *trip = scene->trips; trip < scene->trips + TRIPS; trip++) {
        choose_journey(run, &scene->land, trip);
        trip->query.shape = (tw_shape)choose(run, 3);
        trip->query.nearest = one_in(run, 4);
        trip->query.within = one_in(run, 3) ? choose_wild(run, 0, 4) : 0;
        trip->query.turn_cost = one_in(run, 6) ? 0.5 : 0;
    }
    return note_status(run,
                       tw_path_queue_create(scene->grid, &options, run->allocator, &scene->queue));
}

void call_queues(trial *run) {
    queue_trial scene = {0};
    run->has_worlds = true;
    bool is_open =
        open_grid(run, &scene.land, &scene.grid, &scene.search) && open_queue(run, &scene);
    while (is_open && run->input.length) {
        uint32_t call = choose(run, 16);
        uint32_t slot = choose(run, SLOTS);
        queued_unit *unit = &scene.units[slot];
        if (call == 0) {
            edit_terrain(run, &scene.land, scene.grid);
        } else if (call == 1) {
            tw_follower_cancel(&unit->follower, one_in(run, 2) ? scene.queue : NULL);
        } else if (call < 6) {
            submit(run, &scene, unit);
        } else if (call < 9) {
            collect(run, &scene, unit);
        } else if (call < 13) {
            follow(run, &scene, &scene.units[slot % 3], &scene.trips[slot / 10].query);
        } else {
            run_frame(run, &scene);
        }
    }
    tw_path_queue_destroy(scene.queue);
    tw_search_destroy(scene.search);
    tw_grid_destroy(scene.grid);
}
