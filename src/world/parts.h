// The upper level of regions.h. The map is cut into square sectors of blocks, and a part is all the
// pieces that are connected within one sector. Labels belong to parts, and each part lists its
// neighbours in other sectors, so a flood covers up to 4,096 cells a step.
#ifndef TILEWIT_WORLD_PARTS_H
#define TILEWIT_WORLD_PARTS_H

#include <tilewit/base.h>

// Parts and contacts are named by their places in their arrays, and 0 is none.
typedef struct twi_part {
    uint32_t label; // 0 if the part is unused
    uint32_t sector;
    uint32_t sibling;       // the next part of the sector, or the next unused part
    uint32_t flooded;       // the part that a flood reached after this one, or the next stale part
    uint32_t first_contact; // or one of the two values below
    uint32_t keeper;        // for regions.c, during an edit
} twi_part;

#define TWI_UNLISTED UINT32_MAX    // there was no room, so a flood has to look at the pieces
#define TWI_STALE (UINT32_MAX - 1) // the list is to be made again

typedef struct twi_contact {
    uint32_t part, next;
} twi_contact;

typedef void twi_part_visitor(void *context, uint32_t part);

typedef struct twi_parts {
    twi_part *all;
    uint32_t *first_parts; // by sector
    uint32_t capacity, first_unused, unused_count;
    twi_contact *contacts;
    uint32_t contact_capacity, first_unused_contact, unused_contact_count;
    uint32_t first_stale;
    uint32_t last_label;
    // Visits each part of another sector that this one touches, at least once.
    void (*scan)(const void *owner, uint32_t part, twi_part_visitor *visit, void *context);
    const void *owner;
} twi_parts;

// Makes room for so many more parts, and for the contacts that an edit adds as a rule.
tw_status twi_reserve_parts(twi_parts *parts, uint32_t needed, const tw_allocator *allocator);
void twi_parts_destroy(twi_parts *parts, const tw_allocator *allocator);

// A label of 0 asks for a new one.
uint32_t twi_add_part(twi_parts *parts, uint32_t sector, uint32_t label);

// It must not be stale, and those that list it must be.
void twi_remove_part(twi_parts *parts, uint32_t part);

// Adds to one part's list, unless the touched part is there.
void twi_add_contact(twi_parts *parts, uint32_t part, uint32_t touched);

// For a part that may have lost a contact. Refresh them all before a flood.
void twi_make_stale(twi_parts *parts, uint32_t part);
void twi_refresh_parts(twi_parts *parts);

// Floods from two parts in turn, so that the work is at most twice the smaller area. With
// different labels they are about to be joined, and the smaller takes the other's. With the same
// label they may have been cut apart, and unless the floods meet the smaller gets a new one.
void twi_race_parts(twi_parts *parts, uint32_t a, uint32_t b);

// Numbers the regions from 1.
void twi_label_parts_afresh(twi_parts *parts);

#endif
