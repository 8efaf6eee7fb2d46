#pragma once

#include "core/hosts/fleet/agent.h"
#include "core/plugins/terraform/formats/machines.h"
#include "core/plugins/terraform/formats/slipstream.h"
#include "core/plugins/terraform/process.h"
#include "core/plugins/terraform/progress.h"

namespace cyano::plugins::tf {

/// `{ADDRESS: {agent, resource, id, ip, ready, host}}`. `agent` is the id of its record, and `host` the
/// compute instance that is bound to it, which outlasts a replacement.
inline const QString machinesNote = QStringLiteral("terraform.machines");

/// A module's machines and their agents: the tokens that they boot with, and which of them has reported.
class MachineAgents
{
public:
    MachineAgents(engine::Call &call, agents::FleetContext &fleetContext);
    /// Closes the tokens.
    ~MachineAgents();
    Q_DISABLE_COPY_MOVE(MachineAgents)

    /// The new bytes of the files that have slots.
    Result<QMap<QString, QByteArray>> render(const terraform::Slipstream &slipstream);
    /// Fails if the plan would make a machine that cannot enrol.
    Result<> check(const terraform::Plan &plan) const;
    /// Opens each block's token for the machines that will lack an agent once the plan is applied.
    Async<> open(const terraform::Plan &plan, const ValueMap &objects);
    void close();
    /// Forgets the agent of a machine or command that no longer exists.
    void forget(const QString &address);
    /// Forgets the machines that the state does not list, and names the agents of those that it does.
    Result<> update(const ValueMap &objects);
    Async<> awaitAgents(const ValueMap &objects, std::optional<std::chrono::seconds> patience,
                        Progress &progress, const StopRequest &stopRequest);
    /// Has each agent remove itself.
    Async<> dismiss();

private:
    struct Block
    {
        terraform::Carrier carrier;
        agents::Ticket ticket;
        bool isOpen = false;
    };

    void renew();
    /// The one whose token a resource instance enrols with, or null.
    const Block *blockOf(const QString &resource) const;
    QList<terraform::Machine> machinesIn(const ValueMap &objects) const;
    Result<QList<agents::Record>> records();
    /// Those of a block that belong to no known machine, oldest first.
    QList<agents::Record> strangers(const Block &block, QList<agents::Record> records) const;
    qint64 agentOf(const QString &address) const;
    void drop(const QString &address);
    Result<> name(const terraform::Machine &machine, qint64 agent);
    /// Why each machine is not ready, by its address.
    Result<QMap<QString, QString>> findMissing(const ValueMap &objects);
    QString causeOfSilence(const Block &block) const;
    QString offerToReplace(QStringList resources) const;
    Result<> save();

    engine::Call &m_call;
    agents::FleetContext &m_fleetContext;
    QString m_instanceId;
    QList<Block> m_blocks;
    ValueMap m_known;
    QTimer m_renewal;
};

} // namespace cyano::plugins::tf
