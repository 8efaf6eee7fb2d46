#pragma once

#include "core/base/result.h"

#include <QEventLoop>
#include <QTimer>

#include <coroutine>
#include <functional>
#include <memory>
#include <vector>

// Coroutines on Qt's event loop, for work that mostly waits. Unlike QFuture's continuations and QCoro's tasks
// they are abandoned by being destroyed, which is how all running work is owned here.
//
// GCC 12 destroys a temporary twice if it is an aggregate or a lambda within a `co_await` expression, and
// mishandles braced lists, `?:`, `&&` and `||` there. Give such things a name first. A reference parameter is
// safe only if the caller awaits at once, and a lambda that captures must not itself be a coroutine.

namespace cyano {

/// Work that ends in a Result. It begins when awaited or started. Awaiting it, or a plain Result, gives the
/// value or else ends the awaiting coroutine with the same failure; see `attempt` for handling the failure.
template <typename T = void, typename E = QString>
class [[nodiscard]] Async
{
public:
    using Outcome = Result<T, E>;

    struct promise_type
    {
        std::optional<Result<T, E>> result;
        /// Says what runs next, once there is a result.
        std::function<std::coroutine_handle<>()> next;

        Async get_return_object() { return Async(Handle::from_promise(*this)); }
        std::suspend_always initial_suspend() const { return {}; }
        auto final_suspend() const noexcept
        {
            struct Leaving : std::suspend_always
            {
                std::coroutine_handle<> await_suspend(Handle ended) const noexcept
                {
                    return ended.promise().next();
                }
            };
            return Leaving();
        }
        void return_value(Result<T, E> value) { result.emplace(std::move(value)); }
        template <typename Other>
        void return_value(Failure<Other> failure) // NOLINT(performance-unnecessary-value-param): it is moved
        {
            result.emplace(Failure<E>{E(std::move(failure.error))});
        }
        void unhandled_exception() const { std::terminate(); }
    };

    Async() = default;
    Async(Async &&other) noexcept
        : m_handle(std::exchange(other.m_handle, {})), m_delivery(std::move(other.m_delivery))
    {
    }
    Async &operator=(Async other) noexcept
    {
        std::swap(m_handle, other.m_handle);
        std::swap(m_delivery, other.m_delivery);
        return *this;
    }
    /// Not from within the coroutine itself.
    ~Async()
    {
        if (m_handle)
            m_handle.destroy();
    }

    /// Runs until it first waits. `done` is called later, from the event loop, and may destroy this object.
    void start(std::function<void(Result<T, E>)> done)
    {
        Q_ASSERT(m_handle && !m_handle.promise().next);
        m_delivery = std::make_unique<QTimer>();
        m_delivery->setSingleShot(true);
        m_delivery->callOnTimeout(
            [handle = m_handle, done = std::move(done)] { done(std::move(*handle.promise().result)); });
        m_handle.promise().next = [delivery = m_delivery.get()] {
            delivery->start();
            return std::noop_coroutine();
        };
        m_handle.resume();
    }

    /// As `start`, but `receiver` owns the work, and abandons it by being destroyed. `done` may destroy the
    /// receiver.
    void then(QObject *receiver, std::function<void(const Result<T, E> &)> done) &&
    {
        Q_ASSERT(receiver && m_handle && !m_handle.promise().next);
        (new Pending(std::move(*this), receiver, std::move(done)))->begin();
    }

    bool await_ready() const { return false; }
    template <typename Outer>
    std::coroutine_handle<> await_suspend(std::coroutine_handle<Outer> outer)
    {
        m_handle.promise().next = [&result = m_handle.promise().result, outer]() -> std::coroutine_handle<> {
            if (*result)
                return outer;
            outer.promise().return_value(result->failure());
            return outer.promise().next();
        };
        return m_handle;
    }
    T await_resume()
    {
        if constexpr (!std::is_void_v<T>)
            return std::move(**m_handle.promise().result);
    }

private:
    using Handle = std::coroutine_handle<promise_type>;
    template <typename, typename>
    friend class Attempted;

    class Pending;

    explicit Async(Handle handle) : m_handle(handle) {}

    Handle m_handle;
    std::unique_ptr<QTimer> m_delivery;
};

template <typename T, typename E>
class Async<T, E>::Pending : public QObject
{
public:
    Pending(Async work, QObject *receiver, std::function<void(const Result<T, E> &)> done)
        : QObject(receiver), m_work(std::move(work)), m_done(std::move(done))
    {
    }

    void begin()
    {
        // Work that has waited ends from the event loop already. Answering at once leaves no moment in which
        // whoever gave the answer could be destroyed before it is handled.
        m_work.m_handle.promise().next = [this] {
            if (m_hasWaited)
                finish();
            else
                QMetaObject::invokeMethod(this, [this] { finish(); }, Qt::QueuedConnection);
            return std::noop_coroutine();
        };
        m_work.m_handle.resume();
        m_hasWaited = true;
    }

private:
    void finish()
    {
        // The coroutine may still be on the stack, so it must not go with the receiver.
        setParent(nullptr);
        deleteLater();
        const Result<T, E> result = std::move(*m_work.m_handle.promise().result);
        std::exchange(m_done, {})(result);
    }

