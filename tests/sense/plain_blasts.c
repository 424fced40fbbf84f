#include "plain_blasts.h"

#include <string.h>

static const tw_cell sides[ARENA_SIDES] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {1, -1}, {-1, 1}};

static const tw_tile meanings[128] = {
    ['#'] = {.flags = TW_WALL}, ['B'] = {.flags = TW_BRICK}, ['G'] = {.flags = TW_SOLID}};

static bool is_solid(char tile) {
    return meanings[(int)tile].flags & TW_SOLID;
}

tw_cell arena_cell(const arena *map, int index) {
    return (tw_cell){index % map->width, index / map->width};
}

int arena_index(const arena *map, tw_cell cell) {
    return cell.y * map->width + cell.x;
}

int arena_bomb_on(const arena *map, tw_cell cell) {
    for (int bomb = 0; bomb < (int)map->bomb_count; bomb++) {
        if (tw_same_cell(map->bombs[bomb].cell, cell)) {
            return bomb;
        }
    }
    return -1;
}

void make_blast_world(plain_world *world, tw_random *random) {
    if (tw_random_below(random, 4)) {
        make_plain_world(world, random, "#BBBGS5");
        return;
    }
    char open[6 * 6];
    memset(open, '.', sizeof open);
    *world = (plain_world){.obstacles = "#BB", .has_one_way_links = true};
    // Some sizes cannot wrap on some layouts.
    while (!world->grid) {
        world->layout = (tw_layout)tw_random_below(random, TW_LAYOUT_STAGGERED_EVEN_Q + 1);
        world->wrap = 1 + tw_random_below(random, 3);
        world->width = 1 + (int32_t)tw_random_below(random, 6);
        world->height = world->floor_height = 1 + (int32_t)tw_random_below(random, 6);
        world->cell_count = (uint32_t)(world->width * world->height);
        tw_tiles tiles = {TW_SIZED(tw_tiles), .width = world->width, .height = world->height,
                          .ids = open,        .meanings = meanings,  .meaning_count = 128};
        tw_topology shape = {TW_SIZED(tw_topology), .layout = world->layout, .wrap = world->wrap};
        tw_grid_create_with(&tiles, &shape, NULL, &world->grid, NULL);
    }
}

void edit_blast_world(plain_world *world, tw_random *random) {
    for (int edits = 0; edits < 8; edits++) {
        if (world->width > 1 && world->height > 1) {
            edit_plain_world(world, random);
        } else { // a cell may be its own neighbour, and no fence can stand there
            tw_cell cell = any_grid_cell(world->grid, random);
            assert_ok(tw_grid_set(world->grid, cell, (uint32_t) "#B......"[edits]));
        }
    }
}

static void lay_square_tiles(arena *map, tw_random *random) {
    map->width = ARENA_WIDTH;
    map->cell_count = ARENA_WIDTH * ARENA_HEIGHT;
    uint32_t sparseness = 4 + tw_random_below(random, 8);
    for (int index = 0; index < map->cell_count; index++) {
        map->tiles[index] = "#B........."[tw_random_below(random, sparseness)];
        tw_cell cell = arena_cell(map, index);
        for (int side = 0; side < 4; side++) {
            tw_cell next = {cell.x + sides[side].x, cell.y + sides[side].y};
            if (next.x >= 0 && next.x < ARENA_WIDTH && next.y >= 0 && next.y < ARENA_HEIGHT) {
                map->beside[index][side] = (int16_t)arena_index(map, next);
            }
        }
    }
}

static void copy_world(arena *map, const plain_world *world) {
    map->width = world->width;
    map->cell_count = (int)world->cell_count;
    for (int index = 0; index < map->cell_count; index++) {
        tw_cell cell = arena_cell(map, index);
        map->tiles[index] = (char)tw_tiles_id(tw_grid_tiles(world->grid), cell);
        for (int side = 0; side < (plain_is_hex(world) ? 6 : 4); side++) {
            tw_point way = plain_vector_of(world, sides[side].x, sides[side].y);
            tw_cell next;
            if (plain_cell_along(world, cell, way, &next)) {
                map->beside[index][side] = (int16_t)arena_index(map, next);
                map->fences[index][side] = (uint8_t)plain_fence_between(world, cell, next);
            }
        }
    }
}

