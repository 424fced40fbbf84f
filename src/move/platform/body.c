// Turns a body's options into fixed point.
#include "move/platform/body.h"

#include "core/bits.h"

static bool settle_option(float *option, float usual, float least, float most) {
    *option = *option == 0 ? usual : *option;
    return (*option >= least && *option <= most) || (least == 0 && *option == TW_NONE);
}

static bool settle_body_options(tw_body_options *options) {
    options->size = sizeof *options;
    options->ticks_per_second = options->ticks_per_second ? options->ticks_per_second : 30;
    return options->ticks_per_second >= 10 && options->ticks_per_second <= 240 &&
           settle_option(&options->width, 0.75F, 0.125F, 8) &&
           settle_option(&options->height, 0.8125F, 0.125F, 8) &&
           settle_option(&options->speed, 5.625F, 0.5F, 60) &&
           settle_option(&options->gravity, 56.25F, 5, 500) &&
           settle_option(&options->jump_height, 3.125F, 0, 32) &&
           settle_option(&options->air_control, 1, 0, 1);
}

static int32_t body_units(double cells) {
    return cells > 0 ? twi_max((int32_t)(cells * TW_BODY_UNIT + 0.5), 1) : 0;
}

// The least upward speed that rises this high, counted tick by tick as the step does.
static int32_t speed_to_rise(int32_t height, int32_t gravity) {
    int32_t ticks = 1;
    while (gravity * ticks * (ticks + 1) / 2 < height) {
        ticks++;
    }
    return (height + gravity * ticks * (ticks - 1) / 2 + ticks - 1) / ticks;
}

static void tune_body(tw_body *body) {
    const tw_body_options *options = &body->options;
    double rate = options->ticks_per_second;
    body->half_width = body_units(options->width / 2);
    body->height = body_units(options->height);
    body->middle = twi_min(body->height, TW_BODY_UNIT) / 2;
    body->run = body_units(options->speed / rate);
    body->acceleration = body_units(options->speed / rate * 10 / rate); // full speed in 0.1 s
    body->air_acceleration = body_units(options->air_control * options->speed / rate * 10 / rate);
    body->gravity = body_units(options->gravity / rate / rate);
    int32_t jump_height = body_units(options->jump_height);
    body->jump = speed_to_rise(jump_height, body->gravity);
    body->ladder_jump = speed_to_rise(jump_height / 4, body->gravity);
    body->cut_jump = speed_to_rise(jump_height * 9 / 100, body->gravity);
    body->fastest_fall = twi_max(body->gravity * (int32_t)(rate * 0.4 + 0.5), body->jump);
    body->swim = twi_max(body->run * 2 / 3, 1);
    body->sink = twi_max(body->run / 3, 1);
}

static bool place_as_physics(void *body, tw_cell cell, void *state) {
    return tw_body_place(body, cell, state);
}

static void step_as_physics(void *body, void *state, uint32_t buttons) {
    tw_body_step(body, state, buttons);
}

static void locate_as_physics(void *context, const void *state, tw_pose *pose) {
    const tw_body *body = context;
    const tw_body_state *own = state;
    pose->x = (float)own->x / TW_BODY_UNIT;
    pose->y = (float)(own->y - body->middle) / TW_BODY_UNIT;
    pose->footing = own->footing;
}

tw_pose tw_body_pose(const tw_body *body, const tw_body_state *state) {
    tw_pose pose;
    locate_as_physics(body->physics.context, state, &pose);
    return pose;
}

tw_status tw_body_create(const tw_tiles *tiles, const tw_body_options *options,
                         const tw_allocator *allocator, tw_body **body) {
    if (!body) {
        return TW_BAD_ARGUMENT;
    }
    *body = NULL;
    tw_body draft = {.tiles = {TW_SIZED(tw_tiles)},
                     .allocator = allocator ? *allocator : (tw_allocator){0}};
    tw_status status = tw_tiles_complete(tiles, &draft.tiles);
    if (status == TW_OK && options) {
        status = tw_read_sized(&draft.options, sizeof draft.options, options);
    }
    if (status != TW_OK) {
        return status;
    }
    if (!settle_body_options(&draft.options)) {
        return TW_BAD_ARGUMENT;
    }
    *body = tw_allocate(allocator, 1, sizeof draft);
    if (!*body) {
        return TW_NO_MEMORY;
    }
    tune_body(&draft);
    draft.physics = (tw_physics){TW_SIZED(tw_physics),
                                 .state_size = sizeof(tw_body_state),
                                 .ticks_per_second = draft.options.ticks_per_second,
                                 .width = draft.options.width,
                                 .height = draft.options.height,
                                 .context = *body,
                                 .place = place_as_physics,
                                 .step = step_as_physics,
                                 .locate = locate_as_physics};
    **body = draft;
    return TW_OK;
}

void tw_body_destroy(tw_body *body) {
    if (body) {
        tw_allocator allocator = body->allocator;
        tw_release(&allocator, body);
    }
}

const tw_body_options *tw_body_settings(const tw_body *body) {
    return &body->options;
}

const tw_physics *tw_body_physics(const tw_body *body) {
    return &body->physics;
}
