/* The description of a World: its fields, their ranges, and what must hold between them. */
#pragma once

#include "base/fields.h"

extern const Schema world_schema;
