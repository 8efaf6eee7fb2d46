#include "core/targets/local/reload.h"

#include "core/base/language.h"
#include "core/base/tr.h"
#include "core/blueprint/diff/difference.h"
#include "core/deployment/engine/snapshot_changes.h"
#include "core/deployment/engine/staged_reload.h"
#include "core/system/secrets/vault.h"

#include <QDir>
#include <QScopedValueRollback>

namespace cyano::targets {

namespace {

struct FolderDraft
{
    std::unique_ptr<BlueprintFolder> folder;
    model::Revision revision;
};

Diagnostics reloadFailed(const QString &cause)
{
    return {{.code = "reload-failed", .summary = Tr::tr("Nothing was reloaded. %1").arg(cause)}};
}

Diagnostics needsUpdate(const model::Deployment &deployment, const SourceRange &range)
{
    return {
        {.code = "reload-needs-update",
         .range = range,
         .summary = Tr::tr("The blueprint's meaning has changed too, so nothing was reloaded."),
         .detail = Tr::tr("Undo that change, or update the deployment instead: cyano deployments update %1")
                       .arg(deployment.id)}};
}

/// Where they first differ, which may be no valid range; or nothing if they mean the same.
std::optional<SourceRange> firstDifference(const dsl::Blueprint &before, const dsl::Blueprint &after)
{
    const diff::Difference difference = diff::compare(before, after);
    for (const diff::NodeChange &node : difference.nodes) {
        if (node.kind != diff::Kind::Removed)
            return node.values.isEmpty() ? node.range : node.values.first().range;
    }
    if (!difference.isEmpty())
        return SourceRange();
    // Stored links and tasks name relationships by their keys, which reordering can exchange.
    for (const dsl::Node &node : after.nodes) {
        for (const auto &[old, fresh] : diff::pairRelationships(*before.nodes.find(node.name), node)) {
            if (!old || !fresh || old->key != fresh->key)
                return node.nameRange;
        }
    }
    return {};
}

bool hasSameSources(const model::Revision &revision, const store::Sources &sources)
{
    const auto isAsCopied = [&](const dsl::BlueprintFile &file) {
        const QString &path = file.document->file()->path();
        const QString copy = engine::pathInSnapshot(revision.folder, path);
        return !QFileInfo::exists(copy) || engine::haveSameContent(path, copy);
    };
    return engine::changedSources(*revision.blueprint).isEmpty()
           && std::ranges::all_of(revision.blueprint->files, isAsCopied)
           && std::ranges::all_of(sources.scripts,
                                  [](const QString &path) { return QFileInfo::exists(path); });
}

Result<FolderDraft, Diagnostics> readDraft(const engine::Deployed &deployment,
                                           const ImportResolverFactory &imports)
{
    const model::Revision &inForce = deployment.topology.revision();
    const QString &path = deployment.record.blueprintPath;
    if (!QFileInfo::exists(path)) {
        return Failure{reloadFailed(
            Tr::tr(
                "%1 is no longer there. If it has moved, name the new place with 'cyano deployments update'.")
                .arg(path))};
    }
    // Unedited YAML is not compiled again, so that neither a newer Cyanotype nor a changed import is in the
    // way.
    if (const Result<store::Sources> sources = store::readSources(inForce.folder);
        sources && hasSameSources(inForce, *sources))
        return FolderDraft{std::make_unique<BlueprintFolder>(inForce.blueprint, *sources), inForce};

    Result<std::unique_ptr<BlueprintFolder>> folder = BlueprintFolder::read(path, imports);
    if (!folder)
        return Failure{reloadFailed(folder.error())};
    const dsl::BlueprintPtr blueprint = (*folder)->blueprint();
    if (!blueprint->isValid())
        return Failure{blueprint->diagnostics + reloadFailed(Tr::tr("The blueprint has errors."))};
    const Result<dsl::Plan, Diagnostics> plan = dsl::makePlan(*blueprint, inForce.givenInputs);
    if (!plan)
        return Failure{needsUpdate(deployment.record, {})};
    if (const std::optional<SourceRange> place = firstDifference(*inForce.blueprint, plan->blueprint))
        return Failure{needsUpdate(deployment.record, *place)};
    return FolderDraft{std::move(*folder), draftRevision(*plan, inForce.givenInputs)};
}

QString shortList(const model::Deployment &deployment, const QStringList &paths)
{
    constexpr qsizetype most = 10;
    return namesFromFolder(deployment, paths.mid(0, most)).join(u", ")
           + (paths.size() > most ? QStringLiteral(", …") : QString());
}

} // namespace

QStringList namesFromFolder(const model::Deployment &deployment, QStringList paths)
{
    const QDir folder = QFileInfo(deployment.blueprintPath).dir();
    for (QString &path : paths)
        path = folder.relativeFilePath(path);
    return paths;
}

Reload::~Reload()
{
    if (!m_folder.isEmpty())
        QDir(m_folder).removeRecursively();
}

Diagnostics Reload::stage(const engine::Deployed &deployment, secrets::Vault &vault)
{
    const Result<FolderDraft, Diagnostics> draft = readDraft(deployment, m_imports);
    if (!draft)
        return draft.error();
    // The inventory leaves out the files that hold these.
    engine::openSecrets(vault, deployment);
    Diagnostics findings = draft->folder->takeInventory(vault, *deployment.topology.extensions());
    if (hasErrors(findings))
        return findings;
    const QStringList edited = draft->folder->changedFiles(deployment.topology.revision());
    if (!edited.isEmpty()) {
        m_name = engine::newStagedName();
        m_folder = engine::stagedFolder(deployment.record, m_name);
        if (const Result<> written =
                write(deployment.record.revision, draft->revision, draft->folder->writer());
            !written)
            return reloadFailed(written.error());
        findings += stageOlder(deployment, edited);
    }
    const QScopedValueRollback stored(threadIsNeutral, true);
    m_account = edited.isEmpty()
                    ? Tr::tr("There is nothing to reload: the folder is the same as the deployment's copy")
                    : vault.mask(Tr::tr("Reloaded %1").arg(shortList(deployment.record, edited)));
    return findings;
}

Diagnostics Reload::stageOlder(const engine::Deployed &deployment, const QStringList &edited) const
{
    const model::Revision &inForce = deployment.topology.revision();
    Diagnostics findings;
    for (const model::RevisionPtr &older : deployment.topology.revisions()) {
        if (older->number == inForce.number)
            continue;
        // An edit is the older revision's too, unless it was made to a file that the update had changed.
        QStringList taken;
        QStringList refused;
        for (const QString &path : edited) {
            const QString own = engine::pathInSnapshot(older->folder, path);
            const QString newer = engine::pathInSnapshot(inForce.folder, path);
            if (!QFileInfo::exists(path) || engine::haveSameContent(own, path))
                continue;
            const bool wasShared = !QFileInfo::exists(newer) || engine::haveSameContent(own, newer);
            if (wasShared || QFileInfo::exists(own))
                (wasShared ? taken : refused).append(path);
        }
        if (!refused.isEmpty()) {
            findings.append(
                {.severity = Severity::Warning,
                 .code = "reload-older-revision",
                 .summary =
                     Tr::tr("The instances that are still on revision %1 keep their own version of %2.")
                         .arg(QString::number(older->number), shortList(deployment.record, refused))});
        }
        const auto writeFiles = [&](const QString &folder) {
            Result<> written = engine::copySnapshot(older->folder, folder);
            for (const QString &path : std::as_const(taken)) {
                QFile::remove(engine::pathInSnapshot(folder, path));
                written =
                    written ? engine::copyPrivately(path, engine::pathInSnapshot(folder, path)) : written;
            }
            return written;
        };
        if (const Result<> written = taken.isEmpty() ? Result<>() : write(older->number, *older, writeFiles);
            !written)
            return reloadFailed(written.error());
    }
    return findings;
}

Result<> Reload::write(int replaced, model::Revision revision, const engine::WriteFiles &writeFiles) const
{
    revision.folder = m_folder + u'/' + QString::number(replaced);
    const Result<> written = writeFiles(revision.folder);
    return written ? store::writePlan(revision) : written;
}

Result<engine::Deployed> Reload::preview(const engine::Deployed &deployment) const
{
    return m_name.isEmpty() ? deployment : engine::previewReload(deployment, m_name);
}

Result<> Reload::adopt(store::Store &store, engine::Deployed &deployment) const
{
    const Result<> adopted = m_name.isEmpty() ? Result<>() : engine::adoptReload(store, deployment, m_name);
    return adopted ? adopted : fail(Tr::tr("Nothing was reloaded. %1").arg(adopted.error()));
}

} // namespace cyano::targets
