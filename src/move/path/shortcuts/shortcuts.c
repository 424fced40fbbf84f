// Builds a map's shortcuts: finds the subgoals, joins and ranks them, and spells out each edge.
#include "move/path/shortcuts/shortcuts.h"

#include "core/array.h"
#include "move/path/shortcuts/core_table.h"
#include "move/path/shortcuts/subgoals.h"

enum {
    BYTES_A_CELL = 64,
    BYTES_FOR_ANY_MAP = 4096,
    BYTES_OF_HEADERS = 512, // what tw_allocate adds to the blocks
};

// Until the subgoals are ranked, `ranks` holds their vertices' numbers.
typedef struct preparation {
    const twi_terrain *terrain;
    const tw_allocator *allocator;
    twi_shortcuts *made;
    twi_hierarchy hierarchy;
    uint32_t edge_count, stride_count, stride_capacity;
    size_t most_bytes;
    bool may_label;
    tw_status status;
} preparation;

static void *allocate_counted(preparation *work, size_t count, size_t item_size) {
    work->made->bytes += count * item_size;
    if (work->status == TW_OK && work->made->bytes > work->most_bytes) {
        work->status = TW_TOO_LARGE;
    }
    void *block = work->status == TW_OK ? tw_allocate(work->allocator, count, item_size) : NULL;
    if (work->status == TW_OK && !block) {
        work->status = TW_NO_MEMORY;
    }
    return block;
}

static void rank_subgoals(preparation *work) {
    twi_join_subgoals(work->terrain, work->allocator, work->made->graph.ranks, &work->hierarchy);
    twi_hierarchy_contract(&work->hierarchy);
    work->made->graph.subgoal_count = work->hierarchy.vertex_count;
    work->status = work->hierarchy.status;
}

// Adds steps to the strides of the edge being spelled out.
static void add_edge_steps(preparation *work, int32_t direction, int32_t steps) {
    twi_shortcuts *made = work->made;
    if (work->stride_count > made->graph.first_strides[work->edge_count] &&
        twi_stride_direction(made->graph.strides[work->stride_count - 1]) == direction) {
        steps += twi_stride_steps(made->graph.strides[--work->stride_count]);
    }
    for (; steps > 0; steps -= TWI_LONGEST_STRIDE) {
        made->graph.strides[work->stride_count++] =
            twi_stride_of(direction, twi_min(steps, TWI_LONGEST_STRIDE));
    }
}

static void add_edge_leg(preparation *work, tw_cell from, tw_cell to) {
    tw_cell bend = twi_bend_between(from, to);
    add_edge_steps(work, twi_direction_towards(from, bend), abs(bend.x - from.x));
    add_edge_steps(work, twi_direction_towards(bend, to), abs(to.x - bend.x + to.y - bend.y));
}

// The middle is lower than both ends, so its edges to them are spelled out already.
static const uint32_t *strides_between(const preparation *work, uint32_t middle, uint32_t end) {
    const twi_subgoal *subgoal = &work->made->graph.subgoals[work->hierarchy.vertices[middle].rank];
    return &work->made->graph
                .first_strides[subgoal->first_edge + twi_find_arc(&work->hierarchy, middle, end)];
}

static void spell_out_edge(preparation *work, uint32_t from, twi_arc arc) {
    const twi_stride *strides = work->made->graph.strides;
    if (arc.middle == TWI_NO_MIDDLE) {
        add_edge_leg(work, twi_unpack(work->hierarchy.vertices[from].place),
                     twi_unpack(work->hierarchy.vertices[arc.to].place));
        return;
    }
    const uint32_t *down = strides_between(work, arc.middle, from);
    for (uint32_t at = down[1]; at-- > down[0];) {
        add_edge_steps(work, twi_opposite(twi_stride_direction(strides[at])),
                       twi_stride_steps(strides[at]));
    }
    const uint32_t *up = strides_between(work, arc.middle, arc.to);
    for (uint32_t at = up[0]; at < up[1]; at++) {
        add_edge_steps(work, twi_stride_direction(strides[at]), twi_stride_steps(strides[at]));
    }
}

static void resize_strides(preparation *work, uint32_t capacity) {
    twi_stride *strides = twi_resized(work->allocator, work->made->graph.strides,
                                      work->stride_count, capacity, sizeof *strides);
    work->made->graph.strides = strides ? strides : work->made->graph.strides;
    work->stride_capacity = capacity;
    work->status = strides ? work->status : TW_NO_MEMORY;
}

static void add_edge(preparation *work, uint32_t from, twi_arc arc) {
    uint32_t most_strides = work->stride_count + arc.cost / TWI_STRAIGHT;
    if (work->made->bytes + work->stride_count > work->most_bytes || most_strides > INT32_MAX) {
        work->status = TW_TOO_LARGE;
    } else if (most_strides > work->stride_capacity) {
        resize_strides(work, 2 * most_strides);
    }
    if (work->status == TW_OK) {
        spell_out_edge(work, from, arc);
        work->made->graph.edges[work->edge_count] =
            (twi_edge){work->hierarchy.vertices[arc.to].rank, arc.cost};
        work->made->graph.first_strides[++work->edge_count] = work->stride_count;
    }
}

