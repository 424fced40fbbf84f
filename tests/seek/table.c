#include "seek/table.h"

#include <string.h>

tw_session *open_table(const char *rows, const char *agent, const char *against,
                       const tw_setting *settings) {
    return open_table_on(NULL, rows, agent, against, settings);
}

tw_session *open_table_on(const tw_topology *topology, const char *rows, const char *agent,
                          const char *against, const tw_setting *settings) {
    tw_level *level = NULL;
    if (rows) {
        char *text = strdup(rows);
        for (char *end = strchr(text, '/'); end; end = strchr(end, '/')) {
            *end = '\n';
        }
        assert_ok(tw_level_read(text, strlen(text), NULL, &level, NULL));
        free(text);
    }
    tw_setup setup = {TW_SIZED(tw_setup), .settings = settings, .level = level,
                      .topology = topology};
    while (settings && settings[setup.setting_count].name) {
        setup.setting_count++;
    }
    tw_rules *rules;
    assert_ok(tw_rules_create(tw_seek_game(), &setup, &rules, NULL));
    tw_level_destroy(level);
    tw_session *session;
    tw_seating seating = {TW_SIZED(tw_seating), .agent = agent, .against = against};
    assert_ok(tw_session_create(rules, &seating, NULL, &session, NULL));
    return session;
}

tw_session *open_random_table(plain_world *world, uint64_t seed, const char *agent,
                              const char *against, const tw_setting *settings) {
    tw_random random = tw_random_seeded(seed, 0);
    make_plain_world(world, &random, "#");
    char rows[2 * PLAIN_MOST_CELLS];
    char *next = rows;
    for (uint32_t index = 0; index < world->cell_count; index++) {
        tw_cell cell = grid_cell(world->grid, index);
        *next++ = tw_grid_cost(world->grid, cell) ? '.' : '#';
        if (cell.x == world->width - 1) {
            *next++ = '/';
        }
    }
    *next = '\0';
    tw_topology topology = {TW_SIZED(tw_topology),   .layout = world->layout,
                            .wrap = world->wrap,     .floor_height = world->floor_height,
                            .links = world->links,   .link_count = world->link_count,
                            .fences = world->fences, .fence_count = world->fence_count};
    return open_table_on(&topology, rows, agent, against, settings);
}

void close_table(tw_session *session) {
    tw_rules *rules = (tw_rules *)tw_session_rules(session);
    tw_session_destroy(session);
    tw_rules_destroy(rules);
}

const seek_state *state_of(const tw_session *session) {
    return tw_session_state(session);
}

tw_match_totals play_games(tw_session *session, uint64_t count) {
    tw_match_totals totals = {0};
    assert_ok(tw_match_play(session, 7, 0, count, &totals));
    return totals;
}
