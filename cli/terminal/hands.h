// From keys to a person's actions. Terminals tell when a key goes down or repeats, never when it
// goes up.
#ifndef CLI_HANDS_H
#define CLI_HANDS_H

#include <tilewit/session.h>

enum {
    BUTTON_COUNT = TW_BUTTON_DOWN_RIGHT + 1,
    NO_BUTTON = -1,
    MOST_PRESSES = 3,
};

typedef struct press {
    tw_input input;
    uint32_t patience; // ticks that it may wait to become legal
    bool is_repeat;
} press;

typedef struct hands {
    tw_input_style style;
    uint32_t tick_rate;
    tw_input input; // the cursor and the rotations
    press presses[MOST_PRESSES];
    int press_count;
    int last_button;
    double last_time;
    uint32_t held_ticks[BUTTON_COUNT];  // for how much longer each counts as down
    uint32_t doubt_ticks[BUTTON_COUNT]; // until a direction must have repeated, if it is held
    uint32_t leap_ticks;                // left of the last jump
} hands;

hands hands_for(const tw_rules *rules);

// A key may serve two buttons, and then means the one that the game uses.
int button_of_key(const tw_game *game, int key);
const char *keys_of_button(tw_button button); // "left, a"
bool is_arrow(int button);
bool is_direction(int button); // an arrow, or a slanting one

void press_button(hands *own, tw_button button, double now);

// The legal action for the next step, or TW_NO_ACTION.
uint32_t take_action(hands *own, tw_session *session, uint32_t seat);

// In a game that points, moves the cursor to where a press would give the action.
void point_at_action(hands *own, tw_session *session, uint32_t seat, const tw_scene *scene,
                     uint32_t action);

#endif
