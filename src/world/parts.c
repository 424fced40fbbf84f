#include "world/parts.h"

#include "core/array.h"

// The two labels above LAST_LABEL mark the parts that the two floods of a race have reached.
#define LAST_LABEL (UINT32_MAX - 2)

enum {
    MOST_NEW_LABELS = 1 << 24, // in one edit
    MOST_LISTED_CONTACTS = 256,
    SPARE_CONTACTS = 32,
};

static tw_status reserve_contacts(twi_parts *parts, const tw_allocator *allocator) {
    if (parts->unused_contact_count >= SPARE_CONTACTS) {
        return TW_OK;
    }
    uint32_t before = parts->contact_capacity;
    uint32_t capacity = before + before / 4 + 4 * SPARE_CONTACTS;
    twi_contact *contacts =
        twi_resized(allocator, parts->contacts, before, capacity, sizeof *contacts);
    if (!contacts) {
        return TW_NO_MEMORY;
    }
    for (uint32_t contact = capacity - 1; contact > 0 && contact >= before; contact--) {
        contacts[contact].next = parts->first_unused_contact;
        parts->first_unused_contact = contact;
        parts->unused_contact_count++;
    }
    parts->contacts = contacts;
    parts->contact_capacity = capacity;
    return TW_OK;
}

tw_status twi_reserve_parts(twi_parts *parts, uint32_t needed, const tw_allocator *allocator) {
    if (parts->last_label > LAST_LABEL - MOST_NEW_LABELS) {
        twi_label_parts_afresh(parts);
    }
    if (parts->unused_count < needed) {
        uint32_t capacity = parts->capacity + parts->capacity / 4 + needed + 1;
        twi_part *all = twi_resized(allocator, parts->all, parts->capacity, capacity, sizeof *all);
        if (!all) {
            return TW_NO_MEMORY;
        }
        for (uint32_t part = capacity - 1; part > 0 && part >= parts->capacity; part--) {
            all[part].sibling = parts->first_unused;
            parts->first_unused = part;
            parts->unused_count++;
        }
        parts->all = all;
        parts->capacity = capacity;
    }
    return reserve_contacts(parts, allocator);
}

void twi_parts_destroy(twi_parts *parts, const tw_allocator *allocator) {
    tw_release(allocator, parts->all);
    tw_release(allocator, parts->first_parts);
    tw_release(allocator, parts->contacts);
}

uint32_t twi_add_part(twi_parts *parts, uint32_t sector, uint32_t label) {
    uint32_t part = parts->first_unused;
    parts->first_unused = parts->all[part].sibling;
    parts->unused_count--;
    parts->all[part] = (twi_part){.label = label ? label : ++parts->last_label,
                                  .sector = sector,
                                  .sibling = parts->first_parts[sector]};
    parts->first_parts[sector] = part;
    return part;
}

static void drop_contacts(twi_parts *parts, uint32_t part, uint32_t instead) {
    uint32_t contact = parts->all[part].first_contact;
    while (contact && contact != TWI_UNLISTED) {
        uint32_t next = parts->contacts[contact].next;
        parts->contacts[contact].next = parts->first_unused_contact;
        parts->first_unused_contact = contact;
        parts->unused_contact_count++;
        contact = next;
    }
    parts->all[part].first_contact = instead;
}

void twi_remove_part(twi_parts *parts, uint32_t part) {
    drop_contacts(parts, part, 0);
    uint32_t *link = &parts->first_parts[parts->all[part].sector];
    while (*link != part) {
        link = &parts->all[*link].sibling;
    }
    *link = parts->all[part].sibling;
    parts->all[part] = (twi_part){.sibling = parts->first_unused};
    parts->first_unused = part;
    parts->unused_count++;
}

void twi_add_contact(twi_parts *parts, uint32_t part, uint32_t touched) {
    uint32_t first = parts->all[part].first_contact;
    if (first >= TWI_STALE) {
        return;
    }
    uint32_t count = 0;
    for (uint32_t contact = first; contact; contact = parts->contacts[contact].next, count++) {
        if (parts->contacts[contact].part == touched) {
            return;
        }
    }
    uint32_t added = parts->first_unused_contact;
    if (!added || count == MOST_LISTED_CONTACTS) {
        drop_contacts(parts, part, TWI_UNLISTED);
        return;
    }
    parts->first_unused_contact = parts->contacts[added].next;
    parts->unused_contact_count--;
    parts->contacts[added] = (twi_contact){touched, first};
    parts->all[part].first_contact = added;
}

