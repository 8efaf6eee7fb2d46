#include "core/hosts/listener/listener_address.h"

#include "core/base/tr.h"
#include "core/hosts/registry/registry.h"

#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTcpServer>

namespace cyano::agents {

Result<ListenerAddress> ListenerAddress::parse(const QString &text)
{
    // Strict, since it goes unquoted into commands.
    static const QRegularExpression form(
        R"(\A(?:([A-Za-z0-9][A-Za-z0-9.-]*)|\[([0-9A-Fa-f:.]+)\]):(\d{1,5})\z)");
    const QRegularExpressionMatch match = form.match(text.trimmed());
    const ListenerAddress address{match.captured(1) + match.captured(2), match.captured(3).toUShort()};
    if (address.port == 0)
        return fail(Tr::tr("'%1' is not HOST:PORT, such as 192.0.2.7:5671.").arg(text));
    if (const QHostAddress literal(address.host);
        literal == QHostAddress::AnyIPv4 || literal == QHostAddress::AnyIPv6)
        return fail(
            Tr::tr("No host can dial '%1'. Give the address at which hosts reach this machine.").arg(text));
    return address;
}

QString ListenerAddress::toString() const
{
    return (host.contains(u':') ? QString(u'[' + host + u']') : host) + u':' + QString::number(port);
}

bool ListenerAddress::isLoopback() const
{
    return host == u"localhost" || QHostAddress(host).isLoopback();
}

QHostAddress ListenerAddress::interface() const
{
    const QHostAddress literal =
        host == u"localhost" ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(host);
    return isLoopback() || QNetworkInterface::allAddresses().contains(literal)
               ? literal
               : QHostAddress(QHostAddress::Any);
}

Result<ListenerSetting> readListenerSetting(Registry &registry)
{
    if (const QString given = qEnvironmentVariable("CYANO_AGENT_ADDRESS"); !given.isEmpty())
        return ListenerSetting{given, true};
    const Result<QString> stored = Registry::exists() ? registry.setting("address") : QString();
    if (!stored)
        return stored.failure();
    return ListenerSetting{*stored};
}

Result<> writeListenerSetting(Registry &registry, const QString &address)
{
    if (address.trimmed().isEmpty())
        return registry.setSetting("address", {});
    const Result<ListenerAddress> parsed = ListenerAddress::parse(address);
    return parsed ? registry.setSetting("address", parsed->toString()) : parsed.failure();
}

Result<ListenerAddress> chooseListenerAddress(Registry &registry)
{
    const Result<ListenerSetting> setting = readListenerSetting(registry);
    const Result<QList<Ticket>> tickets = setting ? registry.tickets() : setting.failure();
    if (!tickets)
        return tickets.failure();
    if (!setting->address.isEmpty())
        return ListenerAddress::parse(setting->address);
    for (const Ticket &ticket : *tickets) {
        if (ticket.dials.startsWith(u"127.0.0.1:"))
            return ListenerAddress::parse(ticket.dials);
    }
    // Below the ports that the system hands out, so that it is still free when the listener starts again.
    QTcpServer trial;
    trial.setProxy(QNetworkProxy::NoProxy);
    for (int tries = 0; tries < 100; ++tries) {
        if (trial.listen(QHostAddress::LocalHost, QRandomGenerator::global()->bounded(15000, 25000)))
            return ListenerAddress{"127.0.0.1", trial.serverPort()};
    }
    return fail(Tr::tr("No port can be opened for agents: %1.").arg(trial.errorString()));
}

} // namespace cyano::agents
