#include "move/crowd/archive.h"

bool twi_archive_expect(twi_archive *archive, bool claim, tw_status status) {
    if (!claim && archive->status == TW_OK) {
        archive->status = status;
    }
    return claim && archive->status == TW_OK;
}

// Seven bits a byte, the lowest first. The high bit says that more follow.
static void write_archive_number(twi_archive *archive, uint64_t value) {
    do {
        if (archive->to) {
            archive->to[archive->at] = (uint8_t)(value % 128 + (value >= 128 ? 128 : 0));
        }
        archive->at++;
        value /= 128;
    } while (value > 0);
}

uint64_t twi_pass_number(twi_archive *archive, uint64_t value, uint64_t least, uint64_t most) {
    if (!archive->is_loading) {
        write_archive_number(archive, value);
        return value;
    }
    value = 0;
    for (uint32_t shift = 0, byte = 128; byte >= 128; shift += 7) {
        if (!twi_archive_expect(archive, archive->at < archive->size && shift < 64, TW_BAD_INPUT)) {
            return least;
        }
        byte = archive->from[archive->at++];
        value |= (uint64_t)(byte % 128) << shift;
    }
    return twi_archive_expect(archive, value >= least && value <= most, TW_BAD_INPUT) ? value
                                                                                      : least;
}

void twi_pass_field(twi_archive *archive, uint32_t *field, uint32_t least, uint32_t most) {
    uint64_t value = twi_pass_number(archive, *field, least, most);
    if (archive->is_loading) {
        *field = (uint32_t)value;
    }
}

void twi_pass_wide_field(twi_archive *archive, uint64_t *field) {
    uint64_t value = twi_pass_number(archive, *field, 0, UINT64_MAX);
    if (archive->is_loading) {
        *field = value;
    }
}

void twi_pass_flag(twi_archive *archive, bool *flag) {
    uint64_t value = twi_pass_number(archive, *flag, 0, 1);
    if (archive->is_loading) {
        *flag = value;
    }
}
