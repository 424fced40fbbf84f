#include <tilewit/lines.h>
#include <tilewit/rules.h>

#include <inttypes.h>
#include <string.h>

struct tw_rules {
    tw_allocator allocator;
    tw_game game;
    tw_game_shape shape;
    tw_level *level;
    void *data;
    int32_t options[];
};

const char *tw_outcome_name(tw_outcome outcome) {
    static const char *const names[] = {"playing", "won", "lost", "drawn"};
    return (size_t)outcome < sizeof names / sizeof *names ? names[outcome] : "unknown";
}

static size_t count_options(const tw_game *game) {
    size_t count = 0;
    while (game->options && game->options[count].name) {
        count++;
    }
    return count;
}

static tw_status apply_setting(tw_rules *rules, tw_setting setting, tw_error *error) {
    const char *name = setting.name ? setting.name : "";
    for (size_t i = 0; i < count_options(&rules->game); i++) {
        const tw_game_option *option = &rules->game.options[i];
        if (!tw_text_is((tw_text){name, strlen(name)}, option->name)) {
            continue;
        }
        if (setting.value < option->least || setting.value > option->most) {
            tw_error_set(error, 0, 0, "%s must be from %d to %d, not %" PRId64, option->name,
                         option->least, option->most, setting.value);
            return TW_BAD_ARGUMENT;
        }
        rules->options[i] = (int32_t)setting.value;
        return TW_OK;
    }
    tw_error_set(error, 0, 0, "%s has no option '%s'", rules->game.name, name);
    return TW_BAD_ARGUMENT;
}

static tw_status settle(tw_rules *rules, const tw_setup *setup, tw_error *error) {
    const tw_game *game = &rules->game;
    for (size_t i = 0; i < count_options(game); i++) {
        rules->options[i] = game->options[i].usual;
    }
    tw_status status = TW_OK;
    for (uint32_t i = 0; i < setup->setting_count && status == TW_OK; i++) {
        status = apply_setting(rules, setup->settings[i], error);
    }
    if (status == TW_OK && setup->level) {
        status = tw_level_copy(setup->level, &rules->allocator, &rules->level);
    }
    void *data = NULL;
    if (status == TW_OK) {
        status = game->create(rules->options, rules->level, &rules->allocator, &data, error);
    }
    if (status != TW_OK) {
        return status;
    }
    rules->data = data;
    rules->shape = game->shape(data);
    if (rules->shape.seat_count < 1 || rules->shape.seat_count > TW_MAX_SEATS) {
        return tw_error_set(error, 0, 0, "a game has from 1 to %d seats, not %u", TW_MAX_SEATS,
                            rules->shape.seat_count);
    }
    return TW_OK;
}

tw_status tw_rules_create(const tw_game *game, const tw_setup *setup, tw_rules **rules,
                          tw_error *error) {
    tw_game table;
    tw_setup wanted = {0};
    tw_status status = rules ? tw_read_sized(&table, sizeof table, game) : TW_BAD_ARGUMENT;
    if (status == TW_OK && setup) {
        status = tw_read_sized(&wanted, sizeof wanted, setup);
    }
    if (status == TW_OK && wanted.setting_count > 0 && !wanted.settings) {
        status = TW_BAD_ARGUMENT;
    }
    if (rules) {
        *rules = NULL;
    }
    if (status != TW_OK) {
        tw_error_set(error, 0, 0, "%s", tw_status_text(status));
        return status;
    }
    size_t size = sizeof(tw_rules) + count_options(&table) * sizeof(int32_t);
    tw_rules *made = tw_allocate(wanted.allocator, 1, size);
    if (!made) {
        return TW_NO_MEMORY;
    }
    made->allocator = wanted.allocator ? *wanted.allocator : (tw_allocator){0};
    made->game = table;
    status = settle(made, &wanted, error);
    if (status != TW_OK) {
        tw_rules_destroy(made);
        return status;
    }
    *rules = made;
    return TW_OK;
}

void tw_rules_destroy(tw_rules *rules) {
    if (!rules) {
        return;
    }
    if (rules->data) {
        rules->game.destroy(rules->data);
    }
    tw_level_destroy(rules->level);
    tw_allocator allocator = rules->allocator;
    tw_release(&allocator, rules);
}

tw_status tw_rules_load_model(tw_rules *rules, const char *text, size_t length, tw_error *error) {
    if (!rules || !text) {
        return TW_BAD_ARGUMENT;
    }
    if (!rules->game.load_model) {
        tw_error_set(error, 0, 0, "%s has no agent that uses a model", rules->game.name);
        return TW_UNSUPPORTED;
    }
    return rules->game.load_model(rules->data, text, length, error);
}

const tw_game *tw_rules_game(const tw_rules *rules) {
    return &rules->game;
}

tw_game_shape tw_rules_shape(const tw_rules *rules) {
    return rules->shape;
}

const int32_t *tw_rules_options(const tw_rules *rules) {
    return rules->options;
}

const tw_level *tw_rules_level(const tw_rules *rules) {
    return rules->level;
}

const void *tw_rules_data(const tw_rules *rules) {
    return rules->data;
}
