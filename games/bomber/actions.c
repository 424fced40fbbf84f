#include "actions.h"

#include <stdio.h>

#include "state.h"

const char *tw_bomber_action_name(uint32_t action) {
    static const char *const names[] = {"stay", "up", "down", "left", "right", "bomb"};
    return action < BOMBER_ACTION_COUNT ? names[action] : NULL;
}

void bomber_name_action(const void *rules, uint32_t action, char name[TW_ACTION_NAME_SIZE]) {
    (void)rules;
    snprintf(name, TW_ACTION_NAME_SIZE, "%s",
             action < BOMBER_ACTION_COUNT ? tw_bomber_action_name(action) : "");
}
