#include <tilewit/scene.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// The lists keep their room from one drawing to the next, so a running game allocates nothing.
typedef struct scene_store {
    tw_scene scene;
    tw_allocator allocator;
    const tw_grid *grid;
    size_t tile_room, actor_room, mark_room, line_room;
} scene_store;

static scene_store *store_of(tw_scene *scene) {
    return (scene_store *)scene;
}

// Gives the list, moved if need be, with room for one more item. Out of memory, `room` is
// unchanged.
static void *grown(tw_scene *scene, void *items, size_t count, size_t *room, size_t item_size) {
    if (count < *room) {
        return items;
    }
    const tw_allocator *allocator = &store_of(scene)->allocator;
    size_t wanted = 2 * count + 16;
    void *larger = tw_allocate(allocator, wanted, item_size);
    if (!larger) {
        scene->status = TW_NO_MEMORY;
        return items;
    }
    if (items) {
        memcpy(larger, items, count * item_size);
    }
    tw_release(allocator, items);
    *room = wanted;
    return larger;
}

static bool is_on_scene(const tw_scene *scene, tw_cell cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < scene->width && cell.y < scene->height;
}

tw_status tw_scene_create(const tw_allocator *allocator, tw_scene **scene) {
    if (!scene) {
        return TW_BAD_ARGUMENT;
    }
    scene_store *store = tw_allocate(allocator, 1, sizeof *store);
    if (store && allocator) {
        store->allocator = *allocator;
    }
    *scene = store ? &store->scene : NULL;
    return store ? TW_OK : TW_NO_MEMORY;
}

void tw_scene_destroy(tw_scene *scene) {
    if (!scene) {
        return;
    }
    tw_allocator allocator = store_of(scene)->allocator;
    tw_release(&allocator, scene->tiles);
    tw_release(&allocator, scene->actors);
    tw_release(&allocator, scene->marks);
    tw_release(&allocator, scene->lines);
    tw_release(&allocator, scene);
}

void tw_scene_begin(tw_scene *scene, int32_t width, int32_t height) {
    *scene = (tw_scene){.tiles = scene->tiles,
                        .actors = scene->actors,
                        .marks = scene->marks,
                        .lines = scene->lines};
    scene_store *store = store_of(scene);
    store->grid = NULL;
    if (width < 1 || height < 1) {
        return;
    }
    size_t count = (size_t)width * (size_t)height;
    if (count > store->tile_room) {
        tw_release(&store->allocator, scene->tiles);
        scene->tiles = tw_allocate(&store->allocator, (size_t)width, (size_t)height);
        store->tile_room = scene->tiles ? count : 0;
    }
    if (!scene->tiles) {
        scene->status = TW_NO_MEMORY;
        return;
    }
    memset(scene->tiles, 0, count);
    scene->width = width;
    scene->height = height;
}

void tw_scene_set_tile(tw_scene *scene, tw_cell cell, uint8_t look) {
    if (is_on_scene(scene, cell)) {
        scene->tiles[(size_t)cell.y * (size_t)scene->width + (size_t)cell.x] = look;
    }
}

void tw_scene_add_actor(tw_scene *scene, tw_actor actor) {
    size_t *room = &store_of(scene)->actor_room;
    scene->actors = grown(scene, scene->actors, scene->actor_count, room, sizeof actor);
    if (scene->actor_count < *room) {
        scene->actors[scene->actor_count++] = actor;
    }
}

void tw_scene_add_mark(tw_scene *scene, tw_mark mark) {
    if (!is_on_scene(scene, mark.cell)) {
        return;
    }
    mark.text[sizeof mark.text - 1] = '\0';
    size_t *room = &store_of(scene)->mark_room;
    scene->marks = grown(scene, scene->marks, scene->mark_count, room, sizeof mark);
    if (scene->mark_count < *room) {
        scene->marks[scene->mark_count++] = mark;
    }
}

void tw_scene_add_line(tw_scene *scene, const char *format, ...) {
    size_t *room = &store_of(scene)->line_room;
    scene->lines = grown(scene, scene->lines, scene->line_count, room, sizeof *scene->lines);
    if (scene->line_count == *room) {
        return;
    }
    tw_status_line *line = &scene->lines[scene->line_count++];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line->text, sizeof line->text, format, arguments);
    va_end(arguments);
}

void tw_scene_set_grid(tw_scene *scene, const tw_grid *grid) {
    const tw_tiles *tiles = grid ? tw_grid_tiles(grid) : NULL;
    bool fits = tiles && tiles->width == scene->width && tiles->height == scene->height;
    store_of(scene)->grid = fits ? grid : NULL;
}

const tw_grid *tw_scene_grid(const tw_scene *scene) {
    return ((const scene_store *)scene)->grid;
}
