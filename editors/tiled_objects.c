// Tiled's objects, with what their templates and tiles lend them.
#include "lattice.h"
#include "reader.h"

#include <math.h>
#include <string.h>

static const double full_turn = 6.283185307179586;

typedef struct object_source {
    map_reader *reader;
    const cJSON *node, *template_root;
    const char *template_path;
    tw_pixel position;
    tw_pixel right, down; // where a pixel along each axis leads, once the object is turned
    map_object made;
} object_source;

// The object if it has the field, or else its template.
static const cJSON *holder_of(const object_source *from, const char *key) {
    return twi_field(from->node, key) ? from->node : twi_field(from->template_root, "object");
}

static double number_of(const object_source *from, const char *key) {
    return twi_number(from->reader, holder_of(from, key), key, 0);
}

static const char *text_of(const object_source *from, const char *key) {
    return twi_text(holder_of(from, key), key);
}

// A template numbers its tile by a tileset of its own. 0 if the map lacks that tileset.
static uint32_t read_tile_id(const object_source *from) {
    map_reader *reader = from->reader;
    const cJSON *holder = holder_of(from, "gid");
    uint32_t id = (uint32_t)twi_whole(reader, holder, "gid", 0, UINT32_MAX, 0) & LARGEST_TILE_ID;
    if (holder == from->node || id == 0) {
        return id;
    }
    const cJSON *link = twi_field(from->template_root, "tileset");
    reader->file = from->template_path;
    const char *source = twi_keep_path(reader, twi_text(link, "source"));
    id -= (uint32_t)twi_whole(reader, link, "firstgid", 1, id, 1);
    reader->file = NULL;
    for (uint32_t i = 0; i < reader->map->tilesets.count; i++) {
        if (strcmp(reader->map->tilesets.items[i].source, source) == 0) {
            return reader->map->tilesets.items[i].shown.first_id + id;
        }
    }
    return 0;
}

static void add_corner(object_source *from, double x, double y) {
    tw_pixel corner = {from->position.x + x * from->right.x + y * from->down.x,
                       from->position.y + x * from->right.y + y * from->down.y};
    tw_map_object *shown = &from->made.shown;
    if (from->made.corner_count++ == 0) {
        shown->top_left = shown->bottom_right = corner;
    }
    shown->top_left.x = fmin(shown->top_left.x, corner.x);
    shown->top_left.y = fmin(shown->top_left.y, corner.y);
    shown->bottom_right.x = fmax(shown->bottom_right.x, corner.x);
    shown->bottom_right.y = fmax(shown->bottom_right.y, corner.y);
    TWI_PUSH(from->reader, from->reader->map->corners, corner);
}

// XML has them in one attribute, as "0,0 8,-4.5".
static void add_written_corners(object_source *from, const cJSON *shape) {
    const char *text = twi_text(shape, "points");
    double pair[2] = {0};
    for (size_t i = 0; *(text += strspn(text, ", ")) && !from->reader->is_failed; i++) {
        tw_lines word = {.unread = {text, strcspn(text, ", ")}, .line_start = text};
        text += word.unread.length;
        if (tw_lines_decimal(&word, "", &pair[i % 2], NULL) != TW_OK ||
            fabs(pair[i % 2]) > FARTHEST_PIXEL) {
            twi_refuse(from->reader, shape, "'points' must be pairs such as 8,-4.5");
        } else if (i % 2 == 1) {
            add_corner(from, pair[0], pair[1]);
        }
    }
}

static void add_listed_corners(object_source *from, const char *key) {
    const cJSON *shape = twi_field(holder_of(from, key), key);
    add_written_corners(from, shape);
    for (const cJSON *at = cJSON_IsArray(shape) ? shape->child : NULL; at; at = at->next) {
        add_corner(from, twi_number(from->reader, at, "x", 0),
                   twi_number(from->reader, at, "y", 0));
    }
}

static bool has_shape(const object_source *from, const char *key) {
    const cJSON *mark = twi_field(holder_of(from, key), key);
    return mark && !cJSON_IsFalse(mark);
}

// A box whose corners are quarters of an ellipse of the size `round`.
static void add_rounded(object_source *from, tw_pixel size, tw_pixel round) {
    enum {
        QUARTER = 8 // sides
    };
    for (int i = 0; i < 4 * (QUARTER + 1); i++) {
        int quarter = i / (QUARTER + 1);
        double angle = full_turn * (i - quarter) / (4 * QUARTER);
        add_corner(from, round.x * (1 + cos(angle)) / 2 + (quarter % 3 == 0) * (size.x - round.x),
                   round.y * (1 + sin(angle)) / 2 + (quarter < 2) * (size.y - round.y));
    }
}

