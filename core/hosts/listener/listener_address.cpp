#include "core/hosts/listener/listener_address.h"

#include "core/base/tr.h"
#include "core/hosts/protocol/listener_channel.h"
#include "core/hosts/registry/registry.h"

#include <QLocalSocket>
#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTcpServer>

namespace cyano::agents {

namespace {

QString listenOnSetting(const ListenerAddress &address)
{
    return "listen on " + address.toString();
}

Result<> storeListenOn(Registry &registry, const QList<ListenerAddress> &addresses)
{
    for (const ListenerAddress &address : addresses) {
        const Result<QString> stored = registry.setting(listenOnSetting(address));
        if (stored && *stored == address.listenOn)
            continue;
        if (const Result<> set = registry.setSetting(listenOnSetting(address), address.listenOn); !set)
            return set;
    }
    return {};
}

bool isUnlistenableName(const ListenerAddress &address)
{
    return address.listenOn.isEmpty() && !address.isLoopback() && QHostAddress(address.host).isNull();
}

} // namespace

Result<ListenerAddress> ListenerAddress::parse(const QString &text)
{
    // Strict, since it goes unquoted into commands.
    static const QRegularExpression form(
        R"(\A(?:([A-Za-z0-9][A-Za-z0-9.-]*)|\[([0-9A-Fa-f:.]+)\]):(\d{1,5})(@\[?(.*?)\]?)?\z)");
    const QRegularExpressionMatch match = form.match(text.trimmed());
    const ListenerAddress address{match.captured(1) + match.captured(2), match.captured(3).toUShort(),
                                  match.captured(5)};
    if (address.port == 0)
        return fail(Tr::tr("'%1' is not HOST:PORT, such as 192.0.2.7:5671.").arg(text));
    const auto isAny = [](const QHostAddress &literal) {
        return literal == QHostAddress::AnyIPv4 || literal == QHostAddress::AnyIPv6;
    };
    if (isAny(QHostAddress(address.host)))
        return fail(
            Tr::tr("No host can dial '%1'. Give the address at which hosts reach this machine.").arg(text));
    if (const QHostAddress local(address.listenOn);
        match.hasCaptured(4) && address.listenOn != u"all" && (local.isNull() || isAny(local)))
        return fail(Tr::tr("In '%1', the @ must be followed by an IP address of this machine, or by 'all'.")
                        .arg(text));
    return address;
}

Result<QList<ListenerAddress>> ListenerAddress::parseAll(const QString &text)
{
    QList<ListenerAddress> addresses;
    for (const QString &word : text.trimmed().split(u',', Qt::SkipEmptyParts)) {
        const Result<ListenerAddress> address = parse(word);
        if (!address)
            return address.failure();
        if (std::ranges::count(addresses, address->toString(), &ListenerAddress::toString) == 0)
            addresses.append(*address);
    }
    return addresses;
}

QString ListenerAddress::toString() const
{
    return (host.contains(u':') ? QString(u'[' + host + u']') : host) + u':' + QString::number(port);
}

bool ListenerAddress::isLoopback() const
{
    return host == u"localhost" || QHostAddress(host).isLoopback();
}

Result<QHostAddress> ListenerAddress::interface() const
{
    if (listenOn == u"all")
        return QHostAddress(QHostAddress::Any);
    if (isUnlistenableName(*this)) {
        return fail(
            Tr::tr("%1 is a name, so say where to listen for it: write %2@ADDRESS with an address of this "
                   "machine, or %2@all for every interface.")
                .arg(host, toString()));
    }
    const QString &wanted = listenOn.isEmpty() ? host : listenOn;
    const QHostAddress local =
        wanted == u"localhost" ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(wanted);
    if (local.isLoopback() || QNetworkInterface::allAddresses().contains(local))
        return local;
    return fail(
        Tr::tr(
            "Nothing listens for agents that dial %1, because this machine does not have the address %2. "
            "If its address has changed, set the new one with 'cyano agents address', and then run "
            "'cyano agents move'. If %1 is forwarded here, write %1@ADDRESS with an address of this machine.")
            .arg(toString(), wanted));
}

Result<QList<ListenerAddress>> addressesOf(Registry &registry, const QString &dials)
{
    Result<QList<ListenerAddress>> addresses = ListenerAddress::parseAll(dials);
    if (!addresses)
        return addresses;
    for (ListenerAddress &address : *addresses) {
        const Result<QString> stored = registry.setting(listenOnSetting(address));
        if (!stored)
            return stored.failure();
        address.listenOn = *stored;
    }
    return addresses;
}

QString whyStranded(Registry &registry, const QString &dials)
{
    const Result<QList<ListenerAddress>> addresses = addressesOf(registry, dials);
    if (!addresses)
        return addresses.error();
    QString cause;
    for (const ListenerAddress &address : *addresses) {
        const Result<QHostAddress> local = address.interface();
        if (local)
            return {};
        cause = cause.isEmpty() ? local.error() : cause;
    }
    return cause;
}

bool isLoopbackOnly(const QString &dials)
{
    const Result<QList<ListenerAddress>> addresses = ListenerAddress::parseAll(dials);
    return addresses && std::ranges::all_of(*addresses, &ListenerAddress::isLoopback);
}

QString whyUnusable(const QString &setting)
{
    const Result<QList<ListenerAddress>> addresses = ListenerAddress::parseAll(setting);
    if (!addresses)
        return addresses.error();
    QStringList causes;
    for (const ListenerAddress &address : *addresses) {
        const Result<QHostAddress> local = address.interface();
        if (!local) {
            causes.append(local.error());
            continue;
        }
        QTcpServer trial;
        trial.setProxy(QNetworkProxy::NoProxy);
        QLocalSocket listener;
        if (trial.listen(*local, address.port)
            || (trial.serverError() == QAbstractSocket::AddressInUseError && connectToListener(listener)))
            return {};
        causes.append(
            Tr::tr("Agents cannot be listened for on %1: %2.").arg(address.toString(), trial.errorString()));
    }
    return causes.value(0);
}

Result<AddressSetting> readListenerSetting(Registry &registry)
{
    if (const QString given = qEnvironmentVariable("CYANO_AGENT_ADDRESS"); !given.isEmpty())
        return AddressSetting{given, true};
    const Result<QString> stored = Registry::exists() ? registry.setting("address") : QString();
    if (!stored)
        return stored.failure();
    return AddressSetting{*stored};
}

Result<> writeListenerSetting(Registry &registry, const QString &text)
{
    const Result<QList<ListenerAddress>> addresses = ListenerAddress::parseAll(text);
    if (!addresses)
        return addresses.failure();
    QStringList words;
    for (const ListenerAddress &address : *addresses) {
        // An IP address that is missing now may come later, as a VPN's does.
        if (isUnlistenableName(address))
            return address.interface().failure();
        words.append(address.toString()
                     + (address.listenOn.isEmpty() ? QString() : QString(u'@' + address.listenOn)));
    }
    const Result<> stored = storeListenOn(registry, *addresses);
    return stored ? registry.setSetting("address", words.join(u',')) : stored;
}

Result<> shareListenerSetting(Registry &registry)
{
    const auto addresses = ListenerAddress::parseAll(qEnvironmentVariable("CYANO_AGENT_ADDRESS"));
    return addresses ? storeListenOn(registry, *addresses) : addresses.failure();
}

Result<QString> chooseDials(Registry &registry)
{
    const Result<AddressSetting> setting = readListenerSetting(registry);
    auto addresses = setting ? ListenerAddress::parseAll(setting->text) : setting.failure();
    const Result<> stored = addresses ? storeListenOn(registry, *addresses) : addresses.failure();
    const Result<QList<Ticket>> tickets = stored ? registry.tickets() : stored.failure();
    if (!tickets)
        return tickets.failure();
    // The installer is fetched from the first.
    std::stable_partition(addresses->begin(), addresses->end(),
                          [](const ListenerAddress &each) { return bool(each.interface()); });
    QStringList words;
    for (const ListenerAddress &address : std::as_const(*addresses))
        words.append(address.toString());
    if (!words.isEmpty())
        return words.join(u',');
    for (const Ticket &ticket : *tickets) {
        if (ticket.dials.startsWith(u"127.0.0.1:"))
            return ticket.dials.section(u',', 0, 0);
    }
    // Below the ports that the system hands out, so that it is still free when the listener starts again.
    QTcpServer trial;
    trial.setProxy(QNetworkProxy::NoProxy);
    for (int tries = 0; tries < 100; ++tries) {
        if (trial.listen(QHostAddress::LocalHost, QRandomGenerator::global()->bounded(15000, 25000)))
            return ListenerAddress{"127.0.0.1", trial.serverPort()}.toString();
    }
    return fail(Tr::tr("No port can be opened for agents: %1.").arg(trial.errorString()));
}

} // namespace cyano::agents
