// The part of Roster that makes, opens and closes enrolment tokens.

#include "core/plugins/terraform/roster.h"

#include "core/agents/enrolment.h"
#include "core/agents/listener_address.h"
#include "core/agents/listener_channel.h"
#include "core/base/tr.h"

#include <QDateTime>

namespace cyano::plugins::tf {

using namespace std::chrono_literals;

namespace {

/// `{BLOCK: the name that it had when its token was made}`
const QString tokensNote = QStringLiteral("terraform.tokens");
/// A token is held open only this far ahead, so that it closes by itself if the runner dies.
constexpr std::chrono::milliseconds lease = 30s;

} // namespace

Result<agents::Ticket> Roster::ticketFor(const terraform::Carrier &carrier)
{
    const Result<Value> names = m_call.note(m_instanceId, tokensNote);
    if (!names)
        return names.failure();
    // A block that was renamed keeps its text, or its machines would be replaced.
    QString block = carrier.name;
    for (const QString &name : carrier.formerNames + QStringList{carrier.name})
        block = names->contains(name) ? (*names)[name].string() : block;
    if (const Result<> saved =
            names->contains(carrier.name)
                ? Result<>()
                : m_call.setNote(m_instanceId, tokensNote, names->with(carrier.name, block));
        !saved)
        return saved.failure();

    const QString &key = m_call.deployment().record.key;
    Result<agents::Ticket> ticket = agents::standingTicket(
        m_depot.registry, {.deploymentKey = key,
                           .owner = m_instanceId,
                           .block = block,
                           .placement = {carrier.isWindows, agents::agentName(m_instanceId, key)}});
    const auto enrolled = ticket ? records() : ticket.failure();
    const auto setting = enrolled ? agents::readListenerSetting(m_depot.registry) : enrolled.failure();
    if (!setting)
        return setting.failure();
    m_call.maskAlso("enrolment token", ticket->token);
    // Until a machine has enrolled, the address may be the very reason that none has.
    const auto address = agents::ListenerAddress::parse(setting->address);
    if (!address || std::ranges::count(*enrolled, block, &agents::Record::block) > 0
        || (ticket->dials == address->toString() && ticket->placement.isWindows == carrier.isWindows))
        return ticket;
    ticket->dials = address->toString();
    ticket->placement.isWindows = carrier.isWindows;
    const Result<> saved = m_depot.registry.save(*ticket);
    return saved ? ticket : saved.failure();
}

Result<QMap<QString, QByteArray>> Roster::render(const terraform::Slipstream &slipstream)
{
    close();
    m_blocks.clear();
    QHash<QString, agents::DialBack> dials;
    for (const terraform::Carrier &carrier : slipstream.carriers) {
        const Result<agents::Ticket> ticket = ticketFor(carrier);
        const Result<agents::DialBack> dial =
            ticket ? agents::dialBackFor(m_depot.registry, *ticket) : ticket.failure();
        if (!dial)
            return dial.failure();
        dials.insert(carrier.name, *dial);
        m_blocks.append({carrier, *ticket});
    }
    return terraform::render(slipstream, [&](const terraform::Carrier &carrier, const terraform::Slot &slot) {
        agents::DialBack dial = dials.value(carrier.name);
        dial.label = slot.isInstall ? slot.label : QString();
        return agents::Dialect::of(carrier.isWindows)
            .command(slot.isInstall ? QString("install") : QString("booted"), dial);
    });
}

Async<> Roster::open(const terraform::Plan &plan, const ValueMap &objects)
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
            co_await m_depot.registry.remove(unnamed.first());
        const int places = int(fresh + unknown - unnamed.size());
        if (places == 0)
            continue;
        block.isOpen = true;
        co_await agents::openTicket(m_depot.registry, block.ticket, places, lease, m_depot.programFolder);
        const auto listening =
            co_await attempt(agents::checkListener(block.ticket.dials, m_depot.programFolder));
        if (!listening)
            co_return fail(listening.error().message);
        m_renewal.start(lease / 6);
    }
    co_return {};
}

void Roster::renew()
{
    for (const Block &block : std::as_const(m_blocks)) {
        if (block.isOpen)
            std::ignore = m_depot.registry.prolong(block.ticket.token,
                                                   QDateTime::currentMSecsSinceEpoch() + lease.count());
    }
    // It may have been killed.
    std::ignore = agents::startListener(m_depot.programFolder);
}

void Roster::close()
{
    m_renewal.stop();
    for (Block &block : m_blocks) {
        if (std::exchange(block.isOpen, false))
            std::ignore = agents::openTicket(m_depot.registry, block.ticket, 0, {}, {});
    }
}

QString Roster::causeOfSilence(const Block &block) const
{
    const auto address = agents::ListenerAddress::parse(block.ticket.dials);
    if (address && address->isLoopback()) {
        return Tr::
            tr("It was told to dial back to %1, which no other machine can reach. Set CYANO_AGENT_ADDRESS to a "
               "HOST:PORT that it can, and resume.")
                .arg(block.ticket.dials);
    }
    return Tr::
        tr("It never dialled back to %1. Most likely it has no route there, a firewall is in the way, or its "
           "image did not run the script, which happens only at its first boot; see its boot log.")
            .arg(block.ticket.dials);
}

} // namespace cyano::plugins::tf
