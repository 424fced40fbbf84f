// What a person's cursor and buttons mean, and what they are about to do.
#include "scene.h"

typedef struct pointing {
    battleship_board board; // the person's own while placing, and then the other's
    const battleship_side *side;
    bool is_placing, is_on_board;
    tw_berth berth; // of the ship to place; or its cell is the target
} pointing;

static int32_t at_most(int32_t value, int32_t most) {
    return value < most ? value : most;
}

static pointing read_cursor(const battleship_rules *rules, const battleship_state *seen,
                            const tw_input *input, tw_scene *scene) {
    const tw_fleet *fleet = &rules->fleet;
    pointing at = {.side = &seen->sides[seen->seat]};
    at.is_placing = at.side->placed < fleet->ship_count;
    at.board = (battleship_board){fleet, at.is_placing ? seen->seat : 1 - seen->seat, scene};
    tw_cell corner = battleship_in_scene(at.board, (tw_cell){0, 0});
    tw_cell cell = input->cursor;
    at.is_on_board = cell.x >= corner.x && cell.x < corner.x + fleet->width && cell.y >= corner.y &&
                     cell.y < corner.y + fleet->height;
    if (!at.is_on_board) {
        return at;
    }
    at.berth = (tw_berth){{cell.x - corner.x, cell.y - corner.y}, input->rotations % 2};
    if (at.is_placing) {
        // The ship slides back from the edge, and turns if it is too long to lie this way.
        int32_t length = (int32_t)fleet->lengths[at.side->placed];
        at.berth.down = length > fleet->width || (at.berth.down && length <= fleet->height);
        if (at.berth.down) {
            at.berth.cell.y = at_most(at.berth.cell.y, fleet->height - length);
        } else {
            at.berth.cell.x = at_most(at.berth.cell.x, fleet->width - length);
        }
    }
    return at;
}

uint32_t battleship_action_for(const void *made, const void *observation, const tw_input *input) {
    pointing at = read_cursor(made, observation, input, NULL);
    if (input->buttons >> TW_BUTTON_FIRE & 1 && at.is_on_board) {
        battleship_deed deed =
            at.is_placing ? BATTLESHIP_PLACE_ACROSS + at.berth.down : BATTLESHIP_FIRE;
        return battleship_action(made, (battleship_move){deed, at.berth.cell});
    }
    if (input->buttons >> TW_BUTTON_AUTO & 1) {
        return BATTLESHIP_SCATTER;
    }
    return input->buttons >> TW_BUTTON_WAIT & 1 ? BATTLESHIP_UNDO : TW_NO_ACTION;
}

static void preview_ship(const battleship_rules *rules, pointing at) {
    bool fits = battleship_try_berth(rules, at.side, at.berth) == TW_OK;
    for (uint32_t along = 0; along < rules->fleet.lengths[at.side->placed]; along++) {
        tw_cell cell = battleship_in_scene(at.board, battleship_along(at.berth, along));
        battleship_look look = fits ? BATTLESHIP_LOOK_FITS : BATTLESHIP_LOOK_CLASHES;
        tw_scene_add_actor(at.board.scene, (tw_actor){(float)cell.x, (float)cell.y, look, along});
    }
    char name[TW_BATTLESHIP_CELL_NAME_SIZE];
    if (fits) {
        tw_scene_add_line(at.board.scene, "From %s %s",
                          tw_battleship_cell_name(at.berth.cell, name),
                          at.berth.down ? "down" : "across");
    } else {
        tw_scene_add_line(at.board.scene, "Ships may not %s.",
                          rules->fleet.apart ? "touch" : "overlap");
    }
}

void battleship_preview(const void *made, const void *observation, const tw_input *input,
                        tw_scene *scene) {
    const battleship_state *seen = observation;
    pointing at = read_cursor(made, seen, input, scene);
    if (seen->outcome != TW_PLAYING) {
        return;
    }
    if (!at.is_on_board) {
        tw_scene_add_line(scene, "The cursor is off the %s board.",
                          at.board.seat == 0 ? "left" : "right");
    } else if (at.is_placing) {
        preview_ship(made, at);
    } else {
        char name[TW_BATTLESHIP_CELL_NAME_SIZE];
        bool is_spent = battleship_shot_at(at.side->shots, at.side->shot_count, at.berth.cell);
        tw_scene_add_line(scene, is_spent ? "%s has been shot already." : "Aiming at %s",
                          tw_battleship_cell_name(at.berth.cell, name));
    }
}
