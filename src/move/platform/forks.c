#include "move/platform/forks.h"

enum {
    USUAL_FORKS = 512,
    FINE_FORKS = 4096,
    SEEN_PER_FORK = 4,
    SEARCH_NUMBERS = 1 << 10,
};

bool twi_forks_create(twi_forks *forks, const twi_world *world, bool can_be_fine,
                      const tw_allocator *allocator) {
    uint32_t capacity = can_be_fine ? FINE_FORKS : USUAL_FORKS;
    *forks = (twi_forks){
        .world = world,
        .capacity = capacity,
        .motions = tw_allocate(allocator, capacity, twi_motion_size(world)),
        .seen = tw_allocate(allocator, (size_t)capacity * SEEN_PER_FORK, sizeof(uint32_t)),
    };
    return forks->motions && forks->seen;
}

void twi_forks_destroy(twi_forks *forks, const tw_allocator *allocator) {
    tw_release(allocator, forks->motions);
    tw_release(allocator, forks->seen);
}

static void add_fork(twi_forks *forks, const twi_motion *motion) {
    if (forks->count < forks->limit && motion->changes < forks->most_changes) {
        size_t offset = forks->count++ * twi_motion_size(forks->world);
        twi_copy_motion(forks->world, forks->motions + offset, motion);
    }
}

void twi_forks_begin(twi_forks *forks, const twi_motion *start, bool is_fine,
                     uint32_t most_changes) {
    if (++forks->number == SEARCH_NUMBERS) {
        forks->number = 1;
        memset(forks->seen, 0, sizeof(uint32_t) * forks->capacity * SEEN_PER_FORK);
    }
    forks->limit = is_fine ? FINE_FORKS : USUAL_FORKS;
    forks->count = forks->taken = forks->seen_count = 0;
    forks->most_changes = most_changes;
    forks->grain = is_fine ? 6 : 2;
    forks->deep = start->pose.y + (is_fine ? 4.0F : 1.0F);
    add_fork(forks, start);
}

static uint64_t likeness_of(const twi_forks *forks, const twi_motion *motion) {
    int32_t band = twi_depth_band(forks, motion);
    float grain = band > 0 ? forks->grain / 2 : forks->grain;
    float speed_grain = grain * (float)forks->world->physics.ticks_per_second / 10;
    float run_grain = motion->pose.footing == TW_IN_AIR ? speed_grain * 0.4F : speed_grain;
    const int32_t parts[] = {
        twi_round_down(motion->pose.x * grain),
        twi_round_down(motion->dx * run_grain + 0.5F),
        band > 0 ? band : twi_round_down(motion->pose.y * grain / 2),
        band > 0 ? motion->dy > 0 : twi_round_down(motion->dy * speed_grain),
        (motion->buttons & (TWI_SIDEWAYS | TW_PRESS_DOWN)) | (int32_t)motion->pose.footing << 5 |
            (band > 0 ? 2 : motion->is_from_edge) << 8,
    };
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        hash = hash * 0x10001001ULL + (uint32_t)parts[i];
    }
    hash *= 0x9E3779B97F4A7C15ULL;
    return (hash ^ hash >> 32) * 0x9E3779B97F4A7C15ULL;
}

bool twi_fork_if_new(twi_forks *forks, const twi_motion *motion) {
    uint32_t last_slot = forks->limit * SEEN_PER_FORK - 1;
    if (forks->seen_count > last_slot / 2) {
        return false;
    }
    uint64_t hash = likeness_of(forks, motion);
    uint32_t mark = (uint32_t)hash / SEARCH_NUMBERS * SEARCH_NUMBERS + forks->number;
    uint32_t slot = (uint32_t)(hash >> 40) & last_slot;
    for (; forks->seen[slot] % SEARCH_NUMBERS == forks->number; slot = (slot + 1) & last_slot) {
        if (forks->seen[slot] == mark) {
            return false;
        }
    }
    forks->seen[slot] = mark;
    forks->seen_count++;
    add_fork(forks, motion);
    return true;
}

bool twi_forks_take(twi_forks *forks, twi_motion *fork) {
    if (forks->taken == forks->count) {
        return false;
    }
    size_t offset = forks->taken++ * twi_motion_size(forks->world);
    twi_copy_motion(forks->world, fork, forks->motions + offset);
    return true;
}
