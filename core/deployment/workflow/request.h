#pragma once

#include "core/deployment/workflow/stage.h"

namespace cyano::workflow {

/// What a staged workflow decides its next stage from.
struct Request
{
    const Topology &topology;
    /// A map. Cloudify declares few of its parameters' types, so any of them may be text.
    Value parameters;
    const Progress &progress;

    bool flag(const QString &name, bool otherwise = false) const;
    /// A list of names, or one name.
    QStringList names(const QString &name) const;
    Result<ValueMap> mapping(const QString &name) const;
    /// The instances that pass `node_ids`, `node_instance_ids` and `type_names`.
    InstanceIds chosen() const;
    /// Fails if those filters name something that does not exist.
    Result<> checkFilters() const;
};

inline NextStage stage(Stage next)
{
    return std::optional(std::move(next));
}

inline NextStage complete()
{
    return std::optional<Stage>();
}

using Decide = std::function<NextStage(const Request &)>;

/// A workflow whose stages always come in this order, and which ends at a failure.
Decide
inSequence(const QList<std::pair<QString, std::function<Result<model::Tasks>(const Request &)>>> &stages);

Value idsToValue(const InstanceIds &ids);
InstanceIds idsFromValue(const Value &value);

model::Tasks checkStatusTasks(const Topology &topology, const InstanceIds &ids, bool ordered,
                              bool ignoreFailure);

NextStage heal(const Request &request);
NextStage scale(const Request &request);

} // namespace cyano::workflow
