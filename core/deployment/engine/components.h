#pragma once

#include "core/blueprint/dsl/components.h"
#include "core/deployment/engine/passed_values.h"

// What the base types' operations of `cfy_extensions` ask for. The pre-flight and the operations read it
// alike.

namespace cyano::engine {

/// Begins their implementations.
inline const QString extensionsModule = QStringLiteral("cloudify_types.");

/// Such as `component.create`; empty for any other operation.
QStringView extensionFunctionOf(const dsl::Operation &operation);
/// Null if the node has none.
const dsl::Operation *operationMappedTo(const dsl::Node &node, QStringView function);
/// As written: the operation's input of that name or, if that is empty, the node's property.
Value settingOf(const dsl::Node &node, const Value &inputs, const QString &name);

/// Whether the node makes or adopts a deployment.
bool makesChild(const dsl::Node &node);
/// Whether it does that, or only puts a blueprint in the library.
bool namesBlueprint(const dsl::Node &node);
/// As written, in a Component's shape: with `blueprint` and `deployment`.
Value childConfigOf(const dsl::Node &node);

/// What a node that `namesBlueprint` asks for.
struct ChildSettings
{
    dsl::ChildReference blueprint;
    /// The instance's, unless one is given. Empty if it is not known yet.
    QString id;
    bool addsSuffix = false;
    /// The deployment exists already, and is not the instance's own.
    bool isAdopted = false;
    ValueMap inputs;
    /// Not even their names are known yet.
    bool lacksInputs = false;
    /// The places among the inputs that hold a secret in clear.
    QStringList secretPaths;
    /// Each a list of texts.
    ValueMap labels;

    /// With `unknownCall` for each of the blueprint's, if it lacks them.
    ValueMap inputsFor(const dsl::Blueprint &child) const;
    /// Whether a deployment with this id fits.
    bool allowsId(const QString &childId) const;
};

Result<ChildSettings> readChildSettings(const dsl::Node &node, const QString &instanceId,
                                        PassedValues &values);

/// The workflow that a Component's `execute_start` runs, when `asked` is its `workflow_id`. Only a workflow
/// that removes the instance uninstalls the child, and only one that installs it installs the child.
QString childWorkflowFor(const QString &asked, const model::Task &task, const QString &parentWorkflow,
                         model::State state);
/// Those of the parent's parameters that hold for that workflow of its children too.
ValueMap inheritedParameters(const QString &childWorkflow, const model::Task &task,
                             const ValueMap &parameters);

/// Whether another run may start it whatever its availability rules say, since it does nothing twice.
bool isAlwaysOpen(const QString &workflow);
/// Whether this is a rehearsal that does without the child if it cannot be found. In Dell's dialects, a
/// blueprint that is named only by its id is usually on Dell's platform.
bool mayRehearseWithout(const dsl::ChildReference &child, const Deployed &parent);

/// Whether every instance is started.
bool isInstalled(const Deployed &deployment);
bool hasLiveInstances(const Deployed &deployment);

/// What does not exist yet, and is no reason to refuse a run, since the run makes it.
struct Expected
{
    QSet<QString> secrets;
    QSet<QString> deployments;

    void add(const Expected &more)
    {
        secrets += more.secrets;
        deployments += more.deployments;
    }
};

enum class Makers { NotYetInstalled, All };
/// What the nodes of the revision in force make.
Expected expectedFrom(const Deployed &deployment, Evaluator &evaluator, Makers makers);

} // namespace cyano::engine
