#include "core/deployment/model/instance.h"

namespace cyano::model {

namespace {

const QStringList &stateNames()
{
    static const QStringList names = {"uninitialized", "initializing", "creating", "created",
                                      "configuring",   "configured",   "starting", "started",
                                      "stopping",      "stopped",      "deleting", "deleted"};
    return names;
}

} // namespace

QString stateName(State state)
{
    return stateNames()[int(state)];
}

State stateNamed(const QString &name)
{
    return State(std::max<qsizetype>(0, stateNames().indexOf(name)));
}

void Instance::enter(State next)
{
    const bool wasLive = isLive();
    state = next;
    if (state != State::Stopping && state != State::Stopped)
        isCreated = state >= State::Created && state <= State::Started;
    if (wasLive && !isLive()) {
        ++generation;
        linkRecords.clear();
    }
}

} // namespace cyano::model
