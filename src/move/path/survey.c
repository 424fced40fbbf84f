// Looks at the cells round each goal, nearest first, by halving the map. A square is passed over if
// it is too far to matter, or holds nothing of the start's region.
#include "move/path/survey.h"

enum {
    // In cells and squares looked at. A survey under a budget has the first, and the second more
    // for each node of it.
    SURVEY_ALLOWANCE = 1 << 15,
    LOOKS_A_NODE = 8,
    MOST_WAITING_SQUARES = 48, // three at each size, and one
};

typedef struct target_survey {
    const twi_target *target;
    const twi_mover *mover;
    uint32_t region; // of the start, or 0 if the mover may leave it
    bool finds_nearest;
    int32_t reach;      // in steps, of the target's cells from their goals
    int64_t widest_gap; // that one of those can have
    int64_t looks_left;
    tw_cell goal;
    twi_prospect found;
} target_survey;

typedef struct survey_square {
    tw_cell corner;
    int32_t shift;     // its side is 2 to this power
    int64_t least_gap; // INT64_MAX if it has no cell on the goal's floor
} survey_square;

static bool can_gap_matter(const target_survey *survey, int64_t gap) {
    return gap <= survey->widest_gap ||
           (survey->finds_nearest && gap <= survey->found.gap && gap != INT64_MAX);
}

// The cell is in the start's region, and on the goal's floor.
static void survey_cell(target_survey *survey, tw_cell cell) {
    const twi_topology *topology = twi_topology_of(survey->mover);
    tw_cell offset = twi_axial_between(topology, survey->goal, cell);
    int64_t gap = twi_squared_length(topology, offset);
    survey->looks_left--;
    if (!can_gap_matter(survey, gap) || !twi_mover_fits(survey->mover, cell)) {
        return;
    }
    twi_prospect *found = &survey->found;
    if (gap < found->gap) {
        *found = (twi_prospect){false, gap, 0, cell};
    }
    found->cell_count += gap == found->gap;
    if (twi_steps_in(topology, offset) <= survey->reach) {
        survey->looks_left -= survey->target->goal_count;
        found->may_arrive = !survey->target->grid || twi_is_target(survey->target, cell);
    }
}

static bool is_survey_over(const target_survey *survey) {
    return survey->found.may_arrive || survey->looks_left < 0;
}

static void survey_cells_of_block(target_survey *survey, tw_cell corner) {
    const twi_mover *mover = survey->mover;
    uint64_t cells =
        survey->region ? twi_region_in_block(mover->regions, survey->region, corner) : UINT64_MAX;
    for (; cells && !is_survey_over(survey); cells &= cells - 1) {
        tw_cell cell = {corner.x + twi_lowest_bit(cells) % 8, corner.y + twi_lowest_bit(cells) / 8};
        if (twi_is_inside(mover->walker.terrain, cell) &&
            twi_share_floor(twi_topology_of(mover), cell, survey->goal)) {
            survey_cell(survey, cell);
        }
    }
}

static survey_square square_at(const target_survey *survey, tw_cell corner, int32_t shift) {
    const twi_topology *topology = twi_topology_of(survey->mover);
    const twi_layout *layout = &topology->layout;
    int32_t top = twi_floor_top(topology, survey->goal);
    tw_cell low = {corner.x, twi_max(corner.y - top, 0)};
    tw_cell high = {twi_min(corner.x + (1 << shift), topology->width) - 1,
                    twi_min(corner.y + (1 << shift) - top, topology->floor_height) - 1};
    if (low.x > high.x || low.y > high.y) {
        return (survey_square){corner, shift, INT64_MAX};
    }
    // Round both an even line and an odd one.
    tw_cell shove = layout->shove;
    tw_cell scale = {shove.x ? 2 : 1, shove.y ? 2 : 1};
    twi_bounds box = {
        {scale.x * low.x + twi_min(shove.x, 0), scale.y * low.y + twi_min(shove.y, 0)},
        {scale.x * high.x + twi_max(shove.x, 0), scale.y * high.y + twi_max(shove.y, 0)}};
    tw_cell gaps = twi_gaps_to_bounds(topology, twi_doubled(topology, survey->goal), box);
    tw_cell twice = twi_axial_from_doubled(layout, (tw_cell){2 * gaps.x, 2 * gaps.y});
    return (survey_square){corner, shift, twi_squared_length(topology, twice) / 4};
}

static void survey_round_goal(target_survey *survey) {
    const twi_terrain *terrain = survey->mover->walker.terrain;
    const twi_regions *regions = survey->mover->regions;
    survey_square waiting[MOST_WAITING_SQUARES];
    int32_t shift = twi_highest_bit((uint64_t)(terrain->width | terrain->height | 4)) + 1;
    uint32_t count = 0;
    waiting[count++] = (survey_square){{0, 0}, shift, 0};
    while (count > 0 && !is_survey_over(survey)) {
        survey_square square = waiting[--count];
        survey->looks_left--;
        if (!can_gap_matter(survey, square.least_gap) ||
            (survey->region && square.shift == regions->sector_shift &&
             !twi_is_region_in_sector(regions, survey->region, square.corner))) {
            continue;
        }
        if (square.shift == 3) {
            survey_cells_of_block(survey, square.corner);
            continue;
        }
        // The nearest quarter goes on top.
        uint32_t first = count;
        int32_t half = 1 << (square.shift - 1);
        for (int32_t which = 0; which < 4; which++) {
            tw_cell corner = {square.corner.x + which % 2 * half,
                              square.corner.y + which / 2 * half};
            survey_square quarter = square_at(survey, corner, square.shift - 1);
            uint32_t at = count++;
            for (; at > first && waiting[at - 1].least_gap < quarter.least_gap; at--) {
                waiting[at] = waiting[at - 1];
            }
            waiting[at] = quarter;
        }
    }
}

twi_prospect twi_survey_target(const twi_target *target, const twi_mover *mover, tw_cell from,
                               bool finds_nearest, uint64_t budget) {
    int32_t reach = target->radius + target->body.high;
    // Past a few looks for each cell, a search finds out sooner.
    uint64_t most_nodes = twi_cell_count(mover->walker.terrain);
    target_survey survey = {target,
                            mover,
                            mover->regions ? twi_region_of(mover->regions, from) : 0,
                            finds_nearest,
                            reach,
                            .widest_gap = 2 * (int64_t)reach * reach,
                            .looks_left =
                                SURVEY_ALLOWANCE +
                                LOOKS_A_NODE * (int64_t)(budget < most_nodes ? budget : most_nodes),
                            .found = {.gap = INT64_MAX}};
    for (uint32_t goal = 0; goal < target->goal_count && !is_survey_over(&survey); goal++) {
        survey.goal = target->goals[goal];
        if (!survey.region || twi_region_of(mover->regions, survey.goal) == survey.region) {
            survey_cell(&survey, survey.goal); // most queries end here
        }
    }
    for (uint32_t goal = 0;
         (reach > 0 || finds_nearest) && goal < target->goal_count && !is_survey_over(&survey);
         goal++) {
        survey.goal = target->goals[goal];
        survey_round_goal(&survey);
    }
    if (is_survey_over(&survey) || (finds_nearest && survey.found.cell_count == 0)) {
        return (twi_prospect){.may_arrive = true, .cell_count = survey.found.may_arrive};
    }
    return survey.found;
}
