// From a person's buttons to a game's actions.
#include "session_parts.h"

bool tw_session_has_choice(const tw_session *session, uint32_t seat) {
    for (uint32_t action = 1; action < session->shape.action_count; action++) {
        if (tw_session_is_legal(session, seat, action)) {
            return true;
        }
    }
    return false;
}

// Copies the input, and leaves what the seat sees in the session's observation.
static tw_status take_input(tw_session *session, uint32_t seat, const tw_input *input,
                            tw_input *copy) {
    if (!session || seat >= session->shape.seat_count) {
        return TW_BAD_ARGUMENT;
    }
    session->game->observe(session->data, session->state, seat, session->observation);
    return tw_read_sized(copy, sizeof *copy, input);
}

uint32_t tw_session_action_for(tw_session *session, uint32_t seat, const tw_input *input) {
    tw_input given;
    if (take_input(session, seat, input, &given) != TW_OK) {
        return TW_NO_ACTION;
    }
    const tw_game *game = session->game;
    if (game->action_for) {
        return game->action_for(session->data, session->observation, &given);
    }
    for (const tw_control *control = game->controls; control && control->summary; control++) {
        if (given.buttons >> control->button & 1) {
            return control->action;
        }
    }
    return TW_NO_ACTION;
}

tw_status tw_session_preview(tw_session *session, uint32_t seat, const tw_input *input,
                             tw_scene *scene) {
    tw_input given;
    tw_status status = scene ? take_input(session, seat, input, &given) : TW_BAD_ARGUMENT;
    if (status != TW_OK || !session->game->preview) {
        return status;
    }
    session->game->preview(session->data, session->observation, &given, scene);
    return scene->status;
}
