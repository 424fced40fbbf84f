#include "target.h"

#include <stdlib.h>

enum {
    BRICK_SCORE = 10,
    ENEMY_IN_BLAST_SCORE = 50,
    NEARNESS_SCORE = 20, // for each enemy, less one for each cell of distance
    GOOD_SCORE = 20,     // a place must score more to be good
    FIRST_LOOK_STEPS = 16,
};

// From worst to best.
typedef enum grade {
    USELESS,
    NEAR_AN_ENEMY,
    BREAKS_A_BRICK,
    GOOD,
} grade;

typedef struct place {
    tw_cell cell;
    grade grade;
    uint32_t arrival;
    int64_t worth; // its score, less one for each step to get there, times the pace
} place;

static bool is_better(const place *a, const place *b) {
    if (a->grade != b->grade) {
        return a->grade > b->grade;
    }
    return a->worth != b->worth ? a->worth > b->worth : a->arrival < b->arrival;
}

// Bricks that another bomb will break do not count.
static uint32_t count_bricks(const bomber_survey *survey, const tw_blast *blast) {
    uint32_t count = 0;
    uint32_t end = 0;
    for (int side = 0; side < 4; side++) {
        end += blast->reach[side];
        if (blast->reach[side] > 0) {
            tw_cell cell = tw_blast_cell(blast, end);
            count += bomber_tile_at(survey->rules, survey->state, cell) == BOMBER_TILE_BRICK &&
                     tw_burns_in(survey->danger, cell) == TW_NEVER;
        }
    }
    return count;
}

static int64_t worth_of(const bomber_rules *rules, uint32_t score, uint32_t arrival) {
    return (int64_t)score * rules->pace - arrival;
}

// What the enemies make of a place, before its blast is measured.
typedef struct company {
    uint32_t nearness; // its score
    uint32_t in_line;  // how many a blast would cover if nothing stopped it
    bool is_adjacent;
} company;

static company company_at(const bomber_survey *survey, tw_cell cell) {
    company near = {0};
    for (uint32_t seat = BOMBER_PLAYER + 1; seat <= survey->rules->enemy_count; seat++) {
        const bomber_actor *enemy = &survey->state->actors[seat];
        if (enemy->is_alive) {
            uint32_t across = (uint32_t)abs(enemy->cell.x - cell.x);
            uint32_t down = (uint32_t)abs(enemy->cell.y - cell.y);
            uint32_t distance = across + down;
            near.nearness += distance < NEARNESS_SCORE ? NEARNESS_SCORE - distance : 0;
            near.in_line += (across == 0 || down == 0) && distance <= survey->rules->power;
            near.is_adjacent |= distance <= 1;
        }
    }
    return near;
}

static uint32_t count_enemies_hit(const bomber_survey *survey, const tw_blast *blast) {
    uint32_t count = 0;
    for (uint32_t seat = BOMBER_PLAYER + 1; seat <= survey->rules->enemy_count; seat++) {
        const bomber_actor *enemy = &survey->state->actors[seat];
        count += enemy->is_alive && tw_blast_covers(blast, enemy->cell);
    }
    return count;
}

// A place that cannot beat `best` is left useless, which spares measuring most blasts.
static place rate_place(const bomber_survey *survey, const tw_tiles *tiles, tw_cell cell,
                        const place *best) {
    const bomber_rules *rules = survey->rules;
    uint32_t index = bomber_index(rules, cell);
    place rated = {.cell = cell, .arrival = survey->arrivals[index]};
    company near = company_at(survey, cell);
    uint32_t most = near.nearness + 4 * BRICK_SCORE + ENEMY_IN_BLAST_SCORE * near.in_line;
    if ((near.is_adjacent && rated.arrival > 0) ||
        (best->grade == GOOD && worth_of(rules, most, rated.arrival) < best->worth)) {
        return rated;
    }
    tw_bomb bomb = {.cell = cell, .power = rules->power};
    tw_blast_query query = {TW_SIZED(tw_blast_query), .tiles = tiles, .bombs = &bomb,
                            .bomb_count = 1};
    tw_blast blast;
    uint32_t blast_count;
    tw_explode(&query, &blast, &blast_count);
    uint32_t bricks = count_bricks(survey, &blast);
    uint32_t hits = near.in_line > 0 ? count_enemies_hit(survey, &blast) : 0;
    uint32_t score = near.nearness + BRICK_SCORE * bricks + ENEMY_IN_BLAST_SCORE * hits;
    rated.worth = worth_of(rules, score, rated.arrival);
    // Nearness alone is no reason for a bomb if the enemy is shut away behind bricks.
    if (bricks > 0 || hits > 0 || survey->enemy_arrivals[index] != TW_NEVER) {
        grade lesser = bricks > 0 ? BREAKS_A_BRICK : NEAR_AN_ENEMY;
        rated.grade = score > GOOD_SCORE ? GOOD : lesser;
    }
    return rated;
}

static bool has_way_out(const bomber_survey *survey, tw_cell cell) {
    const bomber_rules *rules = survey->rules;
    tw_escape_query walker = {TW_SIZED(tw_escape_query), .from = cell, .pace = rules->pace};
    return tw_try_bomb(survey->danger, &walker, rules->fuse, rules->power, NULL) == TW_OK;
}

// Considers the places that the player can reach in the ticks from `first` to `last`.
static void look_over(const bomber_survey *survey, uint32_t first, uint32_t last, place *best) {
    const bomber_rules *rules = survey->rules;
    tw_tiles tiles = bomber_view_of(rules, bomber_tiles(rules, survey->state));
    for (uint32_t index = 0; index < rules->cell_count; index++) {
        uint32_t arrival = survey->arrivals[index];
        if (arrival < first || arrival > last) {
            continue;
        }
        place rated = rate_place(survey, &tiles, bomber_cell(rules, index), best);
        if (rated.grade != USELESS && is_better(&rated, best) &&
            tw_burns_in(survey->danger, rated.cell) == TW_NEVER &&
            has_way_out(survey, rated.cell)) {
            *best = rated;
        }
    }
}

bool bomber_pick_target(const bomber_survey *survey, tw_cell *target) {
    const bomber_rules *rules = survey->rules;
    tw_walker player = {.cell = survey->state->actors[BOMBER_PLAYER].cell};
    tw_arrival_query query = {TW_SIZED(tw_arrival_query), .pace = rules->pace, .walkers = &player,
                              .walker_count = 1};
    place best = {.grade = USELESS};
    // On a large map, the search widens only while it has found no good place.
    uint64_t first = 0;
    for (uint64_t steps = FIRST_LOOK_STEPS; best.grade != GOOD && first < TW_NEVER; steps *= 4) {
        bool is_all = steps * steps >= rules->cell_count || steps * rules->pace >= TW_NEVER;
        query.horizon = is_all ? TW_NEVER - 1 : (uint32_t)(steps * rules->pace);
        tw_fill_arrivals(survey->danger, &query, survey->arrivals, rules->cell_count);
        look_over(survey, (uint32_t)first, query.horizon, &best);
        first = (uint64_t)query.horizon + 1;
    }
    *target = best.cell;
    return best.grade != USELESS;
}
