/* A column of rows, one of them chosen, that scrolls when there are too many. */
#pragma once

#include "ui/widgets.h"

/* Starts as all zeros. */
typedef struct {
    int chosen, first;
} List;

typedef struct {
    Box box;
    float row_height;
    int first, end; /* the rows in view */
    bool opened;    /* the chosen row was clicked again */
} Rows;

/* Follows the keys, the wheel and clicks, and draws what lies behind the rows. It goes after
 * ui_widgets_begin, which makes held keys repeat. */
Rows ui_list(Ui *ui, Box box, List *list, int count, float row_height);
/* Less its margins. */
Box ui_list_row(const Rows *rows, int index);
