#include "core/plugins/terraform/tokens.h"

#include "core/base/tr.h"
#include "core/hosts/listener/listener_address.h"
#include "core/hosts/registry/config.h"

namespace cyano::plugins::tf {

Result<agents::Ticket> Tokens::ticketFor(const terraform::Carrier &carrier)
{
    // A block that was renamed keeps its text, or its machines would be replaced.
    QString block;
    for (const QString &name : carrier.formerNames + QStringList{carrier.name})
        block = names.contains(name) ? names[name].string() : block;
    if (block.isEmpty()) {
        block = carrier.name;
        bootCommands = bootCommands.with(block, true);
    }
    names = names.with(carrier.name, block);

    Result<agents::Ticket> ticket = agents::standingTicket(
        registry, {.deploymentKey = deploymentKey,
                   .owner = instanceId,
                   .block = block,
                   .placement = {carrier.isWindows, agents::agentName(instanceId, deploymentKey)}});
    const auto records = ticket ? registry.agents(deploymentKey) : ticket.failure();
    const auto setting = records ? agents::readListenerSetting(registry) : records.failure();
    if (!setting)
        return setting.failure();
    // Until a machine has enrolled, the address may be the very reason that none has.
    const bool isProven = std::ranges::any_of(*records, [&](const agents::Record &record) {
        return record.owner == instanceId && record.block == block;
    });
    const Result<QString> chosen =
        isProven || setting->text.isEmpty() ? ticket->dials : agents::chooseDials(registry);
    const QString dials = chosen ? *chosen : ticket->dials;
    if (ticket->dials == dials && ticket->placement.isWindows == carrier.isWindows)
        return ticket;
    ticket->dials = dials;
    ticket->placement.isWindows = carrier.isWindows;
    const Result<> saved = registry.save(*ticket);
    return saved ? ticket : saved.failure();
}

Result<QMap<QString, QByteArray>> Tokens::render(const terraform::Slipstream &slipstream)
{
    QHash<QString, agents::DialBack> dials;
    for (const terraform::Carrier &carrier : slipstream.carriers) {
        const Result<agents::Ticket> ticket = ticketFor(carrier);
        const Result<agents::DialBack> dial =
            ticket ? agents::dialBackFor(registry, *ticket) : ticket.failure();
        if (!dial)
            return dial.failure();
        dials.insert(carrier.name, *dial);
    }
    return terraform::render(slipstream, [&](const terraform::Carrier &carrier, const terraform::Slot &slot) {
        agents::DialBack dial = dials.value(carrier.name);
        dial.label = slot.isInstall ? slot.label : QString();
        const agents::Dialect &dialect = agents::Dialect::of(carrier.isWindows);
        const QString action = slot.isInstall ? QString("install") : QString("booted");
        return bootCommands.contains(names[carrier.name].string())
                   ? dialect.bootCommand(action, dial)
                   : dialect.releasedBootCommand(action, dial);
    });
}

QString adviceOnAddress()
{
    return Tr::tr(
        "Set CYANO_AGENT_ADDRESS, or run 'cyano agents address', with a HOST:PORT at which they reach this machine.");
}

} // namespace cyano::plugins::tf
