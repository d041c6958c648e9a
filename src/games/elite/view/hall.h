/* The screens before a game: the title, the roster of commanders, and its dialogues. */
#pragma once

#include "games/elite/view/desk.h"

void hall_go_to(Hall *hall, Room room);
void hall_frame(Bridge *bridge, Stage *stage);
/* With -1, for a new commander. */
void hall_ask_name(Hall *hall, const Logbook *logbook, int place);
void hall_fly(Bridge *bridge, Stage *stage, int place);
/* Shows a page that has just been added, or says that the logbook is full. */
bool hall_welcome(Bridge *bridge, Stage *stage, int place);

void roster_frame(Bridge *bridge, Stage *stage);
/* The cells of a commander's row, and the heading over them. */
void roster_draw_heading(Ui *ui, Box row);
void roster_draw_row(Ui *ui, Box row, const char *name, const Commander *commander, Color color);

void transfer_receive(Bridge *bridge, Stage *stage, const Parcel *file);
void transfer_ask_which(Bridge *bridge, Stage *stage);
void transfer_ask_form(Bridge *bridge, Stage *stage);