static void store_edges(preparation *work) {
    const twi_hierarchy *graph = &work->hierarchy;
    twi_shortcuts *made = work->made;
    size_t edge_count = 0;
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        edge_count += graph->vertices[vertex].arc_count;
    }
    made->graph.subgoals =
        allocate_counted(work, made->graph.subgoal_count + 1, sizeof *made->graph.subgoals);
    made->graph.edges = allocate_counted(work, edge_count, sizeof *made->graph.edges);
    made->graph.first_strides =
        allocate_counted(work, edge_count + 1, sizeof *made->graph.first_strides);
    for (uint32_t rank = 0; rank < made->graph.subgoal_count && work->status == TW_OK; rank++) {
        uint32_t vertex = graph->order[rank];
        made->graph.subgoals[rank].place = work->hierarchy.vertices[vertex].place;
        made->graph
            .ranks[twi_index(work->terrain, twi_unpack(work->hierarchy.vertices[vertex].place))] =
            rank;
        for (uint32_t at = 0; at < graph->vertices[vertex].arc_count && work->status == TW_OK;
             at++) {
            add_edge(work, vertex, twi_arcs_of(graph, vertex)[at]);
        }
        made->graph.subgoals[rank + 1].first_edge = work->edge_count;
    }
    if (work->status == TW_OK) {
        resize_strides(work, work->stride_count);
        made->bytes += work->stride_count * sizeof *made->graph.strides;
    }
}

// Leaves the shortcuts as they were if the labels do not fit.
static void store_labels(preparation *work) {
    twi_shortcuts *made = work->made;
    twi_subgoal_graph *graph = &made->graph;
    size_t cell_count = twi_cell_count(work->terrain);
    // A query keeps two of the scratch's records for each subgoal.
    if (!work->may_label || graph->subgoal_count > cell_count / 2) {
        return;
    }
    size_t kept_bytes =
        made->bytes - cell_count * sizeof *graph->ranks - work->edge_count * sizeof *graph->edges;
    size_t room = work->most_bytes > kept_bytes ? work->most_bytes - kept_bytes : 0;
    tw_status status =
        twi_list_direct_subgoals(&made->direct, graph, work->terrain, work->allocator, room);
    if (status == TW_OK) {
        status = twi_label_subgoals(&made->labels, graph, work->terrain, work->allocator,
                                    room - made->direct.bytes);
    }
    if (status == TW_OK) {
        made->bytes = kept_bytes + made->direct.bytes + made->labels.bytes;
        tw_release(work->allocator, graph->ranks);
        tw_release(work->allocator, graph->edges);
        graph->ranks = NULL;
        graph->edges = NULL;
    } else {
        twi_direct_subgoals_destroy(&made->direct, work->allocator);
        twi_hub_labels_destroy(&made->labels, work->allocator);
        work->status = status == TW_TOO_LARGE ? TW_OK : status;
    }
}

// The table gets the memory that is left.
static void store_core(preparation *work) {
    twi_shortcuts *made = work->made;
    if (twi_has_labels(made)) {
        return;
    }
    size_t size =
        made->graph.subgoal_count < TWI_LARGEST_CORE ? made->graph.subgoal_count : TWI_LARGEST_CORE;
    while (size > 0 && made->bytes + size * size * sizeof *made->table > work->most_bytes) {
        size--;
    }
    made->core_size = (uint32_t)size;
    made->table = allocate_counted(work, size * size, sizeof *made->table);
    if (made->table) {
        twi_fill_core_table(made);
    }
}

static tw_status create_shortcuts(const twi_terrain *terrain, const tw_allocator *allocator,
                                  bool may_label, twi_shortcuts **shortcuts) {
    twi_shortcuts *made = tw_allocate(allocator, 1, sizeof *made);
    if (!made) {
        return TW_NO_MEMORY;
    }
    uint64_t most_bytes = (uint64_t)BYTES_A_CELL * twi_cell_count(terrain);
    most_bytes = most_bytes > BYTES_FOR_ANY_MAP ? most_bytes : BYTES_FOR_ANY_MAP;
    preparation work = {.terrain = terrain,
                        .allocator = allocator,
                        .made = made,
                        .may_label = may_label,
                        .most_bytes = most_bytes < INT32_MAX ? most_bytes : INT32_MAX};
    made->bytes = sizeof *made + BYTES_OF_HEADERS;
    made->graph.ranks = allocate_counted(&work, twi_cell_count(terrain), sizeof *made->graph.ranks);

    void (*const stages[])(preparation *) = {rank_subgoals, store_edges, store_labels, store_core};
    for (size_t stage = 0; stage < sizeof stages / sizeof *stages && work.status == TW_OK;
         stage++) {
        stages[stage](&work);
    }
    twi_hierarchy_destroy(&work.hierarchy);
    if (work.status == TW_OK) {
        *shortcuts = made;
    } else {
        twi_shortcuts_destroy(made, allocator);
    }
    return work.status;
}

tw_status twi_shortcuts_create(const twi_terrain *terrain, const tw_allocator *allocator,
                               twi_shortcuts **shortcuts) {
    return create_shortcuts(terrain, allocator, true, shortcuts);
}

tw_status twi_unlabelled_shortcuts_create(const twi_terrain *terrain, const tw_allocator *allocator,
                                          twi_shortcuts **shortcuts) {
    return create_shortcuts(terrain, allocator, false, shortcuts);
}

void twi_shortcuts_destroy(twi_shortcuts *shortcuts, const tw_allocator *allocator) {
    if (shortcuts) {
        tw_release(allocator, shortcuts->graph.ranks);
        tw_release(allocator, shortcuts->graph.subgoals);
        tw_release(allocator, shortcuts->graph.edges);
        tw_release(allocator, shortcuts->graph.first_strides);
        tw_release(allocator, shortcuts->graph.strides);
        twi_direct_subgoals_destroy(&shortcuts->direct, allocator);
        twi_hub_labels_destroy(&shortcuts->labels, allocator);
        tw_release(allocator, shortcuts->table);
        tw_release(allocator, shortcuts);
    }
}
