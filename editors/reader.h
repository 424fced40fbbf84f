// The state of one tw_map_read. The first fault sticks and later ones are dropped, so a reader goes
// on with defaults and checks `is_failed` only where it must.
#ifndef EDITORS_READER_H
#define EDITORS_READER_H

#include "map.h"

#include <cJSON.h>

#define PRINTF_LIKE(place) __attribute__((format(printf, place, (place) + 1)))

typedef struct map_reader {
    tw_map *map;
    tw_map_source source;
    tw_error *error;
    tw_status status;
    bool is_failed;
    const char *file;  // the linked file being read, or NULL for the map itself
    const char *layer; // the layer being read, or NULL
    cJSON *linked;     // the files loaded so far, by path
    size_t cell_count; // in all layers so far
} map_reader;

// Names the file and the layer being read, and the line of `node` if it came from XML.
void twi_refuse(map_reader *reader, const cJSON *node, const char *format, ...) PRINTF_LIKE(3);
void twi_refuse_at(map_reader *reader, uint32_t line, uint32_t column, const char *cause);
void twi_lack_memory(map_reader *reader);

// Memory and texts that last as long as the map. After a fault they give NULL and "".
void *twi_keep_block(map_reader *reader, size_t count, size_t item_size);
const char *twi_keep(map_reader *reader, const char *format, ...) PRINTF_LIKE(2);

// A path of the file being read, made to start at the map's folder.
const char *twi_keep_path(map_reader *reader, const char *path);

// Appends to a LIST_OF, unless there is a fault.
#define TWI_PUSH(reader, list, ...)                                                     \
    ((list).items = twi_with_room(reader, (list).items, (list).count, &(list).capacity, \
                                  sizeof *(list).items),                                \
     (reader)->is_failed ? (void)0 : (void)((list).items[(list).count++] = (__VA_ARGS__)))
void *twi_with_room(map_reader *reader, void *items, uint32_t count, uint32_t *capacity,
                    size_t item_size);

// document.c. Tiled's XML is given in the shape of its JSON, though with numbers as strings.
cJSON *twi_parse(map_reader *reader, const char *text, size_t length);
cJSON *twi_parse_xml(map_reader *reader, tw_text text, uint32_t first_line);

// A file that the map links to, owned by the reader. NULL without a fault if it is missing.
const cJSON *twi_linked(map_reader *reader, const char *path);

// Fields of an object, which may be NULL. One that is absent or null gives the default.
const cJSON *twi_field(const cJSON *object, const char *key);
const cJSON *twi_first(const cJSON *object, const char *key); // of a list
const char *twi_text(const cJSON *object, const char *key);
bool twi_text_is(const cJSON *object, const char *key, const char *text);
bool twi_switch(const cJSON *object, const char *key, bool usual);
double twi_number(map_reader *reader, const cJSON *object, const char *key, double usual);
int64_t twi_whole(map_reader *reader, const cJSON *object, const char *key, int64_t least,
                  int64_t most, int64_t usual);
int32_t twi_needed(map_reader *reader, const cJSON *object, const char *key, int32_t most);

// Whether an item is a JSON number that fits 32 bits without a sign.
bool twi_is_id(const cJSON *item);

void twi_read_tiled(map_reader *reader, const cJSON *root);

// Reads the orientation into the map's tiling, and gives the frame of a map that is not infinite.
tw_map_frame twi_read_orientation(map_reader *reader, const cJSON *root);

void twi_read_tilesets(map_reader *reader, const cJSON *root, bool is_isometric);
void twi_read_objects(map_reader *reader, const cJSON *group, const tw_map_frame *frame);

// Every layer is counted toward the limit of cells before any is read.
void twi_claim_tiles(map_reader *reader, const cJSON *node, bool is_infinite);
void twi_read_tiles(map_reader *reader, const cJSON *node, bool is_infinite, tw_map_layer *layer);

// Decodes the data of a chunk or a layer into exactly `count` tile numbers. `ids` has room for one
// more.
void twi_decode(map_reader *reader, const cJSON *layer, const cJSON *holder, uint32_t *ids,
                size_t count);

void twi_read_ldtk(map_reader *reader, const cJSON *root);
void twi_read_ldtk_layers(map_reader *reader, const cJSON *definitions, const cJSON *level);

void twi_gather_terms(map_reader *reader);

#endif
