// What lets a program and a library of different versions work together.
#include <tilewit/base.h>

#include <string.h>

const char *tw_version(void) {
    return TW_VERSION;
}

tw_status tw_read_sized(void *copy, size_t copy_size, const void *sized) {
    uint32_t size = sized ? *(const uint32_t *)sized : 0;
    if (size < sizeof size) {
        return TW_BAD_ARGUMENT;
    }
    for (size_t at = copy_size; at < size; at++) {
        if (((const uint8_t *)sized)[at] != 0) {
            return TW_UNSUPPORTED;
        }
    }
    if (size < copy_size) {
        memset(copy, 0, copy_size);
    }
    memcpy(copy, sized, size < copy_size ? size : copy_size);
    *(uint32_t *)copy = (uint32_t)copy_size;
    return TW_OK;
}

void tw_write_sized(void *sized, const void *copy, size_t copy_size) {
    uint32_t size = *(const uint32_t *)sized;
    memcpy(sized, copy, size < copy_size ? size : copy_size);
    *(uint32_t *)sized = size;
}
