#pragma once

#include "ui/common/theme/icons.h"

#include <QHash>

class QPainter;

namespace cyano::ui {

/// How a node or a relationship differs from an older version. Only an update's preview knows that a node
/// will be Updated in place; elsewhere it is Changed.
enum class ChangeMark { None, Added, Removed, Replaced, Updated, Changed, Relinked, Linked, Unlinked };

struct ChangeMarks
{
    QHash<QString, ChangeMark> nodes;
    /// By source, and index among its relationships.
    QHash<std::pair<QString, int>, ChangeMark> wires;
    /// The picture is of the difference: what differs is outlined, and the rest turns grey.
    bool isSubject = false;

    /// How many carry each mark.
    QMap<ChangeMark, int> counts() const;
    bool operator==(const ChangeMarks &) const = default;
};

theme::Glyph glyphOf(ChangeMark mark);
/// Empty for None.
QString wordFor(ChangeMark mark);

/// A mark's glyph with these words in a rounded outline, or alone in a circle if there are none.
QSizeF markSize(const QString &words);
void paintMark(QPainter &painter, const QRectF &rect, ChangeMark mark, const QString &words);

} // namespace cyano::ui
