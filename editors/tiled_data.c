// The encodings of a Tiled layer's cells.
#include "reader.h"

#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

static const char blanks[] = " \t\r\n";

// Each decoder gives the count of cells or bytes that it found, stopping one past the room.
typedef struct decoding {
    map_reader *reader;
    const cJSON *holder;
    uint32_t *ids;
    size_t count;
} decoding;

static void refuse_cell(const decoding *job, size_t index) {
    twi_refuse(job->reader, job->holder, "item %zu of the data is not a tile number", index + 1);
}

static size_t decode_list(const decoding *job, const cJSON *item) {
    size_t found = 0;
    for (; item && found < job->count; item = item->next) {
        if (!twi_is_id(item)) {
            refuse_cell(job, found);
            break;
        }
        job->ids[found++] = (uint32_t)item->valuedouble;
    }
    return found + (item != NULL);
}

static size_t decode_csv(const decoding *job, const char *text) {
    size_t found = 0;
    for (text += strspn(text, blanks); *text && found < job->count; text += strspn(text, blanks)) {
        char *end = NULL;
        long long id = strtoll(text, &end, 10);
        const char *next = end + strspn(end, blanks);
        if (end == text || id < 0 || id > UINT32_MAX || (*next && *next != ',')) {
            refuse_cell(job, found);
            break;
        }
        job->ids[found++] = (uint32_t)id;
        text = next + (*next == ',');
    }
    return found + (*text != '\0');
}

static size_t unpack_base64(const decoding *job, const char *text, uint8_t *bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t length = 0;
    uint32_t bits = 0;
    uint32_t bit_count = 0;
    for (; *text; text++) {
        const char *digit = strchr(digits, *text);
        if (digit) {
            bits = bits << 6 | (uint32_t)(digit - digits);
            bit_count += 6;
        } else if (*text != '=' && !strchr(blanks, *text)) {
            twi_refuse(job->reader, job->holder, "the data is not base64: it holds '%c'", *text);
            break;
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[length++] = (uint8_t)(bits >> bit_count);
        }
    }
    return length;
}

// These write at most one cell past the layer's size, so a small file cannot fill the memory.
static size_t inflate_zlib(const decoding *job, const uint8_t *bytes, size_t length) {
    enum {
        ZLIB_OR_GZIP = MAX_WBITS + 32
    };
    z_stream stream = {.next_in = bytes,
                       .avail_in = (uInt)length,
                       .next_out = (Bytef *)job->ids,
                       .avail_out = (uInt)(4 * job->count + 4)};
    int result = inflateInit2(&stream, ZLIB_OR_GZIP);
    if (result == Z_OK) {
        result = inflate(&stream, Z_FINISH);
    }
    if (result == Z_MEM_ERROR) {
        twi_lack_memory(job->reader);
    } else if (result != Z_STREAM_END && stream.avail_out > 0) {
        twi_refuse(job->reader, job->holder, "the compressed data is damaged: %s",
                   stream.msg ? stream.msg : "it is cut short");
    }
    inflateEnd(&stream);
    return stream.total_out;
}

static size_t inflate_zstd(const decoding *job, const uint8_t *bytes, size_t length) {
    size_t result = ZSTD_decompress(job->ids, 4 * job->count, bytes, length);
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) {
        return 4 * job->count + 4;
    }
    if (ZSTD_isError(result)) {
        twi_refuse(job->reader, job->holder, "the compressed data is damaged: %s",
                   ZSTD_getErrorName(result));
    }
    return result;
}

static size_t decompress(const decoding *job, const char *method, const uint8_t *bytes,
                         size_t length) {
    if (strcmp(method, "zlib") == 0 || strcmp(method, "gzip") == 0) {
        return inflate_zlib(job, bytes, length);
    }
    if (strcmp(method, "zstd") == 0) {
        return inflate_zstd(job, bytes, length);
    }
    if (*method) {
        twi_refuse(job->reader, job->holder,
                   "unknown compression '%.40s'; Tiled has zlib, gzip and zstd", method);
    }
    memcpy(job->ids, bytes, length < 4 * job->count ? length : 4 * job->count);
    return length;
}

static size_t decode_base64(const decoding *job, const char *method, const char *text) {
    const tw_allocator *allocator = &job->reader->map->allocator;
    uint8_t *bytes = tw_allocate(allocator, strlen(text), 1);
    if (!bytes) {
        twi_lack_memory(job->reader);
        return 0;
    }
    size_t length = decompress(job, method, bytes, unpack_base64(job, text, bytes));
    tw_release(allocator, bytes);
    if (length > 4 * job->count && *method) {
        twi_refuse(job->reader, job->holder, "the data inflates past the size of %zu cells",
                   job->count);
    }
    for (size_t i = 0; length == 4 * job->count && i < job->count; i++) {
        const uint8_t *id = (const uint8_t *)&job->ids[i];
        job->ids[i] = id[0] | id[1] << 8U | id[2] << 16U | (uint32_t)id[3] << 24U;
    }
    return length / 4 + (length > 4 * job->count);
}

void twi_decode(map_reader *reader, const cJSON *layer, const cJSON *holder, uint32_t *ids,
                size_t count) {
    decoding job = {.reader = reader, .holder = holder, .count = count};
    job.ids = ids;
    const cJSON *data = twi_field(holder, "data");
    size_t found = 0;
    if (!cJSON_IsString(data)) {
        found = decode_list(&job, twi_first(holder, "data"));
    } else if (twi_text_is(layer, "encoding", "csv")) {
        found = decode_csv(&job, data->valuestring);
    } else if (twi_text_is(layer, "encoding", "base64")) {
        found = decode_base64(&job, twi_text(layer, "compression"), data->valuestring);
    } else {
        twi_refuse(reader, layer, "unknown encoding '%.40s'; Tiled has csv and base64",
                   twi_text(layer, "encoding"));
    }
    if (found > count) {
        twi_refuse(reader, holder, "the data runs past the size of %zu cells", count);
    } else if (found < count) {
        twi_refuse(reader, holder, "the data ends after %zu of its %zu cells", found, count);
    }
}
