// Weighs an opponent's habits into the odds.
#include "infer/fleet/habits.h"
#include "infer/fleet/solver.h"

twi_habit_table twi_habit_table_at(int table) {
#define HABIT_TABLE(field) \
    { offsetof(tw_fleet_habits, field), sizeof((tw_fleet_habits *)0)->field / sizeof(uint32_t) }
    static const twi_habit_table tables[TWI_HABIT_TABLES] = {
        HABIT_TABLE(side),    HABIT_TABLE(end),      HABIT_TABLE(direction),
        HABIT_TABLE(nearest), HABIT_TABLE(farthest), HABIT_TABLE(cells),
    };
#undef HABIT_TABLE
    return tables[table];
}

void twi_add_to_context(const tw_fleet *fleet, twi_hull hull, twi_habit_context *context) {
    context->hulls[context->count++] = hull;
    twi_sea_fill(&context->taken, twi_hull_reach(fleet, hull));
}

static void find_habit_features(const tw_fleet *fleet, const twi_habit_context *context,
                                twi_hull hull, int features[TWI_BY_CELL]) {
    int across = twi_min(hull.left, fleet->width - 1 - hull.right);
    int down = twi_min(hull.top, fleet->height - 1 - hull.bottom);
    bool is_down = hull.bottom > hull.top;
    bool is_dot = twi_bow(hull) == twi_stern(hull);
    bool beside_column = is_down || (is_dot && across < down);
    features[TWI_BY_SIDE] = beside_column ? across : down;
    features[TWI_BY_END] = beside_column ? down : across;
    features[TWI_BY_DIRECTION] = is_dot ? TWI_NO_FEATURE : is_down;
    features[TWI_BY_NEAREST] = features[TWI_BY_FARTHEST] = TWI_NO_FEATURE;
    for (int other = 0; other < context->count; other++) {
        int gap = twi_max(0, twi_hull_gap(hull, context->hulls[other]));
        features[TWI_BY_NEAREST] = other ? twi_min(features[TWI_BY_NEAREST], gap) : gap;
        features[TWI_BY_FARTHEST] = twi_max(features[TWI_BY_FARTHEST], gap);
    }
}

double twi_berth_liking(const twi_habit_model *model, const twi_habit_context *context,
                        twi_hull hull, int features[TWI_BY_CELL]) {
    find_habit_features(model->fleet, context, hull, features);
    double liking = 0;
    for (int y = hull.top; y <= hull.bottom; y++) {
        for (int x = hull.left; x <= hull.right; x++) {
            liking += model->weights[TWI_BY_CELL][y * model->fleet->width + x];
        }
    }
    for (int table = 0; table < TWI_BY_CELL; table++) {
        liking *= features[table] == TWI_NO_FEATURE ? 1 : model->weights[table][features[table]];
    }
    return liking;
}

// Sets the group's habitual weights. Returns how much likelier the habits make what is known of it.
static double favour_group(tw_fleet_solver *solver, const twi_habit_model *model,
                           const twi_habit_context *context, const twi_group *group) {
    int features[TWI_BY_CELL];
    for (int berth = group->first; berth < group->first + group->count; berth++) {
        solver->habitual[berth] =
            solver->weights[berth] *
            twi_berth_liking(model, context, solver->position.hulls[berth], features);
    }
    double now = twi_scale_group(group, solver->habitual) / group->ships;
    twi_hull hulls[TWI_MAX_BERTHS];
    int count = twi_list_hulls(model->fleet, group->length, &context->taken, hulls);
    double before = 0;
    for (int at = 0; at < count; at++) {
        before += twi_berth_liking(model, context, hulls[at], features);
    }
    double evidence = 1;
    for (int ship = 0; ship < group->ships && count > 0; ship++) {
        evidence *= now * count / before;
    }
    return evidence;
}

static twi_hull likeliest_hull(const tw_fleet_solver *solver, const twi_group *group) {
    int best = group->first;
    for (int berth = group->first; berth < group->first + group->count; berth++) {
        best = solver->weights[berth] > solver->weights[best] ? berth : best;
    }
    return solver->position.hulls[best];
}

// The layout either follows the habits or is random, and Bayes' rule says how likely each is by
// now. Each ship is weighed among the ships sunk before it.
void twi_weigh_habits(tw_fleet_solver *solver) {
    const twi_position *position = &solver->position;
    const tw_fleet_habits *habits = position->query.habits;
    if (!habits) {
        return;
    }
    twi_habit_model model = {.fleet = &position->fleet};
    for (int table = 0; table < TWI_HABIT_TABLES; table++) {
        const uint32_t *given =
            (const void *)((const char *)habits + twi_habit_table_at(table).offset);
        for (size_t at = 0; at < twi_habit_table_at(table).count; at++) {
            model.weights[table][at] = given[at] ? given[at] / 1000.0 : 1;
        }
    }
    double trust = habits->trust ? habits->trust : TW_FLEET_USUAL_TRUST;
    double follows = trust;
    twi_habit_context context = {0};
    for (int index = 0; index < position->group_count; index++) {
        const twi_group *group = &position->groups[index];
        follows *= favour_group(solver, &model, &context, group);
        if (group->sunk_by) {
            twi_add_to_context(model.fleet, likeliest_hull(solver, group), &context);
        }
    }
    // Written so that extreme weights, which take the evidence out of range, still give a share.
    double share =
        follows > 0 && follows < 0x1p100 ? follows / (follows + 100 - trust) : follows > 0;
    for (int index = 0; index < position->group_count; index++) {
        const twi_group *group = &position->groups[index];
        for (int berth = group->first; berth < group->first + group->count; berth++) {
            solver->weights[berth] += share * (solver->habitual[berth] - solver->weights[berth]);
        }
    }
}
