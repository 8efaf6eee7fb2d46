#include "core/targets/local/child_files.h"

#include "core/blueprint/diff/difference.h"
#include "core/deployment/engine/child_copies.h"
#include "core/deployment/engine/snapshot_changes.h"

#include <QCryptographicHash>

namespace cyano::targets {

namespace {

void addChildFiles(QCryptographicHash &digest, const std::vector<PlannedChild> &children,
                   QSet<const BlueprintFolder *> &seen)
{
    for (const PlannedChild &child : children) {
        const BlueprintFolder &source = *child.source;
        if (!seen.contains(&source)) {
            seen.insert(&source);
            for (const dsl::BlueprintFile &file : source.blueprint()->files)
                digest.addData(QByteArray(file.document->file()->text().toUtf8() + '\0'));
            // Against a revision with no files, every file has changed.
            digest.addData(engine::digestOfChangedFiles(
                {.blueprint = source.blueprint()},
                {.blueprint = source.blueprint(), .folder = source.copyFolder()}, source.inventory().files));
        }
        addChildFiles(digest, child.children, seen);
    }
}

/// Whether the revision is of that blueprint, as it still is after a reload.
bool isRevisionOf(const model::Revision &revision, const dsl::Blueprint &blueprint)
{
    if (revision.blueprint->document().file()->path() != blueprint.document().file()->path())
        return false;
    const Result<dsl::Plan, Diagnostics> plan = dsl::makePlan(blueprint, revision.givenInputs);
    return plan && diff::compare(*revision.blueprint, plan->blueprint).isEmpty();
}

class NewerFileFinder
{
public:
    NewerFileFinder(store::Store &store, const engine::Deployed &parent)
        : m_store(store), m_folder(parent.topology.revision().folder), m_since(revisedAt(parent))
    {
    }

    const NewerFiles &files() const { return m_files; }

    void visit(const engine::Deployed &parent, const std::vector<PlannedChild> &children)
    {
        for (const model::Instance &instance : parent.topology.instances()) {
            const PlannedChild *planned = plannedFor(children, instance.node);
            const QString id = parent.record.childOf(instance.id);
            // One that an unfinished update has yet to reach has older files.
            if (!planned || id.isEmpty() || instance.revision != parent.record.revision)
                continue;
            const Result<engine::Deployed> child = engine::loadDeployed(m_store, id);
            if (!child)
                continue;
            const model::Revision &revision = child->topology.revision();
            if (const qint64 time = revisedAt(*child);
                revision.number > 1 && time > m_since
                && isRevisionOf(revision, *planned->source->blueprint())) {
                take(*planned->source, revision.folder, time);
                takeCopies(planned->children, revision.folder, time);
            }
            visit(*child, planned->children);
        }
    }

private:
    qint64 revisedAt(const engine::Deployed &deployment) const
    {
        const Result<QList<model::RevisionSummary>> revisions = m_store.revisions(deployment.record);
        return revisions && !revisions->isEmpty() ? revisions->last().createdAt : 0;
    }

    /// A child has its own copies of the blueprints below it, whose deployments may not exist yet.
    void takeCopies(const std::vector<PlannedChild> &children, const QString &revisionFolder, qint64 time)
    {
        for (const PlannedChild &child : children) {
            const QString copy =
                engine::childCopyIn(revisionFolder, QFileInfo(child.source->copyFolder()).fileName());
            if (QFileInfo::exists(copy))
                take(*child.source, copy, time);
            takeCopies(child.children, revisionFolder, time);
        }
    }

    void take(const BlueprintFolder &wanted, const QString &newerFolder, qint64 time)
    {
        const QString copy = engine::childCopyIn({}, QFileInfo(wanted.copyFolder()).fileName());
        const model::Revision inForce{.blueprint = wanted.blueprint(), .folder = m_folder + copy};
        const model::Revision newer{.blueprint = wanted.blueprint(), .folder = newerFolder};
        for (const QString &name : engine::filesThatDiffer(inForce, newer)) {
            const QString original = QDir::cleanPath(engine::originalFolderOf(newer).filePath(name));
            const QString path = engine::pathInSnapshot(copy, original);
            const QString asked = engine::pathInSnapshot(wanted.copyFolder(), original);
            const bool isUnchanged = QFileInfo::exists(asked)
                                         ? engine::haveSameContent(asked, m_folder + path)
                                         : !QFileInfo::exists(m_folder + path);
            // Children with one blueprint share its copy, which gets the latest.
            if (!isUnchanged || m_times.value(path) > time)
                continue;
            const QString content = engine::pathInSnapshot(newerFolder, original);
            m_files.insert(path, QFileInfo::exists(content) ? content : QString());
            m_times.insert(path, time);
        }
    }

    store::Store &m_store;
    /// Of the parent's revision in force.
    QString m_folder;
    qint64 m_since;
    NewerFiles m_files;
    QHash<QString, qint64> m_times;
};

} // namespace

QByteArray digestOfChildFiles(const std::vector<PlannedChild> &children)
{
    QCryptographicHash digest(QCryptographicHash::Sha256);
    QSet<const BlueprintFolder *> seen;
    addChildFiles(digest, children, seen);
    return digest.result();
}

NewerFiles findNewerChildFiles(store::Store &store, const engine::Deployed &parent,
                               const std::vector<PlannedChild> &children)
{
    NewerFileFinder finder(store, parent);
    finder.visit(parent, children);
    return finder.files();
}

engine::WriteFiles withNewerFiles(engine::WriteFiles own, NewerFiles files)
{
    return [own = std::move(own), files = std::move(files)](const QString &folder) {
        Result<> written = own(folder);
        for (auto file = files.cbegin(); written && file != files.cend(); ++file) {
            QFile::remove(folder + file.key());
            if (!file->isEmpty())
                written = engine::copyPrivately(*file, folder + file.key());
        }
        return written;
    };
}

} // namespace cyano::targets
