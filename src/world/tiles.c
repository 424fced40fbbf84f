#include <tilewit/tiles.h>

#include <string.h>

static bool is_whole_view(const tw_tiles *tiles) {
    return tiles && TW_HAS_FIELD(tiles, tw_tiles, meanings);
}

tw_status tw_tiles_complete(const tw_tiles *tiles, tw_tiles *complete) {
    tw_tiles view;
    tw_status status = tw_read_sized(&view, sizeof view, tiles);
    if (status != TW_OK) {
        return status;
    }
    if (!is_whole_view(complete) || !view.ids || view.width < 1 || view.height < 1) {
        return TW_BAD_ARGUMENT;
    }
    if (view.width > TW_MAX_SIDE || view.height > TW_MAX_SIDE ||
        view.width * view.height > TW_MAX_CELLS || view.meaning_count > TW_MAX_MEANINGS) {
        return TW_TOO_LARGE;
    }
    view.id_size = view.id_size ? view.id_size : 1;
    view.cell_stride = view.cell_stride ? view.cell_stride : view.id_size;
    view.row_stride = view.row_stride ? view.row_stride : (size_t)view.width * view.cell_stride;
    if (view.id_size == 3 || view.id_size > 4 || view.cell_stride < view.id_size ||
        (view.meanings != NULL) != (view.meaning_count > 0)) {
        return TW_BAD_ARGUMENT;
    }
    tw_write_sized(complete, &view, sizeof view);
    return TW_OK;
}

uint32_t tw_tiles_id(const tw_tiles *complete, tw_cell cell) {
    const uint8_t *at = (const uint8_t *)complete->ids + (size_t)cell.y * complete->row_stride +
                        (size_t)cell.x * complete->cell_stride;
    if (complete->id_size == 1) {
        return *at;
    }
    if (complete->id_size == 2) {
        uint16_t id;
        memcpy(&id, at, sizeof id);
        return id;
    }
    uint32_t id;
    memcpy(&id, at, sizeof id);
    return id;
}

tw_tile tw_tiles_at(const tw_tiles *complete, tw_cell cell) {
    uint32_t id = tw_tiles_id(complete, cell);
    if (id < complete->meaning_count) {
        return complete->meanings[id];
    }
    return (tw_tile){.flags = id == 0 ? 0 : TW_WALL};
}
