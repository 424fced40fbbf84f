#include "loops.h"

void tw_py_fill_chances(const tw_belief *belief, int32_t width, int32_t height, double *chances) {
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            *chances++ = tw_belief_chance(belief, (tw_cell){x, y});
        }
    }
}
