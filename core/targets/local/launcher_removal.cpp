// How the Launcher removes a deployment, and later what was kept of it.

#include "core/targets/local/launcher.h"

#include "core/base/tr.h"
#include "core/deployment/engine/journal.h"
#include "core/deployment/engine/report.h"
#include "core/deployment/store/runner_log.h"
#include "core/deployment/store/salvage.h"
#include "core/hosts/scripts/script_environment.h"
#include "core/system/secrets/generated.h"
#include "core/system/secrets/scrubbing.h"
#include "core/targets/local/change_listener.h"
#include "core/targets/local/dependants.h"

namespace cyano::targets {

using model::Deployment;
using model::RemovedDeployment;

namespace {

/// What workflows went past, at any time. A failure that stopped its workflow was dealt with later.
Result<QStringList> leftoversOfRuns(store::Store &store, const Deployment &deployment)
{
    const Result<QList<model::Execution>> executions = store.executions(deployment);
    if (!executions)
        return executions.failure();
    QStringList lines;
    for (const model::Execution &execution : *executions) {
        const auto tasks =
            execution.leftovers.isEmpty() ? store::Changed<model::TaskRecord>() : store.tasks(execution);
        for (const QString &line : execution.leftovers) {
            if (!tasks || engine::isAboutPassedOver(line, tasks->records))
                lines.append(line);
        }
    }
    return lines;
}

bool hasNoWork(const Deployment &record)
{
    return QDir(store::folderOf(record) + "/work")
        .isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

bool isDamaged(store::Store &store, const QString &deploymentId)
{
    const Result<std::optional<Deployment>> found = store.findDeployment(deploymentId);
    return !found || (*found && !store.executions(**found));
}

/// Why its work folder cannot be searched for its own secrets, or nothing.
QString hindranceToScrubbing(const RunEnvironment &environment, const Deployment &record)
{
    const auto own = secrets::Generated(environment.keychain(), record.key).list();
    if (environment.isRehearsal() || hasNoWork(record))
        return {};
    if (!own)
        return own.error();
    secrets::Vault vault = environment.vault();
    for (const secrets::Generated::Kept &secret : *own) {
        if (const Result<QString> value = vault.value(secret.name); !value)
            return value.error();
    }
    return {};
}

} // namespace

Result<> Launcher::checkUnused(const Deployment &deployment)
{
    // Whoever has forced its uninstall has been told of them.
    const Result<QList<model::Execution>> executions = m_store.executions(deployment);
    const model::Execution last = executions ? model::currentExecution(*executions) : model::Execution();
    const Disturbance removal{.partakers = {topOfTree(m_store, m_commission.callerId)},
                              .removesNow = true,
                              .isForced = m_commission.isForced
                                          || (last.workflow == u"uninstall" && last.options.isForced)};
    QStringList lines;
    for (const Diagnostic &finding : checkDependants(m_store, deployment, removal)) {
        if (finding.severity == Severity::Error)
            lines.append(finding.message());
    }
    return lines.isEmpty() ? Result<>() : fail(lines.join(u'\n'));
}

Result<> Launcher::remove(const QString &deploymentId, bool force)
{
    const Result<QStringList> leftovers = removeAndTell(deploymentId, force);
    return leftovers ? expire() : leftovers.failure();
}

Result<QStringList> Launcher::removeAndTell(const QString &deploymentId, bool force)
{
    const engine::Plugins plugins = m_environment.plugins();
    const auto mayRemove = [&](const Deployment &record) -> Result<> {
        for (const std::unique_ptr<engine::Plugin> &plugin : plugins) {
            if (const Result<> allowed = plugin->mayForget(record); !allowed)
                return allowed;
        }
        return {};
    };
    Result<Deployment> deployment = claim(deploymentId);
    if (!deployment && force && !m_environment.isRehearsal() && isDamaged(m_store, deploymentId)) {
        m_lock.reset();
        const Result<> mended = store::discardDamage(deploymentId, [&](const Deployment &record) {
            return platform::RunLock::isHeld(store::folderOf(record)) ? deployment.failure()
                                                                      : mayRemove(record);
        });
        deployment = mended ? claim(deploymentId) : mended.failure();
    }
    if (!deployment)
        return deployment.failure();
    if (const Result<> unused = force ? Result<>() : checkUnused(*deployment); !unused)
        return unused.failure();
    // Force is also the way to be rid of a deployment whose instances are damaged.
    const auto instances = m_store.instances(*deployment);
    if (!instances && !force)
        return instances.failure();
    Result<QStringList> leftovers = leftoversOfRuns(m_store, *deployment);
    if (!leftovers)
        return leftovers.failure();
    if (!instances)
        leftovers->append(instances.error());
    for (const model::Instance &instance : instances ? instances->records : QList<model::Instance>()) {
        if (instance.isLive() && !force) {
            return fail(
                Tr::tr("The deployment '%1' still has live instances. Uninstall it first, or delete it by "
                       "force and leave behind whatever they hold.")
                    .arg(deploymentId));
        }
        if (instance.isLive())
            leftovers->append(engine::leftoverOfLive(instance));
        *leftovers += engine::notedLeftovers(instance);
    }
    for (const model::Dependency &used : std::as_const(deployment->dependencies)) {
        if (used.kind == model::Dependency::Kind::Component)
            leftovers->append(QStringLiteral("%1: its child, the deployment '%2', is still there.")
                                  .arg(used.instanceId, used.deploymentId));
    }
    leftovers->removeDuplicates();
    if (const Result<> allowed = mayRemove(*deployment); !allowed)
        return allowed.failure();

    const Result<> scrubbed = scrubWorkFolder(*deployment);
    if (const QString hindrance =
            scrubbed ? hindranceToScrubbing(m_environment, *deployment) : scrubbed.error();
        !hindrance.isEmpty()) {
        if (!force) {
            if (const Result<> logged = m_store.commit(); !logged)
                return logged.failure();
            return fail(
                Tr::tr(
                    "The work folder of '%1' may hold secrets, which cannot be taken out. %2 Then remove it "
                    "with 'cyano deployments delete %1', or add --force to keep the folder as it is.")
                    .arg(deploymentId, hindrance));
        }
        leftovers->append(QStringLiteral("The work folder may hold secrets, which could not be taken out."));
    }
    m_store.markRemoved(*deployment, *leftovers);
    if (const Result<> stored = m_store.commit(); !stored)
        return stored.failure();
    if (const Result<> flushed = m_store.flush(); !flushed)
        return flushed.failure();
    for (const std::unique_ptr<engine::Plugin> &plugin : plugins)
        plugin->forget(*deployment);
    clearFolder(*deployment);
    announceChange(m_environment.home());
    return leftovers;
}

Result<> Launcher::scrubWorkFolder(const Deployment &record)
{
    const QString work = store::folderOf(record) + "/work";
    if (m_environment.isRehearsal() || hasNoWork(record))
        return {};
    Result<engine::Deployed> deployment = m_environment.load(m_store, record.id);
    secrets::Vault vault = m_environment.vault();
    vault.belongTo(record.key);
    if (deployment)
        engine::openSecrets(vault, *deployment);
    else
        vault.loadOwn();
    const Result<QStringList> changed = secrets::scrubFolder(work, vault.spellings());
    if (!changed)
        return changed.failure();
    const Result<QList<model::Execution>> executions = m_store.executions(record);
    if (executions && !executions->isEmpty() && !changed->isEmpty()) {
        m_store.addEvent(record, executions->last(),
                         {.time = QDateTime::currentMSecsSinceEpoch(),
                          .level = model::Level::Warning,
                          .type = model::EventKind::WorkflowStage,
                          .message = vault.mask(
                              "Secrets were overwritten with asterisks in these files of the work folder: "
                              + changed->join(u", "))});
    }
    return {};
}

void Launcher::clearFolder(const Deployment &deployment)
{
    QDir folder(store::folderOf(deployment));
    const QString work = folder.filePath("work");
    QDir().rmdir(work);
    if (QFileInfo::exists(work)) {
        const QString kept = store::removedFolderOf(deployment);
        if (!QDir().mkpath(QFileInfo(kept).path()) || !QDir().rename(work, kept))
            return;
    }
    // A rehearsal's copy has the original's key, by which these are found.
    if (!m_environment.isRehearsal()) {
        if (const QString temporary = scripts::temporaryFolderOf(deployment);
            !QFileInfo(temporary).isSymLink())
            QDir(temporary).removeRecursively();
        if (!secrets::Generated(m_environment.keychain(), deployment.key).discard()) {
            // The list stays, so that its entries are taken out of the keyring once that can be done.
            for (const QFileInfo &entry : folder.entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
                if (entry.fileName() != u"generated.json" && !QFile::remove(entry.filePath()))
                    QDir(entry.filePath()).removeRecursively();
            }
            return;
        }
    }
    folder.removeRecursively();
}

Result<> Launcher::purge(const QString &key)
{
    const Result<QList<RemovedDeployment>> all = m_store.removedDeployments();
    if (!all)
        return all.failure();
    const auto found =
        std::ranges::find(*all, key, [](const RemovedDeployment &removed) { return removed.deployment.key; });
    if (found == all->end())
        return {};
    const Deployment &deployment = found->deployment;
    clearFolder(deployment);
    if (const QString kept = store::removedFolderOf(deployment);
        QFileInfo(kept).isSymLink() ? !QFile::remove(kept) : !QDir(kept).removeRecursively())
        return fail(Tr::tr("%1 cannot be removed.").arg(kept));
    const Result<QList<model::Execution>> executions = m_store.executions(deployment);
    for (const model::Execution &execution : executions ? *executions : QList<model::Execution>())
        QFile::remove(store::runnerLogOf(execution.id));
    m_store.purge(deployment);
    const Result<> stored = m_store.commit();
    announceChange(m_environment.home());
    return stored;
}

Result<> Launcher::expire()
{
    const Result<QList<RemovedDeployment>> all = m_store.removedDeployments();
    if (!all)
        return all.failure();
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    constexpr qint64 longestRemoval = qint64(10) * 60 * 1000;
    for (const RemovedDeployment &removed : *all) {
        // One that cannot be purged stays listed, and is no reason for another command to fail.
        if (removed.expiresAt != 0 && removed.expiresAt < now)
            std::ignore = purge(removed.deployment.key);
        else if (removed.removedAt + longestRemoval < now
                 && QFileInfo::exists(store::folderOf(removed.deployment)))
            clearFolder(removed.deployment);
    }
    return {};
}

Result<QList<RemovedDeployment>> Launcher::removed()
{
    const Result<> expired = expire();
    Result<QList<RemovedDeployment>> all = expired ? m_store.removedDeployments() : expired.failure();
    if (!all)
        return all;
    for (RemovedDeployment &removed : *all) {
        // Damage to its instances is among its leftovers.
        const auto instances = removed.leftovers.isEmpty() ? fail({}) : m_store.instances(removed.deployment);
        for (model::Instance instance : instances ? instances->records : QList<model::Instance>()) {
            instance.runtimeProperties = secrets::hide(instance.runtimeProperties).map();
            instance.notes = secrets::hide(instance.notes).map();
            removed.instances.append(instance);
        }
    }
    return all;
}

} // namespace cyano::targets
