#pragma once

#include "core/base/async.h"

#include <QHash>
#include <QThreadPool>

// The bridge between threads. Work that is handed to another thread begins at once, and goes on whatever
// becomes of the Async that is returned, which only waits for the answer. So the work must own all that it
// uses, and a caller that goes away loses the answer but not the request.

namespace cyano {

/// Takes calls from any thread, and makes them in order on its own. Those not yet made go with it.
class Inbox : public QObject
{
    struct Shared;

public:
    /// It may be copied to any thread, and may outlive the inbox.
    class Address
    {
    public:
        void post(std::function<void()> call) const;

    private:
        friend class Inbox;
        std::shared_ptr<Shared> m_shared;
    };

    Inbox();
    ~Inbox() override;

    const Address &address() const { return m_address; }

private:
    Address m_address;
};

namespace detail {

/// One result on its way to the thread that asked for it.
template <typename Outcome>
class Answer;

template <typename T, typename E>
class Answer<Result<T, E>>
{
public:
    /// On the working thread.
    static void send(const std::shared_ptr<Answer> &answer, const Inbox::Address &to, Result<T, E> result)
    {
        answer->m_result.emplace(std::move(result));
        to.post([answer] {
            answer->m_hasArrived = true;
            if (answer->m_waiter)
                std::exchange(answer->m_waiter, {}).resume();
        });
    }

    /// On the asking thread. An inbox that serves only this answer lasts as long as the wait.
    static Async<T, E> receive(std::shared_ptr<Answer> answer,
                               [[maybe_unused]] std::unique_ptr<Inbox> ownInbox = {})
    {
        co_await Arrival(*answer);
        co_return std::move(*answer->m_result);
    }

private:
    class Arrival
    {
    public:
        explicit Arrival(Answer &answer) : m_answer(answer) {}
        ~Arrival() { m_answer.m_waiter = {}; }

        bool await_ready() const { return m_answer.m_hasArrived; }
        void await_suspend(std::coroutine_handle<> waiter) const { m_answer.m_waiter = waiter; }
        void await_resume() const {}

    private:
        Answer &m_answer;
    };

    /// The working thread's until it has arrived. The other two are always the asking thread's.
    std::optional<Result<T, E>> m_result;
    bool m_hasArrived = false;
    std::coroutine_handle<> m_waiter;
};

template <typename Work>
auto startOn(QThreadPool &pool, const Inbox::Address &to, Work work, std::unique_ptr<Inbox> ownInbox = {})
{
    using Awaited = Answer<std::invoke_result_t<Work &>>;
    const auto answer = std::make_shared<Awaited>();
    pool.start([answer, to, work = std::move(work)]() mutable { Awaited::send(answer, to, work()); });
    return Awaited::receive(answer, std::move(ownInbox));
}

/// The part of WorkerThread that does not depend on its state's type.
class JobThread
{
public:
    /// Both are called on the thread: `open` before any job, and `close` once the jobs have been abandoned.
    JobThread(std::function<void()> open, std::function<void()> close);
    ~JobThread();

    /// `begin` is called on the thread. It gives what makes up the job, which is kept until `end`.
    quint64 add(std::function<std::shared_ptr<void>(quint64 job)> begin);
    /// On the thread.
    void end(quint64 job) { m_jobs.remove(job); }
    /// Ends the job when the last copy goes, which may be after this object.
    std::shared_ptr<void> holderOf(quint64 job);

private:
    void serve();

