// What `path` shares between one query and a scenario of many.
#ifndef CLI_PATH_JOB_H
#define CLI_PATH_JOB_H

#include "levels/levels.h"
#include "support/arguments.h"

#include <tilewit/path.h>

typedef struct path_job {
    const arguments *given;
    loaded_world world;
    tw_search *search;
    tw_path_query query;
} path_job;

// Answers the job's query, and fails unless the status is an answer. TW_TRUNCATED becomes TW_OK.
tw_status find_route(const path_job *job, tw_route *route);

// As the JSON has it: "found", "start_blocked".
const char *name_of_answer(tw_status status);

// The cells of --to, to be freed.
tw_cell *goals_of_path(const arguments *given, uint32_t *count);

// --within accepts a blocked goal, but to the library a range of 0 is no range.
tw_status answer_for_range(const arguments *given, tw_status status);

void answer_scenario(path_job *job);

#endif
