#include "core/base/tr.h"
#include "core/deployment/engine/typed_passwords.h"
#include "core/targets/local/local_parts.h"
#include "core/targets/local/view_reader.h"

#include <QProcess>

namespace cyano::targets {

namespace {

/// In a process of its own, since Terraform's work takes over that process's signals and terminal.
Result<> runRepair(const RunEnvironment &environment, const ModuleRepair &repair)
{
    if (environment.isRehearsal() || !QStringList{"unlock", "adopt", "replace"}.contains(repair.verb))
        return fail(Tr::tr("This works only for a deployment on this machine."));
    QStringList words{"terraform", repair.verb,         "--manager", "local",
                      "-d",        repair.deploymentId, "-n",        repair.instanceId};
    if (!repair.argument.isEmpty())
        words << "--" << repair.argument;
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(environment.programFolder() + "/cyano", words);
    if (!process.waitForFinished(-1))
        return fail(Tr::tr("%1 cannot be started: %2.").arg(process.program(), process.errorString()));
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return fail(QString::fromUtf8(process.readAll()).trimmed());
    return {};
}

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

    Async<> repairModule(const ModuleRepair &repair) override
    {
        return m_workers.run(
            [environment = &m_workers.environment(), repair] { return runRepair(*environment, repair); });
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
