// One tick of the ready-made body: the buttons set its speed, then it moves across, then up or
// down.
#include "move/platform/body.h"
#include "move/platform/tiles.h"

// Rounds down, also above the level.
TWI_INLINE int32_t cell_of_units(int32_t units) {
    return (int32_t)(((uint32_t)units + (1U << 31)) / TW_BODY_UNIT) - (1 << 30) / TW_BODY_UNIT * 2;
}

TWI_INLINE uint32_t flags_under_body(const tw_body *body, int32_t x, int32_t y) {
    return twi_side_view_flags(&body->tiles, x, y);
}

// A one-way platform that caps a ladder is climbed through.
static bool is_climbable(const tw_body *body, int32_t x, int32_t y) {
    uint32_t flags = flags_under_body(body, x, y);
    return flags & TW_LADDER ||
           (flags & TW_ONE_WAY && flags_under_body(body, x, y + 1) & TW_LADDER);
}

static bool is_at_ladder(const tw_body *body, const tw_body_state *state) {
    int32_t x = cell_of_units(state->x);
    return is_climbable(body, x, cell_of_units(state->y - body->middle)) ||
           is_climbable(body, x, cell_of_units(state->y - 1));
}

TWI_INLINE bool is_in_water(const tw_body *body, const tw_body_state *state, int32_t rows_up) {
    return flags_under_body(body, cell_of_units(state->x),
                            cell_of_units(state->y - body->middle) - rows_up) &
           TW_WATER;
}

TWI_INLINE bool is_column_solid(const tw_body *body, const tw_body_state *state, int32_t x) {
    uint32_t flags = 0;
    for (int32_t y = cell_of_units(state->y - body->height); y <= cell_of_units(state->y - 1);
         y++) {
        flags |= flags_under_body(body, x, y);
    }
    return flags & TW_SOLID;
}

TWI_INLINE uint32_t flags_of_row(const tw_body *body, const tw_body_state *state, int32_t y) {
    uint32_t flags = 0;
    int32_t last = cell_of_units(state->x + body->half_width - 1);
    for (int32_t x = cell_of_units(state->x - body->half_width); x <= last; x++) {
        uint32_t here = flags_under_body(body, x, y);
        // Of a ladder, only the top is a floor.
        flags |= here & TW_LADDER && is_climbable(body, x, y - 1) ? here ^ TW_LADDER : here;
    }
    return flags;
}

TWI_INLINE bool is_floor(const tw_body *body, const tw_body_state *state, int32_t y,
                         bool is_dropping) {
    uint32_t flags = flags_of_row(body, state, y);
    return flags & TW_SOLID ||
           (flags & (TW_ONE_WAY | TW_LADDER) && (!is_dropping || y == body->tiles.height - 1));
}

TWI_INLINE void move_across(const tw_body *body, tw_body_state *state, int32_t distance) {
    int32_t way = twi_sign(distance);
    int32_t front = way > 0 ? state->x + body->half_width - 1 : state->x - body->half_width;
    for (int32_t x = cell_of_units(front); x != cell_of_units(front + distance); x += way) {
        if (is_column_solid(body, state, x + way)) {
            state->x = (x + (way > 0)) * TW_BODY_UNIT - way * body->half_width;
            state->vx = 0;
            return;
        }
    }
    state->x += distance;
}

TWI_INLINE void move_up(const tw_body *body, tw_body_state *state) {
    int32_t head = state->y - body->height;
    for (int32_t y = cell_of_units(head); y > cell_of_units(head + state->vy); y--) {
        if (flags_of_row(body, state, y - 1) & TW_SOLID) {
            state->y = y * TW_BODY_UNIT + body->height;
            state->vy = 0;
            return;
        }
    }
    state->y += state->vy;
}

TWI_INLINE void move_down(const tw_body *body, tw_body_state *state, bool is_dropping) {
    for (int32_t y = cell_of_units(state->y - 1) + 1; y * TW_BODY_UNIT <= state->y + state->vy;
         y++) {
        if (is_floor(body, state, y, is_dropping)) {
            state->y = y * TW_BODY_UNIT;
            state->vy = 0;
            state->footing = TW_ON_GROUND;
            return;
        }
    }
    state->y += state->vy;
}

TWI_INLINE int32_t clamped(int32_t value, int32_t bound) {
    return twi_max(twi_min(value, bound), -bound);
}

TWI_INLINE int32_t axis_of(uint32_t buttons, uint32_t less, uint32_t more) {
    return ((buttons & more) != 0) - ((buttons & less) != 0);
}

static bool takes_ladder(const tw_body *body, const tw_body_state *state, uint32_t buttons) {
    int32_t way = axis_of(buttons, TW_PRESS_UP, TW_PRESS_DOWN);
    if (way == 0 || buttons & TW_PRESS_JUMP || state->vy < 0) {
        return false;
    }
    return way > 0 && state->footing == TW_ON_GROUND
               ? is_climbable(body, cell_of_units(state->x), cell_of_units(state->y))
               : is_at_ladder(body, state);
}

