#include "core/targets/manager/manager_target.h"

#include "core/base/tr.h"
#include "core/targets/manager/fleet.h"
#include "core/targets/manager/manager_parts.h"
#include "core/targets/updates.h"

#include <QMetaMethod>

namespace cyano::manager {

using namespace targets;

namespace {

class RestTarget final : public ManagerTarget
{
public:
    RestTarget(Profile profile, const library::ImportOptions &imports, TargetFactory makeLocal)
        : m_profile(std::move(profile)),
          m_makeLocal(std::move(makeLocal)),
          m_worker([this, imports] { return makeConnection(imports); }),
          m_deployments(makeDeployments(m_worker, m_profile)),
          m_runs(makeRuns(m_worker, m_profile, *this)),
          m_updates(makeUpdates(m_worker)),
          m_secrets(makeSecrets(m_worker)),
          m_fleet(makeFleet(m_worker, *this)),
          m_manager(makeManager(m_worker))
    {
    }

    const Profile &profile() const override { return m_profile; }
    QString name() const override { return m_profile.name; }
    std::optional<Outage> outage() const override { return m_outage; }
    bool isRehearsal() const override { return false; }

    Deployments &deployments() override { return *m_deployments; }
    Runs &runs() override { return *m_runs; }
    Updates &updates() override { return *m_updates; }
    Secrets &secrets() override { return *m_secrets; }
    Fleet *fleet() override { return m_fleet.get(); }
    Manager *manager() override { return m_manager.get(); }

    Result<> can(Ability ability) const override
    {
        switch (ability) {
        case Ability::Rehearse:
            return fail(Tr::tr("A manager's deployment cannot be rehearsed, but its blueprint can."));
        case Ability::Pause:
            return fail(
                Tr::tr("A manager cannot pause a run. Use breakpoints on this machine or in a rehearsal."));
        case Ability::PretendFailure:
            return fail(Tr::tr("Only a rehearsal can make an operation fail."));
        case Ability::Replay:
            return fail(Tr::tr("A manager keeps no history of states and runtime properties to replay."));
        case Ability::Reload:
            return fail(
                Tr::tr("A manager runs the files that were uploaded to it, and cannot reload them. To "
                       "change them, use 'cyano deployments update'."));
        case Ability::FinishOnCancel:
            return fail(
                Tr::tr("The manager starts nothing more. It does not wait for the running operations, and a "
                       "resume may not repeat them."));
        default:
            return {};
        }
    }

    Async<std::shared_ptr<Target>> rehearsal(const QString &deploymentId) override
    {
        if (!deploymentId.isEmpty())
            return answerWith<std::shared_ptr<Target>>(can(Ability::Rehearse).failure());
        Q_ASSERT(m_makeLocal);
        if (!m_local)
            m_local = m_makeLocal();
        return m_local->rehearsal({});
    }

private:
    /// On the worker's thread.
    std::unique_ptr<Connection> makeConnection(const library::ImportOptions &options)
    {
        const auto imports = [options]() -> Result<std::unique_ptr<dsl::ImportResolver>> {
            return {std::make_unique<library::ImportChain>(options)};
        };
        auto connection = std::make_unique<Connection>(m_profile, imports, [this] {
            return isSignalConnected(QMetaMethod::fromSignal(&Target::deploymentsChanged));
        });
        connection->report = [this](const QString &step, int percent) {
            m_worker.owner().post([this, step, percent] { emit progressed(step, percent); });
        };
        connection->client.onOutcome = [this](const QString &problem) {
            m_worker.owner().post([this, problem] { takeOutcome(problem); });
        };
        connection->tallies.onCounted = [this] {
            m_worker.owner().post([this] { emit deploymentsChanged(); });
        };
        connect(&connection->poller, &ActivityPoller::changed, this, &Target::deploymentsChanged);
        return connection;
    }

    void takeOutcome(const QString &problem)
    {
        Q_ASSERT(thread() == QThread::currentThread());
        if (problem.isEmpty())
            m_lastHeard = QDateTime::currentMSecsSinceEpoch();
        if (problem == m_outage.value_or(Outage()).reason)
            return;
        m_outage = problem.isEmpty() ? std::nullopt : std::optional(Outage{problem, m_lastHeard});
        emit outageChanged();
    }

    const Profile m_profile;
    std::optional<Outage> m_outage;
    qint64 m_lastHeard = 0;
    TargetFactory m_makeLocal;
    std::unique_ptr<Target> m_local;
    Worker m_worker;
    std::unique_ptr<Deployments> m_deployments;
    std::unique_ptr<Runs> m_runs;
    std::unique_ptr<Updates> m_updates;
    std::unique_ptr<Secrets> m_secrets;
    std::unique_ptr<Fleet> m_fleet;
    std::unique_ptr<Manager> m_manager;
};

} // namespace

std::unique_ptr<ManagerTarget> makeManagerTarget(const Profile &profile, library::ImportOptions imports,
                                                 TargetFactory makeLocal)
{
    imports.fetchMissing = fetcherFrom(profile);
    return std::make_unique<RestTarget>(profile, imports, std::move(makeLocal));
}

} // namespace cyano::manager
