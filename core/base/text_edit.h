#pragma once

#include "core/base/result.h"

#include <QList>
#include <QString>

namespace cyano {

/// Replaces [begin, end) of a text.
struct TextEdit
{
    int begin = 0;
    int end = 0;
    QString replacement;

    bool operator==(const TextEdit &) const = default;
};

/// All offsets refer to the original text. Insertions at one offset keep their order.
using TextEdits = QList<TextEdit>;

/// Fails if edits overlap or lie outside the text.
Result<QString> applyEdits(const QString &text, TextEdits edits);

} // namespace cyano
