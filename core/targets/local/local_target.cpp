#include "core/targets/local/local_target.h"

#include "core/base/tr.h"
#include "core/deployment/engine/typed_passwords.h"
#include "core/targets/local/change_listener.h"
#include "core/targets/local/launcher.h"
#include "core/targets/local/local_fleet.h"
#include "core/targets/local/rehearsal_environment.h"
#include "core/targets/local/view_reader.h"

#include <QMetaMethod>
#include <QThreadPool>

namespace cyano::targets {

namespace {

using store::Store;

/// Does blocking work on other threads, and answers on its own.
class Workers : public QObject
{
public:
    explicit Workers(const RunEnvironment &environment) : m_environment(environment)
    {
        // They mostly wait: for the disk, a keyring or an import.
        m_pool.setMaxThreadCount(16);
    }

    const RunEnvironment &environment() const { return m_environment; }

    template <typename T>
    void run(Reply<T> reply, std::type_identity_t<std::function<Result<T>()>> work)
    {
        m_pool.start([this, reply = std::move(reply), work = std::move(work)]() mutable {
            auto answer = [reply = std::move(reply), result = work()] {
                if (reply.receiver)
                    reply.handle(result);
            };
            QMetaObject::invokeMethod(this, std::move(answer), Qt::QueuedConnection);
        });
    }

    template <typename T>
    void withStore(Reply<T> reply, std::type_identity_t<std::function<Result<T>(Store &)>> work)
    {
        run(std::move(reply), [this, work = std::move(work)]() -> Result<T> {
            const Result<std::unique_ptr<Store>> store = m_environment.openStore();
            return store ? work(**store) : store.failure();
        });
    }

private:
    const RunEnvironment &m_environment;
    QThreadPool m_pool;
};

class LocalWatch : public DeploymentWatch
{
public:
    LocalWatch(Workers &workers, const QString &deploymentId, Detail detail)
        : m_workers(&workers),
          m_reader(std::make_shared<ViewReader>(workers.environment(), deploymentId, detail)),
          m_listener(workers.environment().home())
    {
        connect(&m_listener, &ChangeListener::changed, this, &LocalWatch::refresh);
        connect(&m_listener, &ChangeListener::runnerFailed, this, &DeploymentWatch::failed);
        refresh();
    }

    const model::DeploymentView &view() const override { return m_view; }

private:
    void refresh()
    {
        m_isStale = true;
        if (m_isReading || !m_workers)
            return;
        m_isReading = true;
        m_isStale = false;
        m_workers->withStore<ViewReader::Update>(
            {this, [this](const auto &update) { receive(update); }},
            [reader = m_reader](Store &store) { return reader->read(store); });
    }

    void receive(const Result<ViewReader::Update> &update)
    {
        m_isReading = false;
        if (m_isStale)
            refresh();
        if (!update)
            return emit failed(update.error());
        QStringList sockets;
        bool isLeaving = false;
        for (const model::Execution &execution :
             update->view ? update->view->executions : QList<model::Execution>()) {
            if (execution.isActive())
                sockets.append(execution.socket);
            else
                isLeaving = isLeaving || m_listener.isConnectedTo(execution.socket);
        }
        m_listener.follow(sockets);
        m_unreported += update->changedInstances;
        // An end is reported once the runner has tidied up and gone, which will be heard.
        if (isLeaving)
            return;
        const bool wasGone = std::exchange(m_isGone, !update->view);
        m_view = update->view.value_or(model::DeploymentView());
        if (!m_isGone)
            emit changed(std::exchange(m_unreported, {}).values());
        else if (!wasGone)
            emit removed();
    }

    QPointer<Workers> m_workers;
    std::shared_ptr<ViewReader> m_reader;
    ChangeListener m_listener;
    model::DeploymentView m_view;
    QSet<QString> m_unreported;
    bool m_isReading = false;
    bool m_isStale = false;
    bool m_isGone = false;
};

class LocalTarget : public Target
{
public:
    explicit LocalTarget(std::unique_ptr<RunEnvironment> environment)
        : m_environment(std::move(environment)), m_workers(*m_environment)
    {
    }

