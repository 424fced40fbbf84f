#include <tilewit/q_learning.h>

typedef struct q_entry {
    int64_t millionths;
    uint32_t lessons;
} q_entry;

struct tw_q {
    tw_q_options options;
    tw_allocator allocator;
    q_entry entries[]; // state by state
};

tw_status tw_q_create(const tw_q_options *options, const tw_allocator *allocator, tw_q **q) {
    if (!q) {
        return TW_BAD_ARGUMENT;
    }
    *q = NULL;
    tw_q_options own;
    tw_status status = tw_read_sized(&own, sizeof own, options);
    if (status != TW_OK) {
        return status;
    }
    own.size = sizeof own;
    own.least_rate = own.least_rate != 0 ? own.least_rate : 0.01F;
    own.discount = own.discount != 0 ? own.discount : 0.9F;
    uint64_t count = (uint64_t)own.states * own.actions;
    if (count == 0 || !(own.least_rate > 0 && own.least_rate <= 1) ||
        !((own.discount > 0 && own.discount <= 1) || own.discount == -1)) {
        return TW_BAD_ARGUMENT;
    }
    if (count > TW_Q_MAX_VALUES) {
        return TW_TOO_LARGE;
    }
    *q = tw_allocate(allocator, 1, sizeof **q + (size_t)count * sizeof(q_entry));
    if (!*q) {
        return TW_NO_MEMORY;
    }
    (*q)->options = own;
    (*q)->allocator = allocator ? *allocator : (tw_allocator){0};
    return TW_OK;
}

void tw_q_destroy(tw_q *q) {
    if (q) {
        tw_allocator allocator = q->allocator;
        tw_release(&allocator, q);
    }
}

const tw_q_options *tw_q_settings(const tw_q *q) {
    return &q->options;
}

static bool has_q_entry(const tw_q *q, uint32_t state, uint32_t action) {
    return q && state < q->options.states && action < q->options.actions;
}

static q_entry q_entry_at(const tw_q *q, uint32_t state, uint32_t action) {
    return has_q_entry(q, state, action) ? q->entries[state * q->options.actions + action]
                                         : (q_entry){0};
}

double tw_q_value(const tw_q *q, uint32_t state, uint32_t action) {
    return (double)q_entry_at(q, state, action).millionths / 1e6;
}

uint32_t tw_q_lessons(const tw_q *q, uint32_t state, uint32_t action) {
    return q_entry_at(q, state, action).lessons;
}

static bool is_q_worth(double value) {
    return value >= -TW_Q_MAX_WORTH && value <= TW_Q_MAX_WORTH;
}

tw_status tw_q_set(tw_q *q, uint32_t state, uint32_t action, double value, uint32_t lessons) {
    if (!has_q_entry(q, state, action) || !is_q_worth(value)) {
        return TW_BAD_ARGUMENT;
    }
    int64_t millionths = (int64_t)(value * 1e6 + (value < 0 ? -0.5 : 0.5));
    q->entries[state * q->options.actions + action] = (q_entry){millionths, lessons};
    return TW_OK;
}

uint32_t tw_q_best(const tw_q *q, uint32_t state) {
    uint32_t best = 0;
    for (uint32_t action = 1; has_q_entry(q, state, action); action++) {
        if (q_entry_at(q, state, action).millionths > q_entry_at(q, state, best).millionths) {
            best = action;
        }
    }
    return best;
}

uint32_t tw_q_choose(const tw_q *q, uint32_t state, double exploration, tw_random *random) {
    return tw_random_fraction(random) < exploration ? tw_random_below(random, q->options.actions)
                                                    : tw_q_best(q, state);
}

tw_status tw_q_learn(tw_q *q, uint32_t state, uint32_t action, double reward, uint32_t next_state) {
    if (!has_q_entry(q, state, action) || !is_q_worth(reward) ||
        (next_state != TW_Q_END && !has_q_entry(q, next_state, 0))) {
        return TW_BAD_ARGUMENT;
    }
    double discount = q->options.discount > 0 ? q->options.discount : 0;
    double target = reward + discount * tw_q_value(q, next_state, tw_q_best(q, next_state));
    uint32_t lessons = tw_q_lessons(q, state, action);
    lessons += lessons < UINT32_MAX;
    double rate = 1.0 / lessons > q->options.least_rate ? 1.0 / lessons : q->options.least_rate;
    double value = tw_q_value(q, state, action);
    return tw_q_set(q, state, action, value + rate * (target - value), lessons);
}
