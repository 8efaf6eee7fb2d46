#include "core/hosts/scripts/ctx_server.h"

#include "core/base/tr.h"

#include <QLocalSocket>
#include <QPointer>
#include <QUuid>

namespace cyano::scripts {

namespace {

constexpr qint64 longestHeader = 64;
constexpr qint64 maxRequestBytes = qint64(16) * 1024 * 1024;

QByteArray randomName()
{
    return QUuid::createUuid().toByteArray(QUuid::Id128);
}

CtxAnswer operationIsOver()
{
    return {CtxAnswer::Error, Tr::tr("The operation that started this script is over.").toUtf8()};
}

void sendAnswer(QLocalSocket *socket, const CtxAnswer &answer)
{
    if (!socket || socket->state() != QLocalSocket::ConnectedState)
        return;
    socket->write(char(answer.status) + answer.text);
    socket->flush();
    socket->disconnectFromServer();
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
    m_opened.emplace(token, Opened{handler, std::make_unique<QObject>()});
    return m_server.fullServerName().toLatin1() + '/' + token;
}

void CtxServer::close(const QByteArray &address)
{
    m_opened.erase(address.split('/').last());
}

std::optional<CtxReply> CtxServer::answer(QIODevice &caller) const
{
    const QByteArray start = caller.peek(longestHeader);
    const qsizetype headerSize = start.indexOf('\n') + 1;
    if (headerSize == 0 && start.size() < longestHeader)
        return {};
    const QByteArrayList header = start.left(headerSize).trimmed().split(' ');
    const qint64 length = header.last().toLongLong();
    const auto opened = m_opened.find(header.first());
    if (opened == m_opened.cend())
        return operationIsOver();
    if (length < 0 || length > maxRequestBytes)
        return CtxAnswer{CtxAnswer::Error, Tr::tr("A request may hold at most 16 MB.").toUtf8()};
    if (caller.bytesAvailable() < headerSize + length)
        return {};
    caller.skip(headerSize);
    QStringList words = QString::fromUtf8(caller.read(length)).split(QChar::Null);
    words.removeLast();
    // A copy, since it may close its own address.
    return Handler(opened->second.handler)(words);
}

void CtxServer::accept()
{
    while (QLocalSocket *socket = m_server.nextPendingConnection()) {
        QObject::connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        QObject::connect(socket, &QLocalSocket::readyRead, socket, [this, socket] { serve(*socket); });
    }
}

void CtxServer::serve(QLocalSocket &socket)
{
    if (socket.state() != QLocalSocket::ConnectedState)
        return;
    const QByteArray token = socket.peek(longestHeader).trimmed().split(' ').first();
    std::optional<CtxReply> reply = answer(socket);
    if (!reply)
        return;
    if (const auto *ready = std::get_if<CtxAnswer>(&*reply))
        return sendAnswer(&socket, *ready);
    const auto opened = m_opened.find(token);
    if (opened == m_opened.end())
        return sendAnswer(&socket, operationIsOver());
    // The work goes on if the caller hangs up, so that a change is not left half made.
    QObject *owner = opened->second.owner.get();
    QObject::disconnect(&socket, &QLocalSocket::readyRead, &socket, nullptr);
    QObject::connect(owner, &QObject::destroyed, &socket,
                     [&socket] { sendAnswer(&socket, operationIsOver()); });
    std::get<Async<CtxAnswer>>(std::move(*reply))
        .then(owner, [caller = QPointer(&socket)](const Result<CtxAnswer> &later) {
            sendAnswer(caller, later ? *later : CtxAnswer{CtxAnswer::Error, later.error().toUtf8()});
        });
}

} // namespace cyano::scripts
