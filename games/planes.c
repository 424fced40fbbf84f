#include "session_parts.h"

#include <string.h>

tw_plane_shape tw_rules_plane_shape(const tw_rules *rules) {
    const tw_encoding *encoding = tw_rules_game(rules)->encoding;
    tw_plane_shape shape = {0};
    if (encoding) {
        encoding->measure(tw_rules_data(rules), &shape.width, &shape.height);
        shape.names = encoding->names;
        while (shape.names[shape.count]) {
            shape.count++;
        }
        shape.bytes = shape.count * (size_t)shape.width * (size_t)shape.height;
    }
    return shape;
}

tw_status tw_session_encode(tw_session *session, uint32_t seat, uint8_t *values, size_t capacity) {
    if (!session || !values || seat >= session->shape.seat_count) {
        return TW_BAD_ARGUMENT;
    }
    if (!session->game->encoding) {
        return TW_UNSUPPORTED;
    }
    tw_plane_shape shape = tw_rules_plane_shape(session->rules);
    if (capacity < shape.bytes) {
        return TW_BAD_ARGUMENT;
    }
    memset(values, 0, shape.bytes);
    session->game->observe(session->data, session->state, seat, session->observation);
    session->game->encoding->encode(session->data, session->observation,
                                    (tw_planes){values, shape.width, shape.height});
    return TW_OK;
}
