#include "core/plugins/agent/updater.h"

#include "core/base/tr.h"
#include "core/hosts/protocol/dialect.h"

namespace cyano::plugins {

bool AgentUpdater::isOutdated(const agents::Record &record)
{
    // The listener updates those that dial it.
    return !record.dialsBack() && !record.version.isEmpty() && record.version.toInt() < agents::agentVersion;
}

Async<> AgentUpdater::update(engine::Call &call, agents::Agent agent)
{
    agents::Workers::Claim turn(m_queue, {});
    co_await turn.granted();
    if (m_hasTried)
        co_return {};
    const QString host = agent.record().instanceId;
    // No update is announced for a host that is away.
    Result<> done = co_await attempt(agent.start());
    if (done) {
        call.log(model::Level::Info, Tr::tr("Updating the agent of '%1'.").arg(host));
        done = co_await attempt(agent.reinstall());
    }
    m_hasTried = true;
    if (!done)
        call.log(model::Level::Warning,
                 Tr::tr("The agent of '%1' was not updated. %2").arg(host, done.error()));
    co_return {};
}

} // namespace cyano::plugins
