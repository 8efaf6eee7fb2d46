#include "core/targets/local/change_listener.h"

#include "core/base/home.h"

#include <QLocalSocket>

namespace cyano::targets {

namespace {

QString changeFilePath(const QString &home)
{
    return (home.isEmpty() ? homePath() : home) + "/changed";
}

} // namespace

void announceChange(const QString &home)
{
    QFile changeFile(changeFilePath(home));
    if (changeFile.open(QIODevice::Append))
        changeFile.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
}

ChangeListener::ChangeListener(QString home) : m_home(std::move(home))
{
    connect(&m_changeFile, &QFileSystemWatcher::fileChanged, this, &ChangeListener::changed);
}

ChangeListener::~ChangeListener()
{
    for (QLocalSocket *socket : std::as_const(m_runners))
        socket->disconnect(this);
}

void ChangeListener::follow(const QStringList &sockets)
{
    if (m_changeFile.files().isEmpty()) {
        if (!QFileInfo::exists(changeFilePath(m_home)))
            announceChange(m_home);
        // Something may have happened between the reading and now.
        if (m_changeFile.addPath(changeFilePath(m_home)))
            QTimer::singleShot(0, this, &ChangeListener::changed);
    }
    for (const QString &name : sockets) {
        if (!m_runners.contains(name))
            connectTo(name);
    }
}

void ChangeListener::connectTo(const QString &name)
{
    Q_ASSERT(!m_runners.contains(name));
    auto *socket = new QLocalSocket(this);
    m_runners.insert(name, socket);
    const auto drop = [this, socket, name](int delay) {
        m_runners.remove(name);
        socket->disconnect(this);
        socket->deleteLater();
        QTimer::singleShot(delay, this, &ChangeListener::changed);
    };
    connect(socket, &QLocalSocket::connected, this, &ChangeListener::changed, Qt::QueuedConnection);
    connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
        while (socket->canReadLine()) {
            if (const QByteArray reason = socket->readLine().trimmed(); !reason.isEmpty())
                emit runnerFailed(QString::fromUtf8(reason));
        }
        emit changed();
    });
    connect(socket, &QLocalSocket::errorOccurred, this, [drop](QLocalSocket::LocalSocketError error) {
        // Refused, although the store calls it active: the runner's lock outlives its socket for a moment.
        constexpr int lookAgainAfter = 100;
        drop(error == QLocalSocket::PeerClosedError ? 0 : lookAgainAfter);
    });
    socket->setSocketOptions(QLocalSocket::AbstractNamespaceOption);
    socket->connectToServer(name, QIODevice::ReadOnly);
}

} // namespace cyano::targets
