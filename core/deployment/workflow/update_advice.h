#pragma once

#include "core/blueprint/diff/difference.h"
#include "core/deployment/model/instance.h"

// How a plugin has its say in an update. See Extension::adviseUpdate.

namespace cyano::workflow {

/// A started instance that has changed or drifted. Its type and container are the same as before.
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
    bool destroys = false;
};

} // namespace cyano::workflow
