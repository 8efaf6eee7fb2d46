#include "core/base/tr.h"
#include "core/deployment/engine/typed_passwords.h"
#include "core/targets/local/local_parts.h"
#include "core/targets/updates.h"

namespace cyano::targets {

namespace {

Result<model::RevisionPtr> readRevision(store::Store &store, const QString &deploymentId, int number)
{
    const Result<model::Deployment> deployment = store.deployment(deploymentId);
    if (!deployment)
        return deployment.failure();
    if (number < 1 || number > deployment->revision) {
        return fail(Tr::tr("The deployment '%1' has no revision %2. Its latest is %3.")
                        .arg(deploymentId, QString::number(number), QString::number(deployment->revision)));
    }
    return store.revision(*deployment, number);
}

class LocalUpdates : public Updates
{
public:
    explicit LocalUpdates(LocalWorkers &workers) : m_workers(workers) {}

    Async<model::UpdatePreview> preview(const UpdateRequest &) override
    {
        return answerWith<model::UpdatePreview>(fail(QString("Not built yet.")));
    }

    Async<Launch> start(const UpdateRequest &) override
    {
        return answerWith<Launch>(fail(QString("Not built yet.")));
    }

    Async<QList<model::RevisionSummary>> revisions(const QString &deploymentId) override
    {
        return m_workers.withStore([=](store::Store &store) {
            const Result<model::Deployment> deployment = store.deployment(deploymentId);
            return deployment ? store.revisions(*deployment) : deployment.failure();
        });
    }

    Async<model::RevisionPtr> revision(const QString &deploymentId, int number) override
    {
        return m_workers.withStore([=](store::Store &store) -> Result<model::RevisionPtr> {
            const Result<model::RevisionPtr> stored = readRevision(store, deploymentId, number);
            if (!stored)
                return stored;
            model::Revision shown = **stored;
            shown.inputs = engine::hideTypedPasswords(shown.inputs).map();
            shown.givenInputs = engine::hideTypedPasswords(shown.givenInputs).map();
            return std::make_shared<const model::Revision>(shown);
        });
    }

    Async<diff::Difference> compare(const QString &deploymentId, int before, int after) override
    {
        return m_workers.withStore([=](store::Store &store) -> Result<diff::Difference> {
            const Result<model::RevisionPtr> one = readRevision(store, deploymentId, before);
            const Result<model::RevisionPtr> other = one ? readRevision(store, deploymentId, after) : one;
            if (!other)
                return other.failure();
            return diff::compare(*(*one)->blueprint, *(*other)->blueprint);
        });
    }

private:
    LocalWorkers &m_workers;
};

} // namespace

std::unique_ptr<Updates> makeLocalUpdates(LocalWorkers &workers)
{
    return std::make_unique<LocalUpdates>(workers);
}

} // namespace cyano::targets
