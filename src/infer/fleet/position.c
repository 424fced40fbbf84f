// From shots to the berths that each ship has, the other ships aside.
#include "core/vectors.h"
#include "infer/fleet/solver.h"

#include <string.h>

enum {
    USUAL_FLEET_BUDGET = 1 << 20,
    USUAL_FLEET_SAMPLES = 1 << 15,
    NEVER_HIT = 1000
};

typedef struct shot_record {
    twi_sea closed;                 // misses, and the cells where a ship sank
    uint16_t hit_by[TWI_SEA_CELLS]; // the shot's number from 1, or NEVER_HIT
    uint32_t sunk_ships;            // a bit a ship
    bool sunk_twice;
} shot_record;

static tw_status read_fleet_query(const tw_fleet_query *given, tw_fleet_query *query) {
    tw_status status = tw_read_sized(query, sizeof *query, given);
    if (status != TW_OK) {
        return status;
    }
    if ((query->shot_count > 0 && !query->shots) ||
        (query->habits && !TW_HAS_FIELD(query->habits, tw_fleet_habits, cells)) ||
        (query->habits && query->habits->trust > 100)) {
        return TW_BAD_ARGUMENT;
    }
    query->budget = query->budget ? query->budget : USUAL_FLEET_BUDGET;
    query->samples = query->samples ? query->samples : USUAL_FLEET_SAMPLES;
    return twi_choose_vectors(&query->vectors);
}

static tw_status record_shot(twi_position *position, uint32_t index, shot_record *record) {
    tw_shot shot = position->query.shots[index];
    if (shot.cell.x < 0 || shot.cell.x >= position->fleet.width || shot.cell.y < 0 ||
        shot.cell.y >= position->fleet.height) {
        return TW_OUTSIDE;
    }
    int cell = twi_sea_cell(shot.cell.x, shot.cell.y);
    if (twi_sea_has(&position->shot, cell) || (uint32_t)shot.result > TW_SHOT_SUNK ||
        (shot.result == TW_SHOT_SUNK && shot.ship >= position->fleet.ship_count)) {
        return TW_BAD_ARGUMENT;
    }
    twi_sea_put(&position->shot, cell);

    if (shot.result != TW_SHOT_HIT) {
        twi_sea_put(&record->closed, cell);
    }
    if (shot.result != TW_SHOT_MISS) {
        record->hit_by[cell] = (uint16_t)(index + 1);
        twi_sea_put(&position->hits, cell);
        position->hit_count++;
    }
    if (shot.result == TW_SHOT_SUNK) {
        record->sunk_twice |= record->sunk_ships >> shot.ship & 1;
        record->sunk_ships |= UINT32_C(1) << shot.ship;
    }
    return TW_OK;
}

// A ship sinks with the last of its cells to be hit: neither sooner nor later.
static bool fits_shots(const twi_position *position, const shot_record *record, twi_hull hull,
                       int sunk_by) {
    twi_hull reach = twi_hull_reach(&position->fleet, hull);
    if (!twi_sea_meets(&position->hits, reach)) {
        return !sunk_by;
    }
    int last_hit = 0;
    int own_hits = 0;
    for (int cell = twi_bow(hull); cell <= twi_stern(hull); cell += twi_hull_step(hull)) {
        last_hit = record->hit_by[cell] > last_hit ? record->hit_by[cell] : last_hit;
        own_hits += record->hit_by[cell] != NEVER_HIT;
    }
    for (int y = reach.top; y <= reach.bottom && position->fleet.apart; y++) {
        own_hits -= twi_count_bits(position->hits.rows[y] & twi_hull_columns(reach));
    }
    return last_hit == (sunk_by ? sunk_by : NEVER_HIT) && own_hits >= 0;
}

static bool add_group(twi_position *position, const shot_record *record, twi_group group) {
    twi_sea taken = record->closed;
    if (group.sunk_by) {
        for (int y = 0; y < TWI_SEA_SIDE; y++) {
            taken.rows[y] = (uint16_t)~position->hits.rows[y];
        }
    }
    twi_hull hulls[TWI_MAX_BERTHS];
    int count = twi_list_hulls(&position->fleet, group.length, &taken, hulls);
    group.first = 64 * position->words;
    for (int at = 0; at < count; at++) {
        if (fits_shots(position, record, hulls[at], group.sunk_by)) {
            position->hulls[group.first + group.count++] = hulls[at];
        }
    }
    memset(position->word_groups + position->words, position->group_count, twi_group_words(&group));
    position->words += twi_group_words(&group);
    position->groups[position->group_count++] = group;
    return group.count >= group.ships;
}

static bool add_groups(twi_position *position, const shot_record *record) {
    const tw_fleet *fleet = &position->fleet;
    bool fits = true;
    position->open_hits = position->hit_count;
    for (uint32_t index = 0; index < position->query.shot_count; index++) {
        const tw_shot *shot = &position->query.shots[index];
        if (shot->result == TW_SHOT_SUNK) {
            twi_group sunk = {(int)fleet->lengths[shot->ship], 1, .sunk_by = (int)index + 1};
            fits &= add_group(position, record, sunk);
            position->open_hits -= sunk.length;
        }
    }
    position->sunk_count = position->group_count;
    int afloat[TWI_SEA_SIDE + 1] = {0};
    for (uint32_t ship = 0; ship < fleet->ship_count; ship++) {
        afloat[fleet->lengths[ship]] += !(record->sunk_ships >> ship & 1);
    }
    for (int length = TWI_SEA_SIDE; length > 0; length--) {
        if (afloat[length] > 0) {
            fits &= add_group(position, record, (twi_group){length, .ships = afloat[length]});
        }
    }
    return fits && position->open_hits >= 0;
}

tw_status twi_read_position(twi_position *position, const tw_fleet_query *query) {
    position->shot = position->hits = (twi_sea){0};
    position->hit_count = position->group_count = position->words = 0;
    shot_record record = {0};
    for (int cell = 0; cell < TWI_SEA_CELLS; cell++) {
        record.hit_by[cell] = NEVER_HIT;
    }
    tw_status status = read_fleet_query(query, &position->query);
    for (uint32_t index = 0; status == TW_OK && index < position->query.shot_count; index++) {
        status = record_shot(position, index, &record);
    }
    if (status != TW_OK) {
        return status;
    }
    bool fits = !record.sunk_twice && twi_fleet_has_room(&position->fleet);
    return fits && add_groups(position, &record) ? TW_OK : TW_IMPOSSIBLE;
}
