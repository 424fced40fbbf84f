// The stored form of a crowd: its version, what it was made with, its map's fingerprint, a snapshot
// and a checksum. See docs/formats.md.
#include "core/refusal.h"
#include "move/crowd/snapshot.h"

static const char crowd_format[] = "tilewit crowd ";
static const char crowd_version[] = "1\n";

enum {
    CROWD_FORMAT_LENGTH = sizeof crowd_format - 1,
    CROWD_HEAD_LENGTH = CROWD_FORMAT_LENGTH + sizeof crowd_version - 1,
    CROWD_CHECKSUM_LENGTH = 8,
};

static uint64_t stirred_with(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U + 1;
    return hash ^ hash >> 29;
}

static uint64_t checksum_of_crowd(const uint8_t *bytes, size_t size) {
    uint64_t hash = 0;
    for (size_t i = 0; i < size; i++) {
        hash = stirred_with(hash, bytes[i]);
    }
    return hash;
}

// Of the edges and costs that the grid has now, whatever the graph has seen of them.
static uint64_t fingerprint_of_graph(const twi_graph *seen) {
    twi_graph graph = *seen;
    twi_read_graph_mover(&graph);
    const twi_topology *metric = &graph.metric;
    uint64_t hash = stirred_with(metric->given.layout, metric->diagonal_units);
    for (uint32_t vertex = 1; vertex < graph.vertex_count; vertex++) {
        twi_vertex_facts facts = twi_read_vertex(&graph, vertex);
        hash = stirred_with(hash, (uint32_t)facts.cost << 16 | facts.exits);
        for (uint32_t rest = facts.exits % (1U << TWI_BY_LINK); rest; rest &= rest - 1) {
            uint32_t side = (uint32_t)twi_lowest_bit(rest);
            uint64_t cost =
                facts.exits & TWI_STEP_COSTS ? twi_cost_across_side(&graph, vertex, side) : 0;
            hash = stirred_with(hash, cost << 32 | twi_sides_of(&graph, vertex)[side]);
        }
        // A sum, so that links may be listed in any order.
        twi_link_edge link = {0};
        while (facts.exits >> TWI_BY_LINK & 1 &&
               (link = twi_next_link_edge(&graph, vertex, link)).to) {
            hash += stirred_with(link.to, (uint64_t)link.cost << 32);
        }
    }
    return hash;
}

static void write_crowd_body(twi_archive *archive, const tw_crowd *crowd) {
    const twi_terrain *terrain = &crowd->grid->terrain;
    const uint64_t head[] = {(uint64_t)terrain->width, (uint64_t)terrain->height, crowd->capacity,
                             crowd->budget, crowd->gait_count};
    for (size_t i = 0; i < sizeof head / sizeof *head; i++) {
        twi_pass_number(archive, head[i], 0, UINT64_MAX);
    }
    for (uint32_t i = 0; i < crowd->gait_count; i++) {
        const twi_graph *graph = &crowd->gaits[i]->graph;
        twi_pass_number(archive, graph->agent_type, 0, UINT64_MAX);
        twi_pass_number(archive, graph->has_diagonals, 0, 1);
        // Its high bit gives it one length, so that counting the bytes need not read the map.
        uint64_t fingerprint = archive->to ? fingerprint_of_graph(graph) : 0;
        twi_pass_number(archive, fingerprint | 1ULL << 63, 0, UINT64_MAX);
    }
    twi_pass_crowd(archive, (tw_crowd *)crowd);
}

size_t tw_crowd_save(const tw_crowd *crowd, void *saved, size_t capacity) {
    if (!crowd) {
        return 0;
    }
    twi_archive counted = {.at = CROWD_HEAD_LENGTH};
    write_crowd_body(&counted, crowd);
    size_t size = counted.at + CROWD_CHECKSUM_LENGTH;
    if (saved && size <= capacity) {
        uint8_t *bytes = saved;
        memcpy(bytes, crowd_format, CROWD_FORMAT_LENGTH);
        memcpy(bytes + CROWD_FORMAT_LENGTH, crowd_version, CROWD_HEAD_LENGTH - CROWD_FORMAT_LENGTH);
        write_crowd_body(&(twi_archive){.to = bytes, .at = CROWD_HEAD_LENGTH}, crowd);
        uint64_t checksum = checksum_of_crowd(bytes, counted.at);
        for (size_t i = 0; i < CROWD_CHECKSUM_LENGTH; i++) {
            bytes[counted.at + i] = (uint8_t)(checksum >> 8 * i);
        }
    }
    return size;
}

