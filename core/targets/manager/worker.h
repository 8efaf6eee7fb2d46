#pragma once

#include "core/base/threads.h"
#include "core/targets/manager/connection.h"

namespace cyano::manager {

/// Runs a connection's work on a thread of its own, where no reply is too large to parse. Destroying it
/// abandons the work, and spends at most a moment on logging out.
class Worker : public WorkerThread<Connection>
{
public:
    /// `connect` is called on the other thread.
    explicit Worker(std::function<std::unique_ptr<Connection>()> connect);

    /// Calls `work` there with the connection or its client, whichever it takes, and copies of the arguments.
    template <typename Work, typename... Arguments>
    auto ask(Work work, const Arguments &...arguments)
    {
        return inWords(run([=](Connection &connection) {
            if constexpr (std::is_invocable_v<Work, Connection &, const Arguments &...>)
                return work(connection, arguments...);
            else
                return work(connection.client, arguments...);
        }));
    }

private:
    template <typename T>
    static Async<T> inWords(Step<T> step)
    {
        Result<T, Fault> outcome = co_await attempt(std::move(step));
        if (!outcome)
            co_return fail(outcome.error().message);
        if constexpr (std::is_void_v<T>)
            co_return {};
        else
            co_return std::move(*outcome);
    }
};

} // namespace cyano::manager
