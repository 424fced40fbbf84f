#include "move/path/target.h"

enum {
    FEW_GOALS = 32 // past it, one box around them all stands in for them
};

static int64_t gap_between(tw_cell a, tw_cell b) {
    return (int64_t)(a.x - b.x) * (a.x - b.x) + (int64_t)(a.y - b.y) * (a.y - b.y);
}

int64_t twi_gap_to_goals(const twi_target *target, tw_cell cell) {
    int64_t least = INT64_MAX;
    for (uint32_t goal = 0; goal < target->goal_count; goal++) {
        int64_t gap = gap_between(cell, target->goals[goal]);
        least = gap < least ? gap : least;
    }
    return least;
}

int64_t twi_gap_to_bounds(const twi_target *target, tw_cell cell) {
    return gap_between(cell, twi_clamped(cell, target->low, target->high));
}

static tw_cell nearest_in_box(tw_cell cell, tw_cell middle, int32_t radius) {
    return twi_clamped(cell, (tw_cell){middle.x - radius, middle.y - radius},
                       (tw_cell){middle.x + radius, middle.y + radius});
}

bool twi_is_target(const twi_target *target, tw_cell cell) {
    if (target->accepts) {
        return target->accepts(target->context, cell);
    }
    if (!tw_same_cell(cell, twi_clamped(cell, target->low, target->high))) {
        return false;
    }
    if (target->nearest_gap) {
        return twi_gap_to_goals(target, cell) <= target->nearest_gap;
    }
    for (uint32_t goal = 0; goal < target->goal_count; goal++) {
        if (tw_same_cell(cell, nearest_in_box(cell, target->goals[goal], target->radius))) {
            return true;
        }
    }
    return false;
}

uint32_t twi_units_to_target(const twi_target *target, tw_cell cell, twi_diagonals diagonals) {
    if (target->goal_count == 1 || target->goal_count > FEW_GOALS) {
        return twi_distance(cell, twi_clamped(cell, target->low, target->high), diagonals);
    }
    uint32_t least = UINT32_MAX;
    for (uint32_t goal = 0; goal < target->goal_count; goal++) {
        tw_cell nearest = nearest_in_box(cell, target->goals[goal], target->radius);
        uint32_t units = twi_distance(cell, nearest, diagonals);
        least = units < least ? units : least;
    }
    return least;
}

void twi_bound_target(twi_target *target) {
    tw_cell low = target->goals[0];
    tw_cell high = low;
    for (uint32_t goal = 1; goal < target->goal_count; goal++) {
        tw_cell cell = target->goals[goal];
        low = (tw_cell){twi_min(low.x, cell.x), twi_min(low.y, cell.y)};
        high = (tw_cell){twi_max(high.x, cell.x), twi_max(high.y, cell.y)};
    }
    target->low = (tw_cell){low.x - target->radius, low.y - target->radius};
    target->high = (tw_cell){high.x + target->radius, high.y + target->radius};
}

void twi_fill_sieve(twi_sieve *sieve, const twi_target *target, const twi_terrain *terrain) {
    bool is_worth_it = target->goal_count > FEW_GOALS;
    sieve->shift_x = twi_highest_bit((uint64_t)terrain->width | 32) - 5;
    sieve->shift_y = twi_highest_bit((uint64_t)terrain->height | 32) - 5;
    memset(sieve->rows, is_worth_it ? 0 : UINT8_MAX, sizeof sieve->rows);
    for (uint32_t goal = 0; is_worth_it && goal < target->goal_count; goal++) {
        tw_cell far_corner = {terrain->width - 1, terrain->height - 1};
        tw_cell low = nearest_in_box((tw_cell){0, 0}, target->goals[goal], target->radius);
        tw_cell high = nearest_in_box(far_corner, target->goals[goal], target->radius);
        uint64_t columns =
            (2ULL << (high.x >> sieve->shift_x)) - (1ULL << (low.x >> sieve->shift_x));
        for (int32_t row = low.y >> sieve->shift_y; row <= high.y >> sieve->shift_y; row++) {
            sieve->rows[row] |= columns;
        }
    }
}

typedef struct target_survey {
    const tw_grid *grid;
    const twi_mover *mover;
    uint32_t region; // of the start, or 0 if the mover may leave it
    int64_t cells_left;
    twi_prospect found;
} target_survey;

static void survey_cell(target_survey *survey, tw_cell cell, tw_cell goal, bool is_in_box) {
    survey->cells_left--;
    if (!twi_mover_fits(survey->mover, cell) ||
        (survey->region && twi_region_of(&survey->grid->regions, cell) != survey->region)) {
        return;
    }
    twi_prospect *found = &survey->found;
    int64_t gap = gap_between(cell, goal);
    if (gap < found->gap) {
        *found = (twi_prospect){found->may_arrive, gap, 0, cell};
    }
    found->cell_count += gap == found->gap;
    found->may_arrive |= is_in_box;
}

// The cells on the map that are `ring` steps from a goal.
static void survey_ring(target_survey *survey, tw_cell goal, int32_t ring, bool is_in_box) {
    const twi_terrain *terrain = &survey->grid->terrain;
    int32_t last_x = twi_min(goal.x + ring, terrain->width - 1);
    int32_t last_y = twi_min(goal.y + ring, terrain->height - 1);
    for (int32_t y = twi_max(goal.y - ring, 0); y <= last_y; y++) {
        bool is_edge = abs(y - goal.y) == ring;
        for (int32_t x = is_edge ? twi_max(goal.x - ring, 0) : goal.x - ring; x <= last_x;
             x += is_edge ? 1 : 2 * ring) {
            survey_cell(survey, (tw_cell){x, y}, goal, is_in_box);
        }
        survey->cells_left--;
    }
}

twi_prospect twi_survey_target(const twi_target *target, const tw_grid *grid,
                               const twi_mover *mover, tw_cell from, bool finds_nearest) {
    target_survey survey = {
        grid, mover, mover->keeps_to_regions ? twi_region_of(&grid->regions, from) : 0,
        .cells_left = 4 * (int64_t)twi_cell_count(&grid->terrain), .found = {.gap = INT64_MAX}};
    survey_cell(&survey, target->goals[0], target->goals[0], true);
    if (survey.found.may_arrive) {
        return survey.found; // as most queries do
    }
    for (int32_t ring = 0;
         ring <= target->radius || (finds_nearest && (int64_t)ring * ring <= survey.found.gap);
         ring++) {
        for (uint32_t goal = 0; goal < target->goal_count; goal++) {
            survey_ring(&survey, target->goals[goal], ring, ring <= target->radius);
            // Past this many cells, a search finds out sooner.
            if (survey.found.may_arrive || survey.cells_left < 0) {
                return (twi_prospect){.may_arrive = true, .cell_count = survey.found.may_arrive};
            }
        }
    }
    return survey.found;
}