    QString name() const override { return isRehearsal() ? Tr::tr("Rehearsal") : Tr::tr("This machine"); }
    Result<> can(Ability ability) const override
    {
        if (ability == Ability::PretendFailure && !isRehearsal())
            return fail(Tr::tr("Only a rehearsal can make an operation fail."));
        if (ability == Ability::Secrets && isRehearsal())
            return fail(Tr::tr("A rehearsal uses no secrets."));
        return {};
    }
    bool isRehearsal() const override { return m_environment->isRehearsal(); }

    Fleet *fleet() override
    {
        if (!m_fleet && !isRehearsal())
            m_fleet = makeLocalFleet(m_environment->programFolder());
        return m_fleet.get();
    }

    void rehearsal(const QString &deploymentId, Reply<std::shared_ptr<Target>> reply) override
    {
        using Prepared = std::shared_ptr<std::unique_ptr<RunEnvironment>>;
        const auto receive = [reply](const Result<Prepared> &environment) {
            if (!reply.receiver)
                return;
            if (!environment)
                return reply.handle(environment.failure());
            std::unique_ptr<RunEnvironment> &prepared = **environment;
            reply.handle(std::shared_ptr<Target>(std::make_shared<LocalTarget>(std::move(prepared))));
        };
        m_workers.run<Prepared>({this, receive}, [this, deploymentId]() -> Result<Prepared> {
            auto environment = std::make_unique<RehearsalEnvironment>(m_environment->programFolder());
            if (const Result<> prepared = environment->prepare(*m_environment, deploymentId); !prepared)
                return prepared.failure();
            return std::make_shared<std::unique_ptr<RunEnvironment>>(std::move(environment));
        });
    }

    void deployments(Reply<QList<DeploymentSummary>> reply) override
    {
        const auto receive = [this, reply](const Result<QList<DeploymentSummary>> &summaries) {
            if (summaries && isSignalConnected(QMetaMethod::fromSignal(&Target::deploymentsChanged)))
                follow(*summaries);
            if (reply.receiver)
                reply.handle(summaries);
        };
        m_workers.withStore<QList<DeploymentSummary>>({this, receive}, readSummaries);
    }

    std::unique_ptr<DeploymentWatch> watch(const QString &deploymentId, Detail detail) override
    {
        return std::make_unique<LocalWatch>(m_workers, deploymentId, detail);
    }

    void inspect(const QString &deploymentId, Detail detail, Reply<model::DeploymentView> reply) override
    {
        m_workers.withStore(
            reply, [this, deploymentId, detail](Store &store) -> Result<model::DeploymentView> {
                if (const Result<model::Deployment> known = store.deployment(deploymentId); !known)
                    return known.failure();
                const Result<ViewReader::Update> update =
                    ViewReader(*m_environment, deploymentId, detail).read(store);
                if (!update)
                    return update.failure();
                return update->view.value_or(model::DeploymentView());
            });
    }

    void execution(const QString &executionId, Reply<model::Execution> reply) override
    {
        m_workers.withStore(reply, [=](Store &store) {
            Result<model::Execution> found = store.execution(executionId);
            if (found)
                engine::hideTypedPasswords(*found);
            return found;
        });
    }

    void events(const model::EventQuery &query, Reply<QList<model::Event>> reply) override
    {
        m_workers.withStore(reply, [=](Store &store) { return store.events(query); });
    }

    void tasks(const QString &executionId, Reply<QList<model::TaskRecord>> reply) override
    {
        m_workers.withStore(reply, [=](Store &store) -> Result<QList<model::TaskRecord>> {
            const Result<model::Execution> execution = store.execution(executionId);
            const auto tasks = execution ? store.tasks(*execution) : execution.failure();
            if (!tasks)
                return tasks.failure();
            return tasks->records;
        });
    }

    void attempts(const QString &executionId, Reply<QList<model::Attempt>> reply) override
    {
        m_workers.withStore(reply, [=](Store &store) {
            const Result<model::Execution> execution = store.execution(executionId);
            return execution ? store.attempts(*execution) : execution.failure();
        });
    }

