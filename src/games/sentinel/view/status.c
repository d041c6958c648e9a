#include "games/sentinel/view/status.h"

#include "games/sentinel/view/scanner.h"

/* [UpdateIconsScanner] */
void status_cells(int energy, Cell cells[VIEW_COLUMNS])
{
    for (int i = 0; i < VIEW_COLUMNS; i++)
        cells[i] = i >= SCANNER_CELL && i < SCANNER_CELL + SCANNER_BLOCKS ? CELL_FRAME : CELL_BLANK;
    cells[SCANNER_CELL - 1] = CELL_FRAME_LEFT;
    cells[SCANNER_CELL + SCANNER_BLOCKS] = CELL_FRAME_RIGHT;

    Cell *icon = &cells[1];
    for (; energy >= 15; energy -= 15, icon += 2)
        *icon = CELL_GOLD_ROBOT;
    for (; energy >= 3; energy -= 3, icon += 2)
        *icon = CELL_ROBOT;
    if (energy > 0) {
        icon[0] = energy == 1 ? CELL_TREE : CELL_BOULDER;
        icon[1] = energy == 1 ? CELL_TREE_REST : CELL_BOULDER_REST;
    }
}
