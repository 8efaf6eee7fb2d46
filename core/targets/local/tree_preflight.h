#pragma once

#include "core/deployment/engine/preflight.h"
#include "core/targets/local/child_plans.h"
#include "core/targets/local/commission.h"

namespace cyano::targets {

/// The pre-flight of a run and of all that it would run in other deployments: in children, whether or not
/// they exist yet, in shared deployments and in services. It blocks.
class TreePreflight
{
public:
    using Check = std::function<Result<>(engine::Preflight &)>;

    struct Run
    {
        /// Empty if the deployment is only made.
        QString workflow;
        ValueMap parameters;
        /// Has the deployment's own pre-flight look at the run.
        Check check;
    };

    TreePreflight(store::Store &store, const RunEnvironment &environment, secrets::Vault &vault,
                  model::RunOptions options, const Commission &commission);

    /// Gives another deployment as the run will find it. By default that is as it is stored.
    std::function<Result<engine::Deployed>(const QString &id)> load;

    /// Errors first. `plans` are those of a new revision; without them, the stored copies are planned if a
    /// child has to be made. It fails if the run's own check does.
    Result<Diagnostics> check(const engine::Deployed &deployment, const Run &run,
                              const ChildPlans *plans = nullptr);

private:
    struct Need;
    struct Place
    {
        /// The Components on the way.
        QStringList path;
        engine::Expected expected;
        /// Null for a stored revision.
        const std::vector<PlannedChild> *planned = nullptr;
    };

    Result<> visit(const engine::Deployed &deployment, Run run, Place place);
    void guard(const engine::Deployed &deployment, const Run &run, const Place &place);
    void visitNeeds(const engine::Deployed &deployment, const QList<Need> &needs, const Place &place);
    void checkIds(const engine::Deployed &deployment, const Run &run, const QList<Need> &needs,
                  const Place &place);
    void visitStored(const QString &deploymentId, const QString &workflow, const ValueMap &parameters,
                     const Place &place);
    void visitPlanned(const PlannedChild &child, const QString &workflow, const ValueMap &parameters,
                      Place place);
    Run runOf(const QString &workflow, const ValueMap &parameters) const;
    void report(const Diagnostics &findings, const QStringList &path);

    store::Store &m_store;
    const RunEnvironment &m_environment;
    secrets::Vault &m_vault;
    model::RunOptions m_options;
    const Commission &m_commission;
    engine::Plugins m_plugins;

    QStringList m_partakers;
    QSet<std::pair<QString, QString>> m_visited;
    QSet<QString> m_reported;
    Diagnostics m_findings;
};

/// Makes errors of those that keep a deployment from being made or changed, and puts the errors first.
Diagnostics forNewRevision(Diagnostics findings);

} // namespace cyano::targets
