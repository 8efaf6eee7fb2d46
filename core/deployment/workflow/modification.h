#pragma once

#include "core/deployment/workflow/resizing.h"

namespace cyano::workflow {

/// A custom workflow's change to the numbers of instances. New ones are added when it begins, and the others
/// go only when it is finished, so that the workflow can install and uninstall them in between.
struct Modification
{
    Counts before;
    Counts after;
    InstanceIds added;
    InstanceIds removed;

    /// `nodes` is Cloudify's: for each node or group, its `instances`, and perhaps `removed_ids_include_hint`
    /// and `removed_ids_exclude_hint`.
    static Result<std::pair<Modification, Reshape>> begin(const Topology &topology, const ValueMap &nodes);
    Result<Reshape> finish(const Topology &topology) const
    {
        return resized(topology, after, removed.values());
    }
    Result<Reshape> rollBack(const Topology &topology) const
    {
        return resized(topology, before, added.values());
    }

    /// These two give and take the stored form.
    Value toValue() const;
    static Modification fromValue(const Value &stored);
};

} // namespace cyano::workflow
