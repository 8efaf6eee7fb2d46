#pragma once

#include "core/deployment/engine/call.h"
#include "core/system/transport/remote_shell.h"

namespace cyano::plugins::fabric {

/// The host keys that a deployment has met, in a file of OpenSSH's format in its folder. A line's comment
/// lists the cloud's ids of the servers that the address may belong to. Once one of those has left the
/// deployment, as in a heal, the address may be another machine's, and the line is void.
class KnownHosts
{
public:
    explicit KnownHosts(engine::Call &call) : m_call(call) {}

    QString path() const;
    transport::HostKeys read() const;
    /// Adds those that are new. `isStanding` says that the blueprint spells the host's address out.
    Result<> keep(const transport::HostKeys &keys, bool isStanding) const;

private:
    /// The lines that still hold, split into words.
    QList<QStringList> lines() const;
    /// Of the servers that have this address, or of all.
    QStringList serverIds(const QString &address = {}) const;

    engine::Call &m_call;
};

} // namespace cyano::plugins::fabric
