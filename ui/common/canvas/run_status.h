#pragma once

#include "ui/common/theme/theme.h"

namespace cyano::ui {

enum class RunState {
    None,
    Waiting,
    Running,
    Retrying,
    Paused,
    Done,
    Failed,
    /// Waits on something that has failed.
    Blocked,
    Skipped,
    /// Started, but no longer as the blueprint says.
    Drifted,
};

/// How a node or an edge is doing in a deployment.
struct RunStatus
{
    RunState state = RunState::None;
    /// The words beside the state's glyph: "Configuring", "Attempt 2 of 5".
    QString text;
    /// How many instances there are, if known, and how many of them have finished.
    int instances = -1;
    int instancesDone = -1;
    /// The cause of a failure. It is shown under the node, and in full in its tooltip.
    QString detail;
    /// A word with a dot, at the right of the header: "agent".
    QString note;
    Role noteRole = Role::Done;
    bool hasBreakpoint = false;

    bool operator==(const RunStatus &) const = default;
};

} // namespace cyano::ui
