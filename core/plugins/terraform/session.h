#pragma once

#include "core/plugins/terraform/driver.h"
#include "core/plugins/terraform/machine_agents.h"

namespace cyano::plugins::tf {

/// Fails if the plan would hand a placeholder of the slipstream to a resource.
Result<> checkReplaced(const terraform::Plan &plan);

/// The steps that one operation on a module is made of.
class Session
{
public:
    using Origin = Driver::Origin;

    Session(engine::Call &call, agents::FleetContext &fleetContext, StopRequest &stopRequest);
    Q_DISABLE_COPY_MOVE(Session)

    engine::Call &call() const { return m_call; }
    Progress &progress() { return m_progress; }
    MachineAgents &machineAgents() { return m_machineAgents; }
    Driver &driver() { return m_driver; }

    /// `inputs` may change them.
    Result<Settings> readSettings(const Value &inputs) const;
    /// Makes the private copy and runs `init` there.
    Async<> prepare(Origin origin, Value inputs);
    /// From now on the prepared source and settings are the module's.
    Result<> keep();

    /// Each of these fails unless the state is the module's own.
    Async<terraform::Plan> plan(QStringList flags = QStringList());
    /// With no secret in it.
    QString textOf(const terraform::Plan &plan) const;
    /// Applies the last plan, and publishes the state however that ends.
    Async<> apply();
    Async<> importResource(QString address, QString id);
    /// The state's resources, by address.
    Async<ValueMap> objects();

    Async<> awaitAgents();

private:
    Driver::Hooks hooks();
    Async<Value> makePlan(QStringList flags);
    Async<> publish(Value state, bool keepsFailures);
    Async<> publishResources(Value state);
    Async<> publishOutputs(Value outputs);
    void keepSecret(const QString &label, const Value &value);

    engine::Call &m_call;
    StopRequest &m_stopRequest;
    Progress m_progress;
    MachineAgents m_machineAgents;
    Driver m_driver;

    QStringList m_secrets;
    terraform::Plan m_plan;
    /// What the last plan was made with, if the backend could not save it and so must make it again.
    std::optional<QStringList> m_unsavedPlan;
    ValueMap m_objects;
};

} // namespace cyano::plugins::tf
