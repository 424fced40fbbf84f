// Plays the bombs out from one explosion to the next, and sorts what burns by cell.
#include "sense/danger/forecast.h"

#include "sense/danger/chain.h"

void twi_place_bomb(tw_danger *danger, tw_bomb bomb) {
    uint32_t cell = twi_tile_index(&danger->tiles, bomb.cell);
    danger->bombs[danger->bomb_count++] = bomb;
    danger->bomb_at[cell] = danger->bomb_count;
    danger->ground[cell] = TWI_GROUND_BOMB;
}

void twi_remove_last_bomb(tw_danger *danger) {
    uint32_t cell = twi_tile_index(&danger->tiles, danger->bombs[--danger->bomb_count].cell);
    danger->bomb_at[cell] = 0;
    danger->ground[cell] = TWI_GROUND_OPEN;
}

// A brick can only be at the end of an arm.
TWI_INLINE void change_arm_ends(tw_danger *danger, const twi_terrain *terrain,
                                const tw_grid_blast *blast, twi_ground from, twi_ground to) {
    for (int side = 0; side < twi_side_count(terrain); side++) {
        // A longer arm is too long for the topology, and fails the forecast anyway.
        int32_t reach = twi_min((int32_t)blast->reach[side], TW_MAX_BLAST_AREA);
        tw_cell end;
        if (terrain) {
            tw_cell axial = twi_stepped((tw_cell){0, 0}, twi_direction_of_side(side), reach);
            twi_cell_by(&terrain->topology, blast->cell, axial, &end);
        } else {
            end = twi_along_side(blast->cell, side, reach);
        }
        uint8_t *ground = &danger->ground[twi_tile_index(&danger->tiles, end)];
        if (*ground == from) {
            *ground = (uint8_t)to;
        }
    }
}

static uint32_t area_of_arms(const tw_grid_blast *blast) {
    uint32_t area = 1;
    for (int side = 0; side < TWI_MOST_SIDES; side++) {
        area += blast->reach[side];
    }
    return area;
}

static void schedule_bombs(tw_danger *danger) {
    twi_agenda_clear(&danger->agenda);
    for (uint32_t index = 0; index < danger->bomb_count; index++) {
        tw_bomb bomb = danger->bombs[index];
        // Only a flame that burns now can be under a bomb: a later blast sets the bomb off itself.
        if (bomb.fuse == 0 || danger->alight_until[twi_tile_index(&danger->tiles, bomb.cell)]) {
            bomb.fuse = 1;
        }
        danger->ticking[index] = bomb;
        twi_agenda_add(&danger->agenda, bomb.fuse, index);
    }
}

// Starts the blasts of the next tick in which a fuse runs out, and returns that tick.
TWI_INLINE uint32_t start_due_blasts(tw_danger *danger, twi_chain *chain) {
    uint32_t tick = 0;
    while (!twi_agenda_is_empty(&danger->agenda)) {
        uint64_t due;
        uint32_t bomb = twi_agenda_take(&danger->agenda, &due);
        if (danger->ticking[bomb].fuse == 0) {
            continue;
        }
        if (chain->count > 0 && due != tick) {
            twi_agenda_add(&danger->agenda, due, bomb);
            break;
        }
        tick = (uint32_t)due;
        twi_start_blast(chain, bomb);
    }
    return tick;
}

// Lists a blast for each bomb, in order of time. Returns false if they cover too much.
TWI_INLINE bool play_bombs_out(tw_danger *danger, const twi_terrain *terrain) {
    tw_blast_query query = {.bomb_count = danger->bomb_count,
                            .bombs = danger->ticking,
                            .tiles = &danger->tiles,
                            .bomb_at = danger->bomb_at};
    schedule_bombs(danger);
    uint64_t area = 0;
    uint32_t done = 0;
    while (done < danger->bomb_count && area <= danger->most_area) {
        tw_grid_blast *blasts = danger->blasts + done;
        twi_chain chain = {&query, terrain, .blasts = blasts};
        uint32_t tick = start_due_blasts(danger, &chain);
        twi_spread_blasts(&chain);
        for (uint32_t i = 0; i < chain.count; i++) {
            area += area_of_arms(&blasts[i]);
            danger->blast_ticks[done++] = tick;
            danger->bomb_at[twi_tile_index(&danger->tiles, blasts[i].cell)] = 0;
            change_arm_ends(danger, terrain, &blasts[i], TWI_GROUND_BRICK, TWI_GROUND_RUBBLE);
        }
    }
    for (uint32_t i = 0; i < done; i++) {
        const tw_grid_blast *blast = &danger->blasts[i];
        danger->bomb_at[twi_tile_index(&danger->tiles, blast->cell)] = blast->bomb + 1;
        change_arm_ends(danger, terrain, blast, TWI_GROUND_RUBBLE, TWI_GROUND_BRICK);
    }
    return area <= danger->most_area;
}

static void count_burn(twi_forecast *forecast, uint32_t cell) {
    if (forecast->lists[cell].count++ == 0) {
        forecast->burning[forecast->burning_count++] = cell;
        forecast->lists[cell].first_blast = TW_NEVER;
    }
}

