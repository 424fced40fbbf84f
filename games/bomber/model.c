#include "model.h"

#include "hash.h"

enum {
    MOST_SIDE = 25,
    KNOWN_INTENT_BITS = 15,
    MOVE_MASK = 7,
    MEMORY = 16,     // the steps of an enemy that a hunch rests on
    LEAST_DOUBT = 8, // out of 256
};

tw_status bomber_model_create(const bomber_rules *rules, const tw_allocator *allocator,
                              bomber_model *model) {
    *model = (bomber_model){.rules = tw_allocate(allocator, 1, sizeof *rules),
                            .known_intents =
                                tw_allocate(allocator, 1 << KNOWN_INTENT_BITS, sizeof(uint64_t))};
    if (!model->rules || !model->known_intents) {
        return TW_NO_MEMORY;
    }
    bomber_rules *part = memcpy(model->rules, rules, sizeof *rules);
    part->has_level = false;
    part->width = rules->width < MOST_SIDE ? rules->width : MOST_SIDE;
    part->height = rules->height < MOST_SIDE ? rules->height : MOST_SIDE;
    part->cell_count = (uint32_t)(part->width * part->height);
    part->enemy_count =
        rules->enemy_count < BOMBER_MODEL_ENEMIES ? rules->enemy_count : BOMBER_MODEL_ENEMIES;
    bomber_lay_out_state(part, rules->most_bombs);
    model->state = tw_allocate(allocator, 1, part->state_size);
    return model->state ? bomber_enemy_create(part, BOMBER_PACK, allocator, &model->chaser)
                        : TW_NO_MEMORY;
}

void bomber_model_destroy(bomber_model *model, const tw_allocator *allocator) {
    bomber_enemy_destroy(model->chaser);
    tw_release(allocator, model->state);
    tw_release(allocator, model->known_intents);
    tw_release(allocator, model->rules);
}

static int32_t first_of_part(int32_t centre, int32_t part, int32_t whole) {
    int32_t first = centre > part / 2 ? centre - part / 2 : 0;
    return first + part > whole ? whole - part : first;
}

static tw_cell seen_from(tw_cell corner, tw_cell cell) {
    return (tw_cell){cell.x - corner.x, cell.y - corner.y};
}

static void take_nearest_enemies(bomber_model *model, const bomber_rules *rules,
                                 const bomber_state *real, tw_cell corner) {
    uint64_t taken = 0;
    for (uint32_t own = BOMBER_PLAYER + 1; own <= model->rules->enemy_count; own++) {
        uint32_t least = UINT32_MAX;
        for (uint32_t seat = BOMBER_PLAYER + 1; seat <= rules->enemy_count; seat++) {
            bomber_actor enemy = real->actors[seat];
            uint32_t distance = bomber_distance(enemy.cell, real->actors[BOMBER_PLAYER].cell);
            enemy.cell = seen_from(corner, enemy.cell);
            if (enemy.is_alive && !(taken >> seat & 1) && distance < least &&
                bomber_is_inside(model->rules, enemy.cell)) {
                least = distance;
                model->seats[own] = seat;
                model->state->actors[own] = enemy;
            }
        }
        taken |= (uint64_t)(least < UINT32_MAX) << model->seats[own];
    }
}

static void take_part(bomber_model *model, const bomber_rules *rules, const bomber_state *real) {
    const bomber_rules *part = model->rules;
    bomber_state *state = memset(model->state, 0, part->state_size);
    bomber_actor player = real->actors[BOMBER_PLAYER];
    tw_cell corner = {first_of_part(player.cell.x, part->width, rules->width),
                      first_of_part(player.cell.y, part->height, rules->height)};
    memcpy(state, real, sizeof *real);
    for (int32_t y = 0; y < part->height; y++) {
        uint32_t to = bomber_index(part, (tw_cell){0, y});
        uint32_t from = bomber_index(rules, (tw_cell){corner.x, corner.y + y});
        memcpy(bomber_tiles(part, state) + to, bomber_tiles(rules, real) + from,
               (size_t)part->width);
        memcpy(bomber_flame_ends(part, state) + to, bomber_flame_ends(rules, real) + from,
               (size_t)part->width * sizeof(uint32_t));
    }
    state->bomb_count = 0;
    for (uint32_t i = 0; i < real->bomb_count; i++) {
        tw_bomb bomb = bomber_bombs(rules, real)[i];
        bomb.cell = seen_from(corner, bomb.cell);
        if (bomber_is_inside(part, bomb.cell)) {
            bomber_add_bomb(part, state, bomb);
        }
    }
    player.cell = seen_from(corner, player.cell);
    state->actors[BOMBER_PLAYER] = player;
    take_nearest_enemies(model, rules, real, corner);
}

