#include "core/targets/recording.h"

#include <QPointer>

namespace cyano::targets {

using debugger::Recording;

namespace {

Async<Recording> gatherRecording(QPointer<Target> target, Async<model::Execution> asked)
{
    Recording recording;
    recording.execution = co_await asked;
    Q_ASSERT(target);
    auto tasks = target->runs().tasks(recording.execution.id);
    auto attempts = target->runs().attempts(recording.execution.id);
    auto history = target->deployments().history(recording.execution.deploymentId);
    recording.tasks = co_await tasks;
    recording.attempts = co_await attempts;
    recording.history = co_await history;
    co_return recording;
}

} // namespace

Async<Recording> fetchRecording(Target &target, const QString &executionId)
{
    return gatherRecording(&target, target.runs().execution(executionId));
}

} // namespace cyano::targets
