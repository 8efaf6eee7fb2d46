#pragma once

#include <QFileSystemWatcher>
#include <QHash>

class QLocalSocket;

namespace cyano::targets {

/// Tells every listener that a deployment was made or removed, or that a run was started or cancelled.
void announceChange(const QString &home);

/// Hears of changes without polling: from each running execution's socket, which also closes if its runner
/// dies, and otherwise through the file that announceChange touches.
class ChangeListener : public QObject
{
    Q_OBJECT

public:
    /// An empty `home` is the user's own state folder.
    explicit ChangeListener(QString home);
    ~ChangeListener() override;

    /// Call after each reading of the store, with the sockets of the active executions.
    void follow(const QStringList &sockets);
    bool isConnectedTo(const QString &socket) const { return m_runners.contains(socket); }

signals:
    void changed();
    /// A runner could not go on, and could not store why.
    void runnerFailed(const QString &reason);

private:
    void connectTo(const QString &name);

    QString m_home;
    QFileSystemWatcher m_changeFile;
    QHash<QString, QLocalSocket *> m_runners;
};

} // namespace cyano::targets
