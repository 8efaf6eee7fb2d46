#pragma once

#include "core/targets/manager/connection.h"

#include <QThread>

namespace cyano::manager {

/// Runs a connection's work on a thread of its own, where no reply is too large to parse, and answers on the
/// thread that made it.
class Worker : public QObject
{
public:
    /// `connect` is called on the other thread.
    explicit Worker(const std::function<std::unique_ptr<Connection>()> &connect);
    /// Abandons the work, and spends at most a moment on logging out.
    ~Worker() override;

    /// Returns a number for `abandon`.
    template <typename T>
    quint64 run(const Reply<T> &reply, std::type_identity_t<std::function<Step<T>(Connection &)>> make)
    {
        const quint64 job = ++m_lastJob;
        post([this, job, reply, make = std::move(make)] {
            const auto work = std::make_shared<Step<T>>(make(*m_connection));
            m_jobs.insert(job, work);
            work->start([this, job, reply](const Result<T, Fault> &outcome) {
                answer([reply, outcome] { deliver(reply, outcome); });
                m_jobs.remove(job);
            });
        });
        return job;
    }
    void abandon(quint64 job);
    template <typename T>
    void refuse(const Reply<T> &reply, const QString &reason)
    {
        answer([reply, reason] { deliver<T>(reply, fault(reason)); });
    }

    /// Calls a function later, on the thread that made this.
    void answer(const std::function<void()> &call);

private:
    void post(const std::function<void()> &call);

    template <typename T>
    static void deliver(const Reply<T> &reply, const Result<T, Fault> &outcome)
    {
        if (!reply.receiver)
            return;
        if (!outcome)
            reply.handle(fail(outcome.error().message));
        else if constexpr (std::is_void_v<T>)
            reply.handle({});
        else
            reply.handle(*outcome);
    }

    QThread m_thread;
    QObject m_there;
    quint64 m_lastJob = 0;
    /// These two belong to the other thread.
    std::unique_ptr<Connection> m_connection;
    QHash<quint64, std::shared_ptr<void>> m_jobs;
};

} // namespace cyano::manager
