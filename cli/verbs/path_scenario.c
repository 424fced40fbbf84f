#include "support/console.h"
#include "support/fail.h"
#include "support/files.h"
#include "verbs/path_job.h"

#include <tilewit/scenario.h>

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

static tw_scenario *load_scenario(const char *path, const tw_level *level) {
    size_t length = 0;
    char *text = read_file(path, &length);
    tw_scenario *scenario = NULL;
    tw_error error = {0};
    must_read(tw_scenario_read(text, length, level, NULL, &scenario, &error), path, &error);
    free(text);
    return scenario;
}

// A short query takes less time than printf takes over a double, so the digits come from integers.
static void print_as_json(tw_status status, double cost) {
    if (!isfinite(cost)) {
        printf("{\"status\":\"%s\",\"cost\":null}\n", name_of_answer(status));
        return;
    }
    const uint64_t unit = 1000000000;
    uint64_t scaled = (uint64_t)llround(cost * (double)unit);
    printf("{\"status\":\"%s\",\"cost\":%" PRIu64, name_of_answer(status), scaled / unit);
    if (scaled % unit != 0) {
        printf(".%09" PRIu64, scaled % unit);
    }
    puts("}");
}

static void print_difference(tw_scenario_query listed, tw_status status, double cost,
                             bool is_first) {
    if (is_first) {
        printf("%s%7s %13s %13s %11s %14s%s\n", bold(), "line", "from", "to", "listed", "answer",
               plain());
    }
    char from[24];
    char to[24];
    snprintf(from, sizeof from, "%d,%d", listed.from.x, listed.from.y);
    snprintf(to, sizeof to, "%d,%d", listed.to.x, listed.to.y);
    printf("%7u %13s %13s %11.3f ", listed.line, from, to, listed.length);
    if (isfinite(cost)) {
        printf("%14.3f\n", cost);
    } else {
        printf("%14s\n", name_of_answer(status));
    }
}

typedef struct scenario_answer {
    tw_status status;
    double cost;
} scenario_answer;

static void report(const tw_scenario *scenario, const scenario_answer *answers, double seconds) {
    size_t count = tw_scenario_count(scenario);
    size_t found = 0;
    size_t differing = 0;
    for (size_t i = 0; i < count; i++) {
        tw_scenario_query listed = tw_scenario_at(scenario, i);
        found += answers[i].status == TW_OK;
        // Listed lengths are rounded to as few as two decimals.
        if (fabs(answers[i].cost - listed.length) > 0.01) {
            print_difference(listed, answers[i].status, answers[i].cost, differing++ == 0);
        }
    }
    printf("%s%zu quer%s%s: %zu found, %zu with a listed length that differs\n", bold(), count,
           count == 1 ? "y" : "ies", plain(), found, differing);
    if (count > 0) {
        printf("%.2f ms in all, %.2f microseconds a query\n", seconds * 1e3,
               seconds * 1e6 / (double)count);
    }
}

void answer_scenario(path_job *job) {
    tw_scenario *scenario = load_scenario(flag_text(job->given, "scenario"), job->world.level);
    size_t count = tw_scenario_count(scenario);
    scenario_answer *answers = allocate(count, sizeof *answers);
    progress_bar bar = start_progress("queries", count);
    for (size_t i = 0; i < count; i++) {
        job->query.from = tw_scenario_at(scenario, i).from;
        job->query.to = tw_scenario_at(scenario, i).to;
        tw_route route = {TW_SIZED(tw_route)};
        answers[i].status = find_route(job, &route);
        answers[i].cost = route.cost;
        show_progress(&bar, i + 1);
    }
    double seconds = seconds_now() - bar.started;
    end_progress(&bar);
    if (has_flag(job->given, "json")) {
        for (size_t i = 0; i < count; i++) {
            print_as_json(answers[i].status, answers[i].cost);
        }
    } else {
        report(scenario, answers, seconds);
    }
    free(answers);
    tw_scenario_destroy(scenario);
}
