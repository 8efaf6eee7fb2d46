#include "core/targets/manager/worker.h"

namespace cyano::manager {

namespace {

Async<> logOutBriefly(Client &client)
{
    Wakeup over;
    Step<> loggingOut = client.logOut();
    loggingOut.start([&over](const Result<void, Fault> &) { over.wake(); });
    over.wakeAfter(std::chrono::milliseconds(700));
    co_await over.next();
    co_return {};
}

} // namespace

Worker::Worker(std::function<std::unique_ptr<Connection>()> connect)
    : WorkerThread(std::move(connect),
                   [](Connection &connection) { std::ignore = runToEnd(logOutBriefly(connection.client)); })
{
}

} // namespace cyano::manager
