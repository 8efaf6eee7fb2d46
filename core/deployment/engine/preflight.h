#pragma once

#include "core/deployment/engine/components.h"
#include "core/deployment/engine/plugin.h"
#include "core/deployment/workflow/workflows.h"

namespace cyano::engine {

/// Finds, before anything runs, all that would stop a workflow. What it needs and lacks is an error; the same
/// fault anywhere else in the blueprint is a warning.
class Preflight
{
public:
    Preflight(Deployed deployment, store::Store &store, secrets::Vault &vault, const Plugins &plugins,
              model::RunOptions options);

    /// Told of each operation that is needed, with the deployment as its stage finds it.
    std::function<void(const Site &, const model::Task &)> onNeeded;
    /// What others will have made by the time that it is needed.
    void expect(const Expected &more) { m_expected.add(more); }
    const Expected &expected() const { return m_expected; }

    /// Looks the workflow up and checks its parameters, then does `needWorkflow`. Returns the complete
    /// parameters. `force` overrules its availability rules.
    ValueMap needWorkflow(const QString &name, const ValueMap &given, bool allowUndeclared,
                          bool force = false);
    /// Checks the stages that follow, of a staged workflow. Fails if the workflow itself would refuse.
    Result<> needWorkflow(const dsl::Workflow &definition, const ValueMap &parameters,
                          const workflow::Progress &from);
    /// Checks a whole update to the revision in force.
    void needUpdate(const ValueMap &parameters);
    /// Checks what an execution has left to do.
    Result<> needRestOf(const model::Execution &execution);
    void needTask(const model::Task &task);
    void warnOfTheRest();

    /// Errors first.
    Diagnostics findings() const;

private:
    /// Operations that cannot run for one reason, which make one finding.
    struct Obstacle
    {
        Diagnostic diagnostic;
        /// By node.
        QMap<QString, QStringList> operations;
    };

    void report(Diagnostic diagnostic);
    bool isStaged(const dsl::Workflow &definition) const;
    /// For a workflow that cannot be forecast.
    void needDriver(const dsl::Workflow &definition, bool isResumed);
    void checkSite(const Site &site);
    void checkTogether(const QList<model::Instance> &before);
    /// Shows the plugins the tasks that fit these instances.
    void survey(const QList<model::Instance> &instances, const model::Tasks &tasks);
    void checkSecret(const QString &name, const SourceRange &range);
    void checkFunctions(const Value &value, const std::optional<Scope> &scope);
    void checkFunction(const dsl::FunctionCall &call, const Scope &scope);
    void checkProperties(const QString &instanceId);
    bool isAnsweredLater(const dsl::FunctionCall &call) const;

    Deployed m_deployment;
    store::Store &m_store;
    secrets::Vault &m_vault;
    const Plugins &m_plugins;
    model::RunOptions m_options;
    Evaluator m_evaluator;
    Expected m_expected;

    Severity m_severity = Severity::Error;
    Diagnostics m_findings;
    model::Tasks m_needed;
    /// For each of those, the revision that its instance will be on.
    QList<int> m_neededRevisions;
    QMap<std::pair<Severity, QString>, Obstacle> m_obstacles;
    QSet<std::pair<const dsl::Node *, const dsl::Operation *>> m_checkedSites;
    QSet<QString> m_reported;
    /// By node and property; no property stands for them all.
    QSet<std::pair<QString, QString>> m_checkedProperties;
};

} // namespace cyano::engine
