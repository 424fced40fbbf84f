// Plays a match from C++.
#include <cstdio>
#include <tilewit/tilewit.h>

int main() {
    tw_seating seating = {TW_SIZED(tw_seating), .agent = "careful", .against = "wander"};
    tw_rules *rules;
    tw_session *session;
    tw_match_totals totals = {};
    if (tw_rules_create(tw_game_named("bomber"), nullptr, &rules, nullptr) ||
        tw_session_create(rules, &seating, nullptr, &session, nullptr) ||
        tw_match_play(session, 7, 0, 3, &totals)) {
        return 1;
    }
    std::printf("%d wins, %d turns\n", int(totals.wins), int(totals.turns / totals.games));
    tw_session_destroy(session);
    tw_rules_destroy(rules);
}
