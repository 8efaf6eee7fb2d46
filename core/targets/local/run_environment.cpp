#include "core/targets/local/run_environment.h"

#include "core/base/tr.h"
#include "core/system/platform/process.h"
#include "core/targets/local/runner_process.h"

namespace cyano::targets {

secrets::Vault RunEnvironment::vault() const
{
    using enum secrets::Vault::Reach;
    return secrets::Vault(keychain(), isRehearsal() ? Nothing : Everything);
}

Result<engine::Deployed> RunEnvironment::load(store::Store &store, const QString &deploymentId) const
{
    Result<engine::Deployed> deployment = engine::loadDeployed(store, deploymentId);
    if (deployment) {
        deployment->isRehearsal = isRehearsal();
        deployment->topology.setExtensions(extensions());
    }
    return deployment;
}

engine::Plugins RunEnvironment::plugins() const
{
    engine::Plugins all;
    for (const engine::PluginList::Make &make : m_plugins.makers)
        all.push_back(make(m_programFolder));
    return all;
}

Result<> RunEnvironment::startRunner(const QString &executionId, int lock, int socket)
{
    const QString program = m_programFolder + "/cyano";
    const Result<qint64> started = platform::startDetached(
        {{program, runnerVerb, executionId}, platform::currentEnvironment()}, {lock, socket});
    if (!started)
        return fail(Tr::tr("The runner %1 cannot be started: %2.").arg(program, started.error()));
    return {};
}

} // namespace cyano::targets
