#include "core/base/tr.h"
#include "core/targets/manager/manager_parts.h"
#include "core/targets/updates.h"

namespace cyano::manager {

namespace {

class ManagerUpdates : public targets::Updates
{
public:
    Async<model::UpdatePreview> preview(const targets::UpdateRequest &) override
    {
        return answerWith<model::UpdatePreview>(fail(noUpdates()));
    }

    Async<targets::Launch> start(const targets::UpdateRequest &) override
    {
        return answerWith<targets::Launch>(fail(noUpdates()));
    }

    Async<QList<model::RevisionSummary>> revisions(const QString &) override
    {
        return answerWith<QList<model::RevisionSummary>>(fail(noRevisions()));
    }

    Async<model::RevisionPtr> revision(const QString &, int) override
    {
        return answerWith<model::RevisionPtr>(fail(noRevisions()));
    }

    Async<diff::Difference> compare(const QString &, int, int) override
    {
        return answerWith<diff::Difference>(fail(noRevisions()));
    }

private:
    static QString noUpdates()
    {
        return Tr::tr("Cyanotype cannot update a deployment on a manager. Use 'cfy deployments update'.");
    }

    static QString noRevisions() { return Tr::tr("A manager keeps no revisions of a deployment."); }
};

} // namespace

std::unique_ptr<targets::Updates> makeUpdates()
{
    return std::make_unique<ManagerUpdates>();
}

} // namespace cyano::manager
