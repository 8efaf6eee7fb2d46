#pragma once

#include "core/hosts/fleet/agentless.h"
#include "core/hosts/fleet/link.h"
#include "core/hosts/registry/placement.h"

namespace cyano::agents {

struct Sudo
{
    /// Both may be empty.
    QString user;
    QString password;
};

/// Starts the agent's `relay` on a host that we have logged in to, after the installer if there is one.
Reaching<std::unique_ptr<Channel>> openRelay(std::shared_ptr<transport::RemoteShell> shell,
                                             Placement placement, QByteArray installer,
                                             std::optional<Sudo> sudo);

/// Reaches an agent by logging in to its host. A transient one is installed on the way.
std::shared_ptr<Link> makeRelayLink(Connect connect, Placement placement, std::optional<Sudo> sudo = {});

} // namespace cyano::agents
