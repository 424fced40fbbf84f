// Draws a layout so that all are equally likely.
#include "infer/fleet/board.h"

#include <string.h>

enum {
    LAYOUT_TRIES = 1 << 21,
    LAYOUT_NODES = 1 << 21
};

// The ships still to be placed, longest first: those are the likeliest to collide.
typedef struct layout_draw {
    tw_fleet fleet;
    tw_random *random;
    int count;
    uint32_t ships[TW_FLEET_MAX_SHIPS];
    int lengths[TW_FLEET_MAX_SHIPS];
    twi_hull trial[TW_FLEET_MAX_SHIPS], chosen[TW_FLEET_MAX_SHIPS];
    uint32_t nodes, found;
} layout_draw;

static tw_berth berth_of_hull(twi_hull hull) {
    return (tw_berth){{hull.left, hull.top}, hull.bottom > hull.top};
}

static twi_hull random_hull(const tw_fleet *fleet, int length, tw_random *random) {
    int per_row = fleet->width >= length ? fleet->width - length + 1 : 0;
    int per_column = fleet->height >= length && length > 1 ? fleet->height - length + 1 : 0;
    int across = per_row * fleet->height;
    int drawn = (int)tw_random_below(random, across + per_column * fleet->width);
    tw_berth berth = {.down = drawn >= across};
    int per_line = berth.down ? fleet->width : per_row;
    drawn -= berth.down ? across : 0;
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): nothing is drawn across if per_row is 0.
    berth.cell = (tw_cell){drawn % per_line, drawn / per_line};
    return twi_hull_at(berth, length);
}

// A collision rejects the whole layout. Trying that one ship again would favour the layouts in
// which the first ships leave the others little room.
static bool draw_by_rejection(layout_draw *draw, twi_sea taken) {
    for (int at = 0; at < draw->count; at++) {
        draw->chosen[at] = random_hull(&draw->fleet, draw->lengths[at], draw->random);
        if (!twi_take_water(&draw->fleet, draw->chosen[at], &taken)) {
            return false;
        }
    }
    return true;
}

static int hull_rank(twi_hull hull) {
    return 2 * twi_bow(hull) + (hull.bottom > hull.top);
}

// Visits every layout that has its ships of a length in reading order, and keeps each new one
// with a chance of one in the number found. False if the nodes ran out.
// NOLINTNEXTLINE(misc-no-recursion): a level a ship.
static bool draw_by_listing(layout_draw *draw, int at, const twi_sea *taken) {
    if (at == draw->count) {
        if (tw_random_below(draw->random, ++draw->found) == 0) {
            memcpy(draw->chosen, draw->trial, sizeof draw->chosen);
        }
        return true;
    }
    twi_hull hulls[TWI_MAX_BERTHS];
    int count = twi_list_hulls(&draw->fleet, draw->lengths[at], taken, hulls);
    bool follows_twin = at > 0 && draw->lengths[at] == draw->lengths[at - 1];
    for (int option = 0; option < count; option++) {
        if (follows_twin && hull_rank(hulls[option]) < hull_rank(draw->trial[at - 1])) {
            continue;
        }
        twi_sea after = *taken;
        twi_sea_fill(&after, twi_hull_reach(&draw->fleet, hulls[option]));
        draw->trial[at] = hulls[option];
        if (++draw->nodes > LAYOUT_NODES || !draw_by_listing(draw, at + 1, &after)) {
            return false;
        }
    }
    return true;
}

static void shuffle_twins(layout_draw *draw) {
    for (int at = 1, first = 0; at < draw->count; at++) {
        first = draw->lengths[at] == draw->lengths[first] ? first : at;
        int other = first + (int)tw_random_below(draw->random, at - first + 1);
        twi_hull hull = draw->chosen[at];
        draw->chosen[at] = draw->chosen[other];
        draw->chosen[other] = hull;
    }
}

static tw_status draw_layout(layout_draw *draw, const twi_sea *taken) {
    if (!twi_fleet_has_room(&draw->fleet)) {
        return TW_IMPOSSIBLE;
    }
    for (int tries = 0; tries < LAYOUT_TRIES; tries++) {
        if (draw_by_rejection(draw, *taken)) {
            return TW_OK;
        }
    }
    if (!draw_by_listing(draw, 0, taken)) {
        return TW_OUT_OF_BUDGET;
    }
    shuffle_twins(draw);
    return draw->found ? TW_OK : TW_IMPOSSIBLE;
}

tw_status tw_fleet_random_layout(const tw_fleet *fleet, uint32_t kept, tw_random *random,
                                 tw_berth *layout) {
    layout_draw draw = {.random = random};
    twi_sea taken;
    tw_status status =
        random ? twi_lay_out(fleet, layout, kept, &draw.fleet, &taken) : TW_BAD_ARGUMENT;
    if (status != TW_OK) {
        return status;
    }
    for (uint32_t length = TWI_SEA_SIDE; length > 0; length--) {
        for (uint32_t ship = kept; ship < draw.fleet.ship_count; ship++) {
            if (draw.fleet.lengths[ship] == length) {
                draw.ships[draw.count] = ship;
                draw.lengths[draw.count++] = (int)length;
            }
        }
    }
    status = draw_layout(&draw, &taken);
    for (int at = 0; status == TW_OK && at < draw.count; at++) {
        layout[draw.ships[at]] = berth_of_hull(draw.chosen[at]);
    }
    return status;
}
