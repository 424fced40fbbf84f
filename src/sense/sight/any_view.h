// Sight on any topology, for the eyes that rows of bits cannot serve.
#ifndef TILEWIT_SENSE_SIGHT_ANY_VIEW_H
#define TILEWIT_SENSE_SIGHT_ANY_VIEW_H

#include "sense/sight/eye.h"

// The cell must be on the map.
bool twi_sees_in_any_world(const twi_eye *eye, tw_cell cell);
void twi_visit_any_view(const twi_eye *eye, twi_cell_visitor *visit, void *context);

#endif
