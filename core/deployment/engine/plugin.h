#pragma once

#include "core/base/diagnostic.h"
#include "core/deployment/engine/evaluator.h"
#include "core/deployment/engine/services.h"
#include "core/deployment/workflow/driver.h"

namespace cyano::engine {

class Call;
class WorkflowCall;

/// An operation as the blueprint maps it, before any instance is chosen or function evaluated.
struct Site
{
    const Deployed &deployment;
    /// The node that it acts for: the target, on that side of a relationship.
    const dsl::Node &node;
    const dsl::Operation &operation;
    /// With those that the workflow adds.
    Value inputs;
    /// The one that maps the operation: the source's, on either side of a relationship.
    const model::Revision &revision;

    static Site of(const Deployed &deployment, const model::Task &task);
    QString resourceFile(const QString &name) const { return engine::resourceFile(revision, name); }
    /// The compute node whose agent must run it, or null if it runs on this machine.
    const dsl::Node *agentHost() const;
};

/// The operations that a workflow is about to give to one plugin.
struct Survey
{
    /// With its instances as they are now, and those that the workflow will add.
    const Deployed &deployment;
    model::Tasks tasks;
    Evaluator &evaluator;
    const model::RunOptions &options;
    SecretService &secrets;
};

/// One attempt at an operation, under way. Destroying it abandons the work.
class Job
{
public:
    static constexpr std::chrono::seconds usualStopLimit{30};

    virtual ~Job() = default;

    /// Asks for the work to end now. Returns at once; the job still finishes its Call, when it really has.
    virtual void stop() = 0;
    /// The execution is being cancelled. Most jobs run to their end; a long one that can end safely should.
    virtual void windDown() {}
    /// How long `stop` may take. After that the job is destroyed, finished or not.
    virtual std::chrono::milliseconds stopLimit() const { return usualStopLimit; }
    /// Asked after `stop`, once it has finished or its limit has passed: a sentence on what may still be
    /// running, and where. Empty if all has ended.
    virtual QString remains() const { return {}; }
};

/// Native code for the operations of some implementation names. It runs on the runner's event loop, and must
/// not block it.
class Plugin
{
public:
    virtual ~Plugin() = default;

    virtual bool handles(const Site &site) const = 0;
    /// What can be known to be wrong before anything runs. It may block.
    virtual Diagnostics check(const Site &site) = 0;
    /// The same for a whole workflow, such as a quota; asked only if nothing else is wrong. It may block.
    virtual Diagnostics checkTogether(const Survey &) { return {}; }
    /// Whether the deployment's folder holds something that must outlive its records; the failure says what.
    virtual Result<> mayForget(const model::Deployment &) { return {}; }
    /// Lets go of what it keeps of a deployment that is being deleted. It may block.
    virtual void forget(const model::Deployment &) {}
    /// Removes what a killed run has left in the deployment's folder, before that is backed up. The caller
    /// holds the deployment's lock.
    virtual Result<> tidy(const model::Deployment &) { return {}; }
    /// Whether a rehearsal runs its operations for real, because they reach nothing but `Call::services`.
    virtual bool rehearsesItself() const { return false; }
    /// The call outlives the job. Returns null if it has already finished the call.
    virtual std::unique_ptr<Job> start(Call &call) = 0;

    /// Whether it drives a workflow that cannot be forecast. One that can belongs in a workflow::Extension.
    virtual bool offers(const Deployed &, const dsl::Workflow &) const { return false; }
    /// What keeps such a workflow from being started, or else resumed. It may block.
    virtual Diagnostics checkWorkflow(const Deployed &, const dsl::Workflow &, bool /*isResumed*/)
    {
        return {};
    }
    /// Once for each runner, so again on a resume. The call outlives the driver.
    virtual std::unique_ptr<workflow::Driver> drive(WorkflowCall &) { return nullptr; }
};

using Plugins = std::vector<std::unique_ptr<Plugin>>;

/// Null if none handles it.
Plugin *pluginFor(const Plugins &plugins, const Site &site);
Plugin *pluginFor(const Plugins &plugins, const Deployed &deployment, const dsl::Workflow &workflow);

} // namespace cyano::engine
