// The course of a game. Both seats fire in each turn, so neither has the edge of going first.
#include "state.h"

#include <string.h>

uint32_t battleship_action(const battleship_rules *rules, battleship_move move) {
    if (move.deed < BATTLESHIP_FIRE) {
        return move.deed;
    }
    return BATTLESHIP_FIRE + (move.deed - BATTLESHIP_FIRE) * rules->cell_count +
           battleship_index(&rules->fleet, move.cell);
}

battleship_move battleship_move_of(const battleship_rules *rules, uint32_t action) {
    if (action < BATTLESHIP_FIRE) {
        return (battleship_move){.deed = action};
    }
    action -= BATTLESHIP_FIRE;
    return (battleship_move){BATTLESHIP_FIRE + action / rules->cell_count,
                             battleship_cell(&rules->fleet, action % rules->cell_count)};
}

static tw_berth berth_of(battleship_move move) {
    return (tw_berth){move.cell, move.deed == BATTLESHIP_PLACE_DOWN};
}

const tw_shot *battleship_shot_at(const tw_shot *shots, uint32_t count, tw_cell cell) {
    for (uint32_t at = 0; at < count; at++) {
        if (tw_same_cell(shots[at].cell, cell)) {
            return &shots[at];
        }
    }
    return NULL;
}

bool battleship_is_firing(const battleship_rules *rules, const battleship_state *state) {
    return state->sides[0].placed + state->sides[1].placed == 2 * rules->fleet.ship_count;
}

tw_status battleship_try_berth(const battleship_rules *rules, const battleship_side *side,
                               tw_berth berth) {
    tw_berth layout[TW_FLEET_MAX_SHIPS];
    memcpy(layout, side->layout, sizeof layout);
    layout[side->placed] = berth;
    return tw_fleet_check_layout(&rules->fleet, layout, side->placed + 1);
}

void battleship_start(const void *made, tw_random random, void *block) {
    (void)made;
    battleship_state *state = memset(block, 0, sizeof *state);
    uint64_t seed = tw_random_bits(&random);
    for (uint32_t seat = 0; seat < BATTLESHIP_SEATS; seat++) {
        state->sides[seat].dice = tw_random_seeded(seed, seat);
    }
}

bool battleship_is_legal(const void *made, const void *block, uint32_t seat, uint32_t action) {
    const battleship_rules *rules = made;
    const battleship_state *state = block;
    const battleship_side *side = &state->sides[seat];
    battleship_move move = battleship_move_of(rules, action);
    bool is_firing = battleship_is_firing(rules, state);
    bool is_placing = side->placed < rules->fleet.ship_count;
    switch (move.deed) {
    case BATTLESHIP_WAIT:
        return is_firing ? seat == 1 : !is_placing;
    case BATTLESHIP_SCATTER:
        return is_placing;
    case BATTLESHIP_UNDO:
        return is_placing && side->placed > 0;
    case BATTLESHIP_FIRE:
        return is_firing && !battleship_shot_at(side->shots, side->shot_count, move.cell);
    default:
        return is_placing && battleship_try_berth(rules, side, berth_of(move)) == TW_OK;
    }
}

// Where the ships placed by hand leave the others no room, all are placed anew.
static void scatter_ships(const tw_fleet *fleet, battleship_side *side) {
    while (tw_fleet_random_layout(fleet, side->placed, &side->dice, side->layout) != TW_OK) {
        side->placed = 0;
    }
    side->placed = fleet->ship_count;
}

static void fire(const tw_fleet *fleet, tw_cell cell, const tw_berth *layout,
                 battleship_side *side) {
    tw_shot *shot = &side->shots[side->shot_count++];
    shot->cell = cell;
    tw_fleet_answer(fleet, layout, side->shots, side->shot_count);
    side->sunk |= (uint32_t)(shot->result == TW_SHOT_SUNK) << shot->ship;
}

void battleship_step(const void *made, void *block, const uint32_t *actions) {
    static const tw_outcome outcomes[2][2] = {{TW_PLAYING, TW_LOST}, {TW_WON, TW_DRAWN}};
    const battleship_rules *rules = made;
    battleship_state *state = block;
    for (uint32_t seat = 0; seat < BATTLESHIP_SEATS; seat++) {
        battleship_side *side = &state->sides[seat];
        battleship_move move = battleship_move_of(rules, actions[seat]);
        if (move.deed == BATTLESHIP_SCATTER) {
            scatter_ships(&rules->fleet, side);
        } else if (move.deed == BATTLESHIP_UNDO) {
            side->layout[--side->placed] = (tw_berth){0};
        } else if (move.deed == BATTLESHIP_FIRE) {
            fire(&rules->fleet, move.cell, state->sides[1 - seat].layout, side);
        } else if (move.deed != BATTLESHIP_WAIT) {
            side->layout[side->placed++] = berth_of(move);
        }
    }
    uint32_t all = UINT32_MAX >> (32 - rules->fleet.ship_count);
    state->outcome = outcomes[state->sides[0].sunk == all][state->sides[1].sunk == all];
}

void battleship_observe(const void *made, const void *block, uint32_t seat, void *observation) {
    (void)made;
    battleship_state *seen = memcpy(observation, block, sizeof *seen);
    seen->seat = seat;
    seen->sides[0].dice = seen->sides[1].dice = (tw_random){0};
    if (seen->outcome == TW_PLAYING) {
        memset(seen->sides[1 - seat].layout, 0, sizeof seen->sides->layout);
    }
}

const tw_berth *tw_battleship_layout(const tw_session *session, uint32_t seat) {
    const battleship_state *state = tw_session_state(session);
    const tw_fleet *fleet = tw_battleship_fleet(tw_session_rules(session));
    bool is_placed =
        fleet && seat < BATTLESHIP_SEATS && state->sides[seat].placed == fleet->ship_count;
    return is_placed ? state->sides[seat].layout : NULL;
}

tw_status tw_battleship_deploy(tw_session *session, uint32_t seat, const tw_berth *layout) {
    const battleship_rules *rules = session ? battleship_rules_of(tw_session_rules(session)) : NULL;
    if (!rules) {
        return TW_BAD_ARGUMENT;
    }
    tw_status status = tw_fleet_check_layout(&rules->fleet, layout, rules->fleet.ship_count);
    for (uint32_t ship = 0; status == TW_OK && ship < rules->fleet.ship_count; ship++) {
        battleship_move move = {BATTLESHIP_PLACE_ACROSS + (layout[ship].down != 0),
                                layout[ship].cell};
        status = tw_session_set_action(session, seat, battleship_action(rules, move));
        status = status == TW_OK ? tw_session_step(session) : status;
    }
    return status;
}
