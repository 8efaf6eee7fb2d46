#include "core/targets/local/reload.h"

#include "core/base/language.h"
#include "core/base/tr.h"
#include "core/blueprint/diff/difference.h"
#include "core/deployment/engine/snapshot_changes.h"
#include "core/deployment/engine/staged_reload.h"
#include "core/system/platform/run_lock.h"
#include "core/system/secrets/vault.h"
#include "core/targets/local/failing_scripts.h"

#include <QDir>
#include <QScopedValueRollback>

namespace cyano::targets {

namespace {

struct FolderDraft
{
    std::shared_ptr<BlueprintFolder> folder;
    model::Revision revision;
};

Diagnostics reloadFailed(const QString &cause)
{
    return {{.code = "reload-failed", .summary = Tr::tr("Nothing was reloaded. %1").arg(cause)}};
}

Diagnostics needsUpdate(const QString &deploymentId, const SourceRange &range)
{
    return {
        {.code = "reload-needs-update",
         .range = range,
         .summary = Tr::tr("The blueprint's meaning has changed too, so nothing was reloaded."),
         .detail = Tr::tr("Undo that change, or update the deployment instead: cyano deployments update %1")
                       .arg(deploymentId)}};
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

Result<FolderDraft, Diagnostics> draftFrom(const std::shared_ptr<BlueprintFolder> &folder,
                                           const model::Revision &inForce, const QString &askedId)
{
    const dsl::BlueprintPtr blueprint = folder->blueprint();
    if (!blueprint->isValid())
        return Failure{blueprint->diagnostics + reloadFailed(Tr::tr("The blueprint has errors."))};
    const Result<dsl::Plan, Diagnostics> plan = dsl::makePlan(*blueprint, inForce.givenInputs);
    if (!plan)
        return Failure{needsUpdate(askedId, {})};
    if (const std::optional<SourceRange> place = firstDifference(*inForce.blueprint, plan->blueprint))
        return Failure{needsUpdate(askedId, *place)};
    return FolderDraft{folder, draftRevision(*plan, inForce.givenInputs)};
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
    return draftFrom(std::move(*folder), inForce, deployment.record.id);
}

QString shortList(const model::Deployment &deployment, const QStringList &paths)
{
    constexpr qsizetype most = 10;
    return namesFromFolder(deployment, paths.mid(0, most)).join(u", ")
           + (paths.size() > most ? QStringLiteral(", …") : QString());
}

/// What a reload does to a revision that an unfinished update has left instances on.
struct OlderEdits
{
    /// The user's file for each of the revision's original paths that gets it.
    QMap<QString, QString> taken;
    /// The failing scripts among those.
    QStringList mended;
    /// Edited files of which it keeps its own version.
    QStringList refused;
    /// Failing scripts that the folder no longer has.
    QStringList missing;
};

/// The path that a file of one revision has in another, whose blueprint may have been in another folder.
QString counterpartOf(const QString &path, const model::Revision &from, const model::Revision &to)
{
    const QString name = engine::originalFolderOf(from).relativeFilePath(path);
    const bool isElsewhere =
        name.startsWith(u"../") && QFileInfo::exists(engine::pathInSnapshot(to.folder, path));
    return isElsewhere ? path : QDir::cleanPath(engine::originalFolderOf(to).filePath(name));
}

OlderEdits editsFor(const model::Revision &older, const model::Revision &inForce, const QStringList &edited,
                    const QStringList &failing, const QStringList &inventory)
{
    const auto copyOf = [&](const QString &original) {
        return engine::pathInSnapshot(older.folder, original);
    };
    OlderEdits edits;
    // A failing script is taken whatever the update did to it, or its instance could never move on.
    for (const QString &original : failing) {
        if (!QFileInfo::exists(copyOf(original)))
            continue;
        // The error names the original, so that is where it may have been mended.
        const bool isMendedThere =
            QFileInfo::exists(original) && !engine::haveSameContent(original, copyOf(original));
        const QString path = isMendedThere ? original : counterpartOf(original, older, inForce);
        if (!QFileInfo::exists(path)) {
            edits.missing.append(path);
        } else if (!engine::haveSameContent(path, copyOf(original))) {
            edits.taken.insert(original, path);
            edits.mended.append(path);
        }
    }
    // A mended script may use files that are new.
    for (const QString &path : edits.mended.isEmpty() ? QStringList() : inventory) {
        if (const QString original = counterpartOf(path, inForce, older);
            !QFileInfo::exists(copyOf(original)))
            edits.taken.insert(original, path);
    }
    // Any other edit is the older revision's too, unless it was made to a file that the update had changed.
    for (const QString &path : edited) {
        const QString original = counterpartOf(path, inForce, older);
        const QString own = copyOf(original);
        const QString newer = engine::pathInSnapshot(inForce.folder, path);
        if (edits.taken.contains(original) || !QFileInfo::exists(path) || engine::haveSameContent(own, path))
            continue;
        if (!QFileInfo::exists(newer) || engine::haveSameContent(own, newer))
            edits.taken.insert(original, path);
        else if (QFileInfo::exists(own))
            edits.refused.append(path);
    }
    return edits;
}

Diagnostics warningsOn(const OlderEdits &edits, const model::Deployment &deployment, int revision)
{
    Diagnostics warnings;
    const auto warn = [&](const QStringList &paths, const QString &summary, const QString &detail) {
        if (paths.isEmpty())
            return;
        warnings.append({.severity = Severity::Warning,
                         .code = "reload-older-revision",
                         .summary = summary.arg(QString::number(revision), shortList(deployment, paths)),
                         .detail = detail});
    };
    warn(
        edits.refused, Tr::tr("The instances that are still on revision %1 keep their own version of %2."),
        Tr::tr(
            "A file that the update changed is reloaded for these instances only if it is a script that has failed on them."));
    warn(edits.missing,
         Tr::tr("Revision %1's copy of %2 has failed, and the folder no longer has that file."),
         Tr::tr("To replace the copy, put a mended file there and reload again."));
    return warnings;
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

Diagnostics Reload::stageChildren(store::Store &store, const RunEnvironment &environment,
                                  const engine::Deployed &deployment, const ChildPlans &plans)
{
    Diagnostics findings;
    for (const model::Instance &instance : deployment.topology.instances()) {
        const QString childId = deployment.record.childOf(instance.id);
        const PlannedChild *planned = plannedFor(plans.children, instance.node);
        // One that an unfinished update has yet to reach may have another blueprint.
        if (childId.isEmpty() || !planned || instance.revision != deployment.record.revision)
            continue;
        const Result<engine::Deployed> child = environment.load(store, childId);
        if (!child)
            return reloadFailed(child.error());
        Reload &reload = *m_children.emplace_back(std::make_unique<Reload>(m_imports));
        reload.m_source = planned->source;
        reload.m_askedId = m_askedId;
        secrets::Vault vault = environment.vault();
        for (const Diagnostic &finding : reload.stage(store, environment, *child, vault))
            findings.append(seenFromParent(finding, {instance.node}));
    }
    return findings;
}

Diagnostics Reload::stage(store::Store &store, const RunEnvironment &environment,
                          const engine::Deployed &deployment, secrets::Vault &vault)
{
    m_deployment = deployment.record;
    if (!m_source)
        m_askedId = deployment.record.id;
    const model::Revision &inForce = deployment.topology.revision();
    const Result<FolderDraft, Diagnostics> draft =
        m_source ? draftFrom(m_source, inForce, m_askedId) : readDraft(deployment, m_imports);
    if (!draft)
        return draft.error();
    // The inventory leaves out the files that hold these.
    engine::openSecrets(vault, deployment);
    ChildBlueprints children(m_imports, library::Download::IfMissing);
    const ChildPlans plans = planChildren(deployment, children, store, vault, environment);
    if (hasErrors(plans.findings))
        return plans.findings;
    Diagnostics findings = stageChildren(store, environment, deployment, plans);
    findings += children.takeInventories(*draft->folder, vault, *environment.extensions());
    if (hasErrors(findings))
        return findings;

    QStringList edited = draft->folder->changedFiles(inForce) + children.changedFiles(inForce.folder);
    edited.removeDuplicates();
    const Result<FailingScripts> failing = findFailingScripts(store, deployment);
    if (!failing)
        return reloadFailed(failing.error());
    QMap<int, OlderEdits> olderEdits;
    for (const model::RevisionPtr &older : deployment.topology.revisions()) {
        if (older->number == deployment.record.revision)
            continue;
        const OlderEdits edits = editsFor(*older, deployment.topology.revision(), edited,
                                          failing->value(older->number), draft->folder->inventory().files);
        findings += warningsOn(edits, deployment.record, older->number);
        if (!edits.taken.isEmpty())
            olderEdits.insert(older->number, edits);
    }
    // The revision in force is the latest, so it is replaced whenever an older one is.
    if (!edited.isEmpty() || !olderEdits.isEmpty()) {
        m_name = engine::newStagedName();
        m_folder = engine::stagedFolder(deployment.record, m_name);
        Result<> written =
            write(deployment.record.revision, draft->revision, children.writerWith(draft->folder->writer()));
        for (auto edits = olderEdits.cbegin(); written && edits != olderEdits.cend(); ++edits)
            written = writeOlder(*deployment.topology.revisions().value(edits.key()), edits->taken);
        if (!written)
            return reloadFailed(written.error());
    }

    const QScopedValueRollback stored(threadIsNeutral, true);
    QStringList lines;
    if (!edited.isEmpty())
        lines.append(Tr::tr("Reloaded %1").arg(shortList(deployment.record, edited)));
    for (auto edits = olderEdits.cbegin(); edits != olderEdits.cend(); ++edits) {
        if (!edits->mended.isEmpty()) {
            lines.append(Tr::tr("Reloaded %1 for the instances that are still on revision %2")
                             .arg(shortList(deployment.record, edits->mended), QString::number(edits.key())));
        }
    }
    for (const Reload *child : lines.isEmpty() ? stagedBelow() : QList<const Reload *>())
        lines.append(child->m_account);
    m_account = lines.isEmpty()
                    ? Tr::tr("There is nothing to reload: the folder is the same as the deployment's copy")
                    : vault.mask(lines.join(u'\n'));
    return findings;
}

Result<> Reload::writeOlder(const model::Revision &older, const QMap<QString, QString> &files) const
{
    return write(older.number, older, [&](const QString &folder) {
        Result<> written = engine::copySnapshot(older.folder, folder);
        for (auto file = files.cbegin(); written && file != files.cend(); ++file) {
            const QString copy = engine::pathInSnapshot(folder, file.key());
            QFile::remove(copy);
            written = engine::copyPrivately(file.value(), copy);
        }
        return written;
    });
}

Result<> Reload::write(int replaced, model::Revision revision, const engine::WriteFiles &writeFiles) const
{
    revision.folder = m_folder + u'/' + QString::number(replaced);
    const Result<> written = writeFiles(revision.folder);
    return written ? store::writePlan(revision) : written;
}

Result<engine::Deployed> Reload::preview(const engine::Deployed &deployment) const
{
    const QList<const Reload *> all = stagedBelow() << this;
    for (const Reload *staged : all) {
        if (!staged->m_name.isEmpty() && staged->m_deployment.key == deployment.record.key)
            return engine::previewReload(deployment, staged->m_name);
    }
    return deployment;
}

QList<const Reload *> Reload::stagedBelow() const
{
    QList<const Reload *> staged;
    for (const std::unique_ptr<Reload> &child : m_children) {
        staged += child->stagedBelow();
        if (!child->m_name.isEmpty())
            staged.append(child.get());
    }
    return staged;
}

Result<> Reload::adoptInChildren(store::Store &store) const
{
    const QList<const Reload *> staged = stagedBelow();
    std::vector<std::unique_ptr<platform::RunLock>> locks;
    for (const Reload *child : staged) {
        auto lock = platform::RunLock::take(store::folderOf(child->m_deployment));
        if (!lock)
            return lock.failure();
        if (!*lock) {
            return fail(Tr::tr("Nothing was reloaded. %1")
                            .arg(Tr::tr("The child '%1' is running. Wait for it, or cancel its execution.")
                                     .arg(child->m_deployment.id)));
        }
        locks.push_back(std::move(*lock));
    }
    for (const Reload *child : staged) {
        Result<engine::Deployed> deployment = engine::loadDeployed(store, child->m_deployment.id);
        const Result<> adopted =
            deployment ? engine::adoptReload(store, *deployment, child->m_name) : deployment.failure();
        if (!adopted)
            return adopted;
    }
    return {};
}

Result<> Reload::adopt(store::Store &store, engine::Deployed &deployment) const
{
    if (const Result<> below = adoptInChildren(store); !below)
        return below;
    const Result<> adopted = m_name.isEmpty() ? Result<>() : engine::adoptReload(store, deployment, m_name);
    return adopted ? adopted : fail(Tr::tr("Nothing was reloaded. %1").arg(adopted.error()));
}

} // namespace cyano::targets
