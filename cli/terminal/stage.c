#include "terminal/stage.h"

void reset_stage(stage *front) {
    front->own = hands_for(tw_session_rules(front->running->session));
    front->is_ready = front->running->is_played && front->running->tick_rate > 0;
    front->is_paused = false;
    front->is_panned = false;
    front->focus = (tw_cell){-1, -1};
}

int put_key(int row, int column, const char *key, const char *meaning) {
    column = put_text(row, column, ACCENT, OWN_COLOUR, A_BOLD, key);
    return put_text(row, column + 1, OWN_COLOUR, OWN_COLOUR, A_NORMAL, meaning) + 2;
}
