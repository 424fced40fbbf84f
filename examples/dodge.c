// Is it safe to lay a bomb here, and if so, which way should one run?
#include <stdio.h>

#include <tilewit/danger.h>

int main(void) {
    static const char level[] = "..B.."
                                "#####";
    static const tw_tile meanings[128] = {['#'] = {.flags = TW_WALL}, ['B'] = {.flags = TW_BRICK}};
    tw_tiles tiles = {TW_SIZED(tw_tiles), .width = 5,           .height = 2,
                      .ids = level,       .meanings = meanings, .meaning_count = 128};
    tw_bomb bomb = {.cell = {3, 0}, .fuse = 20, .power = 1};
    tw_hazards hazards = {TW_SIZED(tw_hazards), .tiles = &tiles, .bombs = &bomb, .bomb_count = 1,
                          .flame_ticks = 3};
    tw_danger *danger;
    if (tw_danger_create(tiles.width, tiles.height, 1, NULL, &danger) != TW_OK) {
        return 1;
    }
    tw_danger_update(danger, &hazards);

    // A dead end, but the other bomb will open it in time.
    tw_timed_step steps[16];
    tw_timed_route route = {TW_SIZED(tw_timed_route), .steps = steps, .capacity = 16};
    tw_escape_query me = {TW_SIZED(tw_escape_query), .from = {0, 0}, .pace = 4};
    tw_status status = tw_try_bomb(danger, &me, 60, 2, &route);
    for (uint32_t i = 1; i < route.count; i++) {
        printf("tick %u: step to %d,%d\n", steps[i].tick, steps[i].cell.x, steps[i].cell.y);
    }
    tw_danger_destroy(danger);
    return status != TW_OK;
}
