// What agents think, and the graph that they think on.
#include "agents.h"
#include "scene.h"

#include <string.h>

enum {
    LONGEST_ARC = 150, // in ticks
    GRAPH_RADIUS = 60, // in cells
};

const tw_overlay platformer_overlays[PLATFORMER_OVERLAY_COUNT + 1] = {
    [PLATFORMER_OVERLAY_STATES] = {"states", "what each enemy is doing", TW_OVERLAY_LABEL,
                                   0xF0F0F0},
    [PLATFORMER_OVERLAY_SIGHT] = {"sight", "the lines along which enemies see the player",
                                  TW_OVERLAY_VIEW, 0xFF6B5A},
    [PLATFORMER_OVERLAY_ROUTES] = {"routes", "where each agent is heading, with its jumps",
                                   TW_OVERLAY_PATH, 0xFFD84A},
    [PLATFORMER_OVERLAY_GRAPH] = {"graph", "where a body can rest, and the jumps from here",
                                  TW_OVERLAY_PATH, 0x5CFF8F},
};

static void mark(tw_scene *scene, platformer_overlay overlay, uint32_t group, tw_cell cell) {
    tw_scene_add_mark(scene,
                      (tw_mark){.cell = cell, .overlay = overlay, .group = group, .weight = 1});
}

// The cells that a body passes through with these buttons.
static void mark_arc(const platformer_rules *rules, tw_body_state body, const uint8_t *buttons,
                     uint32_t ticks, platformer_overlay overlay, uint32_t group, tw_scene *scene) {
    tw_cell last = platformer_cell_of(rules, &body);
    for (uint32_t tick = 0; tick < ticks && tick < LONGEST_ARC; tick++) {
        tw_body_step(rules->body, &body, buttons[tick]);
        tw_cell cell = platformer_cell_of(rules, &body);
        if (!tw_same_cell(cell, last)) {
            mark(scene, overlay, group, cell);
        }
        last = cell;
    }
}

void platformer_mark_graph(const platformer_rules *rules, const tw_body_state *body,
                           tw_scene *scene) {
    tw_cell here = platformer_cell_of(rules, body);
    uint32_t group = 0;
    for (tw_cell cell = {0, here.y - GRAPH_RADIUS}; cell.y <= here.y + GRAPH_RADIUS; cell.y++) {
        for (cell.x = here.x - GRAPH_RADIUS; cell.x <= here.x + GRAPH_RADIUS; cell.x++) {
            if (tw_platforms_spot(rules->graph, cell) == TW_SPOT_STAND) {
                mark(scene, PLATFORMER_OVERLAY_GRAPH, group++, cell);
            }
        }
    }
    tw_body_state start;
    tw_link link;
    uint8_t buttons[LONGEST_ARC];
    platformer_spot_of(rules, body, &here);
    for (uint32_t n = 0; tw_platforms_link(rules->graph, here, n, &link, buttons, LONGEST_ARC);
         n++) {
        tw_platforms_place(rules->graph, here, &start);
        mark_arc(rules, start, buttons, link.ticks, PLATFORMER_OVERLAY_GRAPH, group++, scene);
    }
}

// Lets a copy of its follower run ahead.
static void mark_route(const platformer_mind *mind, tw_scene *scene) {
    uint8_t buttons[LONGEST_ARC];
    tw_platform_follower follower = mind->memory.follower;
    tw_body_state body = mind->self.body;
    uint32_t ticks = 0;
    for (uint32_t pressed = mind->action % TW_PLATFORMER_FIRE; ticks < LONGEST_ARC;) {
        buttons[ticks++] = (uint8_t)pressed;
        tw_body_step(mind->rules->body, &body, pressed);
        if (tw_same_cell(platformer_cell_of(mind->rules, &body), mind->memory.goal) ||
            tw_follow_platforms(mind->search, &follower, &body, mind->memory.goal, &pressed) !=
                TW_OK) {
            break;
        }
    }
    mark_arc(mind->rules, mind->self.body, buttons, ticks, PLATFORMER_OVERLAY_ROUTES, mind->seat,
             scene);
}

void platformer_mind_explain(const void *agent, tw_scene *scene) {
    const platformer_mind *mind = agent;
    if (mind->self.health == 0) {
        return;
    }
    if (mind->memory.is_heading) {
        mark_route(mind, scene);
    }
    if (mind->seat == PLATFORMER_PLAYER) {
        return;
    }
    tw_mark label = {
        {mind->cell.x, mind->cell.y - 1}, PLATFORMER_OVERLAY_STATES, mind->seat, .weight = 1};
    memcpy(label.text, mind->memory.label, sizeof label.text - 1);
    tw_scene_add_mark(scene, label);
    tw_cell cell = mind->cell;
    for (uint32_t step = 1; mind->sees && !tw_same_cell(cell, mind->player_cell); step++) {
        cell = tw_line_cell(mind->cell, mind->player_cell, step);
        mark(scene, PLATFORMER_OVERLAY_SIGHT, mind->seat, cell);
    }
}
