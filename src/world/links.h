// A grid's links, with a list for each cell of those that end there.
#ifndef TILEWIT_WORLD_LINKS_H
#define TILEWIT_WORLD_LINKS_H

#include "world/topology/topology.h"

// An end is named by twice its link's place in the array, plus 1 for `from` and 2 for `to`.
typedef struct twi_listed_link {
    tw_grid_link link;     // with its cost filled in
    uint32_t next_ends[2]; // in the lists of its two cells
} twi_listed_link;

// It starts as zeros, and takes no memory until it has a link.
typedef struct twi_links {
    uint32_t count, capacity, one_way_count;
    twi_listed_link *all;
    uint32_t *first_ends; // by cell; 0 for none
} twi_links;

// Makes room for one more.
tw_status twi_reserve_link(twi_links *links, const twi_topology *topology,
                           const tw_allocator *allocator);
void twi_add_link(twi_links *links, const twi_topology *topology, tw_grid_link link);

// Returns whether there were any.
bool twi_remove_links(twi_links *links, const twi_topology *topology, tw_cell a, tw_cell b);
void twi_links_destroy(twi_links *links, const tw_allocator *allocator);

TWI_INLINE uint32_t twi_first_link_end(const twi_links *links, int32_t index) {
    return links->count ? links->first_ends[index] : 0;
}

TWI_INLINE twi_listed_link *twi_link_of_end(const twi_links *links, uint32_t end) {
    return &links->all[(end - 1) / 2];
}

TWI_INLINE bool twi_is_from_end(uint32_t end) {
    return end % 2;
}

TWI_INLINE uint32_t *twi_next_link_end(const twi_links *links, uint32_t end) {
    return &twi_link_of_end(links, end)->next_ends[!twi_is_from_end(end)];
}

// The cell at the link's other end.
TWI_INLINE tw_cell twi_far_cell(const twi_links *links, uint32_t end) {
    const tw_grid_link *link = &twi_link_of_end(links, end)->link;
    return twi_is_from_end(end) ? link->to : link->from;
}

#endif
