// From the command line to a game's rules and sessions.
#ifndef CLI_GAME_SETUP_H
#define CLI_GAME_SETUP_H

#include "hooks.h"

typedef struct opened_game {
    tw_rules *rules; // to be destroyed
    tw_seating seating;
} opened_game;

// Reads --level, the topology, --model, --agent, --against and the game's options, where given.
opened_game open_game(const arguments *given, const tw_game *game, game_use use);

// A damaged model, or one for another map, is bad input.
void load_model(tw_rules *rules, const char *path);

// An unknown agent is bad usage.
tw_session *open_session(const opened_game *opened);

// Sets an option, over any earlier value.
void request_setting(game_request *request, const char *name, int64_t value);

// The flags that open_game reads, and --seed, as one block to be freed.
flag *flags_of_game(const tw_game *game, game_use use);

// A seat's view of a session, with its agents' thoughts, printed as text.
void print_session(tw_session *session, uint32_t seat);

#endif
