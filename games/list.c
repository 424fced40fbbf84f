// The games that come with the library.
#include <tilewit/tilewit.h>

#include <string.h>

const tw_game *tw_game_at(uint32_t index) {
    const tw_game *const games[] = {
        tw_bomber_game(), tw_platformer_game(), tw_battleship_game(),
        tw_seek_game(),   tw_pommerman_game(),
    };
    return index < sizeof games / sizeof(const tw_game *) ? games[index] : NULL;
}

const tw_game *tw_game_named(const char *name) {
    for (uint32_t i = 0; name && tw_game_at(i); i++) {
        if (tw_text_is((tw_text){name, strlen(name)}, tw_game_at(i)->name)) {
            return tw_game_at(i);
        }
    }
    return NULL;
}