// Of all that a rule's choice depends on.
static uint64_t hash_of(const bomber_rules *rules, const bomber_state *state, uint32_t seat,
                        bomber_enemy_kind kind) {
    uint64_t hash =
        bomber_mix(kind, (uint64_t)bomber_index(rules, state->actors[seat].cell) << 32 |
                             bomber_index(rules, state->actors[BOMBER_PLAYER].cell) << 8);
    hash = bomber_mix_bytes(hash, bomber_tiles(rules, state), rules->cell_count);
    const uint32_t *ends = bomber_flame_ends(rules, state);
    for (uint32_t index = 0; state->fire_ends > state->tick && index < rules->cell_count; index++) {
        hash = ends[index] > state->tick
                   ? bomber_mix(hash, (uint64_t)index << 32 | (ends[index] - state->tick))
                   : hash;
    }
    for (uint32_t i = 0; kind >= BOMBER_DIJKSTRA && i < state->bomb_count; i++) {
        tw_bomb bomb = bomber_bombs(rules, state)[i];
        hash = bomber_mix(hash, (uint64_t)bomber_index(rules, bomb.cell) << 32 | bomb.fuse);
    }
    for (uint32_t mate = BOMBER_PLAYER + 1; kind == BOMBER_PACK && mate <= rules->enemy_count;
         mate++) {
        const bomber_actor *actor = &state->actors[mate];
        hash = bomber_mix(
            hash, actor->is_alive ? 4 * bomber_index(rules, actor->cell) + (mate == seat) : 2);
    }
    return hash;
}

// Simulations meet the same few positions again and again, and a path search is most of their cost.
static uint32_t intent_of(bomber_model *model, const bomber_state *state, uint32_t seat,
                          uint32_t rule) {
    uint64_t hash = hash_of(model->rules, state, seat, BOMBER_BFS + rule) & ~(uint64_t)MOVE_MASK;
    uint64_t *known = &model->known_intents[hash >> (64 - KNOWN_INTENT_BITS)];
    if ((*known ^ hash) > MOVE_MASK) {
        *known = hash | bomber_enemy_intent(model->chaser, BOMBER_BFS + rule, state, seat);
    }
    return *known & MOVE_MASK;
}

static void learn(bomber_hunch *hunch, tw_cell now) {
    for (uint32_t rule = 0; hunch->is_awaited && rule < BOMBER_CHASER_KINDS; rule++) {
        if (hunch->intents[rule] != BOMBER_BY_DICE) {
            bool is_wrong = !tw_same_cell(tw_cell_after(hunch->cell, hunch->intents[rule]), now);
            hunch->misses[rule] = (hunch->misses[rule] * (MEMORY - 1) + is_wrong * 255) / MEMORY;
        }
    }
    hunch->is_awaited = false;
}

void bomber_model_follow(bomber_model *model, const bomber_rules *rules, const bomber_state *state,
                         bomber_hunch *hunches) {
    for (uint32_t seat = BOMBER_PLAYER + 1; seat <= rules->enemy_count; seat++) {
        learn(&hunches[seat], state->actors[seat].cell);
    }
    model->hunches = hunches;
    take_part(model, rules, state);
    for (uint32_t own = BOMBER_PLAYER + 1; own <= model->rules->enemy_count; own++) {
        if (model->state->actors[own].is_alive && model->state->actors[own].rest == 0) {
            bomber_hunch *hunch = &hunches[model->seats[own]];
            hunch->cell = state->actors[model->seats[own]].cell;
            hunch->is_awaited = true;
            for (uint32_t rule = 0; rule < BOMBER_CHASER_KINDS; rule++) {
                hunch->intents[rule] = (uint8_t)intent_of(model, model->state, own, rule);
            }
        }
    }
}

// A chaser's dice never take it into a blast, which keeping out of line with the bombs imitates.
static uint32_t roll_step(const bomber_rules *rules, const bomber_state *state, uint32_t seat,
                          bool is_wary, tw_random *random) {
    tw_cell from = state->actors[seat].cell;
    uint32_t soon = 2 * rules->enemy_pace;
    uint32_t first = tw_random_below(random, 4);
    uint32_t rash = TW_BOMBER_STAY;
    for (uint32_t i = 0; i < 4; i++) {
        uint32_t move = TW_BOMBER_UP + (first + i) % 4;
        if (bomber_is_legal(rules, state, seat, move)) {
            if (!is_wary || !bomber_may_burn(rules, state, tw_cell_after(from, move), soon)) {
                return move;
            }
            rash = move;
        }
    }
    return bomber_may_burn(rules, state, from, soon) ? rash : TW_BOMBER_STAY;
}

static uint32_t guess_step(bomber_model *model, const bomber_state *state, uint32_t seat,
                           tw_random *random) {
    const uint8_t *misses = model->hunches[model->seats[seat]].misses;
    uint32_t best = BOMBER_ASTAR - BOMBER_BFS;
    for (uint32_t rule = 0; rule < BOMBER_CHASER_KINDS; rule++) {
        best = misses[rule] < misses[best] ? rule : best;
    }
    if (tw_random_below(random, 256) < (uint32_t)misses[best] + LEAST_DOUBT) {
        return roll_step(model->rules, state, seat, false, random);
    }
    uint32_t move = intent_of(model, state, seat, best);
    return move == BOMBER_BY_DICE ? roll_step(model->rules, state, seat, true, random) : move;
}

void bomber_model_step(bomber_model *model, bomber_state *state, uint32_t action,
                       tw_random *random) {
    uint32_t actions[1 + BOMBER_MODEL_ENEMIES] = {action};
    for (uint32_t seat = BOMBER_PLAYER + 1; seat <= model->rules->enemy_count; seat++) {
        if (state->actors[seat].is_alive && state->actors[seat].rest == 0) {
            actions[seat] = guess_step(model, state, seat, random);
        }
    }
    bomber_step(model->rules, state, actions);
}
