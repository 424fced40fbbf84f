// What can be told of a target with no search: from region labels, and from where the mover fits.
#ifndef TILEWIT_MOVE_PATH_SURVEY_H
#define TILEWIT_MOVE_PATH_SURVEY_H

#include "move/path/target.h"

typedef struct twi_prospect {
    bool may_arrive;
    // The cells that it may reach: one of the target or, failing that and if they are asked for,
    // all that are nearest to a goal. There are none if the survey gave up.
    int64_t gap;
    uint32_t cell_count;
    tw_cell cell; // one of the nearest
} twi_prospect;

// Its work is at most in step with the budget, plus a fixed amount.
twi_prospect twi_survey_target(const twi_target *target, const twi_mover *mover, tw_cell from,
                               bool finds_nearest, uint64_t budget);

#endif
