#include "core/targets/local/local_target.h"

#include "core/base/tr.h"
#include "core/targets/local/local_fleet.h"
#include "core/targets/local/local_parts.h"
#include "core/targets/local/rehearsal_environment.h"
#include "core/targets/updates.h"

#include <QMetaMethod>

namespace cyano::targets {

namespace {

class LocalTarget : public Target
{
public:
    explicit LocalTarget(std::unique_ptr<RunEnvironment> environment)
        : m_workers(std::move(environment)),
          m_deployments(makeLocalDeployments(
              m_workers, *this,
              [this] { return isSignalConnected(QMetaMethod::fromSignal(&Target::deploymentsChanged)); })),
          m_runs(makeLocalRuns(m_workers)),
          m_updates(makeLocalUpdates(m_workers)),
          m_secrets(makeLocalSecrets(m_workers))
    {
    }

    QString name() const override { return isRehearsal() ? Tr::tr("Rehearsal") : Tr::tr("This machine"); }
    Result<> can(Ability ability) const override
    {
        if (ability == Ability::PretendFailure && !isRehearsal())
            return fail(Tr::tr("Only a rehearsal can make an operation fail."));
        if (ability == Ability::Reload && isRehearsal())
            return fail(Tr::tr("A rehearsal runs no scripts, so it has nothing to reload."));
        if (ability == Ability::Secrets && isRehearsal())
            return fail(Tr::tr("A rehearsal uses no secrets."));
        return {};
    }
    bool isRehearsal() const override { return m_workers.environment().isRehearsal(); }

    Deployments &deployments() override { return *m_deployments; }
    Runs &runs() override { return *m_runs; }
    Updates &updates() override { return *m_updates; }
    Secrets &secrets() override { return *m_secrets; }
    Fleet *fleet() override
    {
        if (!m_fleet && !isRehearsal())
            m_fleet = makeLocalFleet(m_workers.environment().programFolder());
        return m_fleet.get();
    }

    Async<std::shared_ptr<Target>> rehearsal(const QString &deploymentId) override
    {
        return targetIn(m_workers.run(
            [real = &m_workers.environment(), deploymentId]() -> Result<std::unique_ptr<RunEnvironment>> {
                auto environment =
                    std::make_unique<RehearsalEnvironment>(real->pluginList(), real->programFolder());
                if (const Result<> prepared = environment->prepare(*real, deploymentId); !prepared)
                    return prepared.failure();
                return {std::move(environment)};
            }));
    }

private:
    /// A target belongs to the thread that makes it, so it is not made with its environment.
    static Async<std::shared_ptr<Target>> targetIn(Async<std::unique_ptr<RunEnvironment>> preparing)
    {
        std::unique_ptr<RunEnvironment> environment = co_await preparing;
        co_return std::shared_ptr<Target>(std::make_shared<LocalTarget>(std::move(environment)));
    }

    LocalWorkers m_workers;
    std::unique_ptr<Deployments> m_deployments;
    std::unique_ptr<Runs> m_runs;
    std::unique_ptr<Updates> m_updates;
    std::unique_ptr<Secrets> m_secrets;
    std::unique_ptr<Fleet> m_fleet;
};

} // namespace

std::unique_ptr<Target> makeLocalTarget(const engine::PluginList &plugins, const QString &programFolder)
{
    return std::make_unique<LocalTarget>(std::make_unique<RunEnvironment>(
        plugins, programFolder.isEmpty() ? QCoreApplication::applicationDirPath() : programFolder));
}

} // namespace cyano::targets
