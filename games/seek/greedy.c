// The classic seeker: it looks one step ahead.
#include "seeker.h"

typedef struct lookout_hunt {
    const seek_seeker *seeker;
    double least_chance; // below which a look tells next to nothing
    tw_cell cell;
    double gain;
} lookout_hunt;

static void try_lookout(lookout_hunt *hunt, tw_cell cell) {
    tw_prospect prospect = seek_prospect_from(hunt->seeker, cell);
    // A sure sighting gains no information, but it wins.
    double gain = prospect.gain + prospect.chance;
    if (prospect.chance >= hunt->least_chance && gain > hunt->gain) {
        hunt->cell = cell;
        hunt->gain = gain;
    }
}

static void try_nearest_lookouts(void *context, const tw_trace_step *step) {
    lookout_hunt *hunt = context;
    if (step->kind == TW_TRACE_CLOSED && hunt->gain == 0) {
        try_lookout(hunt, step->cell);
    }
}

// Writes one seeker's walk into the plan, and returns its turns. Going all the way to the lookout,
// and ignoring crumbs, is what keeps it from stepping back and forth.
static uint32_t walk_greedily(seek_seeker *seeker, uint32_t index) {
    const seek_rules *rules = seeker->rules;
    tw_cell at = seeker->memory.last.seekers[index];
    lookout_hunt hunt = {seeker, 0.5 / rules->open_count, at, 0};
    for (uint32_t action = TW_SEEK_UP; action < rules->action_count; action++) {
        if (tw_grid_cost(seeker->grid, seek_moved(rules, at, action))) {
            try_lookout(&hunt, seek_moved(rules, at, action));
        }
    }
    if (hunt.gain > 0) {
        seeker->memory.plan[index] = hunt.cell;
        return 1;
    }
    size_t area = (size_t)rules->width * (size_t)rules->height;
    tw_field_query query = {
        TW_SIZED(tw_field_query), .moves = rules->moves,         .goals = &at,
        .goal_count = 1,          .trace = try_nearest_lookouts, .trace_context = &hunt};
    tw_fill_field(seeker->search, &query, seeker->costs, area);
    uint32_t steps = (uint32_t)seeker->costs[hunt.cell.y * rules->width + hunt.cell.x];
    seeker->memory.plan[index] = at;
    for (uint32_t turn = steps; turn-- > 0;) {
        if (turn < TW_MAX_HORIZON) {
            seeker->memory.plan[turn * rules->seeker_count + index] = hunt.cell;
        }
        tw_step_downhill(seek_search_grid(seeker), &query, seeker->costs, hunt.cell, &hunt.cell);
    }
    return steps > 0 ? steps : 1;
}

void seek_plan_greedily(seek_seeker *seeker) {
    seeker->memory.turns = TW_MAX_HORIZON;
    for (uint32_t index = 0; index < seeker->rules->seeker_count; index++) {
        uint32_t turns = walk_greedily(seeker, index);
        seeker->memory.turns = turns < seeker->memory.turns ? turns : seeker->memory.turns;
    }
}
