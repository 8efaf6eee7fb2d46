#include "core/targets/manager/fleet.h"

#include "core/base/tr.h"
#include "core/targets/manager/runs.h"

namespace cyano::manager {

using agents::AgentStatus;
using agents::Stage;
using targets::Fleet;

namespace {

AgentStatus toAgent(const Value &item)
{
    AgentStatus agent{.deploymentId = item["deployment"].string(),
                      .instanceId = item["node_instance_id"].string(),
                      .method = item["install_method"].string(),
                      .address = item["ip"].string(),
                      .system = item["system"].string(),
                      .version = item["version"].string()};
    const QString &state = item["state"].string();
    if (state == u"started" || state == u"restarted") {
        agent.stage = Stage::Connected;
    } else if (state == u"created" || state.startsWith(u"configur") || state == u"starting") {
        agent.stage = Stage::Installed;
    } else if (state != u"creating") {
        agent.stage = Stage::Lost;
        agent.problem = Tr::tr("The manager says that it is %1.").arg(state);
    }
    return agent;
}

Step<QList<AgentStatus>> listAgents(Client &client, QString deploymentId)
{
    // The whole record has the agent's password for the broker, which few roles may see.
    Request request("GET", "agents");
    request.only("deployment,node_instance_id,install_method,ip,system,version,state");
    if (!deploymentId.isEmpty())
        request.with("deployment_id", deploymentId);
    const ValueList items = co_await client.readAll(request);
    QList<AgentStatus> all;
    for (const Value &item : items) {
        if (item["state"].string() != u"deleted")
            all.append(toAgent(item));
    }
    std::ranges::sort(
        all, {}, [](const AgentStatus &agent) { return std::tie(agent.deploymentId, agent.instanceId); });
    co_return all;
}

/// A manager does each of these as a workflow.
Step<> perform(Connection &connection, Fleet::Action action, AgentStatus agent)
{
    targets::RunRequest request{agent.deploymentId, "validate_agents"};
    request.parameters.insert({"node_instance_ids", Value::fromStrings({agent.instanceId})});
    if (action >= Fleet::Action::Reinstall) {
        request.workflow = "install_new_agents";
    } else if (action == Fleet::Action::Restart) {
        request.workflow = "execute_operation";
        request.parameters.insert({"operation", "cloudify.interfaces.cloudify_agent.restart"});
    }
    const targets::Launch launch = co_await startRun(connection, request);
    if (hasErrors(launch.findings))
        co_return fault(launch.findings.first().message());
    const model::Execution execution = co_await awaitExecution(connection.client, launch.executionId);
    if (execution.status == model::Status::Terminated)
        co_return {};
    co_return fault(execution.error.isEmpty() ? Tr::tr("The workflow was cancelled.") : execution.error);
}

class AgentsWatch : public targets::FleetWatch
{
public:
    AgentsWatch(Fleet &fleet, targets::Target &target, QString deploymentId)
        : m_fleet(fleet), m_deploymentId(std::move(deploymentId))
    {
        // A manager's agents change only in its executions.
        connect(&target, &targets::Target::deploymentsChanged, this, &AgentsWatch::refresh);
        refresh();
    }

    const QList<AgentStatus> &agents() const override { return m_agents; }

private:
    void refresh()
    {
        m_fleet.list(m_deploymentId).then(this, [this](const Result<QList<AgentStatus>> &found) {
            if (!found)
                return emit failed(found.error());
            m_agents = *found;
            emit changed();
        });
    }

    Fleet &m_fleet;
    QString m_deploymentId;
    QList<AgentStatus> m_agents;
};

class ManagerFleet : public Fleet
{
public:
    ManagerFleet(Worker &worker, targets::Target &target) : m_worker(worker), m_target(target) {}

    Async<QList<AgentStatus>> list(const QString &deploymentId) override
    {
        return m_worker.ask(listAgents, deploymentId);
    }
    std::unique_ptr<targets::FleetWatch> watch(const QString &deploymentId) override
    {
        return std::make_unique<AgentsWatch>(*this, m_target, deploymentId);
    }
    Async<> act(Action action, const AgentStatus &agent) override
    {
        if (action == Action::Move || action == Action::AcceptMachine)
            return answerWith(fail(noListener()));
        return m_worker.ask(perform, action, agent);
    }
    Async<QString> log(const AgentStatus &) override
    {
        return answerWith<QString>(
            fail(Tr::tr("A manager does not pass on its agents' logs. They are on their hosts.")));
    }
    Async<QStringList> shellCommand(const AgentStatus &) override
    {
        return answerWith<QStringList>(fail(Tr::tr("A manager keeps the logins of its hosts to itself.")));
    }
    Async<agents::ListenerSetting> listenerSetting() override
    {
        return answerWith<agents::ListenerSetting>(fail(noListener()));
    }
    Async<> setListenerAddress(const QString &) override { return answerWith(fail(noListener())); }

private:
    static QString noListener()
    {
        return Tr::tr("A manager's agents dial the manager, at an address that its administrator sets.");
    }

    Worker &m_worker;
    targets::Target &m_target;
};

} // namespace

std::unique_ptr<Fleet> makeFleet(Worker &worker, targets::Target &target)
{
    return std::make_unique<ManagerFleet>(worker, target);
}

} // namespace cyano::manager
