#include "terminal/hands.h"

#include "support/fail.h"

#include <curses.h>
#include <math.h>
#include <string.h>

// In seconds.
static const double repeat_gap = 0.08; // a key that comes again sooner is being held
static const double tap_hold = 0.15;
static const double repeat_delay = 0.53; // most keyboards first repeat a key within this
static const double leap_hold = 0.7;     // for the run that a jump carries on

static const struct {
    int keys[3];
    const char *names;
} bindings[BUTTON_COUNT] = {
    [TW_BUTTON_UP] = {{KEY_UP, 'w'}, "up, w"},
    [TW_BUTTON_DOWN] = {{KEY_DOWN, 's'}, "down, s"},
    [TW_BUTTON_LEFT] = {{KEY_LEFT, 'a'}, "left, a"},
    [TW_BUTTON_RIGHT] = {{KEY_RIGHT, 'd'}, "right, d"},
    [TW_BUTTON_FIRE] = {{' ', '\n', KEY_ENTER}, "space"},
    [TW_BUTTON_JUMP] = {{'z', 'j'}, "z, j"},
    [TW_BUTTON_ROTATE] = {{'r'}, "r"},
    [TW_BUTTON_WAIT] = {{'.'}, "."},
    [TW_BUTTON_AUTO] = {{'x'}, "x"},
    [TW_BUTTON_UP_LEFT] = {{'u', KEY_HOME}, "u"},
    [TW_BUTTON_UP_RIGHT] = {{'i', KEY_PPAGE}, "i"},
    [TW_BUTTON_DOWN_LEFT] = {{'j', KEY_END}, "j"},
    [TW_BUTTON_DOWN_RIGHT] = {{'k', KEY_NPAGE}, "k"},
};

hands hands_for(const tw_rules *rules) {
    const tw_game *game = tw_rules_game(rules);
    const void *data = tw_rules_data(rules);
    return (hands){.style = game->input_style ? game->input_style(data) : TW_INPUT_PRESS,
                   .tick_rate = game->ticks_per_second(data),
                   .input = {TW_SIZED(tw_input)},
                   .last_button = NO_BUTTON};
}

static bool is_bound(int button, int key) {
    for (size_t i = 0; key > 0 && i < COUNT_OF(bindings[button].keys); i++) {
        if (bindings[button].keys[i] == key) {
            return true;
        }
    }
    return false;
}

int button_of_key(const tw_game *game, int key) {
    for (const tw_control *control = game->controls; control && control->summary; control++) {
        if (is_bound((int)control->button, key)) {
            return (int)control->button;
        }
    }
    for (int button = 0; button <= TW_BUTTON_AUTO; button++) {
        if (is_bound(button, key)) {
            return button;
        }
    }
    return NO_BUTTON;
}

const char *keys_of_button(tw_button button) {
    return bindings[button].names;
}

bool is_arrow(int button) {
    return button >= TW_BUTTON_UP && button <= TW_BUTTON_RIGHT;
}

bool is_direction(int button) {
    return is_arrow(button) || (button >= TW_BUTTON_UP_LEFT && button <= TW_BUTTON_DOWN_RIGHT);
}

static uint32_t ticks_in(const hands *own, double seconds) {
    return (uint32_t)fmax(ceil(seconds * own->tick_rate), 1);
}

static void let_go(hands *own, int button) {
    own->held_ticks[button] = own->doubt_ticks[button] = 0;
}

static void hold_for(hands *own, int button, uint32_t ticks) {
    own->held_ticks[button] = ticks > own->held_ticks[button] ? ticks : own->held_ticks[button];
}

// Until a key repeats, nobody can tell a tap from a hold. Running meanwhile would overshoot a tap
// and standing would stall a hold, so the first press walks, and the next runs.
static void hold_side(hands *own, tw_button button, bool is_repeat) {
    uint32_t tap = ticks_in(own, tap_hold);
    bool comes_with_leap = own->leap_ticks + tap > ticks_in(own, leap_hold);
    bool is_first = !is_repeat && own->doubt_ticks[button] == 0;
    if (!is_first || own->leap_ticks > 0) {
        hold_for(own, button, comes_with_leap ? own->leap_ticks : tap);
    }
    own->doubt_ticks[button] = is_first ? ticks_in(own, repeat_delay) : 0;
    if (own->leap_ticks == 0) {
        let_go(own, TW_BUTTON_UP);
    }
    let_go(own, TW_BUTTON_DOWN);
}

// A second key stops the first from repeating, so a jump or a shot carries on the run before it.
static void hold(hands *own, tw_button button, bool is_repeat) {
    if (is_arrow(button)) {
        let_go(own, (int)button ^ 1);
    }
    if (button == TW_BUTTON_LEFT || button == TW_BUTTON_RIGHT) {
        hold_side(own, button, is_repeat);
        return;
    }
    bool leaps = button == TW_BUTTON_JUMP || button == TW_BUTTON_UP;
    own->leap_ticks = leaps ? ticks_in(own, leap_hold) : own->leap_ticks;
    for (int side = TW_BUTTON_LEFT; side <= TW_BUTTON_RIGHT; side++) {
        if (button == TW_BUTTON_DOWN) {
            let_go(own, side);
        } else if (own->held_ticks[side] > 0 || (leaps && own->doubt_ticks[side] > 0)) {
            hold_for(own, side, ticks_in(own, leaps ? leap_hold : tap_hold));
        }
    }
    bool is_first = is_arrow(button) && !is_repeat && own->doubt_ticks[button] == 0;
    own->doubt_ticks[button] = is_first ? ticks_in(own, repeat_delay) : 0;
    own->held_ticks[button] = ticks_in(own, tap_hold);
}