void twi_make_stale(twi_parts *parts, uint32_t part) {
    if (parts->all[part].first_contact != TWI_STALE) {
        drop_contacts(parts, part, TWI_STALE);
        parts->all[part].flooded = parts->first_stale;
        parts->first_stale = part;
    }
}

static void list_for_first_stale(void *context, uint32_t other) {
    twi_parts *parts = context;
    twi_add_contact(parts, parts->first_stale, other);
}

void twi_refresh_parts(twi_parts *parts) {
    for (; parts->first_stale; parts->first_stale = parts->all[parts->first_stale].flooded) {
        parts->all[parts->first_stale].first_contact = 0;
        parts->scan(parts->owner, parts->first_stale, list_for_first_stale, parts);
    }
}

// A breadth-first flood over the parts labelled `label`, which it relabels as `mark`.
typedef struct part_flood {
    twi_parts *parts;
    uint32_t label, mark;
    uint32_t first, next, last; // in the list of the parts reached; `next` is 0 when it is done
    bool has_met_rival;
} part_flood;

static part_flood begin_part_flood(twi_parts *parts, uint32_t part, uint32_t mark) {
    part_flood flood = {parts, parts->all[part].label, mark, part, part, part, false};
    parts->all[part].label = mark;
    parts->all[part].flooded = 0;
    return flood;
}

static void flood_part(void *context, uint32_t part) {
    part_flood *flood = context;
    twi_part *all = flood->parts->all;
    flood->has_met_rival |= all[part].label > LAST_LABEL && all[part].label != flood->mark;
    if (all[part].label == flood->label) {
        all[part].label = flood->mark;
        all[part].flooded = 0;
        all[flood->last].flooded = part;
        flood->last = part;
    }
}

static void spread_part_flood(part_flood *flood) {
    const twi_parts *parts = flood->parts;
    uint32_t contact = parts->all[flood->next].first_contact;
    if (contact == TWI_UNLISTED) {
        parts->scan(parts->owner, flood->next, flood_part, flood);
    }
    for (; contact && contact != TWI_UNLISTED; contact = parts->contacts[contact].next) {
        flood_part(flood, parts->contacts[contact].part);
    }
    flood->next = parts->all[flood->next].flooded;
}

static void label_flooded_parts(const part_flood *flood, uint32_t label) {
    for (uint32_t part = flood->first; part; part = flood->parts->all[part].flooded) {
        flood->parts->all[part].label = label;
    }
}

void twi_race_parts(twi_parts *parts, uint32_t a, uint32_t b) {
    part_flood floods[2] = {begin_part_flood(parts, a, LAST_LABEL + 1),
                            begin_part_flood(parts, b, LAST_LABEL + 2)};
    bool are_joining = floods[0].label != floods[1].label;
    bool have_met = false;
    int turn = 0;
    for (; floods[turn].next && !have_met; turn = !turn) {
        spread_part_flood(&floods[turn]);
        have_met = floods[turn].has_met_rival && !are_joining;
    }
    uint32_t kept = floods[!turn].label;
    label_flooded_parts(&floods[!turn], kept);
    label_flooded_parts(&floods[turn], are_joining || have_met ? kept : ++parts->last_label);
}

void twi_label_parts_afresh(twi_parts *parts) {
    parts->last_label = 0;
    for (uint32_t part = 1; part < parts->capacity; part++) {
        parts->all[part].label = parts->all[part].label ? LAST_LABEL : 0;
    }
    for (uint32_t part = 1; part < parts->capacity; part++) {
        if (parts->all[part].label == LAST_LABEL) {
            part_flood flood = begin_part_flood(parts, part, ++parts->last_label);
            while (flood.next) {
                spread_part_flood(&flood);
            }
        }
    }
}
