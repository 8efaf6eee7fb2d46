#include "core/hosts/protocol/http_peer.h"

namespace cyano::agents {

HttpPeer::HttpPeer(QObject *parent) : QSslSocket(parent)
{
    // What we have not asked for stays with the client.
    setReadBufferSize(8 * longestHead);
    m_sinceProgress.start();
    connect(this, &QIODevice::readyRead, this, &HttpPeer::advance);
    connect(this, &QSslSocket::encryptedBytesWritten, this, [this] {
        if (agent != 0)
            m_sinceProgress.start();
    });
    connect(this, &QAbstractSocket::disconnected, this, &QObject::deleteLater);
}

bool HttpPeer::isStalled() const
{
    // A stranger's time runs from its arrival, however it trickles.
    return m_sinceProgress.hasExpired(agent == 0 ? 10'000 : 60'000);
}

bool HttpPeer::admitHead()
{
    const auto head = readHead(*this);
    if (!head)
        refuse(head.error().status, head.error().reason);
    if (!head || !*head)
        return false;
    m_request = **head;
    if (const qint64 limit = onHead(m_request); m_state != State::Refused && m_request.length > limit)
        refuse(413, "The request is too large.");
    return m_state != State::Refused;
}

void HttpPeer::advance()
{
    if (m_state == State::Head && bytesToWrite() + encryptedBytesToWrite() > 16 * 1024 * 1024)
        return abort();
    if (m_state == State::Head && admitHead())
        m_state = State::Body;
    if (m_state != State::Body)
        return;
    if (agent != 0)
        m_sinceProgress.start();
    m_request.body += read(std::min(bytesAvailable(), m_request.length - m_request.body.size()));
    if (m_request.body.size() < m_request.length)
        return;
    m_state = State::Answering;
    onRequest(m_request);
}

void HttpPeer::respond(int status, const QByteArray &body)
{
    if (m_state == State::Refused)
        return;
    const bool closes = status != 200 || agent == 0 || m_request.headers.value("connection") == "close";
    write("HTTP/1.1 " + QByteArray::number(status) + (status == 200 ? " OK" : " Refused")
          + "\r\nContent-Length: " + QByteArray::number(body.size()) + (closes ? "\r\nConnection: close" : "")
          + "\r\n\r\n" + body);
    ++m_answered;
    m_state = closes ? State::Refused : State::Head;
    // Later, since this may be called from wherever the peer is still in use.
    if (closes)
        QMetaObject::invokeMethod(this, &QAbstractSocket::disconnectFromHost, Qt::QueuedConnection);
    else if (bytesAvailable() > 0)
        QMetaObject::invokeMethod(this, &HttpPeer::advance, Qt::QueuedConnection);
}

void HttpPeer::refuse(int status, const QByteArray &reason)
{
    respond(status, reason + '\n');
}

} // namespace cyano::agents
