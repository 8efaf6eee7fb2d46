#include "core/deployment/model/agent_status.h"

#include "core/base/tr.h"

namespace cyano::agents {

namespace {

QStringList stageNames()
{
    return {"waiting", "reachable", "authenticated", "installed", "connected", "lost"};
}

} // namespace

QString stageName(Stage stage)
{
    return stageNames().at(int(stage));
}

Stage stageNamed(const QString &name)
{
    return Stage(std::max<qsizetype>(0, stageNames().indexOf(name)));
}

QString RefusedMachine::text() const
{
    return name.isEmpty() ? address : QString(name + " (" + address + u')');
}

QString AgentStatus::name() const
{
    return machine.isEmpty() ? instanceId : QString(instanceId + u'/' + machine);
}

QString AgentStatus::refusalText() const
{
    if (refused.isEmpty())
        return {};
    QStringList machines;
    for (const RefusedMachine &other : refused)
        machines.append(other.text());
    return Tr::
        tr("Another machine has this agent's credential, and is refused: %1. If it is a copy of the host's disk, "
           "remove the agent from it. If the host was really moved or restored, run 'cyano agents accept'.")
            .arg(machines.join(u", "));
}

QString AgentStatus::stageText() const
{
    switch (stage) {
    case Stage::Waiting:
        if (method != u"remote")
            return Tr::tr("Waiting to dial back");
        return address.isEmpty() ? Tr::tr("Waiting for an address") : Tr::tr("Waiting for its port");
    case Stage::Reachable:
        return Tr::tr("Port reachable");
    case Stage::Authenticated:
        return Tr::tr("Authenticated");
    case Stage::Installed:
        return Tr::tr("Installed");
    case Stage::Connected:
        return Tr::tr("Connected");
    case Stage::Lost:
        break;
    }
    return Tr::tr("Lost");
}

} // namespace cyano::agents
