#pragma once

#include "core/hosts/protocol/http_request.h"

#include <QElapsedTimer>
#include <QSslSocket>

#include <functional>

namespace cyano::agents {

/// One client of the listener: as much of HTTP/1.1 as agents speak, within limits, a request at a time.
/// It deletes itself once it is closed.
class HttpPeer : public QSslSocket
{
public:
    /// Sees a request without its body, and returns how large that may be. It may call `refuse` instead.
    std::function<qint64(const HttpRequest &)> onHead;
    /// To be answered, now or later, with `respond` or `refuse`.
    std::function<void(const HttpRequest &)> onRequest;

    explicit HttpPeer(QObject *parent);

    void respond(int status, const QByteArray &body = {});
    /// Also closes the connection.
    void refuse(int status, const QByteArray &reason);
    /// Whether the client has kept us waiting for too long.
    bool isStalled() const;
    bool isFirstRequest() const { return m_answered == 0; }

    /// The agent whose credential it has shown, or 0.
    qint64 agent = 0;

private:
    void advance();
    bool admitHead();

    enum class State { Head, Body, Answering, Refused };
    State m_state = State::Head;
    HttpRequest m_request;
    qint64 m_answered = 0;
    QElapsedTimer m_sinceProgress;
};

} // namespace cyano::agents
