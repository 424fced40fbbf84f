#include "plain_blasts.h"

#include <string.h>

static const tw_cell offsets[] = {{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}};

static tw_cell moved(tw_cell cell, int move) {
    return (tw_cell){cell.x + offsets[move].x, cell.y + offsets[move].y};
}

tw_cell arena_cell(int index) {
    return (tw_cell){index % ARENA_WIDTH, index / ARENA_WIDTH};
}

int arena_index(tw_cell cell) {
    bool is_on = cell.x >= 0 && cell.x < ARENA_WIDTH && cell.y >= 0 && cell.y < ARENA_HEIGHT;
    return is_on ? cell.y * ARENA_WIDTH + cell.x : -1;
}

int arena_bomb_on(const arena *map, tw_cell cell) {
    for (int bomb = 0; bomb < (int)map->bomb_count; bomb++) {
        if (tw_same_cell(map->bombs[bomb].cell, cell)) {
            return bomb;
        }
    }
    return -1;
}

arena random_arena(tw_random *random) {
    arena map = {.flame_ticks = 1 + tw_random_below(random, 4)};
    uint32_t sparseness = 4 + tw_random_below(random, 8);
    for (int cell = 0; cell < ARENA_CELLS; cell++) {
        map.tiles[cell] = "#B........."[tw_random_below(random, sparseness)];
    }
    for (uint32_t left = tw_random_below(random, ARENA_BOMBS); left > 0; left--) {
        int cell = (int)tw_random_below(random, ARENA_CELLS);
        if (arena_bomb_on(&map, arena_cell(cell)) < 0) {
            tw_bomb *bomb = &map.bombs[map.bomb_count++];
            bomb->cell = arena_cell(cell);
            bomb->fuse = 1 + tw_random_below(random, 24);
            bomb->power = tw_random_below(random, 6);
            map.tiles[cell] = '.';
        }
    }
    for (uint32_t left = tw_random_below(random, ARENA_FLAMES + 1); left > 0; left--) {
        int cell = (int)tw_random_below(random, ARENA_CELLS);
        map.flames[map.flame_count++] = (tw_flame){arena_cell(cell), tw_random_below(random, 9)};
        map.tiles[cell] = '.';
    }
    return map;
}

tw_tiles arena_tiles(const arena *map) {
    static const tw_tile meanings[128] = {['#'] = {.flags = TW_WALL}, ['B'] = {.flags = TW_BRICK}};
    return (tw_tiles){TW_SIZED(tw_tiles), .width = ARENA_WIDTH, .height = ARENA_HEIGHT,
                      .ids = map->tiles,  .meanings = meanings, .meaning_count = 128};
}

static void cover_arm(const arena *map, uint32_t bomb, int side, bool *covered) {
    tw_cell cell = map->bombs[bomb].cell;
    covered[arena_index(cell)] = true;
    for (uint32_t run = 0; run < map->bombs[bomb].power; run++) {
        cell = moved(cell, side);
        int index = arena_index(cell);
        if (index < 0 || map->tiles[index] == '#') {
            return;
        }
        covered[index] = true;
        if (map->tiles[index] == 'B' || arena_bomb_on(map, cell) >= 0) {
            return;
        }
    }
}

void explode_plainly(const arena *map, bool covered[ARENA_CELLS], uint32_t waves[ARENA_BOMBS]) {
    memset(covered, 0, ARENA_CELLS * sizeof *covered);
    memset(waves, 0xFF, ARENA_BOMBS * sizeof *waves);
    for (uint32_t wave = 0; wave < map->bomb_count; wave++) {
        for (uint32_t i = 0; i < map->bomb_count; i++) {
            bool is_lit = map->bombs[i].fuse == 0 || covered[arena_index(map->bombs[i].cell)];
            waves[i] = is_lit && waves[i] == TW_NEVER ? wave : waves[i];
        }
        for (uint32_t i = 0; i < map->bomb_count; i++) {
            for (int side = 1; side <= 4 && waves[i] == wave; side++) {
                cover_arm(map, i, side, covered);
            }
        }
    }
}

static void burn_one_tick(arena *map, uint32_t flames[ARENA_CELLS]) {
    for (int cell = 0; cell < ARENA_CELLS; cell++) {
        flames[cell] -= flames[cell] > 0;
    }
    for (tw_bomb *bomb = map->bombs; bomb < map->bombs + map->bomb_count; bomb++) {
        bomb->fuse = flames[arena_index(bomb->cell)] ? 0 : bomb->fuse - 1;
    }
    bool covered[ARENA_CELLS];
    uint32_t waves[ARENA_BOMBS];
    explode_plainly(map, covered, waves);
    for (int cell = 0; cell < ARENA_CELLS; cell++) {
        if (covered[cell]) {
            map->tiles[cell] = '.';
            flames[cell] = flames[cell] > map->flame_ticks ? flames[cell] : map->flame_ticks;
        }
    }
    for (uint32_t i = map->bomb_count; i-- > 0;) {
        if (waves[i] != TW_NEVER) {
            map->bombs[i] = map->bombs[--map->bomb_count];
        }
    }
}

