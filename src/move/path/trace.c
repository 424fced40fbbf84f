// Tells a query's trace of a step of its search.
#include "move/path/path.h"

void twi_trace_path(const twi_path_job *job, tw_trace_kind kind, tw_cell cell, tw_cell parent,
                    uint64_t cost, uint64_t estimate) {
    double straight = job->walker.terrain->topology.straight_units;
    tw_trace_step step = {TW_SIZED(tw_trace_step),
                          .kind = kind,
                          .cell = cell,
                          .parent = parent,
                          .cost = (double)cost / straight,
                          .estimate = (double)estimate / straight};
    job->trace(job->trace_context, &step);
}
