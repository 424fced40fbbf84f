// Checks a position, runs the searches in turn, and plays the plan out on the engine.
#include "solver.h"

#include <string.h>

#define USUAL_BUDGET 30000000

typedef struct plan_block {
    tw_bomber_plan plan;
    tw_allocator allocator;
    uint8_t actions[];
} plan_block;

static tw_status check_task(const tw_bomber_position *position, const bomber_rules *rules,
                            tw_error *error) {
    if (position->bomb_count > 0 || position->flame_count > 0) {
        return tw_error_set(error, 0, 0, "a plan starts from a quiet map, so it can have no \"%s\"",
                            position->bomb_count > 0 ? "bombs" : "flames");
    }
    if (rules->hand != 1) {
        return tw_error_set(error, 0, 0, "a plan is for one bomb, so \"hand\" must be 1");
    }
    uint32_t bricks = 0;
    for (uint32_t index = 0; index < rules->cell_count; index++) {
        bricks += rules->level[index] == 'B';
    }
    const struct {
        const char *name;
        uint32_t value, most;
    } limits[] = {
        {"cells", rules->cell_count, TW_BOMBER_MAX_SOLVED_CELLS},
        {"bricks", bricks, TW_BOMBER_MAX_SOLVED_BRICKS},
        {"ticks of pace", rules->pace, TW_BOMBER_MAX_SOLVED_TICKS},
        {"ticks of fuse", rules->fuse, TW_BOMBER_MAX_SOLVED_TICKS},
        {"ticks of flame", rules->flame, TW_BOMBER_MAX_SOLVED_TICKS},
    };
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) {
        if (limits[i].value > limits[i].most) {
            tw_error_set(error, 0, 0, "the position has %u %s, but can be solved with at most %u",
                         limits[i].value, limits[i].name, limits[i].most);
            return TW_TOO_LARGE;
        }
    }
    return TW_OK;
}

static tw_status set_up(bomber_solver *solver) {
    bomber_rules *rules = solver->rules;
    for (char *enemy; (enemy = memchr(rules->level, 'E', rules->cell_count));) {
        *enemy = '.';
    }
    rules->enemy_count = 0;
    rules->time_limit = TW_NEVER;
    bomber_lay_out_state(rules, 1);
    solver->state = tw_allocate(solver->allocator, 1, rules->state_size);
    solver->tiles = tw_allocate(solver->allocator, rules->cell_count, sizeof *solver->tiles);
    solver->refuges = tw_allocate(solver->allocator, rules->cell_count, sizeof *solver->refuges);
    solver->brick_at = tw_allocate(solver->allocator, rules->cell_count, sizeof *solver->brick_at);
    if (!solver->state || !solver->tiles || !solver->refuges || !solver->brick_at) {
        return TW_NO_MEMORY;
    }
    bomber_start(rules, (tw_random){0}, solver->state);
    memcpy(solver->tiles, bomber_tiles(rules, solver->state), rules->cell_count);
    for (uint32_t index = 0, brick = 0; index < rules->cell_count; index++) {
        solver->brick_at[index] = NO_BRICK;
        if (solver->tiles[index] == BOMBER_TILE_BRICK) {
            solver->brick_at[index] = (uint16_t)brick;
            solver->brick_cells[brick] = index;
            add_brick(&solver->bricks, brick++);
        }
    }
    return bomber_forecast_create(rules, solver->allocator, &solver->forecast);
}

static void tear_down(bomber_solver *solver) {
    for (uint32_t brick = 0; brick < TW_BOMBER_MAX_SOLVED_BRICKS; brick++) {
        bomber_hash_table_clear(&solver->patterns[brick]);
    }
    bomber_hash_table_clear(&solver->set_covers);
    bomber_hash_table_clear(&solver->places);
    bomber_hash_table_clear(&solver->orders);
    bomber_forecast_destroy(&solver->forecast, solver->allocator);
    bomber_destroy(solver->rules);
    void *blocks[] = {solver->brick_at, solver->refuges, solver->tiles, solver->state, solver};
    const tw_allocator *allocator = solver->allocator;
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) {
        tw_release(allocator, blocks[i]);
    }
}

// Allows one part in `share` of the budget that is left. Returns whether there is work to do.
static bool allow(bomber_solver *solver, uint64_t budget, uint32_t share) {
    if (solver->status == TW_NO_MEMORY || solver->lower_bound == solver->ticks ||
        solver->nodes >= budget) {
        return false;
    }
    solver->status = TW_OK;
    solver->allowance = solver->nodes + (budget - solver->nodes) / share;
    return true;
}

