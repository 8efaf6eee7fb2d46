#pragma once

#include "core/base/async.h"
#include "core/blueprint/dsl/import_resolver.h"
#include "core/deployment/model/deployment_view.h"

namespace cyano::targets {

/// Called on another thread.
using ImportResolverFactory = std::function<Result<std::unique_ptr<dsl::ImportResolver>>()>;

struct RunRequest
{
    QString deploymentId;
    QString workflow;
    ValueMap parameters;
    model::RunOptions options;
    /// Accept parameters that the workflow does not declare.
    bool allowCustomParameters = false;
    bool checkOnly = false;
    /// Start it though other deployments depend on this one or, on a manager, though it is unavailable.
    bool force = false;
    /// If set, the run has the files that are in the blueprint's folder now, as a new revision. That is
    /// refused if the blueprint's meaning has changed too. See Ability::Reload.
    ImportResolverFactory reload;
};

struct ResumeRequest
{
    QString executionId;
    /// On this machine: as RunOptions::acceptsMovedCloud.
    bool acceptsMovedCloud = false;
    /// On a manager: operations that were under way run again, as they always do on this machine.
    bool resetsOperations = false;
    /// As RunRequest::reload. With it, a run that is paused after a failure is retried too.
    ImportResolverFactory reload;
};

/// What `cyano terraform VERB` does to a module between workflows.
struct ModuleRepair
{
    /// `unlock`, `adopt` or `replace`.
    QString verb;
    QString deploymentId;
    QString instanceId;
    /// The lock's id or the resource's address, if the verb takes one.
    QString argument;

    bool operator==(const ModuleRepair &) const = default;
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

/// The executions of a target's deployments. See Target for how requests behave.
class Runs
{
public:
    virtual ~Runs() = default;

    /// These two answer as soon as the run has begun.
    virtual Async<Launch> start(const RunRequest &request) = 0;
    virtual Async<Launch> resume(const ResumeRequest &request) = 0;
    /// Running operations may finish, unless `kill` is set. Answers once the request is made.
    virtual Async<> cancel(const QString &executionId, bool kill) = 0;
    /// Answers once the request is made; what comes of it shows in the deployment's view. SetProperty and
    /// SetDebugging also work on an execution that is over, ready for `resume`.
    virtual Async<> intervene(const QString &executionId, const model::Intervention &intervention) = 0;
    /// Only on this machine. Answers once it is done.
    virtual Async<> repairModule(const ModuleRepair &repair) = 0;

    virtual Async<model::Execution> execution(const QString &executionId) = 0;
    /// Oldest first. A page shorter than the limit is the last, for now.
    virtual Async<QList<model::Event>> events(const model::EventQuery &query) = 0;
    virtual Async<QList<model::TaskRecord>> tasks(const QString &executionId) = 0;
    virtual Async<QList<model::Attempt>> attempts(const QString &executionId) = 0;
};

} // namespace cyano::targets
