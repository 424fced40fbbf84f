#include <tilewit/match.h>

#include <math.h>

// A normal variable falls within this many standard deviations 95 times in 100.
static const double z_95 = 1.959963984540054;

tw_status tw_match_play(tw_session *session, uint64_t seed, uint64_t first, uint64_t count,
                        tw_match_totals *totals) {
    if (!session || !totals) {
        return TW_BAD_ARGUMENT;
    }
    for (uint64_t played = 0; played < count; played++) {
        tw_status status = tw_session_start(session, seed, first + played);
        while (status == TW_OK && tw_session_progress(session).outcome == TW_PLAYING) {
            status = tw_session_step(session);
        }
        if (status != TW_OK) {
            return status;
        }
        tw_match_add(totals, tw_session_progress(session));
    }
    return TW_OK;
}

void tw_match_add(tw_match_totals *totals, tw_game_progress ending) {
    totals->games++;
    totals->wins += ending.outcome == TW_WON;
    totals->losses += ending.outcome == TW_LOST;
    totals->draws += ending.outcome == TW_DRAWN;
    totals->turns += ending.turns;
    totals->squared_turns += (uint64_t)ending.turns * ending.turns;
    for (int i = 0; i < TW_MAX_TALLIES; i++) {
        totals->tallies[i] += ending.tallies[i];
    }
}

void tw_match_merge(tw_match_totals *totals, const tw_match_totals *more) {
    totals->games += more->games;
    totals->wins += more->wins;
    totals->losses += more->losses;
    totals->draws += more->draws;
    totals->turns += more->turns;
    totals->squared_turns += more->squared_turns;
    for (int i = 0; i < TW_MAX_TALLIES; i++) {
        totals->tallies[i] += more->tallies[i];
    }
}

tw_estimate tw_match_win_rate(const tw_match_totals *totals) {
    if (totals->games == 0) {
        return (tw_estimate){.high = 1};
    }
    double games = (double)totals->games;
    double rate = (double)totals->wins / games;
    double pull = z_95 * z_95 / games;
    double centre = (rate + pull / 2) / (1 + pull);
    double reach = sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull);
    // At the two extremes the formula gives 0 and 1 only up to rounding.
    return (tw_estimate){rate, totals->wins == 0 ? 0 : centre - reach,
                         totals->wins == totals->games ? 1 : centre + reach};
}

tw_estimate tw_match_mean_turns(const tw_match_totals *totals) {
    if (totals->games == 0) {
        return (tw_estimate){0};
    }
    double games = (double)totals->games;
    double mean = (double)totals->turns / games;
    double scatter = (double)totals->squared_turns - mean * (double)totals->turns;
    double reach = games > 1 && scatter > 0 ? z_95 * sqrt(scatter / (games - 1) / games) : 0;
    return (tw_estimate){mean, mean > reach ? mean - reach : 0, mean + reach};
}
