#include "core/targets/manager/manager_target.h"

#include "core/base/tr.h"
#include "core/targets/local/local_target.h"
#include "core/targets/manager/blocking.h"
#include "core/targets/manager/fleet.h"
#include "core/targets/manager/follower.h"
#include "core/targets/manager/leftovers.h"
#include "core/targets/manager/listing.h"
#include "core/targets/manager/publish.h"
#include "core/targets/manager/runs.h"
#include "core/targets/manager/stored_items.h"
#include "core/targets/manager/view_reader.h"

#include <QMetaMethod>

namespace cyano::manager {

using namespace targets;

namespace {

class Watch : public DeploymentWatch
{
public:
    Watch(Worker &worker, const QString &deploymentId, Detail detail)
    {
        const auto tell = [this, here = m_inbox.address()](const News &news) {
            here.post([this, news] { receive(news); });
        };
        m_following = worker.runWhileHeld(
            [=](Connection &connection) { return follow(connection, deploymentId, detail, tell); });
    }

    const model::DeploymentView &view() const override { return m_view; }

private:
    void receive(const News &news)
    {
        if (news.kind == News::Kind::Failed)
            return emit failed(news.message);
        m_view = news.view;
        if (news.kind == News::Kind::Removed)
            emit removed();
        else
            emit changed(news.instanceIds);
    }

    Inbox m_inbox;
    std::shared_ptr<void> m_following;
    model::DeploymentView m_view;
};

Step<QString> prove(Client &client)
{
    // Only a listing shows that the tenant may be used.
    co_await client.send(Request("GET", "blueprints").only("id").page(0, 1));
    const Value version = co_await client.send(Request("GET", "version"));
    co_return version["version"].string();
}

Step<model::Execution> readWithLeftovers(Client &client, QString executionId)
{
    model::Execution execution = co_await readExecution(client, executionId);
    execution.leftovers = co_await leftoversOf(client, execution);
    co_return execution;
}

class RestTarget final : public ManagerTarget
{
public:
    RestTarget(Profile profile, const library::ImportOptions &imports)
        : m_profile(std::move(profile)),
          m_worker([this, imports] { return makeConnection(imports); }),
          m_fleet(makeFleet(m_worker, *this))
    {
    }

    const Profile &profile() const override { return m_profile; }
    QString name() const override { return m_profile.name; }
    std::optional<Outage> outage() const override { return m_outage; }
    targets::Fleet *fleet() override { return m_fleet.get(); }
    bool isRehearsal() const override { return false; }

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
        case Ability::FinishOnCancel:
            return fail(
                Tr::tr("The manager starts nothing more. It does not wait for the running operations, and a "
                       "resume may not repeat them."));
        default:
            return {};
        }
    }

    void rehearsal(const QString &deploymentId, Reply<std::shared_ptr<Target>> reply) override
    {
        if (!deploymentId.isEmpty())
            return refuse(reply, can(Ability::Rehearse).error());
        if (!m_local)
            m_local = makeLocalTarget();
        m_local->rehearsal({}, reply);
    }

    void check(Reply<QString> reply) override { ask(reply, prove); }
    void deployments(Reply<QList<DeploymentSummary>> reply) override { run(reply, allDeployments); }
    void findDeployments(const DeploymentQuery &query, Reply<DeploymentPage> reply) override
    {
        run(reply, manager::findDeployments, query);
    }
    std::unique_ptr<DeploymentWatch> watch(const QString &deploymentId, Detail detail) override
    {
        return std::make_unique<Watch>(m_worker, deploymentId, detail);
    }
    void inspect(const QString &deploymentId, Detail detail, Reply<model::DeploymentView> reply) override
    {
        run(reply, ViewReader::inspect, deploymentId, detail);
    }
    void execution(const QString &executionId, Reply<model::Execution> reply) override
    {
        ask(reply, readWithLeftovers, executionId);
    }
    void allInstances(Reply<QList<model::DeploymentView>> reply) override
    {
        ask(reply, manager::allInstances);
    }
    void allExecutions(Reply<QList<model::Execution>> reply) override { ask(reply, allRuns); }
    void deploymentOf(const QString &instanceId, Reply<QString> reply) override
    {
        ask(reply, deploymentOfInstance, instanceId);
    }
    void events(const model::EventQuery &query, Reply<QList<model::Event>> reply) override
    {
        if (query.removedKey.isEmpty())
            run(reply, findEvents, query);
        else
            look(reply, [profile = m_profile, query] { return keptEvents(profile, query); });
    }
    void tasks(const QString &executionId, Reply<QList<model::TaskRecord>> reply) override
    {
        run(reply, ViewReader::tasks, executionId);
    }
    void attempts(const QString &executionId, Reply<QList<model::Attempt>> reply) override
    {
        run(reply, ViewReader::attempts, executionId);
    }
    void history(const QString &, Reply<QList<model::Change>> reply) override
    {
        m_worker.owner().post([reply] {
            if (reply.receiver)
                reply.handle(QList<model::Change>());
        });
    }

