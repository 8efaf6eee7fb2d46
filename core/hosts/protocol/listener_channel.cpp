#include "core/hosts/protocol/listener_channel.h"

#include "core/base/home.h"
#include "core/system/platform/process.h"
#include "core/system/platform/sockets.h"
#include "core/system/secrets/keychain.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QFileInfo>
#include <QLocalSocket>

namespace cyano::agents {

namespace {

QString socketNameOfVersion(int version)
{
    const QByteArray home = QFileInfo(homePath()).canonicalFilePath().toUtf8();
    return "cyanotype-agents-" + QString::number(version) + u'-'
           + QString::fromLatin1(QCryptographicHash::hash(home, QCryptographicHash::Sha256).toHex().left(32));
}

} // namespace

void writeMessage(QLocalSocket &socket, const Message &message)
{
    QByteArray bytes;
    QDataStream fields(&bytes, QIODevice::WriteOnly);
    fields << message.verb << message.agent << message.subject << message.turn << message.body;
    QDataStream(&socket).writeBytes(bytes.constData(), uint(bytes.size()));
    socket.flush();
}

std::optional<Message> readMessage(QLocalSocket &socket)
{
    quint32 size = 0;
    QDataStream(socket.peek(sizeof size)) >> size;
    if (socket.bytesAvailable() < qint64(sizeof size) + size)
        return {};
    socket.skip(sizeof size);
    Message message;
    QDataStream fields(socket.read(size));
    fields >> message.verb >> message.agent >> message.subject >> message.turn >> message.body;
    return message;
}

QString listenerSocketName()
{
    return socketNameOfVersion(2);
}

void endOlderListener()
{
    QLocalSocket socket;
    socket.setSocketOptions(QLocalSocket::AbstractNamespaceOption);
    socket.connectToServer(socketNameOfVersion(1));
    if (socket.state() != QLocalSocket::ConnectedState || !isOwnUser(socket))
        return;
    platform::terminatePeer(socket.socketDescriptor());
    socket.waitForDisconnected(5000);
}

bool isOwnUser(const QLocalSocket &socket)
{
    return platform::peerIsOwnUser(socket.socketDescriptor());
}

bool connectToListener(QLocalSocket &socket)
{
    socket.setSocketOptions(QLocalSocket::AbstractNamespaceOption);
    socket.connectToServer(listenerSocketName());
    if (socket.state() == QLocalSocket::ConnectedState && isOwnUser(socket))
        return true;
    socket.abort();
    return false;
}

Result<> startListener(const QString &programFolder)
{
    if (QLocalSocket socket; connectToListener(socket))
        return {};
    QByteArrayList environment = platform::currentEnvironment();
    environment.removeIf([](const QByteArray &entry) {
        return entry.startsWith(secrets::variablePrefix.toLatin1()) || entry.startsWith("CYANO_ATTEMPT=")
               || entry.startsWith("CYANO_HOME=");
    });
    environment.append("CYANO_HOME=" + QFile::encodeName(homePath()));
    const Result<qint64> started =
        platform::startDetached({{programFolder + "/cyano", "serve-agents"}, environment, "/"});
    return started ? Result<>() : started.failure();
}

} // namespace cyano::agents