    void history(const QString &deploymentId, Reply<QList<model::Change>> reply) override
    {
        m_workers.withStore(reply, [=](Store &store) {
            const Result<model::Deployment> deployment = store.deployment(deploymentId);
            Result<QList<model::Change>> changes =
                deployment ? store.history(*deployment) : deployment.failure();
            if (changes) {
                for (model::Change &change : *changes) {
                    change.name = secrets::hide(change.name).string();
                    change.value = secrets::hide(change.value);
                }
            }
            return changes;
        });
    }

    void deploy(const DeployRequest &request, Reply<Launch> reply) override
    {
        launch(reply, &Launcher::deploy, request);
    }
    void start(const RunRequest &request, Reply<Launch> reply) override
    {
        launch(reply, &Launcher::start, request);
    }
    void resume(const QString &executionId, Reply<Launch> reply) override
    {
        launch(reply, &Launcher::resume, executionId, false);
    }
    void resumeInMovedCloud(const QString &executionId, Reply<Launch> reply) override
    {
        launch(reply, &Launcher::resume, executionId, true);
    }

    void cancel(const QString &executionId, bool kill, Reply<> reply) override
    {
        launch(reply, &Launcher::cancel, executionId, kill);
    }

    void intervene(const QString &executionId, const model::Intervention &intervention,
                   Reply<> reply) override
    {
        launch(reply, &Launcher::intervene, executionId, intervention);
    }

    void remove(const QString &deploymentId, bool force, Reply<> reply) override
    {
        launch(reply, &Launcher::remove, deploymentId, force);
    }

    void removedDeployments(Reply<QList<model::RemovedDeployment>> reply) override
    {
        launch(reply, &Launcher::removed);
    }
    void purge(const QString &key, Reply<> reply) override { launch(reply, &Launcher::purge, key); }

    void secrets(Reply<QList<Secret>> reply) override
    {
        m_workers.run(reply, [keychain = keychain()]() -> Result<QList<Secret>> {
            const Result<QMap<QString, qint64>> stored = keychain.list();
            if (!stored)
                return stored.failure();
            QList<Secret> all;
            for (auto secret = stored->begin(); secret != stored->end(); ++secret)
                all.append({secret.key(), false, *secret});
            for (const QString &name : secrets::secretsInEnvironment().keys())
                all.append({name, true});
            std::ranges::stable_sort(all, {}, &Secret::name);
            return all;
        });
    }

    void setSecret(const QString &name, const QString &value, Reply<> reply) override
    {
        m_workers.run(reply, [name, value, keychain = keychain()] { return keychain.write(name, value); });
    }

    void removeSecret(const QString &name, Reply<> reply) override
    {
        m_workers.run(reply, [name, keychain = keychain()] { return keychain.remove(name); });
    }

private:
    secrets::Keychain keychain() const { return m_environment->keychain(); }

    template <typename T, typename Method, typename... Arguments>
    void launch(const Reply<T> &reply, Method method, const Arguments &...arguments)
    {
        m_workers.withStore(reply, [this, method, arguments...](Store &store) {
            return (Launcher(store, *m_environment).*method)(arguments...);
        });
    }

    void follow(const QList<DeploymentSummary> &summaries)
    {
        if (!m_listener) {
            m_listener = std::make_unique<ChangeListener>(m_environment->home());
            connect(m_listener.get(), &ChangeListener::changed, this, &Target::deploymentsChanged);
        }
        QStringList sockets;
        for (const DeploymentSummary &summary : summaries) {
            if (summary.lastExecution && summary.lastExecution->isActive())
                sockets.append(summary.lastExecution->socket);
        }
        m_listener->follow(sockets);
    }

    std::unique_ptr<RunEnvironment> m_environment;
    std::unique_ptr<ChangeListener> m_listener;
    std::unique_ptr<Fleet> m_fleet;
    Workers m_workers;
};

} // namespace

std::unique_ptr<Target> makeLocalTarget(const QString &programFolder)
{
    return std::make_unique<LocalTarget>(std::make_unique<RunEnvironment>(
        programFolder.isEmpty() ? QCoreApplication::applicationDirPath() : programFolder));
}

} // namespace cyano::targets
