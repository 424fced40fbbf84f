// Side-view routes for any body between edits. A route's buttons must do what it says.
#include "fuzz/calls.h"

// The first spot below a chosen cell, since most cells are in the air.
static tw_cell choose_spot(trial *run, const terrain *land, const tw_platforms *graph) {
    tw_cell cell = choose_cell(run, land);
    while (cell.y >= 0 && cell.y < land->tiles.height - 1 && !tw_platforms_spot(graph, cell)) {
        cell.y++;
    }
    return cell;
}

static void travel(trial *run, const terrain *land, const tw_body *body, const tw_platforms *graph,
                   tw_platform_search *search) {
    uint8_t buttons[200];
    tw_pose poses[200];
    tw_platform_route route = {TW_SIZED(tw_platform_route), .capacity = LENGTH_OF(buttons),
                               .buttons = buttons, .poses = poses};
    tw_platform_query query = {TW_SIZED(tw_platform_query), .from = choose_spot(run, land, graph)};
    query.to = choose_spot(run, land, graph);
    query.is_hasty = one_in(run, 2);
    tw_body_state state;
    if (!note_status(run, tw_find_platform_route(search, &query, &route))) {
        return;
    }
    require(tw_platforms_place(graph, query.from, &state) == TW_OK);
    for (uint32_t i = 0; i < route.count; i++) {
        tw_body_step(body, &state, buttons[i]);
        tw_pose pose = tw_body_pose(body, &state);
        require(pose.x == poses[i].x && pose.y == poses[i].y);
        note(run, buttons[i]);
        note_real(run, pose.x);
    }
}

static tw_status create_body(trial *run, const terrain *land, tw_body **body) {
    tw_body_options options = {TW_SIZED(tw_body_options)};
    if (one_in(run, 2)) {
        options.width = 0.125F + choose_wild_float(run, 2);
        options.height = 0.125F + choose_wild_float(run, 2);
        options.speed = 3 + choose_wild_float(run, 9);
        options.jump_height = choose_wild_float(run, 5);
        options.air_control = choose_wild_float(run, 1);
    }
    return tw_body_create(&land->tiles, &options, run->allocator, body);
}

void call_platforms(trial *run) {
    terrain land;
    tw_body *body = NULL;
    tw_platforms *graph = NULL;
    tw_platform_search *search = NULL;
    choose_terrain(run, &land);
    land.tiles.width = land.tiles.width < 12 ? land.tiles.width : 12;
    land.tiles.height = land.tiles.height < 8 ? land.tiles.height : 8;
    bool is_open = note_status(run, create_body(run, &land, &body)) &&
                   note_status(run, tw_platforms_create(&land.tiles, tw_body_physics(body),
                                                        run->allocator, &graph)) &&
                   note_status(run, tw_platform_search_create(graph, run->allocator, &search));
    for (uint32_t calls = 0; is_open && run->input.length && calls < 16; calls++) {
        if (one_in(run, 8)) {
            note_status(run, tw_platforms_refresh(graph, edit_terrain(run, &land, NULL)));
        }
        size_t allocations = run->allocations;
        travel(run, &land, body, graph, search);
        require(run->allocations == allocations);
    }
    tw_platform_search_destroy(search);
    tw_platforms_destroy(graph);
    tw_body_destroy(body);
}
