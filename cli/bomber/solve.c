// `solve bomber`.
#include "bomber/answers.h"
#include "bomber/position.h"
#include "draw/picture.h"
#include "levels/levels.h"
#include "support/console.h"
#include "support/files.h"
#include "terminal/show.h"

#include <stdlib.h>
#include <string.h>

const flag bomber_solve_flags[] = {
    {"level", "in place of a POSITION: this map, with the usual rules", FLAG_TEXT,
     .value = "LEVEL"},
    {"seed", "in place of a POSITION: the first generated map of this seed", .kind = FLAG_SEED},
    {"budget", "nodes to search before settling for the best plan (30000000)", FLAG_NUMBER,
     .least = 1, .most = INT64_C(1000000000000)},
    {"watch", "show the plan being played", .kind = FLAG_SWITCH},
    {"record", "keep the plan as a game, for 'tilewit replay'", FLAG_TEXT, .value = "FILE"},
    ASCII_FLAG,
    {0},
};

// Without its enemies.
static tw_level *level_of(const char *letters, int32_t width, int32_t height) {
    size_t row = (size_t)width + 1;
    char *text = allocate((size_t)height, row);
    for (size_t y = 0; y < (size_t)height; y++) {
        memcpy(text + y * row, letters + y * (size_t)width, (size_t)width);
        text[(y + 1) * row - 1] = '\n';
    }
    for (char *enemy; (enemy = memchr(text, 'E', row * (size_t)height));) {
        *enemy = '.';
    }
    tw_level *level = NULL;
    must(tw_level_read(text, row * (size_t)height, NULL, &level, NULL));
    free(text);
    return level;
}

static const tw_seating nobody = {TW_SIZED(tw_seating), .agent = TW_PERSON, .against = TW_PERSON};

// A game with nobody to play it.
typedef struct rehearsal {
    tw_rules *rules;
    tw_session *session;
} rehearsal;

static rehearsal open_rehearsal(const tw_setup *setup) {
    rehearsal opened;
    must(tw_rules_create(tw_bomber_game(), setup, &opened.rules, NULL));
    must(tw_session_create(opened.rules, &nobody, NULL, &opened.session, NULL));
    return opened;
}

static void close_rehearsal(rehearsal opened) {
    tw_session_destroy(opened.session);
    tw_rules_destroy(opened.rules);
}

static tw_scene *scene_of(rehearsal game) {
    tw_scene *scene = NULL;
    must(tw_scene_create(NULL, &scene));
    must(tw_session_describe(game.session, 0, 0, scene));
    scene->line_count = 0;
    return scene;
}

static tw_level *generate_level(uint64_t seed) {
    rehearsal game = open_rehearsal(NULL);
    must(tw_session_start(game.session, seed, 0));
    tw_scene *scene = scene_of(game);
    for (int32_t i = 0; i < scene->width * scene->height; i++) {
        const char *look = tw_bomber_game()->looks[scene->tiles[i]].name;
        uint8_t open = strcmp(look, "brick") == 0 ? 'B' : '.';
        scene->tiles[i] = strcmp(look, "wall") == 0 ? '#' : open;
    }
    scene->tiles[scene->focus.y * scene->width + scene->focus.x] = 'P';
    tw_level *level = level_of((const char *)scene->tiles, scene->width, scene->height);
    tw_scene_destroy(scene);
    close_rehearsal(game);
    return level;
}

static rehearsal rehearse(const tw_bomber_position *task, const tw_bomber_plan *plan) {
    const tw_tiles *tiles = tw_level_tiles(task->level);
    tw_level *level = level_of(tiles->ids, tiles->width, tiles->height);
    const tw_setting settings[] = {
        {"pace", task->pace},
        {"fuse", task->fuse},
        {"flame", task->flame},
        {"power", task->power < TW_BOMBER_MAX_SIDE ? task->power : TW_BOMBER_MAX_SIDE},
        {"time-limit", plan->ticks > 0 && plan->ticks < TW_MAX_TICKS ? plan->ticks : TW_MAX_TICKS},
    };
    rehearsal game =
        open_rehearsal(&(tw_setup){TW_SIZED(tw_setup), .level = level, .settings = settings,
                                   .setting_count = COUNT_OF(settings)});
    tw_level_destroy(level);
    return game;
}

static void record_and_watch(const arguments *given, rehearsal game, const tw_bomber_plan *plan) {
    tw_recorder *recorder = NULL;
    must(tw_recorder_create(game.session, NULL, &recorder));
    for (uint32_t tick = 0; tick < plan->ticks; tick++) {
        must(tw_session_set_action(game.session, 0, plan->actions[tick]));
        must(tw_session_step(game.session));
        must(tw_recorder_add(recorder));
    }
    tw_text text;
    must(tw_recorder_text(recorder, &text));
    if (has_flag(given, "watch")) {
        tw_replay *replay = NULL;
        must(tw_replay_read(text.start, text.length, NULL, NULL, &replay, NULL));
        show running = {.given = given, .replay = replay, .title = "bomber: the plan"};
        must(tw_session_create(tw_replay_rules(replay), &nobody, NULL, &running.session, NULL));
        run_show(&running);
        tw_session_destroy(running.session);
        tw_replay_destroy(replay);
    }
    if (has_flag(given, "record")) {
        write_file(flag_text(given, "record"), text.start, text.length);
    }
    tw_recorder_destroy(recorder);
}

