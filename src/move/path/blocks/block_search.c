#include "move/path/path.h"

bool twi_suits_block_search(const twi_path_job *job) {
    (void)job;
    return false;
}

tw_status twi_block_search(twi_path_job *job) {
    (void)job;
    return TW_TOO_LARGE;
}
