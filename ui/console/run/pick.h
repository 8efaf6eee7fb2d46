#pragma once

#include "core/base/source_file.h"

namespace cyano::ui {

/// The one selection that every panel of the console shows. A panel says as much as it knows, such as a
/// task, and OpenDeployment fills in what follows from that: its instance, its node, its line of YAML.
struct Pick
{
    QString node;
    /// An index into the node's relationships.
    int relationship = -1;
    QString group;
    /// An output or a capability.
    QString output;
    QString instanceId;
    /// Of the run on show.
    int task = -1;
    /// A runtime property of the instance.
    QString property;
    SourceRange range;
    /// Only if the rest is of another deployment, such as a child.
    QString deploymentId;

    bool isEmpty() const { return *this == Pick(); }
    bool operator==(const Pick &) const = default;
};

} // namespace cyano::ui
