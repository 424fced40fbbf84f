// A set cover may be one that no order of its bombs can carry out: two of them each wait for a
// brick that the other breaks. A cluster with only such set covers is a knot, and takes a bomb
// more.
#include "solver.h"

typedef struct known_order {
    brick_set cluster;
    uint64_t is_knot;
} known_order;

// A bomb breaks the nearest brick of each arm: the last in reading order upwards and to the left.
static brick_set bricks_left_by(const bomber_place *place, const brick_set *bricks) {
    brick_set left = *bricks;
    for (int side = 0; side < 4; side++) {
        brick_set beyond = bricks_without(*bricks, &place->arms[side]);
        brick_set arm = bricks_without(*bricks, &beyond);
        remove_brick(&left, side % 2 == 0 ? last_brick(&arm) : first_brick(&arm));
    }
    return left;
}

// The recursion is at most as deep as there are bricks.
// NOLINTNEXTLINE(misc-no-recursion)
static bool is_knot(bomber_solver *solver, const brick_set *cluster) {
    uint32_t index = bomber_hash_table_find(&solver->orders, cluster);
    if (index != HASH_TABLE_NONE) {
        return ((const known_order *)hash_table_at(&solver->orders, index))->is_knot;
    }
    known_order found = {*cluster, true};
    uint32_t bombs = bomber_set_cover_size(solver, *cluster);
    bomber_spend(solver, solver->places.count / 8);
    for (uint32_t i = 0; i < solver->places.count && found.is_knot && solver->status == TW_OK;
         i++) {
        const bomber_place *place = hash_table_at(&solver->places, i);
        brick_set left = bricks_left_by(place, cluster);
        found.is_knot = has_brick(cluster, place->brick) || is_part_of(cluster, &left, cluster) ||
                        bomber_set_cover_size(solver, left) >= bombs ||
                        bomber_count_knots(solver, left) > 0;
    }
    if (solver->status == TW_OK) {
        bomber_keep(solver, &solver->orders, &found);
    }
    return found.is_knot;
}

// NOLINTNEXTLINE(misc-no-recursion)
uint32_t bomber_count_knots(bomber_solver *solver, brick_set bricks) {
    if (solver->orders.record_size == 0) {
        solver->orders =
            (hash_table){solver->allocator, sizeof(known_order), .key_size = sizeof(brick_set)};
    }
    uint32_t knots = 0;
    while (solver->has_all_patterns && first_brick(&bricks) != NO_BRICK) {
        brick_set cluster = bomber_take_cluster(solver, &bricks);
        knots += is_knot(solver, &cluster);
    }
    return knots;
}
