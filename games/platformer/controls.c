// Turns a person's keys into buttons. A terminal cannot say when a key goes up, so the game does
// what fine timing would: a jump is a full one, and a run stops short of a deadly drop.
#include "state.h"

static bool is_down(const tw_input *input, tw_button button) {
    return input->buttons >> button & 1;
}

static tw_body_state after_tick(const platformer_rules *rules, tw_body_state body,
                                uint32_t buttons) {
    tw_body_step(rules->body, &body, buttons);
    return body;
}

// Whether, after one more tick of these buttons, it would be too late to let go.
static bool is_past_saving(const platformer_rules *rules, tw_body_state body, uint32_t buttons) {
    body = after_tick(rules, body, buttons);
    while (body.footing == TW_ON_GROUND && body.vx != 0) {
        body = after_tick(rules, body, 0);
    }
    tw_landing landing;
    return tw_predict_landing(rules->graph, &body, 0, &landing) != TW_OK &&
           tw_predict_landing(rules->graph, &body, buttons, &landing) != TW_OK;
}

uint32_t platformer_action_for(const void *made, const void *observation, const tw_input *input) {
    const platformer_rules *rules = made;
    const platformer_state *seen = observation;
    tw_body_state body = seen->fighters[seen->seat].body;
    uint32_t buttons = is_down(input, TW_BUTTON_LEFT) * TW_PRESS_LEFT |
                       is_down(input, TW_BUTTON_RIGHT) * TW_PRESS_RIGHT |
                       is_down(input, TW_BUTTON_DOWN) * TW_PRESS_DOWN;
    bool jumps = is_down(input, TW_BUTTON_JUMP);
    if (is_down(input, TW_BUTTON_UP) || is_down(input, TW_BUTTON_DOWN)) {
        // Either climbs where there is a ladder, and that ends a run. Elsewhere, up jumps.
        uint32_t way = is_down(input, TW_BUTTON_UP) ? TW_PRESS_UP : TW_PRESS_DOWN;
        tw_body_state still = body;
        still.vx = 0;
        bool climbs =
            body.footing == TW_ON_LADDER || after_tick(rules, still, way).footing == TW_ON_LADDER;
        buttons = climbs && !jumps ? way : buttons;
        jumps = jumps || (!climbs && way == TW_PRESS_UP);
    }
    if (jumps || (body.footing == TW_IN_AIR && body.vy < 0 && !(buttons & TW_PRESS_DOWN))) {
        buttons |= TW_PRESS_JUMP;
    } else if (body.footing == TW_ON_GROUND && is_past_saving(rules, body, buttons)) {
        buttons = 0;
    }
    return buttons | is_down(input, TW_BUTTON_FIRE) * TW_PLATFORMER_FIRE;
}
