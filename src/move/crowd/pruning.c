#include "move/crowd/pruning.h"

// The vertices are in the crowd's `nearby`.
typedef struct kept_ways {
    uint32_t vertex_count, end_count;
    uint32_t ends[TWI_USERS_FOR_WHOLE], end_costs[TWI_USERS_FOR_WHOLE];
} kept_ways;

static void keep_way_from(tw_crowd *crowd, const twi_guide *guide, uint32_t vertex,
                          kept_ways *kept) {
    for (uint32_t left = twi_share_of_guide(guide); !crowd->is_nearby[vertex]; left--) {
        crowd->is_nearby[vertex] = true;
        crowd->nearby[kept->vertex_count++] = vertex;
        twi_downhill slope = twi_downhill_at(guide, vertex);
        uint32_t cost = twi_guide_cost(guide, vertex);
        if (left == 1 || !slope.exits || cost < slope.cost) {
            kept->ends[kept->end_count] = vertex;
            kept->end_costs[kept->end_count++] = cost;
            return;
        }
        vertex = twi_first_downhill(guide, vertex, slope);
    }
}

void twi_prune_guide(tw_crowd *crowd, uint32_t pawn) {
    twi_guide *guide = crowd->members[pawn].guide;
    twi_repair_guide(guide, UINT64_MAX);
    kept_ways kept = {0};
    keep_way_from(crowd, guide, crowd->pibt.pawns[pawn].now, &kept);
    for (uint32_t i = 0; guide->users > 1 && i < crowd->count; i++) {
        uint32_t other = crowd->order[i];
        if (crowd->members[other].guide == guide && kept.end_count < TWI_USERS_FOR_WHOLE) {
            keep_way_from(crowd, guide, crowd->pibt.pawns[other].now, &kept);
        }
    }
    twi_empty_guide(guide);
    for (uint32_t i = 0; i < kept.end_count; i++) {
        twi_put_waypoint(guide, kept.ends[i], kept.end_costs[i]);
    }
    for (uint32_t i = 0; i < kept.vertex_count; i++) {
        crowd->is_nearby[crowd->nearby[i]] = false;
        twi_cover_vertex(guide, crowd->nearby[i]);
    }
    twi_repair_guide(guide, UINT64_MAX);
}

void twi_pass_waypoint(twi_guide *guide, uint32_t vertex) {
    twi_downhill slope = twi_downhill_at(guide, vertex);
    twi_drop_waypoint(guide, vertex);
    for (; slope.exits; slope.exits &= slope.exits - 1) {
        twi_drop_waypoint(guide, twi_first_downhill(guide, vertex, slope));
    }
}
