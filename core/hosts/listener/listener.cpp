#include "core/hosts/listener/listener.h"

#include "core/base/home.h"
#include "core/base/log.h"
#include "core/base/tr.h"
#include "core/hosts/listener/enrolment.h"
#include "core/hosts/listener/listener_address.h"
#include "core/hosts/listener/listener_routes.h"
#include "core/system/platform/error_log.h"
#include "core/system/platform/process_signals.h"
#include "core/system/platform/sockets.h"

#include <QLocalServer>
#include <QNetworkProxy>
#include <QSslConfiguration>
#include <QSslKey>
#include <QTcpServer>
#include <QTimer>

#include <map>
#include <set>

namespace cyano::agents {

namespace {

using namespace std::chrono_literals;

/// Connections that have shown no credential. Beyond this, the oldest makes room.
constexpr qsizetype mostStrangers = 256;

/// A local address, or none for every interface, and a port.
using Endpoint = std::pair<QString, quint16>;

Endpoint endpointOf(const QHostAddress &local, quint16 port)
{
    return {local == QHostAddress::Any ? QString() : local.toString(), port};
}

class Port : public QTcpServer
{
public:
    std::function<void(qintptr)> onConnection;

protected:
    void incomingConnection(qintptr descriptor) override { onConnection(descriptor); }
};

class Listener : public QObject
{
public:
    /// False if another has the job.
    bool claim()
    {
        m_callers.setSocketOptions(QLocalServer::AbstractNamespaceOption);
        m_callers.setListenBacklogSize(1024);
        return m_callers.listen(listenerSocketName());
    }

    Result<> start()
    {
        const Result<Identity> identity = Identity::load(m_registry);
        if (!identity)
            return identity.failure();
        m_tls.setLocalCertificate(QSslCertificate(identity->certificate));
        m_tls.setPrivateKey(QSslKey(identity->privateKey, QSsl::Ec));
        m_tls.setPeerVerifyMode(QSslSocket::VerifyNone);
        m_tls.setProtocol(QSsl::TlsV1_2OrLater);
        connect(&m_callers, &QLocalServer::newConnection, this, &Listener::acceptCallers);
        m_clock.callOnTimeout(this, &Listener::tick);
        m_clock.start(1s);
        // A setting that cannot be read is reported to whoever installs an agent with it.
        std::ignore = shareListenerSetting(m_registry);
        openPorts(needs().addresses);
        return {};
    }

private:
    struct Needs
    {
        QList<Record> records;
        /// The `dials` of agents and of open tokens.
        QSet<QString> addresses;
    };

    Needs needs()
    {
        // Opening it would make a state folder that was deleted again.
        if (!Registry::exists())
            return {};
        std::ignore = m_registry.sweep();
        const Result<QList<Record>> records = m_registry.agents();
        const Result<QList<Ticket>> tickets = m_registry.tickets();
        if (!records || !tickets)
            return {{}, m_addresses};
        Needs found{*records};
        for (const Record &record : *records) {
            if (!record.dials.isEmpty())
                found.addresses.insert(record.dials);
        }
        for (const Ticket &ticket : *tickets) {
            if (ticket.isOpen())
                found.addresses.insert(ticket.dials);
        }
        return found;
    }

    /// Opens what these need, and closes the rest.
    void openPorts(const QSet<QString> &addresses)
    {
        m_addresses = addresses;
        std::set<Endpoint> wanted;
        for (const QString &dials : addresses) {
            const Result<QList<ListenerAddress>> parsed = addressesOf(m_registry, dials);
            // With no word from the user to go by, nothing is opened.
            for (const ListenerAddress &address : parsed ? *parsed : QList<ListenerAddress>()) {
                if (const Result<QHostAddress> local = address.interface())
                    wanted.insert(endpointOf(*local, address.port));
            }
        }
        // The system refuses a port on one interface beside the same port on all of them.
        std::erase_if(m_ports, [&](const auto &port) {
            const Endpoint all = endpointOf(QHostAddress::Any, port.first.second);
            return !wanted.contains(port.first) || (port.first != all && wanted.contains(all));
        });
        for (const auto &[local, port] : wanted)
            std::ignore =
                openPort(local.isEmpty() ? QHostAddress(QHostAddress::Any) : QHostAddress(local), port);
    }

    Result<> openPort(const QHostAddress &local, quint16 number)
    {
        if (m_ports.contains(endpointOf(local, number))
            || m_ports.contains(endpointOf(QHostAddress::Any, number)))
            return {};
        auto port = std::make_unique<Port>();
        port->onConnection = [this](qintptr descriptor) { acceptPeer(descriptor); };
        port->setProxy(QNetworkProxy::NoProxy);
        port->setListenBacklogSize(1024);
        if (!port->listen(local, number))
            return fail(port->errorString());
        qCDebug(logListener) << "listening on" << local << number;
        m_ports.emplace(endpointOf(local, number), std::move(port));
        return {};
    }

