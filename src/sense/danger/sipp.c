#include "sense/danger/sipp.h"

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

// Visits each safe interval of a cell that burns, if a step in a tick from `ready` to `latest` can
// reach it.
static void step_between_burns(twi_sipp *search, tw_cell cell, uint32_t ready, uint32_t latest,
                               uint32_t parent) {
    const tw_danger *danger = search->danger;
    uint32_t index = twi_tile_index(&danger->tiles, cell);
    twi_burn_list list = search->forecast->lists[index];
    const tw_burn *burns = search->forecast->burns + list.start;
    // Whatever blocks a cell is there until a blast reaches it.
    if (danger->ground[index] != TWI_GROUND_OPEN && ready < list.first_blast) {
        ready = list.first_blast;
    }
    for (uint32_t interval = first_interval_after(burns, list.count, ready); interval <= list.count;
         interval++) {
        bool must_wait = interval > 0 && burns[interval - 1].last >= ready;
        uint32_t tick = must_wait ? burns[interval - 1].last + 1 : ready;
        if (tick > latest) {
            return;
        }
        bool is_last = interval == list.count;
        uint32_t until = before_deadline(search, index, is_last ? TW_NEVER : burns[interval].first);
        uint32_t id = is_last ? index : danger->cell_count + list.start + interval;
        visit_interval(search, (twi_visit){cell, tick, until, id, parent}, must_wait);
    }
}

// Most cells never burn, and are one safe interval.
static inline void step_onto(twi_sipp *search, tw_cell cell, uint32_t ready, uint32_t latest,
                             uint32_t parent) {
    const tw_danger *danger = search->danger;
    if (!twi_on_tiles(&danger->tiles, cell)) {
        return;
    }
    uint32_t index = twi_tile_index(&danger->tiles, cell);
    if (search->forecast->lists[index].count > 0) {
        step_between_burns(search, cell, ready, latest, parent);
    } else if (danger->ground[index] == TWI_GROUND_OPEN && !danger->visited[index]) {
        uint32_t until = before_deadline(search, index, TW_NEVER);
        visit_interval(search, (twi_visit){cell, ready, until, index, parent}, false);
    }
}

// The sides through which a walker cannot leave a cell in this tick, as obstacles come in by them.
static uint32_t sides_met_head_on(const twi_sipp *search, tw_cell cell, uint32_t tick) {
    if (search->danger->stay_count == 0) {
        return 0;
    }
    twi_burn_list list = search->forecast->lists[twi_tile_index(&search->danger->tiles, cell)];
    const tw_burn *burns = search->forecast->burns + list.start;
    uint32_t interval = first_interval_after(burns, list.count, tick);
    bool starts_now = interval > 0 && burns[interval - 1].first == tick;
    return starts_now ? search->forecast->entries[list.start + interval - 1] : 0;
}

void twi_start_with_step(twi_sipp *search, tw_cell from, int side) {
    if (!(sides_met_head_on(search, from, 1) >> side & 1)) {
        step_onto(search, twi_along_side(from, side, 1), 1, 1, TWI_NO_VISIT);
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
    uint32_t head_on = sides_met_head_on(search, visit.cell, latest);
    for (int side = 0; side < 4; side++) {
        uint32_t last = latest - (head_on >> side & 1);
        if (ready <= last) {
            step_onto(search, twi_along_side(visit.cell, side, 1), (uint32_t)ready, last, index);
        }
    }
    return index;
}
