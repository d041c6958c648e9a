/* Cookie's vector files. The list ends with an empty entry. */
#pragma once

#include "conformance/table.h"

extern const Checker cookie_checkers[];
