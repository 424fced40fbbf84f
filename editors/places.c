// Named places.
#include "choice.h"
#include "lattice.h"

#include <string.h>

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
    cell_lattice lattice = twi_lattice_of(frame, &map->tiling);
    for (uint32_t i = 0; i < map->objects.count; i++) {
        const tw_map_object *object = &map->objects.items[i].shown;
        if (twi_is_called(map, object, choice.found) && (*count)++ < capacity) {
            cells[*count - 1] = twi_cell_under(&lattice, object->anchor);
        }
    }
    return *count > capacity ? TW_TRUNCATED : TW_OK;
}
