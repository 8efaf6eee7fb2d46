#pragma once

#include "core/blueprint/diff/difference.h"
#include "core/deployment/model/revision.h"

namespace cyano::model {

/// What `cfy deployments update` can be told, besides the blueprint and inputs.
struct UpdateFlags
{
    /// New instances and links are recorded, and left for a later install or update.
    bool skipInstall = false;
    /// What is removed is forgotten without being taken down.
    bool skipUninstall = false;
    /// What would be replaced stays on its old revision, unless it is in `reinstall`.
    bool skipReinstall = false;
    /// What would be updated in place is replaced.
    bool forceReinstall = false;
    bool skipDriftCheck = false;
    bool skipHeal = false;
    /// A failure in taking something down does not stop the update.
    bool ignoreFailure = false;
    /// Ids of instances to replace, changed or not.
    QStringList reinstall;
};

/// One thing that an update does to an instance, or to a link from it. It is fit to show: it has no secret.
struct PlannedChange
{
    /// An Update with a target is that of a link which has drifted.
    enum class Action { Add, Remove, Replace, Update, Link, Unlink };

    Action action = Action::Add;
    /// The source's, for a link. The id is empty for an instance that does not exist yet.
    QString node;
    QString instanceId;
    /// Only for a link. The key is of the old plan for Unlink, and otherwise of the new.
    QString targetNode;
    QString targetId;
    dsl::RelationshipKey relationship;
    QString relationshipType;

    /// A short sentence, never empty.
    QString reason;
    /// The changed values that cause it, each with its line.
    diff::ValueChanges values;
    /// Where the node or relationship is written: in the old plan for Remove and Unlink.
    SourceRange range;
    /// Whether something that exists is deleted, so that a person should be asked first.
    bool destroys = false;
    /// A sentence on the data that is lost, or empty.
    QString warning;
    /// A plugin's own account, such as a Terraform plan, as plain text of several lines; or empty.
    QString detail;

    bool isOfLink() const { return !targetNode.isEmpty(); }
};

using PlannedChanges = QList<PlannedChange>;

/// `add`, `remove`, `replace`, `update`, `link` or `unlink`: never translated.
QString actionName(PlannedChange::Action action);

/// What an update would do.
struct UpdatePreview
{
    /// As those of a pre-flight. With any error, the update would be refused, and the rest may be empty.
    Diagnostics findings;
    /// What is removed, replaced, updated and added, and then the links of the instances that stay.
    PlannedChanges changes;
    /// The replacements that `skipReinstall` leaves for later.
    PlannedChanges postponed;
    /// The plan in force and the new one, with their inputs applied.
    dsl::BlueprintPtr before;
    dsl::BlueprintPtr after;
    /// How those two differ, also in what changes no instance.
    diff::Difference difference;
    /// If not, the update only stores the new revision, and `changes` is empty.
    bool isInstalled = true;
    /// Stands for the deployment as it is, and for all of the above.
    QString fingerprint;

    /// What becomes of the children of the Components among `changes`. What a child loses makes its
    /// Component's change one that `destroys`. A child that comes or goes whole has only its `changes`.
    QList<UpdatePreview> children;
    /// Only in those: the child's id, and the Component's node and instance. Either id is empty if it is not
    /// known yet.
    QString deploymentId;
    QString parentNode;
    QString parentInstanceId;

    bool destroys() const { return std::ranges::any_of(changes, &PlannedChange::destroys); }
};

} // namespace cyano::model
