#include "ui/common/canvas/fuzzy.h"

namespace cyano::ui {

namespace {

bool startsWord(const QString &text, qsizetype at)
{
    return at == 0 || !text.at(at - 1).isLetterOrNumber()
           || (text.at(at).isUpper() && !text.at(at - 1).isUpper());
}

int scatteredScore(const QString &word, const QString &name)
{
    int score = 200;
    qsizetype next = 0;
    for (const QChar letter : word) {
        const qsizetype at = name.indexOf(letter, next, Qt::CaseInsensitive);
        if (at < 0)
            return 0;
        score += startsWord(name, at) ? 10 : at == next ? 5 : -10;
        next = at + 1;
    }
    return std::clamp(score, 60, 390);
}

int wordScore(const QString &word, const QString &name, const QString &otherText)
{
    if (const qsizetype at = name.indexOf(word, 0, Qt::CaseInsensitive); at >= 0) {
        const int rest = int(std::min<qsizetype>(name.size() - word.size(), 90));
        return (at == 0 ? 900 : startsWord(name, at) ? 700 : 500) - rest;
    }
    return std::max(scatteredScore(word, name), otherText.contains(word, Qt::CaseInsensitive) ? 50 : 0);
}

} // namespace

int matchScore(const QString &query, const QString &name, const QString &otherText)
{
    int total = 1;
    for (const QString &word : query.split(u' ', Qt::SkipEmptyParts)) {
        const int score = wordScore(word, name, otherText);
        if (score == 0)
            return 0;
        total += score;
    }
    return total;
}

} // namespace cyano::ui
