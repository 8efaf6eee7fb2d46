#include "ui/common/theme/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QRegularExpression>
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

/// Matches the last part of a type's name.
struct Rule
{
    QRegularExpression pattern;
    Glyph glyph;
};

const QList<Rule> &rules()
{
    const auto rule = [](const QString &pattern, const QString &icon, Role role) {
        return Rule{QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption), {icon, role}};
    };
    // The first match wins, so the particular comes before the general.
    static const QList<Rule> all{
        rule("security|firewall|acl|rbac|policy|role", "shield", Role::Function),
        rule("key|secret|certificate", "key", Role::Function),
        rule("user$|project|tenant|^group$", "user", Role::Function),
        rule("(floating|virtual|elastic|public)_?ip", "floating-ip", Role::Network),
        rule("subnet", "subnet", Role::Network),
        rule("balancer|^elb|listener", "balancer", Role::Network),
        rule("vpn", "vpn", Role::Network),
        rule("route|gateway", "router", Role::Network),
        rule("^port|interface|^nic", "port", Role::Network),
        rule("dns|zone$|recordset", "dns", Role::Network),
        rule("share|filesystem|storage|bucket", "storage", Role::Accent),
        rule("network|vpc|vnet", "network", Role::Network),
        rule("volume|disk", "volume", Role::Accent),
        rule("image|snapshot", "image", Role::Accent),
        rule("flavor", "settings", Role::Accent),
        rule("servergroup|aggregate|tier$", "group", Role::Accent),
        rule("database|dbms|sql|mongo|redis|db$", "database", Role::SecondaryText),
        rule("webserver|nginx|httpd", "web-server", Role::SecondaryText),
        rule("application|messagebus", "application", Role::SecondaryText),
        rule("container|docker|pod$", "container", Role::SecondaryText),
        rule("^compute$|^(windows)?server$|virtualmachine|^instances?$|host$", "server", Role::Accent),
        rule("module|component|terraform", "module", Role::SecondaryText),
    };
    return all;
}

Glyph findGlyph(const QStringList &hierarchy)
{
    // A machine is a machine, whatever it is named after.
    if (hierarchy.contains(u"cloudify.nodes.Compute"))
        return {"server", Role::Accent};
    if (hierarchy.contains(u"cloudify.nodes.Component"))
        return {"component", Role::Accent};
    if (hierarchy.contains(u"cloudify.nodes.SharedResource"))
        return {"shared", Role::Network};
    for (auto type = hierarchy.crbegin(); type != hierarchy.crend(); ++type) {
        const QString name = type->section(u'.', -1);
        for (const Rule &rule : rules()) {
            if (name.contains(rule.pattern))
                return rule.glyph;
        }
    }
    return {"generic", Role::SecondaryText};
}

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

Glyph glyphForType(const QStringList &hierarchy)
{
    thread_local QHash<QStringList, Glyph> known;
    Glyph &glyph = known[hierarchy];
    if (glyph.icon.isEmpty())
        glyph = findGlyph(hierarchy);
    return glyph;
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
