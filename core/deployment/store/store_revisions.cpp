// How the Store reads and writes revisions.

#include "core/deployment/store/store.h"

#include "core/base/tr.h"
#include "core/deployment/store/first_revision.h"
#include "core/deployment/store/revision_files.h"
#include "core/deployment/store/rows.h"

#include <QDateTime>

namespace cyano::store {

using namespace model;

QString folderOf(const Deployment &deployment, int revision)
{
    Q_ASSERT(revision >= 1);
    // The first stays where releases without revisions kept the files, since runtime properties may name
    // them.
    return revision == 1 ? folderOf(deployment)
                         : QString(folderOf(deployment) + "/revisions/" + QString::number(revision));
}

Result<QList<RevisionSummary>> Store::revisions(const Deployment &deployment)
{
    const auto read = [&] {
        return readAll(
            m_database,
            "SELECT number, created_at, blueprint_path FROM revisions WHERE deployment = ? ORDER BY number",
            {deployment.serial},
            [](Columns row) { return RevisionSummary{row.smallNumber(), row.number(), row.text()}; });
    };
    if (Result<QList<RevisionSummary>> all = read(); !all || !all->isEmpty())
        return all;
    // This failed when the store was opened, and now says why.
    const Result<> made = makeFirstRevision(m_database.path(), deployment);
    return made ? read() : made.failure();
}

Result<RevisionPtr> Store::revision(const Deployment &deployment, int number)
{
    const Result<QList<RevisionSummary>> all = revisions(deployment);
    if (!all)
        return all.failure();
    if (std::ranges::count(*all, number, &RevisionSummary::number) == 0)
        return fail(
            Tr::tr("The deployment '%1' has no revision %2.").arg(deployment.id, QString::number(number)));
    Result<Revision> revision = readPlan(folderOf(deployment, number));
    if (!revision)
        return revision.failure();
    revision->number = number;
    return std::make_shared<const Revision>(std::move(*revision));
}

void Store::addRevision(Deployment &deployment, const Revision &revision)
{
    Q_ASSERT(revision.folder == folderOf(deployment, revision.number));
    deployment.revision = revision.number;
    deployment.blueprintPath = revision.blueprint->document().file()->path();
    deployment.inputs = revision.givenInputs;
    m_database.write("INSERT INTO revisions VALUES (?, ?, ?, ?)",
                     {deployment.serial, revision.number,
                      revision.number == 1 ? deployment.createdAt : QDateTime::currentMSecsSinceEpoch(),
                      deployment.blueprintPath});
    m_database.write(
        "UPDATE deployments SET revision = ?, blueprint_path = ?, inputs = ?, labels = ?, providers = ? WHERE serial = ?",
        {deployment.revision, deployment.blueprintPath, encode(deployment.inputs), encodeLabels(deployment),
         encode(Value::fromStrings(deployment.providers)), deployment.serial});
}

void Store::moveExecutions(const Deployment &deployment, int from, int to)
{
    m_database.write(
        "UPDATE executions SET revision = ? WHERE deployment = ? AND revision = ? AND status != ?",
        {to, deployment.serial, from, statusName(Status::Terminated)});
}

} // namespace cyano::store
