/* From a person's input to commands, and from events to what they are told. */
#pragma once

#include "games/sentinel/view/view.h"

void player_begin(Player *player, Stage *stage);
/* A distant tile can be thinner than the marker, so sights at rest in its ring slide the last bit.
 */
void player_settle_on(Player *player, const Stage *stage, Aim aim);
void player_steer(Player *player, Stage *stage);
Command player_command(Player *player, Stage *stage);
void player_observe(Player *player, Stage *stage, const Events *events);

/* The middle of the view in this frame. */
Gaze player_gaze(const Player *player, const Stage *stage);
/* Where the sights point. False if they are off. */
bool player_aim(const Player *player, const Stage *stage, Aim *aim);
