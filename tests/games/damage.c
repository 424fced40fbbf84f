#include "games/damage.h"

#include <stdlib.h>
#include <string.h>

tw_error expect_refusal(const tw_game *game, const char *text, size_t length) {
    tw_replay *replay;
    tw_error error = {0};
    assert_status(tw_replay_read(text, length, game, NULL, &replay, &error), TW_BAD_INPUT);
    assert_null(replay);
    assert_true(error.line > 0 && *error.message);
    return error;
}

void expect_any_damage_refused(const tw_game *game, const char *path) {
    size_t length;
    char *text = read_whole_file(path, &length);
    for (size_t at = 0; at + 1 < length; at++) {
        char *cut = memcpy(malloc(at + 1), text, at);
        expect_refusal(game, cut, at);
        free(cut);
        const char others[] = {'\0', '1', '9', 'x', '-', '#', '\xFF'};
        char right = text[at];
        for (size_t i = 0; i < sizeof others; i++) {
            text[at] = others[i];
            if (others[i] != right) {
                expect_refusal(game, text, length);
            }
        }
        text[at] = right;
    }
    free(text);
}