static tw_status check_crowd_envelope(const uint8_t *bytes, size_t size, tw_error *error) {
    if (size < CROWD_HEAD_LENGTH || memcmp(bytes, crowd_format, CROWD_FORMAT_LENGTH) != 0) {
        return TWI_REFUSE(TW_BAD_INPUT, error, "this is not a saved crowd");
    }
    if (memcmp(bytes + CROWD_FORMAT_LENGTH, crowd_version,
               CROWD_HEAD_LENGTH - CROWD_FORMAT_LENGTH) != 0) {
        return TWI_REFUSE(TW_BAD_INPUT, error, "the crowd was saved in a newer version than 1");
    }
    uint64_t checksum = 0;
    for (size_t i = 0; i < CROWD_CHECKSUM_LENGTH; i++) {
        checksum = checksum << 8 | bytes[size - 1 - i];
    }
    if (size < CROWD_HEAD_LENGTH + CROWD_CHECKSUM_LENGTH ||
        checksum != checksum_of_crowd(bytes, size - CROWD_CHECKSUM_LENGTH)) {
        return TWI_REFUSE(TW_BAD_INPUT, error, "the saved crowd is damaged: its checksum is wrong");
    }
    return TW_OK;
}

// Makes the crowd and its gaits. TW_UNSUPPORTED stands for another map.
static void read_crowd_head(twi_archive *archive, const tw_grid *grid,
                            const tw_allocator *allocator, tw_crowd **crowd) {
    const twi_terrain *terrain = &grid->terrain;
    bool has_size = twi_pass_number(archive, 0, 1, TW_MAX_SIDE) == (uint64_t)terrain->width;
    has_size &= twi_pass_number(archive, 0, 1, TW_MAX_SIDE) == (uint64_t)terrain->height;
    twi_archive_expect(archive, has_size, TW_UNSUPPORTED);
    tw_crowd_options options = {TW_SIZED(tw_crowd_options)};
    twi_pass_field(archive, &options.capacity, 1, twi_cell_count(terrain));
    options.budget = twi_pass_number(archive, 0, 1, UINT64_MAX);
    uint64_t gait_count = twi_pass_number(archive, 0, 1, TWI_MOST_GAITS);
    for (uint32_t i = 0; i < gait_count && archive->status == TW_OK; i++) {
        twi_pass_field(archive, &options.agent_type, 0, TW_MAX_AGENT_TYPES);
        bool has_diagonals = twi_pass_number(archive, 0, 0, i > 0);
        twi_gait *gait = NULL;
        tw_status status = i == 0 ? tw_crowd_create(grid, &options, allocator, crowd) : TW_OK;
        status = status == TW_OK ? twi_take_gait(*crowd, options.agent_type, has_diagonals, &gait)
                                 : status;
        uint64_t fingerprint = twi_pass_number(archive, 0, 0, UINT64_MAX);
        twi_archive_expect(archive, status != TW_NO_MEMORY, TW_NO_MEMORY);
        twi_archive_expect(archive,
                           status == TW_OK &&
                               fingerprint == (fingerprint_of_graph(&gait->graph) | 1ULL << 63),
                           TW_UNSUPPORTED);
    }
}

tw_status tw_crowd_load(const tw_grid *grid, const void *saved, size_t size,
                        const tw_allocator *allocator, tw_crowd **crowd, tw_error *error) {
    if (crowd) {
        *crowd = NULL;
    }
    if (!grid || !saved || !crowd) {
        return TWI_REFUSE(TW_BAD_ARGUMENT, error, "a pointer is missing");
    }
    tw_status status = check_crowd_envelope(saved, size, error);
    if (status != TW_OK) {
        return status;
    }
    twi_archive archive = {.is_loading = true,
                           .from = saved,
                           .at = CROWD_HEAD_LENGTH,
                           .size = size - CROWD_CHECKSUM_LENGTH};
    read_crowd_head(&archive, grid, allocator, crowd);
    if (archive.status == TW_OK) {
        twi_pass_crowd(&archive, *crowd);
    }
    if (twi_archive_expect(&archive, archive.at == archive.size, TW_BAD_INPUT)) {
        return TW_OK;
    }
    tw_crowd_destroy(*crowd);
    *crowd = NULL;
    if (archive.status == TW_UNSUPPORTED) {
        return TWI_REFUSE(TW_BAD_INPUT, error,
                          "the crowd was saved on another map, or with other agent types");
    }
    return archive.status == TW_NO_MEMORY
               ? TW_NO_MEMORY
               : TWI_REFUSE(TW_BAD_INPUT, error, "the saved crowd is damaged");
}
