// Turns the timetables of obstacles into stays on cells.
#include "sense/danger/forecast.h"

static uint8_t side_towards(tw_cell cell, tw_cell other) {
    uint8_t sides = 0;
    for (int side = 0; side < 4; side++) {
        sides |= (uint8_t)(tw_same_cell(twi_along_side(cell, side, 1), other) << side);
    }
    return sides;
}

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
                         .entry = i > 0 ? side_towards(step.cell, obstacle.steps[i - 1].cell) : 0};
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
