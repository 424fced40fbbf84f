// How many bricks `solve bomber` clears with proof, on random maps of 15 by 11 and the usual rules.
#include "support/measure.h"

#include <string.h>

enum {
    WIDTH = 15,
    HEIGHT = 11,
    ROW = WIDTH + 1,
    MAPS = 10,
};

// As on a generated map, the player's corner is clear.
static tw_level *random_level(uint32_t bricks, tw_random *random) {
    char text[HEIGHT * ROW];
    memset(text, '#', sizeof text);
    for (size_t y = 0; y < HEIGHT; y++) {
        memset(text + y * ROW + 1, y > 0 && y < HEIGHT - 1 ? '.' : '#', WIDTH - 2);
        text[y * ROW + WIDTH] = '\n';
    }
    text[ROW + 1] = 'P';
    while (bricks > 0) {
        uint32_t place = tw_random_below(random, sizeof text);
        if (text[place] == '.' && (place % ROW > 2 || place / ROW > 2)) {
            text[place] = 'B';
            bricks--;
        }
    }
    tw_level *level;
    insist_ok(tw_level_read(text, sizeof text, NULL, &level, NULL));
    return level;
}

static void report(uint32_t bricks) {
    uint32_t proved = 0;
    double total = 0;
    double slowest = 0;
    double widest_gap = 0;
    for (uint64_t map = 0; map < MAPS; map++) {
        tw_random random = tw_random_seeded(bricks, map);
        tw_level *level = random_level(bricks, &random);
        tw_bomber_position position = {TW_SIZED(tw_bomber_position), .level = level};
        tw_bomber_plan *plan;
        double start = seconds_now();
        proved += tw_bomber_solve(&position, 0, NULL, &plan, NULL) == TW_OK;
        double seconds = seconds_now() - start;
        insist(plan && plan->ticks != TW_NEVER, "a map has no plan");
        double gap = plan ? 1 - (double)plan->lower_bound / plan->ticks : 1;
        total += seconds;
        slowest = seconds > slowest ? seconds : slowest;
        widest_gap = gap > widest_gap ? gap : widest_gap;
        tw_bomber_plan_destroy(plan);
        tw_level_destroy(level);
    }
    printf("%6u %4u of %d %8.3f %10.3f %10.1f%%\n", bricks, proved, MAPS, total / MAPS, slowest,
           100 * widest_gap);
    fflush(stdout);
}

int main(void) {
    puts("bricks     proved   mean s  slowest s  widest gap");
    const uint32_t sizes[] = {14, 24, 30, 36};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        report(sizes[i]);
    }
    return 0;
}
