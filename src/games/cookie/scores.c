#include "games/cookie/scores.h"

#include "games/cookie/rules/kitchen.h"

static const Field fields[] = {
    FIELD_EACH(Scores, rows, score, 0, SCORE_LIMIT - 1),
    FIELD_EACH(Scores, rows, level, 0, LEVEL_LIMIT),
    FIELD_EACH(Scores, rows, game, 0, UINT32_MAX),
};

const Schema scores_schema = {"cookie.scores", 1, sizeof(Scores), fields, COUNT_OF(fields)};

static bool beats(Score score, Score other)
{
    return score.score > other.score ||
           (score.game == other.game && score.score == other.score && score.level > other.level);
}

bool scores_enter(Scores *scores, Score score)
{
    /* The game's own row makes way, or else the last. */
    int row = 0;
    while (row < TABLE_ROWS - 1 && scores->rows[row].game != score.game)
        row++;
    if (score.score == 0 || !beats(score, scores->rows[row]))
        return false;
    for (; row > 0 && beats(score, scores->rows[row - 1]); row--)
        scores->rows[row] = scores->rows[row - 1];
    scores->rows[row] = score;
    return true;
}

void scores_merge(Scores *scores, const Scores *other)
{
    for (int row = 0; row < TABLE_ROWS; row++)
        scores_enter(scores, other->rows[row]);
}
