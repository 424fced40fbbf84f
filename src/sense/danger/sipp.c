#include "sense/danger/sipp.h"

#include "sense/danger/walkers.h"

void twi_begin_sipp(twi_sipp *search) {
    twi_agenda_clear(&search->danger->agenda);
    search->visit_count = 0;
}

void twi_end_sipp(twi_sipp *search) {
    for (uint32_t i = 0; i < search->visit_count; i++) {
        search->danger->visited[search->danger->visits[i].interval] = false;
    }
}

static uint32_t before_deadline(const twi_sipp *search, uint32_t cell, uint32_t until) {
    return search->deadlines && search->deadlines[cell] < until ? search->deadlines[cell] : until;
}

uint32_t twi_deadly_from(const twi_sipp *search, tw_cell cell) {
    uint32_t index = twi_tile_index(&search->danger->tiles, cell);
    twi_burn_list list = search->forecast->lists[index];
    uint32_t until = list.count ? search->forecast->burns[list.start].first : TW_NEVER;
    until = before_deadline(search, index, until);
    return until > 0 ? until : 1;
}

// The start does not count as a visit to its safe interval: another walker may be ready there
// sooner.
void twi_start_walker(twi_sipp *search, tw_cell cell, uint32_t ready) {
    search->danger->visits[search->visit_count] =
        (twi_visit){.cell = cell, .until = twi_deadly_from(search, cell), .parent = TWI_NO_VISIT};
    twi_agenda_add(&search->danger->agenda, ready, search->visit_count++);
}

