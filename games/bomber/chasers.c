// The classic enemies that chase the player with a path search.
#include "enemy.h"

#include <tilewit/path.h>

enum {
    BURNING_COST = 100,   // what `astar` adds for a cell that is alight
    THREATENED_COST = 50, // what `dijkstra` adds for a cell that is or will be
};

void bomber_follow_tiles(bomber_enemy *self, const bomber_state *state) {
    const bomber_rules *rules = self->rules;
    const uint8_t *tiles = bomber_tiles(rules, state);
    for (uint32_t index = 0; index < rules->cell_count; index++) {
        uint8_t tile = tiles[index] == BOMBER_TILE_BOMB ? BOMBER_TILE_FLOOR : tiles[index];
        if (tile != self->grid_tiles[index] &&
            tw_grid_set(self->grid, bomber_cell(rules, index), tile) == TW_OK) {
            self->grid_tiles[index] = tile;
        }
    }
}

static uint16_t fear_of(const bomber_enemy *self, const bomber_state *state, tw_cell cell) {
    if (bomber_tile_at(self->rules, state, cell) == BOMBER_TILE_BOMB &&
        !tw_same_cell(cell, state->actors[BOMBER_PLAYER].cell)) {
        return TW_IMPASSABLE;
    }
    if (self->kind == BOMBER_ASTAR && bomber_is_burning(self->rules, state, cell)) {
        return BURNING_COST;
    }
    if (self->kind == BOMBER_DIJKSTRA && tw_burns_in(self->forecast.danger, cell) != TW_NEVER) {
        return THREATENED_COST;
    }
    return 0;
}

static const uint16_t *weigh_cells(bomber_enemy *self, const bomber_state *state) {
    if (!bomber_has_hazards(state)) {
        return NULL;
    }
    uint16_t *cost = self->extra_costs;
    for (tw_cell cell = {0, 0}; cell.y < self->rules->height; cell.y++) {
        for (cell.x = 0; cell.x < self->rules->width; cell.x++) {
            *cost++ = fear_of(self, state, cell);
        }
    }
    return self->extra_costs;
}

uint32_t bomber_step_onto(const bomber_enemy *self, const bomber_state *state, tw_cell cell) {
    for (tw_move move = TW_MOVE_UP; move <= TW_MOVE_RIGHT; move++) {
        if (tw_same_cell(tw_cell_after(state->actors[self->seat].cell, move), cell) &&
            bomber_is_legal(self->rules, state, self->seat, move)) {
            return move;
        }
    }
    return BOMBER_BY_DICE;
}

static uint32_t chase(bomber_enemy *self, const bomber_state *state) {
    static const tw_algorithm algorithms[] = {
        [BOMBER_BFS] = TW_BFS, [BOMBER_ASTAR] = TW_ASTAR, [BOMBER_DIJKSTRA] = TW_DIJKSTRA};
    bomber_follow_tiles(self, state);
    tw_path_query query = {TW_SIZED(tw_path_query),
                           .from = state->actors[self->seat].cell,
                           .to = state->actors[BOMBER_PLAYER].cell,
                           .moves = 4,
                           .algorithm = algorithms[self->kind],
                           .extra_costs = weigh_cells(self, state)};
    tw_route route = {TW_SIZED(tw_route), .cells = self->way, .capacity = BOMBER_MOST_STEPS_SHOWN};
    tw_find_path(self->search, &query, &route);
    uint32_t move = route.count > 1 ? bomber_step_onto(self, state, self->way[1]) : BOMBER_BY_DICE;
    self->way_length = move == BOMBER_BY_DICE ? 0 : route.count;
    return move;
}

uint32_t bomber_flee(bomber_enemy *self, const bomber_state *state) {
    tw_timed_step steps[BOMBER_MOST_STEPS_SHOWN];
    tw_timed_route route = {TW_SIZED(tw_timed_route), .steps = steps,
                            .capacity = BOMBER_MOST_STEPS_SHOWN};
    tw_escape_query walker = bomber_walker(self->rules, state, self->seat);
    tw_find_escape(self->forecast.danger, &walker, &route);
    for (self->way_length = 0; self->way_length < route.count; self->way_length++) {
        self->way[self->way_length] = steps[self->way_length].cell;
    }
    return route.lasts == TW_NEVER ? route.move : BOMBER_BY_DICE;
}

uint32_t bomber_hunt(bomber_enemy *self, const bomber_state *state) {
    if (self->kind == BOMBER_DIJKSTRA && bomber_has_hazards(state)) {
        bomber_update_forecast(self->rules, state, &self->forecast);
        if (tw_burns_in(self->forecast.danger, state->actors[self->seat].cell) != TW_NEVER) {
            return bomber_flee(self, state);
        }
    }
    return chase(self, state);
}
