// A pursuit's fields on a grid: the other flanks are closed off by extra costs.
#include <tilewit/field.h>

#include "decide/pursuit/pursuit.h"

typedef struct grid_pursuit {
    tw_pursuit base;
    const tw_grid *grid;
    tw_search *search;
    size_t cell_count;
    tw_cell target;
    tw_field_query queries[TWI_FLANK_COUNT];
    double *costs;         // a field for each flank
    uint16_t *extra_costs; // likewise
} grid_pursuit;

static void close_other_flanks(const tw_pursuit *pursuit, const tw_pursuit_query *query,
                               tw_flank flank, uint16_t *extra_costs) {
    tw_cell target = query->target;
    int32_t right = twi_min(target.x + query->radius, pursuit->width - 1);
    int32_t bottom = twi_min(target.y + query->radius, pursuit->height - 1);
    for (int32_t y = twi_max(target.y - query->radius, 0); y <= bottom; y++) {
        for (int32_t x = twi_max(target.x - query->radius, 0); x <= right; x++) {
            if (twi_is_off_limits(query, flank, (tw_cell){x, y})) {
                extra_costs[y * pursuit->width + x] = TW_IMPASSABLE;
            }
        }
    }
    extra_costs[target.y * pursuit->width + target.x] = 0;
}

static tw_status fill_grid_flank(tw_pursuit *pursuit, const tw_pursuit_query *query,
                                 tw_flank flank) {
    grid_pursuit *own = (grid_pursuit *)pursuit;
    uint16_t *extra_costs = own->extra_costs + flank * own->cell_count;
    if (query->extra_costs) {
        memcpy(extra_costs, query->extra_costs, own->cell_count * sizeof *extra_costs);
    } else {
        memset(extra_costs, 0, own->cell_count * sizeof *extra_costs);
    }
    close_other_flanks(pursuit, query, flank, extra_costs);
    own->target = query->target;
    own->queries[flank] = (tw_field_query){
        TW_SIZED(tw_field_query), .moves = query->moves, .corners = query->corners,
        .goal_count = 1,          .goals = &own->target, .extra_costs = extra_costs,
    };
    return tw_fill_field(own->search, &own->queries[flank], own->costs + flank * own->cell_count,
                         own->cell_count);
}

static tw_approach read_grid_flank(tw_pursuit *pursuit, tw_flank flank, tw_cell from) {
    const grid_pursuit *own = (const grid_pursuit *)pursuit;
    const double *costs = own->costs + flank * own->cell_count;
    tw_approach approach = {costs[from.y * pursuit->width + from.x], from, flank, TW_OK};
    approach.status =
        tw_step_downhill(own->grid, &own->queries[flank], costs, from, &approach.next);
    return approach;
}

static void release_grid_parts(tw_pursuit *pursuit) {
    grid_pursuit *own = (grid_pursuit *)pursuit;
    tw_search_destroy(own->search);
    tw_release(&pursuit->allocator, own->costs);
    tw_release(&pursuit->allocator, own->extra_costs);
}

tw_status tw_pursuit_create(const tw_grid *grid, const tw_allocator *allocator,
                            tw_pursuit **pursuit) {
    if (pursuit) {
        *pursuit = NULL;
    }
    if (!grid || !pursuit) {
        return TW_BAD_ARGUMENT;
    }
    grid_pursuit *made = tw_allocate(allocator, 1, sizeof *made);
    if (!made) {
        return TW_NO_MEMORY;
    }
    const tw_tiles *tiles = tw_grid_tiles(grid);
    made->base = (tw_pursuit){.fill = fill_grid_flank,
                              .read = read_grid_flank,
                              .release_parts = release_grid_parts,
                              .width = tiles->width,
                              .height = tiles->height,
                              .allocator = allocator ? *allocator : (tw_allocator){0}};
    made->grid = grid;
    made->cell_count = (size_t)tiles->width * (size_t)tiles->height;
    made->costs = tw_allocate(allocator, made->cell_count, TWI_FLANK_COUNT * sizeof(double));
    made->extra_costs =
        tw_allocate(allocator, made->cell_count, TWI_FLANK_COUNT * sizeof(uint16_t));
    if (!made->costs || !made->extra_costs ||
        tw_search_create(grid, allocator, &made->search) != TW_OK) {
        tw_pursuit_destroy(&made->base);
        return TW_NO_MEMORY;
    }
    *pursuit = &made->base;
    return TW_OK;
}