static cJSON *json_ticks(uint32_t ticks) {
    return ticks == TW_NEVER ? cJSON_CreateNull() : json_whole(ticks);
}

static void print_as_json(const tw_bomber_plan *plan) {
    cJSON *answer = cJSON_CreateObject();
    json_add(answer, "ticks", json_ticks(plan->ticks));
    json_add(answer, "proved", cJSON_CreateBool(plan->ticks == plan->lower_bound));
    json_add(answer, "lower_bound", json_ticks(plan->lower_bound));
    json_add(answer, "bricks", json_whole(plan->bricks));
    json_add(answer, "bombs", json_whole(plan->bombs));
    cJSON *actions = json_add(answer, "actions", cJSON_CreateArray());
    for (uint32_t tick = 0; plan->ticks != TW_NEVER && tick < plan->ticks; tick++) {
        json_add(actions, NULL, cJSON_CreateString(tw_bomber_action_name(plan->actions[tick])));
    }
    print_json(answer);
}

static void list_bombs(const tw_bomber_plan *plan, tw_cell cell) {
    for (uint32_t tick = 0, bomb = 0; bomb < plan->bombs; tick++) {
        cell = tw_cell_after(cell, plan->actions[tick]);
        if (plan->actions[tick] == TW_BOMBER_BOMB) {
            printf("Bomb %3u  at %2d,%-2d  in tick %u\n", ++bomb, cell.x, cell.y, tick + 1);
        }
    }
}

static void print_for_people(rehearsal game, const tw_bomber_plan *plan) {
    tw_scene *scene = scene_of(game);
    print_picture(
        &(picture){scene, tw_bomber_game()->looks, .overlays = tw_bomber_game()->overlays});
    list_bombs(plan, scene->focus);
    tw_scene_destroy(scene);
    if (plan->lower_bound == TW_NEVER) {
        puts("No plan breaks every brick and lets the player live.");
        return;
    }
    if (plan->ticks == TW_NEVER) {
        printf("No plan was found, but it is not proved that there is none. No plan takes under %u "
               "ticks; try a larger --budget.\n",
               plan->lower_bound);
        return;
    }
    printf("%u brick%s, %u bomb%s, %s%u ticks%s: ", plan->bricks, plural(plan->bricks), plan->bombs,
           plural(plan->bombs), bold(), plan->ticks, plain());
    if (plan->ticks == plan->lower_bound) {
        puts("proved the fewest.");
    } else {
        printf("not proved the fewest. No plan takes under %u; try a larger --budget.\n",
               plan->lower_bound);
    }
}

// Returns false, with the cause in `error`, if the task is refused.
static bool solve(const arguments *given, const tw_bomber_position *task, tw_error *error) {
    tw_bomber_plan *plan = NULL;
    tw_bomber_solve(task, (uint64_t)flag_number(given, "budget", 0), NULL, &plan, error);
    if (!plan) {
        return false;
    }
    rehearsal game = rehearse(task, plan);
    if (has_flag(given, "json")) {
        print_as_json(plan);
    } else {
        print_for_people(game, plan);
    }
    if (has_flag(given, "watch") || has_flag(given, "record")) {
        if (plan->bombs > 0) {
            record_and_watch(given, game, plan);
        } else {
            warn("there is no plan to watch or record");
        }
    }
    close_rehearsal(game);
    tw_bomber_plan_destroy(plan);
    return true;
}

static tw_status solve_position(const arguments *given, const position *asked) {
    tw_bomber_position task;
    if (read_bomber_position(asked, &task) != TW_OK) {
        return asked->trouble->status;
    }
    tw_error error = {0};
    if (!solve(given, &task, &error)) {
        refuse_position(asked, "%s", error.message);
    }
    free_bomber_position(&task);
    return asked->trouble->status;
}

void run_bomber_solve(const arguments *given) {
    const char *path = flag_text(given, "level");
    const char *recording = flag_text(given, "record");
    if (operand_of(given) ? path != NULL : !path && !has_flag(given, "seed")) {
        fail_usage("solve bomber needs one of a POSITION, --level and --seed");
    }
    require_plain_squares(given, "Bomber's rules");
    if (has_flag(given, "watch") && has_flag(given, "json")) {
        fail_usage("--watch is for people, and cannot go with --json");
    }
    if (recording && strcmp(recording, "-") == 0) {
        fail_usage("--record needs a file, since the plan goes to standard output");
    }
    if (recording) {
        check_writable(recording);
    }
    if (operand_of(given)) {
        problem trouble = {0};
        must_succeed(answer_positions(given, solve_position, &trouble), &trouble);
        return;
    }
    tw_bomber_position task = usual_bomber_position(
        path ? load_game_level(given) : generate_level(flag_seed(given, "seed", 0)));
    tw_error error = {0};
    if (!solve(given, &task, &error)) {
        fail_input("%s: %s", path ? name_of_input(path) : "the map", error.message);
    }
    free_bomber_position(&task);
}
