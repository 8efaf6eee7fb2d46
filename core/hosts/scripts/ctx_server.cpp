#include "core/hosts/scripts/ctx_server.h"

#include "core/base/tr.h"

#include <QLocalSocket>
#include <QUuid>

namespace cyano::scripts {

namespace {

constexpr qint64 longestHeader = 64;
constexpr qint64 maxRequestBytes = qint64(16) * 1024 * 1024;

QByteArray randomName()
{
    return QUuid::createUuid().toByteArray(QUuid::Id128);
}

} // namespace

Result<> CtxServer::listen()
{
    // Such a name has no file to be left behind, or to make too long a path.
    m_server.setSocketOptions(QLocalServer::AbstractNamespaceOption);
    m_server.setListenBacklogSize(1024);
    QObject::connect(&m_server, &QLocalServer::newConnection, [this] { accept(); });
    if (!m_server.listen("cyanotype-ctx-" + QString::fromLatin1(randomName())))
        return fail(Tr::tr("The socket for ctx cannot be opened: %1.").arg(m_server.errorString()));
    return {};
}

QByteArray CtxServer::open(const Handler &handler)
{
    const QByteArray token = randomName();
    m_handlers.insert(token, handler);
    return m_server.fullServerName().toLatin1() + '/' + token;
}

void CtxServer::close(const QByteArray &address)
{
    m_handlers.remove(address.split('/').last());
}

std::optional<CtxAnswer> CtxServer::answer(QIODevice &caller) const
{
    const QByteArray start = caller.peek(longestHeader);
    const qsizetype headerSize = start.indexOf('\n') + 1;
    if (headerSize == 0 && start.size() < longestHeader)
        return {};
    const QByteArrayList header = start.left(headerSize).trimmed().split(' ');
    const qint64 length = header.last().toLongLong();
    const auto handler = m_handlers.constFind(header.first());
    if (handler == m_handlers.cend())
        return CtxAnswer{CtxAnswer::Error,
                         Tr::tr("The operation that started this script is over.").toUtf8()};
    if (length < 0 || length > maxRequestBytes)
        return CtxAnswer{CtxAnswer::Error, Tr::tr("A request may hold at most 16 MB.").toUtf8()};
    if (caller.bytesAvailable() < headerSize + length)
        return {};
    caller.skip(headerSize);
    QStringList words = QString::fromUtf8(caller.read(length)).split(QChar::Null);
    words.removeLast();
    return (*handler)(words);
}

void CtxServer::accept()
{
    while (QLocalSocket *socket = m_server.nextPendingConnection()) {
        QObject::connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        QObject::connect(socket, &QLocalSocket::readyRead, socket, [this, socket] {
            if (socket->state() != QLocalSocket::ConnectedState)
                return;
            if (const std::optional<CtxAnswer> reply = answer(*socket)) {
                socket->write(char(reply->status) + reply->text);
                socket->flush();
                socket->disconnectFromServer();
            }
        });
    }
}

} // namespace cyano::scripts