static void climb_ladder(const tw_body *body, tw_body_state *state, uint32_t buttons) {
    int32_t way = axis_of(buttons, TW_PRESS_UP, TW_PRESS_DOWN);
    if (way != 0 && !(buttons & (TW_PRESS_LEFT | TW_PRESS_RIGHT))) {
        int32_t rungs = cell_of_units(state->x) * TW_BODY_UNIT + TW_BODY_UNIT / 2;
        state->vx = 0;
        move_across(body, state, clamped(rungs - state->x, body->run));
    }
    int32_t x = cell_of_units(state->x);
    int32_t feet_row = cell_of_units(state->y - 1);
    state->vy = way * body->run;
    state->footing = TW_ON_LADDER;
    if (way < 0) {
        bool is_top = is_climbable(body, x, feet_row) && !is_climbable(body, x, feet_row - 1);
        state->vy = is_top ? twi_max(state->vy, feet_row * TW_BODY_UNIT - state->y) : state->vy;
        move_up(body, state);
    } else {
        move_down(body, state, is_climbable(body, x, feet_row + 1));
    }
    state->vy = 0;
    if (state->footing == TW_ON_LADDER && !is_at_ladder(body, state)) {
        state->footing = TW_IN_AIR;
        move_down(body, state, false);
    }
}

TWI_INLINE int32_t next_fall_speed(const tw_body *body, const tw_body_state *state,
                                   uint32_t buttons, bool is_wet) {
    bool jumps = buttons & TW_PRESS_JUMP;
    if (is_wet && !(jumps && state->vy < -body->swim)) {
        if (jumps && is_in_water(body, state, 0) && !is_in_water(body, state, 1)) {
            return -twi_max(body->jump, body->swim);
        }
        int32_t way = axis_of(buttons, TW_PRESS_UP | TW_PRESS_JUMP, TW_PRESS_DOWN);
        return way ? way * body->swim : body->sink;
    }
    if (jumps && state->footing != TW_IN_AIR && !is_wet) {
        return state->footing == TW_ON_LADDER ? -body->ladder_jump : -body->jump;
    }
    int32_t speed = twi_min(state->vy + body->gravity, body->fastest_fall);
    return jumps ? speed : twi_max(speed, -body->cut_jump);
}

void tw_body_step(const tw_body *body, tw_body_state *state, uint32_t buttons) {
    if (state->footing == TW_PERISHED) {
        return;
    }
    bool is_wet = is_in_water(body, state, 0);
    int32_t wanted =
        axis_of(buttons, TW_PRESS_LEFT, TW_PRESS_RIGHT) * (is_wet ? body->swim : body->run);
    bool has_grip = state->footing != TW_IN_AIR;
    state->vx +=
        clamped(wanted - state->vx, has_grip ? body->acceleration : body->air_acceleration);
    move_across(body, state, state->vx);

    bool holds_on = state->footing == TW_ON_LADDER && !(buttons & TW_PRESS_JUMP);
    if (holds_on ? is_at_ladder(body, state) : takes_ladder(body, state, buttons)) {
        climb_ladder(body, state, buttons);
        return;
    }
    state->vy = next_fall_speed(body, state, buttons, is_wet);
    state->footing = TW_IN_AIR;
    if (state->vy < 0) {
        move_up(body, state);
    } else {
        move_down(body, state, buttons & TW_PRESS_DOWN);
    }
    if (state->footing == TW_IN_AIR && is_in_water(body, state, 0)) {
        state->footing = TW_IN_WATER;
    }
    if (state->y - body->height >= body->tiles.height * TW_BODY_UNIT) {
        state->footing = TW_PERISHED;
    }
}

static bool body_fits(const tw_body *body, const tw_body_state *state) {
    int32_t last = cell_of_units(state->x + body->half_width - 1);
    for (int32_t x = cell_of_units(state->x - body->half_width); x <= last; x++) {
        if (is_column_solid(body, state, x)) {
            return false;
        }
    }
    return true;
}

bool tw_body_place(const tw_body *body, tw_cell cell, tw_body_state *state) {
    if ((uint32_t)cell.x >= (uint32_t)body->tiles.width ||
        (uint32_t)cell.y >= (uint32_t)body->tiles.height) {
        return false;
    }
    // A wide body may fit only with its side against a wall.
    int32_t overhang = body->half_width % TW_BODY_UNIT;
    const int32_t offsets[] = {TW_BODY_UNIT / 2, overhang,
                               (TW_BODY_UNIT - overhang) % TW_BODY_UNIT};
    for (size_t i = 0; i < sizeof offsets / sizeof *offsets; i++) {
        *state = (tw_body_state){.x = cell.x * TW_BODY_UNIT + offsets[i],
                                 .y = (cell.y + 1) * TW_BODY_UNIT};
        if (body_fits(body, state)) {
            move_down(body, state, false);
            if (state->footing == TW_IN_AIR && is_at_ladder(body, state)) {
                state->footing = TW_ON_LADDER;
            } else if (state->footing == TW_IN_AIR && is_in_water(body, state, 0)) {
                state->footing = TW_IN_WATER;
            }
            return true;
        }
    }
    return false;
}
