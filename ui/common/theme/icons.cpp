#include "ui/common/theme/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

#include <map>

namespace cyano::ui::theme {

namespace {

QSvgRenderer *rendererFor(const QString &name, QRgb color)
{
    // Exports draw on other threads.
    thread_local std::map<std::pair<QString, QRgb>, std::unique_ptr<QSvgRenderer>> renderers;
    std::unique_ptr<QSvgRenderer> &renderer = renderers[{name, color}];
    if (!renderer) {
        QFile file(QStringLiteral(":/icons/%1.svg").arg(name));
        if (!file.open(QIODevice::ReadOnly))
            qWarning("There is no icon named %s", qPrintable(name));
        const QByteArray svg = file.readAll().replace("currentColor", QColor(color).name().toLatin1());
        renderer = std::make_unique<QSvgRenderer>(svg);
    }
    return renderer.get();
}

class IconEngine : public QIconEngine
{
public:
    IconEngine(QString name, Role role) : m_name(std::move(name)), m_role(role) {}

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        const bool isOn = state == QIcon::On && m_role == Role::SecondaryText;
        QColor ink = color(isOn ? Role::Accent : m_role);
        if (mode == QIcon::Disabled) {
            ink = color(Role::SecondaryText);
            ink.setAlphaF(0.45F);
        }
        const int side = std::min(rect.width(), rect.height());
        QRectF square(0, 0, side, side);
        square.moveCenter(QRectF(rect).center());
        paintIcon(*painter, square.toRect(), m_name, ink);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

    QIconEngine *clone() const override { return new IconEngine(m_name, m_role); }

private:
    QString m_name;
    Role m_role;
};

} // namespace

QIcon icon(const QString &name, Role role)
{
    return QIcon(new IconEngine(name, role));
}

void paintIcon(QPainter &painter, const QRectF &rect, const QString &name, const QColor &color)
{
    painter.save();
    painter.setOpacity(painter.opacity() * color.alphaF());
    rendererFor(name, color.rgb())->render(&painter, rect);
    painter.restore();
}

void paintTile(QPainter &painter, const QRectF &rect, const Glyph &glyph)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tint(glyph.role));
    painter.drawRoundedRect(rect, controlRadius, controlRadius);
    painter.restore();
    const qreal side = std::max<qreal>(iconSize, rect.width() / 2);
    QRectF inner(0, 0, side, side);
    inner.moveCenter(rect.center());
    paintIcon(painter, inner, glyph.icon, color(glyph.role));
}

} // namespace cyano::ui::theme
