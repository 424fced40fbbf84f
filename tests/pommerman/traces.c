#include "traces.h"

#include <cJSON.h>
#include <zlib.h>

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_LINE = 1 << 20,
    MOST_MOMENTS = 20000,
};

static uint8_t field(const cJSON *row, int index) {
    return (uint8_t)cJSON_GetArrayItem(row, index)->valueint;
}

static uint8_t cell_of(const cJSON *row) {
    return (uint8_t)(field(row, 0) * POM_SIDE + field(row, 1));
}

static void read_board(const char *digits, traced_moment *moment) {
    pom_cells by_code[16] = {0};
    for (uint32_t cell = 0; cell < POM_CELLS; cell++) {
        moment->board[cell] = (uint8_t)strtol((char[]){digits[cell], 0}, NULL, 16);
        by_code[moment->board[cell]] |= pom_only(cell);
    }
    moment->state.rigid = by_code[TW_POMMERMAN_RIGID];
    moment->state.wood = by_code[TW_POMMERMAN_WOOD];
    memcpy(moment->state.items, by_code + TW_POMMERMAN_EXTRA_BOMB, sizeof moment->state.items);
}

static void read_moment(const cJSON *json, const cJSON *game, traced_moment *moment) {
    pom_state *state = &moment->state;
    memcpy(moment->players, cJSON_GetObjectItem(game, "players")->valuestring, POM_AGENTS);
    read_board(cJSON_GetObjectItem(json, "board")->valuestring, moment);
    const cJSON *row;
    cJSON_ArrayForEach(row, cJSON_GetObjectItem(json, "hidden")) {
        state->hidden[field(row, 2) - TW_POMMERMAN_EXTRA_BOMB] |= pom_only(cell_of(row));
    }
    cJSON_ArrayForEach(row, cJSON_GetObjectItem(json, "flames")) {
        state->flames[field(row, 2)] |= pom_only(cell_of(row));
    }
    cJSON_ArrayForEach(row, cJSON_GetObjectItem(json, "bombs")) {
        state->bombs[state->bomb_count++] =
            (pom_bomb){cell_of(row), field(row, 2), field(row, 3), field(row, 4), field(row, 5)};
        state->bomb_cells |= pom_only(cell_of(row));
    }
    const cJSON *actions = cJSON_GetObjectItem(json, "actions");
    for (int id = 0; id < POM_AGENTS; id++) {
        row = cJSON_GetArrayItem(cJSON_GetObjectItem(json, "agents"), id);
        state->agents[id] =
            (pom_agent){cell_of(row), field(row, 2), field(row, 3), field(row, 4), field(row, 5)};
        moment->actions[id] = actions ? field(actions, id) : 0;
    }
}

traced_moment *read_traces(size_t *count) {
    gzFile file = gzopen(SHARED_DIR "/pommerman/traces.jsonl.gz", "r");
    traced_moment *moments = calloc(MOST_MOMENTS, sizeof *moments);
    char *line = malloc(LONGEST_LINE);
    bool is_sound = file && moments && line;
    *count = 0;
    while (is_sound && gzgets(file, line, LONGEST_LINE)) {
        cJSON *game = cJSON_Parse(line);
        const cJSON *steps = cJSON_GetObjectItem(game, "steps");
        is_sound = steps && *count + (size_t)cJSON_GetArraySize(steps) < MOST_MOMENTS;
        if (is_sound) {
            read_moment(cJSON_GetObjectItem(game, "start"), game, &moments[(*count)++]);
            for (const cJSON *step = steps->child; step; step = step->next, ++*count) {
                read_moment(step, game, &moments[*count]);
                moments[*count].state.step = moments[*count - 1].state.step + 1;
            }
        }
        cJSON_Delete(game);
    }
    free(line);
    gzclose(file);
    if (!is_sound) {
        free(moments);
        return NULL;
    }
    return moments;
}
