#include "core/targets/local/rehearsal_environment.h"

#include "core/base/tr.h"
#include "core/deployment/engine/snapshot.h"
#include "core/plugins/rehearsal/rehearsal_plugin.h"
#include "core/system/platform/process.h"
#include "core/targets/local/runner_process.h"

#include <QThread>

namespace cyano::targets {

RehearsalEnvironment::~RehearsalEnvironment()
{
    for (const std::unique_ptr<QThread> &runner : m_runners) {
        runner->quit();
        runner->wait();
    }
}

Result<> RehearsalEnvironment::prepare(const RunEnvironment &original, const QString &deploymentId) const
{
    if (!m_home.isValid())
        return fail(Tr::tr("A rehearsal needs a temporary folder: %1.").arg(m_home.errorString()));
    const Result<std::unique_ptr<store::Store>> own = openStore();
    if (!own || deploymentId.isEmpty())
        return own ? Result<>() : own.failure();
    const Result<std::unique_ptr<store::Store>> real = original.openStore();
    const Result<model::Deployment> record = real ? (*real)->deployment(deploymentId) : real.failure();
    const auto instances = record ? (*real)->instances(*record) : record.failure();
    if (!instances)
        return instances.failure();

    model::Deployment copy = *record;
    copy.home = home();
    copy.createdAt = QDateTime::currentMSecsSinceEpoch();
    if (const Result<> copied =
            engine::copyBlueprintOfSnapshot(store::folderOf(*record), store::folderOf(copy));
        !copied)
        return copied;
    (*own)->addDeployment(copy, instances->records);
    return (*own)->commit();
}

engine::Plugins RehearsalEnvironment::plugins() const
{
    engine::Plugins all;
    all.push_back(plugins::makeRehearsalPlugin());
    return all;
}

Result<> RehearsalEnvironment::startRunner(const QString &executionId, int lock, int socket)
{
    const QMutexLocker locker(&m_mutex);
    m_runners.emplace_back(QThread::create(
        [this, executionId, lock = platform::duplicateDescriptor(lock),
         socket = platform::duplicateDescriptor(socket)] { serve(*this, executionId, lock, socket); }));
    // The thread that asked is a pool's, and may end first.
    m_runners.back()->moveToThread(nullptr);
    m_runners.back()->start();
    return {};
}

} // namespace cyano::targets