// Burns are added in order of their first ticks.
static void add_burn(twi_forecast *forecast, uint32_t cell, tw_burn burn) {
    twi_burn_list *list = &forecast->lists[cell];
    tw_burn *end = forecast->burns + list->start + list->count;
    if (list->count == 0 || end[-1].last + 1 < burn.first) {
        *end = burn;
        list->count++;
    } else if (end[-1].last < burn.last) {
        end[-1].last = burn.last;
    }
}

// Adds a blast's burn to a cell. With no burn, only counts it.
TWI_INLINE void mark_blasted_cell(twi_forecast *forecast, uint32_t cell, const tw_burn *burn) {
    if (!burn) {
        count_burn(forecast, cell);
        return;
    }
    twi_burn_list *list = &forecast->lists[cell];
    list->first_blast = burn->first < list->first_blast ? burn->first : list->first_blast;
    add_burn(forecast, cell, *burn);
}

// Where two arms run over one cell, their burns merge.
TWI_INLINE void mark_blast(const tw_danger *danger, const twi_terrain *terrain,
                           twi_forecast *forecast, const tw_grid_blast *blast,
                           const tw_burn *burn) {
    mark_blasted_cell(forecast, twi_tile_index(&danger->tiles, blast->cell), burn);
    for (int side = 0; side < twi_side_count(terrain); side++) {
        tw_cell cell = blast->cell;
        for (uint32_t left = blast->reach[side]; left > 0; left--) {
            twi_cross_side(&danger->tiles, terrain, side, &cell);
            mark_blasted_cell(forecast, twi_tile_index(&danger->tiles, cell), burn);
        }
    }
}

// Gives each cell an empty list with room for all that will cover it.
TWI_INLINE void make_room_for_burns(const tw_danger *danger, const twi_terrain *terrain,
                                    twi_forecast *forecast) {
    for (uint32_t i = 0; i < danger->flame_count; i++) {
        count_burn(forecast, danger->flames[i]);
    }
    for (uint32_t b = 0; b < danger->bomb_count; b++) {
        mark_blast(danger, terrain, forecast, &danger->blasts[b], NULL);
    }
    for (uint32_t i = 0; i < danger->stay_count; i++) {
        count_burn(forecast, danger->stays[i].cell);
    }
    uint32_t start = 0;
    for (uint32_t i = 0; i < forecast->burning_count; i++) {
        twi_burn_list *list = &forecast->lists[forecast->burning[i]];
        list->start = start;
        start += list->count;
        list->count = 0;
    }
    if (danger->stay_count > 0) {
        memset(forecast->first_entrant, 0, start * sizeof *forecast->first_entrant);
    }
}

// Adds the stays on the agenda that start before a tick.
static void add_stays_before(tw_danger *danger, twi_forecast *forecast, uint32_t tick) {
    while (!twi_agenda_is_empty(&danger->agenda)) {
        uint64_t due;
        uint32_t index = twi_agenda_take(&danger->agenda, &due);
        if (due >= tick) {
            twi_agenda_add(&danger->agenda, due, index);
            return;
        }
        twi_stay stay = danger->stays[index];
        add_burn(forecast, stay.cell, stay.burn);
        uint32_t added = forecast->lists[stay.cell].start + forecast->lists[stay.cell].count - 1;
        if (forecast->burns[added].first == due) {
            forecast->next_entrant[index] = forecast->first_entrant[added];
            forecast->first_entrant[added] = index + 1;
        }
    }
}

void twi_clear_forecast(twi_forecast *forecast) {
    for (uint32_t i = 0; i < forecast->burning_count; i++) {
        forecast->lists[forecast->burning[i]] = (twi_burn_list){0};
    }
    forecast->burning_count = 0;
}

TWI_INLINE tw_status foresee_across(tw_danger *danger, const twi_terrain *terrain,
                                    twi_forecast *forecast) {
    twi_clear_forecast(forecast);
    if (!play_bombs_out(danger, terrain)) {
        return TW_TOO_LARGE;
    }
    make_room_for_burns(danger, terrain, forecast);
    for (uint32_t i = 0; i < danger->flame_count; i++) {
        uint32_t cell = danger->flames[i];
        add_burn(forecast, cell, (tw_burn){1, danger->alight_until[cell]});
    }
    twi_agenda_clear(&danger->agenda);
    for (uint32_t i = 0; i < danger->stay_count; i++) {
        twi_agenda_add(&danger->agenda, danger->stays[i].burn.first, i);
    }
    for (uint32_t b = 0; b < danger->bomb_count; b++) {
        tw_burn burn = {danger->blast_ticks[b], danger->blast_ticks[b] + danger->flame_ticks - 1};
        add_stays_before(danger, forecast, burn.first);
        mark_blast(danger, terrain, forecast, &danger->blasts[b], &burn);
    }
    add_stays_before(danger, forecast, TW_NEVER);
    return TW_OK;
}

tw_status twi_foresee(tw_danger *danger, twi_forecast *forecast) {
    return danger->terrain ? foresee_across(danger, danger->terrain, forecast)
                           : foresee_across(danger, NULL, forecast);
}