arena random_arena(const plain_world *world, tw_random *random) {
    arena map = {.world = world, .flame_ticks = 1 + tw_random_below(random, 4)};
    memset(map.beside, 0xFF, sizeof map.beside);
    if (world) {
        copy_world(&map, world);
    } else {
        lay_square_tiles(&map, random);
    }
    for (uint32_t left = tw_random_below(random, ARENA_BOMBS); left > 0; left--) {
        tw_cell cell = arena_cell(&map, (int)tw_random_below(random, (uint32_t)map.cell_count));
        if (arena_bomb_on(&map, cell) < 0) {
            tw_bomb *bomb = &map.bombs[map.bomb_count++];
            bomb->cell = cell;
            bomb->fuse = 1 + tw_random_below(random, 24);
            bomb->power = world && tw_random_below(random, 2) ? 999 : tw_random_below(random, 6);
        }
    }
    for (uint32_t left = tw_random_below(random, ARENA_FLAMES + 1); left > 0; left--) {
        int cell = (int)tw_random_below(random, (uint32_t)map.cell_count);
        if (!is_solid(map.tiles[cell])) {
            map.flames[map.flame_count++] =
                (tw_flame){arena_cell(&map, cell), tw_random_below(random, 9)};
        }
    }
    return map;
}

tw_tiles arena_tiles(const arena *map) {
    return (tw_tiles){TW_SIZED(tw_tiles), .width = ARENA_WIDTH, .height = ARENA_HEIGHT,
                      .ids = map->tiles,  .meanings = meanings, .meaning_count = 128};
}

static void cover_arm(const arena *map, uint32_t bomb, int side, bool *covered) {
    int cell = arena_index(map, map->bombs[bomb].cell);
    covered[cell] = true;
    for (uint32_t run = 0; run < map->bombs[bomb].power; run++) {
        if (map->beside[cell][side] < 0 || map->fences[cell][side] == TW_WALL) {
            return;
        }
        cell = map->beside[cell][side];
        bool has_bomb = arena_bomb_on(map, arena_cell(map, cell)) >= 0;
        covered[cell] |= has_bomb || map->tiles[cell] == 'B' || !is_solid(map->tiles[cell]);
        if (has_bomb || is_solid(map->tiles[cell])) {
            return;
        }
    }
}

void explode_plainly(const arena *map, bool covered[ARENA_CELLS], uint32_t waves[ARENA_BOMBS]) {
    memset(covered, 0, ARENA_CELLS * sizeof *covered);
    memset(waves, 0xFF, ARENA_BOMBS * sizeof *waves);
    for (uint32_t wave = 0; wave < map->bomb_count; wave++) {
        for (uint32_t i = 0; i < map->bomb_count; i++) {
            bool is_lit = map->bombs[i].fuse == 0 || covered[arena_index(map, map->bombs[i].cell)];
            waves[i] = is_lit && waves[i] == TW_NEVER ? wave : waves[i];
        }
        for (uint32_t i = 0; i < map->bomb_count; i++) {
            for (int side = 0; side < ARENA_SIDES && waves[i] == wave; side++) {
                cover_arm(map, i, side, covered);
            }
        }
    }
}

static void burn_one_tick(arena *map, uint32_t flames[ARENA_CELLS]) {
    for (int cell = 0; cell < map->cell_count; cell++) {
        flames[cell] -= flames[cell] > 0;
    }
    for (tw_bomb *bomb = map->bombs; bomb < map->bombs + map->bomb_count; bomb++) {
        bomb->fuse = flames[arena_index(map, bomb->cell)] ? 0 : bomb->fuse - 1;
    }
    bool covered[ARENA_CELLS];
    uint32_t waves[ARENA_BOMBS];
    explode_plainly(map, covered, waves);
    for (int cell = 0; cell < map->cell_count; cell++) {
        if (covered[cell]) {
            map->tiles[cell] = (char)(is_solid(map->tiles[cell]) ? '.' : map->tiles[cell]);
            flames[cell] = flames[cell] > map->flame_ticks ? flames[cell] : map->flame_ticks;
        }
    }
    for (uint32_t i = map->bomb_count; i-- > 0;) {
        if (waves[i] != TW_NEVER) {
            map->bombs[i] = map->bombs[--map->bomb_count];
        }
    }
}

// `tile` is the cell's before any blast, and `now` is what they have left of it.
static bool suits_walker(const arena *map, char tile, char now) {
    uint16_t own = map->type.tile_costs ? map->type.tile_costs[(int)tile] : 0;
    return tile != now || (own ? own != TW_IMPASSABLE : !is_solid(tile));
}

bool arena_holds_walker(const arena *map, int cell) {
    char tile = map->tiles[cell];
    bool is_cleared = is_solid(tile) && arena_bomb_on(map, arena_cell(map, cell)) >= 0;
    return is_cleared || suits_walker(map, tile, tile);
}

