#pragma once

#include "core/deployment/debugger/other_views.h"
#include "core/deployment/debugger/replay.h"

namespace cyano::debugger {

struct TraceStep
{
    /// A sentence for people.
    QString text;
    /// How far within the first step it lies.
    int depth = 0;
    /// Where each is known: what it concerns.
    SourceRange range;
    QString instanceId;
    QString runtimeProperty;
    bool gaveNothing = false;
    /// Only for a step that lies in another deployment, which is as it is now.
    QString deploymentId;
    QString capability;
};

/// A `depends_on` from the reader to the writer would put the two in order, and make no cycle.
struct MissingOrder
{
    QString reader;
    QString writer;
};

/// How one function, or one plain null, got its value.
struct Trace
{
    /// The input, property or output, with the path within it: `settings.port`.
    QString name;
    bool isNodeProperty = false;
    SourceRange range;
    Value value;
    QList<TraceStep> steps;
    /// Whether it is null, failed, or was computed from something that was null.
    bool lacksValue = false;
    /// For people: why the first step that gave nothing did, and whether the value came later.
    QString verdict;
    std::optional<model::Change> writtenLater;
    /// Also set for a read that got its value, but only by luck.
    std::optional<MissingOrder> fix;
};

/// The functions and nulls in an operation's inputs, and the functions in its node's properties, as of its
/// last attempt, or of now if it has yet to run. Those that lack a value come first.
QList<Trace> traceTask(const model::DeploymentView &view, const Recording &recording, int task,
                       const OtherViews &others = {});

/// The same for an output or a capability, as of the view.
QList<Trace> traceOutput(const model::DeploymentView &view, const dsl::Output &output,
                         const QList<model::Change> &history, const OtherViews &others = {});

} // namespace cyano::debugger
