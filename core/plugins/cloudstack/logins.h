#pragma once

#include "core/plugins/cloudstack/client.h"
#include "core/plugins/cloudstack/member.h"

#include <list>

namespace cyano::cloudstack {

/// The `cloudstack_config` that a task logs in with. It may hold what is pending.
Result<Value> configFor(const Members &members, const model::Task &task);

/// One client for each account, so that what it has looked up is shared.
class Clients
{
public:
    explicit Clients(std::chrono::milliseconds patience = cloud::usualPatience) : m_patience(patience) {}

    /// It lasts as long as this object.
    Result<Client *> withConfig(const Value &config);

private:
    std::chrono::milliseconds m_patience;
    std::list<Client> m_clients;
};

} // namespace cyano::cloudstack
