// How a person plays: the buttons and the help that suit the layout, and the choice of a link.
#ifndef SEEK_INPUT_H
#define SEEK_INPUT_H

#include "state.h"

// Those of the square game.
extern const tw_control seek_controls[];

#define SEEK_HOW_TO_PLAY(lines)                                             \
    "The seekers win by seeing every hider before the turns run out.\n"     \
    "A seeker sees along " lines ", up to a wall.\n"                        \
    "Each turn the seekers step, then the hiders; then the seekers look.\n" \
    "Hiders know where the seekers are. Nobody blocks anybody."

// For rules that have their moves.
void seek_list_controls(seek_rules *rules);

void seek_adapt(const void *made, tw_game *table);
uint32_t seek_action_for(const void *made, const void *observation, const tw_input *input);
void seek_preview(const void *made, const void *observation, const tw_input *input,
                  tw_scene *scene);

#endif
