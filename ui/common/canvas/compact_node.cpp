#include "ui/common/canvas/compact_node.h"

#include "core/blueprint/layout/metrics.h"
#include "ui/common/canvas/node_geometry.h"

namespace cyano::ui {

namespace {

/// Layout keeps nodes further apart than these, in its own units, so no two cards meet.
constexpr qreal growthAside = 11;
constexpr qreal growthDown = 22;

constexpr qreal twoRows = 24;
constexpr qreal markWidth = 12;

QRectF cutFromRight(QRectF &line, qreal width)
{
    const QRectF end(line.right() - width, line.top(), width, line.height());
    line.setRight(end.left() - 1);
    return end;
}

} // namespace

CompactNode::CompactNode(const NodeLook &look, const RunStatus &status, qreal zoom)
    : card(0, 0, std::round(look.size.width() * zoom), std::round(look.size.height() * zoom)),
      countText(instanceCountOf(look, status))
{
    const qreal header = std::round(layout::nodeHeight * zoom);
    const qreal side = header >= twoRows ? std::max(16.0, std::round(32 * zoom)) : 11;
    const qreal margin = header >= twoRows ? std::round((header - side) / 2) : 3;
    icon = QRectF(margin, std::floor((header - side) / 2), side, side);
    const QRectF room(QPointF(icon.right() + (header >= twoRows ? 4 : 2), 0),
                      QPointF(card.right() - 2, header));
    if (header < twoRows || !fitBesideSubtitle(look, room))
        fitSomehow(look, room, zoom);
    if (!look.contents.isEmpty())
        contents = QRectF(QPointF(margin + 1, std::max(header - 1, name.bottom())),
                          card.bottomRight() - QPointF(3, 2));
    if (!look.problems.isEmpty())
        badge = QRectF(card.right() - 6, -9, 14, 14);
}

bool CompactNode::fitBesideSubtitle(const NodeLook &look, QRectF room)
{
    const qreal row = std::min(std::floor(room.height() / 2) - 1, 14.0);
    QRectF upper(room.left(), std::round(room.center().y()) - row, room.width() - 1, row);
    QRectF lower = upper.translated(0, row);
    const QRectF counted =
        countText.isEmpty() ? QRectF() : cutFromRight(upper, TextStyle().widthOf(countText) + 4);
    const QRectF marked = look.importedFrom.isEmpty() ? QRectF() : cutFromRight(upper, markWidth);
    const QString label = look.label();
    for (const int size : {10, smallestText}) {
        style = {Font::Strong, size};
        if (style.widthOf(QStringView(label).mid(namespaceLength(label))) > upper.width())
            continue;
        if (look.collapsible || look.collapsed)
            chevron = cutFromRight(lower, markWidth);
        setLine(label, upper.width());
        name = upper;
        subtitle = lower;
        count = counted;
        importMark = marked;
        return true;
    }
    return false;
}

void CompactNode::setLine(const QString &label, qreal width)
{
    const qsizetype length = namespaceLength(label);
    lines = {label.mid(length)};
    // A stump of it would only be noise.
    if (length > 0 && TextStyle().widthOf(label.left(length)) + style.widthOf(lines.first()) <= width)
        prefix = label.left(length);
}

bool CompactNode::fitAlone(const QString &label, const QRectF &room, bool mayBreak)
{
    name = room;
    const qsizetype length = namespaceLength(label);
    const QString own = label.mid(length);
    if (style.widthOf(own) > room.width()) {
        if (mayBreak)
            lines = style.broken(own, room.width());
    } else if (length > 0 && mayBreak) {
        startsWithNamespace = true;
        lines = {style.elided(label.left(length - 2), room.width(), Qt::ElideMiddle), own};
    } else {
        setLine(label, room.width());
    }
    return !lines.isEmpty();
}

void CompactNode::fitSomehow(const NodeLook &look, QRectF room, qreal zoom)
{
    const QString label = look.label();
    const bool isRoomy = room.height() >= twoRows;
    const qreal tallest =
        zoom * (look.isOpen() ? layout::contentOrigin.y() : layout::nodeHeight + growthDown);
    const bool mayBreak = tallest >= 2 * lineHeight + 1;
    style = {isRoomy || look.descendants > 0 ? Font::Strong : Font::Body, smallestText};

    QRectF marked = room;
    if (look.collapsible || look.collapsed)
        chevron = cutFromRight(marked, markWidth);
    if (!countText.isEmpty())
        count = cutFromRight(marked, TextStyle().widthOf(countText) + 4);
    if (!look.importedFrom.isEmpty() && (isRoomy || look.isReadOnly))
        importMark = cutFromRight(marked, markWidth);
    if (!fitAlone(label, marked, mayBreak)) {
        chevron = count = importMark = {};
        if (!fitAlone(label, room, mayBreak)) {
            icon = {};
            style.font = Font::Body;
            room.setLeft(5);
        }
    }
    if (lines.isEmpty() && !fitAlone(label, room, mayBreak)) {
        if (const qreal growth = std::floor(growthAside * zoom); !look.isOpen()) {
            card.adjust(-growth, 0, growth, 0);
            room.adjust(-growth - 1, 0, growth + 1, 0);
        }
        if (const QString own = label.mid(namespaceLength(label)); !fitAlone(label, room, mayBreak)) {
            lines = mayBreak ? style.squeezed(own, room.width())
                             : QStringList(style.elided(own, room.width(), Qt::ElideMiddle));
        }
    }

    const qreal height = std::min(lineHeight * qreal(lines.size()) + 3, std::floor(tallest));
    if (height <= name.height())
        return;
    for (QRectF *part : {&icon, &count, &chevron, &importMark}) {
        if (!part->isNull())
            part->translate(0, std::round((height - name.height()) / 2));
    }
    name.setHeight(height);
    card.setHeight(std::max(card.height(), height));
}

} // namespace cyano::ui
