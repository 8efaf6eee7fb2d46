#include "ui/common/canvas/node_geometry.h"

#include "core/blueprint/layout/metrics.h"
#include "ui/common/canvas/compact_node.h"
#include "ui/common/canvas/painting.h"

namespace cyano::ui {

namespace {

qreal smallTextWidth(const QString &text)
{
    return std::ceil(QFontMetricsF(theme::font(Font::Small)).horizontalAdvance(text));
}

/// Cuts a piece from the right of a line.
QRectF takeEnd(QRectF &line, qreal width)
{
    const QRectF end(line.right() - width, line.top(), width, line.height());
    line.setRight(end.left() - theme::unit);
    return end;
}

} // namespace

NodeGeometry::NodeGeometry(const NodeLook &look, const RunStatus &status)
    : body({}, look.size), tile(10, 10, 32, 32), countText(instanceCountOf(look, status))
{
    const qreal width = body.width() - layout::textInset - 8;
    name = QRectF(layout::textInset, 9, width, 18);
    subtitle = QRectF(layout::textInset, 27, width, 18);
    if (!countText.isEmpty())
        count = takeEnd(name, smallTextWidth(countText) + 14);
    if (!look.importedFrom.isEmpty())
        importMark = takeEnd(name, 18);
    if (look.collapsible || look.collapsed)
        chevron = takeEnd(subtitle, look.isFolded() ? 20 + smallTextWidth(look.foldedCount()) : 18);
    if (!status.note.isEmpty()) {
        // It shares the state's line if both fit, and otherwise sits on the top border.
        const qreal wanted = std::min(smallTextWidth(status.note) + 12, body.width() - 28);
        note = wanted + smallTextWidth(status.text) + 20 <= subtitle.width()
                   ? takeEnd(subtitle, wanted)
                   : QRectF(body.right() - wanted - 18, -10, wanted, 18);
    }
    if (!look.problems.isEmpty())
        badge = QRectF(body.right() - 12, -9, 21, 21);
}

NodeGeometry::NodeGeometry(const NodeLook &look, const RunStatus &status, qreal zoom)
    : NodeGeometry(look, status)
{
    if (zoom >= detailZoom)
        return;
    const CompactNode compact(look, status, zoom);
    const QTransform toScene = QTransform::fromScale(1 / zoom, 1 / zoom);
    body = toScene.mapRect(compact.card);
    count = toScene.mapRect(compact.count);
    chevron = toScene.mapRect(compact.chevron);
    importMark = toScene.mapRect(compact.importMark);
    badge = toScene.mapRect(compact.badge);
}

QString instanceCountOf(const NodeLook &look, const RunStatus &status)
{
    if (status.instances < 0)
        return look.count;
    if (status.instances == 1)
        return {};
    if (status.instancesDone >= 0 && status.instancesDone < status.instances)
        return QStringLiteral("%1/%2").arg(status.instancesDone).arg(status.instances);
    return QStringLiteral("×%1").arg(status.instances);
}

QString causeWithin(QString cause, qreal width)
{
    // What comes before a dot, such as the time to the next try, is no part of the chain.
    const QString lead = cause.left(cause.indexOf(u'·') + 1);
    // A last part of one word is a name or a path, which says nothing alone.
    while (pillSize(cause).width() > width && cause.section(": ", 1).trimmed().contains(u' '))
        cause = QString(lead + u' ' + cause.mid(lead.size()).section(": ", 1)).trimmed();
    return cause;
}

QPointF handleOf(const QRectF &rect, Qt::Edge side)
{
    if (side == Qt::LeftEdge || side == Qt::RightEdge)
        return {side == Qt::LeftEdge ? rect.left() : rect.right(), rect.center().y()};
    return {rect.center().x(), side == Qt::TopEdge ? rect.top() : rect.bottom()};
}

} // namespace cyano::ui
