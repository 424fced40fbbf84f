#include "draw/colour.h"

#include "support/fail.h"

#include <math.h>

static int channel(uint32_t colour, int place) {
    return (int)(colour >> 8 * place & 0xFF);
}

uint32_t blend(uint32_t under, uint32_t over, double share) {
    share = fmin(fmax(share, 0), 1);
    uint32_t mixed = 0;
    for (int i = 0; i < 3; i++) {
        double level = channel(under, i) + share * (channel(over, i) - channel(under, i));
        mixed |= (uint32_t)lround(level) << 8 * i;
    }
    return mixed;
}

uint32_t ink_for(uint32_t paper) {
    return 3 * channel(paper, 2) + 6 * channel(paper, 1) + channel(paper, 0) > 1400 ? 0 : 0xFFFFFF;
}

static int squared(int value) {
    return value * value;
}

// The 256 hold a cube of 6 levels a channel from number 16, and 24 greys from 232.
int nearest_of_256(uint32_t colour) {
    int mean = (channel(colour, 0) + channel(colour, 1) + channel(colour, 2)) / 3;
    int grey = mean > 238 ? 23 : (mean - 3) / 10;
    int in_cube = 0;
    int cube_error = 0;
    int grey_error = 0;
    for (int i = 2; i >= 0; i--) {
        int level = channel(colour, i);
        int step = level < 115 ? level >= 48 : (level - 35) / 40;
        in_cube = 6 * in_cube + step;
        cube_error += squared(level - (step ? 55 + 40 * step : 0));
        grey_error += squared(level - (8 + 10 * grey));
    }
    return cube_error <= grey_error ? 16 + in_cube : 232 + grey;
}

int nearest_of_8(uint32_t colour) {
    int brightest = 0;
    for (int i = 0; i < 3; i++) {
        brightest = channel(colour, i) > brightest ? channel(colour, i) : brightest;
    }
    int number = 0;
    for (int i = 0; i < 3 && brightest >= 90; i++) {
        number |= (2 * channel(colour, i) > brightest) << (2 - i);
    }
    return number;
}

uint32_t ground_colour(const picture *shown, size_t index) {
    static const uint32_t near_to_far[] = {0xFFF0A0, 0xFF9F40, 0xD8436A, 0x6A2C91, 0x1B2A6B};
    if (!shown->costs || !isfinite(shown->costs[index])) {
        return shown->looks[shown->scene->tiles[index]].paper;
    }
    const size_t last = COUNT_OF(near_to_far) - 1;
    double place = shown->dearest > 0 ? shown->costs[index] / shown->dearest * (double)last : 0;
    size_t stop = place < (double)last ? (size_t)place : last - 1;
    return blend(near_to_far[stop], near_to_far[stop + 1], place - (double)stop);
}

uint32_t tinted(const picture *shown, const tw_mark *mark, uint32_t under) {
    const tw_overlay *overlay = &shown->overlays[mark->overlay];
    if (overlay->kind == TW_OVERLAY_HEAT) {
        return blend(under, overlay->colour, 0.1 + 0.65 * mark->weight);
    }
    return overlay->kind == TW_OVERLAY_VIEW ? blend(under, overlay->colour, 0.3) : under;
}

bool is_mark_shown(const picture *shown, const tw_mark *mark) {
    return mark->overlay >= 32 || !(shown->hidden_overlays >> mark->overlay & 1);
}

const tw_mark *next_on_path(const tw_scene *scene, const tw_mark *mark) {
    const tw_mark *next = mark + 1;
    bool follows = next < scene->marks + scene->mark_count && next->overlay == mark->overlay &&
                   next->group == mark->group;
    return follows ? next : NULL;
}
