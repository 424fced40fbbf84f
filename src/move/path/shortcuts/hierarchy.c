#include "move/path/shortcuts/hierarchy.h"

#include "core/array.h"
#include "core/bucket_queue.h"

typedef struct contraction {
    twi_hierarchy *graph;
    // By vertex: the cost of a detour to it, plus the `origin` of the search that found it. The
    // origin falls from search to search, so what an earlier one left looks too dear.
    uint64_t *detours;
    uint64_t origin;
    twi_queue queue;
} contraction;

twi_hierarchy twi_hierarchy_create(uint32_t vertex_count, const tw_allocator *allocator) {
    twi_hierarchy graph = {
        .allocator = allocator,
        .vertices = tw_allocate(allocator, vertex_count, sizeof(twi_vertex)),
        .arcs = tw_allocate(allocator, 0, sizeof(twi_arc)),
        .order = tw_allocate(allocator, vertex_count, sizeof(uint32_t)),
        .vertex_count = vertex_count,
        .work_left = INT64_C(1) << 32,
    };
    graph.status = graph.vertices && graph.arcs && graph.order ? TW_OK : TW_NO_MEMORY;
    return graph;
}

void twi_hierarchy_destroy(twi_hierarchy *graph) {
    tw_release(graph->allocator, graph->vertices);
    tw_release(graph->allocator, graph->arcs);
    tw_release(graph->allocator, graph->order);
}

static void fail_hierarchy(twi_hierarchy *graph, tw_status status) {
    graph->status = graph->status == TW_OK ? status : graph->status;
}

bool twi_hierarchy_spend(twi_hierarchy *graph, uint64_t work) {
    graph->work_left -= (int64_t)work;
    if (graph->work_left < 0) {
        fail_hierarchy(graph, TW_TOO_LARGE);
    }
    return graph->status == TW_OK;
}

// Moves a vertex's arcs to the end of the array, with room for more.
static void make_room_for_arcs(twi_hierarchy *graph, twi_vertex *vertex) {
    enum {
        MOST_ARCS = 1 << 26
    };
    uint32_t capacity = 2 * vertex->arc_count + 8;
    uint32_t needed = graph->arcs_used + capacity;
    if (needed > graph->arc_capacity) {
        twi_arc *arcs = needed > MOST_ARCS
                            ? NULL
                            : twi_resized(graph->allocator, graph->arcs, graph->arcs_used,
                                          2 * (size_t)needed, sizeof *arcs);
        if (!arcs) {
            fail_hierarchy(graph, needed > MOST_ARCS ? TW_TOO_LARGE : TW_NO_MEMORY);
            return;
        }
        graph->arcs = arcs;
        graph->arc_capacity = 2 * needed;
    }
    memcpy(graph->arcs + graph->arcs_used, graph->arcs + vertex->first_arc,
           vertex->arc_count * sizeof(twi_arc));
    vertex->first_arc = graph->arcs_used;
    vertex->arc_capacity = capacity;
    graph->arcs_used = needed;
}

void twi_hierarchy_add_arc(twi_hierarchy *graph, uint32_t from, twi_arc arc) {
    twi_vertex *vertex = &graph->vertices[from];
    if (graph->status == TW_OK && vertex->arc_count == vertex->arc_capacity) {
        make_room_for_arcs(graph, vertex);
    }
    if (graph->status == TW_OK) {
        graph->arcs[vertex->first_arc + vertex->arc_count++] = arc;
    }
}

uint32_t twi_find_arc(const twi_hierarchy *graph, uint32_t vertex, uint32_t to) {
    const twi_arc *arcs = twi_arcs_of(graph, vertex);
    uint32_t place = 0;
    while (place < graph->vertices[vertex].arc_count && arcs[place].to != to) {
        place++;
    }
    return place;
}

// The shortcut is cheaper than any arc that it replaces.
static void add_shortcut(twi_hierarchy *graph, uint32_t from, twi_arc shortcut) {
    uint32_t place = twi_find_arc(graph, from, shortcut.to);
    if (shortcut.cost > TWI_MOST_CLIMB) {
        fail_hierarchy(graph, TW_TOO_LARGE);
    } else if (place < graph->vertices[from].arc_count) {
        twi_arcs_of(graph, from)[place] = shortcut;
    } else {
        twi_hierarchy_add_arc(graph, from, shortcut);
    }
}

static void extend_detours(contraction *run, uint32_t from, uint64_t cost) {
    const twi_arc *arcs = twi_arcs_of(run->graph, from);
    uint32_t count = run->graph->vertices[from].arc_count;
    for (uint32_t at = 0; at < count; at++) {
        uint64_t *known = &run->detours[arcs[at].to];
        *known = cost + arcs[at].cost < *known ? cost + arcs[at].cost : *known;
    }
    run->graph->work_left -= count;
}

// Finds the ways of one or two arcs from a vertex that do not pass `avoided`.
static void search_detours(contraction *run, uint32_t from, uint32_t avoided) {
    const twi_arc *arcs = twi_arcs_of(run->graph, from);
    run->origin -= 1ULL << 32;
    run->detours[from] = run->origin;
    extend_detours(run, from, run->origin);
    for (uint32_t at = 0; at < run->graph->vertices[from].arc_count; at++) {
        if (arcs[at].to != avoided) {
            extend_detours(run, arcs[at].to, run->detours[arcs[at].to]);
        }
    }
    run->detours[avoided] = INT64_MAX;
}

