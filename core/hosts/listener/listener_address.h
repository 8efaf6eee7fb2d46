#pragma once

#include "core/base/result.h"
#include "core/deployment/model/agent_status.h"

#include <QHostAddress>

namespace cyano::agents {

class Registry;

/// Where agents dial.
struct ListenerAddress
{
    QString host;
    quint16 port = 0;

    static Result<ListenerAddress> parse(const QString &text);
    QString toString() const;
    bool isLoopback() const;
    /// That address if this machine has it. A name, or an address that is forwarded here, takes them all.
    QHostAddress interface() const;
};

Result<ListenerSetting> readListenerSetting(Registry &registry);
Result<> writeListenerSetting(Registry &registry, const QString &address);
/// For a new agent: the setting, or else a port on loopback.
Result<ListenerAddress> chooseListenerAddress(Registry &registry);

} // namespace cyano::agents
