// To a near goal, or across open ground, a jump point search may end sooner than two climbs.
#include "move/path/shortcuts/shortcut_trials.h"

#include <tilewit/random.h>

#include "move/path/shortcuts/shortcuts.h"

enum {
    FIRST_DISTANCE = 8,
    TRIALS_A_DISTANCE = 48,
    DRAWS_A_DISTANCE = 40 * TRIALS_A_DISTANCE,
    // What a node takes, as timed on real maps. Counting nodes, not time, gives every machine the
    // same routes.
    JUMP_POINT_WORK = 3,
    SUBGOAL_WORK = 4,
};

// Two cells that are `distance` apart along one axis, and no farther along the other.
static tw_path_query draw_query(const twi_terrain *terrain, tw_random *random, int32_t distance) {
    tw_cell from;
    from.x = (int32_t)tw_random_below(random, (uint32_t)terrain->width);
    from.y = (int32_t)tw_random_below(random, (uint32_t)terrain->height);
    int32_t aside = (int32_t)tw_random_below(random, 2 * (uint32_t)distance + 1) - distance;
    tw_cell to = tw_random_below(random, 2) ? (tw_cell){from.x + distance, from.y + aside}
                                            : (tw_cell){from.x + aside, from.y + distance};
    return (tw_path_query){TW_SIZED(tw_path_query), .from = from, .to = to};
}

static int64_t work_saved(tw_search *search, tw_random *random, int32_t distance) {
    int64_t saved = 0;
    tw_route route = {TW_SIZED(tw_route)};
    for (int draw = 0, trials = 0; draw < DRAWS_A_DISTANCE && trials < TRIALS_A_DISTANCE; draw++) {
        tw_path_query query = draw_query(&search->grid->terrain, random, distance);
        // A goal in plain view needs neither search.
        if (tw_find_path(search, &query, &route) == TW_OK && route.expanded > 0) {
            saved -= SUBGOAL_WORK * (int64_t)route.expanded;
            query.algorithm = TW_JPS;
            tw_find_path(search, &query, &route);
            saved += JUMP_POINT_WORK * (int64_t)search->progress.node_count;
            trials++;
        }
    }
    return saved;
}

// Shortcuts are used from the distance that saves the most work over all that were tried.
uint32_t twi_least_paying_distance(tw_search *search) {
    if (twi_has_labels(search->grid->shortcuts)) {
        return 0; // they are as quick as the shortest search
    }
    const twi_terrain *terrain = &search->grid->terrain;
    tw_random random = tw_random_seeded(0, 0);
    int32_t side = twi_max(terrain->width, terrain->height);
    uint32_t least = 0;
    int64_t saved = 0; // from `least` on
    for (int32_t distance = FIRST_DISTANCE; distance < side; distance += distance / 2) {
        if (saved < 0) {
            least = (uint32_t)distance * TWI_STRAIGHT;
            saved = 0;
        }
        saved += work_saved(search, &random, distance);
    }
    return saved < 0 ? TWI_NO_DISTANCE : least;
}