// Safe interval n of a cell ends with its burn n. Returns the first that is not over by the tick.
static uint32_t first_interval_after(const tw_burn *burns, uint32_t count, uint32_t tick) {
    uint32_t low = 0;
    while (low < count) {
        uint32_t middle = (low + count) / 2;
        if (burns[middle].first > tick) {
            count = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

// Walkers come off the agenda in the order in which they are ready, so the first to reach a safe
// interval reaches it soonest.
static inline void visit_interval(twi_sipp *search, twi_visit visit, bool has_waited) {
    tw_danger *danger = search->danger;
    if (visit.tick >= visit.until || danger->visited[visit.interval]) {
        return;
    }
    danger->visited[visit.interval] = true;
    danger->visits[search->visit_count] = visit;
    uint64_t ready = (uint64_t)visit.tick + search->pace;
    if (has_waited) {
        twi_agenda_add(&danger->agenda, ready, search->visit_count++);
    } else {
        twi_agenda_append(&danger->agenda, ready, search->visit_count++);
    }
}

// A walker who may step off a cell in any tick from `ready` to `latest`.
typedef struct departure {
    tw_cell cell;
    uint32_t ready, latest;
    uint32_t visit;
    uint32_t entrants; // the obstacles that come onto the cell in tick `latest`, as a list of stays
} departure;

// Visits each safe interval of a cell that burns, if the step can reach it.
TWI_INLINE void step_between_burns(twi_sipp *search, departure from, tw_cell cell, uint32_t index) {
    const tw_danger *danger = search->danger;
    twi_burn_list list = search->forecast->lists[index];
    const tw_burn *burns = search->forecast->burns + list.start;
    uint32_t ready = from.ready;
    for (uint32_t interval = first_interval_after(burns, list.count, ready); interval <= list.count;
         interval++) {
        bool must_wait = interval > 0 && burns[interval - 1].last >= ready;
        uint32_t tick = must_wait ? burns[interval - 1].last + 1 : ready;
        if (tick > from.latest) {
            return;
        }
        bool is_last = interval == list.count;
        uint32_t until = before_deadline(search, index, is_last ? TW_NEVER : burns[interval].first);
        uint32_t id = is_last ? index : danger->cell_count + list.start + interval;
        visit_interval(search, (twi_visit){cell, tick, until, id, from.visit}, must_wait);
    }
}

TWI_INLINE uint32_t entrants_in_tick(const twi_sipp *search, tw_cell cell, uint32_t tick) {
    twi_burn_list list = search->forecast->lists[twi_tile_index(&search->danger->tiles, cell)];
    const tw_burn *burns = search->forecast->burns + list.start;
    uint32_t interval = first_interval_after(burns, list.count, tick);
    bool starts_now = interval > 0 && burns[interval - 1].first == tick;
    return starts_now ? search->forecast->first_entrant[list.start + interval - 1] : 0;
}

static bool has_entrant_from(const twi_sipp *search, uint32_t entrants, uint32_t cell) {
    while (entrants && search->danger->stays[entrants - 1].previous != cell) {
        entrants = search->forecast->next_entrant[entrants - 1];
    }
    return entrants != 0;
}

TWI_INLINE void step_onto(twi_sipp *search, const twi_mover *mover, departure from, tw_cell cell) {
    const tw_danger *danger = search->danger;
    uint32_t index = twi_tile_index(&danger->tiles, cell);
    // A walker never trades cells with an obstacle, by a side or by a link.
    if (TWI_RARELY(from.entrants) && has_entrant_from(search, from.entrants, index) &&
        --from.latest < from.ready) {
        return;
    }
    twi_ground ground = twi_ground_for(danger, mover, index);
    const twi_burn_list *list = &search->forecast->lists[index];
    if (list->count > 0 && !(mover && ground == TWI_GROUND_BARRED)) {
        // Whatever blocks a cell is there until a blast reaches it.
        if (ground != TWI_GROUND_OPEN && from.ready < list->first_blast) {
            from.ready = list->first_blast;
        }
        step_between_burns(search, from, cell, index);
    } else if (ground == TWI_GROUND_OPEN && !danger->visited[index]) {
        // Most cells never burn, and are one safe interval.
        uint32_t until = before_deadline(search, index, TW_NEVER);
        visit_interval(search, (twi_visit){cell, from.ready, until, index, from.visit}, false);
    }
}

// The mover's own leaps leave out a link into a brick, which here serves once the brick is gone.
static void step_through_links(twi_sipp *search, const twi_mover *mover, departure from) {
    const twi_terrain *terrain = mover->walker.terrain;
    const twi_links *links = &terrain->links;
    for (uint32_t end = twi_first_link_end(links, twi_index(terrain, from.cell)); end;
         end = *twi_next_link_end(links, end)) {
        const tw_grid_link *link = &twi_link_of_end(links, end)->link;
        if (twi_may_use_link(mover, link) && (!link->is_one_way || twi_is_from_end(end))) {
            step_onto(search, mover, from, twi_far_cell(links, end));
        }
    }
}

// Takes each of some moves, as bits. Inline, so that a search with no mover pays nothing for one.
TWI_INLINE void depart(twi_sipp *search, const twi_mover *mover, departure from, uint32_t moves) {
    if (search->danger->stay_count > 0) {
        from.entrants = entrants_in_tick(search, from.cell, from.latest);
    }
    for (int side = 0; side < twi_side_count(mover ? mover->walker.terrain : NULL); side++) {
        tw_cell cell = from.cell;
        if (moves >> (TW_MOVE_UP + side) & 1 &&
            twi_walk_across(search->danger, mover, side, &cell)) {
            step_onto(search, mover, from, cell);
        }
    }
    if (mover && mover->may_leap && moves >> TW_MOVE_LINK & 1) {
        step_through_links(search, mover, from);
    }
}

static void depart_with_mover(twi_sipp *search, const departure *from, uint32_t moves) {
    depart(search, search->danger->mover, *from, moves);
}

void twi_start_with_steps(twi_sipp *search, tw_cell from, uint32_t moves) {
    if (search->danger->mover) {
        depart_with_mover(search, &(departure){from, 1, 1, TWI_NO_VISIT, 0}, moves);
    } else {
        depart(search, NULL, (departure){from, 1, 1, TWI_NO_VISIT, 0}, moves);
    }
}

uint32_t twi_next_visit(twi_sipp *search) {
    if (twi_agenda_is_empty(&search->danger->agenda)) {
        return TWI_NO_VISIT;
    }
    uint64_t ready;
    uint32_t index = twi_agenda_take(&search->danger->agenda, &ready);
    twi_visit visit = search->danger->visits[index];
    // A step comes before the flames of its tick, so one in tick `until` is still in time.
    uint32_t latest = visit.until < search->horizon ? visit.until : search->horizon;
    if (ready > latest) {
        return index;
    }
    departure from = {visit.cell, (uint32_t)ready, latest, index, 0};
    if (search->danger->mover) {
        depart_with_mover(search, &from, UINT32_MAX);
    } else {
        depart(search, NULL, from, UINT32_MAX);
    }
    return index;
}
