// Pixels, cells and named places.
#include "choice.h"

#include <math.h>
#include <string.h>

static tw_pixel size_of_cell(const tw_map_frame *frame) {
    return (tw_pixel){frame->cell_width ? frame->cell_width : 1,
                      frame->cell_height ? frame->cell_height : 1};
}

static int32_t whole_part(double number) {
    return (int32_t)floor(fmin(fmax(number, INT32_MIN), INT32_MAX));
}

tw_cell twi_cell_around(tw_pixel in_cells) {
    return (tw_cell){whole_part(in_cells.x), whole_part(in_cells.y)};
}

tw_pixel twi_in_cells(const tw_map_frame *frame, tw_pixel pixel) {
    tw_pixel size = size_of_cell(frame);
    return (tw_pixel){pixel.x / (frame->is_isometric ? size.y : size.x) - frame->first.x,
                      pixel.y / size.y - frame->first.y};
}

tw_cell tw_cell_at_pixel(const tw_map_frame *frame, tw_pixel pixel) {
    tw_pixel size = size_of_cell(frame);
    tw_pixel at = {(pixel.x - frame->origin.x) / size.x, (pixel.y - frame->origin.y) / size.y};
    if (frame->is_isometric) {
        at = (tw_pixel){at.y + at.x, at.y - at.x};
    }
    return twi_cell_around((tw_pixel){at.x - frame->first.x, at.y - frame->first.y});
}

tw_pixel tw_centre_of_cell(const tw_map_frame *frame, tw_cell cell) {
    tw_pixel size = size_of_cell(frame);
    tw_pixel at = {0.5 + cell.x + frame->first.x, 0.5 + cell.y + frame->first.y};
    if (frame->is_isometric) {
        at = (tw_pixel){(at.x - at.y) / 2, (at.x + at.y) / 2};
    }
    return (tw_pixel){frame->origin.x + at.x * size.x, frame->origin.y + at.y * size.y};
}

bool twi_is_called(const tw_map *map, const tw_map_object *object, const char *name) {
    return strcmp(object->name, name) == 0 || strcmp(object->class_name, name) == 0 ||
           strcmp(map->layers.items[object->layer].name, name) == 0;
}

tw_status tw_map_places(const tw_map *map, const tw_map_frame *frame, const char *name,
                        tw_cell *cells, uint32_t capacity, uint32_t *count, tw_error *error) {
    if (!map || !frame || !name || !count || (capacity && !cells)) {
        return TW_BAD_ARGUMENT;
    }
    *count = 0;
    name_choice choice = twi_choose_term(map, "object:", name);
    tw_status status = twi_check_objects(map, 0, error);
    if (status != TW_OK || !choice.found) {
        return status != TW_OK ? status : twi_refuse_choice(&choice, "place", 0, error);
    }
    for (uint32_t i = 0; i < map->objects.count; i++) {
        const tw_map_object *object = &map->objects.items[i].shown;
        if (twi_is_called(map, object, choice.found) && (*count)++ < capacity) {
            cells[*count - 1] = twi_cell_around(twi_in_cells(frame, object->anchor));
        }
    }
    return *count > capacity ? TW_TRUNCATED : TW_OK;
}
