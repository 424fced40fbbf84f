// The questions that are asked of the search through safe intervals.
#include "sense/danger/sipp.h"
#include "sense/danger/walkers.h"

#include <string.h>

static uint32_t all_moves(const tw_danger *danger) {
    return (2U << (danger->grid ? TW_MOVE_LINK : TW_MOVE_RIGHT)) - 1;
}

static tw_status check_walker(const tw_danger *danger, tw_walker walker) {
    if (!twi_on_tiles(&danger->tiles, walker.cell)) {
        return TW_OUTSIDE;
    }
    twi_ground ground =
        twi_ground_for(danger, danger->mover, twi_tile_index(&danger->tiles, walker.cell));
    if (ground != TWI_GROUND_OPEN && ground != TWI_GROUND_BOMB) {
        return TW_START_BLOCKED;
    }
    return walker.rest > TW_MAX_TICKS ? TW_TOO_LARGE : TW_OK;
}

static tw_status read_escape_query(tw_danger *danger, const tw_escape_query *given,
                                   tw_escape_query *query) {
    tw_status status = tw_read_sized(query, sizeof *query, given);
    if (status == TW_OK) {
        status = query->reserved ? TW_UNSUPPORTED : twi_choose_walkers(danger, query->agent_type);
    }
    if (status != TW_OK) {
        return status;
    }
    if (query->first_moves > all_moves(danger)) {
        return TW_BAD_ARGUMENT;
    }
    if (query->pace > TW_MAX_TICKS) {
        return TW_TOO_LARGE;
    }
    query->pace = query->pace ? query->pace : 1;
    query->first_moves = query->first_moves ? query->first_moves : all_moves(danger);
    return check_walker(danger, (tw_walker){query->from, query->rest});
}

// Also empties the route, so that it holds no old answer if the query fails.
static tw_status read_route_query(tw_danger *danger, const tw_escape_query *given,
                                  tw_escape_query *query, tw_timed_route *route) {
    if (route) {
        if (!TW_HAS_FIELD(route, tw_timed_route, move) || (route->capacity > 0 && !route->steps)) {
            return TW_BAD_ARGUMENT;
        }
        route->count = route->length = route->lasts = 0;
        route->move = TW_MOVE_STAY;
    }
    return read_escape_query(danger, given, query);
}

static twi_sipp begin_walk(tw_danger *danger, const twi_forecast *forecast,
                           const tw_escape_query *query) {
    twi_sipp search = {.danger = danger,
                       .forecast = forecast,
                       .deadlines = query->deadlines,
                       .pace = query->pace,
                       .horizon = TW_NEVER};
    twi_begin_sipp(&search);
    if (query->first_moves >> TW_MOVE_STAY & 1 && twi_deadly_from(&search, query->from) > 1) {
        twi_start_walker(&search, query->from, query->rest > 0 ? query->rest + 1 : 2);
    }
    if (query->rest == 0) {
        twi_start_with_steps(&search, query->from, query->first_moves);
    }
    return search;
}

// Returns the first visit that lasts for good, or else the one that lasts longest, if any.
static uint32_t find_refuge(tw_danger *danger, const twi_forecast *forecast,
                            const tw_escape_query *query) {
    twi_sipp search = begin_walk(danger, forecast, query);
    uint32_t best = TWI_NO_VISIT;
    uint32_t until = 0;
    for (uint32_t visit; until != TW_NEVER && (visit = twi_next_visit(&search)) != TWI_NO_VISIT;) {
        if (danger->visits[visit].until > until) {
            best = visit;
            until = danger->visits[visit].until;
        }
    }
    twi_end_sipp(&search);
    return best;
}

static bool is_refuge(const tw_danger *danger, uint32_t visit) {
    return visit != TWI_NO_VISIT && danger->visits[visit].until == TW_NEVER;
}

static void put_timed_step(tw_timed_route *route, uint32_t index, tw_cell cell, uint32_t tick) {
    if (index < route->capacity) {
        route->steps[index] = (tw_timed_step){cell, tick};
    }
}

// Writes the route that ends with a visit; with none, the start alone.
static tw_status write_timed_route(const tw_danger *danger, const tw_escape_query *query,
                                   uint32_t last, tw_timed_route *route) {
    if (!route) {
        return TW_OK;
    }
    const twi_visit *visits = danger->visits;
    route->length = 1;
    for (uint32_t at = last; at != TWI_NO_VISIT && visits[at].tick > 0; at = visits[at].parent) {
        route->length++;
    }
    for (uint32_t at = last, index = route->length - 1; index > 0; index--) {
        put_timed_step(route, index, visits[at].cell, visits[at].tick);
        if (visits[at].tick == 1) {
            route->move =
                twi_move_between(danger, query->first_moves, query->from, visits[at].cell);
        }
        at = visits[at].parent;
    }
    put_timed_step(route, 0, query->from, 0);
    route->count = route->length < route->capacity ? route->length : route->capacity;
    if (last != TWI_NO_VISIT) {
        route->lasts = is_refuge(danger, last) ? TW_NEVER : visits[last].until - 1;
    }
    return route->capacity > 0 && route->count < route->length ? TW_TRUNCATED : TW_OK;
}

static tw_status escape_forecast(tw_danger *danger, const twi_forecast *forecast,
                                 const tw_escape_query *query, tw_timed_route *route) {
    uint32_t visit = find_refuge(danger, forecast, query);
    tw_status status = write_timed_route(danger, query, visit, route);
    return is_refuge(danger, visit) ? status : TW_UNREACHABLE;
}

tw_status tw_find_escape(tw_danger *danger, const tw_escape_query *query, tw_timed_route *route) {
    tw_escape_query known;
    tw_status status = read_route_query(danger, query, &known, route);
    return status == TW_OK ? escape_forecast(danger, &danger->forecast, &known, route) : status;
}

