#pragma once

#include "core/base/reply.h"
#include "core/blueprint/dsl/import_resolver.h"
#include "core/deployment/model/deployment_view.h"

#include <QObject>

#include <functional>

namespace cyano::targets {

class Fleet;

using cyano::Reply;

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
    /// Newest first.
    QList<DeploymentSummary> summaries;
    /// How many match, on all pages.
    int total = 0;
};

/// Why what a target last told may be out of date. It keeps trying by itself, unless the reason says what to
/// do.
struct Outage
{
    QString reason;
    /// When it last answered, in milliseconds since 1970; 0 for never.
    qint64 lastHeard = 0;
};

/// Called on another thread.
using ImportResolverFactory = std::function<Result<std::unique_ptr<dsl::ImportResolver>>()>;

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

struct RunRequest
{
    QString deploymentId;
    QString workflow;
    ValueMap parameters;
    model::RunOptions options;
    /// Accept parameters that the workflow does not declare.
    bool allowCustomParameters = false;
    bool checkOnly = false;
    /// On a manager: start it though it is unavailable, or though other deployments depend on this one.
    bool force = false;
};

/// What came of asking for a run.
struct Launch
{
    /// The pre-flight: all that is wrong, together. Any error means that nothing was changed or started.
    /// One with the code `missing-secret` has the secret's name as its subject.
    Diagnostics findings;
    /// Empty if nothing was started; with no error, there was nothing to do.
    QString executionId;
};

struct Secret
{
    QString name;
    /// From a `CYANO_SECRET_` variable rather than the keychain.
    bool fromEnvironment = false;
    qint64 updatedAt = 0;
};

enum class Detail {
    Progress,  ///< Only the deployment, its executions and the last event's id
    Instances, ///< All but the tasks
    Everything,
    /// As Instances, but with the keys and passwords that plugins generated in clear. Not for the window.
    Revealing,
};

/// What only some targets can do.
enum class Ability {
    Rehearse,
    Pause,
    PretendFailure,
    EditProperties,
    Replay,
    Kill,
    Resume,
    Secrets,
    FinishOnCancel
};

/// Follows one deployment, whoever runs it. It costs nothing while nothing happens.
class DeploymentWatch : public QObject
{
    Q_OBJECT

public:
    /// Empty until the first `changed`.
    virtual const model::DeploymentView &view() const = 0;

signals:
    /// At most about 30 times a second. Fetch what is new in the log with Target::events.
    /// The ids are of instances that were added or removed, or whose state, properties or tasks changed.
    void changed(const QStringList &instanceIds);
    /// The deployment does not exist, or no longer does.
    void removed();
    /// The view may be out of date.
    void failed(const QString &message);
};

/// Where deployments live. No call blocks, and destroying a target stops no run.
class Target : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// For people: "This machine".
    virtual QString name() const = 0;
    /// The failure is the reason to show beside what is disabled.
    virtual Result<> can(Ability ability) const = 0;
    /// Empty while it answers.
    virtual std::optional<Outage> outage() const { return {}; }
    /// Its deployments' agents, or null if it has none. The target owns it.
    virtual Fleet *fleet() = 0;

    /// A target whose runs follow the real task graph but touch nothing, need no secret or plugin, and vanish
    /// with it. It begins with a copy of the deployment, or empty if none is named.
    virtual void rehearsal(const QString &deploymentId, Reply<std::shared_ptr<Target>> reply) = 0;
    virtual bool isRehearsal() const = 0;

    /// Once this has been called, `deploymentsChanged` says when to call it again.
    virtual void deployments(Reply<QList<DeploymentSummary>> reply) = 0;
    /// The same, a page at a time. A target may hold far more than a window should ask for at once.
    virtual void findDeployments(const DeploymentQuery &query, Reply<DeploymentPage> reply);
    virtual std::unique_ptr<DeploymentWatch> watch(const QString &deploymentId, Detail detail) = 0;
    /// One view, without following it.
    virtual void inspect(const QString &deploymentId, Detail detail, Reply<model::DeploymentView> reply) = 0;
    virtual void execution(const QString &executionId, Reply<model::Execution> reply) = 0;
    /// Oldest first. A page shorter than the limit is the last, for now.
    virtual void events(const model::EventQuery &query, Reply<QList<model::Event>> reply) = 0;
    virtual void tasks(const QString &executionId, Reply<QList<model::TaskRecord>> reply) = 0;
    virtual void attempts(const QString &executionId, Reply<QList<model::Attempt>> reply) = 0;
    virtual void history(const QString &deploymentId, Reply<QList<model::Change>> reply) = 0;

    /// These three answer as soon as the run has begun.
    virtual void deploy(const DeployRequest &request, Reply<Launch> reply) = 0;
    virtual void start(const RunRequest &request, Reply<Launch> reply) = 0;
    virtual void resume(const QString &executionId, Reply<Launch> reply) = 0;
    /// The same, with RunOptions::acceptsMovedCloud.
    virtual void resumeInMovedCloud(const QString &executionId, Reply<Launch> reply);
    /// Running operations may finish, unless `kill` is set. Answers once the request is made.
    virtual void cancel(const QString &executionId, bool kill, Reply<> reply) = 0;
    /// Answers once the request is made; what comes of it shows in the deployment's view. SetProperty and
    /// SetDebugging also work on an execution that is over, ready for `resume`.
    virtual void intervene(const QString &executionId, const model::Intervention &intervention,
                           Reply<> reply) = 0;
    /// Removes a deployment. Refused while it runs and, without `force`, while it has live instances.
    virtual void remove(const QString &deploymentId, bool force, Reply<> reply) = 0;
    /// What is kept of those, newest first.
    virtual void removedDeployments(Reply<QList<model::RemovedDeployment>> reply);
    /// Deletes what is kept of one.
    virtual void purge(const QString &key, Reply<> reply);

    virtual void secrets(Reply<QList<Secret>> reply) = 0;
    /// Creates it or replaces its value.
    virtual void setSecret(const QString &name, const QString &value, Reply<> reply) = 0;
    virtual void removeSecret(const QString &name, Reply<> reply) = 0;

signals:
    /// One was made or removed, or a run began, progressed or ended.
    void deploymentsChanged();
    void outageChanged();
    /// What a `deploy` that takes a while is doing, for people. The percentage is -1 if there is none.
    void progressed(const QString &step, int percent);
};

} // namespace cyano::targets
