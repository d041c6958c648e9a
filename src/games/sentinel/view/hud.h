/* What lies over the picture in play. */
#pragma once

#include "games/sentinel/view/outlook.h"

/* The modern look's energy, heading and scanner. */
void hud_draw_instruments(Ui *ui, const Outlook *outlook);
/* The sights, and what is said beside them. */
void hud_draw_sights(Ui *ui, const Outlook *outlook, const Player *player);
/* Round the screen's edge, and in words under `top`. */
void hud_draw_warning(Ui *ui, const Outlook *outlook, float top);
/* The guide's marker, and its lesson in a panel that ends at `bottom`. */
void guide_draw(Ui *ui, const Outlook *outlook, Advice advice, float bottom);
/* Whether a win is known, and what the solver is doing. */
void hud_draw_prospect(Ui *ui, const Helper *helper, float top);
void xray_draw(Ui *ui, const Outlook *outlook, Gazes *gazes);
/* The advice is in the sights, or needs none. */
bool guide_is_met(const Outlook *outlook, Advice advice);
/* For the classic look, which has no place for it among its instruments. */
void hud_draw_goal(Ui *ui, const Outlook *outlook, float bottom);