void play_out_plainly(arena map, history *past) {
    uint32_t flames[ARENA_CELLS] = {0};
    for (const tw_flame *flame = map.flames; flame < map.flames + map.flame_count; flame++) {
        uint32_t *left = &flames[arena_index(flame->cell)];
        *left = flame->ticks > *left ? flame->ticks : *left;
    }
    for (int tick = 1; tick < ARENA_TICKS; tick++) {
        for (int cell = 0; cell < ARENA_CELLS; cell++) {
            past->is_blocked[tick][cell] =
                map.tiles[cell] != '.' || arena_bomb_on(&map, arena_cell(cell)) >= 0;
        }
        burn_one_tick(&map, flames);
        for (int cell = 0; cell < ARENA_CELLS; cell++) {
            past->is_alight[tick][cell] = flames[cell] > 0;
        }
    }
}

void add_obstacle_plainly(history *past, tw_obstacle obstacle) {
    uint32_t taken = 0;
    for (uint32_t tick = 0; tick < (obstacle.leaves ? obstacle.leaves : ARENA_TICKS); tick++) {
        taken += taken < obstacle.step_count && obstacle.steps[taken].tick == tick;
        if (taken == 0) {
            continue;
        }
        const tw_timed_step *step = &obstacle.steps[taken - 1];
        past->is_alight[tick][arena_index(step->cell)] = true;
        for (int move = 1; move <= 4 && taken > 1 && step->tick == tick; move++) {
            past->head_on[tick][arena_index(step->cell)] |=
                (uint8_t)(tw_same_cell(moved(step->cell, move), step[-1].cell) << move);
        }
    }
}

bool is_deadly(const history *past, const tw_escape_query *query, int cell, uint32_t tick) {
    return past->is_alight[tick][cell] || (query->deadlines && query->deadlines[cell] <= tick);
}

static bool is_safe_for_good(const history *past, const tw_escape_query *query, int cell,
                             uint32_t tick) {
    while (tick <= ARENA_QUIET_TICK && !is_deadly(past, query, cell, tick)) {
        tick++;
    }
    return tick > ARENA_QUIET_TICK;
}

// For each cell, the rests with which the walker can be there, as bits.
typedef struct whereabouts {
    uint8_t rests[ARENA_CELLS];
} whereabouts;

static whereabouts walk_one_tick(const history *past, const tw_escape_query *query,
                                 const whereabouts *now, uint32_t tick) {
    uint32_t moves = tick == 1 && query->first_moves ? query->first_moves : UINT32_MAX;
    whereabouts next = {0};
    for (int cell = 0; cell < ARENA_CELLS; cell++) {
        uint8_t rests = now->rests[cell];
        if (moves & 1) {
            next.rests[cell] |= rests >> 1 | (rests & 1);
        }
        for (int move = 1; move <= 4 && rests & 1; move++) {
            int to = arena_index(moved(arena_cell(cell), move));
            if (moves >> move & 1 && to >= 0 && !past->is_blocked[tick][to] &&
                !(past->head_on[tick][cell] >> move & 1)) {
                next.rests[to] |= 1U << (query->pace - 1);
            }
        }
    }
    for (int cell = 0; cell < ARENA_CELLS; cell++) {
        next.rests[cell] = is_deadly(past, query, cell, tick) ? 0 : next.rests[cell];
    }
    return next;
}

walk walk_plainly(const history *past, const tw_escape_query *query) {
    walk result = {.safe_from = TW_NEVER};
    memset(result.arrivals, 0xFF, sizeof result.arrivals);
    memset(result.refuges, 0xFF, sizeof result.refuges);
    whereabouts now = {0};
    now.rests[arena_index(query->from)] = (uint8_t)(1U << query->rest);
    for (uint32_t tick = 1; tick < ARENA_TICKS; tick++) {
        whereabouts next = walk_one_tick(past, query, &now, tick);
        if (tick > ARENA_QUIET_TICK && memcmp(&next, &now, sizeof now) == 0) {
            break;
        }
        now = next;
        for (int cell = 0; cell < ARENA_CELLS; cell++) {
            if (!now.rests[cell]) {
                continue;
            }
            result.lasts = tick;
            result.arrivals[cell] = tick < result.arrivals[cell] ? tick : result.arrivals[cell];
            if (result.refuges[cell] == TW_NEVER && is_safe_for_good(past, query, cell, tick)) {
                result.refuges[cell] = tick;
                result.safe_from = tick < result.safe_from ? tick : result.safe_from;
            }
        }
    }
    result.lasts = result.safe_from == TW_NEVER ? result.lasts : TW_NEVER;
    return result;
}
