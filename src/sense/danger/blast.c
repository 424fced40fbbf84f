// Blasts on plain square tiles.
#include "sense/danger/chain.h"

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
    known.tiles = &tiles;
    return twi_explode_due_bombs(&(twi_chain){&known, .square_blasts = blasts}, blast_count);
}

uint32_t tw_blast_area(const tw_blast *blast) {
    return 1U + blast->reach[0] + blast->reach[1] + blast->reach[2] + blast->reach[3];
}

tw_cell tw_blast_cell(const tw_blast *blast, uint32_t index) {
    for (int side = 0; side < TWI_SQUARE_SIDES; side++) {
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
