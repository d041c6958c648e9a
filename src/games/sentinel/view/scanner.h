/* The scanner: the box that fills with static while an enemy has the player in its gaze. */
#pragma once

#include "games/sentinel/view/noise.h"

constexpr int SCANNER_BLOCKS = 8;
constexpr int SCANNER_WIDTH = 4 * SCANNER_BLOCKS;
constexpr int SCANNER_HEIGHT = 4;

typedef enum { SCANNER_OFF, SCANNER_STATIC, SCANNER_SOLID } ScannerState;

typedef struct {
    uint8_t inks[SCANNER_HEIGHT][SCANNER_WIDTH];
    ScannerState last;
} Scanner;

Scanner scanner_blank(void);
/* With `half`, when the player is seen but not the tile, the right half stays dark. */
void scanner_paint(Scanner *scanner, Noise *noise, ScannerState state, bool half);
/* Fifty times a second: static is painted afresh, and anything else only when it is new. */
void scanner_update(Scanner *scanner, Noise *noise, ScannerState state, bool half);