    void deploy(const DeployRequest &request, Reply<Launch> reply) override { run(reply, publish, request); }
    void start(const RunRequest &request, Reply<Launch> reply) override { run(reply, startRun, request); }
    void resume(const QString &executionId, Reply<Launch> reply) override
    {
        run(reply, resumeRun, executionId, false);
    }
    void resumeAfresh(const QString &executionId, Reply<Launch> reply) override
    {
        run(reply, resumeRun, executionId, true);
    }
    void cancel(const QString &executionId, bool kill, Reply<> reply) override
    {
        run(reply, cancelRun, executionId, kill);
    }
    void intervene(const QString &, const model::Intervention &intervention, Reply<> reply) override
    {
        if (intervention.kind == model::Intervention::Kind::SetProperty)
            run(reply, manager::setProperty, intervention);
        else
            refuse(reply, can(Ability::Pause).error());
    }
    void remove(const QString &deploymentId, bool force, Reply<> reply) override
    {
        run(reply, removeDeployment, deploymentId, force);
    }

    void removedDeployments(Reply<QList<model::RemovedDeployment>> reply) override
    {
        look(reply, [profile = m_profile] { return keptLeftovers(profile); });
    }
    void purge(const QString &key, Reply<> reply) override
    {
        look(reply, [profile = m_profile, key] { return purgeLeftovers(profile, key); });
    }

    void secrets(Reply<QList<Secret>> reply) override { ask(reply, listSecrets); }
    void setSecret(const QString &name, const QString &value, Reply<> reply) override
    {
        ask(reply, manager::setSecret, name, value);
    }
    void removeSecret(const QString &name, Reply<> reply) override
    {
        ask(reply, removeItem, QString("secrets"), name);
    }

    void blueprints(const DeploymentQuery &query, Reply<BlueprintPage> reply) override
    {
        ask(reply, findBlueprints, query);
    }
    void uploadBlueprint(const QString &id, const QString &path, Reply<Diagnostics> reply) override
    {
        run(reply, manager::uploadBlueprint, id, path);
    }
    void downloadBlueprint(const QString &id, const QString &folder, Reply<QString> reply) override
    {
        ask(reply, manager::downloadBlueprint, id, folder);
    }
    void removeBlueprint(const QString &id, Reply<> reply) override
    {
        ask(reply, removeItem, QString("blueprints"), id);
    }
    void plugins(Reply<QList<StoredPlugin>> reply) override { ask(reply, listPlugins); }
    void uploadPlugin(const QString &wagonPath, const QString &yamlPath, Reply<StoredPlugin> reply) override
    {
        run(reply, manager::uploadPlugin, wagonPath, yamlPath);
    }
    void removePlugin(const QString &name, const QString &version, Reply<StoredPlugin> reply) override
    {
        ask(reply, manager::removePlugin, name, version);
    }

private:
    /// For work that takes the connection, and for work that takes only its client.
    template <typename T, typename Work, typename... Arguments>
    void run(const Reply<T> &reply, Work work, const Arguments &...arguments)
    {
        m_worker.ask(work, arguments...).then(reply.receiver, reply.handle);
    }
    template <typename T, typename Work, typename... Arguments>
    void ask(const Reply<T> &reply, Work work, const Arguments &...arguments)
    {
        run(reply, work, arguments...);
    }
    /// For work on this machine's own files.
    template <typename T>
    void look(const Reply<T> &reply, const std::type_identity_t<Blocking<T>> &work)
    {
        inBackground(work).then(reply.receiver, reply.handle);
    }
    template <typename T>
    void refuse(const Reply<T> &reply, const QString &reason)
    {
        answerWith<T>(fail(reason)).then(reply.receiver, reply.handle);
    }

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
    std::unique_ptr<Target> m_local;
    Worker m_worker;
    std::unique_ptr<targets::Fleet> m_fleet;
};

} // namespace

std::unique_ptr<ManagerTarget> makeManagerTarget(const Profile &profile, library::ImportOptions imports)
{
    imports.fetchMissing = fetcherFrom(profile);
    return std::make_unique<RestTarget>(profile, imports);
}

} // namespace cyano::manager