int arena_steps(const arena *map, int from, arena_step steps[PLAIN_MOST_STEPS]) {
    int count = 0;
    for (int side = 0; side < ARENA_SIDES; side++) {
        if (map->beside[from][side] >= 0 && !map->fences[from][side]) {
            steps[count++] = (arena_step){(tw_move)(side + 1), map->beside[from][side]};
        }
    }
    for (uint32_t i = 0; map->world && i < map->world->link_count; i++) {
        const tw_grid_link *link = &map->world->links[i];
        bool leaves = arena_index(map, link->from) == from;
        if ((leaves || (arena_index(map, link->to) == from && !link->is_one_way)) &&
            !(map->type.barred_links >> link->kind & 1)) {
            steps[count++] =
                (arena_step){TW_MOVE_LINK, arena_index(map, leaves ? link->to : link->from)};
        }
    }
    return count;
}

// Its cell at the end of a tick, or -1.
static int cell_of_obstacle(const arena *map, const tw_obstacle *obstacle, uint32_t tick) {
    int cell = -1;
    for (uint32_t i = 0; i < obstacle->step_count && obstacle->steps[i].tick <= tick; i++) {
        cell = arena_index(map, obstacle->steps[i].cell);
    }
    return tick < obstacle->leaves ? cell : -1;
}

void play_out_plainly(const arena *map, history *past) {
    past->map = map;
    arena now = *map;
    uint32_t flames[ARENA_CELLS] = {0};
    for (const tw_flame *flame = map->flames; flame < map->flames + map->flame_count; flame++) {
        uint32_t *left = &flames[arena_index(map, flame->cell)];
        *left = flame->ticks > *left ? flame->ticks : *left;
    }
    for (uint32_t tick = 1; tick <= ARENA_QUIET_TICK; tick++) {
        for (int cell = 0; cell < map->cell_count; cell++) {
            past->is_blocked[tick][cell] = !suits_walker(map, map->tiles[cell], now.tiles[cell]) ||
                                           arena_bomb_on(&now, arena_cell(map, cell)) >= 0;
        }
        burn_one_tick(&now, flames);
        for (int cell = 0; cell < map->cell_count; cell++) {
            past->is_alight[tick][cell] = flames[cell] > 0;
        }
        for (uint32_t i = 0; i < map->obstacle_count; i++) {
            int cell = cell_of_obstacle(map, &map->obstacles[i], tick);
            if (cell >= 0) {
                past->is_alight[tick][cell] = true;
            }
        }
    }
}

static uint32_t like_tick(uint32_t tick) {
    return tick < ARENA_QUIET_TICK ? tick : ARENA_QUIET_TICK;
}

bool may_step(const history *past, int from, int to, uint32_t tick) {
    const arena *map = past->map;
    for (uint32_t i = 0; past->is_alight[like_tick(tick)][from] && i < map->obstacle_count; i++) {
        if (cell_of_obstacle(map, &map->obstacles[i], tick - 1) == to &&
            cell_of_obstacle(map, &map->obstacles[i], tick) == from) {
            return false;
        }
    }
    return !past->is_blocked[like_tick(tick)][to];
}

bool is_deadly(const history *past, const tw_escape_query *query, int cell, uint32_t tick) {
    return past->is_alight[like_tick(tick)][cell] ||
           (query->deadlines && query->deadlines[cell] <= tick);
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
    for (int cell = 0; cell < past->map->cell_count; cell++) {
        uint8_t rests = now->rests[cell];
        if (moves & 1) {
            next.rests[cell] |= rests >> 1 | (rests & 1);
        }
        arena_step steps[PLAIN_MOST_STEPS];
        for (int i = rests & 1 ? arena_steps(past->map, cell, steps) : 0; i-- > 0;) {
            int to = steps[i].to;
            if (moves >> steps[i].move & 1 && may_step(past, cell, to, tick)) {
                next.rests[to] |= 1U << (query->pace - 1);
            }
        }
    }
    for (int cell = 0; cell < past->map->cell_count; cell++) {
        next.rests[cell] = is_deadly(past, query, cell, tick) ? 0 : next.rests[cell];
    }
    return next;
}

walk walk_plainly(const history *past, const tw_escape_query *query) {
    walk result = {.safe_from = TW_NEVER};
    memset(result.arrivals, 0xFF, sizeof result.arrivals);
    memset(result.refuges, 0xFF, sizeof result.refuges);
    whereabouts now = {0};
    now.rests[arena_index(past->map, query->from)] = (uint8_t)(1U << query->rest);
    for (uint32_t tick = 1;; tick++) {
        whereabouts next = walk_one_tick(past, query, &now, tick);
        if (tick > ARENA_QUIET_TICK && memcmp(&next, &now, sizeof now) == 0) {
            break;
        }
        now = next;
        for (int cell = 0; cell < past->map->cell_count; cell++) {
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
