#include "ui/common/source/highlighting.h"

#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/edit/tokens.h"
#include "core/blueprint/yaml/scalars.h"
#include "ui/common/theme/theme.h"

#include <QRegularExpression>
#include <QTextBlock>

namespace cyano::ui {

namespace {

using edit::Token;

QTextLayout::FormatRange coloured(qsizetype begin, qsizetype end, Role role)
{
    QTextCharFormat format;
    format.setForeground(theme::color(role));
    return {int(begin), int(end - begin), format};
}

/// Whether a line is part of a `|` or `>` scalar.
bool isInBlockScalar(const QTextBlock &block)
{
    constexpr int furthestLook = 400;
    static const QRegularExpression header(R"((^|[:-])\s+([&!]\S+\s+)*[|>][-+\d]*\s*(#.*)?$)");
    int indent = edit::indentationOf(block.text());
    QTextBlock above = block.previous();
    for (int looked = 0; above.isValid() && indent > 0 && looked < furthestLook;
         ++looked, above = above.previous()) {
        const QString line = above.text();
        const int outer = edit::indentationOf(line);
        if (outer >= indent || outer == line.size() || line[outer] == u'#')
            continue;
        // In `- key: |`, the scalar is what lies deeper than the key.
        const QList<Token> tokens = edit::tokensOf(line);
        const auto key = std::ranges::find(tokens, Token::Kind::Key, &Token::kind);
        if (line.contains(header) && (key == tokens.end() || key->begin < indent))
            return true;
        indent = outer;
    }
    return false;
}

std::optional<Role> roleOf(const Token &token, const QString &text)
{
    static const QStringList functions = dsl::functionNames(dsl::Dialect::Dell);
    switch (token.kind) {
    case Token::Kind::Key:
        return functions.contains(text) || text == u"<<" ? Role::Function : Role::Accent;
    case Token::Kind::Anchor:
    case Token::Kind::Alias:
        return Role::Function;
    case Token::Kind::Comment:
    case Token::Kind::Dash:
        return Role::SecondaryText;
    case Token::Kind::Scalar:
        // What YAML will not take for text stands out, which gives away a `no` or a `1.10`.
        return yaml::resolvePlainScalar(text).isString() ? std::nullopt : std::optional(Role::Network);
    default:
        return {};
    }
}

/// What shell, Python and PowerShell have in common.
Formats scriptFormats(const QString &line)
{
    static const QRegularExpression parts(
        R"(((?<!\S)#.*)|("(?:\\.|[^"\\])*+"|'[^']*')|(\$\{?\w+\}?|\bctx\b)|\b(if|then|elif|else|fi|for|while|do|done|in|)"
        R"(case|esac|function|return|exit|export|local|set|def|class|import|from|as|with|try|except|finally|raise|not|and|or)\b)");
    constexpr Role roles[] = {Role::SecondaryText, Role::Network, Role::Function, Role::Accent};
    Formats formats;
    for (const QRegularExpressionMatch &match : parts.globalMatch(line))
        formats.append(
            coloured(match.capturedStart(), match.capturedEnd(), roles[match.lastCapturedIndex() - 1]));
    return formats;
}

} // namespace

Formats formatsOf(const QTextBlock &block, Language language, bool &scalarMayBeOpen)
{
    constexpr qsizetype longestColoured = 4000;
    const QString line = block.text().left(longestColoured);
    if (language != Language::Yaml)
        return language == Language::Script ? scriptFormats(line) : Formats();
    const bool isInScalar = scalarMayBeOpen && isInBlockScalar(block);
    if (const QStringView content = QStringView(line).trimmed();
        !content.isEmpty() && !content.startsWith(u'#'))
        scalarMayBeOpen = isInScalar || line.contains(u'|') || line.contains(u'>');
    Formats formats;
    for (const Token &token : isInScalar ? QList<Token>() : edit::tokensOf(line)) {
        if (const auto role = roleOf(token, line.mid(token.begin, token.end - token.begin)))
            formats.append(coloured(token.begin, token.end, *role));
    }
    return formats;
}

} // namespace cyano::ui
