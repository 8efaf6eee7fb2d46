#include "core/targets/local/rehearsal_environment.h"

#include "core/base/tr.h"
#include "core/deployment/engine/child_copies.h"
#include "core/deployment/engine/revisions.h"
#include "core/deployment/store/revision_files.h"
#include "core/system/platform/process.h"
#include "core/targets/local/runner_process.h"

#include <QThread>

namespace cyano::targets {

RehearsalEnvironment::~RehearsalEnvironment()
{
    // One that is ending may still start a child's.
    for (;;) {
        QMutexLocker locker(&m_mutex);
        const std::vector<std::unique_ptr<QThread>> runners = std::exchange(m_runners, {});
        locker.unlock();
        if (runners.empty())
            return;
        for (const std::unique_ptr<QThread> &runner : runners)
            runner->quit();
        for (const std::unique_ptr<QThread> &runner : runners)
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
    return real ? copyTree(**real, **own, deploymentId) : real.failure();
}

Result<> RehearsalEnvironment::copyTree(store::Store &real, store::Store &own,
                                        const QString &deploymentId) const
{
    if (const auto copied = own.findDeployment(deploymentId); !copied || *copied)
        return copied ? Result<>() : copied.failure();
    Result<engine::Deployed> copy = engine::loadDeployed(real, deploymentId);
    if (!copy)
        return copy.failure();
    const model::Deployment original = copy->record;
    // An update may return to any revision, and compile it with other inputs. One that is damaged is left
    // out.
    QMap<int, store::Sources> sources;
    for (int number = 1; number <= copy->record.revision; ++number) {
        const model::RevisionPtr known = copy->topology.revisions().value(number);
        const Result<model::RevisionPtr> revision = known ? known : real.revision(copy->record, number);
        if (!revision)
            continue;
        copy->topology.putInForce(*revision);
        if (const Result<store::Sources> read = store::readSources((*revision)->folder))
            sources.insert(number, *read);
    }
    copy->record.home = home();
    copy->record.createdAt = QDateTime::currentMSecsSinceEpoch();
    if (const Result<> added = engine::addDeployment(own, *copy); !added)
        return added;
    for (auto each = sources.cbegin(); each != sources.cend(); ++each) {
        const QString folder = store::folderOf(copy->record, each.key());
        Result<> written = store::writeSources(folder, *each);
        if (written)
            written = engine::copyChildSources(store::folderOf(original, each.key()), folder);
        if (!written)
            return written;
    }
    for (const model::Dependency &used : original.dependencies) {
        if (used.instanceId.isEmpty())
            continue;
        if (const Result<> copied = copyTree(real, own, used.deploymentId); !copied)
            return copied;
        own.addDependency(deploymentId, used);
    }
    return own.commit();
}

engine::Plugins RehearsalEnvironment::plugins() const
{
    engine::Plugins all;
    all.push_back(pluginList().makeRehearsal(RunEnvironment::plugins()));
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