static void search(bomber_solver *solver, uint64_t budget) {
    uint32_t fuse = solver->rules->fuse;
    solver->ticks = solver->state->bricks_left > 0 ? TW_NEVER : 0;
    solver->lower_bound = bomber_find_patterns(solver)
                              ? fuse * bomber_count_loners(solver, solver->bricks)
                              : TW_NEVER;
    if (allow(solver, budget, 1)) {
        bomber_search_clearing(solver, BOMBER_FEWEST_BRICKS);
        solver->lower_bound =
            solver->status == TW_OK && solver->ticks == TW_NEVER ? TW_NEVER : solver->lower_bound;
    }
    if (allow(solver, budget, 1)) {
        uint32_t least = fuse * bomber_set_cover_size(solver, solver->bricks);
        solver->lower_bound =
            solver->status == TW_OK && least > solver->lower_bound ? least : solver->lower_bound;
    }
    if (allow(solver, budget, 2)) {
        bomber_search_clearing(solver, BOMBER_FEWEST_BOMBS);
    }
    if (allow(solver, budget, 1)) {
        bomber_search_clearing(solver, BOMBER_FEWEST_TICKS);
    }
}

static void play(bomber_solver *solver, uint8_t *actions, uint32_t action) {
    actions[solver->state->tick] = (uint8_t)action;
    bomber_step(solver->rules, solver->state, &action);
}

// Walks to a cell, or with NULL to any that is safe, and waits there until `tick`.
static void play_until(bomber_solver *solver, uint8_t *actions, const tw_cell *cell,
                       uint32_t tick) {
    const bomber_state *state = solver->state;
    while (state->tick < tick && state->outcome == TW_PLAYING) {
        tw_timed_step steps[2];
        tw_timed_route route = {TW_SIZED(tw_timed_route), .steps = steps, .capacity = 2};
        tw_escape_query player = bomber_walker(solver->rules, state, BOMBER_PLAYER);
        bomber_update_forecast(solver->rules, state, &solver->forecast);
        if (cell) {
            tw_find_refuge(solver->forecast.danger, &player, *cell, &route);
        } else {
            tw_find_escape(solver->forecast.danger, &player, &route);
        }
        uint32_t until = route.count > 1 ? state->tick + steps[1].tick - 1 : tick;
        do {
            play(solver, actions, route.move);
        } while (state->tick < until && state->tick < tick && state->outcome == TW_PLAYING);
    }
}

static tw_status make_plan(bomber_solver *solver, tw_bomber_plan **plan) {
    bool has_plan = solver->ticks != TW_NEVER;
    plan_block *made =
        solver->status == TW_NO_MEMORY
            ? NULL
            : tw_allocate(solver->allocator, 1, sizeof *made + (has_plan ? solver->ticks : 0));
    if (!made) {
        return TW_NO_MEMORY;
    }
    made->allocator = solver->rules->allocator;
    made->plan = (tw_bomber_plan){solver->ticks,      solver->lower_bound,
                                  solver->bomb_count, solver->state->bricks_left,
                                  solver->nodes,      made->actions};
    for (uint32_t i = 0; i < solver->bomb_count; i++) {
        play_until(solver, made->actions, &solver->waypoints[i].cell, solver->waypoints[i].tick);
        play(solver, made->actions, TW_BOMBER_BOMB);
    }
    play_until(solver, made->actions, NULL, has_plan ? solver->ticks : 0);
    *plan = &made->plan;
    if (solver->lower_bound < solver->ticks) {
        return TW_OUT_OF_BUDGET;
    }
    return has_plan ? TW_OK : TW_IMPOSSIBLE;
}

tw_status tw_bomber_solve(const tw_bomber_position *position, uint64_t budget,
                          const tw_allocator *allocator, tw_bomber_plan **plan, tw_error *error) {
    tw_bomber_position known;
    tw_status status = tw_read_sized(&known, sizeof known, position);
    if (plan) {
        *plan = NULL;
    }
    bomber_solver *solver = NULL;
    if (status == TW_OK) {
        status = plan && known.level ? TW_NO_MEMORY : TW_BAD_ARGUMENT;
        solver = status == TW_NO_MEMORY ? tw_allocate(allocator, 1, sizeof *solver) : NULL;
    }
    if (solver) {
        solver->allocator = allocator;
        status = bomber_rules_of(&known, allocator, &solver->rules, error);
        status = status == TW_OK ? check_task(&known, solver->rules, error) : status;
        status = status == TW_OK ? set_up(solver) : status;
        if (status == TW_OK) {
            search(solver, budget ? budget : USUAL_BUDGET);
            status = make_plan(solver, plan);
        }
        tear_down(solver);
    }
    if (status != TW_OK && status != TW_BAD_INPUT && status != TW_TOO_LARGE) {
        tw_error_set(error, 0, 0, "%s", tw_status_text(status));
    }
    return status;
}

void tw_bomber_plan_destroy(tw_bomber_plan *plan) {
    if (plan) {
        tw_allocator allocator = ((plan_block *)plan)->allocator;
        tw_release(&allocator, plan);
    }
}
