// From lists of names to an agent's kind in each seat.
#include "session_parts.h"

#include <tilewit/lines.h>

#include <stdio.h>
#include <string.h>

static bool plays(const tw_agent_kind *kind, tw_side side) {
    return (kind->sides >> side & 1) != 0;
}

static size_t count_names(const char *list) {
    size_t count = 1;
    for (; *list; list++) {
        count += *list == ',';
    }
    return count;
}

// Takes the first name off a list.
static tw_text take_name(const char **list) {
    const char *start = *list + strspn(*list, " ");
    size_t length = strcspn(start, ",");
    *list = start + length + (start[length] == ',');
    while (length > 0 && start[length - 1] == ' ') {
        length--;
    }
    return (tw_text){start, length};
}

static const tw_agent_kind *kind_named(const tw_game *game, tw_side side, tw_text name) {
    for (const tw_agent_kind *kind = game->agents; kind && kind->name; kind++) {
        if (plays(kind, side) && tw_text_is(name, kind->name)) {
            return kind;
        }
    }
    return NULL;
}

static tw_status refuse_name(const tw_game *game, tw_side side, tw_text name, tw_error *error) {
    char known[160] = "";
    for (const tw_agent_kind *kind = game->agents; kind && kind->name; kind++) {
        if (plays(kind, side)) {
            size_t used = strlen(known);
            snprintf(known + used, sizeof known - used, "%s%s", used ? ", " : "", kind->name);
        }
    }
    tw_error_set(error, 0, 0, "%s has no %s '%.*s'; it has %s", game->name,
                 side == TW_SIDE_AGENT ? "agent" : "opponent",
                 name.length < 40 ? (int)name.length : 40, name.start, *known ? known : "none");
    return TW_BAD_ARGUMENT;
}

// Puts a player in every `stride`-th seat of a side, from its seat number `first`.
static void seat_player(tw_session *session, tw_side side, size_t first, size_t stride,
                        twi_seat player) {
    size_t place = 0;
    for (uint32_t seat = 0; seat < session->shape.seat_count; seat++) {
        if (session->game->side(session->data, seat) == side && place++ % stride == first) {
            session->seats[seat] = player;
        }
    }
}

static tw_status deal_side(tw_session *session, tw_side side, const char *list, bool is_advised,
                           tw_error *error) {
    const tw_game *game = session->game;
    const char *usual = game->usual_agents[side] ? game->usual_agents[side] : TW_PERSON;
    list = list ? list : usual;
    const tw_agent_kind *adviser = is_advised ? kind_named(game, side, take_name(&usual)) : NULL;
    size_t count = count_names(list);
    for (size_t i = 0; i < count; i++) {
        tw_text name = take_name(&list);
        bool is_person = tw_text_is(name, TW_PERSON);
        const tw_agent_kind *kind = is_person ? adviser : kind_named(game, side, name);
        if (!kind && !is_person) {
            return refuse_name(game, side, name, error);
        }
        seat_player(session, side, i, count, (twi_seat){.kind = kind, .is_person = is_person});
    }
    return TW_OK;
}

tw_status twi_deal_seats(tw_session *session, const tw_seating *seating, tw_error *error) {
    bool is_advised = seating->is_advised != 0;
    tw_status status = deal_side(session, TW_SIDE_AGENT, seating->agent, is_advised, error);
    if (status != TW_OK) {
        return status;
    }
    return deal_side(session, TW_SIDE_AGAINST, seating->against, is_advised, error);
}
