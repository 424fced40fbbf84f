#include "verbs/path_job.h"

#include "support/fail.h"

const char *name_of_answer(tw_status status) {
    return status == TW_OK ? "found" : tw_status_name(status);
}

tw_cell *goals_of_path(const arguments *given, uint32_t *count) {
    tw_cell *goals = flag_cells(given, "to", count);
    if (*count > TW_MAX_GOALS) {
        fail_usage("a path takes at most %d goals; `tilewit field` takes any number", TW_MAX_GOALS);
    }
    return goals;
}

tw_status answer_for_range(const arguments *given, tw_status status) {
    return status == TW_GOAL_BLOCKED && has_flag(given, "within") ? TW_UNREACHABLE : status;
}

static _Noreturn void refuse_algorithm(const path_job *job) {
    const char *part = unusual_part_of(&job->world.topology);
    if (job->query.algorithm == TW_JPS && part) {
        fail_usage("jps cannot serve this query on a map with %s; try --algorithm auto", part);
    }
    fail_usage("this algorithm cannot serve the query%s; try --algorithm auto",
               job->query.algorithm == TW_JPS
                   ? ": jps needs open cells of one cost, one goal, and no --size, --turn-cost, "
                     "--at-least or --in-sight"
                   : "");
}

tw_status find_route(const path_job *job, tw_route *route) {
    tw_status status = answer_for_range(job->given, tw_find_path(job->search, &job->query, route));
    if (status == TW_UNSUPPORTED) {
        refuse_algorithm(job);
    }
    bool is_answer = status == TW_UNREACHABLE || status == TW_START_BLOCKED ||
                     status == TW_GOAL_BLOCKED || status == TW_OUTSIDE || status == TW_NEAREST;
    if (!is_answer && status != TW_TRUNCATED) {
        must(status);
    }
    return is_answer ? status : TW_OK;
}
