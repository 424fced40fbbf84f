// A run of numbers in bytes. The same calls write it and read it, so the two cannot disagree.
#ifndef TILEWIT_MOVE_CROWD_ARCHIVE_H
#define TILEWIT_MOVE_CROWD_ARCHIVE_H

#include <tilewit/base.h>

typedef struct twi_archive {
    bool is_loading;
    const uint8_t *from;
    uint8_t *to; // NULL to count the bytes only
    size_t at, size;
    tw_status status; // once it is not TW_OK, every number read is the least allowed
} twi_archive;

// Writes `value` and returns it, or reads and returns a number that must be in a range.
uint64_t twi_pass_number(twi_archive *archive, uint64_t value, uint64_t least, uint64_t most);

// These change a field only when loading.
void twi_pass_field(twi_archive *archive, uint32_t *field, uint32_t least, uint32_t most);
void twi_pass_wide_field(twi_archive *archive, uint64_t *field);
void twi_pass_flag(twi_archive *archive, bool *flag);

// Fails with `status` unless the claim holds. Returns whether all is still well.
bool twi_archive_expect(twi_archive *archive, bool claim, tw_status status);

#endif
