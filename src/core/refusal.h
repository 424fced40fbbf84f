// Failing with a status and its cause.
#ifndef TILEWIT_CORE_REFUSAL_H
#define TILEWIT_CORE_REFUSAL_H

#include <tilewit/error.h>

// Fills `error`, which may be NULL, as printf would, and gives the status.
#define TWI_REFUSE(status, error, ...) (tw_error_set(error, 0, 0, __VA_ARGS__), (status))

#endif
