#include "core/deployment/engine/staged_reload.h"

#include "core/base/tr.h"
#include "core/deployment/engine/revisions.h"
#include "core/deployment/store/revision_files.h"

#include <QDateTime>
#include <QDir>
#include <QScopeGuard>
#include <QUuid>

namespace cyano::engine {

namespace {

/// By the number of the revision that each replaces. The last replaces the one in force.
using Replacements = QMap<int, model::Revision>;

Result<Replacements> readStaged(const model::Deployment &deployment, const QString &name)
{
    const QDir staged(stagedFolder(deployment, name));
    Replacements replacements;
    for (const QString &entry : staged.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const Result<model::Revision> revision = store::readPlan(staged.filePath(entry));
        if (!revision)
            return revision.failure();
        replacements.insert(entry.toInt(), *revision);
    }
    if (replacements.isEmpty() || replacements.lastKey() != deployment.revision)
        return fail(Tr::tr("The deployment has changed while its folder was being read. Try again."));
    int number = deployment.revision;
    for (model::Revision &revision : replacements)
        revision.number = ++number;
    return replacements;
}

void replaceRevisions(Deployed &deployment, const Replacements &replacements)
{
    workflow::Topology &topology = deployment.topology;
    for (const model::Revision &revision : replacements)
        topology.putInForce(std::make_shared<const model::Revision>(revision));
    deployment.record.revision = topology.revision().number;
    // By position, so that the instances stay where running operations have found them.
    for (qsizetype index = 0; index < topology.instances().size(); ++index) {
        const dsl::NodeInstance shape = topology.instances()[index];
        if (const auto next = replacements.find(topology.instances()[index].revision);
            next != replacements.end())
            topology.moveInstance(shape, next->number);
    }
}

} // namespace

QString newStagedName()
{
    return "reload-" + QUuid::createUuid().toString(QUuid::Id128);
}

QString stagedFolder(const model::Deployment &deployment, const QString &name)
{
    Q_ASSERT(!name.isEmpty());
    return store::folderOf(deployment) + u'/' + name;
}

void clearStagedFolders(const model::Deployment &deployment)
{
    for (const QString &name : QDir(store::folderOf(deployment)).entryList({"reload-*"}, QDir::Dirs))
        QDir(stagedFolder(deployment, name)).removeRecursively();
}

Result<Deployed> previewReload(Deployed deployment, const QString &name)
{
    const Result<Replacements> replacements = readStaged(deployment.record, name);
    if (!replacements)
        return replacements.failure();
    replaceRevisions(deployment, *replacements);
    return deployment;
}

Result<> adoptReload(store::Store &store, Deployed &deployment, const QString &name)
{
    model::Deployment record = deployment.record;
    QStringList unwanted = {stagedFolder(record, name)};
    const auto tidy = qScopeGuard([&] {
        for (const QString &folder : std::as_const(unwanted))
            QDir(folder).removeRecursively();
    });
    Result<Replacements> replacements = readStaged(record, name);
    if (!replacements)
        return replacements.failure();
    for (const int replaced : replacements->keys()) {
        model::Revision &revision = (*replacements)[replaced];
        const QString folder = store::folderOf(record, revision.number);
        unwanted.append(folder);
        // A process that died may have left files there.
        if (!QDir(folder).removeRecursively() || !QDir().mkpath(QFileInfo(folder).path())
            || !QDir().rename(revision.folder, folder))
            return fail(Tr::tr("%1 cannot be written.").arg(folder));
        revision.folder = folder;
        shareUnchangedFiles(folder, {store::folderOf(record, replaced)});
    }

    for (const model::Revision &revision : std::as_const(*replacements))
        store.addRevision(record, revision);
    store.moveExecutions(record, replacements->lastKey(), record.revision);
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    for (model::Instance instance : deployment.topology.instances()) {
        if (!replacements->contains(instance.revision))
            continue;
        instance.revision = (*replacements)[instance.revision].number;
        store.saveInstance(record, instance);
        // It is no execution's change, and so keeps none from being resumed.
        store.addChange(
            record, model::Execution(),
            {now, {}, -1, instance.id, model::Change::Kind::Revision, instance.node, instance.revision});
    }
    if (const Result<> stored = store.commit(); !stored)
        return stored;
    unwanted.resize(1);
    deployment.record = record;
    replaceRevisions(deployment, *replacements);
    return {};
}

} // namespace cyano::engine
