#include "move/runner.h"

static tw_status steer(runner *body) {
    if (body->queue) {
        tw_status status = tw_follow_queued(&body->follower, body->queue, &body->query, 0, body->x,
                                            body->y, &body->heading);
        uint64_t spent;
        assert_ok(tw_path_queue_run(body->queue, body->budget, &spent));
        body->nodes += spent;
        return status;
    }
    if (body->shares_search) {
        tw_route route = {TW_SIZED(tw_route)};
        tw_find_path(body->search, &(tw_path_query){TW_SIZED(tw_path_query)}, &route);
    }
    return tw_follow(&body->follower, body->search, &body->query, body->x, body->y, &body->heading);
}

tw_status run_frame(runner *body) {
    tw_status status = steer(body);
    double step = body->overshoots ? body->speed : fmin(body->speed, body->heading.distance);
    double easing = body->easing > 0 ? body->easing : 1;
    body->velocity.x += easing * (step * body->heading.x - body->velocity.x);
    body->velocity.y += easing * (step * body->heading.y - body->velocity.y);
    body->x += body->velocity.x;
    body->y += body->velocity.y;
    body->walked += hypot(body->velocity.x, body->velocity.y);
    return status;
}

void run_until_arrival(runner *body, int most_frames) {
    for (int frame = 0; frame == 0 || !body->heading.has_arrived; frame++) {
        tw_status status = run_frame(body);
        assert_true(status == TW_OK || status == TW_OUT_OF_BUDGET);
        assert_true(frame < most_frames);
    }
}

void chase_pacing_goal(runner *body, uint32_t frames_a_pace, uint32_t most_frames) {
    tw_cell goal = body->query.to;
    for (uint32_t frame = 0; hypot(body->x - goal.x - 0.5, body->y - goal.y) > 1; frame++) {
        body->query.to.x = goal.x + (int32_t)(frame / frames_a_pace % 2);
        run_frame(body);
        assert_true(frame < most_frames);
    }
}
