// The lines of a replay that give its topology, from version 2.
#ifndef GAMES_REPLAY_TOPOLOGY_H
#define GAMES_REPLAY_TOPOLOGY_H

#include <tilewit/lines.h>
#include <tilewit/topology.h>

// Stands at the end of the line before them, and stops at the end of the last that it reads, which
// are at most `most_lines`. The topology must be released, even after a failure.
tw_status twi_replay_read_topology(tw_lines *lines, uint32_t most_lines,
                                   const tw_allocator *allocator, tw_topology *topology,
                                   tw_error *error);
void twi_replay_release_topology(const tw_allocator *allocator, tw_topology *topology);

#endif
