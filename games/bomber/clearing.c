// Best-first search over the moments at which the player is about to lay a bomb.
#include "hash.h"
#include "queue.h"
#include "solver.h"

enum {
    KEEPING_COST = 4 // in nodes, so that the budget bounds the memory too
};

// Of two moments with the same key, the earlier can do all that the later can.
typedef struct moment {
    brick_set bricks;
    uint64_t fire; // a hash of the flames that the player could still walk into; 0 for none
    uint16_t cell; // where the bomb goes
    uint16_t rest; // at least 1, as laying takes a tick anyway
    uint32_t unused;
    // The key ends here.
    uint32_t tick, parent;
    uint16_t reach[4];    // of the bomb's blast
    uint16_t bombs_after; // at least
    bool has_knots_counted, is_closed;
} moment;

typedef struct search {
    bomber_solver *solver;
    bomber_guide guide;
} search;

static const moment *moment_at(const bomber_solver *solver, uint32_t index) {
    return index == HASH_TABLE_NONE ? NULL : hash_table_at(&solver->moments, index);
}

static tw_blast blast_of(const bomber_solver *solver, const moment *laying) {
    tw_blast blast = {.cell = bomber_cell(solver->rules, laying->cell)};
    memcpy(blast.reach, laying->reach, sizeof blast.reach);
    return blast;
}

static brick_set bricks_after(const bomber_solver *solver, const moment *laying) {
    int32_t width = solver->rules->width;
    const int32_t strides[] = {-width, width, -1, 1};
    brick_set bricks = laying->bricks;
    for (int side = 0; side < 4; side++) {
        remove_brick(&bricks, solver->brick_at[laying->cell + strides[side] * laying->reach[side]]);
    }
    return bricks;
}

// Lists the flames of earlier bombs that the player could walk into, in the solver's forecast.
static uint32_t list_flames(bomber_solver *solver, const moment *now) {
    const bomber_rules *rules = solver->rules;
    tw_cell here = bomber_cell(rules, now->cell);
    uint32_t count = 0;
    for (const moment *old = moment_at(solver, now->parent);
         old && old->tick + rules->fuse + rules->flame > now->tick + now->rest + 1;
         old = moment_at(solver, old->parent)) {
        tw_blast blast = blast_of(solver, old);
        uint32_t ticks = old->tick + rules->fuse + rules->flame - now->tick;
        for (uint32_t i = 0; i < tw_blast_area(&blast); i++) {
            tw_flame flame = {tw_blast_cell(&blast, i), ticks};
            uint32_t known = 0;
            while (known < count &&
                   !tw_same_cell(solver->forecast.flames[known].cell, flame.cell)) {
                known++;
            }
            if (known == count &&
                now->rest + 1 + (bomber_distance(here, flame.cell) - 1) * rules->pace < ticks) {
                solver->forecast.flames[count++] = flame;
            }
        }
    }
    return count;
}

static uint64_t hash_fire(bomber_solver *solver, const moment *now) {
    uint64_t fire = 0;
    for (uint32_t i = list_flames(solver, now); i-- > 0;) {
        tw_flame flame = solver->forecast.flames[i];
        fire += bomber_mix(bomber_mix(1, bomber_index(solver->rules, flame.cell)), flame.ticks);
    }
    return fire;
}

static uint64_t least_ticks(const bomber_solver *solver, const moment *laying) {
    return laying->tick + (uint64_t)solver->rules->fuse * (1 + laying->bombs_after);
}

static void enqueue(const search *work, uint32_t index) {
    bomber_solver *solver = work->solver;
    const moment *laying = moment_at(solver, index);
    brick_set left = bricks_after(solver, laying);
    uint64_t bricks = count_bricks_in(&left);
    const uint64_t priorities[] = {
        [BOMBER_FEWEST_BRICKS] = bricks << 32 | laying->tick,
        [BOMBER_FEWEST_BOMBS] = (uint64_t)laying->bombs_after << 32 | laying->tick,
        [BOMBER_FEWEST_TICKS] =
            least_ticks(solver, laying) << 32 | laying->bombs_after << 16 | bricks,
    };
    if (!bomber_enqueue(&solver->queue,
                        (bomber_entry){priorities[work->guide], index, laying->tick})) {
        solver->status = TW_NO_MEMORY;
    }
}

static void offer(const search *work, moment offered) {
    bomber_solver *solver = work->solver;
    brick_set left = bricks_after(solver, &offered);
    if (!bomber_spend(solver, 1) || memcmp(&left, &offered.bricks, sizeof left) == 0) {
        return;
    }
    offered.bombs_after =
        (uint16_t)(work->guide == BOMBER_FEWEST_BRICKS ? 0 : bomber_set_cover_size(solver, left));
    if (solver->status != TW_OK || least_ticks(solver, &offered) >= solver->ticks) {
        return;
    }
    offered.fire = hash_fire(solver, &offered);
    uint32_t index = bomber_hash_table_find(&solver->moments, &offered);
    const moment *known = moment_at(solver, index);
    if (!known) {
        bomber_spend(solver, KEEPING_COST);
        index = bomber_keep(solver, &solver->moments, &offered);
    } else if (!known->is_closed && offered.tick < known->tick) {
        memcpy(hash_table_at(&solver->moments, index), &offered, sizeof offered);
    } else {
        return;
    }
    if (index != HASH_TABLE_NONE) {
        enqueue(work, index);
    }
}

