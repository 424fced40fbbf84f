#include "verbs/match_report.h"

#include "support/console.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    MOST_BARS = 12,
    LONGEST_BAR = 40,
};

static cJSON *json_interval(tw_estimate estimate) {
    return cJSON_CreateDoubleArray((const double[]){estimate.low, estimate.high}, 2);
}

cJSON *match_as_json(const tw_game *game, const match_results *results) {
    const tw_match_totals *totals = &results->totals;
    cJSON *answer = cJSON_CreateObject();
    json_add(answer, "games", json_whole(totals->games));
    json_add(answer, "wins", json_whole(totals->wins));
    json_add(answer, "losses", json_whole(totals->losses));
    json_add(answer, "draws", json_whole(totals->draws));
    json_add(answer, "mean_turns", cJSON_CreateNumber(tw_match_mean_turns(totals).value));
    json_add(answer, "win_rate_ci", json_interval(tw_match_win_rate(totals)));
    json_add(answer, "mean_turns_ci", json_interval(tw_match_mean_turns(totals)));
    for (int i = 0; i < TW_MAX_TALLIES && game->tally_names && game->tally_names[i]; i++) {
        json_add(answer, game->tally_names[i], json_whole(totals->tallies[i]));
    }
    return answer;
}

// The least of 1, 2, 5, 10, 20, 50 and so on that needs no more than MOST_BARS.
static size_t turns_a_bar(size_t shortest, size_t longest) {
    size_t span = 1;
    for (int i = 0; longest / span - shortest / span >= MOST_BARS; i++) {
        span = i % 3 == 1 ? span / 2 * 5 : span * 2;
    }
    return span;
}

static void print_histogram(const uint64_t *games) {
    size_t shortest = 0;
    size_t longest = LONGEST_COUNTED;
    while (games[shortest] == 0) {
        shortest++;
    }
    while (games[longest] == 0) {
        longest--;
    }
    size_t span = turns_a_bar(shortest, longest);
    size_t first = shortest / span;
    uint64_t bars[MOST_BARS] = {0};
    uint64_t tallest = 1;
    for (size_t turns = shortest; turns <= longest; turns++) {
        uint64_t height = bars[turns / span - first] += games[turns];
        tallest = height > tallest ? height : tallest;
    }
    printf("\n%s%-12s %10s%s\n", bold(), "turns", "games", plain());
    for (size_t bar = first; bar <= longest / span; bar++) {
        char range[48];
        int used = snprintf(range, sizeof range, "%zu", bar * span);
        if (bar == LONGEST_COUNTED / span) {
            snprintf(range + used, sizeof range - (size_t)used, "+");
        } else if (span > 1) {
            snprintf(range + used, sizeof range - (size_t)used, "-%zu", bar * span + span - 1);
        }
        printf("%-12s %10" PRIu64 "  ", range, bars[bar - first]);
        for (uint64_t i = 0; i * tallest < bars[bar - first] * LONGEST_BAR; i++) {
            fputs(prints_unicode() ? "■" : "#", stdout);
        }
        putchar('\n');
    }
}

static void print_count(const char *name, uint64_t count, uint64_t games) {
    printf("%-12s %10" PRIu64 " %6.1f%%", name, count, 100.0 * (double)count / (double)games);
}

void print_match(const tw_game *game, const match_results *results) {
    const tw_match_totals *totals = &results->totals;
    tw_estimate wins = tw_match_win_rate(totals);
    tw_estimate turns = tw_match_mean_turns(totals);
    printf("%s%-12s %10" PRIu64 " %7s   95%% interval%s\n", bold(), "games", totals->games, "",
           plain());
    print_count("wins", totals->wins, totals->games);
    printf("   %.1f%% to %.1f%%\n", 100 * wins.low, 100 * wins.high);
    print_count("losses", totals->losses, totals->games);
    putchar('\n');
    print_count("draws", totals->draws, totals->games);
    printf("\n%-12s %10.2f %7s   %.2f to %.2f\n", "mean turns", turns.value, "", turns.low,
           turns.high);
    for (int i = 0; i < TW_MAX_TALLIES && game->tally_names && game->tally_names[i]; i++) {
        printf("%-12s %10" PRIu64 "\n", game->tally_names[i], totals->tallies[i]);
    }
    if (totals->games > 1) {
        print_histogram(results->games_by_turns);
    }
}
