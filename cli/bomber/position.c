#include "bomber/position.h"

#include <stdlib.h>

static uint32_t read_count(const position *asked, const cJSON *object, const char *key,
                           int64_t usual) {
    return (uint32_t)read_integer(asked, object, key, 1, TW_MAX_TICKS, usual);
}

static tw_cell read_cell(const position *asked, const cJSON *object) {
    int64_t x = read_integer(asked, object, "x", INT32_MIN, INT32_MAX, REQUIRED);
    int64_t y = read_integer(asked, object, "y", INT32_MIN, INT32_MAX, REQUIRED);
    return (tw_cell){(int32_t)x, (int32_t)y};
}

static void read_bombs(const position *asked, tw_bomber_position *read) {
    const cJSON *list = read_list(asked, asked->json, "bombs");
    tw_bomb *bombs = allocate((size_t)cJSON_GetArraySize(list), sizeof *bombs);
    read->bombs = bombs;
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next) {
        warn_of_unknown_fields(asked, item, "x y fuse power");
        tw_bomb *bomb = &bombs[read->bomb_count++];
        bomb->cell = read_cell(asked, item);
        bomb->fuse = read_count(asked, item, "fuse", REQUIRED);
        bomb->power = read_count(asked, item, "power", read->power);
    }
}

static void read_flames(const position *asked, tw_bomber_position *read) {
    const cJSON *list = read_list(asked, asked->json, "flames");
    tw_flame *flames = allocate((size_t)cJSON_GetArraySize(list), sizeof *flames);
    read->flames = flames;
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next) {
        warn_of_unknown_fields(asked, item, "x y ticks");
        tw_flame *flame = &flames[read->flame_count++];
        flame->cell = read_cell(asked, item);
        flame->ticks = read_count(asked, item, "ticks", REQUIRED);
    }
}

tw_bomber_position usual_bomber_position(tw_level *level) {
    return (tw_bomber_position){TW_SIZED(tw_bomber_position),
                                .level = level,
                                .hand = 1,
                                .pace = 4,
                                .fuse = 60,
                                .power = 2,
                                .flame = 3};
}

tw_status read_bomber_position(const position *asked, tw_bomber_position *read) {
    const cJSON *json = asked->json;
    *read = usual_bomber_position(read_map(asked));
    warn_of_unknown_fields(asked, json, "map bombs flames hand pace fuse power flame");
    int64_t hand = read_integer(asked, json, "hand", 0, TW_MAX_TICKS, read->hand);
    read->hand = hand ? (uint32_t)hand : TW_BOMBER_EMPTY_HAND;
    read->pace = read_count(asked, json, "pace", read->pace);
    read->fuse = read_count(asked, json, "fuse", read->fuse);
    read->power = read_count(asked, json, "power", read->power);
    read->flame = read_count(asked, json, "flame", read->flame);
    read_bombs(asked, read);
    read_flames(asked, read);
    if (is_refused(asked)) {
        free_bomber_position(read);
    }
    return asked->trouble->status;
}

void free_bomber_position(const tw_bomber_position *read) {
    tw_level_destroy((tw_level *)read->level);
    free((void *)read->bombs);
    free((void *)read->flames);
}
