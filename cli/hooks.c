#include "hooks.h"

#include <string.h>

extern const game_hooks battleship_hooks;
extern const game_hooks bomber_hooks;
extern const game_hooks seek_hooks;
extern const game_hooks platformer_hooks;
extern const game_hooks pommerman_hooks;

static const game_hooks *const all_hooks[] = {
    &battleship_hooks, &bomber_hooks, &seek_hooks, &platformer_hooks, &pommerman_hooks, NULL,
};

const game_hooks *hooks_of(const tw_game *game) {
    static const game_hooks none = {0};
    for (const game_hooks *const *hooks = all_hooks; *hooks; hooks++) {
        if (strcmp((*hooks)->game, game->name) == 0) {
            return *hooks;
        }
    }
    return &none;
}
