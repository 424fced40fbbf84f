// Fleets and their layouts: checking them, and answering shots.
#include "infer/fleet/board.h"

#include <string.h>

static tw_status read_fleet(const tw_fleet *given, tw_fleet *fleet) {
    static const uint32_t classic[] = {5, 4, 3, 3, 2};
    tw_status status = tw_read_sized(fleet, sizeof *fleet, given);
    if (status != TW_OK) {
        return status;
    }
    fleet->width = fleet->width ? fleet->width : 10;
    fleet->height = fleet->height ? fleet->height : 10;
    if (fleet->ship_count == 0) {
        fleet->ship_count = sizeof classic / sizeof *classic;
        memcpy(fleet->lengths, classic, sizeof classic);
    }
    if (fleet->width < 0 || fleet->height < 0 || fleet->apart > 1) {
        return TW_BAD_ARGUMENT;
    }
    if (fleet->width > TWI_SEA_SIDE || fleet->height > TWI_SEA_SIDE ||
        fleet->ship_count > TW_FLEET_MAX_SHIPS) {
        return TW_TOO_LARGE;
    }
    for (uint32_t ship = 0; ship < fleet->ship_count; ship++) {
        if (fleet->lengths[ship] == 0 || fleet->lengths[ship] > TWI_SEA_SIDE) {
            return fleet->lengths[ship] ? TW_TOO_LARGE : TW_BAD_ARGUMENT;
        }
    }
    return TW_OK;
}

tw_status tw_fleet_complete(const tw_fleet *fleet, tw_fleet *complete) {
    tw_fleet own;
    bool has_room = complete && TW_HAS_FIELD(complete, tw_fleet, lengths);
    tw_status status = has_room ? read_fleet(fleet, &own) : TW_BAD_ARGUMENT;
    if (status == TW_OK) {
        tw_write_sized(complete, &own, sizeof own);
    }
    return status;
}

bool twi_fleet_has_room(const tw_fleet *fleet) {
    // Ships that keep apart each own the water to their right and below, on a board one larger.
    int margin = (int)fleet->apart;
    int room = (fleet->width + margin) * (fleet->height + margin);
    for (uint32_t ship = 0; ship < fleet->ship_count; ship++) {
        int length = (int)fleet->lengths[ship];
        if (length > fleet->width && length > fleet->height) {
            return false;
        }
        room -= (length + margin) * (1 + margin);
    }
    return room >= 0;
}

twi_hull twi_hull_at(tw_berth berth, uint32_t length) {
    twi_hull hull = {berth.cell.x, berth.cell.y, berth.cell.x, berth.cell.y};
    *(berth.down ? &hull.bottom : &hull.right) += length - 1;
    return hull;
}

int twi_list_hulls(const tw_fleet *fleet, int length, const twi_sea *taken, twi_hull *hulls) {
    unsigned clear[2 * TWI_SEA_SIDE] = {0};
    for (int y = 0; y < fleet->height; y++) {
        clear[y] = ~(unsigned)taken->rows[y] & ((1U << fleet->width) - 1);
    }
    int count = 0;
    for (int y = 0; y < fleet->height; y++) {
        unsigned across = clear[y];
        unsigned down = length > 1 ? clear[y] : 0;
        for (int along = 1; along < length; along++) {
            across &= clear[y] >> along;
            down &= clear[y + along];
        }
        for (unsigned bows = across | down; bows; bows &= bows - 1) {
            int x = twi_lowest_bit(bows);
            hulls[count] = (twi_hull){x, y, x + length - 1, y};
            count += (int)(across >> x & 1);
            hulls[count] = (twi_hull){x, y, x, y + length - 1};
            count += (int)(down >> x & 1);
        }
    }
    return count;
}

static bool is_on_board(const tw_fleet *fleet, tw_berth berth, int length) {
    return berth.cell.x >= 0 && berth.cell.x <= fleet->width - (berth.down ? 1 : length) &&
           berth.cell.y >= 0 && berth.cell.y <= fleet->height - (berth.down ? length : 1);
}

bool twi_take_water(const tw_fleet *fleet, twi_hull hull, twi_sea *taken) {
    if (twi_sea_meets(taken, hull)) {
        return false;
    }
    twi_sea_fill(taken, twi_hull_reach(fleet, hull));
    return true;
}

tw_status twi_lay_out(const tw_fleet *given, const tw_berth *layout, uint32_t count,
                      tw_fleet *fleet, twi_sea *taken) {
    tw_status status = read_fleet(given, fleet);
    if (status != TW_OK) {
        return status;
    }
    if (!layout || count > fleet->ship_count) {
        return TW_BAD_ARGUMENT;
    }
    *taken = (twi_sea){0};
    for (uint32_t ship = 0; ship < count; ship++) {
        if (!is_on_board(fleet, layout[ship], (int)fleet->lengths[ship])) {
            return TW_OUTSIDE;
        }
        if (!twi_take_water(fleet, twi_hull_at(layout[ship], fleet->lengths[ship]), taken)) {
            return TW_IMPOSSIBLE;
        }
    }
    return TW_OK;
}

tw_status tw_fleet_check_layout(const tw_fleet *fleet, const tw_berth *layout, uint32_t count) {
    tw_fleet complete;
    twi_sea taken;
    return twi_lay_out(fleet, layout, count, &complete, &taken);
}

static bool is_under(twi_hull hull, tw_cell cell) {
    return cell.x >= hull.left && cell.x <= hull.right && cell.y >= hull.top &&
           cell.y <= hull.bottom;
}

tw_status tw_fleet_answer(const tw_fleet *fleet, const tw_berth *layout, tw_shot *shots,
                          uint32_t count) {
    tw_fleet complete;
    tw_status status = shots && count > 0 ? read_fleet(fleet, &complete) : TW_BAD_ARGUMENT;
    status = status == TW_OK ? tw_fleet_check_layout(fleet, layout, complete.ship_count) : status;
    if (status != TW_OK) {
        return status;
    }
    tw_shot answer = {.cell = shots[count - 1].cell};
    if (!is_on_board(&complete, (tw_berth){.cell = answer.cell}, 1)) {
        return TW_OUTSIDE;
    }
    for (uint32_t earlier = 0; earlier < count - 1; earlier++) {
        if (tw_same_cell(shots[earlier].cell, answer.cell)) {
            return TW_ILLEGAL_ACTION;
        }
    }
    for (uint32_t ship = 0; ship < complete.ship_count; ship++) {
        twi_hull hull = twi_hull_at(layout[ship], complete.lengths[ship]);
        if (is_under(hull, answer.cell)) {
            uint32_t hits = 0;
            for (uint32_t at = 0; at < count; at++) {
                hits += is_under(hull, shots[at].cell);
            }
            answer.result = hits < complete.lengths[ship] ? TW_SHOT_HIT : TW_SHOT_SUNK;
            answer.ship = answer.result == TW_SHOT_SUNK ? ship : 0;
        }
    }
    shots[count - 1] = answer;
    return TW_OK;
}
