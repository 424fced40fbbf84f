#include "selector.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *word;
    char letter;
} roles[] = {{"wall", '#'},  {"brick", 'B'},  {"ladder", 'H'}, {"platform", '='},
             {"water", '~'}, {"player", 'P'}, {"enemy", 'E'}};

static const struct {
    const char *prefix, *noun;
} kinds[] = {
    [SELECT_LAYER] = {"layer:", "layer"},    [SELECT_VALUE] = {"value:", "IntGrid value"},
    [SELECT_CLASS] = {"class:", "class"},    [SELECT_PROPERTY] = {"property:", "property"},
    [SELECT_OBJECT] = {"object:", "object"}, [SELECT_TILE] = {"tile:", "tile"},
    [SELECT_GID] = {"gid:", "tile"},
};

static tw_status read_role(tw_lines *lines, char *letter, tw_error *error) {
    tw_text word = tw_lines_word(lines);
    if (tw_text_is(word, "cost")) {
        int64_t cost = 0;
        tw_status status = tw_lines_integer(lines, "the cost", 1, 9, &cost, error);
        *letter = (char)('0' + cost);
        return status;
    }
    for (size_t i = 0; i < sizeof roles / sizeof *roles; i++) {
        if (tw_text_is(word, roles[i].word)) {
            *letter = roles[i].letter;
            return TW_OK;
        }
    }
    return tw_lines_refuse(lines, word,
                           "wall, brick, ladder, platform, water, player, enemy or cost", error);
}

static bool take_prefix(char **text, const char *prefix) {
    size_t length = strlen(prefix);
    if (strlen(*text) < length || !tw_text_is((tw_text){*text, length}, prefix)) {
        return false;
    }
    *text += length;
    return true;
}

static tw_status read_range(const char *text, selector *read, tw_error *error) {
    char *end = NULL;
    long long least = strtoll(text, &end, 10);
    bool is_number = end != text;
    long long most = *end == '-' && end[1] ? strtoll(end + 1, &end, 10) : least;
    if (!is_number || *end || least < 0 || most < least || most > LARGEST_TILE_ID) {
        return tw_error_set(error, read->line, 0,
                            "expected a tile's number or a range such as 4-9, found '%.40s'", text);
    }
    read->least_id = (uint32_t)least;
    read->most_id = (uint32_t)most;
    return TW_OK;
}

static tw_status read_tile(const tw_map *map, char *text, selector *read, tw_error *error) {
    char *colon = strrchr(text, ':');
    name_choice choice = {.wanted = text};
    if (colon) {
        *colon = '\0';
        for (uint32_t i = 0; i < map->tilesets.count; i++) {
            twi_offer(&choice, map->tilesets.items[i].shown.name, i);
        }
        if (!choice.found) {
            return twi_refuse_choice(&choice, "tileset", read->line, error);
        }
    } else if (map->tilesets.count != 1) {
        return tw_error_set(error, read->line, 0,
                            "the map has %u tilesets, so name one, as in tile:%.60s:%.20s",
                            map->tilesets.count,
                            map->tilesets.count ? map->tilesets.items->shown.name : "NAME", text);
    }
    tw_status status = read_range(colon ? colon + 1 : text, read, error);
    const map_tileset *set = &map->tilesets.items[choice.index];
    read->least_id += set->shown.first_id;
    read->most_id += set->shown.first_id;
    if (choice.index + 1 < map->tilesets.count && read->most_id >= set[1].shown.first_id) {
        read->most_id = set[1].shown.first_id - 1;
    }
    return status;
}

// Maps of one game share their selectors, and need not all have every class, property or object.
static tw_status read_name(const tw_map *map, const char *name, selector *read, tw_error *error) {
    name_choice choice = twi_choose_term(map, kinds[read->kind].prefix, name);
    if (choice.found) {
        read->name = choice.found;
        read->term = map->terms.items[choice.index].selector;
    } else if (read->kind == SELECT_LAYER || read->kind == SELECT_VALUE || choice.loose_count) {
        return twi_refuse_choice(&choice, kinds[read->kind].noun, read->line, error);
    } else {
        read->closest = choice.closest;
    }
    return read->kind == SELECT_OBJECT ? twi_check_objects(map, read->line, error) : TW_OK;
}

tw_status twi_read_selector(const tw_map *map, tw_lines *lines, selector *read, tw_error *error) {
    *read = (selector){.line = lines->number};
    tw_status status = read_role(lines, &read->letter, error);
    if (status != TW_OK) {
        return status;
    }
    read->written = lines->unread;
    char copy[LONGEST_TEXT + 1];
    size_t length = read->written.length < LONGEST_TEXT ? read->written.length : LONGEST_TEXT;
    snprintf(copy, sizeof copy, "%.*s", (int)length, read->written.start);
    char *text = copy;
    read->is_inverted = take_prefix(&text, "not:");
    for (; read->kind < SELECT_TILE; read->kind++) {
        if (take_prefix(&text, kinds[read->kind].prefix)) {
            return read_name(map, text, read, error);
        }
    }
    if (take_prefix(&text, kinds[SELECT_TILE].prefix)) {
        return read_tile(map, text, read, error);
    }
    if (take_prefix(&text, kinds[++read->kind].prefix)) {
        return read_range(text, read, error);
    }
    return tw_lines_refuse(lines, read->written,
                           "layer:, class:, property:, value:, object:, tile: or gid: and a name",
                           error);
}
