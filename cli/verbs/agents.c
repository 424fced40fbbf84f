#include "support/console.h"
#include "support/json.h"
#include "verbs/verbs.h"

#include <stdio.h>

static const char *const side_flags[] = {"agent", "against"};

static void print_as_json(const tw_agent_kind *kind) {
    cJSON *answer = cJSON_CreateObject();
    json_add(answer, "name", cJSON_CreateString(kind->name));
    cJSON *sides = json_add(answer, "sides", cJSON_CreateArray());
    for (int side = 0; side < 2; side++) {
        if (kind->sides >> side & 1) {
            json_add(sides, NULL, cJSON_CreateString(side_flags[side]));
        }
    }
    json_add(answer, "summary", cJSON_CreateString(kind->summary));
    print_json(answer);
}

static void print_side(const tw_game *game, tw_side side) {
    const char *usual = game->usual_agents[side];
    printf("%sFor --%s%s (by default %s)\n", bold(), side_flags[side], plain(),
           usual ? usual : "none");
    for (const tw_agent_kind *kind = game->agents; kind->name; kind++) {
        if (kind->sides >> side & 1) {
            printf("  %-10s %s\n", kind->name, kind->summary);
        }
    }
}

static void run_agents(const arguments *given, const tw_game *game) {
    if (has_flag(given, "json")) {
        for (const tw_agent_kind *kind = game->agents; kind->name; kind++) {
            print_as_json(kind);
        }
        return;
    }
    print_side(game, TW_SIDE_AGENT);
    putchar('\n');
    print_side(game, TW_SIDE_AGAINST);
}

const game_command agents_command = {NULL, run_agents};
