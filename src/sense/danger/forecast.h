// The inside of a tw_danger: a copy of the hazards, what follows from them, and scratch space.
#ifndef TILEWIT_SENSE_DANGER_FORECAST_H
#define TILEWIT_SENSE_DANGER_FORECAST_H

#include "sense/danger/agenda.h"
#include "sense/danger/arena.h"
#include "world/grid.h"

#include <tilewit/danger.h>

typedef enum twi_ground {
    TWI_GROUND_OPEN,
    TWI_GROUND_WALL,
    TWI_GROUND_BRICK,
    TWI_GROUND_BOMB,
    TWI_GROUND_RUBBLE, // a brick that a forecast under way has removed
    TWI_GROUND_BARRED, // never stored: closed to one agent type, whatever blasts it
    TWI_GROUND_KINDS,
} twi_ground;

typedef struct twi_burn_list {
    uint32_t start, count;
    uint32_t first_blast; // the tick that clears a brick or a bomb here, or TW_NEVER
} twi_burn_list;

// When each cell burns. A cell's burns are in order, with a safe tick between any two.
typedef struct twi_forecast {
    twi_burn_list *lists; // by cell
    tw_burn *burns;
    // Lists of the stays that begin in a burn's first tick. A stay is 1 + its index; 0 ends a list.
    uint32_t *first_entrant; // by burn; NULL with no room for obstacles
    uint32_t *next_entrant;  // by stay
    uint32_t *burning;       // the cells that have a list, so that clearing need not visit the rest
    uint32_t burning_count;
} twi_forecast;

// A walker's stay on one cell, within one of the safe intervals between its burns.
typedef struct twi_visit {
    tw_cell cell;
    uint32_t tick;     // of the step onto the cell
    uint32_t until;    // the first tick at whose end the cell is deadly again, or TW_NEVER
    uint32_t interval; // index into `visited`
    uint32_t parent;   // the visit before
} twi_visit;

// An obstacle's time on one cell.
typedef struct twi_stay {
    tw_burn burn;
    uint32_t cell;
    uint32_t previous; // the cell that it comes from; its own, if it appears here
} twi_stay;

struct tw_danger {
    tw_allocator allocator;
    const tw_grid *grid; // NULL on tiles alone
    tw_tiles tiles;      // a view of `ground`
    uint32_t cell_count, most_bombs, most_area, most_walkers, most_stays;
    bool is_ready;

    const twi_terrain *terrain; // the grid's, unless it was plain at the last update
    uint64_t edit_count;        // the grid's, at the last update
    uint32_t flame_ticks, bomb_count, flame_count, stay_count;
    uint8_t *ground;        // by cell
    uint32_t *bomb_at;      // by cell, as in tw_blast_query
    uint32_t *alight_until; // by cell: the last tick of the flame that it has now, or 0
    uint32_t *flames;       // the cells that have one
    tw_bomb *bombs;         // with room for the one that tw_try_bomb lays
    twi_stay *stays;

    twi_forecast forecast, trial;

    tw_bomb *ticking; // the bombs, as a forecast sets them off
    tw_grid_blast *blasts;
    uint32_t *blast_ticks;
    twi_agenda agenda;
    twi_visit *visits;
    bool *visited; // by cell for its last safe interval, then by burn for the one before it
    // The walkers of the query under way. NULL if they are ordinary and there is no `terrain`.
    const twi_mover *mover;
    twi_mover mover_room;
};

// Puts a bomb on a cell that has none, and takes the last one off again, leaving open ground.
void twi_place_bomb(tw_danger *danger, tw_bomb bomb);
void twi_remove_last_bomb(tw_danger *danger);

tw_status twi_copy_obstacles(tw_danger *danger, const tw_hazards *hazards);

// Plays the danger's hazards out. TW_TOO_LARGE leaves the forecast empty.
tw_status twi_foresee(tw_danger *danger, twi_forecast *forecast);
void twi_clear_forecast(twi_forecast *forecast);

#endif
