#include "move/path/shortcuts/subgoals.h"

typedef struct subgoal_scan {
    const twi_terrain *terrain;
    twi_lanes plain;
    uint32_t *vertices;
    twi_hierarchy *graph;
    tw_cell origin; // the subgoal whose arcs are being found
} subgoal_scan;

static bool is_subgoal(const twi_terrain *terrain, tw_cell cell) {
    uint32_t open = twi_lanes_around(&terrain->open, cell);
    return open >> TWI_HERE & 1 &&
           twi_steps_among(open ^ TWI_DIAGONALS, TWI_BOTH_SIDES_OPEN) & TWI_DIAGONALS;
}

// Returns how many there are.
static uint32_t number_subgoals(subgoal_scan *scan) {
    uint32_t count = 0;
    for (tw_cell cell = {0, 0}; cell.y < scan->terrain->height; cell.y++) {
        for (cell.x = 0; cell.x < scan->terrain->width; cell.x++) {
            uint32_t *vertex = &scan->vertices[twi_index(scan->terrain, cell)];
            if (!twi_lanes_get(&scan->terrain->open, cell)) {
                *vertex = TWI_WALL_CELL;
            } else if (is_subgoal(scan->terrain, cell)) {
                *vertex = count++;
            } else {
                *vertex = TWI_PLAIN_CELL;
                twi_lanes_flip(&scan->plain, cell);
            }
        }
    }
    return count;
}

// For a cell that is not plain.
static void join_if_open(const subgoal_scan *scan, tw_cell cell) {
    if (twi_lanes_get(&scan->terrain->open, cell)) {
        twi_arc arc = {scan->vertices[twi_index(scan->terrain, cell)],
                       twi_distance(scan->origin, cell, TWI_BOTH_SIDES_OPEN), TWI_NO_MIDDLE};
        twi_hierarchy_add_arc(scan->graph, scan->vertices[twi_index(scan->terrain, scan->origin)],
                              arc);
    }
}

// Counts the plain cells ahead, up to a limit, and joins a subgoal that ends them sooner.
static int32_t scan_clearance(const subgoal_scan *scan, tw_cell from, int32_t straight,
                              int32_t limit) {
    const twi_bit_rows *lane = twi_lane(&scan->plain, straight);
    int32_t run = twi_run_after(lane, twi_bit_position(lane, from), limit);
    if (run < limit) {
        join_if_open(scan, twi_stepped(from, straight, run + 1));
    }
    twi_hierarchy_spend(scan->graph, 4 + (uint32_t)run / 16);
    return run;
}

static void scan_quarter(const subgoal_scan *scan, int32_t diagonal, const int32_t *clearances) {
    int32_t across = twi_direction(twi_offset(diagonal).x, 0);
    int32_t down = twi_direction(0, twi_offset(diagonal).y);
    int32_t across_limit = clearances[across];
    int32_t down_limit = clearances[down];
    for (tw_cell cell = scan->origin;
         twi_can_step_diagonally(&scan->terrain->open, cell, diagonal);) {
        cell = twi_stepped(cell, diagonal, 1);
        if (!twi_lanes_get(&scan->plain, cell)) {
            join_if_open(scan, cell);
            return;
        }
        across_limit = scan_clearance(scan, cell, across, across_limit);
        down_limit = scan_clearance(scan, cell, down, down_limit);
    }
}

static void scan_from_origin(const subgoal_scan *scan) {
    int32_t clearances[9] = {0};
    for (int32_t straight = 1; straight < 9; straight += 2) {
        clearances[straight] = scan_clearance(scan, scan->origin, straight, TW_MAX_SIDE);
    }
    for (uint32_t rest = TWI_DIAGONALS; rest; rest &= rest - 1) {
        scan_quarter(scan, twi_lowest_bit(rest), clearances);
    }
}

void twi_join_subgoals(const twi_terrain *terrain, const tw_allocator *allocator,
                       uint32_t *vertices, twi_hierarchy *graph) {
    subgoal_scan scan = {.terrain = terrain, .graph = graph};
    scan.vertices = vertices;
    *graph = (twi_hierarchy){
        .status = twi_lanes_create(&scan.plain, terrain->width, terrain->height, allocator)};
    if (graph->status != TW_OK) {
        return;
    }
    *graph = twi_hierarchy_create(number_subgoals(&scan), allocator);
    for (; scan.origin.y < terrain->height && graph->status == TW_OK; scan.origin.y++) {
        for (scan.origin.x = 0; scan.origin.x < terrain->width; scan.origin.x++) {
            if (vertices[twi_index(terrain, scan.origin)] < TWI_PLAIN_CELL) {
                graph->vertices[vertices[twi_index(terrain, scan.origin)]].place =
                    twi_pack(scan.origin);
                scan_from_origin(&scan);
            }
        }
    }
    twi_lanes_destroy(&scan.plain, allocator);
}
