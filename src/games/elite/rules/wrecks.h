/* Kills, and the wrecks that they leave until the bounty is paid. */
#pragma once

#include "games/elite/rules/state.h"

constexpr int CLOUD_START = 18;
constexpr int CLOUD_FAR = 8192;

void wreck_score(const Tick *tick, int points);
/* By laser, missile or bomb, which all earn its points at once. */
void wreck_kill(const Tick *tick, Ship *ship);
/* An explosion's next counter, at a depth in the view. Above 255, it is over. */
int wreck_next_cloud(int cloud, int depth);
/* Starts and steps a killed ship's explosion. True when it is over and has been paid for. */
bool wreck_update(const Tick *tick, Ship *ship);
