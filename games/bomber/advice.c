// Checks a position, makes a state of it, and asks the danger map and `careful`.
#include "agents.h"
#include "forecast.h"
#include "scene.h"

// What advice holds while it works; all of it is released together.
typedef struct consultation {
    bomber_rules *rules;
    bomber_state *state;
    bomber_forecast forecast;
    void *careful;
} consultation;

// Names a bomb or a flame in a message.
typedef struct item {
    const char *list;
    unsigned long index;
} item;

static tw_status check_cell(const consultation *work, item which, tw_cell cell, tw_error *error) {
    if (!bomber_is_inside(work->rules, cell)) {
        return tw_error_set(error, 0, 0, "%s[%lu] is at %d,%d, outside the map of %d by %d",
                            which.list, which.index, cell.x, cell.y, work->rules->width,
                            work->rules->height);
    }
    bomber_tile tile = bomber_tile_at(work->rules, work->state, cell);
    if (tile == BOMBER_TILE_WALL || tile == BOMBER_TILE_BRICK) {
        return tw_error_set(error, 0, 0, "%s[%lu] is at %d,%d, in a %s", which.list, which.index,
                            cell.x, cell.y, tile == BOMBER_TILE_WALL ? "wall" : "brick");
    }
    return TW_OK;
}

static tw_status check_number(item which, const char *name, uint32_t value, tw_error *error) {
    if (value < 1 || value > TW_MAX_TICKS) {
        return tw_error_set(error, 0, 0, "%s[%lu] has %s %lu, which must be from 1 to %d",
                            which.list, which.index, name, (unsigned long)value, TW_MAX_TICKS);
    }
    return TW_OK;
}

static tw_status place_bomb(consultation *work, uint32_t index, tw_bomb bomb, tw_error *error) {
    item name = {"bombs", index};
    if (check_cell(work, name, bomb.cell, error) != TW_OK ||
        check_number(name, "fuse", bomb.fuse, error) != TW_OK ||
        check_number(name, "power", bomb.power, error) != TW_OK) {
        return TW_BAD_INPUT;
    }
    if (bomber_tile_at(work->rules, work->state, bomb.cell) == BOMBER_TILE_BOMB) {
        return tw_error_set(error, 0, 0, "bombs[%lu] is at %d,%d, where there is a bomb already",
                            name.index, bomb.cell.x, bomb.cell.y);
    }
    bomber_add_bomb(work->rules, work->state, bomb);
    return TW_OK;
}

static tw_status place_flame(consultation *work, uint32_t index, tw_flame flame, tw_error *error) {
    item name = {"flames", index};
    if (check_cell(work, name, flame.cell, error) != TW_OK ||
        check_number(name, "ticks", flame.ticks, error) != TW_OK) {
        return TW_BAD_INPUT;
    }
    bomber_add_flame(work->rules, work->state, flame);
    return TW_OK;
}

static tw_status set_up(consultation *work, const tw_bomber_position *position,
                        const tw_allocator *allocator, tw_error *error) {
    tw_status status = bomber_rules_of(position, allocator, &work->rules, error);
    if (status != TW_OK) {
        return status;
    }
    work->state = tw_allocate(allocator, 1, work->rules->state_size);
    if (!work->state) {
        return TW_NO_MEMORY;
    }
    bomber_start(work->rules, (tw_random){0}, work->state);
    for (uint32_t i = 0; status == TW_OK && i < position->bomb_count; i++) {
        status = place_bomb(work, i, position->bombs[i], error);
    }
    for (uint32_t i = 0; status == TW_OK && i < position->flame_count; i++) {
        status = place_flame(work, i, position->flames[i], error);
    }
    if (status == TW_OK) {
        status = bomber_forecast_create(work->rules, allocator, &work->forecast);
    }
    if (status == TW_OK) {
        status = bomber_careful_create(work->rules, 0, allocator, &work->careful);
    }
    return status;
}

static tw_status consult(consultation *work, tw_bomber_advice *advice, tw_error *error) {
    const bomber_rules *rules = work->rules;
    if (advice->burns_in && advice->capacity < rules->cell_count) {
        return TW_BAD_ARGUMENT;
    }
    tw_escape_query player = bomber_walker(rules, work->state, BOMBER_PLAYER);
    if (bomber_update_forecast(rules, work->state, &work->forecast) != TW_OK ||
        tw_try_bomb(work->forecast.danger, &player, rules->fuse, rules->power, NULL) ==
            TW_TOO_LARGE) {
        tw_error_set(error, 0, 0, "the blasts of the bombs add up to more than %d cells",
                     TW_MAX_BLAST_AREA);
        return TW_TOO_LARGE;
    }
    for (uint32_t index = 0; advice->burns_in && index < rules->cell_count; index++) {
        advice->burns_in[index] = tw_burns_in(work->forecast.danger, bomber_cell(rules, index));
    }
    advice->safe_actions = bomber_safe_actions(rules, work->state, BOMBER_PLAYER, &work->forecast);
    advice->action = bomber_careful_act(work->careful, work->state);
    if (!advice->scene) {
        return TW_OK;
    }
    bomber_describe(rules, work->state, advice->scene);
    bomber_careful_explain(work->careful, advice->scene);
    return advice->scene->status;
}

static bool is_whole(const tw_bomber_position *position, const tw_bomber_advice *advice) {
    return position->level && (position->bombs || position->bomb_count == 0) &&
           (position->flames || position->flame_count == 0) && advice &&
           TW_HAS_FIELD(advice, tw_bomber_advice, action);
}

tw_status tw_bomber_advise(const tw_bomber_position *position, const tw_allocator *allocator,
                           tw_bomber_advice *advice, tw_error *error) {
    tw_bomber_position known;
    consultation work = {0};
    tw_status status = tw_read_sized(&known, sizeof known, position);
    if (status == TW_OK) {
        status =
            is_whole(&known, advice) ? set_up(&work, &known, allocator, error) : TW_BAD_ARGUMENT;
    }
    if (status == TW_OK) {
        status = consult(&work, advice, error);
    }
    if (status != TW_OK && status != TW_BAD_INPUT && status != TW_TOO_LARGE) {
        tw_error_set(error, 0, 0, "%s", tw_status_text(status));
    }
    bomber_careful_destroy(work.careful);
    bomber_forecast_destroy(&work.forecast, allocator);
    tw_release(allocator, work.state);
    bomber_destroy(work.rules);
    return status;
}