// Taps wait their turn. Repeats do not, or a walker would run on after the key went up.
static void queue(hands *own, tw_button button, bool is_repeat) {
    if (own->press_count > 0 && own->presses[own->press_count - 1].is_repeat) {
        own->press_count--;
    }
    if (own->press_count < (is_repeat ? 1 : MOST_PRESSES)) {
        press *next = &own->presses[own->press_count++];
        *next = (press){own->input, is_repeat ? 1 : ticks_in(own, 0.5), is_repeat};
        next->input.buttons = 1U << button;
    }
}

void press_button(hands *own, tw_button button, double now) {
    bool is_repeat = (int)button == own->last_button && now - own->last_time < repeat_gap;
    own->last_button = (int)button;
    own->last_time = now;
    if (own->style == TW_INPUT_HOLD) {
        hold(own, button, is_repeat);
    } else if (own->style == TW_INPUT_POINT && is_arrow(button)) {
        own->input.cursor.x += (button == TW_BUTTON_RIGHT) - (button == TW_BUTTON_LEFT);
        own->input.cursor.y += (button == TW_BUTTON_DOWN) - (button == TW_BUTTON_UP);
    } else if (own->style == TW_INPUT_POINT && button == TW_BUTTON_ROTATE) {
        own->input.rotations++;
    } else {
        own->input.rotations += button == TW_BUTTON_ROTATE;
        queue(own, button, is_repeat && own->tick_rate > 0);
    }
}

static uint32_t legal_action(tw_session *session, uint32_t seat, tw_input input) {
    uint32_t action = tw_session_action_for(session, seat, &input);
    return tw_session_is_legal(session, seat, action) ? action : TW_NO_ACTION;
}

static bool can_step(tw_session *session, uint32_t seat, tw_input input) {
    for (int button = TW_BUTTON_UP; button <= TW_BUTTON_RIGHT; button++) {
        input.buttons = 1U << button;
        if (legal_action(session, seat, input) != TW_NO_ACTION) {
            return true;
        }
    }
    return false;
}

// A press waits while its walker rests. One into a wall is dropped, so it holds up no other.
static uint32_t take_pressed(hands *own, tw_session *session, uint32_t seat) {
    uint32_t action = TW_NO_ACTION;
    while (own->press_count > 0 && action == TW_NO_ACTION) {
        press *first = &own->presses[0];
        action = legal_action(session, seat, first->input);
        bool is_step = first->input.buttons < 1U << TW_BUTTON_FIRE;
        if (action == TW_NO_ACTION && is_step && --first->patience > 0 &&
            !can_step(session, seat, own->input)) {
            break;
        }
        memmove(first, first + 1, (size_t)--own->press_count * sizeof *first);
    }
    return action;
}

// On a ladder, the game has no use for a run while up or down is held.
static bool climbs(tw_session *session, uint32_t seat, tw_input input, int button) {
    input.buttons = 1U << button;
    uint32_t alone = legal_action(session, seat, input);
    input.buttons |= 1U << TW_BUTTON_RIGHT;
    return legal_action(session, seat, input) == alone;
}

static uint32_t take_held(hands *own, tw_session *session, uint32_t seat) {
    for (int button = TW_BUTTON_UP; button <= TW_BUTTON_DOWN; button++) {
        if (own->held_ticks[button] + own->doubt_ticks[button] == 0) {
            continue;
        }
        if (climbs(session, seat, own->input, button)) {
            let_go(own, TW_BUTTON_LEFT);
            let_go(own, TW_BUTTON_RIGHT);
            own->leap_ticks = 0;
        } else {
            own->doubt_ticks[button] = 0; // one press is one jump, or one drop
        }
    }
    tw_input input = own->input;
    for (int button = 0; button < BUTTON_COUNT; button++) {
        // A walk is a run that is let go half of the time.
        bool walks = own->doubt_ticks[button] > 0 &&
                     (ticks_in(own, repeat_delay) - own->doubt_ticks[button]) % 4 < 2;
        input.buttons |= (uint32_t)(own->held_ticks[button] > 0 || walks) << button;
        own->held_ticks[button] -= own->held_ticks[button] > 0;
        own->doubt_ticks[button] -= own->doubt_ticks[button] > 0;
    }
    own->leap_ticks -= own->leap_ticks > 0;
    return legal_action(session, seat, input);
}

uint32_t take_action(hands *own, tw_session *session, uint32_t seat) {
    return (own->style == TW_INPUT_HOLD ? take_held : take_pressed)(own, session, seat);
}

void point_at_action(hands *own, tw_session *session, uint32_t seat, const tw_scene *scene,
                     uint32_t action) {
    tw_input input = own->input;
    input.buttons = 1U << TW_BUTTON_FIRE;
    for (int turn = 0; turn < 4 && own->style == TW_INPUT_POINT; turn++, input.rotations++) {
        for (int32_t i = 0; i < scene->width * scene->height; i++) {
            input.cursor = (tw_cell){i % scene->width, i / scene->width};
            if (tw_session_action_for(session, seat, &input) == action) {
                own->input.cursor = input.cursor;
                own->input.rotations = input.rotations;
                return;
            }
        }
    }
}
