#include "games/sentinel/view/scanner.h"

#include <string.h>

constexpr int BLOCK_WIDTH = SCANNER_WIDTH / SCANNER_BLOCKS;

Scanner scanner_blank(void)
{
    Scanner scanner = {.last = SCANNER_OFF};
    memset(scanner.inks, INK_BLACK, sizeof scanner.inks);
    return scanner;
}

/* One byte of noise serves a whole block: two bits to a row, from the top, say which of its four
 * pixels to light. So static is always exactly a quarter lit. */
static void paint_block(Scanner *scanner, int block, ScannerState state, int bits)
{
    for (int row = 0; row < SCANNER_HEIGHT; row++) {
        int spark = (bits >> (6 - 2 * row)) & 3;
        for (int x = 0; x < BLOCK_WIDTH; x++) {
            bool lit = state == SCANNER_SOLID || (state == SCANNER_STATIC && x == spark);
            scanner->inks[row][BLOCK_WIDTH * block + x] = lit ? INK_TILE : INK_BLACK;
        }
    }
}

/* Every block draws its noise, whether or not it shows. [UpdateScannerNow] */
void scanner_paint(Scanner *scanner, Noise *noise, ScannerState state, bool half)
{
    for (int block = 0; block < SCANNER_BLOCKS; block++) {
        bool dark = half && block >= SCANNER_BLOCKS / 2;
        paint_block(scanner, block, dark ? SCANNER_OFF : state, noise_next(noise).high);
    }
    scanner->last = state;
}

/* [UpdateScanner] */
void scanner_update(Scanner *scanner, Noise *noise, ScannerState state, bool half)
{
    if (state == SCANNER_STATIC || state != scanner->last)
        scanner_paint(scanner, noise, state, half);
}
