#include "hooks.h"

#include "bomber/answers.h"
#include "bomber/position.h"
#include "draw/picture.h"
#include "levels/topology.h"
#include "support/console.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void print_as_json(const tw_tiles *tiles, const tw_bomber_advice *advice) {
    double *ticks = allocate(advice->capacity, sizeof *ticks);
    for (uint32_t i = 0; i < advice->capacity; i++) {
        ticks[i] = advice->burns_in[i] == TW_NEVER ? INFINITY : (double)advice->burns_in[i];
    }
    cJSON *answer = cJSON_CreateObject();
    json_add(answer, "burns_in", json_table(ticks, tiles->width, tiles->height));
    cJSON *safe = json_add(answer, "safe_actions", cJSON_CreateArray());
    for (uint32_t action = 0; tw_bomber_action_name(action); action++) {
        if (advice->safe_actions >> action & 1) {
            json_add(safe, NULL, cJSON_CreateString(tw_bomber_action_name(action)));
        }
    }
    json_add(answer, "action", cJSON_CreateString(tw_bomber_action_name(advice->action)));
    print_json(answer);
    free(ticks);
}

void print_actions(const char *title, uint32_t actions) {
    printf("%s:", title);
    for (uint32_t action = 0; tw_bomber_action_name(action); action++) {
        if (actions >> action & 1) {
            printf(" %s", tw_bomber_action_name(action));
        }
    }
    puts(actions ? "" : " none");
}

static void print_for_people(const tw_bomber_advice *advice) {
    const tw_game *game = tw_bomber_game();
    advice->scene->line_count = 0;
    print_picture(&(picture){advice->scene, game->looks, .overlays = game->overlays});
    puts("A number is the ticks until that cell burns.");
    print_actions("Safe actions", advice->safe_actions);
    printf("Action: %s%s%s\n", bold(), tw_bomber_action_name(advice->action), plain());
}

static tw_status advise(const arguments *given, const position *asked) {
    tw_bomber_position read;
    if (read_bomber_position(asked, &read) != TW_OK) {
        return asked->trouble->status;
    }
    const tw_tiles *tiles = tw_level_tiles(read.level);
    tw_bomber_advice advice = {TW_SIZED(tw_bomber_advice),
                               .capacity = (uint32_t)(tiles->width * tiles->height)};
    advice.burns_in = allocate(advice.capacity, sizeof *advice.burns_in);
    if (!has_flag(given, "json")) {
        must(tw_scene_create(NULL, &advice.scene));
    }
    tw_error error = {0};
    tw_status status =
        refuse_for_error(asked, tw_bomber_advise(&read, NULL, &advice, &error), &error);
    if (status == TW_OK && advice.scene) {
        print_for_people(&advice);
    } else if (status == TW_OK) {
        print_as_json(tiles, &advice);
    }
    tw_scene_destroy(advice.scene);
    free(advice.burns_in);
    free_bomber_position(&read);
    return status;
}

static tw_status run_advise(const arguments *given, problem *trouble) {
    require_plain_squares(given, "Bomber's rules");
    return answer_positions(given, advise, trouble);
}

const game_hooks bomber_hooks = {
    .game = "bomber",
    .advise = {"POSITION", "say when each cell burns, which actions are safe, and which is best",
               NULL, run_advise},
    .solve = {"[POSITION]", "find the fewest ticks in which one bomb clears the map",
              bomber_solve_flags, run_bomber_solve},
    .rules = "classic|pommerman",
    .hidden_in_play = ~1U, // all but the danger
    .agent_overlays = ~1U,
};
