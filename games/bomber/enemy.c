// The classic enemies: one that wanders, and three that chase the player with a path search.
#include "agents.h"
#include "outlook.h"
#include "scene.h"

#include <tilewit/path.h>

#include <string.h>

enum {
    BURNING_COST = 100,   // what `astar` adds for a cell that is alight
    THREATENED_COST = 50, // what `dijkstra` adds for a cell that is or will be
};

typedef struct enemy {
    const bomber_rules *rules;
    tw_allocator allocator;
    bomber_enemy_kind kind;
    tw_random random;

    // For the chasers.
    bomber_outlook outlook;
    tw_grid *grid;
    tw_search *search;
    uint8_t *grid_tiles; // what the grid holds now
    uint16_t *extra_costs;

    uint32_t seat, way_length;
    tw_cell way[BOMBER_MOST_STEPS_SHOWN];
} enemy;

static tw_status equip_chaser(enemy *self) {
    const bomber_rules *rules = self->rules;
    self->grid_tiles = tw_allocate(&self->allocator, rules->cell_count, sizeof(uint8_t));
    self->extra_costs = tw_allocate(&self->allocator, rules->cell_count, sizeof(uint16_t));
    if (!self->grid_tiles || !self->extra_costs) {
        return TW_NO_MEMORY;
    }
    tw_tiles view = bomber_view_of(rules, self->grid_tiles);
    tw_status status = tw_grid_create(&view, &self->allocator, &self->grid);
    if (status == TW_OK) {
        status = tw_search_create(self->grid, &self->allocator, &self->search);
    }
    if (status == TW_OK) {
        status = bomber_outlook_create(rules, &self->allocator, &self->outlook);
    }
    return status;
}

tw_status bomber_enemy_create(const void *rules, uint32_t variant, const tw_allocator *allocator,
                              void **agent) {
    *agent = NULL;
    enemy *self = tw_allocate(allocator, 1, sizeof *self);
    if (!self) {
        return TW_NO_MEMORY;
    }
    self->rules = rules;
    self->allocator = allocator ? *allocator : (tw_allocator){0};
    self->kind = variant;
    tw_status status = variant == BOMBER_WANDER ? TW_OK : equip_chaser(self);
    if (status != TW_OK) {
        bomber_enemy_destroy(self);
        return status;
    }
    *agent = self;
    return TW_OK;
}

void bomber_enemy_destroy(void *agent) {
    enemy *self = agent;
    if (self) {
        tw_allocator allocator = self->allocator;
        bomber_outlook_destroy(&self->outlook, &allocator);
        tw_search_destroy(self->search);
        tw_grid_destroy(self->grid);
        tw_release(&allocator, self->extra_costs);
        tw_release(&allocator, self->grid_tiles);
        tw_release(&allocator, self);
    }
}

void bomber_enemy_start(void *agent, tw_random random) {
    enemy *self = agent;
    self->random = random;
    self->way_length = 0;
}

// One of the steps among `moves`, with equal chance; with none, staying.
static tw_move random_step(enemy *self, uint32_t moves) {
    tw_move steps[4];
    uint32_t count = 0;
    for (tw_move move = TW_MOVE_UP; move <= TW_MOVE_RIGHT; move++) {
        if (moves >> move & 1) {
            steps[count++] = move;
        }
    }
    return count > 0 ? steps[tw_random_below(&self->random, count)] : TW_MOVE_STAY;
}

static tw_move wander(enemy *self, const bomber_state *state) {
    uint32_t legal = 0;
    for (tw_move move = TW_MOVE_UP; move <= TW_MOVE_RIGHT; move++) {
        legal |= (uint32_t)bomber_is_legal(self->rules, state, state->seat, move) << move;
    }
    return random_step(self, legal);
}

static tw_move wander_safely(enemy *self, const bomber_state *state) {
    if (!bomber_has_hazards(state)) {
        return wander(self, state);
    }
    bomber_look_ahead(self->rules, state, &self->outlook);
    uint32_t safe = bomber_safe_actions(self->rules, state, state->seat, &self->outlook);
    return safe ? random_step(self, safe) : wander(self, state);
}

