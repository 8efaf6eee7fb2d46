#pragma once

#include "core/targets/runs.h"

namespace cyano::targets {

struct DeploymentSummary
{
    model::Deployment deployment;
    std::optional<model::Execution> lastExecution;
    int instances = 0;
    int startedInstances = 0;
    /// Neither uninitialized nor deleted.
    int liveInstances = 0;
    /// False if the target did not tell the three counts in time.
    bool isCounted = true;
};

struct DeploymentQuery
{
    /// Somewhere in the id or the display name, in either case.
    QString search;
    int offset = 0;
    int limit = 50;
};

struct DeploymentPage
{
    /// Newest first, but on this machine as `inTreeOrder` has them.
    QList<DeploymentSummary> summaries;
    /// How many match, on all pages.
    int total = 0;
};

struct DeployRequest
{
    QString deploymentId;
    /// A saved file; `:/examples/...` will do.
    QString blueprintPath;
    ImportResolverFactory imports;
    /// Text is converted for an input of another type.
    ValueMap inputs;
    /// Beyond the blueprint's; each a list of texts.
    ValueMap labels;
    /// What to run once it exists; empty to only create it.
    QString workflow = QStringLiteral("install");
    ValueMap parameters;
    model::RunOptions options;
    /// Stop after the pre-flight, and change nothing.
    bool checkOnly = false;
};

enum class Detail {
    Progress,  ///< Only the deployment, its executions and the last event's id
    Instances, ///< All but the tasks
    Everything,
    /// As Instances, but with the keys and passwords that plugins generated in clear. Not for the window.
    Revealing,
};

/// Follows one deployment, whoever runs it. It costs nothing while nothing happens.
class DeploymentWatch : public QObject
{
    Q_OBJECT

public:
    /// Empty until the first `changed`.
    virtual const model::DeploymentView &view() const = 0;

signals:
    /// At most about 30 times a second. Fetch what is new in the log with Runs::events.
    /// The ids are of instances that were added or removed, or whose state, properties or tasks changed.
    void changed(const QStringList &instanceIds);
    /// The deployment does not exist, or no longer does.
    void removed();
    /// The view may be out of date.
    void failed(const QString &message);
};

/// A target's deployments. See Target for how requests behave.
class Deployments
{
public:
    virtual ~Deployments() = default;

    /// Once this has been called, Target::deploymentsChanged says when to call it again.
    virtual Async<QList<DeploymentSummary>> list() = 0;
    /// The same, a page at a time. A target may hold far more than a window should ask for at once.
    virtual Async<DeploymentPage> find(const DeploymentQuery &query) = 0;
    virtual std::unique_ptr<DeploymentWatch> watch(const QString &deploymentId, Detail detail) = 0;
    /// One view, without following it.
    virtual Async<model::DeploymentView> inspect(const QString &deploymentId, Detail detail) = 0;
    /// How its instances' states and runtime properties have changed.
    virtual Async<QList<model::Change>> history(const QString &deploymentId) = 0;
    /// The files in which the blueprint's folder differs from the deployment's copy; none without
    /// Ability::Reload. They are named from that folder.
    virtual Async<QStringList> editedFiles(const QString &deploymentId) = 0;

    /// Answers as soon as the run has begun.
    virtual Async<Launch> deploy(const DeployRequest &request) = 0;
    /// Refused while it runs and, without `force`, while it has live instances or others depend on it.
    virtual Async<> remove(const QString &deploymentId, bool force) = 0;
    /// What is kept of removed deployments, newest first.
    virtual Async<QList<model::RemovedDeployment>> removed() = 0;
    /// Deletes what is kept of one.
    virtual Async<> purge(const QString &key) = 0;
};

} // namespace cyano::targets
