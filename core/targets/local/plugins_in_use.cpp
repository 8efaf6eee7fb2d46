#include "core/targets/local/plugins_in_use.h"

#include "core/base/home.h"
#include "core/blueprint/library/plugin_environment.h"
#include "core/deployment/engine/deployed.h"
#include "core/system/platform/run_lock.h"

#include <QFileInfo>

namespace cyano::targets {

Result<QList<library::PluginUser>> findPluginUsers()
{
    QList<library::PluginUser> users;
    if (!QFileInfo::exists(homePath() + "/store.db"))
        return users;
    const auto store = store::Store::open({});
    const Result<QList<model::Deployment>> records = store ? (*store)->deployments() : store.failure();
    if (!records)
        return records.failure();
    for (const model::Deployment &record : *records) {
        const Result<engine::Deployed> deployment = engine::loadDeployed(**store, record.id);
        if (!deployment)
            return fail(record.id + ": " + deployment.error());
        library::PluginUser user{.deploymentId = record.id,
                                 .isRunning = platform::RunLock::isHeld(store::folderOf(record))};
        for (const model::RevisionPtr &revision : deployment->topology.revisions()) {
            for (const dsl::Plugin &plugin : revision->blueprint->plugins) {
                const auto [name, version] = library::packageOf(plugin);
                user.subjects.append(name + u' ' + version);
            }
        }
        users.append(user);
    }
    return users;
}

} // namespace cyano::targets
