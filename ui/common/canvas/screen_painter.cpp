#include "ui/common/canvas/screen_painter.h"

#include <QCache>
#include <QPainter>
#include <QStaticText>

#include <array>

namespace cyano::ui {

namespace {

struct Key
{
    QString name;
    std::array<uint, 4> numbers;

    bool operator==(const Key &) const = default;
    friend size_t qHash(const Key &key, size_t seed)
    {
        return qHash(key.name, qHashBits(&key.numbers, sizeof(key.numbers), seed));
    }
};

struct ShapedText
{
    QFont font;
    QStaticText text;
    /// From the top of the text to the middle of its capitals.
    qreal middle = 0;
};

/// The application owns them, since fonts must not outlive it.
struct Caches : QObject
{
    using QObject::QObject;
    QCache<Key, QImage> sprites{4'000'000};
    QCache<Key, ShapedText> texts{6000};
};

Caches &caches()
{
    static auto *const instance = new Caches(Theme::instance());
    return *instance;
}

template <typename Draw>
QImage sprite(const Key &key, int size, Draw draw)
{
    if (const QImage *known = caches().sprites.object(key))
        return *known;
    QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    draw(painter, QRectF(image.rect()));
    painter.end();
    caches().sprites.insert(key, new QImage(image), size * size);
    return image;
}

QImage disc(int size, int width, const QColor &fill, const QColor &border)
{
    return sprite({{}, {uint(size), uint(width), fill.rgba(), border.rgba()}}, size,
                  [&](QPainter &painter, const QRectF &square) {
                      painter.setPen(QPen(border, width));
                      painter.setBrush(fill);
                      painter.drawEllipse(
                          square.adjusted(width / 2.0, width / 2.0, -width / 2.0, -width / 2.0));
                  });
}

QPoint headingOf(QPoint from, QPoint to)
{
    return {(to.x() > from.x()) - (to.x() < from.x()), (to.y() > from.y()) - (to.y() < from.y())};
}

} // namespace

QColor blend(const QColor &base, const QColor &ink, float share)
{
    const auto mix = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(mix(base.redF(), ink.redF()), mix(base.greenF(), ink.greenF()),
                            mix(base.blueF(), ink.blueF()));
}

bool ScreenPainter::isScreen(const QPainter &painter)
{
    return painter.device()->devType() == QInternal::Widget;
}

ScreenPainter::ScreenPainter(QPainter &painter)
    : m_painter(painter),
      m_saved(painter.worldTransform()),
      m_ratio(painter.device()->devicePixelRatio()),
      m_toPixels(m_saved * QTransform::fromScale(m_ratio, m_ratio))
{
    painter.setWorldTransform(QTransform::fromScale(1 / m_ratio, 1 / m_ratio));
}

ScreenPainter::~ScreenPainter()
{
    m_painter.setWorldTransform(m_saved);
}

void ScreenPainter::drawRoundedRect(const QRectF &rect, qreal radius, const QColor &fill,
                                    const QColor &border)
{
    const QRect outer(pixel(rect.topLeft()), pixel(rect.bottomRight()) - QPoint(1, 1));
    const int line = std::max(pixels(1), int(m_ratio));
    const int corner = std::max(line, std::min(pixels(radius), outer.height() / 2));
    const QImage corners = disc(2 * corner, line, fill, border);
    for (const int right : {0, 1}) {
        for (const int bottom : {0, 1}) {
            const QPoint offset(right * (outer.width() - corner), bottom * (outer.height() - corner));
            m_painter.drawImage(outer.topLeft() + offset, corners,
                                QRect(right * corner, bottom * corner, corner, corner));
        }
    }
    const QRect across = outer.adjusted(corner, 0, -corner, 0);
    const QRect down = outer.adjusted(0, corner, 0, -corner);
    m_painter.fillRect(across.adjusted(0, line, 0, -line), fill);
    for (const int x : {outer.left() + line, across.right() + 1})
        m_painter.fillRect(QRect(x, down.top(), corner - line, down.height()), fill);
    for (const int y : {outer.top(), outer.bottom() + 1 - line})
        m_painter.fillRect(QRect(across.left(), y, across.width(), line), border);
    for (const int x : {outer.left(), outer.right() + 1 - line})
        m_painter.fillRect(QRect(x, down.top(), line, down.height()), border);
}

void ScreenPainter::drawSprite(const QRectF &square, const QString &name, const QColor &color,
                               const std::function<void(QPainter &, const QRectF &)> &draw)
{
    const int size = pixels(square.width());
    const auto drawScaled = [&](QPainter &painter, const QRectF &) {
        painter.scale(size / square.width(), size / square.width());
        draw(painter, QRectF({}, square.size()));
    };
    m_painter.drawImage(pixel(square.topLeft()),
                        sprite({name, {uint(size), uint(square.width()), color.rgba()}}, size, drawScaled));
}

void ScreenPainter::drawText(const QRectF &line, const QString &text, Font font, const QColor &color,
                             Qt::TextElideMode elide)
{
    // Whole sizes let a zoom reuse glyphs that are already rasterised.
    const int size = std::max(1, int(theme::font(font).pixelSize() * m_toPixels.m11() + 0.3));
    drawShaped({line.left(), line.center().y()}, text, font, size, int(std::ceil(line.width())), elide,
               color);
}

void ScreenPainter::drawLine(QPointF start, const QString &text, const TextStyle &style, const QColor &color)
{
    drawShaped(start, text, style.font, int(std::ceil(style.size * m_ratio)), 0, Qt::ElideNone, color);
}

void ScreenPainter::drawShaped(QPointF start, const QString &text, Font font, int size, int width,
                               Qt::TextElideMode elide, const QColor &color)
{
    const Key key{text, {uint(font), uint(size), uint(width), uint(elide)}};
    ShapedText *shaped = caches().texts.object(key);
    if (!shaped) {
        const QFont nominal = theme::font(font);
        shaped =
            new ShapedText{nominal, QStaticText(elide == Qt::ElideNone
                                                    ? text
                                                    : QFontMetricsF(nominal).elidedText(text, elide, width))};
        shaped->font.setPixelSize(size);
        shaped->text.setTextFormat(Qt::PlainText);
        const QFontMetricsF metrics(shaped->font);
        shaped->middle = metrics.ascent() - metrics.capHeight() / 2;
        caches().texts.insert(key, shaped);
    }
    start = m_toPixels.map(start);
    m_painter.setFont(shaped->font);
    m_painter.setPen(color);
    m_painter.drawStaticText(QPointF(std::round(start.x()), start.y() - shaped->middle), shaped->text);
}

QPointF ScreenPainter::drawRoute(const QList<QPointF> &route, qreal radius, qreal width, qreal dash,
                                 qreal gap, QColor color)
{
    const int line = pixels(width);
    // A line that had to be made thicker is made as much paler.
    color = blend(theme::color(Role::Canvas), color, width * m_toPixels.m11() < 0.85 * line ? 0.85F : 1);
    const QPoint half(line / 2, line / 2);
    const auto point = [&](qsizetype i) { return pixel(route.at(i)) - half; };

    // Each point is the top left of a square of the line's width.
    int before = 0;
    for (qsizetype i = 1; i < route.size(); ++i) {
        const QPoint from = point(i - 1);
        const QPoint to = point(i);
        const QPoint heading = headingOf(from, to);
        const QPoint next = i + 1 < route.size() ? point(i + 1) : to;
        const QPoint onward = headingOf(to, next);
        int bend = 0;
        if (!onward.isNull() && !heading.isNull() && QPoint::dotProduct(heading, onward) == 0) {
            bend = std::min(
                {pixels(radius), (to - from).manhattanLength() / 2, (next - to).manhattanLength() / 2});
            const int side = bend + line;
            const QPoint outward = heading - onward;
            const QPoint corner(to.x() - (outward.x() > 0 ? bend : 0), to.y() - (outward.y() > 0 ? bend : 0));
            m_painter.drawImage(corner, disc(2 * side, line, Qt::transparent, color),
                                QRect(outward.x() > 0 ? side : 0, outward.y() > 0 ? side : 0, side, side));
            bend += line;
        }
        const QPoint start = from + heading * std::exchange(before, bend);
        const QPoint end = to - heading * bend;
        const QPoint way = end - start;
        const int length = QPoint::dotProduct(way, heading) + line;
        const QPoint first = heading.x() + heading.y() > 0 ? start : end;
        if (length > 0 && !heading.isNull()) {
            const bool level = heading.y() == 0;
            fillDashes(QRect(first, level ? QSize(length, line) : QSize(line, length)), level, pixels(dash),
                       gap > 0 ? pixels(gap) : 0, color);
        }
    }
    return m_toPixels.inverted().map(point(route.size() - 1) + QPointF(line, line) / 2);
}

void ScreenPainter::fillDashes(const QRect &stretch, bool level, int dash, int gap, const QColor &color)
{
    const QRect shown = stretch & QRect(QPoint(), m_painter.viewport().size() * m_ratio);
    if (shown.isEmpty())
        return;
    if (gap == 0) {
        m_painter.fillRect(shown, color);
        return;
    }
    const int period = dash + gap;
    const int hidden = (shown.topLeft() - stretch.topLeft()).manhattanLength();
    const int length = level ? shown.width() : shown.height();
    for (int at = gap - hidden % period - period; at < length; at += period) {
        const QRect piece = level ? QRect(at, 0, dash, shown.height()) : QRect(0, at, shown.width(), dash);
        m_painter.fillRect(piece.translated(shown.topLeft()) & shown, color);
    }
}

} // namespace cyano::ui
