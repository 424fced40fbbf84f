// Each seeker tries the shortest ways to the most promising districts, and takes the stretch that
// shows the most for its length. What it will see is then taken out of the chances, so the team
// splits up.
#include "decide/planner/greedy.h"

#include "world/breadth_first.h"

enum {
    DISTRICT_SIDE = 4,
    MOST_WALKS_TRIED = 48,
    WALK_OVERHEAD = 3,   // turns added to each length, so that crumbs close by do not always win
    CELLS_A_NODE = 128,  // of a view, against the budget
    CELLS_A_SKIP = 1024, // wide views overlap so much that a step is skipped for each of these
};

typedef struct greedy_walk {
    int32_t end; // a cell's index
    int32_t steps;
    double worth;
} greedy_walk;

static size_t districts_across(int32_t cells) {
    return (size_t)(cells + DISTRICT_SIDE - 1) / DISTRICT_SIDE;
}

size_t twi_count_districts(const twi_terrain *terrain) {
    return districts_across(terrain->width) * districts_across(terrain->height);
}

static twi_district *district_of(const tw_planner *planner, tw_cell cell) {
    return &planner->districts[(uint32_t)cell.y / DISTRICT_SIDE *
                                   districts_across(planner->terrain->width) +
                               (uint32_t)cell.x / DISTRICT_SIDE];
}

static int32_t count_steps_to(const tw_planner *planner, uint32_t index) {
    int32_t steps = 0;
    for (; planner->parents[index] != index; index = planner->parents[index]) {
        steps++;
    }
    return steps;
}

// A seeker may see cells that it cannot walk to: behind a fence, or too narrow for its body. The
// search goes on through them, and each one's chance counts at the nearest cell of the seeker's, if
// it is in view from there. That cell becomes its parent.
static void survey_from_afar(tw_planner *planner, twi_eye eye, twi_bfs search) {
    const twi_terrain *terrain = planner->terrain;
    eye.has_cone = false;
    for (twi_bfs_begin_from_reached(&search); twi_bfs_take(&search);) {
        tw_cell cell = twi_bfs_cell(&search);
        uint32_t *lookout = &planner->parents[search.node];
        *lookout = search.steps > 1 ? planner->parents[*lookout] : *lookout;
        float chance = search.steps > 0 ? planner->chances[search.node] : 0;
        if (chance > 0) {
            eye.at = twi_cell_at(terrain, (int32_t)*lookout);
            if (!twi_eye_sees(&eye, cell)) {
                continue;
            }
            twi_district *district = district_of(planner, eye.at);
            district->chance += chance;
            if (chance > district->most) {
                *district = (twi_district){district->chance, chance, (int32_t)*lookout,
                                           count_steps_to(planner, *lookout)};
            }
        }
        if (search.steps < 2 * eye.radius && // as a diagonal is two steps across sides
            (search.steps == 0 || twi_lanes_get(&terrain->clear, cell))) {
            twi_around around;
            twi_cells_around(&terrain->topology, cell, &around);
            around.directions &=
                terrain->topology.sides & ~twi_opaque_sides(&terrain->sides, (int32_t)search.node);
            twi_bfs_reach_around(&search, &around);
        }
    }
}

// Plain walkers on plain terrain are spared the second search, though glass could part them.
static bool may_hide_out_of_reach(const twi_plan_job *job) {
    const tw_planner *planner = job->planner;
    bool is_plain = job->seeker.is_plain;
    for (uint32_t layer = 0; layer < job->layer_count; layer++) {
        is_plain = is_plain && job->layers[layer].hider.is_plain;
    }
    for (uint32_t index = 0; !is_plain && index < twi_cell_count(planner->terrain); index++) {
        if (!planner->reached[index] && planner->chances[index] > 0) {
            return true;
        }
    }
    return false;
}

// Breadth first from the seeker, adding each cell's chance to its district.
static void survey_districts(const twi_plan_job *job, const twi_eye *eye) {
    tw_planner *planner = job->planner;
    const twi_terrain *terrain = planner->terrain;
    memset(planner->reached, 0, twi_cell_count(terrain));
    memset(planner->districts, 0, planner->district_count * sizeof *planner->districts);
    twi_bfs search = {planner->reached, planner->queue, planner->parents,
                      .stride = (uint32_t)terrain->width};
    for (twi_bfs_begin(&search, twi_bfs_node(&search, eye->at)); twi_bfs_take(&search);) {
        twi_district *district = district_of(planner, twi_bfs_cell(&search));
        float chance = planner->chances[search.node];
        district->chance += chance;
        if (chance > district->most) {
            *district =
                (twi_district){district->chance, chance, (int32_t)search.node, search.steps};
        }
        twi_bfs_reach_by_mover(&search, &job->seeker);
    }
    if (may_hide_out_of_reach(job)) {
        survey_from_afar(planner, *eye, search);
    }
}

