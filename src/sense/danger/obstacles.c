// Turns the timetables of obstacles into stays on cells.
#include "sense/danger/forecast.h"

static tw_status copy_obstacle(tw_danger *danger, tw_obstacle obstacle) {
    if (obstacle.step_count > danger->most_stays - danger->stay_count) {
        return TW_TOO_LARGE;
    }
    uint32_t leaves = obstacle.leaves ? obstacle.leaves : TW_NEVER;
    for (uint32_t i = 0; i < obstacle.step_count; i++) {
        tw_timed_step step = obstacle.steps[i];
        uint32_t next = i + 1 < obstacle.step_count ? obstacle.steps[i + 1].tick : TW_NEVER;
        if (!twi_on_tiles(&danger->tiles, step.cell)) {
            return TW_OUTSIDE;
        }
        if (step.tick > TW_MAX_TICKS || next <= step.tick) {
            return step.tick > TW_MAX_TICKS ? TW_TOO_LARGE : TW_BAD_ARGUMENT;
        }
        twi_stay stay = {.burn = {step.tick ? step.tick : 1, (next < leaves ? next : leaves) - 1},
                         .cell = twi_tile_index(&danger->tiles, step.cell),
                         .previous =
                             twi_tile_index(&danger->tiles, obstacle.steps[i - (i > 0)].cell)};
        if (stay.burn.first <= stay.burn.last) {
            danger->stays[danger->stay_count++] = stay;
        }
    }
    return TW_OK;
}

tw_status twi_copy_obstacles(tw_danger *danger, const tw_hazards *hazards) {
    tw_status status = hazards->obstacle_count && !hazards->obstacles ? TW_BAD_ARGUMENT : TW_OK;
    for (size_t i = 0; status == TW_OK && i < hazards->obstacle_count; i++) {
        tw_obstacle obstacle = hazards->obstacles[i];
        status = obstacle.step_count && !obstacle.steps ? TW_BAD_ARGUMENT
                                                        : copy_obstacle(danger, obstacle);
    }
    return status;
}