    Async m_work;
    std::function<void(const Result<T, E> &)> m_done;
    bool m_hasWaited = false;
};

/// For an answer that is known already: `return answerWith<int>(fail(reason))`.
template <typename T = void>
Async<T> answerWith(std::type_identity_t<Result<T>> result)
{
    co_return result;
}

template <typename T, typename E>
class [[nodiscard]] Attempted
{
public:
    explicit Attempted(Async<T, E> work) : m_work(std::move(work)) {}

    bool await_ready() const { return false; }
    std::coroutine_handle<> await_suspend(std::coroutine_handle<> outer)
    {
        m_work.m_handle.promise().next = [outer] { return outer; };
        return m_work.m_handle;
    }
    Result<T, E> await_resume() { return std::move(*m_work.m_handle.promise().result); }

private:
    Async<T, E> m_work;
};

/// `co_await attempt(work())` gives the Result, whatever it is.
template <typename T, typename E>
Attempted<T, E> attempt(Async<T, E> work)
{
    return Attempted<T, E>(std::move(work));
}

template <typename T, typename E>
class Unwrapped
{
public:
    explicit Unwrapped(Result<T, E> result) : m_result(std::move(result)) {}

    bool await_ready() const { return bool(m_result); }
    template <typename Outer>
    std::coroutine_handle<> await_suspend(std::coroutine_handle<Outer> outer)
    {
        outer.promise().return_value(m_result.failure());
        return outer.promise().next();
    }
    T await_resume()
    {
        if constexpr (!std::is_void_v<T>)
            return std::move(*m_result);
    }

private:
    Result<T, E> m_result;
};

template <typename T, typename E>
Unwrapped<T, E> operator co_await(Result<T, E> result)
{
    return Unwrapped<T, E>(std::move(result));
}

/// What a coroutine sleeps on: `co_await wakeup.next()`. It goes on from the event loop, never from within
/// `wake`, so it may destroy whatever woke it. A wake that nobody waited for is kept for the next wait.
class Wakeup
{
public:
    Wakeup()
    {
        m_timer.setSingleShot(true);
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.callOnTimeout([this] {
            if (m_sleeper)
                std::exchange(m_sleeper, {}).resume();
            else
                m_wasWoken = true;
        });
    }

    void wake() { wakeAfter({}); }
    /// Unless it is due sooner.
    void wakeAfter(std::chrono::milliseconds time)
    {
        if (!m_timer.isActive() || time < m_timer.remainingTimeAsDuration())
            m_timer.start(time);
    }
    template <typename Sender, typename Signal>
    void wakeOn(const Sender *sender, Signal signal)
    {
        QObject::connect(sender, signal, &m_timer, [this] { wake(); });
    }

    /// One coroutine at a time may wait, and this object must outlive the wait.
    class Sleep
    {
    public:
        explicit Sleep(Wakeup &wakeup) : m_wakeup(wakeup) {}
        ~Sleep() { m_wakeup.m_sleeper = {}; }

        bool await_ready() const { return std::exchange(m_wakeup.m_wasWoken, false); }
        void await_suspend(std::coroutine_handle<> sleeper) const
        {
            Q_ASSERT(!m_wakeup.m_sleeper);
            m_wakeup.m_sleeper = sleeper;
        }
        void await_resume() const {}

    private:
        Wakeup &m_wakeup;
    };
    Sleep next() { return Sleep(*this); }

private:
    QTimer m_timer;
    std::coroutine_handle<> m_sleeper;
    bool m_wasWoken = false;
};

inline Async<> delay(std::chrono::milliseconds time)
{
    Wakeup wakeup;
    wakeup.wakeAfter(time);
    co_await wakeup.next();
    co_return {};
}

/// Runs them at once, and waits until every one has ended.
template <typename T, typename E>
Async<std::vector<Result<T, E>>, E> together(std::vector<Async<T, E>> work)
{
    Wakeup wakeup;
    std::vector<std::optional<Result<T, E>>> ended(work.size());
    size_t running = work.size();
    for (size_t index = 0; index < work.size(); ++index) {
        work[index].start([&, index](Result<T, E> result) {
            ended[index].emplace(std::move(result));
            --running;
            wakeup.wake();
        });
    }
    while (running > 0) // NOLINT(bugprone-infinite-loop): the callbacks count it down
        co_await wakeup.next();
    std::vector<Result<T, E>> results;
    results.reserve(ended.size());
    for (std::optional<Result<T, E>> &result : ended)
        results.push_back(std::move(*result));
    co_return results;
}

/// For commands, tests and worker threads, which may block and have no event loop running.
template <typename T, typename E>
Result<T, E> runToEnd(Async<T, E> work)
{
    QEventLoop loop;
    std::optional<Result<T, E>> outcome;
    work.start([&](Result<T, E> result) {
        outcome.emplace(std::move(result));
        loop.quit();
    });
    loop.exec();
    return std::move(*outcome);
}

} // namespace cyano
