#pragma once

#include "core/hosts/listener/machine_guard.h"
#include "core/hosts/listener/switchboard.h"

namespace cyano::agents {

/// Decides who may ask the listener for what, answers them, and records who has been heard.
class ListenerRoutes
{
public:
    ListenerRoutes(Registry &registry, Switchboard &switchboard)
        : m_registry(registry), m_switchboard(switchboard)
    {
    }

    void serve(HttpPeer &peer);
    /// Once a second, with every record. Marks those that have fallen silent.
    void review(const QList<Record> &records);

private:
    qint64 admit(HttpPeer &peer, const HttpRequest &request);
    void admitMachine(HttpPeer &peer, const HttpRequest &request, const Record &record);
    QByteArray ownOrdersFor(const HttpPeer &peer, const HttpRequest &request);
    void answerStranger(HttpPeer &peer, const HttpRequest &request);
    void answerAgent(HttpPeer &peer, const HttpRequest &request);
    void sendScript(HttpPeer &peer, const HttpRequest &request, const QByteArray &action,
                    const QString &token);
    /// Refuses the request, and records why, if the token is for another machine.
    bool refuseOtherMachine(HttpPeer &peer, const HttpRequest &request, const QString &token);
    void hearFailure(HttpPeer &peer, const QString &token, const QByteArray &cause);
    void enrol(HttpPeer &peer, const HttpRequest &request);

    struct Presence
    {
        qint64 heardAt = 0;
        /// Reviews in a row at which it had no poll waiting.
        int absences = 0;
        bool isConnected = false;
    };

    Registry &m_registry;
    Switchboard &m_switchboard;
    MachineGuard m_guard{m_registry};
    /// When an agent of version 1 may next be told to update itself.
    QHash<qint64, qint64> m_nextUpdates;
    QHash<qint64, Presence> m_present;
    int m_reviews = 0;
};

} // namespace cyano::agents
