#include "lessons.h"

static const double exploration = 0.2;
static const double weight_of_wounds = 0.3;

static double score_of(const platformer_fighter *fighter) {
    return fighter->damage_dealt - weight_of_wounds * fighter->damage_taken;
}

static void close_lesson(tw_q *tactics, const open_lesson *lesson,
                         const platformer_fighter *fighter, uint32_t next_situation) {
    if (lesson->is_open) {
        tw_q_learn(tactics, lesson->situation, lesson->tactic, score_of(fighter) - lesson->score,
                   next_situation);
    }
}

uint32_t platformer_choose_tactic(platformer_mind *mind, uint32_t situation) {
    const platformer_rules *rules = mind->rules;
    if (!rules->training) {
        return tw_q_best(rules->tactics, situation);
    }
    open_lesson *lesson = &rules->training->lessons[mind->seat];
    close_lesson(rules->tactics, lesson, &mind->self, situation);
    uint32_t tactic = tw_q_choose(rules->tactics, situation, exploration, &mind->memory.random);
    *lesson = (open_lesson){true, situation, tactic, score_of(&mind->self)};
    return tactic;
}

void platformer_end_lessons(const platformer_rules *rules, const platformer_training *training,
                            const platformer_state *ending) {
    for (uint32_t seat = 0; seat < rules->seat_count; seat++) {
        close_lesson(rules->tactics, &training->lessons[seat], &ending->fighters[seat], TW_Q_END);
    }
}
