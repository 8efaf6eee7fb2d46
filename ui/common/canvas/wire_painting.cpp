#include "ui/common/canvas/painting.h"

#include "ui/common/canvas/screen_painter.h"

#include <QPainter>
#include <QPainterPath>

#include <map>

namespace cyano::ui {

namespace {

constexpr qreal cornerRadius = 8;

QPointF towards(QPointF from, QPointF to, qreal distance)
{
    const qreal length = QLineF(from, to).length();
    return length > 0 ? from + (to - from) * distance / length : from;
}

QPainterPath rounded(const layout::Route &route)
{
    QPainterPath path(route.first());
    for (qsizetype i = 1; i + 1 < route.size(); ++i) {
        const qreal radius = std::min({cornerRadius, QLineF(route[i - 1], route[i]).length() / 2,
                                       QLineF(route[i], route[i + 1]).length() / 2});
        path.lineTo(towards(route[i], route[i - 1], radius));
        path.quadTo(route[i], towards(route[i], route[i + 1], radius));
    }
    path.lineTo(route.last());
    return path;
}

} // namespace

void paintWire(QPainter &painter, const WireLook &look, Role role, qreal width)
{
    layout::Route route = look.route;
    route.erase(std::unique(route.begin(), route.end()), route.end());
    if (route.size() < 2)
        return;
    const qreal zoom = ScreenPainter::isScreen(painter) ? painter.worldTransform().m11() : 1;
    const qreal arrowLength = std::clamp(5 / zoom, 8.0, 18.0);
    const QPointF forward = towards({}, route.last() - route[route.size() - 2], 1);
    if (!look.endsOnTrunk)
        route.last() -=
            forward * std::min(arrowLength, QLineF(route.last(), route[route.size() - 2]).length());

    const QColor color = theme::color(role);
    const qreal dash = look.line == WireLook::Line::Dashed ? std::max(7.0, 4 / zoom) : 2.5;
    const qreal gap = look.line == WireLook::Line::Solid ? 0 : std::max(3.0, 1.6 / zoom);
    QPointF end = route.last();
    if (ScreenPainter::isScreen(painter)) {
        end = ScreenPainter(painter).drawRoute(route, cornerRadius, width, dash, gap, color);
    } else {
        QPen pen(color, width, Qt::SolidLine, Qt::FlatCap);
        if (gap > 0)
            pen.setDashPattern({dash / width, gap / width});
        painter.strokePath(rounded(route), pen);
    }

    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    if (look.startsOnTrunk || look.endsOnTrunk)
        painter.drawEllipse(look.endsOnTrunk ? end : route.first(), 2.5, 2.5);
    if (!look.endsOnTrunk) {
        const QPointF base = end - forward;
        const QPointF tip = base + forward * arrowLength;
        const QPointF wing = QPointF(-forward.y(), forward.x()) * arrowLength / 2;
        const QPointF corners[] = {tip, base + wing, base - wing};
        painter.drawConvexPolygon(corners, 3);
    }
}

void paintOverview(QPainter &painter, const layout::Layout &layout, const QRectF &area, bool withWires,
                   const std::function<Role(int)> &roleOf)
{
    // Whole pixels, filled without a pen, take the rasteriser's shortest path.
    const QTransform toDevice = painter.worldTransform();
    const qreal scale = toDevice.m11();
    const QPointF shift(toDevice.dx(), toDevice.dy());
    const auto pixelsOf = [&](QPointF from, QPointF to) {
        const QPoint a = (from * scale + shift).toPoint();
        const QPoint b = (to * scale + shift).toPoint();
        return QRect(std::min(a.x(), b.x()), std::min(a.y(), b.y()), std::max(1, std::abs(a.x() - b.x())),
                     std::max(1, std::abs(a.y() - b.y())));
    };
    const QRect visible = pixelsOf(area.topLeft(), area.bottomRight()).adjusted(-1, -1, 1, 1);
    const QColor ground = theme::color(Role::Canvas);
    const QColor edge = theme::color(Role::Edge);
    painter.save();
    painter.setWorldTransform({});
    painter.setRenderHint(QPainter::Antialiasing, false);

    const auto paintBoxes = [&](bool open) {
        std::map<Role, QColor> colors;
        for (int i = 0; i < layout.boxes.size(); ++i) {
            const layout::Box &box = layout.boxes.at(i);
            const QRect rect =
                box.isOpen() == open ? pixelsOf(box.rect.topLeft(), box.rect.bottomRight()) : QRect();
            if (!rect.intersects(visible))
                continue;
            const Role role = roleOf(i);
            QColor &color = colors[role];
            if (!color.isValid())
                color = blend(ground, theme::color(role), open ? 0.16F : 0.6F);
            painter.fillRect(rect, color);
        }
    };
    paintBoxes(true);
    if (withWires) {
        const QColor color = blend(ground, edge, float(std::clamp(scale * 3, 0.3, 0.7)));
        for (const layout::Wire &wire : layout.wires) {
            if (wire.isImplied && layout.lens.hidesImplied)
                continue;
            for (qsizetype i = 1; i < wire.route.size(); ++i) {
                const QRect line = pixelsOf(wire.route.at(i - 1), wire.route.at(i));
                if (line.width() + line.height() > 2 && line.intersects(visible))
                    painter.fillRect(line, color);
            }
        }
    }
    paintBoxes(false);
    painter.restore();
}

} // namespace cyano::ui
