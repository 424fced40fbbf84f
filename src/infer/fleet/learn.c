// Learns an opponent's habits from past layouts.
#include "infer/fleet/habits.h"

#include <math.h>

enum {
    LEARNING_PASSES = 3,
    LEARNING_STEPS = 2
};

// How often each feature of one table was seen, and how often the model expects it.
typedef struct habit_tally {
    int table;
    double seen[TWI_SEA_CELLS], expected[TWI_SEA_CELLS];
} habit_tally;

static void count_feature(const tw_fleet *fleet, int table, twi_hull hull, const int *features,
                          double weight, double *counts) {
    if (table != TWI_BY_CELL && features[table] != TWI_NO_FEATURE) {
        counts[features[table]] += weight;
    }
    for (int y = hull.top; table == TWI_BY_CELL && y <= hull.bottom; y++) {
        for (int x = hull.left; x <= hull.right; x++) {
            counts[y * fleet->width + x] += weight;
        }
    }
}

static void tally_ship(const twi_habit_model *model, const twi_habit_context *context,
                       twi_hull chosen, int length, habit_tally *tally) {
    int features[TWI_BY_CELL];
    twi_berth_liking(model, context, chosen, features);
    count_feature(model->fleet, tally->table, chosen, features, 1, tally->seen);
    twi_hull hulls[TWI_MAX_BERTHS];
    int count = twi_list_hulls(model->fleet, length, &context->taken, hulls);
    double shares[TWI_SEA_CELLS] = {0};
    double total = 0;
    for (int at = 0; at < count; at++) {
        double liking = twi_berth_liking(model, context, hulls[at], features);
        count_feature(model->fleet, tally->table, hulls[at], features, liking, shares);
        total += liking;
    }
    for (size_t at = 0; at < twi_habit_table_at(tally->table).count; at++) {
        tally->expected[at] += shares[at] / total;
    }
}

// Ships may sink in any order, so each layout is read from another ship on.
static void tally_layouts(const twi_habit_model *model, const tw_berth *layouts, size_t count,
                          habit_tally *tally) {
    const tw_fleet *fleet = model->fleet;
    for (size_t index = 0; index < count; index++, layouts += fleet->ship_count) {
        twi_habit_context context = {0};
        for (size_t step = 0; step < fleet->ship_count; step++) {
            size_t ship = (index + step) % fleet->ship_count;
            twi_hull hull = twi_hull_at(layouts[ship], fleet->lengths[ship]);
            tally_ship(model, &context, hull, (int)fleet->lengths[ship], tally);
            twi_add_to_context(fleet, hull, &context);
        }
    }
}

// How widely a table's true weights seem to spread around 1, as a variance: what is left of the
// chi-squared statistic after taking off as much as chance could well give.
static double estimate_spread(const habit_tally *tally) {
    double chi_squared = 0;
    double expected = 0;
    double features = 0;
    for (int at = 0; at < TWI_SEA_CELLS; at++) {
        if (tally->expected[at] > 0) {
            double excess = tally->seen[at] - tally->expected[at];
            chi_squared += excess * excess / (tally->expected[at] + 1);
            expected += tally->expected[at];
            features++;
        }
    }
    double beyond_chance = chi_squared - features - 3 * sqrt(2 * features);
    return beyond_chance > 0 ? beyond_chance / expected : 0;
}

// Iterative scaling, in which each weight is held towards 1 by 1 / spread made-up sightings.
static void fit_habits(twi_habit_model *model, const tw_berth *layouts, size_t count) {
    double spreads[TWI_HABIT_TABLES];
    for (int pass = 0; pass < LEARNING_PASSES; pass++) {
        for (int step = 0; step < TWI_HABIT_TABLES * LEARNING_STEPS; step++) {
            habit_tally tally = {.table = step / LEARNING_STEPS};
            bool is_first = pass == 0 && step % LEARNING_STEPS == 0;
            if (is_first || spreads[tally.table] > 0) {
                tally_layouts(model, layouts, count, &tally);
            }
            double spread = is_first ? estimate_spread(&tally) : spreads[tally.table];
            spreads[tally.table] = spread;
            double *weights = model->weights[tally.table];
            for (int at = 0; at < TWI_SEA_CELLS; at++) {
                weights[at] *=
                    (spread * tally.seen[at] + 1) / (spread * tally.expected[at] + weights[at]);
            }
        }
    }
}

tw_status tw_fleet_learn(const tw_fleet *fleet, const tw_berth *layouts, size_t count,
                         tw_fleet_habits *habits) {
    tw_fleet complete = {TW_SIZED(tw_fleet)};
    bool has_all = layouts && count > 0 && habits && TW_HAS_FIELD(habits, tw_fleet_habits, cells);
    tw_status status = has_all ? tw_fleet_complete(fleet, &complete) : TW_BAD_ARGUMENT;
    for (size_t index = 0; status == TW_OK && index < count; index++) {
        status = tw_fleet_check_layout(&complete, &layouts[index * complete.ship_count],
                                       complete.ship_count);
    }
    if (status != TW_OK) {
        return status;
    }
    twi_habit_model model = {.fleet = &complete};
    for (int at = 0; at < TWI_HABIT_TABLES * TWI_SEA_CELLS; at++) {
        model.weights[at / TWI_SEA_CELLS][at % TWI_SEA_CELLS] = 1;
    }
    size_t skipped = count > TW_FLEET_MAX_LESSONS ? count - TW_FLEET_MAX_LESSONS : 0;
    fit_habits(&model, &layouts[skipped * complete.ship_count], count - skipped);
    for (int table = 0; table < TWI_HABIT_TABLES; table++) {
        uint32_t *learned = (void *)((char *)habits + twi_habit_table_at(table).offset);
        for (size_t at = 0; at < twi_habit_table_at(table).count; at++) {
            double thousandths = 1000 * model.weights[table][at] + 0.5;
            learned[at] = twi_max(1, thousandths < 1e9 ? (int32_t)thousandths : 1000000000);
        }
    }
    return TW_OK;
}
