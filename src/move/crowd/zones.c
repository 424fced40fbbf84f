#include "move/crowd/zones.h"

#include "core/array.h"

static bool reserve_zones(twi_zones *zones) {
    const twi_terrain *terrain = &zones->graph->grid->terrain;
    const tw_allocator *allocator = zones->graph->allocator;
    size_t room = twi_cell_count(terrain) + 1;
    zones->zone_of =
        zones->zone_of ? zones->zone_of : tw_allocate(allocator, room, sizeof *zones->zone_of);
    zones->all = zones->all ? zones->all : tw_allocate(allocator, room, sizeof *zones->all);
    zones->queue = zones->queue ? zones->queue : tw_allocate(allocator, room, sizeof *zones->queue);
    return zones->zone_of && zones->all && zones->queue &&
           twi_reserve(allocator, &zones->arcs, &zones->arc_capacity, 2 * terrain->links.count,
                       sizeof *zones->arcs);
}

// Leaves the open vertices in the queue, zone after zone, and returns how many there are.
static uint32_t flood_zones(twi_zones *zones) {
    const twi_graph *graph = zones->graph;
    memset(zones->zone_of, 0, graph->vertex_count * sizeof *zones->zone_of);
    uint32_t zone = 0;
    uint32_t count = 0;
    for (uint32_t first = 1; first < graph->vertex_count; first++) {
        if (zones->zone_of[first] || !graph->facts[first].cost) {
            continue;
        }
        zones->zone_of[first] = ++zone;
        zones->all[zone] = (twi_zone){0};
        zones->queue[count] = first;
        for (uint32_t next = count++; next < count; next++) {
            const uint32_t *sides = twi_sides_of(graph, zones->queue[next]);
            for (uint32_t rest = twi_side_exits(graph, zones->queue[next]); rest;
                 rest &= rest - 1) {
                int32_t side = twi_lowest_bit(rest);
                if (!zones->zone_of[sides[side]]) {
                    zones->zone_of[sides[side]] = zone;
                    zones->queue[count++] = sides[side];
                }
            }
        }
    }
    return count;
}

// Lists each pair of zones once, however many links join them.
static void list_zone_arcs(twi_zones *zones, uint32_t open_count) {
    uint32_t count = 0;
    for (uint32_t next = 0, zone = 1; next < open_count; zone++) {
        for (; next < open_count && zones->zone_of[zones->queue[next]] == zone; next++) {
            if (!twi_is_linked(zones->graph, zones->queue[next])) {
                continue;
            }
            TWI_FOR_EDGES(edge, zones->graph, zones->queue[next]) {
                uint32_t other = zones->zone_of[edge.to];
                if (other != zone && !zones->all[other].is_reached) {
                    zones->all[other].is_reached = true;
                    zones->arcs[count++] = other;
                }
            }
        }
        zones->all[zone].end_of_arcs = count;
        for (uint32_t arc = zones->all[zone - 1].end_of_arcs; arc < count; arc++) {
            zones->all[zones->arcs[arc]].is_reached = false;
        }
    }
}

tw_status twi_zones_update(twi_zones *zones) {
    const twi_graph *graph = zones->graph;
    if (zones->is_in_use && zones->version == graph->version) {
        return TW_OK;
    }
    zones->is_in_use = !graph->has_exact_regions && reserve_zones(zones);
    if (zones->is_in_use) {
        list_zone_arcs(zones, flood_zones(zones));
        zones->version = graph->version;
        zones->reached_count = 0;
    }
    return zones->is_in_use || graph->has_exact_regions ? TW_OK : TW_NO_MEMORY;
}

void twi_zones_destroy(twi_zones *zones) {
    const tw_allocator *allocator = zones->graph->allocator;
    tw_release(allocator, zones->zone_of);
    tw_release(allocator, zones->all);
    tw_release(allocator, zones->arcs);
    tw_release(allocator, zones->queue);
}

static void search_zones(twi_zones *zones, uint32_t start) {
    while (zones->reached_count > 0) {
        zones->all[zones->queue[--zones->reached_count]].is_reached = false;
    }
    zones->all[start].is_reached = true;
    zones->queue[zones->reached_count++] = start;
    for (uint32_t next = 0; next < zones->reached_count; next++) {
        const twi_zone *zone = &zones->all[zones->queue[next]];
        for (uint32_t arc = zone[-1].end_of_arcs; arc < zone->end_of_arcs; arc++) {
            if (!zones->all[zones->arcs[arc]].is_reached) {
                zones->all[zones->arcs[arc]].is_reached = true;
                zones->queue[zones->reached_count++] = zones->arcs[arc];
            }
        }
    }
}

static uint32_t region_of_vertex(const twi_graph *graph, uint32_t vertex) {
    return tw_grid_region_for(graph->grid, graph->agent_type,
                              twi_cell_of_vertex(graph->grid, vertex));
}

bool twi_has_way_between(twi_zones *zones, uint32_t from, uint32_t to) {
    const twi_graph *graph = zones->graph;
    if (!graph->facts[from].cost) {
        return false;
    }
    if (!zones->is_in_use) {
        return region_of_vertex(graph, from) == region_of_vertex(graph, to);
    }
    uint32_t start = zones->zone_of[from];
    if (start == zones->zone_of[to]) {
        return true;
    }
    if (zones->reached_count == 0 || zones->queue[0] != start) {
        search_zones(zones, start);
    }
    return zones->all[zones->zone_of[to]].is_reached;
}
