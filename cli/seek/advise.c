#include "draw/picture.h"
#include "game_setup.h"
#include "levels/topology.h"
#include "seek/seek.h"
#include "support/console.h"
#include "support/files.h"
#include "support/positions.h"

#include <tilewit/seek.h>

#include <stdlib.h>

const flag advise_seek_flags[] = {
    {"model", "what 'tilewit train seek' learned", FLAG_TEXT, .value = "FILE"},
    PNG_FLAG,
    {0},
};

static tw_cell read_pair(const position *asked, const cJSON *pair, const char *what) {
    int32_t numbers[2] = {0, 0};
    for (int index = 0; index < 2; index++) {
        const cJSON *number = cJSON_GetArrayItem(pair, index);
        if (!cJSON_IsArray(pair) || cJSON_GetArraySize(pair) != 2 || !cJSON_IsNumber(number) ||
            number->valuedouble != number->valueint) {
            refuse_position(asked, "%s must be a cell as [x, y], in whole numbers", what);
            break;
        }
        numbers[index] = number->valueint;
    }
    return (tw_cell){numbers[0], numbers[1]};
}

// The seekers start on the map's P marks, and "walked" says where they stood after each turn.
static tw_cell *read_walks(const position *asked, const tw_tiles *tiles, uint32_t *team,
                           uint32_t *turns) {
    const cJSON *walked = read_list(asked, asked->json, "walked");
    *turns = (uint32_t)cJSON_GetArraySize(walked);
    tw_cell *walks = allocate((size_t)(*turns + 1) * TW_SEEK_MAX_TEAM, sizeof *walks);
    size_t count = 0;
    for (int32_t index = 0; index < tiles->width * tiles->height; index++) {
        tw_cell cell = {index % tiles->width, index / tiles->width};
        if (tw_tiles_id(tiles, cell) == 'P' && count < TW_SEEK_MAX_TEAM) {
            walks[count++] = cell;
        }
    }
    *team = (uint32_t)count;
    if (count == 0) {
        refuse_position(asked, "the map has no P to mark where a seeker starts");
    }
    for (const cJSON *turn = walked ? walked->child : NULL; turn; turn = turn->next) {
        if (*team == 1 && cJSON_IsNumber(turn->child)) { // a lone seeker's cell needs no list
            walks[count++] = read_pair(asked, turn, "each turn of \"walked\"");
            continue;
        }
        if (!cJSON_IsArray(turn) || cJSON_GetArraySize(turn) != (int)*team) {
            refuse_position(asked, "each turn of \"walked\" must list %u cell%s, one for each P",
                            *team, plural(*team));
            break;
        }
        for (const cJSON *pair = turn->child; pair; pair = pair->next) {
            walks[count++] = read_pair(asked, pair, "each seeker in \"walked\"");
        }
    }
    return walks;
}

static tw_rules *rules_of_position(const arguments *given, const position *asked,
                                   const tw_level *level, uint32_t played) {
    const tw_setting settings[] = {
        {"hiders", 1},
        {"turns",
         read_integer(asked, asked->json, "turns", 1, TW_SEEK_MAX_TURNS, (int64_t)played + 30)},
        {"full-view", read_boolean(asked, asked->json, "full_view", false)},
        {"radius", read_integer(asked, asked->json, "radius", 0, TW_SEEK_MAX_SIDE, 0)},
    };
    tw_topology topology = read_topology(given);
    tw_setup setup = {TW_SIZED(tw_setup), .settings = settings, .setting_count = COUNT_OF(settings),
                      .level = level, .topology = &topology};
    tw_rules *rules = NULL;
    tw_error error = {0};
    refuse_for_error(asked, tw_rules_create(tw_seek_game(), &setup, &rules, &error), &error);
    free_topology(&topology);
    if (!is_refused(asked) && has_flag(given, "model")) {
        load_model(rules, flag_text(given, "model"));
    }
    return rules;
}

typedef struct action_name {
    char text[TW_ACTION_NAME_SIZE];
} action_name;

static action_name name_of(const tw_rules *rules, uint32_t action) {
    action_name name;
    tw_rules_game(rules)->name_action(tw_rules_data(rules), action, name.text);
    return name;
}

