#pragma once

#include "core/base/result.h"

class QLocalSocket;

// How runners and windows talk to the listener: over a local socket, one message each way in turn.

namespace cyano::agents {

struct Message
{
    /// To the listener: `listen` on the addresses in `subject`; `order`, whose `subject` is the line for the
    /// agent; `attach` to the job in `subject`; `turn` or `last`, with the reply to that job's request.
    /// From it: `ok`; `failed`, with the reason as the body; or `request`, whose kind is the `subject`.
    QByteArray verb;
    qint64 agent = 0;
    QByteArray subject;
    qint64 turn = 0;
    QByteArray body;
};

void writeMessage(QLocalSocket &socket, const Message &message);
/// Nothing until one has come whole.
std::optional<Message> readMessage(QLocalSocket &socket);

/// In the abstract namespace, so holding it is also what makes a listener the only one of its `$CYANO_HOME`.
QString listenerSocketName();
/// Anyone may connect to such a socket, or take its name.
bool isOwnUser(const QLocalSocket &socket);
/// The listener of an earlier release outlives an upgrade, and would keep the ports.
void endOlderListener();
/// Does not wait.
bool connectToListener(QLocalSocket &socket);
/// Unless it is running. Does not wait.
Result<> startListener(const QString &programFolder);

} // namespace cyano::agents
