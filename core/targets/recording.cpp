#include "core/targets/recording.h"

namespace cyano::targets {

using debugger::Recording;

void fetchRecording(Target &target, const QString &executionId, const Reply<Recording> &reply)
{
    struct Gathering
    {
        Recording recording;
        int awaited = 4;
    };
    const auto gathering = std::make_shared<Gathering>();
    const auto into = [reply, gathering]<typename T>(T Recording::*part) -> Reply<T> {
        return {reply.receiver, [reply, gathering, part](const Result<T> &result) {
                    if (result)
                        gathering->recording.*part = *result;
                    if (!result && std::exchange(gathering->awaited, 0) > 0)
                        reply.handle(result.failure());
                    else if (result && --gathering->awaited == 0)
                        reply.handle(gathering->recording);
                }};
    };
    target.execution(executionId,
                     {reply.receiver, [&target, into](const Result<model::Execution> &execution) {
                          into(&Recording::execution).handle(execution);
                          if (!execution)
                              return;
                          target.tasks(execution->id, into(&Recording::tasks));
                          target.attempts(execution->id, into(&Recording::attempts));
                          target.history(execution->deploymentId, into(&Recording::history));
                      }});
}

} // namespace cyano::targets
