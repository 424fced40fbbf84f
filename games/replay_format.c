#include "replay_format.h"

bool twi_replay_open_line_if(tw_lines *lines, const char *keyword) {
    tw_lines ahead = *lines;
    if (tw_lines_word(&ahead).length > 0 || !tw_lines_next(&ahead) ||
        !tw_text_is(tw_lines_word(&ahead), keyword)) {
        return false;
    }
    *lines = ahead;
    return true;
}

// FNV-1a, 64 bits.
static uint64_t hash_byte(uint64_t hash, int byte) {
    return (hash ^ (uint8_t)byte) * 0x100000001B3U;
}

uint64_t twi_replay_checksum(tw_text text) {
    uint64_t hash = 0xCBF29CE484222325U;
    tw_lines lines;
    if (tw_lines_open(&lines, text.start, text.length, NULL) != TW_OK) {
        return hash;
    }
    while (tw_lines_next(&lines)) {
        for (tw_text word = tw_lines_word(&lines); word.length > 0; word = tw_lines_word(&lines)) {
            for (size_t i = 0; i < word.length; i++) {
                char letter = word.start[i];
                hash = hash_byte(hash, letter >= 'A' && letter <= 'Z' ? letter + 32 : letter);
            }
            hash = hash_byte(hash, ' ');
        }
    }
    return hash;
}
