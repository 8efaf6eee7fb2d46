#include "core/agents/http_peer.h"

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

bool HttpPeer::readHead()
{
    const QByteArray start = peek(longestHead);
    const qsizetype end = start.indexOf("\r\n\r\n");
    if (end < 0) {
        if (start.size() == longestHead)
            refuse(431, "The request's head is too large.");
        return false;
    }
    QByteArrayList lines = read(end + 4).trimmed().split('\n');
    const QByteArrayList first = lines.takeFirst().trimmed().split(' ');
    m_request = {first.first(), first.value(1)};
    for (const QByteArray &line : std::as_const(lines)) {
        const qsizetype colon = line.indexOf(':');
        m_request.headers.insert(line.left(colon).toLower(), line.mid(colon + 1).trimmed());
    }
    bool isNumber = false;
    m_length = m_request.headers.value("content-length", "0").toLongLong(&isNumber);
    if (first.size() != 3 || !first.last().startsWith("HTTP/1.") || !isNumber || m_length < 0)
        refuse(400, "This is not a request.");
    else if (m_request.headers.contains("transfer-encoding"))
        refuse(411, "A request must state its length.");
    else if (const qint64 limit = onHead(m_request); m_state != State::Refused && m_length > limit)
        refuse(413, "The request is too large.");
    return m_state != State::Refused;
}

void HttpPeer::advance()
{
    if (m_state == State::Head && bytesToWrite() + encryptedBytesToWrite() > 16 * 1024 * 1024)
        return abort();
    if (m_state == State::Head && readHead())
        m_state = State::Body;
    if (m_state != State::Body)
        return;
    if (agent != 0)
        m_sinceProgress.start();
    m_request.body += read(std::min(bytesAvailable(), m_length - m_request.body.size()));
    if (m_request.body.size() < m_length)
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
