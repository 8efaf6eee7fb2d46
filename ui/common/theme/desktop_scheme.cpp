#include "ui/common/theme/desktop_scheme.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QGuiApplication>

namespace cyano::ui {

namespace {
const QString portal = QStringLiteral("org.freedesktop.portal.Desktop");
const QString portalPath = QStringLiteral("/org/freedesktop/portal/desktop");
const QString settings = QStringLiteral("org.freedesktop.portal.Settings");
const QString appearance = QStringLiteral("org.freedesktop.appearance");
const QString colorScheme = QStringLiteral("color-scheme");
constexpr uint prefersDark = 1;
} // namespace

DesktopScheme::DesktopScheme(QObject *parent) : QObject(parent)
{
    // Without an address, connecting would start a bus of our own.
    if (QGuiApplication::platformName() == u"offscreen"
        || qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
        return;
    // Qt looks the slots' argument types up by name.
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(portal, portalPath, settings, "SettingChanged", this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));
    QDBusMessage read = QDBusMessage::createMethodCall(portal, portalPath, settings, "Read");
    read << appearance << colorScheme;
    bus.callWithCallback(read, this, SLOT(takeScheme(QDBusVariant)));
}

void DesktopScheme::takeScheme(const QDBusVariant &value)
{
    // `Read` wraps its answer twice, and the signal once.
    if (value.variant().canConvert<QDBusVariant>())
        takeScheme(value.variant().value<QDBusVariant>());
    else
        emit changed(value.variant().toUInt() == prefersDark);
}

void DesktopScheme::takeSetting(const QString &group, const QString &key, const QDBusVariant &value)
{
    if (group == appearance && key == colorScheme)
        takeScheme(value);
}

} // namespace cyano::ui
