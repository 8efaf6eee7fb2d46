#include "core/targets/deployment_tree.h"
#include "core/targets/local/change_listener.h"
#include "core/targets/local/local_parts.h"
#include "core/targets/local/view_reader.h"

#include <QPointer>

namespace cyano::targets {

namespace {

class LocalWatch : public DeploymentWatch
{
public:
    LocalWatch(LocalWorkers &workers, const QString &deploymentId, Detail detail)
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
        m_workers->withStore([reader = m_reader](store::Store &store) { return reader->read(store); })
            .then(this, [this](const Result<ViewReader::Update> &update) { receive(update); });
    }

    void receive(const Result<ViewReader::Update> &update)
    {
        Q_ASSERT(m_isReading);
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

    QPointer<LocalWorkers> m_workers;
    std::shared_ptr<ViewReader> m_reader;
    ChangeListener m_listener;
    model::DeploymentView m_view;
    QSet<QString> m_unreported;
    bool m_isReading = false;
    bool m_isStale = false;
    bool m_isGone = false;
};

Async<DeploymentPage> selectPage(Async<QList<DeploymentSummary>> listing, DeploymentQuery query)
{
    Q_ASSERT(query.offset >= 0);
    QList<DeploymentSummary> matching = co_await listing;
    matching.removeIf([&](const DeploymentSummary &summary) {
        return !summary.deployment.id.contains(query.search, Qt::CaseInsensitive);
    });
    DeploymentPage page{.total = int(matching.size())};
    for (const TreePlace &place : inTreeOrder(matching).mid(query.offset, query.limit))
        page.summaries.append(matching[place.index]);
    co_return page;
}

class LocalDeployments : public QObject, public Deployments
{
public:
    LocalDeployments(LocalWorkers &workers, Target &target, std::function<bool()> isListed)
        : m_workers(workers), m_target(target), m_isListed(std::move(isListed))
    {
    }

    Async<QList<DeploymentSummary>> list() override
    {
        return followed(this, m_workers.withStore(readSummaries));
    }
    Async<DeploymentPage> find(const DeploymentQuery &query) override { return selectPage(list(), query); }

    std::unique_ptr<DeploymentWatch> watch(const QString &deploymentId, Detail detail) override
    {
        return std::make_unique<LocalWatch>(m_workers, deploymentId, detail);
    }

    Async<model::DeploymentView> inspect(const QString &deploymentId, Detail detail) override
    {
        return m_workers.withStore([environment = &m_workers.environment(), deploymentId,
                                    detail](store::Store &store) -> Result<model::DeploymentView> {
            if (const Result<model::Deployment> known = store.deployment(deploymentId); !known)
                return known.failure();
            const Result<ViewReader::Update> update =
                ViewReader(*environment, deploymentId, detail).read(store);
            if (!update)
                return update.failure();
            return update->view.value_or(model::DeploymentView());
        });
    }

    Async<QList<model::Change>> history(const QString &deploymentId) override
    {
        return m_workers.withStore([=](store::Store &store) {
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

    Async<QStringList> editedFiles(const QString &deploymentId) override
    {
        return m_workers.launch(&Launcher::editedFiles, deploymentId);
    }

    Async<Launch> deploy(const DeployRequest &request) override
    {
        return m_workers.launch(&Launcher::deploy, request);
    }

    Async<> remove(const QString &deploymentId, bool force) override
    {
        return m_workers.launch(&Launcher::remove, deploymentId, force);
    }

    Async<QList<model::RemovedDeployment>> removed() override { return m_workers.launch(&Launcher::removed); }
    Async<> purge(const QString &key) override { return m_workers.launch(&Launcher::purge, key); }

private:
    static Async<QList<DeploymentSummary>> followed(QPointer<LocalDeployments> self,
                                                    Async<QList<DeploymentSummary>> reading)
    {
        const QList<DeploymentSummary> summaries = co_await reading;
        if (self && self->m_isListed())
            self->follow(summaries);
        co_return summaries;
    }

    void follow(const QList<DeploymentSummary> &summaries)
    {
        if (!m_listener) {
            m_listener = std::make_unique<ChangeListener>(m_workers.environment().home());
            connect(m_listener.get(), &ChangeListener::changed, &m_target, &Target::deploymentsChanged);
        }
        QStringList sockets;
        for (const DeploymentSummary &summary : summaries) {
            if (summary.lastExecution && summary.lastExecution->isActive())
                sockets.append(summary.lastExecution->socket);
        }
        m_listener->follow(sockets);
    }

    LocalWorkers &m_workers;
    Target &m_target;
    std::function<bool()> m_isListed;
    std::unique_ptr<ChangeListener> m_listener;
};

} // namespace

std::unique_ptr<Deployments> makeLocalDeployments(LocalWorkers &workers, Target &target,
                                                  std::function<bool()> isListed)
{
    return std::make_unique<LocalDeployments>(workers, target, std::move(isListed));
}

} // namespace cyano::targets
