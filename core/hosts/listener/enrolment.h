#pragma once

#include "core/hosts/protocol/dialect.h"
#include "core/hosts/registry/registry.h"

#include <chrono>

namespace cyano::agents {

struct AgentConfig;

/// What agents know the listener by. It is made on first use, and never changes.
struct Identity
{
    QByteArray certificate;
    QByteArray privateKey;
    QString keyPin;
    QString certificatePin;

    static Result<Identity> load(Registry &registry);
};

/// The ticket of `wanted`'s deployment, owner and block. If there is none it is made, closed, with `wanted`'s
/// placement. Its token and address then stay, and so does every text that is made from them.
Result<Ticket> standingTicket(Registry &registry, Ticket wanted);
/// Lets that many machines enrol with it for a while, and starts the listener. No places close it.
Result<> openTicket(Registry &registry, Ticket ticket, int places, std::chrono::milliseconds lifetime,
                    const QString &programFolder);
/// For the first of its addresses. The agent learns the others from the listener.
Result<DialBack> dialBackFor(Registry &registry, const Ticket &ticket);

/// How a record's problem begins when the host's installer has reported it. It is compared, so it is not
/// translated.
inline QString installerFailure()
{
    return QStringLiteral("Its installer failed:");
}

/// Who may use a token, once a machine has enrolled as that instance.
enum class Invited { AnyMachine, EnrolledMachine };

/// Gives a compute instance a record, and an open token for one machine: the last one unless that is spent.
Result<DialBack> inviteHost(Registry &registry, const AgentConfig &config, const QString &programFolder,
                            Invited invited = Invited::AnyMachine);

} // namespace cyano::agents
