#include "forecast.h"

tw_status bomber_forecast_create(const bomber_rules *rules, const tw_allocator *allocator,
                                 bomber_forecast *forecast) {
    *forecast =
        (bomber_forecast){.flames = tw_allocate(allocator, rules->cell_count, sizeof(tw_flame))};
    if (!forecast->flames) {
        return TW_NO_MEMORY;
    }
    return tw_danger_create(rules->width, rules->height, rules->most_bombs, allocator,
                            &forecast->danger);
}

void bomber_forecast_destroy(bomber_forecast *forecast, const tw_allocator *allocator) {
    tw_danger_destroy(forecast->danger);
    tw_release(allocator, forecast->flames);
}

static uint32_t list_flames(const bomber_rules *rules, const bomber_state *state,
                            tw_flame *flames) {
    if (state->fire_ends <= state->tick) {
        return 0;
    }
    const uint32_t *ends = bomber_flame_ends(rules, state);
    uint32_t count = 0;
    for (uint32_t index = 0; index < rules->cell_count; index++) {
        if (ends[index] > state->tick) {
            flames[count++] = (tw_flame){bomber_cell(rules, index), ends[index] - state->tick};
        }
    }
    return count;
}

tw_status bomber_update_forecast(const bomber_rules *rules, const bomber_state *state,
                                 bomber_forecast *forecast) {
    tw_tiles view = bomber_view_of(rules, bomber_tiles(rules, state));
    tw_hazards hazards = {TW_SIZED(tw_hazards),
                          .tiles = &view,
                          .flame_ticks = rules->flame,
                          .bombs = bomber_bombs(rules, state),
                          .bomb_count = state->bomb_count,
                          .flames = forecast->flames,
                          .flame_count = list_flames(rules, state, forecast->flames)};
    return tw_danger_update(forecast->danger, &hazards);
}

tw_escape_query bomber_walker(const bomber_rules *rules, const bomber_state *state, uint32_t seat) {
    return (tw_escape_query){TW_SIZED(tw_escape_query), .from = state->actors[seat].cell,
                             .pace = seat == BOMBER_PLAYER ? rules->pace : rules->enemy_pace,
                             .rest = state->actors[seat].rest};
}

uint32_t bomber_safe_actions(const bomber_rules *rules, const bomber_state *state, uint32_t seat,
                             bomber_forecast *forecast) {
    tw_escape_query walker = bomber_walker(rules, state, seat);
    uint32_t actions;
    tw_safe_moves(forecast->danger, &walker, &actions);
    if (bomber_is_legal(rules, state, seat, TW_BOMBER_BOMB) &&
        tw_try_bomb(forecast->danger, &walker, rules->fuse, rules->power, NULL) == TW_OK) {
        actions |= 1U << TW_BOMBER_BOMB;
    }
    return actions;
}
