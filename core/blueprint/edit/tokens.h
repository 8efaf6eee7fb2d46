#pragma once

#include <QList>
#include <QStringView>

namespace cyano::edit {

struct Token
{
    enum class Kind { Dash, Open, Close, Comma, Key, Scalar, Anchor, Alias, Comment };

    Kind kind;
    /// Quotes included; a key's colon is not.
    int begin;
    int end;
};

/// Splits one line of YAML, with no knowledge of the lines before it. Never fails.
QList<Token> tokensOf(QStringView line);

/// The number of spaces that a line starts with.
int indentationOf(QStringView line);

} // namespace cyano::edit