    /// Succeeds if at least one of the addresses is open.
    Result<> listenFor(const QString &dials)
    {
        const Result<QList<ListenerAddress>> addresses = addressesOf(m_registry, dials);
        if (!addresses)
            return addresses.failure();
        QStringList causes;
        for (const ListenerAddress &address : *addresses) {
            const Result<QHostAddress> local = address.interface();
            if (!local)
                causes.append(local.error());
            else if (const Result<> opened = openPort(*local, address.port); !opened)
                causes.append(Tr::tr("Agents cannot be listened for on %1: %2.")
                                  .arg(address.toString(), opened.error()));
            else
                return {};
        }
        return fail(causes.value(0, Tr::tr("It has never dialled back.")));
    }

    QList<HttpPeer *> peers() const
    {
        QList<HttpPeer *> all;
        all.reserve(m_peers.children().size());
        for (QObject *child : m_peers.children())
            all.append(static_cast<HttpPeer *>(child));
        return all;
    }

    static void drop(HttpPeer &peer)
    {
        peer.abort();
        peer.setParent(nullptr);
        peer.deleteLater();
    }

    void acceptPeer(qintptr descriptor)
    {
        QList<HttpPeer *> strangers = peers();
        strangers.removeIf([](const HttpPeer *peer) { return peer->agent != 0; });
        if (strangers.size() >= mostStrangers)
            drop(*strangers.first());
        auto *peer = new HttpPeer(&m_peers);
        m_routes.serve(*peer);
        peer->setSslConfiguration(m_tls);
        peer->setSocketDescriptor(descriptor);
        peer->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        peer->startServerEncryption();
    }

    void acceptCallers()
    {
        while (QLocalSocket *caller = m_callers.nextPendingConnection()) {
            connect(caller, &QLocalSocket::disconnected, caller, &QObject::deleteLater);
            connect(caller, &QLocalSocket::readyRead, this, [this, caller] { hear(*caller); });
            if (!isOwnUser(*caller))
                caller->abort();
        }
        // Whoever has issued a token calls, and its host may dial at once.
        if (!std::exchange(m_isLookingAgain, true)) {
            QTimer::singleShot(20ms, this, [this] {
                m_isLookingAgain = false;
                openPorts(needs().addresses);
            });
        }
    }

    void hear(QLocalSocket &caller)
    {
        while (const std::optional<Message> message = readMessage(caller)) {
            if (message->verb != "listen")
                m_switchboard.hear(caller, *message);
            else if (const Result<> opened = listenFor(QString::fromUtf8(message->subject)))
                writeMessage(caller, {"ok"});
            else
                writeMessage(caller, {.verb = "failed", .body = opened.error().toUtf8()});
        }
    }

    void tick()
    {
        const Needs now = needs();
        openPorts(now.addresses);
        m_routes.review(now.records);
        m_switchboard.tick();
        for (HttpPeer *peer : peers()) {
            if (peer->isStalled())
                drop(*peer);
        }
        if (!now.addresses.isEmpty() || m_callers.findChild<QLocalSocket *>())
            return;
        // Whoever issues a token from here on finds nobody, and starts another listener.
        m_callers.close();
        if (needs().addresses.isEmpty() || !claim())
            QCoreApplication::quit();
    }

    Registry m_registry;
    Switchboard m_switchboard;
    ListenerRoutes m_routes{m_registry, m_switchboard};
    QSslConfiguration m_tls;
    QLocalServer m_callers;
    QSet<QString> m_addresses;
    std::map<Endpoint, std::unique_ptr<Port>> m_ports;
    /// The parent of every HttpPeer, oldest first.
    QObject m_peers;
    QTimer m_clock;
    bool m_isLookingAgain = false;
};

} // namespace

Result<> serveAsListener()
{
    if (isLogging())
        platform::sendErrorsTo(homePath() + "/listener.log");
    platform::ignoreSignal(platform::Signal::BrokenPipe);
    // Each agent holds a connection.
    platform::raiseConnectionLimit(65536);
    Listener listener;
    if (!Registry::exists() || !listener.claim())
        return {};
    endOlderListener();
    if (const Result<> started = listener.start(); !started)
        return started;
    qCDebug(logListener) << "started";
    QCoreApplication::exec();
    qCDebug(logListener) << "stopped";
    return {};
}

} // namespace cyano::agents
