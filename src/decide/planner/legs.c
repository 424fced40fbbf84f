// Planning for large maps, where the belief changes little while a seeker walks. Each seeker tries
// the shortest ways to the most promising districts, and takes the stretch that shows the most for
// its length. What it will see is then taken out of the chances, so the team splits up.
#include "decide/planner/planner.h"
#include "move/path/search.h"

enum {
    MOST_LEGS_TRIED = 48,
    LEG_OVERHEAD = 3,    // turns added to each length, so that crumbs close by do not always win
    CELLS_A_NODE = 128,  // of a view, against the budget
    CELLS_A_SKIP = 1024, // wide views overlap so much that a step is skipped for each of these
    NOT_REACHED = UINT8_MAX,
};

typedef struct leg {
    int32_t end; // a cell's index
    int32_t steps;
    double worth;
} leg;

static twi_district *district_of(const tw_planner *planner, tw_cell cell) {
    int32_t across = (planner->terrain->width + TWI_DISTRICT - 1) / TWI_DISTRICT;
    return &planner->districts[cell.y / TWI_DISTRICT * across + cell.x / TWI_DISTRICT];
}

// Breadth first from the seeker, adding each cell's chance to its district.
static void survey_districts(const twi_plan_job *job, tw_cell start) {
    tw_planner *planner = job->planner;
    const twi_terrain *terrain = planner->terrain;
    memset(planner->ways_back, NOT_REACHED, twi_cell_count(terrain));
    memset(planner->districts, 0, planner->district_count * sizeof *planner->districts);
    planner->ways_back[twi_index(terrain, start)] = TWI_HERE;
    planner->queue[0] = twi_pack(start);
    size_t count = 1;
    size_t next = 0;
    for (int32_t steps = 0; next < count; steps++) {
        for (size_t end = count; next < end; next++) {
            tw_cell cell = twi_unpack(planner->queue[next]);
            int32_t index = twi_index(terrain, cell);
            twi_district *district = district_of(planner, cell);
            float chance = planner->chances[index];
            district->chance += chance;
            if (chance > district->most) {
                *district = (twi_district){district->chance, chance, index, steps};
            }
            for (uint32_t rest = twi_moves_from(terrain, job->diagonals, cell); rest;
                 rest &= rest - 1) {
                int32_t move = twi_lowest_bit(rest);
                uint8_t *way_back =
                    &planner->ways_back[index + twi_index(terrain, twi_offset(move))];
                if (*way_back == NOT_REACHED) {
                    *way_back = (uint8_t)twi_opposite(move);
                    planner->queue[count++] = twi_pack(twi_stepped(cell, move, 1));
                }
            }
        }
    }
}

// Takes the district with the most chance for its distance off the list. Its worth is 0 if none
// is left.
static leg take_best_district(const tw_planner *planner) {
    twi_district *best = planner->districts;
    for (size_t index = 1; index < planner->district_count; index++) {
        twi_district *district = &planner->districts[index];
        if (district->chance * (float)(best->steps + LEG_OVERHEAD) >
            best->chance * (float)(district->steps + LEG_OVERHEAD)) {
            best = district;
        }
    }
    leg taken = {best->likeliest, best->steps, best->chance};
    best->chance = 0;
    return taken;
}

// Leaves the leg's cells in the queue, the seeker's first. A leg of no steps is a wait.
static void trace_leg(const tw_planner *planner, leg way) {
    tw_cell cell = twi_cell_at(planner->terrain, way.end);
    for (int32_t step = way.steps; step >= 0; step--) {
        planner->queue[step] = twi_pack(cell);
        cell = twi_stepped(cell, planner->ways_back[twi_index(planner->terrain, cell)], 1);
    }
}

typedef struct leg_tally {
    tw_planner *planner;
    bool is_taken; // the seeker will walk it, so what it sees leaves the chances
    float miss;
    double found;
    int32_t view_size; // of the latest look
} leg_tally;

static void tally_cell(void *context, tw_cell cell) {
    leg_tally *tally = context;
    tw_planner *planner = tally->planner;
    int32_t index = twi_index(planner->terrain, cell);
    tally->view_size++;
    if (planner->stamps[index] != planner->stamp) {
        planner->stamps[index] = planner->stamp;
        tally->found += planner->chances[index] * (1 - tally->miss);
        // A little is left, so that the last of a team still has somewhere to go.
        planner->chances[index] *= tally->is_taken ? tally->miss + 1e-3F : 1;
    }
}

// Returns the leg's best stretch from its start.
static leg walk_leg(twi_plan_job *job, uint32_t seeker, leg way, leg_tally *tally) {
    tw_planner *planner = job->planner;
    if (++planner->stamp == 0) {
        memset(planner->stamps, 0, twi_cell_count(planner->terrain) * sizeof *planner->stamps);
        planner->stamp = 1;
    }
    trace_leg(planner, way);
    twi_eye eye = job->eyes[seeker];
    leg best = {0};
    for (int32_t step = twi_min(way.steps, 1); step <= way.steps;
         step += 1 + twi_max(0, twi_min(tally->view_size / CELLS_A_SKIP, way.steps - step - 1))) {
        eye.at = twi_unpack(planner->queue[twi_max(step - 1, 0)]);
        twi_step_eye(&eye, twi_unpack(planner->queue[step]));
        tally->view_size = 0;
        twi_visit_view(&eye, tally_cell, tally);
        job->expanded += 1 + (uint32_t)tally->view_size / CELLS_A_NODE;
        double worth = tally->found / (twi_max(step, 1) + LEG_OVERHEAD);
        if (worth > best.worth) {
            best = (leg){twi_index(planner->terrain, eye.at), step, worth};
        }
    }
    return best;
}

static leg choose_leg(twi_plan_job *job, uint32_t seeker) {
    survey_districts(job, job->eyes[seeker].at);
    uint64_t began = job->expanded;
    uint64_t share = job->query.budget / job->query.seeker_count;
    leg best = {0};
    for (int tried = 0; tried < MOST_LEGS_TRIED && job->expanded - began <= share; tried++) {
        leg way = take_best_district(job->planner);
        if (way.worth == 0) {
            break;
        }
        leg_tally tally = {job->planner, false, job->eyes[seeker].miss, 0, 0};
        leg stretch = walk_leg(job, seeker, way, &tally);
        best = stretch.worth > best.worth ? stretch : best;
    }
    return best;
}

void twi_plan_by_legs(twi_plan_job *job) {
    job->found = 0;
    job->length = TW_MAX_HORIZON;
    for (uint32_t seeker = 0; seeker < job->query.seeker_count; seeker++) {
        leg best = choose_leg(job, seeker);
        if (best.worth > 0) {
            leg_tally tally = {job->planner, true, job->eyes[seeker].miss, 0, 0};
            walk_leg(job, seeker, best, &tally);
            job->found += tally.found;
            job->length = (uint32_t)twi_min((int32_t)job->length, twi_max(best.steps, 1));
        }
        for (int32_t turn = 1; turn <= TW_MAX_HORIZON; turn++) {
            job->walks[seeker][turn] =
                best.worth > 0 ? twi_unpack(job->planner->queue[twi_min(turn, best.steps)])
                               : job->eyes[seeker].at;
        }
    }
    job->length = job->found > 0 ? job->length : 1;
}