static void print_as_json(const tw_rules *rules, const tw_seek_advice *advice, uint32_t team) {
    const tw_tiles *tiles = tw_grid_tiles(tw_seek_grid(rules));
    cJSON *answer = cJSON_CreateObject();
    json_add(answer, "belief", json_table(advice->chances, tiles->width, tiles->height));
    json_add(answer, "entropy", cJSON_CreateNumber(advice->entropy));
    json_add(answer, "likeliest", json_cell(advice->likeliest));
    json_add(answer, "recovered", cJSON_CreateBool(advice->recoveries > 0));
    cJSON *gains = json_add(answer, "gains", cJSON_CreateObject());
    for (uint32_t action = 0; action < tw_rules_shape(rules).action_count; action++) {
        if (advice->all_gains[action] >= 0) {
            json_add(gains, name_of(rules, action).text,
                     cJSON_CreateNumber(advice->all_gains[action]));
        }
    }
    json_add(answer, "action", cJSON_CreateString(name_of(rules, advice->action).text));
    json_add(answer, "plan", json_plan(advice->plan, advice->turns, team));
    json_add(answer, "guaranteed", cJSON_CreateBool((int)advice->is_sure));
    print_json(answer);
}

static void print_for_people(const tw_rules *rules, const tw_seek_advice *advice) {
    printf("A number is the hider's chance in percent; the likeliest cell is %d,%d.\n"
           "Bits gained by a look:",
           advice->likeliest.x, advice->likeliest.y);
    for (uint32_t action = 0; action < tw_rules_shape(rules).action_count; action++) {
        if (advice->all_gains[action] >= 0) {
            printf("%s %s %.2f", action ? "," : "", name_of(rules, action).text,
                   advice->all_gains[action]);
        }
    }
    printf("\nAction: %s%s%s\n", bold(), name_of(rules, advice->action).text, plain());
}

static tw_status advise(const arguments *given, const position *asked) {
    tw_level *level = read_map(asked);
    if (!level) {
        return asked->trouble->status;
    }
    const tw_tiles *tiles = tw_level_tiles(level);
    warn_of_unknown_fields(asked, asked->json, "map walked last_seen turns full_view radius");
    tw_seek_position read = {TW_SIZED(tw_seek_position)};
    uint32_t team = 0;
    tw_cell *walks = read_walks(asked, tiles, &team, &read.turn_count);
    const cJSON *sighting = read_list(asked, asked->json, "last_seen");
    tw_cell last_seen = sighting ? read_pair(asked, sighting, "\"last_seen\"") : walks[0];
    read.walks = walks;
    read.last_seen = sighting ? &last_seen : NULL;
    tw_rules *rules = rules_of_position(given, asked, level, read.turn_count);
    tw_cell plan[2 * TW_MAX_HORIZON * TW_SEEK_MAX_TEAM];
    double gains[TW_SEEK_LINK + TW_SEEK_MAX_LINKS];
    tw_seek_advice advice = {TW_SIZED(tw_seek_advice), .plan = plan, .capacity = COUNT_OF(plan),
                             .all_gains = gains};
    advice.chances = allocate((size_t)tiles->width * (size_t)tiles->height, sizeof *advice.chances);
    if (wants_picture(given)) {
        must(tw_scene_create(NULL, &advice.scene));
    }
    tw_error error = {0};
    if (!is_refused(asked)) {
        refuse_for_error(asked, tw_seek_advise(rules, &read, &advice, &error), &error);
    }
    if (!is_refused(asked) && advice.scene) {
        const tw_game *game = tw_seek_game();
        show_picture(given,
                     &(picture){advice.scene, game->looks, game->overlays,
                                .hidden_overlays = ~(uint32_t)(VIEW_OVERLAY | BELIEF_OVERLAY)});
    }
    if (!is_refused(asked) && has_flag(given, "json")) {
        print_as_json(rules, &advice, team);
    } else if (!is_refused(asked)) {
        print_for_people(rules, &advice);
        print_plan(tw_seek_grid(rules), walks + (size_t)read.turn_count * team, plan, advice.turns,
                   team);
    }
    tw_scene_destroy(advice.scene);
    free(advice.chances);
    free(walks);
    tw_rules_destroy(rules);
    tw_level_destroy(level);
    return asked->trouble->status;
}

tw_status advise_seek(const arguments *given, problem *trouble) {
    refuse_diagonal_cost(given);
    return answer_positions(given, advise, trouble);
}