static void add_rectangle(object_source *from, const tw_map_frame *frame, tw_pixel size) {
    tw_pixel alignment = {0, 0};
    if (twi_field(holder_of(from, "gid"), "gid")) {
        const map_tileset *set = twi_tileset_of(from->reader->map, from->made.shown.tile_id);
        alignment = set ? set->alignment : (tw_pixel){0, 1};
        stagger lines = twi_stagger_of(from->reader->map->tiling.layout);
        if (frame->is_isometric) {
            // Its size is that of an upright picture, which stands on one cell.
            size = (tw_pixel){frame->cell_height, frame->cell_height};
            alignment.x = alignment.y;
        } else if (size.x == 0 && size.y == 0) {
            size = (tw_pixel){frame->cell_width, frame->cell_height};
        } else if (lines.is_shoved && !lines.is_hex) {
            // So it is on a staggered map, where the cell is at the middle of the picture's foot.
            alignment.x = 0.5 + (alignment.x - 0.5) * size.x / frame->cell_width;
            alignment.y = 1 + (alignment.y - 1) * size.y / frame->cell_height;
            size = (tw_pixel){frame->cell_width, frame->cell_height};
        }
    }
    for (int i = 0; i < 4; i++) {
        add_corner(from, ((i == 1 || i == 2) - alignment.x) * size.x,
                   ((i >= 2) - alignment.y) * size.y);
    }
}

// Tiled turns an object on the screen, so after the skew of an oblique map. `turn` is a cosine and
// a sine.
static tw_pixel turned(const cell_lattice *lattice, tw_pixel turn, tw_pixel vector) {
    tw_pixel shown = twi_skewed(lattice, vector);
    return twi_unskewed(lattice, (tw_pixel){shown.x * turn.x - shown.y * turn.y,
                                            shown.x * turn.y + shown.y * turn.x});
}

// True if a box's sides still run along the axes.
static bool read_turn(object_source *from, const tw_map_frame *frame) {
    double angle = number_of(from, "rotation");
    tw_pixel turn = {cos(full_turn * angle / 360), sin(full_turn * angle / 360)};
    if (fmod(angle, 90) == 0) {
        turn = (tw_pixel){round(turn.x), round(turn.y)};
    }
    if (turn.y == 0) {
        from->right = (tw_pixel){turn.x, 0};
        from->down = (tw_pixel){0, turn.x};
        return true;
    }
    cell_lattice lattice = twi_lattice_of(frame, &from->reader->map->tiling);
    from->right = turned(&lattice, turn, (tw_pixel){1, 0});
    from->down = turned(&lattice, turn, (tw_pixel){0, 1});
    return from->right.x == 0 && from->down.y == 0;
}

static void read_shape(object_source *from, const tw_map_frame *frame) {
    bool is_square = read_turn(from, frame);
    from->position = (tw_pixel){number_of(from, "x"), number_of(from, "y")};
    tw_pixel size = {number_of(from, "width"), number_of(from, "height")};
    add_listed_corners(from, "polyline");
    from->made.is_line = from->made.corner_count > 0;
    add_listed_corners(from, "polygon");
    if (from->made.corner_count > 0) {
        return;
    }
    if (has_shape(from, "ellipse") || has_shape(from, "capsule")) {
        tw_pixel circle = {fmin(size.x, size.y), fmin(size.x, size.y)};
        add_rounded(from, size, has_shape(from, "capsule") ? circle : size);
        return;
    }
    add_rectangle(from, frame, size);
    if (is_square) {
        from->reader->map->corners.count = from->made.first_corner;
        from->made.corner_count = 0;
    }
}

static void read_object(map_reader *reader, const cJSON *node, const tw_map_frame *frame) {
    tw_map *map = reader->map;
    object_source from = {.reader = reader, .node = node, .made.first_corner = map->corners.count};
    from.template_path = twi_keep_path(reader, twi_text(node, "template"));
    if (*from.template_path) {
        from.template_root = twi_linked(reader, from.template_path);
        map->lost_template = from.template_root ? map->lost_template : from.template_path;
    }
    tw_map_object *shown = &from.made.shown;
    shown->layer = map->layers.count;
    shown->tile_id = read_tile_id(&from);
    shown->name = twi_keep(reader, "%s", text_of(&from, "name"));
    const char *class_name = text_of(&from, *text_of(&from, "class") ? "class" : "type");
    const tile_note *note = twi_note_of(map, shown->tile_id);
    shown->class_name =
        note && !*class_name ? note->class_name : twi_keep(reader, "%s", class_name);
    read_shape(&from, frame);
    shown->anchor = (tw_pixel){(shown->top_left.x + shown->bottom_right.x) / 2,
                               (shown->top_left.y + shown->bottom_right.y) / 2};
    TWI_PUSH(reader, map->objects, from.made);
}

void twi_read_objects(map_reader *reader, const cJSON *group, const tw_map_frame *frame) {
    for (const cJSON *node = twi_first(group, "objects"); node && !reader->is_failed;
         node = node->next) {
        read_object(reader, node, frame);
    }
}
