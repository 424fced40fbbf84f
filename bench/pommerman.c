// The steps a second of Pommerman's engine, on games recorded from the real benchmark.
#include "../tests/pommerman/traces.h"
#include "support/measure.h"

#include <string.h>

// Starts and actions alone, so that replaying reads little memory.
typedef struct recording {
    size_t game_count;
    const pom_state **starts;
    uint32_t *lengths;
    uint32_t (*actions)[POM_AGENTS];
    pom_state state;
} recording;

static void play_back(void *context) {
    recording *games = context;
    size_t step = 0;
    for (size_t game = 0; game < games->game_count; game++) {
        games->state = *games->starts[game];
        for (size_t end = step + games->lengths[game]; step < end; step++) {
            pom_step(&games->state, games->actions[step], NULL);
        }
    }
}

int main(void) {
    require_shared_data();
    size_t count;
    traced_moment *moments = read_traces(&count);
    insist(moments, "the traces cannot be read");
    recording games = {.starts = allocate_or_exit(count, sizeof(pom_state *)),
                       .lengths = allocate_or_exit(count, sizeof *games.lengths),
                       .actions = allocate_or_exit(count, sizeof *games.actions)};
    size_t steps = 0;
    for (const traced_moment *moment = moments; moment < moments + count; moment++) {
        if (moment->state.step == 0) {
            games.starts[games.game_count++] = &moment->state;
            continue;
        }
        games.lengths[games.game_count - 1]++;
        memcpy(games.actions[steps++], moment->actions, sizeof moment->actions);
    }
    double seconds = seconds_for(play_back, &games);
    insist(memcmp(&games.state, &moments[count - 1].state, offsetof(pom_state, bombs)) == 0,
           "the replay ends in another state");
    printf("%zu games, %zu steps: %.1f million steps a second, on a state of %zu bytes.\n",
           games.game_count, steps, (double)steps / seconds / 1e6, sizeof(pom_state));
    free(games.actions);
    free(games.lengths);
    free(games.starts);
    free(moments);
    return 0;
}
