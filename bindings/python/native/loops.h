// Python calls the public API directly. These loops over it make a whole batch one call.
#ifndef TILEWIT_PYTHON_LOOPS_H
#define TILEWIT_PYTHON_LOOPS_H

#include <tilewit/belief.h>
#include <tilewit/path.h>
#include <tilewit/session.h>

// Rows of x and y, as NumPy holds them: the strides are in bytes.
typedef struct tw_py_cells {
    const char *data; // of int64_t
    ptrdiff_t row_stride, column_stride;
} tw_py_cells;

typedef struct tw_py_answer {
    int64_t offset; // of its first cell; the next answer's is past its last
    double cost;
    uint64_t expanded;
    int64_t status;
} tw_py_answer;

typedef struct tw_py_paths {
    size_t count, done;
    tw_py_cells starts, goals;
    tw_py_answer *answers; // one more than `count`
    tw_cell *cells;        // NULL if only costs are wanted
    size_t capacity;
} tw_py_paths;

// Answers the queries from `done` on. It stops at one that has no answer, and may be called again.
// TW_TRUNCATED: that one needs a capacity of answers[done + 1].offset.
tw_status tw_py_find_paths(tw_search *search, const tw_path_query *options, tw_py_paths *paths);

// Writes the chance of each cell, row by row.
void tw_py_fill_chances(const tw_belief *belief, int32_t width, int32_t height, double *chances);

// One game of a batch.
typedef struct tw_py_episode {
    tw_session *session;
    uint64_t steps;
    uint64_t has_ended;
} tw_py_episode;

// Games with the same rules, in which a learner plays one seat.
typedef struct tw_py_batch {
    tw_py_episode *episodes;
    uint64_t most_steps; // 0 for no limit
    uint32_t count, seat;
    // Written for each game.
    uint8_t *planes;
    bool *legal;
    double *rewards;
    bool *terminated, *truncated;
} tw_py_batch;

// Game i becomes game i of the seed, and its next is `count` further on.
tw_status tw_py_batch_start(const tw_py_batch *batch, uint64_t seed);

// An illegal action stands for the first legal one, and a game that had ended starts its next. An
// action that the game does not have is TW_ILLEGAL_ACTION, and no game has stepped.
tw_status tw_py_batch_step(const tw_py_batch *batch, const int64_t *actions);

#endif
