// The part of MachineAgents that makes, opens and closes enrolment tokens.

#include "core/plugins/terraform/machine_agents.h"

#include "core/base/tr.h"
#include "core/hosts/listener/enrolment.h"
#include "core/hosts/listener/listener_address.h"
#include "core/hosts/protocol/listener_channel.h"
#include "core/plugins/terraform/driver.h"
#include "core/plugins/terraform/formats/flow.h"
#include "core/plugins/terraform/formats/state.h"
#include "core/plugins/terraform/tokens.h"
#include "core/system/transport/remote_shell.h"

#include <QDateTime>

namespace cyano::plugins::tf {

using namespace std::chrono_literals;

namespace {

/// A token is held open only this far ahead, so that it closes by itself if the runner dies.
constexpr std::chrono::milliseconds lease = 30s;

bool changesUserData(const Value &change)
{
    return change["actions"].list() == ValueList{"update"}
           && (change["before"]["user_data"] != change["after"]["user_data"]
               || change["before"]["user_data_base64"] != change["after"]["user_data_base64"]);
}

} // namespace

Result<QMap<QString, QByteArray>> MachineAgents::render(const terraform::Slipstream &slipstream)
{
    close();
    m_blocks.clear();
    const Result<Value> names = m_call.note(m_instanceId, tokensNote);
    const Result<Value> bootCommands = names ? m_call.note(m_instanceId, bootCommandsNote) : names;
    if (!bootCommands)
        return bootCommands.failure();
    Tokens tokens{m_fleetContext.registry, m_call.deployment().record.key, m_instanceId, *names,
                  *bootCommands};
    for (const terraform::Carrier &carrier : slipstream.carriers) {
        const Result<agents::Ticket> ticket = tokens.ticketFor(carrier);
        if (!ticket)
            return ticket.failure();
        m_call.maskAlso("enrolment token", ticket->token);
        m_blocks.append({carrier, *ticket});
    }
    Result<> saved;
    if (tokens.bootCommands != *bootCommands)
        saved = m_call.setNote(m_instanceId, bootCommandsNote, tokens.bootCommands);
    if (saved && tokens.names != *names)
        saved = m_call.setNote(m_instanceId, tokensNote, tokens.names);
    return saved ? tokens.render(slipstream) : saved.failure();
}

Result<> MachineAgents::check(const terraform::Plan &plan) const
{
    for (const Value &resource : plan.json()["resource_changes"].list()) {
        const QString &address = resource["address"].string();
        const Block *block = blockOf(address);
        if (!block)
            continue;
        const bool isNew = resource["change"]["actions"].list().contains(Value("create"));
        const bool isUnheard = changesUserData(resource["change"]) && agentOf(address) == 0;
        if ((isNew || isUnheard) && agents::isLoopbackOnly(block->ticket.dials)
            && terraform::isElsewhere(terraform::typeOf(address))) {
            return fail(Tr::tr("%1 would be told to dial back to %2, which no other machine can reach, so "
                               "nothing was applied.")
                            .arg(address, block->ticket.dials)
                        + u' ' + adviceOnAddress());
        }
        if (isNew && resource.contains("details") && terraform::machineCount(address, {}) != 1) {
            return fail(
                Tr::tr("The server's plan does not tell how many machines %1 has, so they cannot enrol. "
                       "Set the workspace's execution mode to local.")
                    .arg(address));
        }
        if (isUnheard) {
            m_call.log(
                model::Level::Warning,
                Tr::tr("%1 gets new user data, but a machine runs that only at its first boot.").arg(address)
                    + u' ' + offerToReplace({address}));
        }
    }
    return {};
}

Async<> MachineAgents::open(const terraform::Plan &plan, const ValueMap &objects)
{
    co_await update(objects);
    for (Block &block : m_blocks) {
        qint64 fresh = 0;
        qint64 unknown = 0;
        for (const Value &resource : plan.json()["resource_changes"].list()) {
            const QString &address = resource["address"].string();
            const Value &change = resource["change"];
            if (blockOf(address) != &block || change["after"].isNull())
                continue;
            const qint64 count = terraform::machineCount(address, change["after"]);
            const Value &former =
                resource.contains("previous_address") ? resource["previous_address"] : resource["address"];
            const qint64 known = std::ranges::count_if(m_known, [&](const Entry &machine) {
                return machine.value["resource"] == former && machine.value["agent"].isTruthy();
            });
            // It was deleted behind Terraform's back.
            if (change["before"].isNull())
                forget(address);
            if (change["actions"].list().contains(Value("create")))
                fresh += count;
            else
                unknown += std::max<qint64>(0, count - known);
        }
        const QList<agents::Record> all = co_await records();
        QList<agents::Record> unnamed = strangers(block, all);
        // These enrolled for machines that an interrupted apply never recorded.
        for (; unnamed.size() > unknown; unnamed.removeFirst())
            co_await m_fleetContext.registry.remove(unnamed.first());
        const int places = int(fresh + unknown - unnamed.size());
        if (places == 0)
            continue;
        block.isOpen = true;
        co_await agents::openTicket(m_fleetContext.registry, block.ticket, places, lease,
                                    m_fleetContext.programFolder);
        const auto listening =
            co_await attempt(agents::checkListener(block.ticket.dials, m_fleetContext.programFolder));
        if (!listening)
            co_return fail(listening.error().message);
        m_renewal.start(lease / 6);
    }
    co_return {};
}

void MachineAgents::renew()
{
    for (const Block &block : std::as_const(m_blocks)) {
        if (block.isOpen)
            std::ignore = m_fleetContext.registry.prolong(
                block.ticket.token, QDateTime::currentMSecsSinceEpoch() + lease.count());
    }
    // It may have been killed.
    std::ignore = agents::startListener(m_fleetContext.programFolder);
}

void MachineAgents::close()
{
    m_renewal.stop();
    for (Block &block : m_blocks) {
        if (std::exchange(block.isOpen, false))
            std::ignore = agents::openTicket(m_fleetContext.registry, block.ticket, 0, {}, {});
    }
}

QString MachineAgents::causeOfSilence(const Block &block) const
{
    if (agents::isLoopbackOnly(block.ticket.dials)) {
        return Tr::tr("It was told to dial back to %1, which no other machine can reach.")
                   .arg(block.ticket.dials)
               + u' ' + adviceOnAddress();
    }
    return Tr::
        tr("It never dialled back to %1. Most likely it has no route there, a firewall is in the way, or its "
           "image did not run the script, which happens only at its first boot; see its boot log.")
            .arg(block.ticket.dials);
}

QString MachineAgents::offerToReplace(QStringList resources) const
{
    resources.removeDuplicates();
    QString offer =
        Tr::tr("To have a new machine take its place, mend the cause, run this, and then resume:");
    for (const QString &resource : std::as_const(resources))
        offer += "\n  " + commandLine("replace", m_call.deployment(), m_instanceId) + u' '
                 + transport::shellQuoted(resource);
    return offer;
}

} // namespace cyano::plugins::tf
