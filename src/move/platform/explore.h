// Tries buttons from one state, to find the spots that are a single move away.
//
// A move holds its buttons until it ends. Every tenth of a second, and wherever its footing
// changes, it leaves a fork from which other buttons are tried later. So moves are tried in order
// of how often their buttons change, and one that comes to where another has been, at a like speed,
// is dropped. States are only ever compared, never rounded: every move is one the physics made.
#ifndef TILEWIT_MOVE_PLATFORM_EXPLORE_H
#define TILEWIT_MOVE_PLATFORM_EXPLORE_H

#include "move/platform/forks.h"
#include "move/platform/graph.h"

typedef enum twi_effort {
    TWI_USUAL,
    TWI_THOROUGH, // goes on longer without news
    TWI_FINE,     // forks at every tick, tells nearer states apart, and never gives up
} twi_effort;

typedef struct twi_quest twi_quest;

// The first member of a struct that keeps what is found.
struct twi_quest {
    // An arrival that is wanted is kept, if the body can also stop there. `keep` says whether
    // it is news, and so a reason to search on.
    bool (*wants)(twi_quest *quest, const twi_motion *motion, int32_t spot);
    bool (*keep)(twi_quest *quest, const twi_motion *motion, int32_t spot);
    void (*watch)(twi_quest *quest, tw_pose pose); // each tick; may be NULL
    uint32_t last_tick; // moves end here; `keep` may lower it, to 0 to end the search
    twi_effort effort;
    // Set by the search.
    int32_t home;
    float top_speed; // across, in cells a tick
    float left, top, right, bottom;
};

typedef struct twi_explorer {
    const tw_platforms *graph;
    twi_forks forks;
    // Of the search under way.
    twi_quest *quest;
    uint32_t stride; // ticks between forks
    uint32_t forks_since_news;
    float lowest; // a jump that sinks below this is left to the spots at the ends of its floor
} twi_explorer;

void twi_explore(twi_explorer *explorer, const twi_motion *start, twi_quest *quest);

// Tries one script only, holding its last buttons a little longer if it has not yet arrived.
void twi_try_script(twi_explorer *explorer, const twi_motion *start, const twi_script *script,
                    twi_quest *quest);

void twi_begin_quest(twi_explorer *explorer, const twi_motion *start, twi_quest *quest);
void twi_try_move(twi_explorer *explorer, const twi_motion *fork, uint32_t buttons);

#endif
