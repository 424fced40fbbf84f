#include "replay_topology.h"

#include "replay_format.h"

static tw_status read_layout(tw_lines *lines, tw_topology *topology, tw_error *error) {
    tw_text word = tw_lines_word(lines);
    for (uint32_t layout = 0; tw_layout_name((tw_layout)layout); layout++) {
        if (tw_text_is(word, tw_layout_name((tw_layout)layout))) {
            topology->layout = (tw_layout)layout;
            return TW_OK;
        }
    }
    return tw_lines_refuse(lines, word, "a layout, such as hex-odd-r", error);
}

static tw_status read_wrap(tw_lines *lines, tw_topology *topology, tw_error *error) {
    tw_text word = tw_lines_word(lines);
    for (uint32_t wrap = TW_WRAP_X; wrap <= (TW_WRAP_X | TW_WRAP_Y); wrap++) {
        if (tw_text_is(word, twi_wrap_word(wrap))) {
            topology->wrap = wrap;
            return TW_OK;
        }
    }
    return tw_lines_refuse(lines, word, "x, y or xy", error);
}

static tw_status read_floor_height(tw_lines *lines, tw_topology *topology, tw_error *error) {
    int64_t rows = 0;
    tw_status status = tw_lines_integer(lines, "a floor's height", 1, TW_MAX_SIDE, &rows, error);
    topology->floor_height = (int32_t)rows;
    return status;
}

static tw_status read_two_cells(tw_lines *lines, tw_cell *a, tw_cell *b, tw_error *error) {
    int64_t numbers[4] = {0};
    tw_status status = TW_OK;
    for (size_t i = 0; status == TW_OK && i < 4; i++) {
        status = tw_lines_integer(lines, i % 2 ? "a cell's row" : "a cell's column", 0,
                                  TW_MAX_SIDE - 1, &numbers[i], error);
    }
    *a = (tw_cell){(int32_t)numbers[0], (int32_t)numbers[1]};
    *b = (tw_cell){(int32_t)numbers[2], (int32_t)numbers[3]};
    return status;
}

// Takes the next word only if it is `word`.
static bool take_word_if(tw_lines *lines, const char *word) {
    tw_lines ahead = *lines;
    bool is_there = tw_text_is(tw_lines_word(&ahead), word);
    *lines = is_there ? ahead : *lines;
    return is_there;
}

static tw_status read_link(tw_lines *lines, tw_grid_link *link, tw_error *error) {
    int64_t cost = 0;
    int64_t kind = 0;
    tw_status status = read_two_cells(lines, &link->from, &link->to, error);
    if (status == TW_OK && take_word_if(lines, "cost")) {
        status = tw_lines_integer(lines, "a link's cost", 1, UINT16_MAX, &cost, error);
    }
    if (status == TW_OK && take_word_if(lines, "kind")) {
        status = tw_lines_integer(lines, "a link's kind", 0, TW_MAX_LINK_KIND, &kind, error);
    }
    link->cost = (uint32_t)cost;
    link->kind = (uint32_t)kind;
    link->is_one_way = take_word_if(lines, "one-way");
    return status;
}

static tw_status read_fence(tw_lines *lines, tw_fence *fence, tw_error *error) {
    tw_status status = read_two_cells(lines, &fence->a, &fence->b, error);
    fence->is_see_through = take_word_if(lines, "see-through");
    return status;
}

// Opens the next line if it starts with `keyword`, and there are lines left to read.
static bool open_part(tw_lines *lines, const char *keyword, uint32_t *lines_left) {
    bool is_open = *lines_left > 0 && twi_replay_open_line_if(lines, keyword);
    *lines_left -= is_open;
    return is_open;
}

static size_t count_lines_of(tw_lines lines, const char *keyword) {
    size_t count = 0;
    while (tw_lines_next(&lines)) {
        count += tw_text_is(tw_lines_word(&lines), keyword);
    }
    return count;
}

tw_status twi_replay_read_topology(tw_lines *lines, uint32_t most_lines,
                                   const tw_allocator *allocator, tw_topology *topology,
                                   tw_error *error) {
    tw_grid_link *links = tw_allocate(allocator, count_lines_of(*lines, "link"), sizeof *links);
    tw_fence *fences = tw_allocate(allocator, count_lines_of(*lines, "fence"), sizeof *fences);
    *topology = (tw_topology){TW_SIZED(tw_topology), .links = links, .fences = fences};
    tw_status status = links && fences ? TW_OK : TW_NO_MEMORY;
    if (status == TW_OK && open_part(lines, "layout", &most_lines)) {
        status = read_layout(lines, topology, error);
    }
    if (status == TW_OK && open_part(lines, "wrap", &most_lines)) {
        status = read_wrap(lines, topology, error);
    }
    if (status == TW_OK && open_part(lines, "floor-height", &most_lines)) {
        status = read_floor_height(lines, topology, error);
    }
    while (status == TW_OK && open_part(lines, "link", &most_lines)) {
        status = read_link(lines, &links[topology->link_count++], error);
    }
    while (status == TW_OK && open_part(lines, "fence", &most_lines)) {
        status = read_fence(lines, &fences[topology->fence_count++], error);
    }
    return status;
}

void twi_replay_release_topology(const tw_allocator *allocator, tw_topology *topology) {
    tw_release(allocator, (void *)topology->links);
    tw_release(allocator, (void *)topology->fences);
    *topology = (tw_topology){TW_SIZED(tw_topology)};
}
