// The one routine that spreads blasts, for tw_explode, tw_grid_explode and the forecast. It is a
// breadth-first search, in which the list of blasts is its own queue. It is inline, so that a
// caller with no terrain pays nothing for one.
#ifndef TILEWIT_SENSE_DANGER_CHAIN_H
#define TILEWIT_SENSE_DANGER_CHAIN_H

#include <tilewit/blast.h>

#include "sense/danger/arena.h"

#define TWI_NO_BOMB UINT32_MAX

// The blasts of one tick.
typedef struct twi_chain {
    const tw_blast_query *query; // with complete tiles
    const twi_terrain *terrain;
    // The list is in one of the two public forms, and the other is NULL.
    tw_blast *square_blasts;
    tw_grid_blast *blasts;
    uint32_t count;
} twi_chain;

TWI_INLINE uint32_t twi_bomb_on_cell(const tw_blast_query *query, tw_cell cell) {
    if (query->bomb_at) {
        uint32_t bomb = query->bomb_at[twi_tile_index(query->tiles, cell)] - 1;
        return bomb < query->bomb_count ? bomb : TWI_NO_BOMB;
    }
    for (uint32_t bomb = 0; bomb < query->bomb_count; bomb++) {
        if (tw_same_cell(query->bombs[bomb].cell, cell)) {
            return bomb;
        }
    }
    return TWI_NO_BOMB;
}

// Returns how far one arm of a blast runs, and writes the bomb that it stops on, if any.
TWI_INLINE uint32_t twi_measure_arm(const twi_chain *chain, tw_bomb bomb, int side, uint32_t *met) {
    const tw_tiles *tiles = chain->query->tiles;
    const twi_terrain *terrain = chain->terrain;
    uint32_t reach = 0;
    *met = TWI_NO_BOMB;
    for (tw_cell cell = bomb.cell; reach < bomb.power && *met == TWI_NO_BOMB; reach++) {
        uint32_t fenced = terrain ? twi_opaque_sides(&terrain->sides, twi_index(terrain, cell)) : 0;
        if (fenced >> twi_direction_of_side(side) & 1 ||
            !twi_cross_side(tiles, terrain, side, &cell) ||
            (terrain && tw_same_cell(cell, bomb.cell))) {
            break;
        }
        *met = twi_bomb_on_cell(chain->query, cell);
        uint16_t flags = twi_tile_flags(tiles, cell);
        if (*met == TWI_NO_BOMB && (flags & TW_SOLID)) {
            return reach + ((flags & TW_BREAKABLE) != 0);
        }
    }
    return reach;
}

TWI_INLINE void twi_list_blast(twi_chain *chain, uint32_t bomb, uint32_t cause, uint32_t wave) {
    tw_cell cell = chain->query->bombs[bomb].cell;
    chain->query->bombs[bomb].fuse = 0;
    if (chain->square_blasts) {
        chain->square_blasts[chain->count++] = (tw_blast){cell, bomb, cause, wave, {0}};
    } else {
        chain->blasts[chain->count++] = (tw_grid_blast){cell, bomb, cause, wave, {0}};
    }
}

// Adds a bomb as one that goes off by itself.
TWI_INLINE void twi_start_blast(twi_chain *chain, uint32_t bomb) {
    twi_list_blast(chain, bomb, chain->count, 0);
}

// Measures the started blasts and adds all that they set off. Every bomb with a fuse of 0 is
// started or out of `bomb_at`.
TWI_INLINE void twi_spread_blasts(twi_chain *chain) {
    const tw_bomb *bombs = chain->query->bombs;
    tw_blast *squares = chain->square_blasts;
    for (uint32_t next = 0; next < chain->count; next++) {
        tw_bomb bomb = bombs[squares ? squares[next].bomb : chain->blasts[next].bomb];
        uint32_t wave = squares ? squares[next].wave : chain->blasts[next].wave;
        for (int side = 0; side < twi_side_count(chain->terrain); side++) {
            uint32_t met;
            uint32_t reach = twi_measure_arm(chain, bomb, side, &met);
            if (squares) {
                squares[next].reach[side] = (uint16_t)reach;
            } else {
                chain->blasts[next].reach[side] = reach;
            }
            if (met != TWI_NO_BOMB && bombs[met].fuse != 0) {
                twi_list_blast(chain, met, next, wave + 1);
            }
        }
    }
}

// The whole of a public call, once its query has been read.
TWI_INLINE tw_status twi_explode_due_bombs(twi_chain *chain, uint32_t *blast_count) {
    const tw_blast_query *query = chain->query;
    if (query->bomb_count > 0 && (!query->bombs || (!chain->square_blasts && !chain->blasts))) {
        return TW_BAD_ARGUMENT;
    }
    for (uint32_t bomb = 0; bomb < query->bomb_count; bomb++) {
        if (!twi_on_tiles(query->tiles, query->bombs[bomb].cell)) {
            return TW_OUTSIDE;
        }
        if (query->bombs[bomb].fuse == 0) {
            twi_start_blast(chain, bomb);
        }
    }
    twi_spread_blasts(chain);
    *blast_count = chain->count;
    return TW_OK;
}

#endif
