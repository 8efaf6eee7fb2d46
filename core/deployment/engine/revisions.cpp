#include "core/deployment/engine/revisions.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/known_values.h"
#include "core/deployment/engine/snapshot.h"

#include <QDirIterator>
#include <QScopeGuard>

#include <filesystem>

namespace cyano::engine {

void shareUnchangedFiles(const QString &folder, const QStringList &earlierFolders)
{
    QStringList names;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();)
        names.append(files.next().mid(folder.size()));
    const std::filesystem::path link = QFileInfo(folder + "/link").filesystemFilePath();
    for (const QString &name : std::as_const(names)) {
        const auto same = std::ranges::find_if(earlierFolders, [&](const QString &earlier) {
            return haveSameContent(folder + name, earlier + name);
        });
        if (same == earlierFolders.end())
            continue;
        std::error_code error;
        std::filesystem::create_hard_link(QFileInfo(*same + name).filesystemFilePath(), link, error);
        if (!error)
            std::filesystem::rename(link, QFileInfo(folder + name).filesystemFilePath(), error);
    }
}

Result<> addRevision(store::Store &store, Deployed &deployment, model::Revision draft,
                     const WriteFiles &writeFiles, Commit commit)
{
    const Result<QList<model::RevisionSummary>> earlier = store.revisions(deployment.record);
    if (!earlier)
        return earlier.failure();
    Q_ASSERT(!earlier->isEmpty());
    draft.number = earlier->last().number + 1;
    draft.folder = store::folderOf(deployment.record, draft.number);
    // A process that died here may have left files, some of them links to an earlier revision's.
    if (!QDir(draft.folder).removeRecursively() || !QDir().mkpath(draft.folder))
        return fail(Tr::tr("%1 cannot be written.").arg(draft.folder));
    auto undo = qScopeGuard([&] { QDir(draft.folder).removeRecursively(); });
    if (const Result<> written = writeFiles(draft.folder); !written)
        return written;
    if (const Result<> written = store::writePlan(draft); !written)
        return written;
    QStringList newestFirst;
    for (const model::RevisionSummary &revision : *earlier)
        newestFirst.prepend(store::folderOf(deployment.record, revision.number));
    shareUnchangedFiles(draft.folder, newestFirst);

    model::Deployment record = deployment.record;
    record.providers = dsl::namesGivenTo(dsl::Function::GetCapability, *draft.blueprint);
    store.addRevision(record, draft);
    store.saveScaling(record);
    if (const Result<> stored = commit == Commit::Now ? store.commit() : Result<>(); !stored)
        return stored;
    undo.dismiss();
    deployment.record = record;
    deployment.topology.putInForce(std::make_shared<const model::Revision>(std::move(draft)));
    return {};
}

Result<> addDeployment(store::Store &store, Deployed &deployment)
{
    Q_ASSERT(!deployment.topology.revisions().isEmpty());
    QList<model::Revision> revisions;
    for (const model::RevisionPtr &revision : deployment.topology.revisions()) {
        revisions.emplace_back(*revision).folder = store::folderOf(deployment.record, revision->number);
        if (const Result<> written = store::writePlan(revisions.last()); !written)
            return written;
    }
    store.addDeployment(deployment.record, deployment.topology.instances());
    for (const model::Revision &revision : std::as_const(revisions)) {
        store.addRevision(deployment.record, revision);
        deployment.topology.putInForce(std::make_shared<const model::Revision>(revision));
    }
    return store.commit();
}

} // namespace cyano::engine