// Fills the solver's refuges for a player who lays this bomb, or who starts with none.
static void walk(bomber_solver *solver, const moment *from, bool lays) {
    const bomber_rules *rules = solver->rules;
    bomber_show_bricks(solver, &from->bricks);
    tw_tiles tiles = bomber_view_of(rules, solver->tiles);
    tw_bomb bomb = {bomber_cell(rules, from->cell), rules->fuse, rules->power};
    tw_hazards hazards = {TW_SIZED(tw_hazards),
                          .tiles = &tiles,
                          .flame_ticks = rules->flame,
                          .bombs = &bomb,
                          .bomb_count = lays,
                          .flames = solver->forecast.flames,
                          .flame_count = list_flames(solver, from)};
    tw_walker player = {bomb.cell, from->rest};
    tw_arrival_query query = {TW_SIZED(tw_arrival_query), .pace = rules->pace, .walkers = &player,
                              .walker_count = 1};
    tw_danger_update(solver->forecast.danger, &hazards);
    tw_fill_refuges(solver->forecast.danger, &query, solver->refuges, rules->cell_count);
}

// Offers each place that the last walk reaches, once `wait` ticks have passed.
static void offer_places(const search *work, moment next, uint32_t wait) {
    bomber_solver *solver = work->solver;
    const bomber_rules *rules = solver->rules;
    uint32_t start = next.tick;
    bomber_show_bricks(solver, &next.bricks);
    for (next.cell = 0; next.cell < rules->cell_count; next.cell++) {
        uint32_t arrival = solver->refuges[next.cell];
        uint32_t ready = arrival > wait ? arrival : wait;
        if (arrival != TW_NEVER && ready < TW_NEVER / 2 - start) {
            uint32_t rested = arrival > 0 ? arrival + rules->pace - 1 : 0;
            next.tick = start + ready;
            next.rest = (uint16_t)(rested > ready ? rested - ready : 1);
            tw_blast blast = bomber_blast_at(solver, bomber_cell(rules, next.cell));
            memcpy(next.reach, blast.reach, sizeof next.reach);
            offer(work, next);
        }
    }
}

static void keep_plan(bomber_solver *solver, const moment *last) {
    solver->ticks = last->tick + solver->rules->fuse;
    solver->bomb_count = 0;
    for (const moment *at = last; at; at = moment_at(solver, at->parent)) {
        solver->bomb_count++;
    }
    bomber_waypoint *waypoint = solver->waypoints + solver->bomb_count;
    for (const moment *at = last; at; at = moment_at(solver, at->parent)) {
        *--waypoint = (bomber_waypoint){bomber_cell(solver->rules, at->cell), at->tick};
    }
}

// Returns whether this bomb ends a plan.
static bool expand(const search *work, uint32_t index) {
    bomber_solver *solver = work->solver;
    moment now = *moment_at(solver, index);
    ((moment *)hash_table_at(&solver->moments, index))->is_closed = true;
    // To lay it later leaves more of the fuse for walking.
    if (now.rest > 1 || now.fire) {
        moment later = now;
        later.tick++;
        later.has_knots_counted = false;
        later.rest -= later.rest > 1;
        offer(work, later);
    }
    walk(solver, &now, true);
    moment next = {bricks_after(solver, &now), .tick = now.tick, .parent = index};
    if (first_brick(&next.bricks) != NO_BRICK) {
        offer_places(work, next, solver->rules->fuse);
        return false;
    }
    // Who outlives the blast can come back once it is out.
    if (solver->refuges[now.cell] != TW_NEVER) {
        keep_plan(solver, &now);
    }
    return solver->refuges[now.cell] != TW_NEVER;
}

// Knots are dear to count, so that waits until a moment's turn. Returns whether it has lost its
// turn.
static bool is_put_back(const search *work, uint32_t index) {
    bomber_solver *solver = work->solver;
    moment *now = hash_table_at(&solver->moments, index);
    if (work->guide == BOMBER_FEWEST_BRICKS || now->has_knots_counted) {
        return false;
    }
    uint32_t knots = bomber_count_knots(solver, bricks_after(solver, now));
    now->has_knots_counted = true;
    now->bombs_after += knots;
    if (knots > 0 && least_ticks(solver, now) < solver->ticks) {
        enqueue(work, index);
    }
    return knots > 0 || solver->status != TW_OK;
}

void bomber_search_clearing(bomber_solver *solver, bomber_guide guide) {
    search work = {solver, guide};
    solver->moments =
        (hash_table){solver->allocator, sizeof(moment), .key_size = offsetof(moment, tick)};
    solver->queue = (hash_table){solver->allocator, .record_size = sizeof(bomber_entry)};
    moment start = {
        solver->bricks, .parent = HASH_TABLE_NONE,
        .cell = (uint16_t)bomber_index(solver->rules, solver->state->actors[BOMBER_PLAYER].cell)};
    walk(solver, &start, false);
    offer_places(&work, start, 0);
    uint32_t walking_cost = solver->rules->cell_count / 8;
    bool has_plan = false;
    while (!has_plan && solver->queue.count > 0 && bomber_spend(solver, walking_cost)) {
        bomber_entry first = bomber_dequeue(&solver->queue);
        const moment *now = moment_at(solver, first.index);
        if (now->tick != first.tick || is_put_back(&work, first.index)) {
            continue;
        }
        if (guide == BOMBER_FEWEST_TICKS && least_ticks(solver, now) > solver->lower_bound) {
            solver->lower_bound = (uint32_t)least_ticks(solver, now);
        }
        has_plan = expand(&work, first.index);
    }
    if (guide == BOMBER_FEWEST_TICKS && solver->status == TW_OK) {
        solver->lower_bound = solver->ticks;
    }
    bomber_hash_table_clear(&solver->moments);
    bomber_hash_table_clear(&solver->queue);
}