    std::function<void()> m_open;
    std::function<void()> m_close;
    std::unique_ptr<QThread> m_thread;
    Inbox::Address m_there;
    quint64 m_lastJob = 0;
    // These belong to the thread once it runs.
    std::unique_ptr<Inbox> m_inbox;
    QEventLoop *m_loop = nullptr;
    QHash<quint64, std::shared_ptr<void>> m_jobs;
};

} // namespace detail

/// Within a coroutine, keep the work in a variable of this type; async.h says why.
template <typename T = void>
using Blocking = std::function<Result<T>()>;

/// Does work that blocks, and that returns a Result, on a thread of the global pool.
template <typename Work>
auto inBackground(Work work)
{
    auto inbox = std::make_unique<Inbox>();
    const Inbox::Address address = inbox->address();
    return detail::startOn(*QThreadPool::globalInstance(), address, std::move(work), std::move(inbox));
}

/// The same for work that returns any value, which `done` is given unless `receiver` is gone by then.
template <typename Work, typename Done>
void runInBackground(QObject *receiver, Work work, Done done)
{
    using Outcome = Result<std::invoke_result_t<Work &>>;
    inBackground([work = std::move(work)]() mutable {
        return Outcome(work());
    }).then(receiver, [done = std::move(done)](const Outcome &outcome) { done(*outcome); });
}

/// Threads for work that blocks and that uses what the pool's owner has. Destroying the pool waits for all
/// the work, and no answer arrives after that.
class WorkerPool
{
public:
    explicit WorkerPool(int threads) { m_pool.setMaxThreadCount(threads); }

    /// The work returns a Result.
    template <typename Work>
    auto run(Work work)
    {
        Q_ASSERT(m_inbox.thread() == QThread::currentThread());
        return detail::startOn(m_pool, m_inbox.address(), std::move(work));
    }

private:
    Inbox m_inbox;
    QThreadPool m_pool;
};

/// A thread with an event loop, for coroutines that share a state. The thread starts with the first job, and
/// the state is made, used and destroyed only there. Destroying this abandons the jobs, and no answer arrives
/// after that.
template <typename State>
class WorkerThread
{
public:
    /// `close` is the last to use the state. Destroying this object waits for it.
    explicit WorkerThread(
        std::function<std::unique_ptr<State>()> make, std::function<void(State &)> close = [](State &) {})
        : m_thread([this, make = std::move(make)] { m_state = make(); },
                   [this, close = std::move(close)] {
                       close(*m_state);
                       m_state.reset();
                   })
    {
    }

    /// `begin` takes the state and returns an Async. It lives as long as that, with what it has captured.
    template <typename Begin>
    auto run(Begin begin)
    {
        using Outcome = typename std::invoke_result_t<Begin &, State &>::Outcome;
        using Awaited = detail::Answer<Outcome>;
        const auto answer = std::make_shared<Awaited>();
        add(std::move(begin), [answer, to = m_inbox.address()](Outcome outcome) {
            Awaited::send(answer, to, std::move(outcome));
        });
        return Awaited::receive(answer);
    }

    /// For work that has no end, such as a watch. It is abandoned once what is returned has been let go.
    template <typename Begin>
    [[nodiscard]] std::shared_ptr<void> runWhileHeld(Begin begin)
    {
        return m_thread.holderOf(add(std::move(begin), [](const auto &) {}));
    }

    /// For the jobs to reach the thread that made this object, for as long as it lives.
    const Inbox::Address &owner() const { return m_inbox.address(); }

private:
    template <typename Begin, typename Done>
    quint64 add(Begin begin, Done done)
    {
        Q_ASSERT(m_inbox.thread() == QThread::currentThread());
        using Work = std::invoke_result_t<Begin &, State &>;
        struct Job
        {
            explicit Job(Begin begin) : begin(std::move(begin)) {}

            Begin begin;
            Work work;
        };
        return m_thread.add([this, begin = std::move(begin), done = std::move(done)](quint64 id) {
            const auto job = std::make_shared<Job>(begin);
            job->work = job->begin(*m_state);
            job->work.start([this, id, done](typename Work::Outcome &&outcome) {
                done(std::move(outcome));
                m_thread.end(id);
            });
            return job;
        });
    }

    Inbox m_inbox;
    std::unique_ptr<State> m_state;
    detail::JobThread m_thread;
};

} // namespace cyano
