#include "core/deployment/engine/shown_changes.h"
#include "core/deployment/engine/typed_passwords.h"
#include "core/targets/local/local_parts.h"
#include "core/targets/local/update_draft.h"
#include "core/targets/updates.h"

namespace cyano::targets {

namespace {

Result<model::RevisionPtr> revisionOf(store::Store &store, const QString &deploymentId, int number)
{
    const Result<model::Deployment> deployment = store.deployment(deploymentId);
    return deployment ? readRevision(store, *deployment, number) : deployment.failure();
}

class LocalUpdates : public Updates
{
public:
    explicit LocalUpdates(LocalWorkers &workers) : m_workers(workers) {}

    Async<model::UpdatePreview> preview(const UpdateRequest &request) override
    {
        return m_workers.launch(&Launcher::previewUpdate, request);
    }

    Async<Launch> start(const UpdateRequest &request) override
    {
        return m_workers.launch(&Launcher::update, request);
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
            const Result<model::RevisionPtr> stored = revisionOf(store, deploymentId, number);
            if (!stored)
                return stored;
            model::Revision shown = **stored;
            shown.inputs = engine::hideTypedPasswords(shown.inputs).map();
            return std::make_shared<const model::Revision>(shown);
        });
    }

    Async<diff::Difference> compare(const QString &deploymentId, int before, int after) override
    {
        return m_workers.withStore([environment = &m_workers.environment(), deploymentId, before,
                                    after](store::Store &store) -> Result<diff::Difference> {
            const Result<model::RevisionPtr> one = revisionOf(store, deploymentId, before);
            const Result<model::RevisionPtr> other = one ? revisionOf(store, deploymentId, after) : one;
            if (!other)
                return other.failure();
            diff::Difference difference = diff::compare(*(*one)->blueprint, *(*other)->blueprint);
            engine::hideSecrets(difference, environment->vault());
            return difference;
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
