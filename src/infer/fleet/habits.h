// An opponent's habits: a model of where the next ship goes, given the ships already placed. The
// chance of a berth is in proportion to the product of its features' weights.
#ifndef TILEWIT_INFER_FLEET_HABITS_H
#define TILEWIT_INFER_FLEET_HABITS_H

#include "infer/fleet/board.h"

// In the order learned, so that single cells get only what the broad features leave unexplained.
enum {
    TWI_BY_SIDE,
    TWI_BY_END,
    TWI_BY_DIRECTION,
    TWI_BY_NEAREST,
    TWI_BY_FARTHEST,
    TWI_BY_CELL,
    TWI_HABIT_TABLES
};
enum {
    TWI_NO_FEATURE = -1
};

typedef struct twi_habit_model {
    const tw_fleet *fleet;
    double weights[TWI_HABIT_TABLES][TWI_SEA_CELLS];
} twi_habit_model;

// The ships that the next is placed among.
typedef struct twi_habit_context {
    int count;
    twi_hull hulls[TW_FLEET_MAX_SHIPS];
    twi_sea taken;
} twi_habit_context;

// Where a table of weights lies in tw_fleet_habits.
typedef struct twi_habit_table {
    size_t offset, count;
} twi_habit_table;

twi_habit_table twi_habit_table_at(int table);

void twi_add_to_context(const tw_fleet *fleet, twi_hull hull, twi_habit_context *context);

// The product of a berth's weights. Sets its place in each table, or TWI_NO_FEATURE.
double twi_berth_liking(const twi_habit_model *model, const twi_habit_context *context,
                        twi_hull hull, int features[TWI_BY_CELL]);

#endif
