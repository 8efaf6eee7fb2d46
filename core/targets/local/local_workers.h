#pragma once

#include "core/base/threads.h"
#include "core/targets/local/launcher.h"

namespace cyano::targets {

/// Does this machine's blocking work on other threads. Destroying it waits for that work.
class LocalWorkers : public QObject
{
public:
    explicit LocalWorkers(std::unique_ptr<RunEnvironment> environment) : m_environment(std::move(environment))
    {
    }

    RunEnvironment &environment() const { return *m_environment; }

    template <typename Work>
    auto run(Work work)
    {
        return m_pool.run(std::move(work));
    }

    /// The work is given a connection to the store of its own.
    template <typename Work>
    auto withStore(Work work)
    {
        return run([this, work = std::move(work)]() -> std::invoke_result_t<Work, store::Store &> {
            const Result<std::unique_ptr<store::Store>> store = m_environment->openStore();
            return store ? work(**store) : store.failure();
        });
    }

    /// Calls a method of Launcher with copies of the arguments.
    template <typename Method, typename... Arguments>
    auto launch(Method method, const Arguments &...arguments)
    {
        return withStore([this, method, arguments...](store::Store &store) {
            return (Launcher(store, *m_environment).*method)(arguments...);
        });
    }

private:
    /// They mostly wait: for the disk, a keyring or an import.
    static constexpr int threads = 16;

    std::unique_ptr<RunEnvironment> m_environment;
    WorkerPool m_pool{threads};
};

} // namespace cyano::targets
