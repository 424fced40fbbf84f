#include "draw/picture.h"
#include "levels/levels.h"
#include "seek/seek.h"
#include "support/console.h"
#include "support/fail.h"
#include "verbs/eye.h"

#include <tilewit/sweep.h>

#include <inttypes.h>
#include <stdlib.h>

const flag solve_seek_flags[] = {
    {"from", "where all the seekers start", FLAG_CELL, .is_required = true},
    {"seekers", "how many there are (1)", FLAG_NUMBER, .value = "K", .least = 1,
     .most = TW_MAX_SWEEPERS},
    {"hider", "one who knows the plan, or one who keeps still (perfect)", FLAG_CHOICE,
     .value = "perfect|still"},
    {"shape", "how the seekers see (rays)", FLAG_CHOICE, .value = "symmetric|rays"},
    RADIUS_FLAG,
    {"any", "for a perfect hider, take any sure plan; this is much faster", .kind = FLAG_SWITCH},
    {"budget", "the most nodes to search (200000000)", FLAG_NUMBER, .least = 1, .most = 1LL << 53},
    PNG_FLAG,
    {0},
};

typedef struct solution {
    tw_sweep_query query;
    tw_status status;
    tw_plan plan;
    double turns;
} solution;

static void search(tw_sweep *sweep, uint64_t budget, solution *solved) {
    const uint64_t slice = 1 << 20;
    tw_plan *plan = &solved->plan;
    progress_bar bar = start_progress("nodes", budget);
    do {
        uint64_t left = budget - plan->expanded;
        solved->status = tw_sweep_run(sweep, left < slice ? left : slice, plan);
        show_progress(&bar, plan->expanded < budget ? plan->expanded : budget);
    } while (solved->status == TW_OUT_OF_BUDGET && plan->expanded < budget);
    end_progress(&bar);
    plan->capacity = plan->length * solved->query.seeker_count;
    plan->cells = allocate(plan->capacity + 1, sizeof *plan->cells);
    if (solved->status == TW_TRUNCATED) {
        solved->status = tw_sweep_run(sweep, 0, plan);
    }
    must(solved->status == TW_NO_MEMORY ? TW_NO_MEMORY : TW_OK);
    solved->turns = tw_sweep_turns(sweep);
}

static void print_as_json(const solution *solved) {
    bool is_known = solved->status == TW_OK || solved->status == TW_IMPOSSIBLE;
    bool is_found = solved->status == TW_OK;
    cJSON *answer = cJSON_CreateObject();
    json_add(answer, "status",
             cJSON_CreateString(is_known ? "solved" : tw_status_name(solved->status)));
    json_add(answer, "guaranteed", is_known ? cJSON_CreateBool(is_found) : cJSON_CreateNull());
    json_add(answer, "turns", is_found ? cJSON_CreateNumber(solved->turns) : cJSON_CreateNull());
    json_add(answer, "plan",
             json_plan(solved->plan.cells, solved->plan.turns, solved->query.seeker_count));
    print_json(answer);
}

static void print_verdict(const solution *solved) {
    bool is_still = solved->query.aim == TW_SWEEP_STILL;
    uint32_t length = solved->plan.length;
    if (solved->status == TW_OK && is_still) {
        printf("%s%.3f turns on average%s, the least possible, and %u at worst.\n", bold(),
               solved->turns, plain(), length);
    } else if (solved->status == TW_OK) {
        printf("%sA sighting is guaranteed in %u turn%s%s%s.\n", bold(), length, plural(length),
               plain(), solved->query.aim == TW_SWEEP_ANY ? "" : ", the fewest possible");
    } else if (solved->status == TW_IMPOSSIBLE) {
        printf("%sNo plan guarantees a sighting%s: %s.\n", bold(), plain(),
               is_still ? "some cell can never be seen" : "the hider can always slip away");
    } else {
        printf("%sNot known%s: the search ran out of %s after %" PRIu64 " nodes.%s\n", bold(),
               plain(), solved->status == TW_TOO_LARGE ? "memory" : "--budget",
               solved->plan.expanded, solved->query.aim == TW_SWEEP_SHORTEST ? " Try --any." : "");
    }
}

