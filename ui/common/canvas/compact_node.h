#pragma once

#include "ui/common/canvas/looks.h"
#include "ui/common/canvas/small_text.h"

namespace cyano::ui {

/// A node seen from too far away for all of its parts. Its words keep a size that can be read, and what then
/// has no room is left out: first the type, then the marks, and last the icon.
/// Rectangles are in pixels of the screen, from the node's corner. A part that it lacks is null.
struct CompactNode
{
    CompactNode(const NodeLook &look, const RunStatus &status, qreal zoom);

    /// It may reach a little into the gaps around the node, to hold the name.
    QRectF card;
    QRectF icon;
    QRectF name;
    TextStyle style;
    /// One or two.
    QStringList lines;
    /// Whether the first of them is the name's namespace.
    bool startsWithNamespace = false;
    /// Otherwise the namespace, if it fits before the name.
    QString prefix;
    QRectF subtitle;
    QRectF count;
    QString countText;
    QRectF chevron;
    QRectF importMark;
    QRectF badge;
    /// Where a fold says what it holds.
    QRectF contents;

    static constexpr qreal lineHeight = 10;

private:
    bool fitBesideSubtitle(const NodeLook &look, QRectF room);
    void setLine(const QString &label, qreal width);
    bool fitAlone(const QString &label, const QRectF &room, bool mayBreak);
    void fitSomehow(const NodeLook &look, QRectF room, qreal zoom);
};

} // namespace cyano::ui
