#pragma once

#include "core/hosts/protocol/listener_channel.h"
#include "core/system/transport/remote_shell.h"

namespace cyano::agents {

/// Whether the host turned the login down.
bool isRejected(const transport::RemoteError &error);

/// Why an agent did not answer.
struct LinkError
{
    LinkError(QString message, Retry retry = Retry::MayHelp) : message(std::move(message)), retry(retry) {}
    LinkError(const transport::RemoteError &error)
        : message(error.message), retry(error.retry), isRejection(isRejected(error))
    {
    }
    operator QString() const { return message; }

    QString message;
    Retry retry;
    bool isRejection = false;
    /// The host answered, and has no such agent.
    bool isNotInstalled = false;
};

template <typename T = void>
using Reaching = Async<T, LinkError>;

/// One line to an agent, for one question at a time. After a failure it is of no more use.
class Channel
{
public:
    virtual ~Channel() = default;
    virtual Reaching<Message> ask(Message message) = 0;
};

/// The way to one agent, however it was installed.
class Link
{
public:
    virtual ~Link() = default;

    virtual Reaching<std::unique_ptr<Channel>> open() = 0;
    /// Takes back one that has no question pending, to use again.
    virtual void keep(std::unique_ptr<Channel>) {}

    /// Waits until the agent has taken the order. One that is logged in to then describes itself.
    Reaching<QString> order(QByteArray line, std::chrono::milliseconds limit);
};

/// For an agent that dials back to `address`.
std::shared_ptr<Link> makeListenerLink(qint64 agent, const QString &address, const QString &programFolder);
/// Starts the listener if need be, and fails unless it has that address open.
Reaching<> checkListener(QString address, QString programFolder);

/// Abandons the work if it takes longer.
template <typename T>
Reaching<T> within(Reaching<T> work, std::chrono::milliseconds limit, QString lateness)
{
    Wakeup wakeup;
    std::optional<Result<T, LinkError>> result;
    Reaching<T> running = std::move(work);
    running.start([&](Result<T, LinkError> ending) {
        result.emplace(std::move(ending));
        wakeup.wake();
    });
    wakeup.wakeAfter(limit);
    co_await wakeup.next();
    if (!result)
        co_return fail(std::move(lateness));
    co_return std::move(*result);
}

} // namespace cyano::agents
