#pragma once

#include "core/hosts/listener/enrolment.h"
#include "core/plugins/terraform/formats/slipstream.h"

namespace cyano::plugins::tf {

/// `{BLOCK: the name that it had when its token was made}`
inline const QString tokensNote = QStringLiteral("terraform.tokens");
/// The tokens, by those names, whose text is a Dialect's `bootCommand`. The others keep the plain `command`
/// that their machines booted with, since a new text would replace or restart them.
inline const QString bootCommandsNote = QStringLiteral("terraform.boot_commands");

/// The enrolment tokens of one module instance.
struct Tokens
{
    agents::Registry &registry;
    QString deploymentKey;
    QString instanceId;
    /// The two notes, to which `ticketFor` adds.
    Value names;
    Value bootCommands;

    /// Makes it if there is none.
    Result<agents::Ticket> ticketFor(const terraform::Carrier &carrier);
    /// The new bytes of the files that have slots.
    Result<QMap<QString, QByteArray>> render(const terraform::Slipstream &slipstream);
};

QString adviceOnAddress();

} // namespace cyano::plugins::tf
