// Any game with any options, on its own level or a random one, played by any of its agents.
#include "fuzz/calls.h"

#include <string.h>

static void act_at_random(trial *run, tw_session *session, tw_random *random) {
    tw_game_shape shape = tw_rules_shape(tw_session_rules(session));
    for (uint32_t seat = 0; seat < shape.seat_count; seat++) {
        for (int tries = 0; tries < 8 && !strcmp(tw_session_player(session, seat), TW_PERSON);
             tries++) {
            uint32_t action = tw_random_below(random, shape.action_count);
            if (note_status(run, tw_session_set_action(session, seat, action))) {
                break;
            }
        }
    }
}

void play_and_note(trial *run, tw_session *session, tw_random random, uint32_t steps) {
    tw_scene *scene = NULL;
    if (!note_status(run, tw_scene_create(run->allocator, &scene))) {
        return;
    }
    for (; steps > 0 && tw_session_progress(session).outcome == TW_PLAYING; steps--) {
        size_t allocations = run->allocations;
        act_at_random(run, session, &random);
        tw_status status = tw_session_step(session);
        require(run->allocations == allocations);
        // A person may have found no legal action; an agent must.
        require(status == TW_OK || !strcmp(tw_session_player(session, 0), TW_PERSON));
        note_status(run, tw_session_describe(session, 0, 3, scene));
        for (uint32_t i = 0; i < scene->actor_count; i++) {
            note_real(run, scene->actors[i].x);
            note_real(run, scene->actors[i].y);
        }
        for (uint32_t seat = 0; tw_session_player(session, seat); seat++) {
            note(run, tw_session_last_action(session, seat));
        }
    }
    note(run, tw_session_progress(session).outcome);
    note(run, tw_session_progress(session).turns);
    tw_scene_destroy(scene);
}

static tw_level *choose_level(trial *run) {
    const char letters[] = "........###BB=H~3E";
    char text[12 * 9];
    uint32_t width = 2 + choose(run, 11);
    uint32_t length = width * (1 + choose(run, 9));
    tw_random random = choose_random(run);
    for (uint32_t i = 0; i < length; i++) {
        text[i] = letters[tw_random_below(&random, sizeof letters - 1)];
    }
    text[choose(run, length)] = 'P';
    for (uint32_t i = width - 1; i < length; i += width) {
        text[i] = '\n';
    }
    tw_level *level = NULL;
    note_status(run, tw_level_read(text, length, run->allocator, &level, NULL));
    return level;
}

static const char *choose_agent(trial *run, const tw_game *game, tw_side side) {
    const char *name = NULL;
    uint32_t seen = 0;
    for (const tw_agent_kind *kind = game->agents; kind->name; kind++) {
        if ((kind->sides >> side & 1) && choose(run, ++seen) == 0) {
            name = kind->name;
        }
    }
    return name;
}

enum {
    MOST_JOINTS = 4
};

// The game's own map is taken to be about as large as a random level.
static tw_cell choose_level_cell(trial *run, const tw_level *level) {
    int32_t x = choose_wild(run, 0, level ? tw_level_tiles(level)->width - 1 : 11);
    return (tw_cell){x, choose_wild(run, 0, level ? tw_level_tiles(level)->height - 1 : 9)};
}

static tw_topology choose_game_topology(trial *run, const tw_level *level,
                                        tw_grid_link links[MOST_JOINTS], tw_fence *fence) {
    tw_topology topology = {TW_SIZED(tw_topology), .links = links, .fences = fence};
    topology.layout = (tw_layout)choose_wild(run, 0, TW_LAYOUT_STAGGERED_EVEN_Q);
    topology.wrap = one_in(run, 2) ? (uint32_t)choose_wild(run, 0, 3) : 0;
    topology.floor_height = level && one_in(run, 3) ? choose_wild(run, 0, 4) : 0;
    for (uint32_t tries = choose(run, MOST_JOINTS + 1); tries > 0; tries--) {
        tw_grid_link link = {.from = choose_level_cell(run, level)};
        link.to = choose_level_cell(run, level);
        link.is_one_way = one_in(run, 3);
        links[topology.link_count] = link;
        topology.link_count += one_in(run, 2);
    }
    *fence = (tw_fence){.a = choose_level_cell(run, level)};
    fence->b = (tw_cell){fence->a.x, fence->a.y / 2 * 2 + (fence->a.y % 2 == 0)};
    fence->is_see_through = one_in(run, 2);
    topology.fence_count = one_in(run, 2);
    return topology;
}

static tw_status create_rules(trial *run, const tw_game *game, tw_rules **rules) {
    tw_setting settings[64];
    tw_level *level = one_in(run, 2) ? choose_level(run) : NULL;
    tw_setup setup = {TW_SIZED(tw_setup), .settings = settings, .level = level,
                      .allocator = run->allocator};
    for (const tw_game_option *option = game->options; option->name; option++) {
        if (one_in(run, 4)) {
            int32_t most = option->most - option->least > 12 ? option->least + 12 : option->most;
            settings[setup.setting_count++] =
                (tw_setting){option->name, choose_between(run, option->least, most)};
        }
    }
    tw_grid_link links[MOST_JOINTS];
    tw_fence fence;
    tw_topology topology;
    if (run->has_worlds) {
        topology = choose_game_topology(run, level, links, &fence);
        setup.topology = &topology;
    }
    tw_status status = tw_rules_create(game, &setup, rules, NULL);
    tw_level_destroy(level);
    return status;
}

void call_games(trial *run) {
    uint32_t count = 0;
    while (tw_game_at(count)) {
        count++;
    }
    const tw_game *game = tw_game_at(choose(run, count));
    game = run->has_worlds && !one_in(run, 8) ? tw_game_named("seek") : game;
    tw_seating seating = {TW_SIZED(tw_seating)};
    seating.agent = one_in(run, 3) ? TW_PERSON : choose_agent(run, game, TW_SIDE_AGENT);
    seating.against = choose_agent(run, game, TW_SIDE_AGAINST);
    tw_rules *rules = NULL;
    tw_session *session = NULL;
    if (note_status(run, create_rules(run, game, &rules)) &&
        note_status(run, tw_session_create(rules, &seating, run->allocator, &session, NULL))) {
        require(tw_session_start(session, choose(run, 256), 0) == TW_OK);
        tw_random random = choose_random(run);
        play_and_note(run, session, random, choose(run, 24));
    }
    tw_session_destroy(session);
    tw_rules_destroy(rules);
}
