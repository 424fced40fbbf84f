// Looks at the cells round the goals, ring by ring.
#include "move/path/survey.h"

typedef struct target_survey {
    const twi_target *target;
    const twi_mover *mover;
    uint32_t region; // of the start, or 0 if the mover may leave it
    int64_t cells_left;
    twi_prospect found;
} target_survey;

// The cell is at an axial offset from a goal.
static void survey_cell(target_survey *survey, tw_cell cell, tw_cell offset, bool is_in_reach) {
    survey->cells_left--;
    if (!twi_mover_fits(survey->mover, cell) ||
        (survey->region && twi_region_of(survey->mover->regions, cell) != survey->region)) {
        return;
    }
    twi_prospect *found = &survey->found;
    int64_t gap = twi_squared_length(twi_topology_of(survey->mover), offset);
    if (gap < found->gap) {
        *found = (twi_prospect){found->may_arrive, gap, 0, cell};
    }
    found->cell_count += gap == found->gap;
    found->may_arrive |= is_in_reach && !found->may_arrive &&
                         (!survey->target->grid || twi_is_target(survey->target, cell));
}

// Leaves out the parts of the ring that are off the map.
static void survey_flat_ring(target_survey *survey, tw_cell goal, int32_t ring, bool is_in_reach) {
    const twi_terrain *terrain = survey->mover->walker.terrain;
    int32_t last_x = twi_min(goal.x + ring, terrain->width - 1);
    int32_t last_y = twi_min(goal.y + ring, terrain->height - 1);
    for (int32_t y = twi_max(goal.y - ring, 0); y <= last_y; y++) {
        bool is_edge = abs(y - goal.y) == ring;
        for (int32_t x = is_edge ? twi_max(goal.x - ring, 0) : goal.x - ring; x <= last_x;
             x += is_edge ? 1 : 2 * ring) {
            survey_cell(survey, (tw_cell){x, y}, (tw_cell){x - goal.x, y - goal.y}, is_in_reach);
        }
        survey->cells_left--;
    }
}

static void survey_ring(target_survey *survey, tw_cell goal, int32_t ring, bool is_in_reach) {
    const twi_topology *topology = twi_topology_of(survey->mover);
    if (topology->is_flat) {
        survey_flat_ring(survey, goal, ring, is_in_reach);
        return;
    }
    for (int32_t number = 0; number < twi_ring_length(topology, ring); number++) {
        tw_cell offset = twi_ring_offset(topology, ring, number);
        tw_cell cell;
        survey_cell(survey, twi_cell_by(topology, goal, offset, &cell) ? cell : (tw_cell){-1, -1},
                    offset, is_in_reach);
    }
}

// No cell of a ring has a smaller gap.
static int64_t least_gap_of_ring(const twi_topology *topology, int64_t ring) {
    return twi_is_hex(topology) ? 3 * ring * ring / 4 : ring * ring;
}

twi_prospect twi_survey_target(const twi_target *target, const twi_mover *mover, tw_cell from,
                               bool finds_nearest) {
    const twi_terrain *terrain = mover->walker.terrain;
    target_survey survey = {target, mover, mover->regions ? twi_region_of(mover->regions, from) : 0,
                            .cells_left = 4 * (int64_t)twi_cell_count(terrain),
                            .found = {.gap = INT64_MAX}};
    survey_cell(&survey, target->goals[0], (tw_cell){0, 0}, true);
    if (survey.found.may_arrive) {
        return survey.found; // as most queries do
    }
    int32_t reach = target->radius + target->body.high;
    for (int32_t ring = 0;
         ring <= reach ||
         (finds_nearest && least_gap_of_ring(&terrain->topology, ring) <= survey.found.gap);
         ring++) {
        for (uint32_t goal = 0; goal < target->goal_count; goal++) {
            survey_ring(&survey, target->goals[goal], ring, ring <= reach);
            // Past this many cells, a search finds out sooner.
            if (survey.found.may_arrive || survey.cells_left < 0) {
                return (twi_prospect){.may_arrive = true, .cell_count = survey.found.may_arrive};
            }
        }
    }
    return survey.found;
}
