// Fields on every topology: filled against a plain search, and updated against filled.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/check.h"
#include "support/plain_world.h"

enum {
    MOST_GOALS = 3,
    MOST_PORTALS = 3,
};

typedef struct kept_field {
    tw_grid *grid;
    tw_search *search;
    size_t cell_count;
    tw_field_query query;
    tw_cell goals[MOST_GOALS];
    tw_portal portals[MOST_PORTALS];
    uint16_t tile_costs[128];
    uint16_t *extra_costs;
    uint8_t *closed_exits;
    double *costs, *fresh;
    uint64_t change_count;
} kept_field;

static bool one_in(tw_random *random, uint32_t count) {
    return tw_random_below(random, count) == 0;
}

static void begin_kept_field(kept_field *field, tw_grid *grid, tw_random *random) {
    size_t cell_count = (size_t)tw_grid_tiles(grid)->width * (size_t)tw_grid_tiles(grid)->height;
    *field = (kept_field){grid, .cell_count = cell_count};
    field->query = (tw_field_query){TW_SIZED(tw_field_query), .goals = field->goals,
                                    .goal_count = 1 + tw_random_below(random, MOST_GOALS)};
    for (uint32_t goal = 0; goal < MOST_GOALS; goal++) {
        field->goals[goal] = any_grid_cell(grid, random);
    }
    field->costs = calloc(cell_count, sizeof *field->costs);
    field->fresh = calloc(cell_count, sizeof *field->fresh);
    field->extra_costs = calloc(cell_count, sizeof *field->extra_costs);
    field->closed_exits = calloc(cell_count, sizeof *field->closed_exits);
    assert_int_equal(tw_search_create(grid, NULL, &field->search), TW_OK);
}

static void end_kept_field(kept_field *field) {
    tw_search_destroy(field->search);
    free(field->costs);
    free(field->fresh);
    free(field->extra_costs);
    free(field->closed_exits);
}

// Either as a type of the grid's, or in the query's own fields.
static void give_mover(kept_field *field, const tw_agent_type *type, bool is_named) {
    if (is_named) {
        assert_int_equal(tw_grid_add_agent_type(field->grid, type, &field->query.agent_type, NULL),
                         TW_OK);
    } else {
        field->query.moves = type->moves;
        field->query.corners = type->corners;
        field->query.body_size = type->body_size;
        field->query.tile_costs = type->tile_costs;
    }
}

static void give_any_options(kept_field *field, tw_random *random) {
    for (size_t index = 0; index < field->cell_count; index++) {
        uint32_t extra = one_in(random, 4) ? tw_random_below(random, 700) : 0;
        field->extra_costs[index] = (uint16_t)(one_in(random, 30) ? TW_IMPASSABLE : extra);
        field->closed_exits[index] = (uint8_t)(one_in(random, 20) ? tw_random_below(random, 16) : 0);
    }
    for (uint32_t at = 0; at < MOST_PORTALS; at++) {
        field->portals[at].from = any_grid_cell(field->grid, random);
        field->portals[at].to = any_grid_cell(field->grid, random);
        field->portals[at].cost = tw_random_below(random, one_in(random, 4) ? 2000 : 9);
    }
    field->query.extra_costs = one_in(random, 5) ? field->extra_costs : NULL;
    field->query.closed_exits = one_in(random, 5) ? field->closed_exits : NULL;
    field->query.portals = field->portals;
    field->query.portal_count = one_in(random, 4) ? MOST_PORTALS : 0;
}

static void fill_kept_field(kept_field *field) {
    field->change_count = tw_grid_change_count(field->grid);
    assert_int_equal(tw_fill_field(field->search, &field->query, field->costs, field->cell_count),
                     TW_OK);
}

static void ignore_step(void *context, const tw_trace_step *step) {
    (void)context;
    (void)step;
}

// A traced fill is the plain form of Dijkstra's search, and shares no shortcut with the others.
static void expect_as_filled(kept_field *field, bool is_traced) {
    tw_field_query query = field->query;
    query.trace = is_traced ? ignore_step : NULL;
    assert_int_equal(tw_fill_field(field->search, &query, field->fresh, field->cell_count), TW_OK);
    assert_true(memcmp(field->costs, field->fresh, field->cell_count * sizeof(double)) == 0);
}

static void update_kept_field(kept_field *field) {
    assert_int_equal(tw_update_field(field->search, &field->query, field->costs, field->cell_count,
                                     &field->change_count),
                     TW_OK);
    assert_int_equal(field->change_count, tw_grid_change_count(field->grid));
}

static void updates_equal_fills_on_any_world(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < 300; seed++) {
        tw_random random = tw_random_seeded(seed, 41);
        plain_world world;
        make_plain_world(&world, &random, seed % 3 ? "##GS59" : "#");
        kept_field field;
        begin_kept_field(&field, world.grid, &random);
        tw_agent_type type = any_agent_type(&world, &random, field.tile_costs);
        if (seed % 4) {
            give_mover(&field, &type, seed % 4 > 1);
        }
        give_any_options(&field, &random);
        fill_kept_field(&field);
        expect_as_filled(&field, true);
        for (int32_t frame = 0; frame < 40; frame++) {
            for (uint32_t edits = tw_random_below(&random, 4); edits > 0; edits--) {
                edit_plain_world(&world, &random);
            }
            update_kept_field(&field);
            expect_as_filled(&field, false);
        }
        end_kept_field(&field);
        destroy_plain_world(&world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(updates_equal_fills_on_any_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
