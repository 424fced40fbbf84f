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

static place rate_place(const bomber_survey *survey, const tw_tiles *tiles, uint32_t index) {
    const bomber_rules *rules = survey->rules;
    place rated = {.cell = bomber_cell(rules, index), .arrival = survey->arrivals[index]};
    tw_bomb bomb = {.cell = rated.cell, .power = rules->power};
    tw_blast_query query = {TW_SIZED(tw_blast_query), .tiles = tiles, .bombs = &bomb,
                            .bomb_count = 1};
    tw_blast blast;
    uint32_t blast_count;
    tw_explode(&query, &blast, &blast_count);

    uint32_t bricks = count_bricks(survey, &blast);
    uint32_t score = BRICK_SCORE * bricks;
    // Nearness alone is no reason for a bomb if the enemy is shut away behind bricks.
    bool may_hit = survey->enemy_arrivals[index] != TW_NEVER;
    for (uint32_t seat = BOMBER_PLAYER + 1; seat <= rules->enemy_count; seat++) {
        const bomber_actor *enemy = &survey->state->actors[seat];
        int distance = abs(enemy->cell.x - rated.cell.x) + abs(enemy->cell.y - rated.cell.y);
        if (!enemy->is_alive) {
            continue;
        }
        if (distance <= 1 && rated.arrival > 0) {
            return rated; // the enemy could catch the player there
        }
        if (tw_blast_covers(&blast, enemy->cell)) {
            score += ENEMY_IN_BLAST_SCORE;
            may_hit = true;
        }
        score += distance < NEARNESS_SCORE ? (uint32_t)(NEARNESS_SCORE - distance) : 0;
    }
    rated.worth = (int64_t)score * rules->pace - rated.arrival;
    if (bricks > 0 || may_hit) {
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
        place rated = rate_place(survey, &tiles, index);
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
