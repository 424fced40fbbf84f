// What each key does.
#include "support/console.h"
#include "terminal/stage.h"

enum {
    SLOWEST = -3,
    FASTEST = 5,
    PAN_CELLS = 4,
};

static void give_hint(stage *front) {
    const show *running = front->running;
    if (!running->is_played || is_show_over(running)) {
        return;
    }
    tw_session_think(running->session);
    uint32_t action = tw_session_advice(running->session, running->seat);
    char name[TW_ACTION_NAME_SIZE];
    running->game->name_action(tw_rules_data(tw_session_rules(running->session)), action, name);
    snprintf(front->notice, sizeof front->notice, "Hint: %s", name);
    point_at_action(&front->own, running->session, running->seat, front->view.scene, action);
}

static void start_again(stage *front) {
    show *running = front->running;
    running->number = running->number < TW_MAX_GAME_NUMBER ? running->number + 1 : 0;
    begin_show(running);
    reset_stage(front);
}

static void view_next_seat(stage *front) {
    show *running = front->running;
    if (!running->is_played) {
        running->seat =
            tw_session_player(running->session, running->seat + 1) ? running->seat + 1 : 0;
        front->is_panned = false;
    }
}

static void use_button(stage *front, tw_button button) {
    if (front->running->is_played) {
        front->is_ready = false;
        press_button(&front->own, button, seconds_now());
        front->wants_step = front->is_paused && front->running->tick_rate == 0;
    } else if (is_arrow(button)) {
        front->is_panned = true;
        front->camera.x += PAN_CELLS * ((button == TW_BUTTON_RIGHT) - (button == TW_BUTTON_LEFT));
        front->camera.y += PAN_CELLS * ((button == TW_BUTTON_DOWN) - (button == TW_BUTTON_UP));
    } else if (button == TW_BUTTON_FIRE) {
        front->is_paused = !front->is_paused;
    }
}

static void use_mouse(stage *front) {
    MEVENT event;
    if (getmouse(&event) != OK || event.x < front->map_column || event.y < front->map_row) {
        return;
    }
    tw_cell cell = {front->camera.x + (event.x - front->map_column) / (2 * front->zoom),
                    front->camera.y + (event.y - front->map_row) / front->zoom};
    if (cell.x < front->view.scene->width && cell.y < front->view.scene->height &&
        event.bstate & (BUTTON1_PRESSED | BUTTON3_PRESSED)) {
        front->own.input.cursor = cell;
        use_button(front, event.bstate & BUTTON1_PRESSED ? TW_BUTTON_FIRE : TW_BUTTON_ROTATE);
    }
}

static void use_key(stage *front, int key) {
    switch (key) {
    case 'q':
        front->is_leaving = true;
        break;
    case '?':
    case KEY_F(1):
        front->shows_help = true;
        break;
    case 'p':
    case '\033':
        front->is_paused = !front->is_paused;
        front->is_ready = false;
        break;
    case 'n':
        front->is_paused = front->wants_step = true;
        front->is_ready = false;
        break;
    case '+':
    case '=':
        front->speed += front->speed < FASTEST;
        break;
    case '-':
        front->speed -= front->speed > SLOWEST;
        break;
    case 'h':
        give_hint(front);
        break;
    case 'g':
        start_again(front);
        break;
    case 'v':
        front->refuses_zoom = !front->refuses_zoom;
        break;
    case '\t':
        view_next_seat(front);
        break;
    case KEY_MOUSE:
        use_mouse(front);
        break;
    default:
        if (key >= '1' && key < '1' + MOST_OVERLAY_KEYS) {
            front->view.hidden_overlays ^= 1U << (key - '1');
        } else if (button_of_key(front->running->game, key) != NO_BUTTON) {
            use_button(front, (tw_button)button_of_key(front->running->game, key));
        }
    }
}

void handle_key(stage *front, int key) {
    if (key == KEY_RESIZE) {
        return;
    }
    front->notice[0] = '\0';
    if (front->shows_help) {
        front->shows_help = false;
    } else {
        use_key(front, key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key);
    }
}
