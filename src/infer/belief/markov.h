// What a motion needs to know of a Markov model.
#ifndef TILEWIT_INFER_BELIEF_MARKOV_H
#define TILEWIT_INFER_BELIEF_MARKOV_H

#include <tilewit/markov.h>

#include "world/topology/topology.h"

// That of the map which the model was made for.
const twi_topology *twi_markov_topology(const tw_markov *markov);

#endif
