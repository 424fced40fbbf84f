// One tick of Bomber.
#include "state.h"

bool bomber_is_legal(const void *made, const void *block, uint32_t seat, uint32_t action) {
    const bomber_rules *rules = made;
    const bomber_state *state = block;
    if (seat > rules->enemy_count || action >= BOMBER_ACTION_COUNT) {
        return false;
    }
    const bomber_actor *actor = &state->actors[seat];
    if (action == TW_BOMBER_STAY || !actor->is_alive || state->outcome != TW_PLAYING) {
        return action == TW_BOMBER_STAY;
    }
    if (action == TW_BOMBER_BOMB) {
        return seat == BOMBER_PLAYER && state->hand > 0 &&
               bomber_tile_at(rules, state, actor->cell) != BOMBER_TILE_BOMB;
    }
    return actor->rest == 0 &&
           bomber_tile_at(rules, state, tw_cell_after(actor->cell, action)) == BOMBER_TILE_FLOOR;
}

void bomber_add_bomb(const bomber_rules *rules, bomber_state *state, tw_bomb bomb) {
    bomber_bombs(rules, state)[state->bomb_count++] = bomb;
    bomber_tiles(rules, state)[bomber_index(rules, bomb.cell)] = BOMBER_TILE_BOMB;
}

void bomber_add_flame(const bomber_rules *rules, bomber_state *state, tw_flame flame) {
    uint32_t ends = state->tick + flame.ticks;
    uint32_t *own = &bomber_flame_ends(rules, state)[bomber_index(rules, flame.cell)];
    *own = ends > *own ? ends : *own;
    state->fire_ends = ends > state->fire_ends ? ends : state->fire_ends;
}

static void take_action(bomber_actor *actor, uint32_t action, uint32_t pace) {
    if (action != TW_BOMBER_STAY && action != TW_BOMBER_BOMB) {
        actor->cell = tw_cell_after(actor->cell, action);
        actor->rest = pace;
    }
    actor->rest -= actor->rest > 0;
}

// Returns whether the player ends on an enemy's cell, or swaps cells with one.
static bool take_actions(const bomber_rules *rules, bomber_state *state, const uint32_t *actions) {
    bomber_actor *player = &state->actors[BOMBER_PLAYER];
    tw_cell player_was = player->cell;
    take_action(player, actions[BOMBER_PLAYER], rules->pace);
    if (actions[BOMBER_PLAYER] == TW_BOMBER_BOMB) {
        state->hand--;
        bomber_add_bomb(rules, state, (tw_bomb){player->cell, rules->fuse, rules->power});
    }
    bool is_caught = false;
    for (uint32_t seat = BOMBER_PLAYER + 1; seat <= rules->enemy_count; seat++) {
        bomber_actor *enemy = &state->actors[seat];
        if (enemy->is_alive) {
            bool was_ahead = tw_same_cell(enemy->cell, player->cell);
            take_action(enemy, actions[seat], rules->enemy_pace);
            is_caught |= tw_same_cell(enemy->cell, player->cell) ||
                         (was_ahead && tw_same_cell(enemy->cell, player_was));
        }
    }
    return is_caught;
}

// Returns whether any bomb is due.
static bool burn_fuses(const bomber_rules *rules, bomber_state *state) {
    tw_bomb *bombs = bomber_bombs(rules, state);
    bool is_due = false;
    for (uint32_t i = 0; i < state->bomb_count; i++) {
        bombs[i].fuse = bomber_is_burning(rules, state, bombs[i].cell) ? 0 : bombs[i].fuse - 1;
        is_due |= bombs[i].fuse == 0;
    }
    return is_due;
}

static void explode(const bomber_rules *rules, bomber_state *state) {
    uint8_t *tiles = bomber_tiles(rules, state);
    tw_bomb *bombs = bomber_bombs(rules, state);
    tw_blast *blasts = bomber_blasts(rules, state);
    tw_tiles view = bomber_view_of(rules, tiles);
    tw_blast_query query = {TW_SIZED(tw_blast_query), .tiles = &view, .bombs = bombs,
                            .bomb_count = state->bomb_count};
    uint32_t blast_count;
    tw_explode(&query, blasts, &blast_count);
    for (uint32_t b = 0; b < blast_count; b++) {
        for (uint32_t i = 0; i < tw_blast_area(&blasts[b]); i++) {
            tw_cell cell = tw_blast_cell(&blasts[b], i);
            state->bricks_left -= tiles[bomber_index(rules, cell)] == BOMBER_TILE_BRICK;
            tiles[bomber_index(rules, cell)] = BOMBER_TILE_FLOOR;
            bomber_add_flame(rules, state, (tw_flame){cell, rules->flame});
        }
    }
    state->hand += blast_count;
    state->bomb_count = 0;
    for (uint32_t i = 0; i < query.bomb_count; i++) {
        if (bombs[i].fuse > 0) {
            bombs[state->bomb_count++] = bombs[i];
        }
    }
}

static void take_lives(const bomber_rules *rules, bomber_state *state, bool is_caught) {
    for (uint32_t seat = BOMBER_PLAYER + 1; seat <= rules->enemy_count; seat++) {
        bomber_actor *enemy = &state->actors[seat];
        if (enemy->is_alive && bomber_is_burning(rules, state, enemy->cell)) {
            enemy->is_alive = false;
            state->enemies_left--;
        }
    }
    bomber_actor *player = &state->actors[BOMBER_PLAYER];
    if (bomber_is_burning(rules, state, player->cell)) {
        state->fate = BOMBER_BURNT;
    } else if (is_caught) {
        state->fate = BOMBER_CAUGHT;
    }
    player->is_alive = state->fate == BOMBER_ALIVE;
}

static tw_outcome judge(const bomber_rules *rules, const bomber_state *state) {
    if (state->fate != BOMBER_ALIVE) {
        return TW_LOST;
    }
    if ((rules->enemy_count > 0 ? state->enemies_left : state->bricks_left) == 0) {
        return TW_WON;
    }
    return state->tick >= rules->time_limit ? TW_DRAWN : TW_PLAYING;
}

void bomber_step(const void *made, void *block, const uint32_t *actions) {
    const bomber_rules *rules = made;
    bomber_state *state = block;
    if (state->outcome != TW_PLAYING) {
        return;
    }
    bool is_caught = take_actions(rules, state, actions);
    state->tick++; // which also takes a tick off every flame
    if (burn_fuses(rules, state)) {
        explode(rules, state);
    }
    take_lives(rules, state, is_caught);
    state->outcome = judge(rules, state);
}
