// A Battleship position, from JSON.
#include "battleship.h"

#include <string.h>

static tw_text text_of(const char *string) {
    return (tw_text){string ? string : "", string ? strlen(string) : 0};
}

static void require_object(const position *asked, const cJSON *item, const char *what,
                           uint32_t number) {
    if (!cJSON_IsObject(item)) {
        refuse_position(asked, "%s %u must be an object", what, number);
    }
}

static void read_fleet(const position *asked, const cJSON *ships, paper_game *game) {
    int count = cJSON_GetArraySize(ships);
    if (count < 1 || count > TW_FLEET_MAX_SHIPS) {
        refuse_position(asked, "the fleet has %d ships, but must have from 1 to %d", count,
                        TW_FLEET_MAX_SHIPS);
        return;
    }
    game->fleet.ship_count = 0;
    for (const cJSON *ship = ships->child; ship && !is_refused(asked); ship = ship->next) {
        uint32_t index = game->fleet.ship_count++;
        require_object(asked, ship, "ship", index + 1);
        warn_of_unknown_fields(asked, ship, "name length");
        const char *name = read_string(asked, ship, "name");
        if (!name || !*name) {
            refuse_position(asked, "ship %u has no \"name\"", index + 1);
        }
        uint32_t length =
            (uint32_t)read_integer(asked, ship, "length", 1, TW_FLEET_MAX_SIDE, REQUIRED);
        for (uint32_t other = 0; other < index; other++) {
            if (tw_text_is(text_of(name), game->names[other]) &&
                game->fleet.lengths[other] != length) {
                refuse_position(asked,
                                "ships %u and %u have the same name, but not the same length",
                                other + 1, index + 1);
            }
        }
        game->names[index] = name;
        game->fleet.lengths[index] = length;
    }
}

// A fleet that is only too tight a fit is answered, with no layouts.
static void check_room(const position *asked, const tw_fleet *fleet) {
    int32_t cells = 0;
    for (uint32_t ship = 0; ship < fleet->ship_count; ship++) {
        int32_t length = (int32_t)fleet->lengths[ship];
        if (length > fleet->width && length > fleet->height) {
            refuse_position(asked,
                            "the fleet cannot fit: ship %u is %d long, on a board of %d by %d",
                            ship + 1, length, fleet->height, fleet->width);
        }
        cells += length;
    }
    if (cells > fleet->width * fleet->height) {
        refuse_position(asked, "the fleet cannot fit: it needs %d cells, and the board has %d",
                        cells, fleet->width * fleet->height);
    }
}

static void read_shots(const position *asked, paper_game *game) {
    const cJSON *shots = read_list(asked, asked->json, "shots");
    for (const cJSON *shot = shots ? shots->child : NULL; shot && !is_refused(asked);
         shot = shot->next) {
        require_object(asked, shot, "shot", game->position.shot_count + 1);
        warn_of_unknown_fields(asked, shot, "cell result ship");
        tw_error error = {0};
        tw_text cell = text_of(read_string(asked, shot, "cell"));
        tw_text result = text_of(read_string(asked, shot, "result"));
        tw_text ship = text_of(read_string(asked, shot, "ship"));
        refuse_for_error(asked, tw_battleship_add_shot(&game->position, cell, result, ship, &error),
                         &error);
    }
}

tw_status read_paper_game(const position *asked, paper_game *game) {
    must(tw_rules_create(tw_battleship_game(), NULL, &game->classic, NULL));
    game->position =
        (tw_battleship_position){TW_SIZED(tw_battleship_position), .shots = game->shots};
    must(tw_battleship_opening(game->classic, &game->position));
    tw_fleet *fleet = &game->fleet;
    *fleet = *game->position.fleet;
    memcpy(game->names, game->position.names, fleet->ship_count * sizeof *game->names);
    game->position.fleet = fleet;
    game->position.names = game->names;
    if (!asked) {
        return TW_OK;
    }
    const cJSON *json = asked->json;
    warn_of_unknown_fields(asked, json, "rows cols ships_may_touch fleet shots");
    fleet->height = (int32_t)read_integer(asked, json, "rows", 1, TW_FLEET_MAX_SIDE, fleet->height);
    fleet->width = (int32_t)read_integer(asked, json, "cols", 1, TW_FLEET_MAX_SIDE, fleet->width);
    fleet->apart = !read_boolean(asked, json, "ships_may_touch", true);
    const cJSON *ships = read_list(asked, json, "fleet");
    if (ships) {
        read_fleet(asked, ships, game);
    }
    check_room(asked, fleet);
    read_shots(asked, game);
    return asked->trouble->status;
}
