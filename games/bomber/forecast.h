// The library's danger map, fed from a state of Bomber.
#ifndef BOMBER_FORECAST_H
#define BOMBER_FORECAST_H

#include "state.h"

typedef struct bomber_forecast {
    tw_danger *danger;
    tw_flame *flames;
} bomber_forecast;

// After a failure too, the forecast is to be destroyed.
tw_status bomber_forecast_create(const bomber_rules *rules, const tw_allocator *allocator,
                                 bomber_forecast *forecast);
void bomber_forecast_destroy(bomber_forecast *forecast, const tw_allocator *allocator);

// Fails only past TW_MAX_BLAST_AREA, which the bombs of a played game cannot reach.
tw_status bomber_update_forecast(const bomber_rules *rules, const bomber_state *state,
                                 bomber_forecast *forecast);

// How a seat can move from where it is.
tw_escape_query bomber_walker(const bomber_rules *rules, const bomber_state *state, uint32_t seat);

// The actions that are legal and safe for a seat, as bits.
uint32_t bomber_safe_actions(const bomber_rules *rules, const bomber_state *state, uint32_t seat,
                             bomber_forecast *forecast);

#endif