// Each seeker's walk is drawn, and then told in letters.
static void show_solution(const arguments *given, const tw_tiles *tiles, const tw_grid *grid,
                          const solution *solved) {
    uint32_t team = solved->query.seeker_count;
    uint32_t turns = solved->plan.turns;
    tw_cell *walks = allocate((size_t)team * (turns + 1), sizeof *walks);
    picture map = picture_of_level(tiles);
    tw_scene_set_grid(map.scene, grid);
    for (size_t seeker = 0; seeker < team; seeker++) {
        tw_cell *walk = walks + seeker * (turns + 1);
        walk[0] = solved->query.seekers->at;
        for (size_t turn = 0; turn < turns; turn++) {
            walk[turn + 1] = solved->plan.cells[turn * team + seeker];
        }
        mark_cells(&map, MAP_ROUTE, walk, turns + 1);
    }
    place_marker(&map, MAP_START, walks[0]);
    show_picture(given, &map);
    if (!has_flag(given, "json")) {
        for (size_t seeker = 0; seeker < team; seeker++) {
            walks[seeker] = walks[seeker * (turns + 1)];
        }
        print_plan(grid, walks, solved->plan.cells, (uint32_t)turns, (uint32_t)team);
    }
    tw_scene_destroy(map.scene);
    free(walks);
}

static tw_sweep_aim aim_of(const arguments *given) {
    if (flag_choice(given, "hider", 0) == 0) {
        return has_flag(given, "any") ? TW_SWEEP_ANY : TW_SWEEP_SHORTEST;
    }
    if (has_flag(given, "any")) {
        fail_usage("--any is for a perfect hider");
    }
    return TW_SWEEP_STILL;
}

// Before the grid is made, which takes seconds for the largest maps.
static void check_open_cells(const char *name, const tw_tiles *tiles) {
    const uint8_t *letters = tiles->ids;
    size_t count = 0;
    for (size_t i = 0; i < (size_t)tiles->width * (size_t)tiles->height; i++) {
        count += !(tiles->meanings[letters[i]].flags & TW_SOLID);
    }
    if (count > TW_MAX_SWEEP_CELLS) {
        fail_input("%s: an exact plan needs a map of at most %d open cells, and this has %zu", name,
                   TW_MAX_SWEEP_CELLS, count);
    }
}

static tw_grid *grid_of(const char *name, const tw_level *level, const tw_topology *topology) {
    tw_grid *grid = NULL;
    tw_error error = {0};
    must_read(tw_grid_create_with(tw_level_tiles(level), topology, NULL, &grid, &error), name,
              &error);
    return grid;
}

void solve_seek(const arguments *given) {
    refuse_diagonal_cost(given);
    tw_eye eyes[TW_MAX_SWEEPERS];
    solution solved = {.query = {TW_SIZED(tw_sweep_query), .aim = aim_of(given), .seekers = eyes,
                                 .seeker_count = (uint32_t)flag_number(given, "seekers", 1)},
                       .plan = {TW_SIZED(tw_plan)}};
    const char *name = name_of_input(operand_of(given));
    tw_topology topology = read_topology(given);
    tw_level *level = load_level_with(given, &topology);
    solved.query.moves = is_hexagonal(topology.layout) ? 0 : 4;
    for (size_t seeker = 0; seeker < TW_MAX_SWEEPERS; seeker++) {
        eyes[seeker] = eye_of(given, tw_level_tiles(level), TW_SIGHT_RAYS);
    }
    check_open_cells(name, tw_level_tiles(level));
    tw_grid *grid = grid_of(name, level, &topology);
    tw_sweep *sweep = NULL;
    tw_status status = tw_sweep_create(grid, &solved.query, NULL, &sweep);
    if (status == TW_START_BLOCKED) {
        fail_input("%s: --from %d,%d is a wall", name, eyes->at.x, eyes->at.y);
    }
    must(status);
    search(sweep, (uint64_t)flag_number(given, "budget", 200000000), &solved);
    if (wants_picture(given)) {
        show_solution(given, tw_level_tiles(level), grid, &solved);
    }
    (has_flag(given, "json") ? print_as_json : print_verdict)(&solved);
    free(solved.plan.cells);
    tw_sweep_destroy(sweep);
    tw_grid_destroy(grid);
    free_topology(&topology);
    tw_level_destroy(level);
}
