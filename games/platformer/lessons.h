// What a learner in training learns from its choices. A tactic's reward is the damage dealt until
// the next choice, less a share of the damage taken.
#ifndef PLATFORMER_LESSONS_H
#define PLATFORMER_LESSONS_H

#include "agents.h"

// A choice whose reward is not yet known.
typedef struct open_lesson {
    bool is_open;
    uint32_t situation, tactic;
    double score;
} open_lesson;

struct platformer_training {
    open_lesson lessons[PLATFORMER_MOST_SEATS];
};

// Tells the training, if there is one, that a learner now chooses a tactic, and returns it.
uint32_t platformer_choose_tactic(platformer_mind *mind, uint32_t situation);

// Learns from the choices that are still open when a game ends.
void platformer_end_lessons(const platformer_rules *rules, const platformer_training *training,
                            const platformer_state *ending);

#endif
