#include "core/blueprint/edit/place.h"

#include "core/blueprint/edit/tokens.h"

#include <algorithm>
#include <optional>

namespace cyano::edit {

namespace {

using enum Token::Kind;

QString textOf(QStringView line, const Token &token)
{
    QStringView text = line.mid(token.begin, token.end - token.begin);
    if (text.startsWith(u'"') || text.startsWith(u'\''))
        text = text.size() > 1 && text.back() == text.front() ? text.mid(1).chopped(1) : text.mid(1);
    return text.toString();
}

/// The levels that a line's tokens open and leave open.
QList<Level> levelsOf(QStringView line, int number, const QList<Token> &tokens)
{
    QList<Level> levels;
    QString item;
    for (const Token &token : tokens) {
        const bool inFlow = !levels.isEmpty() && levels.last().isFlow;
        if (token.kind == Dash || token.kind == Open) {
            levels.append({{}, line[token.begin] != u'{', {}, {}, token.kind == Open, number, token.begin});
        } else if (token.kind == Key && inFlow) {
            levels.last().key = textOf(line, token);
        } else if (token.kind == Key) {
            levels.append({textOf(line, token), false, {}, {}, false, number, token.begin});
        } else if (token.kind == Close && inFlow) {
            levels.removeLast();
        } else if (token.kind == Comma && inFlow) {
            levels.last().key.clear();
            levels.last().earlierItems.append(item);
        }
        item = token.kind == Scalar ? textOf(line, token) : QString();
    }
    return levels;
}

bool isGap(QStringView line, int indent)
{
    return indent == line.size() || line[indent] == u'#';
}

/// Puts in front of `levels` those that the lines above leave open at a column.
void addOuterLevels(const SourceFile &file, int number, int column, QList<Level> &levels)
{
    const auto isBlockItem = [&] {
        return !levels.isEmpty() && levels.first().isList && !levels.first().isFlow;
    };
    while (--number > 0 && (column > 0 || isBlockItem())) {
        const QStringView line = file.lineText(number);
        const int indent = indentationOf(line);
        // A list may stand in the same column as its key.
        if (isGap(line, indent) || indent > column || (indent == column && !isBlockItem()))
            continue;
        const QList<Token> tokens = tokensOf(line);
        if (tokens.isEmpty())
            continue;
        if (indent == column && tokens.first().kind == Dash) {
            levels.first().earlierItems.prepend(tokens.size() > 1 ? textOf(line, tokens[1]) : QString());
            continue;
        }
        QList<Level> outer = levelsOf(line, number, tokens);
        const int limit = isBlockItem() ? column + 1 : column;
        const auto beside = std::ranges::find_if(
            outer, [&](const Level &level) { return !level.isFlow && level.column >= limit; });
        outer.resize(beside - outer.begin());
        levels = outer + levels;
        column = indent;
    }
}

QHash<QString, QString> siblingsOf(const SourceFile &file, int number, int column)
{
    QHash<QString, QString> siblings;
    const auto take = [&](QStringView line) {
        const QList<Token> tokens = tokensOf(line.mid(std::min<qsizetype>(column, line.size())));
        if (!tokens.isEmpty() && tokens.first().kind == Key && tokens.first().begin == 0) {
            const bool hasValue = tokens.size() > 1 && tokens[1].kind == Scalar;
            siblings.insert(textOf(line.mid(column), tokens[0]),
                            hasValue ? textOf(line.mid(column), tokens[1]) : QString());
        }
    };
    const bool followsDash = file.lineText(number).left(column).contains(u'-');
    for (const int direction : {-1, 1}) {
        if (direction < 0 && followsDash)
            continue;
        for (int other = number + direction; other > 0 && other <= file.lineCount(); other += direction) {
            const QStringView line = file.lineText(other);
            const int indent = indentationOf(line);
            if (isGap(line, indent) || indent > column)
                continue;
            if (indent == column || (direction < 0 && line[indent] == u'-'))
                take(line);
            if (indent < column)
                break;
        }
    }
    return siblings;
}

} // namespace

Place placeAt(const SourceFile &file, int offset)
{
    const Position position = file.positionAt(offset);
    const QStringView line = file.lineText(position.line);
    const int column = position.column - 1;
    Place place;
    place.begin = place.end = offset;

    QList<Token> before;
    std::optional<Token> word;
    for (const Token &token : tokensOf(line)) {
        if (token.kind == Comment && token.begin < column)
            return place;
        const bool isWord = token.kind == Key || token.kind == Scalar || token.kind == Alias;
        if (isWord && token.begin <= column && column <= token.end)
            word = token;
        else if (token.end <= column)
            before.append(token);
    }
    if (word) {
        place.word = textOf(line, *word);
        const bool isQuoted = place.word.size() < word->end - word->begin;
        place.begin = offset - column + word->begin + (isQuoted ? 1 : 0);
        place.end = place.begin + int(place.word.size());
    }
    const int wordColumn = word ? word->begin : column;
    place.levels = levelsOf(line, position.line, before);
    const bool opensLine = place.levels.isEmpty();
    addOuterLevels(file, position.line, before.isEmpty() ? wordColumn : before.first().begin, place.levels);

    const Level inner = place.levels.value(place.levels.size() - 1);
    const bool awaitsKey = inner.isFlow && !inner.isList && inner.key.isEmpty();
    const bool isKey = word && word->kind == Key;
    const bool followsValue =
        !before.isEmpty() && (before.last().kind == Scalar || before.last().kind == Close);
    place.inFlow = inner.isFlow;
    place.mayBeKey = !followsValue && (isKey || awaitsKey || (!inner.isFlow && (opensLine || inner.isList)));
    place.mayBeValue = !followsValue && !isKey && !awaitsKey && (!opensLine || inner.isFlow);
    if (awaitsKey)
        place.levels.removeLast();

    // The entries of a section are left out, since there can be thousands.
    for (qsizetype depth = 2; depth < place.levels.size(); ++depth) {
        if (Level &level = place.levels[depth]; !level.isFlow && !level.isList)
            level.siblings = siblingsOf(file, level.line, level.column);
    }
    if (place.mayBeKey && !place.inFlow && place.levels.size() != 1)
        place.siblings = siblingsOf(file, position.line, wordColumn);
    return place;
}

} // namespace cyano::edit
