// Chains of blasts, by breadth-first search: the list of blasts is its own queue.
#include "sense/danger/chain.h"

#define NO_BOMB UINT32_MAX

static uint32_t bomb_on_cell(const tw_blast_query *query, tw_cell cell) {
    if (query->bomb_at) {
        uint32_t bomb = query->bomb_at[twi_tile_index(query->tiles, cell)] - 1;
        return bomb < query->bomb_count ? bomb : NO_BOMB;
    }
    for (uint32_t bomb = 0; bomb < query->bomb_count; bomb++) {
        if (tw_same_cell(query->bombs[bomb].cell, cell)) {
            return bomb;
        }
    }
    return NO_BOMB;
}

// Sets how far one arm of a blast runs. Returns the bomb that it stops on, if any.
static uint32_t measure_arm(const tw_blast_query *query, tw_blast *blast, int side) {
    uint32_t power = query->bombs[blast->bomb].power;
    uint32_t met = NO_BOMB;
    uint16_t reach = 0;
    while (reach < power && met == NO_BOMB) {
        tw_cell cell = twi_along_side(blast->cell, side, reach + 1);
        if (!twi_on_tiles(query->tiles, cell)) {
            break;
        }
        met = bomb_on_cell(query, cell);
        uint16_t flags = twi_tile_flags(query->tiles, cell);
        if (met == NO_BOMB && (flags & TW_SOLID)) {
            reach += (flags & TW_BREAKABLE) != 0;
            break;
        }
        reach++;
    }
    blast->reach[side] = reach;
    return met;
}

uint32_t twi_start_blast(tw_bomb *bombs, uint32_t bomb, tw_blast *blasts, uint32_t count) {
    bombs[bomb].fuse = 0;
    blasts[count] = (tw_blast){.cell = bombs[bomb].cell, .bomb = bomb, .cause = count};
    return count + 1;
}

uint32_t twi_spread_blasts(const tw_blast_query *query, tw_blast *blasts, uint32_t count) {
    for (uint32_t next = 0; next < count; next++) {
        for (int side = 0; side < 4; side++) {
            uint32_t met = measure_arm(query, &blasts[next], side);
            if (met != NO_BOMB && query->bombs[met].fuse != 0) {
                count = twi_start_blast(query->bombs, met, blasts, count);
                blasts[count - 1].cause = next;
                blasts[count - 1].wave = blasts[next].wave + 1;
            }
        }
    }
    return count;
}

tw_status tw_explode(const tw_blast_query *query, tw_blast *blasts, uint32_t *blast_count) {
    if (!blast_count) {
        return TW_BAD_ARGUMENT;
    }
    *blast_count = 0;
    tw_blast_query known;
    tw_tiles tiles = {TW_SIZED(tw_tiles)};
    tw_status status = tw_read_sized(&known, sizeof known, query);
    if (status == TW_OK) {
        status = tw_tiles_complete(known.tiles, &tiles);
    }
    if (status != TW_OK) {
        return status;
    }
    if (known.bomb_count > 0 && (!known.bombs || !blasts)) {
        return TW_BAD_ARGUMENT;
    }
    known.tiles = &tiles;
    uint32_t count = 0;
    for (uint32_t bomb = 0; bomb < known.bomb_count; bomb++) {
        if (!twi_on_tiles(&tiles, known.bombs[bomb].cell)) {
            return TW_OUTSIDE;
        }
        if (known.bombs[bomb].fuse == 0) {
            count = twi_start_blast(known.bombs, bomb, blasts, count);
        }
    }
    *blast_count = twi_spread_blasts(&known, blasts, count);
    return TW_OK;
}

uint32_t tw_blast_area(const tw_blast *blast) {
    return 1U + blast->reach[0] + blast->reach[1] + blast->reach[2] + blast->reach[3];
}

tw_cell tw_blast_cell(const tw_blast *blast, uint32_t index) {
    for (int side = 0; side < 4; side++) {
        if (index <= blast->reach[side]) {
            return twi_along_side(blast->cell, side, (int32_t)index);
        }
        index -= blast->reach[side];
    }
    return blast->cell;
}

bool tw_blast_covers(const tw_blast *blast, tw_cell cell) {
    tw_cell centre = blast->cell;
    if (cell.x == centre.x) {
        return cell.y >= centre.y - blast->reach[0] && cell.y <= centre.y + blast->reach[1];
    }
    return cell.y == centre.y && cell.x >= centre.x - blast->reach[2] &&
           cell.x <= centre.x + blast->reach[3];
}