// Brings the grid up to date. Bombs come and go too often to be worth an edit: they are costs.
static void follow_tiles(enemy *self, const bomber_state *state) {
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

static uint16_t fear_of(const enemy *self, const bomber_state *state, tw_cell cell) {
    if (bomber_tile_at(self->rules, state, cell) == BOMBER_TILE_BOMB &&
        !tw_same_cell(cell, state->actors[BOMBER_PLAYER].cell)) {
        return TW_IMPASSABLE;
    }
    if (self->kind == BOMBER_ASTAR && bomber_is_burning(self->rules, state, cell)) {
        return BURNING_COST;
    }
    if (self->kind == BOMBER_DIJKSTRA && tw_burns_in(self->outlook.danger, cell) != TW_NEVER) {
        return THREATENED_COST;
    }
    return 0;
}

static const uint16_t *weigh_cells(enemy *self, const bomber_state *state) {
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

// Returns false if there is no way to the player, or a bomb under the player bars its one step.
static bool chase(enemy *self, const bomber_state *state, tw_move *move) {
    static const tw_algorithm algorithms[] = {
        [BOMBER_BFS] = TW_BFS, [BOMBER_ASTAR] = TW_ASTAR, [BOMBER_DIJKSTRA] = TW_DIJKSTRA};
    follow_tiles(self, state);
    tw_path_query query = {TW_SIZED(tw_path_query),
                           .from = state->actors[state->seat].cell,
                           .to = state->actors[BOMBER_PLAYER].cell,
                           .moves = 4,
                           .algorithm = algorithms[self->kind],
                           .extra_costs = weigh_cells(self, state)};
    tw_route route = {TW_SIZED(tw_route), .cells = self->way, .capacity = BOMBER_MOST_STEPS_SHOWN};
    tw_find_path(self->search, &query, &route);
    for (*move = TW_MOVE_UP; route.count > 1 && *move <= TW_MOVE_RIGHT; ++*move) {
        if (tw_same_cell(tw_cell_after(query.from, *move), self->way[1]) &&
            bomber_is_legal(self->rules, state, state->seat, *move)) {
            self->way_length = route.count;
            return true;
        }
    }
    return false;
}

static tw_move flee(enemy *self, const bomber_state *state) {
    tw_timed_step steps[BOMBER_MOST_STEPS_SHOWN];
    tw_timed_route route = {TW_SIZED(tw_timed_route), .steps = steps,
                            .capacity = BOMBER_MOST_STEPS_SHOWN};
    tw_escape_query walker = bomber_walker(self->rules, state, state->seat);
    tw_find_escape(self->outlook.danger, &walker, &route);
    for (; self->way_length < route.count; self->way_length++) {
        self->way[self->way_length] = steps[self->way_length].cell;
    }
    return route.lasts == TW_NEVER ? route.move : wander(self, state);
}

static tw_move hunt(enemy *self, const bomber_state *state) {
    if (self->kind == BOMBER_DIJKSTRA && bomber_has_hazards(state)) {
        bomber_look_ahead(self->rules, state, &self->outlook);
        if (tw_burns_in(self->outlook.danger, state->actors[state->seat].cell) != TW_NEVER) {
            return flee(self, state);
        }
    }
    tw_move move;
    return chase(self, state, &move) ? move : wander_safely(self, state);
}

uint32_t bomber_enemy_act(void *agent, const void *observation) {
    enemy *self = agent;
    const bomber_state *state = observation;
    const bomber_actor *actor = &state->actors[state->seat];
    bool is_out = !actor->is_alive || state->outcome != TW_PLAYING;
    if (is_out || actor->rest == 0) {
        self->way_length = 0;
    }
    if (is_out || actor->rest > 0) {
        return TW_BOMBER_STAY;
    }
    self->seat = state->seat;
    return self->kind == BOMBER_WANDER ? wander(self, state) : hunt(self, state);
}

// The way's first cell is the one that it has left.
void bomber_enemy_explain(const void *agent, tw_scene *scene) {
    const enemy *self = agent;
    for (uint32_t i = 1; i < self->way_length; i++) {
        bomber_mark_way(scene, BOMBER_OVERLAY_ROUTES, self->seat, self->way[i]);
    }
}

size_t bomber_enemy_save(const void *agent, void *memory, size_t capacity) {
    const enemy *self = agent;
    if (capacity >= sizeof self->random) {
        memcpy(memory, &self->random, sizeof self->random);
    }
    return sizeof self->random;
}

tw_status bomber_enemy_load(void *agent, const void *memory, size_t size) {
    tw_random random;
    if (size != sizeof random) {
        return TW_BAD_ARGUMENT;
    }
    memcpy(&random, memory, size);
    bomber_enemy_start(agent, random);
    return TW_OK;
}
