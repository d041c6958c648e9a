/* The commander's face, which ages with rank and shows the danger; and the others who appear. */
#pragma once

#include "games/elite/rules/state.h"
#include "ui/ui.h"

constexpr int FACES = 14;
constexpr int FACE_OFFICER = FACES;

typedef struct {
    int face;
    bool glasses;
    int jewels; /* an earring, both, and then a medallion */
} Portrait;

Portrait portrait_choose(int rank, Standing standing, Condition condition, uint32_t cash);
Portrait portrait_of(const Commander *commander, Condition condition);
Color condition_color(Condition condition);

/* It fills the box, against a colour. */
void portrait_draw(Ui *ui, Box box, Portrait portrait, Color background);
void trumble_draw(Ui *ui, Vec2 centre, float size);
