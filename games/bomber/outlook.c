#include "outlook.h"

tw_status bomber_outlook_create(const bomber_rules *rules, const tw_allocator *allocator,
                                bomber_outlook *outlook) {
    *outlook =
        (bomber_outlook){.flames = tw_allocate(allocator, rules->cell_count, sizeof(tw_flame))};
    if (!outlook->flames) {
        return TW_NO_MEMORY;
    }
    return tw_danger_create(rules->width, rules->height, rules->most_bombs, allocator,
                            &outlook->danger);
}

void bomber_outlook_destroy(bomber_outlook *outlook, const tw_allocator *allocator) {
    tw_danger_destroy(outlook->danger);
    tw_release(allocator, outlook->flames);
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

tw_status bomber_look_ahead(const bomber_rules *rules, const bomber_state *state,
                            bomber_outlook *outlook) {
    tw_tiles view = bomber_view_of(rules, bomber_tiles(rules, state));
    tw_hazards hazards = {TW_SIZED(tw_hazards),
                          .tiles = &view,
                          .flame_ticks = rules->flame,
                          .bombs = bomber_bombs(rules, state),
                          .bomb_count = state->bomb_count,
                          .flames = outlook->flames,
                          .flame_count = list_flames(rules, state, outlook->flames)};
    return tw_danger_update(outlook->danger, &hazards);
}

tw_escape_query bomber_walker(const bomber_rules *rules, const bomber_state *state, uint32_t seat) {
    return (tw_escape_query){TW_SIZED(tw_escape_query), .from = state->actors[seat].cell,
                             .pace = seat == BOMBER_PLAYER ? rules->pace : rules->enemy_pace,
                             .rest = state->actors[seat].rest};
}

uint32_t bomber_safe_actions(const bomber_rules *rules, const bomber_state *state, uint32_t seat,
                             bomber_outlook *outlook) {
    tw_escape_query walker = bomber_walker(rules, state, seat);
    uint32_t actions;
    tw_safe_moves(outlook->danger, &walker, &actions);
    if (bomber_is_legal(rules, state, seat, TW_BOMBER_BOMB) &&
        tw_try_bomb(outlook->danger, &walker, rules->fuse, rules->power, NULL) == TW_OK) {
        actions |= 1U << TW_BOMBER_BOMB;
    }
    return actions;
}