tw_status tw_safe_moves(tw_danger *danger, const tw_escape_query *query, uint32_t *moves) {
    if (!moves) {
        return TW_BAD_ARGUMENT;
    }
    *moves = 0;
    tw_escape_query known;
    tw_status status = read_escape_query(danger, query, &known);
    if (status != TW_OK) {
        return status;
    }
    for (uint32_t rest = known.first_moves; rest; rest &= rest - 1) {
        known.first_moves = 1U << twi_lowest_bit(rest);
        if (is_refuge(danger, find_refuge(danger, &danger->forecast, &known))) {
            *moves |= known.first_moves;
        }
    }
    return TW_OK;
}

tw_status tw_try_bomb(tw_danger *danger, const tw_escape_query *query, uint32_t fuse,
                      uint32_t power, tw_timed_route *route) {
    tw_escape_query known;
    tw_status status = read_route_query(danger, query, &known, route);
    if (status != TW_OK) {
        return status;
    }
    if (fuse > TW_MAX_TICKS) {
        return TW_TOO_LARGE;
    }
    uint32_t cell = twi_tile_index(&danger->tiles, known.from);
    if (danger->bomb_at[cell]) {
        return TW_ILLEGAL_ACTION;
    }
    known.first_moves = 1U << TW_MOVE_STAY;
    uint8_t ground = danger->ground[cell]; // an agent type may stand in a wall or a brick
    twi_place_bomb(danger, (tw_bomb){known.from, fuse, power});
    status = twi_foresee(danger, &danger->trial);
    if (status == TW_OK) {
        status = escape_forecast(danger, &danger->trial, &known, route);
    }
    twi_remove_last_bomb(danger);
    danger->ground[cell] = ground;
    return status;
}

static tw_status find_timed_route(tw_danger *danger, const tw_escape_query *query, tw_cell to,
                                  bool is_for_good, tw_timed_route *route) {
    tw_escape_query known;
    tw_status status = read_route_query(danger, query, &known, route);
    if (status != TW_OK) {
        return status;
    }
    if (!twi_on_tiles(&danger->tiles, to)) {
        return TW_OUTSIDE;
    }
    twi_sipp search = begin_walk(danger, &danger->forecast, &known);
    uint32_t visit = twi_next_visit(&search);
    while (visit != TWI_NO_VISIT && !(tw_same_cell(danger->visits[visit].cell, to) &&
                                      (!is_for_good || is_refuge(danger, visit)))) {
        visit = twi_next_visit(&search);
    }
    twi_end_sipp(&search);
    return visit == TWI_NO_VISIT ? TW_UNREACHABLE : write_timed_route(danger, &known, visit, route);
}

tw_status tw_find_timed_route(tw_danger *danger, const tw_escape_query *query, tw_cell to,
                              tw_timed_route *route) {
    return find_timed_route(danger, query, to, false, route);
}

tw_status tw_find_refuge(tw_danger *danger, const tw_escape_query *query, tw_cell to,
                         tw_timed_route *route) {
    return find_timed_route(danger, query, to, true, route);
}

static tw_status read_arrival_query(tw_danger *danger, const tw_arrival_query *given,
                                    tw_arrival_query *query) {
    tw_status status = tw_read_sized(query, sizeof *query, given);
    if (status == TW_OK) {
        status = query->reserved ? TW_UNSUPPORTED : twi_choose_walkers(danger, query->agent_type);
    }
    if (status != TW_OK) {
        return status;
    }
    if (query->walker_count > 0 && !query->walkers) {
        return TW_BAD_ARGUMENT;
    }
    if (query->pace > TW_MAX_TICKS || query->walker_count > danger->most_walkers) {
        return TW_TOO_LARGE;
    }
    for (uint32_t i = 0; status == TW_OK && i < query->walker_count; i++) {
        status = check_walker(danger, query->walkers[i]);
    }
    return status;
}

static tw_status fill_arrivals(tw_danger *danger, const tw_arrival_query *query, bool is_for_good,
                               uint32_t *ticks, size_t capacity) {
    tw_arrival_query known;
    tw_status status = read_arrival_query(danger, query, &known);
    if (status != TW_OK) {
        return status;
    }
    if (!ticks || ticks == known.deadlines || capacity < danger->cell_count) {
        return TW_BAD_ARGUMENT;
    }
    memset(ticks, 0xFF, danger->cell_count * sizeof *ticks);
    twi_sipp search = {.danger = danger,
                       .forecast = &danger->forecast,
                       .deadlines = known.deadlines,
                       .pace = known.pace ? known.pace : 1,
                       .horizon = known.horizon ? known.horizon : TW_NEVER};
    twi_begin_sipp(&search);
    for (uint32_t i = 0; i < known.walker_count; i++) {
        twi_start_walker(&search, known.walkers[i].cell, known.walkers[i].rest + 1);
    }
    for (uint32_t at; (at = twi_next_visit(&search)) != TWI_NO_VISIT;) {
        const twi_visit *visit = &danger->visits[at];
        uint32_t *tick = &ticks[twi_tile_index(&danger->tiles, visit->cell)];
        if (visit->tick < *tick && (!is_for_good || is_refuge(danger, at))) {
            *tick = visit->tick;
        }
    }
    twi_end_sipp(&search);
    return TW_OK;
}

tw_status tw_fill_arrivals(tw_danger *danger, const tw_arrival_query *query, uint32_t *ticks,
                           size_t capacity) {
    return fill_arrivals(danger, query, false, ticks, capacity);
}

tw_status tw_fill_refuges(tw_danger *danger, const tw_arrival_query *query, uint32_t *ticks,
                          size_t capacity) {
    return fill_arrivals(danger, query, true, ticks, capacity);
}
