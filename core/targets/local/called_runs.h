#pragma once

#include "core/base/language.h"
#include "core/base/threads.h"
#include "core/deployment/engine/execution_service.h"
#include "core/targets/local/launcher.h"

namespace cyano::targets {

/// Starts and follows executions in other deployments, for one run. It reads the run's own connection to the
/// store, and makes every change on a thread of its own.
class CalledRuns : public engine::ExecutionService
{
public:
    template <typename T>
    using Step = Async<T, engine::ServiceError>;
    template <typename T>
    using Change = std::function<Result<T, engine::ServiceError>(Launcher &, store::Store &)>;
    using Begin = std::function<Result<Launch>(Launcher &)>;

    CalledRuns(RunEnvironment &environment, store::Store &store, secrets::Vault &vault, model::Execution run)
        : m_environment(environment), m_store(store), m_vault(vault), m_run(std::move(run))
    {
    }

    Async<std::optional<model::Deployment>> find(QString deploymentId) override;
    Async<engine::Deployed> load(QString deploymentId) override;
    Async<QList<model::Execution>> executionsOf(QString deploymentId) override;
    Async<model::Execution> execution(QString executionId) override;
    Async<QList<model::Event>> events(model::EventQuery query) override;
    Async<QStringList> liveServices() override;
    Step<engine::StartedRun> start(engine::RunOrder order) override;
    Async<model::Execution> follow(engine::StartedRun run, std::chrono::milliseconds limit,
                                   Relay relay) override;
    Async<> cancel(QString executionId, bool kill) override;
    Async<QString> causeOf(model::Execution execution) override;

    const model::Execution &run() const { return m_run; }
    Commission commissionFor(const engine::RunOrder &order) const;
    /// Those of the run that hold for what it starts.
    model::RunOptions inheritedOptions() const;

    template <typename T>
    Step<T> change(Commission commission, Change<T> work)
    {
        return m_pool.run([this, commission = std::move(commission), work = std::move(work),
                           isNeutral = threadIsNeutral]() -> Result<T, engine::ServiceError> {
            threadIsNeutral = isNeutral;
            const Result<std::unique_ptr<store::Store>> store = m_environment.openStore();
            if (!store)
                return Failure<engine::ServiceError>{store.error()};
            Launcher launcher(**store, m_environment, commission);
            return work(launcher, **store);
        });
    }

    /// The same, once nothing runs in the order's deployment.
    template <typename T>
    Step<T> changeInTurn(engine::RunOrder order, Commission commission, Change<T> work)
    {
        const QDeadlineTimer patience(order.patience);
        for (;;) {
            co_await awaitTurn(order, patience);
            const qsizetype before = countRunsOfOthers(order.deploymentId, commission.caller);
            Result<T, engine::ServiceError> result = co_await attempt(change<T>(commission, work));
            // Another may have been quicker, and may even have ended by now.
            if (result
                || (!activeIn(order.deploymentId)
                    && countRunsOfOthers(order.deploymentId, commission.caller) == before))
                co_return result;
        }
    }

    /// Takes up what the order's task has started before, or else has `begin` start it.
    Step<engine::StartedRun> startOrTakeUp(engine::RunOrder order, Commission commission, Begin begin);

private:
    std::optional<model::Execution> activeIn(const QString &deploymentId);
    qsizetype countRunsOfOthers(const QString &deploymentId, const model::Caller &caller);
    Step<void> awaitTurn(engine::RunOrder order, QDeadlineTimer patience);
    Result<> relayEvents(const model::Execution &execution, qint64 &afterEvent, const Relay &relay);

    /// They mostly wait for the disk, but more would only queue for the store.
    static constexpr int threads = 4;

    RunEnvironment &m_environment;
    store::Store &m_store;
    secrets::Vault &m_vault;
    model::Execution m_run;
    WorkerPool m_pool{threads};
};

/// All of the errors among a pre-flight's findings, as one.
engine::ServiceError refusalFrom(const Diagnostics &findings);

} // namespace cyano::targets
