// JavaScript calls the public API directly. All it lacks is a C function to pass as a callback.
#include <tilewit/tilewit.h>

// Supplied by JavaScript.
void twjs_on_trace(void *context, const tw_trace_step *step);

tw_trace *twjs_tracer(void) {
    return twjs_on_trace;
}
