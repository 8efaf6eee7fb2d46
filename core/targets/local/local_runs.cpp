#include "core/deployment/engine/typed_passwords.h"
#include "core/targets/local/local_parts.h"
#include "core/targets/local/view_reader.h"

namespace cyano::targets {

namespace {

class LocalRuns : public Runs
{
public:
    explicit LocalRuns(LocalWorkers &workers) : m_workers(workers) {}

    Async<Launch> start(const RunRequest &request) override
    {
        return m_workers.launch(&Launcher::start, request);
    }

    Async<Launch> resume(const ResumeRequest &request) override
    {
        return m_workers.launch(&Launcher::resume, request);
    }

    Async<> cancel(const QString &executionId, bool kill) override
    {
        return m_workers.launch(&Launcher::cancel, executionId, kill);
    }

    Async<> intervene(const QString &executionId, const model::Intervention &intervention) override
    {
        return m_workers.launch(&Launcher::intervene, executionId, intervention);
    }

    Async<model::Execution> execution(const QString &executionId) override
    {
        return m_workers.withStore([=](store::Store &store) {
            Result<model::Execution> found = store.execution(executionId);
            if (found)
                engine::hideTypedPasswords(*found);
            return found;
        });
    }

    Async<QList<model::Event>> events(const model::EventQuery &query) override
    {
        return m_workers.withStore([=](store::Store &store) { return store.events(query); });
    }

    Async<QList<model::TaskRecord>> tasks(const QString &executionId) override
    {
        return m_workers.withStore([=](store::Store &store) -> Result<QList<model::TaskRecord>> {
            const Result<model::Execution> execution = store.execution(executionId);
            const auto tasks = execution ? store.tasks(*execution) : execution.failure();
            if (!tasks)
                return tasks.failure();
            return withSecretsHidden(tasks->records);
        });
    }

    Async<QList<model::Attempt>> attempts(const QString &executionId) override
    {
        return m_workers.withStore([=](store::Store &store) {
            const Result<model::Execution> execution = store.execution(executionId);
            return execution ? store.attempts(*execution) : execution.failure();
        });
    }

private:
    LocalWorkers &m_workers;
};

} // namespace

std::unique_ptr<Runs> makeLocalRuns(LocalWorkers &workers)
{
    return std::make_unique<LocalRuns>(workers);
}

} // namespace cyano::targets
