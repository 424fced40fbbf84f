// The level that is played when none is given.
#ifndef SEEK_CLASSIC_H
#define SEEK_CLASSIC_H

#include <tilewit/level.h>
#include <tilewit/topology.h>

// It suits the topology's layout and wrapping: every open cell can be reached, and so can a seam.
tw_status seek_make_classic_level(const tw_topology *topology, const tw_allocator *allocator,
                                  tw_level **level);

#endif
