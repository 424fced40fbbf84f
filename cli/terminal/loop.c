// Keeps the game's time in the terminal.
#include "support/console.h"
#include "support/fail.h"
#include "terminal/stage.h"

#include <math.h>
#include <string.h>

static const double shortest_frame = 1.0 / 70;

static double step_seconds(const stage *front) {
    uint32_t turns_a_second = front->running->is_played ? 8 : 4;
    uint32_t rate = front->running->tick_rate ? front->running->tick_rate : turns_a_second;
    return ldexp(1.0 / rate, -front->speed);
}

static bool waits_for_person(const show *running) {
    return running->is_played && running->tick_rate == 0 &&
           tw_session_has_choice(running->session, running->seat);
}

// False if the game waits for a person who has not yet made a legal move.
static bool try_step(stage *front) {
    show *running = front->running;
    bool is_waiting = waits_for_person(running);
    if (running->is_played && (is_waiting || running->tick_rate > 0)) {
        bool has_pressed = front->own.press_count > 0;
        uint32_t action = take_action(&front->own, running->session, running->seat);
        if (action != TW_NO_ACTION) {
            must(tw_session_set_action(running->session, running->seat, action));
        } else if (is_waiting) {
            if (has_pressed) {
                strcpy(front->notice, "The rules do not allow that here.");
            }
            return false;
        }
    }
    step_show(running);
    return true;
}

// Plays the steps that are due, for no longer than a frame. Returns whether there were any.
static bool catch_up(stage *front, double *due) {
    double now = seconds_now();
    bool is_still = front->is_paused || front->is_ready || front->shows_help;
    bool has_stepped = false;
    if (front->wants_step && !is_show_over(front->running)) {
        has_stepped = try_step(front);
    }
    front->wants_step = false;
    if (is_still || is_show_over(front->running)) {
        *due = now + step_seconds(front);
        return has_stepped;
    }
    if (waits_for_person(front->running)) {
        *due = now + step_seconds(front);
        return try_step(front);
    }
    // After a stall the game goes on from now, and does not race to make up for it.
    *due = fmax(*due, now - 2 * shortest_frame);
    while (*due <= now && seconds_now() < now + shortest_frame && !is_show_over(front->running) &&
           try_step(front)) {
        *due += step_seconds(front);
        has_stepped = true;
    }
    return has_stepped;
}

int run_in_terminal(show *running) {
    const game_hooks *hooks = hooks_of(running->game);
    stage front = {.running = running,
                   .view = {.looks = running->game->looks,
                            .overlays = running->game->overlays,
                            .hidden_overlays = running->is_played ? hooks->hidden_in_play
                                                                  : hooks->hidden_in_watch}};
    must(tw_scene_create(NULL, &front.view.scene));
    reset_stage(&front);
    open_screen(running->is_played && front.own.style == TW_INPUT_POINT);
    front.is_ascii = has_flag(running->given, "ascii") || !prints_unicode() || !screen_has_colour();
    double due = seconds_now() + step_seconds(&front);
    for (bool is_stale = true; !front.is_leaving && !screen_interruption();) {
        if (is_stale) {
            draw_stage(&front);
        }
        int key = read_key(fmin(fmax(due - seconds_now(), shortest_frame), 0.1));
        if (key != ERR) {
            handle_key(&front, key);
        }
        is_stale = catch_up(&front, &due) || key != ERR;
    }
    close_screen();
    tw_scene_destroy(front.view.scene);
    return screen_interruption();
}
