#include "games/cookie/scores.h"

#include "games/cookie/rules/kitchen.h"

static const Field fields[] = {
    FIELD_EACH(Scores, rows, score, 0, SCORE_LIMIT - 1),
    FIELD_EACH(Scores, rows, level, 0, LEVEL_LIMIT),
    FIELD_EACH(Scores, rows, game, 0, UINT32_MAX),
    FIELD_EACH(Scores, aided_rows, score, 0, SCORE_LIMIT - 1),
    FIELD_EACH(Scores, aided_rows, level, 0, LEVEL_LIMIT),
    FIELD_EACH(Scores, aided_rows, game, 0, UINT32_MAX),
};

const Schema scores_schema = {"cookie.scores", 2, sizeof(Scores), fields, COUNT_OF(fields)};

static bool beats(Score score, Score other)
{
    return score.score > other.score ||
           (score.game == other.game && score.score == other.score && score.level > other.level);
}

bool scores_enter(Score rows[TABLE_ROWS], Score score)
{
    /* The game's own row makes way, or else the last. */
    int row = 0;
    while (row < TABLE_ROWS - 1 && rows[row].game != score.game)
        row++;
    if (score.score == 0 || !beats(score, rows[row]))
        return false;
    for (; row > 0 && beats(score, rows[row - 1]); row--)
        rows[row] = rows[row - 1];
    rows[row] = score;
    return true;
}

void scores_merge(Scores *scores, const Scores *other)
{
    for (int row = 0; row < TABLE_ROWS; row++) {
        scores_enter(scores->rows, other->rows[row]);
        scores_enter(scores->aided_rows, other->aided_rows[row]);
    }
}
