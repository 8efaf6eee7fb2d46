#include "core/plugins/terraform/binding.h"

#include "core/base/tr.h"
#include "core/plugins/terraform/formats/state.h"
#include "core/plugins/terraform/machine_agents.h"
#include "core/plugins/terraform/settings.h"

namespace cyano::plugins::tf {

const Value &boundAddress(const Value &properties)
{
    return properties["agent_config"]["extra"]["terraform_address"];
}

Result<const model::Instance *> moduleOf(const workflow::Topology &topology, const model::Instance &host)
{
    if (const model::Instance *module = relatedInstance(topology, host, terraform::moduleType))
        return module;
    return fail(
        Tr::tr(
            "'%1' has a terraform_address, but no relationship to the Terraform module that makes that machine.")
            .arg(host.node));
}

Result<> bindHost(engine::Call &call, agents::Registry &registry)
{
    const workflow::Topology &topology = call.deployment().topology;
    const model::Instance &host = *topology.find(call.task().actorId());
    const auto module = moduleOf(topology, host);
    const Result<Value> properties = module ? call.nodeProperties(host) : module.failure();
    const Result<Value> known = properties ? call.note((*module)->id, machinesNote) : properties;
    if (!known)
        return known.failure();

    const QString wanted = boundAddress(*properties).toPythonString();
    const Entry *chosen = nullptr;
    QStringList free;
    for (const Entry &machine : known->map()) {
        const QString &holder = machine.value["host"].string();
        if (!machine.value["agent"].isTruthy() || (holder != host.id && topology.find(holder)))
            continue;
        free.append(machine.name);
        const bool fits = machine.name == wanted || machine.value["resource"].string() == wanted
                          || terraform::withoutKeys(machine.name) == wanted;
        if (fits && (!chosen || holder == host.id))
            chosen = &machine;
    }
    if (!chosen) {
        return fail(Tr::tr("'%1' has no free machine %2 with an agent that is known to be its own.")
                        .arg((*module)->node, wanted)
                    + u' '
                    + (free.isEmpty() ? Tr::tr("Put the agent's placeholders in that resource's block.")
                                      : Tr::tr("It has %1.").arg(free.join(u", "))));
    }

    const qint64 agent = chosen->value["agent"].toInteger();
    Result<> done = call.setNote((*module)->id, machinesNote,
                                 known->with(chosen->name, chosen->value.with("host", host.id)));
    if (done)
        done = registry.rename(agent, host.id, QString(""));
    const auto record = done ? registry.find(agent) : done.failure();
    if (!record || !*record)
        return record ? fail(Tr::tr("The agent of %1 has been removed.").arg(chosen->name))
                      : record.failure();
    call.log(model::Level::Info, Tr::tr("This host is the machine %1.").arg(chosen->name));
    const Value &ip = chosen->value["ip"];
    done = call.setRuntimeProperty(host.id, "terraform_address", Value(chosen->name));
    return done ? call.setRuntimeProperty(host.id, "ip", ip.isTruthy() ? ip : Value((*record)->address))
                : done;
}

Result<> unbindHost(engine::Call &call, agents::Registry &registry)
{
    const model::Instance &host = *call.deployment().topology.find(call.task().actorId());
    const auto module = moduleOf(call.deployment().topology, host);
    const Result<Value> known = module ? call.note((*module)->id, machinesNote) : Value();
    if (!known)
        return known.failure();
    for (const Entry &machine : known->map()) {
        if (machine.value["host"].string() != host.id)
            continue;
        const Result<> renamed =
            registry.rename(machine.value["agent"].toInteger(), (*module)->id, machine.name);
        return renamed ? call.setNote((*module)->id, machinesNote,
                                      known->with(machine.name, machine.value.with("host", {})))
                       : renamed;
    }
    return {};
}

} // namespace cyano::plugins::tf
