/* The status row: energy as icons, and the scanner's frame, in 40 cells. */
#pragma once

#include "games/sentinel/view/picture.h"

typedef enum {
    CELL_BLANK,
    CELL_GOLD_ROBOT, /* 15 units */
    CELL_ROBOT,
    CELL_TREE,
    CELL_TREE_REST,
    CELL_BOULDER,
    CELL_BOULDER_REST,
    CELL_FRAME_LEFT,
    CELL_FRAME,
    CELL_FRAME_RIGHT,
} Cell;

constexpr int SCANNER_CELL = 30; /* the first inside the frame */

void status_cells(int energy, Cell cells[VIEW_COLUMNS]);
