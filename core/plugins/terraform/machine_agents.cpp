#include "core/plugins/terraform/machine_agents.h"

#include "core/base/tr.h"

#include <QElapsedTimer>

namespace cyano::plugins::tf {

using namespace std::chrono_literals;
using agents::Record;
using terraform::Machine;
using terraform::Phase;

namespace {

Async<> removeAgent(agents::FleetContext &fleetContext, engine::Call &call, Record record)
{
    agents::Agent agent(fleetContext, agents::AgentConfig(), std::move(record));
    agent.log = [&call](model::Level level, const QString &message) { call.log(level, message); };
    co_return co_await attempt(agent.remove());
}

/// Empty if nothing is lacking.
QString lackOf(const Record &record, bool finalizes)
{
    if (record.stage != agents::Stage::Connected)
        return Tr::tr(
            "Its agent was installed, but is not connected. See the log in the agent's folder there.");
    return finalizes && !record.hasBooted
               ? Tr::tr(
                     "Its agent is connected, but its boot has not reached finalizeServer. A command before that "
                     "has failed or hangs; see its boot log.")
               : QString();
}

} // namespace

MachineAgents::MachineAgents(engine::Call &call, agents::FleetContext &fleetContext)
    : m_call(call), m_fleetContext(fleetContext), m_instanceId(call.task().actorId())
{
    if (const Result<Value> known = call.note(m_instanceId, machinesNote))
        m_known = known->map();
    m_renewal.callOnTimeout([this] { renew(); });
}

MachineAgents::~MachineAgents()
{
    close();
}

const MachineAgents::Block *MachineAgents::blockOf(const QString &resource) const
{
    const auto found = std::ranges::find_if(m_blocks, [&](const Block &block) {
        return block.carrier.installs() && block.carrier.reaches(resource);
    });
    return found == m_blocks.end() ? nullptr : &*found;
}

QList<Machine> MachineAgents::machinesIn(const ValueMap &objects) const
{
    QList<Machine> machines;
    for (const Entry &object : objects) {
        if (blockOf(object.name))
            machines += terraform::machinesOf(object.name, objects);
    }
    return machines;
}

Result<QList<Record>> MachineAgents::records()
{
    if (!agents::Registry::exists())
        return QList<Record>();
    Result<QList<Record>> all = m_fleetContext.registry.agents(m_call.deployment().record.key);
    if (all)
        all->removeIf([this](const Record &record) { return record.owner != m_instanceId; });
    return all;
}

QList<Record> MachineAgents::strangers(const Block &block, QList<Record> records) const
{
    QSet<qint64> named;
    for (const Entry &machine : m_known)
        named.insert(machine.value["agent"].toInteger());
    records.removeIf([&](const Record &record) {
        return record.block != block.ticket.block || named.contains(record.id);
    });
    return records;
}

qint64 MachineAgents::agentOf(const QString &address) const
{
    const Entry *known = m_known.find(address);
    return known ? known->value["agent"].toInteger() : 0;
}

Result<> MachineAgents::save()
{
    const Result<Value> stored = m_call.note(m_instanceId, machinesNote);
    return stored && Value(stored->map()) == Value(m_known)
               ? Result<>()
               : m_call.setNote(m_instanceId, machinesNote, Value(m_known));
}

void MachineAgents::drop(const QString &address)
{
    if (const auto record = m_fleetContext.registry.find(agentOf(address)); record && *record)
        std::ignore = m_fleetContext.registry.remove(**record);
    const Value host = Value(m_known)[address]["host"];
    m_known.remove(address);
    if (host.isTruthy())
        m_known.insert({address, ValueMap{{"host", host}}});
}

void MachineAgents::forget(const QString &address)
{
    for (const Entry &machine : ValueMap(m_known)) {
        if (machine.name == address || machine.value["resource"].string() == address)
            drop(machine.name);
    }
    std::ignore = save();
}

Result<> MachineAgents::name(const Machine &machine, qint64 agent)
{
    const Value before = Value(m_known)[machine.address];
    const QString &host = before["host"].string();
    m_known.insert({machine.address, before.with("agent", agent)
                                         .with("resource", machine.resource)
                                         .with("id", machine.attributes["id"])
                                         .with("ip", machine.ip())});
    if (host.isEmpty() || !m_call.deployment().topology.find(host))
        return m_fleetContext.registry.rename(agent, m_instanceId, machine.address);
    if (!before["agent"].isTruthy()) {
        m_call.log(model::Level::Warning,
                   Tr::tr("%1 is a new machine. Heal '%2' to install its software there.")
                       .arg(machine.address, host));
    }
    const Result<> renamed = m_fleetContext.registry.rename(agent, host, QString(""));
    return renamed && !machine.ip().isEmpty() ? m_call.setRuntimeProperty(host, "ip", Value(machine.ip()))
                                              : renamed;
}

Result<> MachineAgents::update(const ValueMap &objects)
{
    const QList<Machine> machines = machinesIn(objects);
    for (const Entry &known : ValueMap(m_known)) {
        const auto isIt = [&](const Machine &machine) {
            return machine.attributes["id"] == known.value["id"];
        };
        const auto isInPlace = [&](const Machine &machine) {
            return machine.address == known.name && isIt(machine);
        };
        if (!known.value["agent"].isTruthy() || std::ranges::any_of(machines, isInPlace))
            continue;
        // A module that has lost its placeholders keeps its agents.
        if (const Entry *object = objects.find(known.name);
            object && object->value["attributes"]["id"] == known.value["id"])
            continue;
        const auto moved = std::ranges::find_if(
            machines, [&](const Machine &machine) { return isIt(machine) && agentOf(machine.address) == 0; });
        if (moved == machines.end()) {
            drop(known.name);
            continue;
        }
        m_known.remove(known.name);
        m_known.insert({moved->address, known.value});
        if (const Result<> named = name(*moved, known.value["agent"].toInteger()); !named)
            return named;
    }

    const Result<QList<Record>> all = m_blocks.isEmpty() ? QList<Record>() : records();
    if (!all)
        return all.failure();
    for (const Block &block : std::as_const(m_blocks)) {
        QList<terraform::Caller> callers;
        for (const Record &record : strangers(block, *all))
            callers.append({record.id, record.hostName, record.hostAddresses.split(u' ') << record.address});
        QList<Machine> open = machines;
        open.removeIf([&](const Machine &machine) {
            return blockOf(machine.resource) != &block || agentOf(machine.address) != 0;
        });
        const QMap<QString, qint64> pairs = terraform::matchCallers(open, callers);
        for (const Machine &machine : std::as_const(open)) {
            if (const Result<> named =
                    pairs.contains(machine.address) ? name(machine, pairs[machine.address]) : Result<>();
                !named)
                return named;
        }
    }
    return save();
}

Result<QMap<QString, QString>> MachineAgents::findMissing(const ValueMap &objects)
{
    const Result<> updated = update(objects);
    const Result<QList<Record>> all = updated ? records() : updated.failure();
    if (!all)
        return all.failure();
    QMap<QString, QString> missing;
    QHash<const Block *, QList<Record>> unnamed;
    for (const Block &block : std::as_const(m_blocks))
        unnamed.insert(&block, strangers(block, *all));
    for (const Machine &machine : machinesIn(objects)) {
        const Value known = Value(m_known)[machine.address];
        if (known["ready"].toBool())
            continue;
        const Block *block = blockOf(machine.resource);
        const bool finalizes = std::ranges::any_of(std::as_const(m_blocks), [&](const Block &each) {
            return each.carrier.finalizes() && each.carrier.reaches(machine.resource);
        });
        const auto own = std::ranges::find(*all, agentOf(machine.address), &Record::id);
        // Agents that cannot be told apart still count.
        const QString lack = own != all->end()          ? lackOf(*own, finalizes)
                             : unnamed[block].isEmpty() ? causeOfSilence(*block)
                                                        : lackOf(unnamed[block].takeLast(), finalizes);
        if (!lack.isEmpty()) {
            missing.insert(machine.address, lack);
        } else if (own != all->end()) {
            m_known.insert({machine.address, known.with("ready", true)});
            m_call.log(model::Level::Info, Tr::tr("The agent of %1 is connected.").arg(machine.address));
        }
    }
    const Result<> saved = save();
    return saved ? Result<QMap<QString, QString>>(missing) : saved.failure();
}

Async<> MachineAgents::awaitAgents(const ValueMap &objects, std::optional<std::chrono::seconds> patience,
                                   Progress &progress, const StopRequest &stopRequest)
{
    const bool isSlow = std::ranges::any_of(std::as_const(m_blocks),
                                            [](const Block &block) { return block.carrier.isWindows; });
    const std::chrono::seconds limit = patience.value_or(isSlow ? 1800s : 600s);
    const QList<Machine> machines = machinesIn(objects);
    QElapsedTimer waited;
    waited.start();
    for (bool isFirst = true; !machines.isEmpty(); isFirst = false) {
        const QMap<QString, QString> missing = co_await findMissing(objects);
        const bool isOver = stopRequest.isPulled || std::chrono::milliseconds(waited.elapsed()) >= limit;
        QMap<QString, QString> shown;
        for (const Machine &machine : machines)
            shown[objects.contains(machine.address) ? machine.address : machine.resource] +=
                missing.value(machine.address);
        for (auto lack = shown.cbegin(); lack != shown.cend(); ++lack) {
            const Phase phase = lack->isEmpty() ? Phase::Done : isOver ? Phase::Failed : Phase::Working;
            progress.mark(lack.key(), phase, "boot", isOver ? *lack : QString());
        }
        co_await progress.save();
        if (missing.isEmpty())
            break;
        const QString names = missing.keys().join(u", ");
        if (stopRequest.isPulled)
            co_return fail(Tr::tr("The wait for the agents of %1 was interrupted.").arg(names));
        if (isOver) {
            QString message = Tr::tr("After %1 s, these machines have not reported: %2.")
                                  .arg(QString::number(limit.count()), names);
            QStringList causes = missing.values();
            causes.removeDuplicates();
            for (const QString &cause : std::as_const(causes))
                message += u' ' + missing.keys(cause).join(u", ") + ": " + cause;
            QStringList silent;
            for (const Machine &machine : machines) {
                if (missing.value(machine.address) == causeOfSilence(*blockOf(machine.resource)))
                    silent.append(machine.resource);
            }
            co_return fail(silent.isEmpty() ? message : QString(message + u' ' + offerToReplace(silent)));
        }
        if (isFirst)
            m_call.log(model::Level::Info, Tr::tr("Waiting for the agents of %1.").arg(names));
        co_await delay(200ms);
    }
    co_return {};
}

Async<> MachineAgents::dismiss()
{
    const QList<Record> all = co_await records();
    std::vector<Async<>> removals;
    removals.reserve(all.size());
    for (const Record &record : all)
        removals.push_back(removeAgent(m_fleetContext, m_call, record));
    co_await together(std::move(removals));
    for (const QString &address : m_known.names())
        drop(address);
    co_return save();
}

} // namespace cyano::plugins::tf
