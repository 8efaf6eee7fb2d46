#include "core/blueprint/edit/tokens.h"

namespace cyano::edit {

namespace {

bool isGapAt(QStringView line, int at)
{
    return at >= line.size() || line[at].isSpace();
}

bool isBracketOrComma(QChar c)
{
    return QStringView(u",[]{}").contains(c);
}

int endOfQuoted(QStringView line, int begin)
{
    const QChar quote = line[begin];
    for (int at = begin + 1; at < line.size(); ++at) {
        if (quote == u'"' ? line[at] == u'\\' : line.mid(at).startsWith(u"''"))
            ++at;
        else if (line[at] == quote)
            return at + 1;
    }
    return int(line.size());
}

int endOfPlain(QStringView line, int begin, bool inFlow)
{
    int end = begin + 1;
    for (int at = end; at < line.size(); ++at) {
        const QChar c = line[at];
        if ((c == u':' && isGapAt(line, at + 1)) || (c == u'#' && line[at - 1].isSpace())
            || (inFlow && isBracketOrComma(c)))
            break;
        if (!c.isSpace())
            end = at + 1;
    }
    return end;
}

} // namespace

QList<Token> tokensOf(QStringView line)
{
    using enum Token::Kind;
    QList<Token> tokens;
    int depth = 0;
    for (int at = 0; at < line.size();) {
        const QChar c = line[at];
        Token token{Scalar, at, at + 1};
        if (c.isSpace()
            || (c == u':' && !tokens.isEmpty() && tokens.last().kind == Key && isGapAt(line, at + 1))) {
            ++at;
            continue;
        }
        if (c == u'#') {
            token = {Comment, at, int(line.size())};
        } else if (c == u'-' && depth == 0 && isGapAt(line, at + 1)) {
            token.kind = Dash;
        } else if (isBracketOrComma(c)) {
            token.kind = c == u',' ? Comma : c == u'[' || c == u'{' ? Open : Close;
            depth = std::max(0, depth + (token.kind == Open) - (token.kind == Close));
        } else if (c == u'&' || c == u'*' || c == u'!') {
            token.kind = c == u'*' ? Alias : Anchor;
            while (!isGapAt(line, token.end) && !isBracketOrComma(line[token.end]))
                ++token.end;
        } else {
            token.end = c == u'"' || c == u'\'' ? endOfQuoted(line, at) : endOfPlain(line, at, depth > 0);
            const QStringView rest = line.mid(token.end).trimmed();
            if (rest.startsWith(u':') && isGapAt(rest, 1))
                token.kind = Key;
        }
        tokens.append(token);
        at = token.end;
    }
    return tokens;
}

int indentationOf(QStringView line)
{
    int spaces = 0;
    while (spaces < line.size() && line[spaces] == u' ')
        ++spaces;
    return spaces;
}

} // namespace cyano::edit
