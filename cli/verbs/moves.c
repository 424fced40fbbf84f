#include "verbs/moves.h"

#include "levels/topology.h"
#include "support/fail.h"

static void refuse_on_hexes(const arguments *given, const char *name, tw_layout layout) {
    if (is_hexagonal(layout) && has_flag(given, name)) {
        fail_usage("--%s cannot serve %s: a hex has six neighbours and no diagonal steps", name,
                   tw_layout_name(layout));
    }
}

movement movement_of(const arguments *given, tw_grid *grid, bool needs_type) {
    refuse_on_hexes(given, "moves", tw_grid_topology(grid)->layout);
    refuse_on_hexes(given, "corners", tw_grid_topology(grid)->layout);
    movement own = {.moves = flag_choice(given, "moves", 0) == 1 ? 4 : 0,
                    .corners = (tw_corners)flag_choice(given, "corners", TW_CORNERS_NEVER),
                    .body_size = (int32_t)flag_number(given, "size", 1)};
    bool pays_dearest_cell = has_flag(given, "dearest-cell");
    bool is_plain = !own.moves && !own.corners && own.body_size == 1;
    if (!pays_dearest_cell && (is_plain || !needs_type)) {
        return own;
    }
    tw_agent_type type = {TW_SIZED(tw_agent_type), .moves = own.moves, .corners = own.corners,
                          .body_size = own.body_size, .pays_dearest_cell = pays_dearest_cell};
    movement typed = {0};
    must(tw_grid_add_agent_type(grid, &type, &typed.agent_type, NULL));
    return typed;
}
