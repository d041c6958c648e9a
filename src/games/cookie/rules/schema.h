/* The description of a Bake: its fields, their ranges, and what must hold between them. */
#pragma once

#include "base/fields.h"

extern const Schema bake_schema;
