// Builds a platform graph, and repairs it near an edit.
#include "move/platform/graph.h"

static tw_status build_platforms(tw_platforms *graph) {
    bool has_spot = false;
    bool has_hovered = false;
    for (int32_t place = 0; place < graph->place_count; place++) {
        has_hovered |= twi_survey_cell(graph, twi_place_cell(graph, place)) == TW_NEVER_LANDS;
        has_spot |= graph->places[place].traits != 0;
    }
    tw_status status = has_hovered && !has_spot ? TW_NEVER_LANDS : TW_OK;
    for (int32_t place = 0; place < graph->place_count && status == TW_OK; place++) {
        status = twi_link_place(graph, place);
    }
    return status;
}

tw_status tw_platforms_create(const tw_tiles *tiles, const tw_physics *physics,
                              const tw_allocator *allocator, tw_platforms **graph) {
    if (!graph) {
        return TW_BAD_ARGUMENT;
    }
    *graph = NULL;
    twi_world world = {0};
    tw_status status = twi_world_from(&world, tiles, physics);
    if (status != TW_OK) {
        return status;
    }
    int32_t count = world.tiles.width * world.tiles.height;
    if (count > TW_MAX_PLATFORM_CELLS) {
        return TW_TOO_LARGE;
    }
    tw_platforms *made = tw_allocate(allocator, 1, sizeof *made);
    if (!made) {
        return TW_NO_MEMORY;
    }
    *made = (tw_platforms){.world = world,
                           .places = tw_allocate(allocator, (size_t)count, sizeof(twi_place)),
                           .place_count = count,
                           .allocator = allocator ? *allocator : (tw_allocator){0}};
    made->linker = twi_linker_create(made);
    status = made->places && made->linker ? build_platforms(made) : TW_NO_MEMORY;
    if (status != TW_OK) {
        tw_platforms_destroy(made);
        return status;
    }
    *graph = made;
    return TW_OK;
}

void tw_platforms_destroy(tw_platforms *graph) {
    if (graph) {
        tw_allocator allocator = graph->allocator;
        for (int32_t place = 0; graph->places && place < graph->place_count; place++) {
            tw_release(&allocator, graph->places[place].links);
        }
        twi_linker_destroy(graph->linker, &allocator);
        tw_release(&allocator, graph->places);
        tw_release(&allocator, graph);
    }
}

static twi_box box_around(const tw_platforms *graph, tw_cell cell, int32_t across, int32_t down) {
    return (twi_box){(int16_t)twi_max(cell.x - across, 0), (int16_t)twi_max(cell.y - down, 0),
                     (int16_t)twi_min(cell.x + across, graph->world.tiles.width - 1),
                     (int16_t)twi_min(cell.y + down, graph->world.tiles.height - 1)};
}

static bool boxes_meet(twi_box a, twi_box b) {
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

tw_status tw_platforms_refresh(tw_platforms *graph, tw_cell cell) {
    if (!graph) {
        return TW_BAD_ARGUMENT;
    }
    if (twi_place_number(graph, cell) == TWI_NOWHERE) {
        return TW_OUTSIDE;
    }
    graph->version++;
    // From these cells a body may feel the tile.
    const tw_physics *physics = &graph->world.physics;
    int32_t across = (int32_t)(physics->width / 2) + (int32_t)physics->lookaround;
    int32_t down = (int32_t)physics->height + (int32_t)physics->lookaround + 1;
    twi_box felt = box_around(graph, cell, across, down);
    for (int16_t y = felt.top; y <= felt.bottom; y++) {
        for (int16_t x = felt.left; x <= felt.right; x++) {
            twi_survey_cell(graph, (tw_cell){x, y});
            graph->places[twi_place_number(graph, (tw_cell){x, y})].tried = felt;
        }
    }
    tw_status status = TW_OK;
    twi_box near = box_around(graph, cell, across + graph->farthest.x, down + graph->farthest.y);
    for (int32_t y = near.top; y <= near.bottom; y++) {
        for (int32_t x = near.left; x <= near.right; x++) {
            int32_t place = twi_place_number(graph, (tw_cell){x, y});
            if (boxes_meet(graph->places[place].tried, felt) &&
                twi_link_place(graph, place) != TW_OK) {
                status = TW_NO_MEMORY;
            }
        }
    }
    return status;
}

bool tw_platforms_link(const tw_platforms *graph, tw_cell from, uint32_t number, tw_link *link,
                       uint8_t *buttons, uint32_t capacity) {
    int32_t place = twi_place_number(graph, from);
    if (place == TWI_NOWHERE || number >= graph->places[place].link_count) {
        return false;
    }
    const twi_link *own = &graph->places[place].links[number];
    *link = (tw_link){twi_place_cell(graph, own->to), (tw_link_kind)own->kind, own->ticks};
    for (uint32_t tick = 0; tick < link->ticks && tick < capacity; tick++) {
        buttons[tick] = (uint8_t)twi_script_buttons(twi_link_script(graph, own), tick);
    }
    return true;
}
