// A pursuit's fields on a grid: the other flanks are closed off by extra costs.
#include <tilewit/field.h>

#include "decide/pursuit/pursuit.h"
#include "world/grid.h"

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

static void close_if_off_limits(const twi_terrain *terrain, const tw_pursuit_query *query,
                                tw_flank flank, tw_cell cell, uint16_t *extra_costs) {
    if (twi_is_off_limits(&terrain->topology, query, flank, cell)) {
        extra_costs[twi_index(terrain, cell)] = TW_IMPASSABLE;
    }
}

static void close_within_radius(const twi_terrain *terrain, const tw_pursuit_query *query,
                                tw_flank flank, uint16_t *extra_costs) {
    const twi_topology *topology = &terrain->topology;
    int32_t floor_area = topology->width * topology->floor_height;
    if (4 * (int64_t)query->radius * query->radius > floor_area) {
        int32_t first = twi_floor_top(topology, query->target) * topology->width;
        for (int32_t index = first; index < first + floor_area; index++) {
            close_if_off_limits(terrain, query, flank, twi_cell_at(terrain, index), extra_costs);
        }
        return;
    }
    twi_area near = twi_area_within(topology, query->radius);
    TWI_FOR_AREA(axial, near) {
        tw_cell cell;
        if (twi_cell_by(topology, query->target, axial, &cell)) {
            close_if_off_limits(terrain, query, flank, cell, extra_costs);
        }
    }
}

// A cell with a link onto the target is one step from it, so it counts as within the radius. Else
// that one link would serve every flank.
static void close_other_flanks(const twi_mover *mover, const tw_pursuit_query *query,
                               tw_flank flank, uint16_t *extra_costs) {
    const twi_terrain *terrain = mover->walker.terrain;
    close_within_radius(terrain, query, flank, extra_costs);
    for (twi_leap leap = twi_leaps_to(mover, query->target); twi_next_leap(mover, &leap);) {
        if (!twi_is_on_flank(&terrain->topology, flank, query->target, leap.cell)) {
            extra_costs[twi_index(terrain, leap.cell)] = TW_IMPASSABLE;
        }
    }
    extra_costs[twi_index(terrain, query->target)] = 0;
}

static tw_status fill_grid_flank(tw_pursuit *pursuit, const tw_pursuit_query *query,
                                 tw_flank flank) {
    grid_pursuit *own = (grid_pursuit *)pursuit;
    twi_mover mover;
    twi_movement movement = {query->agent_type, .moves = query->moves, .corners = query->corners};
    tw_status status = twi_begin_mover(&mover, own->grid, &movement);
    if (status != TW_OK || mover.body_size > 1) {
        return status != TW_OK ? status : TW_UNSUPPORTED;
    }
    uint16_t *extra_costs = own->extra_costs + flank * own->cell_count;
    if (query->extra_costs) {
        memcpy(extra_costs, query->extra_costs, own->cell_count * sizeof *extra_costs);
    } else {
        memset(extra_costs, 0, own->cell_count * sizeof *extra_costs);
    }
    close_other_flanks(&mover, query, flank, extra_costs);
    own->target = query->target;
    own->queries[flank] = (tw_field_query){
        TW_SIZED(tw_field_query),        .moves = query->moves,
        .corners = query->corners,       .goal_count = 1,
        .goals = &own->target,           .extra_costs = extra_costs,
        .agent_type = query->agent_type,
    };
    return tw_fill_field(own->search, &own->queries[flank], own->costs + flank * own->cell_count,
                         own->cell_count);
}

static tw_approach read_grid_flank(tw_pursuit *pursuit, tw_flank flank, tw_cell from) {
    const grid_pursuit *own = (const grid_pursuit *)pursuit;
    const double *costs = own->costs + flank * own->cell_count;
    tw_approach approach = {costs[twi_index(&own->grid->terrain, from)], from, flank, TW_OK};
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
    made->base = (tw_pursuit){.fill = fill_grid_flank,
                              .read = read_grid_flank,
                              .release_parts = release_grid_parts,
                              .topology = grid->terrain.topology,
                              .allocator = allocator ? *allocator : (tw_allocator){0}};
    made->grid = grid;
    made->cell_count = twi_cell_count(&grid->terrain);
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