// Tries one more arc. To miss a longer detour only adds a shortcut that was not needed.
static bool has_detour(const contraction *run, uint32_t to, uint32_t cost) {
    uint64_t limit = run->origin + cost;
    const twi_arc *arcs = twi_arcs_of(run->graph, to);
    uint32_t count = run->graph->vertices[to].arc_count;
    bool found = run->detours[to] <= limit;
    for (uint32_t at = 0; at < count && !found; at++) {
        found = run->detours[arcs[at].to] + arcs[at].cost <= limit;
    }
    return found;
}

static void remove_arc(twi_hierarchy *graph, uint32_t from, uint32_t to) {
    twi_arc *arcs = twi_arcs_of(graph, from);
    uint32_t place = twi_find_arc(graph, from, to);
    arcs[place] = arcs[--graph->vertices[from].arc_count];
}

// Drops the arcs of a vertex that are no cheaper than a detour.
static void thin_out(contraction *run, uint32_t vertex) {
    search_detours(run, vertex, vertex);
    const twi_arc *arcs = twi_arcs_of(run->graph, vertex);
    for (uint32_t at = run->graph->vertices[vertex].arc_count; at-- > 0;) {
        twi_arc arc = arcs[at];
        run->detours[arc.to] = INT64_MAX;
        if (has_detour(run, arc.to, arc.cost)) {
            remove_arc(run->graph, arc.to, vertex);
            remove_arc(run->graph, vertex, arc.to);
        }
        run->detours[arc.to] = run->origin + arc.cost;
    }
}

// Joins the neighbours that would be farther apart without a vertex.
static void bridge_over(contraction *run, uint32_t vertex) {
    twi_hierarchy *graph = run->graph;
    uint32_t count = graph->vertices[vertex].arc_count;
    for (uint32_t first = 0; first + 1 < count && twi_hierarchy_spend(graph, count); first++) {
        twi_arc in = twi_arcs_of(graph, vertex)[first];
        search_detours(run, in.to, vertex);
        for (uint32_t second = first + 1; second < count; second++) {
            twi_arc out = twi_arcs_of(graph, vertex)[second];
            if (!has_detour(run, out.to, in.cost + out.cost)) {
                add_shortcut(graph, in.to, (twi_arc){out.to, in.cost + out.cost, vertex});
                add_shortcut(graph, out.to, (twi_arc){in.to, in.cost + out.cost, vertex});
            }
        }
    }
}

// Vertices go first that keep climbs short and need few shortcuts, judged by a few neighbours.
static uint64_t importance_of(contraction *run, uint32_t vertex) {
    enum {
        SAMPLES = 4
    };
    const twi_vertex *facts = &run->graph->vertices[vertex];
    const twi_arc *arcs = twi_arcs_of(run->graph, vertex);
    uint32_t samples = facts->arc_count < SAMPLES ? facts->arc_count : SAMPLES;
    uint64_t needed = 0;
    for (uint32_t sample = 0; sample < samples; sample++) {
        twi_arc in = arcs[sample * facts->arc_count / samples];
        search_detours(run, in.to, vertex);
        for (uint32_t second = 0; second < facts->arc_count; second++) {
            needed += !has_detour(run, arcs[second].to, in.cost + arcs[second].cost);
        }
    }
    return 4ULL * facts->depth + 2ULL * facts->arc_count + 16 * needed / (2 * samples + 1);
}

static void take_out(contraction *run, uint32_t vertex) {
    twi_hierarchy *graph = run->graph;
    bridge_over(run, vertex);
    const twi_vertex *taken = &graph->vertices[vertex];
    for (uint32_t at = 0; at < taken->arc_count && graph->status == TW_OK; at++) {
        twi_arc arc = twi_arcs_of(graph, vertex)[at];
        twi_vertex *neighbour = &graph->vertices[arc.to];
        remove_arc(graph, arc.to, vertex);
        neighbour->depth = (uint32_t)twi_max((int32_t)neighbour->depth, (int32_t)taken->depth + 1);
        uint32_t climb = taken->climb + arc.cost;
        neighbour->climb = climb > neighbour->climb ? climb : neighbour->climb;
        if (climb > TWI_MOST_CLIMB) {
            fail_hierarchy(graph, TW_TOO_LARGE);
        }
    }
}

// A vertex's importance is judged again only when its turn comes, and it waits only if that has
// grown by much.
static void take_out_all(contraction *run) {
    twi_hierarchy *graph = run->graph;
    twi_queue_begin(&run->queue, 0);
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        run->detours[vertex] = INT64_MAX;
        twi_queue_push(&run->queue, 0, vertex);
    }
    uint32_t rank = 0;
    for (uint32_t vertex; twi_hierarchy_spend(graph, 1) && twi_queue_pop(&run->queue, &vertex);) {
        thin_out(run, vertex);
        uint64_t importance = importance_of(run, vertex);
        if (importance - importance / 8 > twi_queue_key(&run->queue)) {
            twi_queue_push(&run->queue, importance, vertex);
        } else {
            take_out(run, vertex);
            graph->vertices[vertex].rank = rank;
            graph->order[rank++] = vertex;
        }
    }
}

void twi_hierarchy_contract(twi_hierarchy *graph) {
    if (graph->status != TW_OK) {
        return;
    }
    uint32_t count = graph->vertex_count;
    contraction run = {
        .graph = graph,
        .detours = tw_allocate(graph->allocator, count, sizeof(uint64_t)),
        .origin = INT64_MAX - UINT32_MAX,
        .queue = {.entries = tw_allocate(graph->allocator, count + 1, sizeof(twi_entry)),
                  .capacity = count},
    };
    if (run.detours && run.queue.entries) {
        take_out_all(&run);
    } else {
        fail_hierarchy(graph, TW_NO_MEMORY);
    }
    tw_release(graph->allocator, run.detours);
    tw_release(graph->allocator, run.queue.entries);
}
