/* A line of text, typed on the keyboard or picked letter by letter with a pad. */
#pragma once

#include "ui/widgets.h"

typedef enum { TYPING_IDLE, TYPING_CHANGED, TYPING_DONE, TYPING_CANCELLED } Typing;

extern const Binding typing_done, typing_rub_out;

/* Of the field, with the pad's keys under it if a pad is in use. */
float ui_typing_height(const Ui *ui);
/* The pad's keys are widgets. An empty text shows the prompt. `size` counts the NUL. */
Typing ui_typing(Ui *ui, Box box, char *text, size_t size, const char *prompt);
