#include "core/plugins/terraform/formats/board.h"

#include "core/base/tr.h"
#include "core/plugins/terraform/formats/state.h"

namespace cyano::terraform {

namespace {

const QStringList &phaseNames()
{
    static const QStringList names = {"planned", "working", "done", "failed", "drifted"};
    return names;
}

QString wordFor(Phase phase, const QString &action)
{
    const bool isPlanned = phase == Phase::Planned;
    if (phase == Phase::Failed)
        return action == u"boot" ? Tr::tr("No agent") : Tr::tr("Failed");
    if (phase == Phase::Drifted)
        return Tr::tr("Drifted");
    if (phase == Phase::Done)
        return action == u"delete" ? Tr::tr("Destroyed") : Tr::tr("In place");
    if (action == u"boot")
        return Tr::tr("Waits for its agent");
    if (action == u"create")
        return isPlanned ? Tr::tr("To create") : Tr::tr("Creating");
    if (action == u"delete")
        return isPlanned ? Tr::tr("To destroy") : Tr::tr("Destroying");
    if (action == u"replace")
        return isPlanned ? Tr::tr("To replace") : Tr::tr("Replacing");
    return isPlanned ? Tr::tr("To change") : Tr::tr("Changing");
}

} // namespace

Value boardEntry(Phase phase, const QString &action, const QString &detail)
{
    return ValueMap{{"phase", phaseNames().at(int(phase))}, {"action", action}, {"detail", detail}};
}

Phase phaseOf(const Value &entry)
{
    return Phase(std::max<qsizetype>(0, phaseNames().indexOf(entry["phase"].string())));
}

QList<Resource> resourcesOf(const model::Instance &instance)
{
    const Entry *board = instance.notes.find(boardNote);
    if (!board)
        return {};
    const Value stored = managedObjects(Value(instance.runtimeProperties)["resources"]);
    QList<Resource> resources;
    resources.reserve(board->value.map().size());
    for (const Entry &entry : board->value.map()) {
        const Phase phase = phaseOf(entry.value);
        resources.append({entry.name, typeOf(entry.name), phase,
                          wordFor(phase, entry.value["action"].string()), entry.value["detail"].string(),
                          stored[entry.name]["attributes"].map()});
    }
    return resources;
}

} // namespace cyano::terraform
