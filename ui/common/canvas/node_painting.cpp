#include "ui/common/canvas/painting.h"

#include "core/blueprint/layout/metrics.h"
#include "ui/common/canvas/compact_node.h"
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

/// `scale` is how much smaller than at 100% the rectangle is.
void paintBody(QPainter &painter, const QRectF &body, const NodeLook &look, const RunStatus &status,
               qreal scale = 1)
{
    const qreal radius = std::max(3.0, theme::nodeRadius * scale);
    if (const qreal under = std::max(2.0, 5 * scale); look.isFolded() && !look.isOpen() && !look.ringed)
        paintCard(painter, body.adjusted(under + 1, under, -under - 1, under), radius, Role::Node);
    // Containers within containers alternate, so that each can be told from the last.
    const qsizetype wells = look.component.isEmpty() ? 0 : look.component.count(u'/') + 1;
    const Role container = (look.depth + wells) % 2 == 0 ? Role::Container : Role::Canvas;
    paintCard(painter, body, radius,
              look.isOpen()                    ? container
              : look.dimmed || look.isReadOnly ? Role::Window
                                               : Role::Node);

    // A child is another file and another deployment, which a container is not.
    if (look.showsChild && look.isOpen()) {
        const QRectF inside = body.adjusted(8 * scale, layout::nodeHeight * scale, -8 * scale, -8 * scale);
        paintCard(painter, inside, radius - 2, container == Role::Canvas ? Role::Container : Role::Canvas);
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
        painter.drawRoundedRect(body.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        return;
    }
    const bool failed = status.state == RunState::Failed;
    if (!failed && !look.isReadOnly)
        return;
    painter.setPen(failed ? QPen(theme::color(Role::Failed), 1.5)
                          : QPen(theme::color(Role::Edge), 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(body.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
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

QString importIconOf(const NodeLook &look)
{
    return look.isReadOnly ? QStringLiteral("lock") : QStringLiteral("external");
}

QString chevronOf(const NodeLook &look)
{
    return look.isFolded() ? QStringLiteral("chevron-right") : QStringLiteral("chevron-down");
}

/// A namespace gets what room the name leaves.
void paintName(QPainter &painter, QRectF line, const QString &label, Role ink)
{
    const qsizetype prefix = namespaceLength(label);
    const QString own = label.mid(prefix);
    const TextStyle plain{Font::Body, theme::font(Font::Body).pixelSize()};
    if (const qreal spare =
            prefix > 0 ? line.width() - TextStyle{Font::Strong, plain.size}.widthOf(own) - 2 : 0;
        spare > 30) {
        const QString shown = plain.elided(label.left(prefix), spare, Qt::ElideMiddle);
        paintText(painter, line, shown, Font::Body, Role::SecondaryText);
        line.setLeft(line.left() + plain.widthOf(shown));
    }
    paintText(painter, line, own, Font::Strong, ink, Qt::ElideMiddle);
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
        paintGlyph(painter, geometry.importMark.center(), 13, importIconOf(look), Role::SecondaryText);
    if (const QRectF &chevron = geometry.chevron; !chevron.isNull()) {
        paintGlyph(painter, {chevron.right() - 9, chevron.center().y()}, 12, chevronOf(look),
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
    paintGlyph(painter, rect.center(), std::min(13.0, rect.width() - 4),
               role == Role::Failed ? QStringLiteral("error") : QStringLiteral("warning"), role);
}

Role inkOf(const NodeLook &look, const RunStatus &status)
{
    return look.dimmed || status.state == RunState::Blocked || status.state == RunState::Skipped
               ? Role::SecondaryText
               : Role::Text;
}

theme::Glyph typeGlyphOf(const NodeLook &look)
{
    return {look.icon, look.dimmed ? Role::Edge : look.role};
}

void paintTypeTile(QPainter &painter, const QRectF &tile, const theme::Glyph &glyph)
{
    // The theme's tile has an icon of at least 16 px.
    const qreal side = std::max(tile.width(), 24.0);
    paintSprite(painter, tile, "tile " + glyph.icon, glyph.role, [&](QPainter &on, const QRectF &square) {
        if (side > square.width())
            on.scale(square.width() / side, square.width() / side);
        theme::paintTile(on, QRectF(square.topLeft(), QSizeF(side, side)), glyph);
    });
}

void paintBreakpoint(QPainter &painter, QPointF centre, qreal radius)
{
    painter.setPen(QPen(theme::color(Role::Canvas), 1.5));
    painter.setBrush(theme::color(Role::Failed));
    painter.drawEllipse(centre, radius, radius);
}

void paintCompactWords(QPainter &painter, const CompactNode &node, const NodeLook &look,
                       const RunStatus &status)
{
    ScreenPainter screen(painter);
    const auto write = [&](qreal left, qreal middle, const QString &text, const TextStyle &style, Role role) {
        screen.drawLine({left, middle}, text, style, theme::color(role));
    };
    qreal middle = node.name.center().y() - CompactNode::lineHeight * qreal(node.lines.size() - 1) / 2 - 0.5;
    const TextStyle small;
    if (!node.prefix.isEmpty())
        write(node.name.left(), middle, node.prefix, small, Role::SecondaryText);
    const qreal left = node.name.left() + std::ceil(small.widthOf(node.prefix));
    for (qsizetype i = 0; i < node.lines.size(); ++i, middle += CompactNode::lineHeight) {
        write(left, middle, node.lines.at(i), node.style,
              i == 0 && node.startsWithNamespace ? Role::SecondaryText : inkOf(look, status));
    }
    if (const QRectF &line = node.subtitle; !line.isNull() && status.state != RunState::None) {
        write(line.left() + 12, line.center().y(),
              small.elided(status.text, line.width() - 12, Qt::ElideRight), small,
              glyphOf(status.state).role);
    } else if (!line.isNull()) {
        const bool fits = small.widthOf(look.shortType) <= line.width();
        write(line.left(), line.center().y(),
              fits ? look.shortType
                   : small.elided(look.shortType.section(u'.', -1), line.width(), Qt::ElideRight),
              small, Role::SecondaryText);
    }
    if (!node.count.isNull())
        write(node.count.left() + 3, node.count.center().y(), node.countText, small, Role::SecondaryText);
    constexpr qreal pitch = CompactNode::lineHeight + 1;
    const QStringList contents =
        small.flowed(look.contents, node.contents.width(), int(node.contents.height() / pitch));
    for (qsizetype i = 0; i < contents.size(); ++i)
        write(node.contents.left(), node.contents.top() + pitch * (qreal(i) + 0.5), contents.at(i), small,
              Role::SecondaryText);
}

/// In pixels of the screen.
void paintCompactNode(QPainter &painter, const NodeLook &look, const RunStatus &status, qreal zoom)
{
    const CompactNode node(look, status, zoom);
    paintBody(painter, node.card, look, status, zoom);
    const theme::Glyph glyph = typeGlyphOf(look);
    if (node.icon.isNull())
        painter.fillRect(QRectF(node.card.left() + 1, 3, 2, node.name.height() - 6),
                         theme::color(glyph.role));
    else if (node.icon.width() < theme::iconSize)
        paintGlyph(painter, node.icon.center(), node.icon.width(), glyph.icon, glyph.role);
    else
        paintTypeTile(painter, node.icon, glyph);
    paintCompactWords(painter, node, look, status);
    if (!node.chevron.isNull())
        paintGlyph(painter, node.chevron.center(), 10, chevronOf(look), Role::SecondaryText);
    if (!node.importMark.isNull())
        paintGlyph(painter, node.importMark.center(), 10, importIconOf(look), Role::SecondaryText);

    // What has lost its words keeps its sign, at a corner.
    const auto paintSign = [&](QPointF centre, const theme::Glyph &sign) {
        paintCard(painter, QRectF(centre - QPointF(6, 6), QSizeF(12, 12)), 6, Role::Node);
        paintGlyph(painter, centre, 12, sign.icon, sign.role);
    };
    const theme::Glyph state = glyphOf(status.state);
    if (status.state != RunState::None && !node.subtitle.isNull())
        paintGlyph(painter, {node.subtitle.left() + 5, node.subtitle.center().y()}, 10, state.icon,
                   state.role);
    else if (status.state != RunState::None && status.state != RunState::Failed)
        paintSign(node.card.topRight() + QPointF(1, -2), state);
    if (look.mark != ChangeMark::None)
        paintSign(node.card.topLeft() - QPointF(1, 2), glyphOf(look.mark));
    if (!status.note.isEmpty()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::color(status.noteRole));
        painter.drawEllipse(node.card.bottomRight() - QPointF(1, 1), 3, 3);
    }
    if (status.state == RunState::Failed)
        paintBadge(painter, QRectF(node.card.right() - 6, -11, 16, 16), Role::Failed);
    else if (!node.badge.isNull())
        paintBadge(painter, node.badge, look.problems.role());
    if (status.hasBreakpoint)
        paintBreakpoint(painter, node.card.topLeft(), 4.5);
}

} // namespace

void paintNode(QPainter &painter, const NodeLook &look, const RunStatus &status)
{
    if (const QTransform toView = painter.worldTransform();
        toView.m11() < detailZoom && ScreenPainter::isScreen(painter)) {
        painter.setWorldTransform(
            QTransform::fromTranslate(std::round(toView.dx()), std::round(toView.dy())));
        paintCompactNode(painter, look, status, toView.m11());
        painter.setWorldTransform(toView);
        return;
    }
    const NodeGeometry geometry(look, status);
    paintBody(painter, geometry.body, look, status);
    paintTypeTile(painter, geometry.tile, typeGlyphOf(look));
    paintName(painter, geometry.name, look.label(), inkOf(look, status));
    paintSubtitle(painter, geometry, look, status);
    paintMarks(painter, geometry, look, status);
    if (look.isFold()) {
        QRectF line(12, layout::nodeHeight, look.size.width() - 22, 17);
        const TextStyle style{Font::Small, theme::font(Font::Small).pixelSize()};
        for (const QString &text : style.flowed(look.contents, line.width() - 2, 3)) {
            paintText(painter, line, text, Font::Small, Role::SecondaryText);
            line.translate(0, line.height());
        }
    }

    if (look.mark != ChangeMark::None) {
        const QString word = wordFor(look.mark);
        paintMark(painter, QRectF(QPointF(7.5, -10.5), markSize(word)), look.mark, word);
    }
    if (!geometry.badge.isNull())
        paintBadge(painter, geometry.badge, look.problems.role());
    if (status.hasBreakpoint)
        paintBreakpoint(painter, {1, 1}, 6.5);
    if (!status.detail.isEmpty()) {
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
    const qreal gap = std::max(3.0, 1.5 / painter.worldTransform().m11());
    painter.drawRoundedRect(rect.adjusted(-gap, -gap, gap, gap), theme::nodeRadius + gap,
                            theme::nodeRadius + gap);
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

void paintPill(QPainter &painter, const QRectF &place, const QString &text, Role role, bool tinted)
{
    const QTransform toView = painter.worldTransform();
    const qreal scale = ScreenPainter::isScreen(painter) ? labelScale(toView.m11()) : 1;
    const QRectF rect(place.topLeft() / scale, place.size() / scale);
    painter.scale(scale, scale);
    const qreal radius = rect.height() / 2;
    painter.setPen(theme::color(role));
    painter.setBrush(theme::color(Role::Panel));
    painter.drawRoundedRect(rect, radius, radius);
    if (tinted) {
        painter.setBrush(theme::tint(role));
        painter.drawRoundedRect(rect, radius, radius);
    }
    paintText(painter, rect.adjusted(10, 0, -8, 0), text, Font::Small, role);
    painter.setWorldTransform(toView);
}

} // namespace cyano::ui
