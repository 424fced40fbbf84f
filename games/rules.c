#include <tilewit/lines.h>
#include <tilewit/rules.h>

#include <inttypes.h>
#include <string.h>

struct tw_rules {
    tw_allocator allocator;
    tw_game game;
    tw_game_shape shape;
    tw_level *level;
    tw_topology topology; // zeros for the plain one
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

// What makes it more than plain square cells, or NULL.
static const char *oddity_of(const tw_topology *topology, const tw_level *level) {
    bool is_one_floor = topology->floor_height == 0 ||
                        (level && topology->floor_height == tw_level_tiles(level)->height);
    if (topology->layout != TW_LAYOUT_SQUARE) {
        return tw_layout_name(topology->layout);
    }
    if (topology->wrap || !is_one_floor) {
        return topology->wrap ? "wrapping" : "floors";
    }
    if (topology->link_count || topology->fence_count) {
        return topology->link_count ? "links" : "fences";
    }
    return NULL;
}

static tw_status check_game_topology(const tw_game *game, const tw_topology *topology,
                                     const char *oddity, tw_error *error) {
    if (!tw_layout_name(topology->layout) || topology->wrap > (TW_WRAP_X | TW_WRAP_Y) ||
        (topology->link_count && !topology->links) ||
        (topology->fence_count && !topology->fences)) {
        tw_error_set(error, 0, 0, "the topology: %s", tw_status_text(TW_BAD_ARGUMENT));
        return TW_BAD_ARGUMENT;
    }
    if (oddity && !game->create_on) {
        tw_error_set(error, 0, 0,
                     "the rules of %s are fixed for plain square cells, so it cannot be played "
                     "with %s%s",
                     game->name, topology->layout == TW_LAYOUT_SQUARE ? "" : "the layout ", oddity);
        return TW_UNSUPPORTED;
    }
    if (topology->diagonal_cost != 0) {
        tw_error_set(error, 0, 0, "the rules of %s set its moves, so it takes no diagonal cost",
                     game->name);
        return TW_UNSUPPORTED;
    }
    return TW_OK;
}

static void *copy_items(const tw_rules *rules, const void *items, size_t count, size_t size) {
    void *copy = tw_allocate(&rules->allocator, count, size);
    return copy && count ? memcpy(copy, items, count * size) : copy;
}

static tw_status keep_topology(tw_rules *rules, const tw_topology *given, tw_error *error) {
    tw_topology topology;
    tw_status status = tw_read_sized(&topology, sizeof topology, given);
    if (status != TW_OK) {
        tw_error_set(error, 0, 0, "the topology: %s", tw_status_text(status));
        return status;
    }
    const char *oddity = oddity_of(&topology, rules->level);
    status = check_game_topology(&rules->game, &topology, oddity, error);
    if (status != TW_OK || !oddity) {
        return status;
    }
    topology.links = copy_items(rules, topology.links, topology.link_count, sizeof(tw_grid_link));
    topology.fences = copy_items(rules, topology.fences, topology.fence_count, sizeof(tw_fence));
    rules->topology = topology;
    return topology.links && topology.fences ? TW_OK : TW_NO_MEMORY;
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
    if (status == TW_OK && setup->topology) {
        status = keep_topology(rules, setup->topology, error);
    }
    void *data = NULL;
    if (status == TW_OK && tw_rules_topology(rules)) {
        status = game->create_on(rules->options, rules->level, &rules->topology, &rules->allocator,
                                 &data, error);
    } else if (status == TW_OK) {
        status = game->create(rules->options, rules->level, &rules->allocator, &data, error);
    }
    if (status != TW_OK) {
        return status;
    }
    rules->data = data;
    if (game->adapt) {
        game->adapt(data, &rules->game);
    }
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
    tw_release(&allocator, (void *)rules->topology.links);
    tw_release(&allocator, (void *)rules->topology.fences);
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

const tw_topology *tw_rules_topology(const tw_rules *rules) {
    return rules->topology.size ? &rules->topology : NULL;
}

const void *tw_rules_data(const tw_rules *rules) {
    return rules->data;
}
