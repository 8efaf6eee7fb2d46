#pragma once

#include "core/deployment/engine/async_job.h"
#include "core/deployment/engine/runner.h"
#include "core/deployment/workflow/extension.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace cyano::test {

/// A deployment in a store of its own, whose operations go to a fake plugin. The type `Part` has create,
/// start and delete, and `test.probe`, `test.left` and `test.right`. The plugin also offers the workflow
/// `custom`.
class FakeDeployment : private engine::DeploymentService
{
public:
    using Operation = std::function<std::unique_ptr<engine::Job>(engine::Call &)>;
    using Decide = std::function<workflow::Decision(engine::WorkflowCall &, const workflow::Situation &)>;

    explicit FakeDeployment(const QString &nodes, std::vector<workflow::Extension> extensions = {});
    ~FakeDeployment() override;

    /// By node and last name: `db create`. Any other succeeds at once.
    QHash<QString, Operation> operations;
    Decide decide;
    model::RunOptions options{.retryInterval = 0};
    bool isRehearsal = false;
    /// Every attempt so far, named in the same way.
    QStringList started;

    /// The operation goes on until it is stopped, or the test finishes its call.
    void hold(const QString &name);
    engine::Call *held(const QString &name) const { return m_held.value(name); }

    /// Returns the pre-flight's errors, and starts the run if there are none.
    QString begin(const QString &workflow, const ValueMap &parameters = {});
    /// Drops the runner as if its process had died, and starts another.
    QString resume();
    /// Whether the run ended in time.
    bool waitForEnd() const;
    /// Its status, or else why it did not end.
    QString run(const QString &workflow, const ValueMap &parameters = {});

    engine::Runner &runner() const { return *m_runner; }
    store::Store &store() const { return *m_store; }
    const model::Deployment &record() const { return m_record; }
    const model::Execution &execution();
    QString status() { return model::statusName(execution().status); }
    QList<model::TaskRecord> tasks() const;
    model::Instance instance(const QString &node) const;
    QString log() const;

private:
    class Plugin;

    Async<QList<model::Deployment>> deployments() override;
    Async<QList<model::Instance>> instancesOf(model::Deployment deployment) override;
    engine::Deployed load();
    void startRunner();

    QTemporaryDir m_home;
    std::unique_ptr<store::Store> m_store;
    workflow::ExtensionsPtr m_extensions;
    model::Deployment m_record;
    model::Execution m_execution;
    QHash<QString, engine::Call *> m_held;
    std::unique_ptr<secrets::Vault> m_vault;
    engine::Plugins m_plugins;
    std::unique_ptr<engine::Runner> m_runner;
    bool m_hasEnded = false;
};

/// An operation that ends at once.
FakeDeployment::Operation endingWith(const engine::Outcome &outcome);

} // namespace cyano::test
