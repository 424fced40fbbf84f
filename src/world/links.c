#include "world/links.h"

#include "core/array.h"

tw_status twi_reserve_link(twi_links *links, const twi_topology *topology,
                           const tw_allocator *allocator) {
    if (!links->first_ends) {
        size_t cell_count = (size_t)topology->width * (size_t)topology->height;
        links->first_ends = tw_allocate(allocator, cell_count, sizeof *links->first_ends);
    }
    bool has_room = links->first_ends && twi_reserve(allocator, &links->all, &links->capacity,
                                                     links->count + 1, sizeof *links->all);
    return has_room ? TW_OK : TW_NO_MEMORY;
}

static uint32_t *list_of_cell(const twi_links *links, const twi_topology *topology, tw_cell cell) {
    return &links->first_ends[cell.y * topology->width + cell.x];
}

static uint32_t *list_of_end(const twi_links *links, const twi_topology *topology, uint32_t end) {
    const tw_grid_link *link = &twi_link_of_end(links, end)->link;
    return list_of_cell(links, topology, twi_is_from_end(end) ? link->from : link->to);
}

static void list_ends(twi_links *links, const twi_topology *topology, uint32_t place) {
    for (uint32_t end = 2 * place + 1; end <= 2 * place + 2; end++) {
        uint32_t *first = list_of_end(links, topology, end);
        *twi_next_link_end(links, end) = *first;
        *first = end;
    }
}

static void unlist_ends(twi_links *links, const twi_topology *topology, uint32_t place) {
    for (uint32_t end = 2 * place + 1; end <= 2 * place + 2; end++) {
        uint32_t *pointer = list_of_end(links, topology, end);
        while (*pointer != end) {
            pointer = twi_next_link_end(links, *pointer);
        }
        *pointer = *twi_next_link_end(links, end);
    }
}

void twi_add_link(twi_links *links, const twi_topology *topology, tw_grid_link link) {
    link.cost = link.cost ? link.cost : 1;
    links->one_way_count += link.is_one_way;
    links->all[links->count].link = link;
    list_ends(links, topology, links->count++);
}

// The last link takes its place.
static void remove_link(twi_links *links, const twi_topology *topology, uint32_t place) {
    links->one_way_count -= links->all[place].link.is_one_way;
    unlist_ends(links, topology, place);
    if (place < --links->count) {
        unlist_ends(links, topology, links->count);
        links->all[place] = links->all[links->count];
        list_ends(links, topology, place);
    }
}

bool twi_remove_links(twi_links *links, const twi_topology *topology, tw_cell a, tw_cell b) {
    uint32_t count = links->count;
    for (uint32_t end = count ? *list_of_cell(links, topology, a) : 0; end;) {
        if (tw_same_cell(twi_far_cell(links, end), b)) {
            remove_link(links, topology, (end - 1) / 2);
            end = *list_of_cell(links, topology, a);
        } else {
            end = *twi_next_link_end(links, end);
        }
    }
    return links->count < count;
}

void twi_links_destroy(twi_links *links, const tw_allocator *allocator) {
    tw_release(allocator, links->all);
    tw_release(allocator, links->first_ends);
}
