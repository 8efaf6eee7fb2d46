#pragma once

#include "core/hosts/protocol/http_peer.h"
#include "core/hosts/protocol/listener_channel.h"

#include <QDateTime>
#include <QLocalSocket>
#include <QPointer>

namespace cyano::agents {

/// Inside the listener, joins what runners ask of agents to the requests that agents make. It keeps nothing
/// that matters: either side repeats itself until it is answered.
class Switchboard
{
public:
    /// A runner's message, other than `listen`.
    void hear(QLocalSocket &caller, const Message &message);

    /// Held until there is something to say, or it is time to show that the line is alive. `ownOrders` are
    /// the listener's own lines, which go first and at once.
    void poll(HttpPeer &peer, const QByteArray &ownOrders);
    /// `answer` goes to whoever gave the order.
    void acknowledge(HttpPeer &peer, qint64 number, const QByteArray &answer);
    void exchange(HttpPeer &peer, const QByteArray &job, qint64 turn, const QByteArray &kind,
                  const QByteArray &body);
    /// Once a second.
    void tick();
    bool isPolling(qint64 agent) const;

private:
    struct Order
    {
        QPointer<QLocalSocket> caller;
        QByteArray line;
        bool isSent = false;
    };

    struct Job
    {
        QPointer<QLocalSocket> caller;
        /// The agent has not yet spoken about it.
        bool isOffered = true;
        bool isSent = false;
        /// The runner awaits a request.
        bool isAwaited = true;
        /// The agent's request that is not yet answered.
        QPointer<HttpPeer> asker;
        Message request;
        /// When its last reply was given, or 0.
        qint64 endedAt = 0;
    };

    struct Line
    {
        QPointer<HttpPeer> poller;
        QElapsedTimer held;
        QMap<qint64, Order> orders;
        QMap<QByteArray, Job> jobs;
    };

    void reply(Job &job, const Message &message);
    /// Answers the poll if there is news. With `all`, what was already sent is news too.
    void flush(Line &line, bool all, QByteArray news = {});

    QMap<qint64, Line> m_lines;
    /// An answer to an earlier listener's order must not fit.
    qint64 m_lastOrder = QDateTime::currentMSecsSinceEpoch();
};

} // namespace cyano::agents
