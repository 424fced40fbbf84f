#include "fleet/naive.h"

#include <stdlib.h>
#include <string.h>

void open_sea(test_sea *sea, int width, int height, const char *lengths, bool apart) {
    *sea = (test_sea){
        .fleet = {TW_SIZED(tw_fleet), width, height, apart, (uint32_t)strlen(lengths), {0}},
        .query = {TW_SIZED(tw_fleet_query), .shots = sea->shots},
    };
    for (uint32_t ship = 0; ship < sea->fleet.ship_count; ship++) {
        sea->fleet.lengths[ship] = lengths[ship] - '0';
    }
    assert_ok(tw_fleet_solver_create(&sea->fleet, NULL, &sea->solver));
}

void close_sea(test_sea *sea) {
    tw_fleet_solver_destroy(sea->solver);
}

void open_random_sea(test_sea *sea, tw_random *random) {
    static const char *const fleets[] = {"3",   "22",   "32",   "13",   "322",   "222",
                                         "421", "3221", "2211", "1111", "33221", "22222"};
    for (;; close_sea(sea)) {
        const char *lengths = fleets[tw_random_below(random, COUNT_OF(fleets))];
        int most = strlen(lengths) > 3 ? 4 : 6;
        int width = 1 + (int)tw_random_below(random, most);
        int height = 2 + (int)tw_random_below(random, most - 1);
        open_sea(sea, width, height, lengths, tw_random_below(random, 3) == 0);
        int margin = (int)sea->fleet.apart;
        int room = (width + margin) * (height + margin) * 4 / 5; // tighter ones are slow to draw
        for (const char *length = lengths; *length; length++) {
            room -= (*length - '0' + margin) * (1 + margin);
        }
        if (room >= 0 && tw_fleet_random_layout(&sea->fleet, 0, random, sea->layout) == TW_OK) {
            break;
        }
    }
    int cells = sea->fleet.width * sea->fleet.height;
    int step = 37; // a prime, so that no cell comes twice
    for (int left = (int)tw_random_below(random, cells), cell = left; left > 0; left--) {
        cell = (cell + step) % cells;
        fire_at(sea, (tw_cell){cell % sea->fleet.width, cell / sea->fleet.width});
    }
}

void tell_shot(test_sea *sea, int x, int y, tw_shot_result result, uint32_t ship) {
    sea->shots[sea->query.shot_count++] = (tw_shot){{x, y}, result, ship};
}

tw_shot fire_at(test_sea *sea, tw_cell cell) {
    tell_shot(sea, cell.x, cell.y, TW_SHOT_MISS, 0);
    assert_ok(tw_fleet_answer(&sea->fleet, sea->layout, sea->shots, sea->query.shot_count));
    return sea->shots[sea->query.shot_count - 1];
}

uint32_t sink_layout(test_sea *sea, tw_aim aim) {
    sea->query.shot_count = 0;
    for (uint32_t afloat = sea->fleet.ship_count; afloat > 0;) {
        tw_cell target;
        assert_ok(tw_fleet_aim(sea->solver, &sea->query, aim, &target));
        afloat -= fire_at(sea, target).result == TW_SHOT_SUNK;
    }
    return sea->query.shot_count;
}

// For each cell, the number from 1 of the ship on it. It has a border of water.
typedef struct chart {
    uint8_t ships[TW_FLEET_MAX_SIDE + 2][TW_FLEET_MAX_SIDE + 2];
} chart;

static bool answers_agree(const test_sea *sea, const chart *placed) {
    uint32_t hits[TW_FLEET_MAX_SHIPS] = {0};
    for (uint32_t at = 0; at < sea->query.shot_count; at++) {
        tw_shot shot = sea->shots[at];
        int ship = placed->ships[shot.cell.y + 1][shot.cell.x + 1] - 1;
        tw_shot_result result = TW_SHOT_MISS;
        if (ship >= 0) {
            result = ++hits[ship] == sea->fleet.lengths[ship] ? TW_SHOT_SUNK : TW_SHOT_HIT;
        }
        if (result != shot.result || (result == TW_SHOT_SUNK && (int)shot.ship != ship)) {
            return false;
        }
    }
    return true;
}

static bool put_ship(const tw_fleet *fleet, uint32_t ship, tw_berth berth, chart *placed) {
    int reach = (int)fleet->apart;
    for (uint32_t along = 0; along < fleet->lengths[ship]; along++) {
        int x = berth.cell.x + (int)(berth.down ? 0 : along);
        int y = berth.cell.y + (int)(berth.down ? along : 0);
        if (x >= fleet->width || y >= fleet->height) {
            return false;
        }
        for (int near_y = y - reach; near_y <= y + reach; near_y++) {
            for (int near_x = x - reach; near_x <= x + reach; near_x++) {
                uint32_t other = placed->ships[near_y + 1][near_x + 1];
                if (other != 0 && other != ship + 1) {
                    return false;
                }
            }
        }
        placed->ships[y + 1][x + 1] = (uint8_t)(ship + 1);
    }
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion): a level a ship.
static void list_layouts(const test_sea *sea, uint32_t ship, const chart *placed,
                         test_counts *counts) {
    int width = sea->fleet.width;
    int cells = width * sea->fleet.height;
    if (ship == sea->fleet.ship_count) {
        if (answers_agree(sea, placed)) {
            counts->layouts++;
            for (int cell = 0; cell < cells; cell++) {
                counts->cells[cell] += placed->ships[cell / width + 1][cell % width + 1] != 0;
            }
        }
        return;
    }
    for (int way = 0; way < (sea->fleet.lengths[ship] > 1 ? 2 : 1) * cells; way++) {
        chart next = *placed;
        tw_berth berth = {{way % width, way % cells / width}, way >= cells};
        if (put_ship(&sea->fleet, ship, berth, &next)) {
            list_layouts(sea, ship + 1, &next, counts);
        }
    }
}

test_counts count_naively(const test_sea *sea) {
    test_counts counts = {0};
    list_layouts(sea, 0, &(chart){0}, &counts);
    return counts;
}
