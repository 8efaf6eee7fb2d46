#include "core/targets/manager/follower.h"
#include "core/targets/manager/leftovers.h"
#include "core/targets/manager/listing.h"
#include "core/targets/manager/manager_parts.h"
#include "core/targets/manager/publish.h"
#include "core/targets/manager/runs.h"
#include "core/targets/manager/view_reader.h"

namespace cyano::manager {

namespace {

class Watch : public targets::DeploymentWatch
{
public:
    Watch(Worker &worker, const QString &deploymentId, targets::Detail detail)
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

class RestDeployments : public targets::Deployments
{
public:
    RestDeployments(Worker &worker, Profile profile) : m_worker(worker), m_profile(std::move(profile)) {}

    Async<QList<targets::DeploymentSummary>> list() override { return m_worker.ask(allDeployments); }
    Async<targets::DeploymentPage> find(const targets::DeploymentQuery &query) override
    {
        return m_worker.ask(findDeployments, query);
    }
    std::unique_ptr<targets::DeploymentWatch> watch(const QString &deploymentId,
                                                    targets::Detail detail) override
    {
        return std::make_unique<Watch>(m_worker, deploymentId, detail);
    }
    Async<model::DeploymentView> inspect(const QString &deploymentId, targets::Detail detail) override
    {
        return m_worker.ask(ViewReader::inspect, deploymentId, detail);
    }
    Async<QStringList> editedFiles(const QString &) override
    {
        return answerWith<QStringList>(QStringList());
    }

    Async<QList<model::Change>> history(const QString &) override
    {
        return answerWith<QList<model::Change>>(QList<model::Change>());
    }

    Async<targets::Launch> deploy(const targets::DeployRequest &request) override
    {
        return m_worker.ask(publish, request);
    }
    Async<> remove(const QString &deploymentId, bool force) override
    {
        return m_worker.ask(removeDeployment, deploymentId, force);
    }

    Async<QList<model::RemovedDeployment>> removed() override
    {
        return inBackground([profile = m_profile] { return keptLeftovers(profile); });
    }
    Async<> purge(const QString &key) override
    {
        return inBackground([profile = m_profile, key] { return purgeLeftovers(profile, key); });
    }

private:
    Worker &m_worker;
    Profile m_profile;
};

} // namespace

std::unique_ptr<targets::Deployments> makeDeployments(Worker &worker, const Profile &profile)
{
    return std::make_unique<RestDeployments>(worker, profile);
}

} // namespace cyano::manager
