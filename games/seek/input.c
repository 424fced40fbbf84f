#include "input.h"

const tw_control seek_controls[] = {
    {TW_BUTTON_UP, TW_SEEK_UP, "step up"},         {TW_BUTTON_DOWN, TW_SEEK_DOWN, "step down"},
    {TW_BUTTON_LEFT, TW_SEEK_LEFT, "step left"},   {TW_BUTTON_RIGHT, TW_SEEK_RIGHT, "step right"},
    {TW_BUTTON_WAIT, TW_SEEK_STAY, "wait a turn"}, {0},
};

// Each is the next step clockwise from the arrow with the same place in seek_controls.
static const tw_control slanting_controls[] = {
    {TW_BUTTON_UP_RIGHT, TW_SEEK_UP_RIGHT, "step up and right"},
    {TW_BUTTON_DOWN_LEFT, TW_SEEK_DOWN_LEFT, "step down and left"},
    {TW_BUTTON_UP_LEFT, TW_SEEK_UP_LEFT, "step up and left"},
    {TW_BUTTON_DOWN_RIGHT, TW_SEEK_DOWN_RIGHT, "step down and right"},
};

enum {
    SEEK_ARROW_COUNT = sizeof slanting_controls / sizeof *slanting_controls
};

// An arrow that points at a corner takes the next step clockwise, so arrows alone go everywhere.
void seek_list_controls(seek_rules *rules) {
    tw_control *next = rules->controls;
    for (size_t arrow = 0; arrow < SEEK_ARROW_COUNT; arrow++, next++) {
        bool is_side = rules->side_actions >> seek_controls[arrow].action & 1;
        *next = is_side ? seek_controls[arrow] : slanting_controls[arrow];
        next->button = seek_controls[arrow].button;
    }
    for (uint32_t action = TW_SEEK_UP_LEFT; action < TW_SEEK_LINK; action++) {
        for (size_t slant = 0; slant < SEEK_ARROW_COUNT; slant++) {
            if (slanting_controls[slant].action == action && rules->side_actions >> action & 1) {
                *next++ = slanting_controls[slant];
            }
        }
    }
    *next++ = seek_controls[SEEK_ARROW_COUNT];
    if (rules->action_count > TW_SEEK_LINK) {
        *next++ = (tw_control){TW_BUTTON_FIRE, TW_SEEK_LINK, "take the link"};
    }
    if (rules->action_count > TW_SEEK_LINK + 1) {
        *next = (tw_control){TW_BUTTON_ROTATE, TW_NO_ACTION, "next link"};
    }
}

void seek_adapt(const void *made, tw_game *table) {
    const seek_rules *rules = made;
    table->controls = rules->controls;
    if (rules->side_actions >> TW_SEEK_UP_LEFT) {
        table->how_to_play = SEEK_HOW_TO_PLAY("each line in which it can step");
    }
}

static uint32_t count_links_from(const seek_rules *rules, tw_cell cell) {
    uint32_t count = 0;
    while (seek_moved(rules, cell, TW_SEEK_LINK + count).x >= 0) {
        count++;
    }
    return count;
}

uint32_t seek_action_for(const void *made, const void *observation, const tw_input *input) {
    const seek_rules *rules = made;
    for (const tw_control *control = rules->controls; control->summary; control++) {
        if (input->buttons >> control->button & 1) {
            uint32_t count = count_links_from(rules, seek_own_cell(rules, observation));
            bool has_choice = control->action == TW_SEEK_LINK && count > 1;
            return control->action + (has_choice ? input->rotations % count : 0);
        }
    }
    return TW_NO_ACTION;
}

void seek_preview(const void *made, const void *observation, const tw_input *input,
                  tw_scene *scene) {
    const seek_rules *rules = made;
    tw_cell at = seek_own_cell(rules, observation);
    uint32_t count = count_links_from(rules, at);
    uint32_t chosen = count ? input->rotations % count : 0;
    tw_cell to = seek_moved(rules, at, TW_SEEK_LINK + chosen);
    if (count == 1) {
        tw_scene_add_line(scene, "A link leads from here to %d,%d", to.x, to.y);
    } else if (count > 1) {
        tw_scene_add_line(scene, "Link %u of %u leads from here to %d,%d", chosen + 1, count, to.x,
                          to.y);
    }
}
