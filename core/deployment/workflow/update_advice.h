#pragma once

#include "core/blueprint/diff/difference.h"
#include "core/deployment/model/instance.h"

// How a plugin has its say in an update. See Extension::adviseUpdate.

namespace cyano::workflow {

/// What an update does at the far end of one of an instance's links.
struct TargetChange
{
    enum class Kind { Linked, Unlinked, Replaced };

    Kind kind;
    const dsl::Relationship *relationship;
    const dsl::Node *node;
    const model::Instance *instance;

    /// A sentence that says so.
    QString describe() const;
    /// Whether the relationship's own operations make and undo the link.
    bool isMadeByLink() const;
};

/// A started instance that has changed or drifted, or whose targets change. Its type and container are the
/// same as before.
struct InstanceUpdate
{
    const model::Instance &instance;
    /// Its node in its own revision, and in the new one.
    const dsl::Node &before;
    const dsl::Node &after;
    /// The properties, and the operations that install runs, which differ. Passwords are hidden in these.
    const diff::ValueChanges &values;
    /// What its `check_drift` has just returned, on the new values. Empty if it has none, if that was
    /// skipped, and in a pre-flight or rehearsal.
    std::optional<Value> drift;
    /// A resource that was made with another's id must follow that one.
    QList<TargetChange> targets;

    /// The target that is new or replaced and whose attributes the value reads, or null.
    const TargetChange *renewedTargetIn(const Value &value) const;
};

struct UpdateAdvice
{
    enum class Way {
        Nothing, ///< It takes the new revision, and no operation runs
        InPlace, ///< Its `update` runs, mapped or implied. With none, it is replaced.
        Replace,
    };

    Way way = Way::Replace;
    /// A short sentence, such as why it cannot be done in place. Empty for the usual one.
    QString reason;
    /// As in model::PlannedChange. What is done in place may destroy something too.
    QString detail;
    QString warning;
    /// The names of what is destroyed in place. The update stops if its preview had other names.
    QStringList destroyed;
};

} // namespace cyano::workflow
