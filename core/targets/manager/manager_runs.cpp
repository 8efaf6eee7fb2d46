#include "core/base/tr.h"
#include "core/targets/manager/leftovers.h"
#include "core/targets/manager/manager_parts.h"
#include "core/targets/manager/runs.h"
#include "core/targets/manager/view_reader.h"

namespace cyano::manager {

namespace {

Step<model::Execution> readWithLeftovers(Client &client, QString executionId)
{
    model::Execution execution = co_await readExecution(client, executionId);
    execution.leftovers = co_await leftoversOf(client, execution);
    co_return execution;
}

class RestRuns : public targets::Runs
{
public:
    RestRuns(Worker &worker, Profile profile, targets::Target &target)
        : m_worker(worker), m_profile(std::move(profile)), m_target(target)
    {
    }

    Async<targets::Launch> start(const targets::RunRequest &request) override
    {
        if (request.reload)
            return answerWith<targets::Launch>(m_target.can(targets::Ability::Reload).failure());
        return m_worker.ask(startRun, request);
    }
    Async<targets::Launch> resume(const targets::ResumeRequest &request) override
    {
        if (request.reload)
            return answerWith<targets::Launch>(m_target.can(targets::Ability::Reload).failure());
        return m_worker.ask(resumeRun, request.executionId, request.resetsOperations);
    }
    Async<> repairModule(const targets::ModuleRepair &) override
    {
        return answerWith<void>(fail(Tr::tr("This works only for a deployment on this machine.")));
    }
    Async<> cancel(const QString &executionId, bool kill) override
    {
        return m_worker.ask(cancelRun, executionId, kill);
    }
    Async<> intervene(const QString &, const model::Intervention &intervention) override
    {
        if (intervention.kind == model::Intervention::Kind::SetProperty)
            return m_worker.ask(setProperty, intervention);
        return answerWith(m_target.can(targets::Ability::Pause).failure());
    }

    Async<model::Execution> execution(const QString &executionId) override
    {
        return m_worker.ask(readWithLeftovers, executionId);
    }
    Async<QList<model::Event>> events(const model::EventQuery &query) override
    {
        if (query.removedKey.isEmpty())
            return m_worker.ask(findEvents, query);
        return inBackground([profile = m_profile, query] { return keptEvents(profile, query); });
    }
    Async<QList<model::TaskRecord>> tasks(const QString &executionId) override
    {
        return m_worker.ask(ViewReader::tasks, executionId);
    }
    Async<QList<model::Attempt>> attempts(const QString &executionId) override
    {
        return m_worker.ask(ViewReader::attempts, executionId);
    }

private:
    Worker &m_worker;
    Profile m_profile;
    targets::Target &m_target;
};

} // namespace

std::unique_ptr<targets::Runs> makeRuns(Worker &worker, const Profile &profile, targets::Target &target)
{
    return std::make_unique<RestRuns>(worker, profile, target);
}

} // namespace cyano::manager
