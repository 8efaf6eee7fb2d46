#include "ui/common/canvas/painting.h"

#include "core/blueprint/layout/metrics.h"
#include "ui/common/canvas/node_geometry.h"
#include "ui/common/canvas/screen_painter.h"

#include <QPainter>

namespace cyano::ui {

namespace {

void paintText(QPainter &painter, const QRectF &line, const QString &text, Font font, Role role,
               Qt::TextElideMode elide = Qt::ElideRight)
{
    if (ScreenPainter::isScreen(painter)) {
        ScreenPainter(painter).drawText(line, text, font, theme::color(role), elide);
        return;
    }
    painter.setFont(theme::font(font));
    painter.setPen(theme::color(role));
    const QFontMetricsF metrics(painter.font());
    const qreal baseline = line.center().y() + metrics.capHeight() / 2;
    painter.drawText(QPointF(line.left(), std::round(baseline)),
                     metrics.elidedText(text, elide, line.width()));
}

void paintSprite(QPainter &painter, const QRectF &square, const QString &name, Role role,
                 const std::function<void(QPainter &, const QRectF &)> &draw)
{
    if (ScreenPainter::isScreen(painter))
        ScreenPainter(painter).drawSprite(square, name, theme::color(role), draw);
    else
        draw(painter, square);
}

void paintGlyph(QPainter &painter, QPointF centre, qreal size, const QString &icon, Role role)
{
    paintSprite(
        painter, QRectF(centre - QPointF(size, size) / 2, QSizeF(size, size)), icon, role,
        [&](QPainter &on, const QRectF &square) { theme::paintIcon(on, square, icon, theme::color(role)); });
}

void paintCard(QPainter &painter, const QRectF &rect, qreal radius, Role fill)
{
    if (ScreenPainter::isScreen(painter)) {
        ScreenPainter(painter).drawRoundedRect(rect, radius, theme::color(fill),
                                               theme::color(Role::Hairline));
        return;
    }
    painter.setPen(theme::color(Role::Hairline));
    painter.setBrush(theme::color(fill));
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

void paintBody(QPainter &painter, const QRectF &body, const NodeLook &look, const RunStatus &status)
{
    if (look.isFolded() && !look.isOpen() && !look.ringed)
        paintCard(painter, body.adjusted(6, 5, -6, 5), theme::nodeRadius, Role::Node);
    // Containers within containers alternate, so that each can be told from the last.
    const qsizetype wells = look.component.isEmpty() ? 0 : look.component.count(u'/') + 1;
    const Role container = (look.depth + wells) % 2 == 0 ? Role::Container : Role::Canvas;
    paintCard(painter, body, theme::nodeRadius,
              look.isOpen() ? container
              : look.dimmed ? Role::Window
                            : Role::Node);

    // A child is another file and another deployment, which a container is not.
    if (look.showsChild && look.isOpen()) {
        const QRectF inside = body.adjusted(8, layout::nodeHeight, -8, -8);
        paintCard(painter, inside, theme::nodeRadius - 2,
                  container == Role::Canvas ? Role::Container : Role::Canvas);
    }
    if (look.outlined) {
        const Role role = glyphOf(look.mark).role;
        const bool isGhost = look.mark == ChangeMark::Removed;
        painter.setPen(QPen(theme::color(role), 1.5, isGhost ? Qt::DashLine : Qt::SolidLine));
        QColor fill = isGhost ? theme::color(Role::Canvas) : theme::tint(role);
        // On the whole tint, the type's name would have too little contrast.
        if (!isGhost)
            fill.setAlphaF(fill.alphaF() * 0.6F);
        painter.setBrush(look.isOpen() ? QBrush() : QBrush(fill));
        painter.drawRoundedRect(body.adjusted(0.5, 0.5, -0.5, -0.5), theme::nodeRadius, theme::nodeRadius);
        return;
    }
    const bool failed = status.state == RunState::Failed;
    if (!failed && look.importedFrom.isEmpty())
        return;
    painter.setPen(failed ? QPen(theme::color(Role::Failed), 1.5)
                          : QPen(theme::color(Role::Edge), 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(body.adjusted(0.5, 0.5, -0.5, -0.5), theme::nodeRadius, theme::nodeRadius);
}

void paintSubtitle(QPainter &painter, const NodeGeometry &geometry, const NodeLook &look,
                   const RunStatus &status)
{
    const QRectF &line = geometry.subtitle;
    if (status.state == RunState::None) {
        paintText(painter, line, look.shortType, Font::Small, Role::SecondaryText, Qt::ElideLeft);
        return;
    }
    const theme::Glyph glyph = glyphOf(status.state);
    paintGlyph(painter, {line.left() + 6, line.center().y()}, 13, glyph.icon, glyph.role);
    paintText(painter, line.adjusted(16, 0, 0, 0), status.text, Font::Small, glyph.role);
}

void paintMarks(QPainter &painter, const NodeGeometry &geometry, const NodeLook &look,
                const RunStatus &status)
{
    if (!geometry.count.isNull()) {
        paintCard(painter, geometry.count, 9, Role::Node);
        paintText(painter, geometry.count.adjusted(7, 0, 0, 0), geometry.countText, Font::Small,
                  Role::SecondaryText);
    }
    if (!geometry.importMark.isNull())
        paintGlyph(painter, geometry.importMark.center(), 13, "external", Role::SecondaryText);
    if (const QRectF &chevron = geometry.chevron; !chevron.isNull()) {
        paintGlyph(painter, {chevron.right() - 9, chevron.center().y()}, 12,
                   look.isFolded() ? QStringLiteral("chevron-right") : QStringLiteral("chevron-down"),
                   Role::SecondaryText);
        if (const QString count = look.foldedCount(); !count.isEmpty())
            paintText(painter, chevron.adjusted(3, 0, 0, 0), count, Font::Small, Role::SecondaryText);
    }
    if (const QRectF &note = geometry.note; !note.isNull()) {
        if (note.top() < geometry.body.top())
            paintCard(painter, note.adjusted(-6, 0, 6, 0), note.height() / 2, Role::Node);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::color(status.noteRole));
        painter.drawEllipse(QPointF(note.left() + 4, note.center().y()), 3.5, 3.5);
        paintText(painter, note.adjusted(11, 0, 1, 0), status.note, Font::Small, status.noteRole);
    }
}

void paintBadge(QPainter &painter, const QRectF &rect, Role role)
{
    paintSprite(painter, rect, "badge", role, [&](QPainter &on, const QRectF &square) {
        on.setPen(theme::color(role));
        for (const QColor &fill : {theme::color(Role::Node), theme::tint(role)}) {
            on.setBrush(fill);
            on.drawEllipse(square.adjusted(0.5, 0.5, -0.5, -0.5));
        }
    });
    paintGlyph(painter, rect.center(), 13,
               role == Role::Failed ? QStringLiteral("error") : QStringLiteral("warning"), role);
}

} // namespace

void paintNode(QPainter &painter, const NodeLook &look, const RunStatus &status, bool detailed)
{
    const NodeGeometry geometry(look, status);
    paintBody(painter, geometry.body, look, status);
    const theme::Glyph glyph = !detailed && look.outlined ? glyphOf(look.mark)
                               : detailed || status.state == RunState::None
                                   ? theme::Glyph{look.icon, look.dimmed ? Role::Edge : look.role}
                                   : glyphOf(status.state);
    paintSprite(painter, geometry.tile, glyph.icon, glyph.role,
                [&](QPainter &on, const QRectF &square) { theme::paintTile(on, square, glyph); });

    const Role ink = look.dimmed || status.state == RunState::Blocked || status.state == RunState::Skipped
                         ? Role::SecondaryText
                         : Role::Text;
    if (detailed) {
        paintText(painter, geometry.name, look.label(), Font::Strong, ink, Qt::ElideMiddle);
        paintSubtitle(painter, geometry, look, status);
        paintMarks(painter, geometry, look, status);
    } else {
        const QRectF line(layout::textInset - 4, 0, look.size.width() - layout::textInset,
                          layout::nodeHeight);
        const bool fitsLarge = qreal(look.label().size()) * 9.5 < line.width();
        paintText(painter, line, look.label(), fitsLarge ? Font::Title : Font::Strong, ink, Qt::ElideMiddle);
    }

    if (detailed && look.mark != ChangeMark::None) {
        const QString word = wordFor(look.mark);
        paintMark(painter, QRectF(QPointF(7.5, -10.5), markSize(word)), look.mark, word);
    }
    if (!geometry.badge.isNull())
        paintBadge(painter, geometry.badge, look.problems.role());
    if (status.hasBreakpoint) {
        painter.setPen(QPen(theme::color(Role::Canvas), 1.5));
        painter.setBrush(theme::color(Role::Failed));
        painter.drawEllipse(QPointF(1, 1), 6.5, 6.5);
    }
    if (detailed && !status.detail.isEmpty()) {
        const QSizeF room = look.size + QSizeF(2 * layout::pitch, 0);
        const QString cause = causeWithin(status.detail.section(u'\n', 0, 0), room.width());
        QRectF rect({}, pillSize(cause).boundedTo(room));
        rect.moveCenter({geometry.body.center().x(), geometry.body.bottom() + 7});
        paintPill(painter, rect, cause, glyphOf(status.state).role, true);
    }
}

void paintRing(QPainter &painter, const QRectF &rect, Role role, bool filled)
{
    painter.setPen(QPen(theme::color(role), std::max(2.0, 1.5 / painter.worldTransform().m11())));
    painter.setBrush(filled ? QBrush(theme::tint(role)) : QBrush());
    painter.drawRoundedRect(rect.adjusted(-3, -3, 3, 3), theme::nodeRadius + 3, theme::nodeRadius + 3);
}

void paintAlarm(QPainter &painter, QPointF centre, Role role)
{
    const QTransform toView = painter.worldTransform();
    painter.setWorldTransform({});
    paintBadge(painter, QRectF(toView.map(centre) - QPointF(9, 9), QSizeF(18, 18)), role);
    painter.setWorldTransform(toView);
}

void paintHandle(QPainter &painter, QPointF centre, bool active)
{
    const qreal pixel = 1 / painter.worldTransform().m11();
    const qreal radius = (active ? 5.5 : 4) * pixel;
    painter.setPen(QPen(theme::color(Role::Accent), 1.5 * pixel));
    painter.setBrush(theme::color(active ? Role::Accent : Role::Node));
    painter.drawEllipse(centre, radius, radius);
}

QSizeF pillSize(const QString &text)
{
    return {std::ceil(QFontMetricsF(theme::font(Font::Small)).horizontalAdvance(text)) + 20, 20};
}

void paintPill(QPainter &painter, const QRectF &rect, const QString &text, Role role, bool tinted)
{
    const qreal radius = rect.height() / 2;
    painter.setPen(theme::color(role));
    painter.setBrush(theme::color(Role::Panel));
    painter.drawRoundedRect(rect, radius, radius);
    if (tinted) {
        painter.setBrush(theme::tint(role));
        painter.drawRoundedRect(rect, radius, radius);
    }
    paintText(painter, rect.adjusted(10, 0, -8, 0), text, Font::Small, role);
}

} // namespace cyano::ui