// Takes the district with the most chance for its distance off the list. Its worth is 0 if none
// is left.
static greedy_walk take_best_district(const tw_planner *planner) {
    twi_district *best = planner->districts;
    for (size_t index = 1; index < planner->district_count; index++) {
        twi_district *district = &planner->districts[index];
        if (district->chance * (float)(best->steps + WALK_OVERHEAD) >
            best->chance * (float)(district->steps + WALK_OVERHEAD)) {
            best = district;
        }
    }
    greedy_walk taken = {best->likeliest, best->steps, best->chance};
    best->chance = 0;
    return taken;
}

// Leaves the indices of the walk's cells in the queue, the seeker's first. A walk of no steps is a
// wait.
static void trace_walk(const tw_planner *planner, greedy_walk way) {
    uint32_t index = (uint32_t)way.end;
    for (int32_t step = way.steps; step >= 0; step--) {
        planner->queue[step] = index;
        index = planner->parents[index];
    }
}

static tw_cell traced_cell(const tw_planner *planner, int32_t step) {
    return twi_cell_at(planner->terrain, (int32_t)planner->queue[step]);
}

typedef struct walk_tally {
    tw_planner *planner;
    bool is_taken; // the seeker will walk it, so what it sees leaves the chances
    float miss;
    double found;
    int32_t view_size; // of the latest look
} walk_tally;

static void tally_cell(void *context, tw_cell cell) {
    walk_tally *tally = context;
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

// Returns the walk's best stretch from its start.
static greedy_walk tally_walk(twi_plan_job *job, uint32_t seeker, greedy_walk way,
                              walk_tally *tally) {
    tw_planner *planner = job->planner;
    if (++planner->stamp == 0) {
        memset(planner->stamps, 0, twi_cell_count(planner->terrain) * sizeof *planner->stamps);
        planner->stamp = 1;
    }
    trace_walk(planner, way);
    twi_eye eye = job->eyes[seeker];
    greedy_walk best = {0};
    for (int32_t step = twi_min(way.steps, 1); step <= way.steps;
         step += 1 + twi_max(0, twi_min(tally->view_size / CELLS_A_SKIP, way.steps - step - 1))) {
        eye.at = traced_cell(planner, twi_max(step - 1, 0));
        twi_step_eye(&eye, traced_cell(planner, step));
        tally->view_size = 0;
        twi_visit_view(&eye, tally_cell, tally);
        job->expanded += 1 + (uint32_t)tally->view_size / CELLS_A_NODE;
        double worth = tally->found / (twi_max(step, 1) + WALK_OVERHEAD);
        if (worth > best.worth) {
            best = (greedy_walk){twi_index(planner->terrain, eye.at), step, worth};
        }
    }
    return best;
}

static greedy_walk choose_greedy_walk(twi_plan_job *job, uint32_t seeker) {
    survey_districts(job, &job->eyes[seeker]);
    uint64_t began = job->expanded;
    uint64_t share = job->query.budget / job->query.seeker_count;
    greedy_walk best = {0};
    for (int tried = 0; tried < MOST_WALKS_TRIED && job->expanded - began <= share; tried++) {
        greedy_walk way = take_best_district(job->planner);
        if (way.worth == 0) {
            break;
        }
        walk_tally tally = {job->planner, false, job->eyes[seeker].miss, 0, 0};
        greedy_walk stretch = tally_walk(job, seeker, way, &tally);
        best = stretch.worth > best.worth ? stretch : best;
    }
    return best;
}

void twi_plan_greedily(twi_plan_job *job) {
    job->found = 0;
    job->length = TW_MAX_HORIZON;
    for (uint32_t seeker = 0; seeker < job->query.seeker_count; seeker++) {
        greedy_walk best = choose_greedy_walk(job, seeker);
        if (best.worth > 0) {
            walk_tally tally = {job->planner, true, job->eyes[seeker].miss, 0, 0};
            tally_walk(job, seeker, best, &tally);
            job->found += tally.found;
            job->length = (uint32_t)twi_min((int32_t)job->length, twi_max(best.steps, 1));
        }
        for (int32_t turn = 1; turn <= TW_MAX_HORIZON; turn++) {
            job->walks[seeker][turn] = best.worth > 0
                                           ? traced_cell(job->planner, twi_min(turn, best.steps))
                                           : job->eyes[seeker].at;
        }
    }
    job->length = job->found > 0 ? job->length : 1;
}
