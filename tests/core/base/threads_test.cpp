#include "core/base/threads.h"
#include "tests/support/testing.h"

#include <QScopeGuard>
#include <QSemaphore>

#include <atomic>
#include <thread>

using namespace cyano;

namespace {

constexpr int answerPatience = 60'000;

/// What the tests learn of a worker thread's state.
struct Seen
{
    std::atomic<QThread *> madeOn = nullptr;
    std::atomic<QThread *> destroyedOn = nullptr;
    std::atomic<int> total = 0;
    std::atomic<int> running = 0;
    std::atomic<int> runningAtClose = -1;
};

struct Counter
{
    explicit Counter(Seen &seen) : seen(seen) { seen.madeOn = QThread::currentThread(); }
    ~Counter() { seen.destroyedOn = QThread::currentThread(); }

    Seen &seen;
};

Async<int> addLater(Counter &counter, const int &amount)
{
    co_await delay({});
    if (amount < 0)
        co_return fail("negative");
    co_return counter.seen.total += amount;
}

Async<> runForEver(Counter &counter)
{
    ++counter.seen.running;
    const auto leave = qScopeGuard([&] { --counter.seen.running; });
    co_await std::suspend_always();
    co_return {};
}

std::unique_ptr<WorkerThread<Counter>> makeCounting(Seen &seen)
{
    return std::make_unique<WorkerThread<Counter>>(
        [&seen] { return std::make_unique<Counter>(seen); },
        [](Counter &counter) { counter.seen.runningAtClose = counter.seen.running.load(); });
}

auto adding(int amount)
{
    return [amount](Counter &counter) { return addLater(counter, amount); };
}

/// Handles all that has been posted to this thread so far.
void drainEvents()
{
    std::ignore = runToEnd(delay({}));
}

} // namespace

class ThreadsTest : public QObject
{
    Q_OBJECT

private slots:
    void anInboxKeepsEachSendersOrder()
    {
        const Inbox inbox;
        QList<int> heard[2];
        QList<int> expected;
        for (int number = 0; number < 500; ++number)
            expected.append(number);
        const auto send = [&](int sender) {
            for (const int number : std::as_const(expected))
                inbox.address().post([&, sender, number] { heard[sender].append(number); });
        };
        std::thread first(send, 0);
        std::thread second(send, 1);
        first.join();
        second.join();
        QVERIFY(heard[0].isEmpty());
        drainEvents();
        QCOMPARE(heard[0], expected);
        QCOMPARE(heard[1], expected);
    }

    void anInboxMayGoWhileOthersPost()
    {
        int calls = 0;
        for (int round = 0; round < 50; ++round) {
            auto inbox = std::make_unique<Inbox>();
            QSemaphore begun;
            std::thread sender([&calls, &begun, address = inbox->address()] {
                for (int number = 0; number < 200; ++number) {
                    address.post([&calls] { ++calls; });
                    begun.release();
                }
            });
            begun.acquire();
            inbox.reset();
            sender.join();
        }
        drainEvents();
        QCOMPARE(calls, 0);
    }

    void backgroundWorkAnswersFromAnotherThread()
    {
        QVERIFY(*runToEnd(inBackground([] { return Result<QThread *>(QThread::currentThread()); }))
                != thread());
        QCOMPARE(runToEnd(inBackground([] { return Result<>(fail("no")); })).error(), "no");
        using Owned = std::unique_ptr<int>;
        QCOMPARE(**runToEnd(inBackground([] { return Result<Owned>(std::make_unique<int>(7)); })), 7);
    }

    void anAnswerWaitsToBeAskedFor()
    {
        WorkerPool pool(1);
        Async<int> early = pool.run([] { return Result<int>(1); });
        QCOMPARE(*runToEnd(pool.run([] { return Result<int>(2); })), 2);
        QCOMPARE(*runToEnd(std::move(early)), 1);
    }

    void workGoesOnWithoutItsCaller()
    {
        QSemaphore gate;
        std::atomic<int> done = 0;
        const auto work = [&] {
            gate.acquire();
            return ++done;
        };
        auto receiver = std::make_unique<QObject>();
        int answers = 0;
        runInBackground(receiver.get(), work, [&](int) { ++answers; });
        std::ignore = inBackground([work] { return Result<int>(work()); });
        receiver.reset();
        gate.release(2);
        QThreadPool::globalInstance()->waitForDone();
        drainEvents();
        QCOMPARE(done.load(), 2);
        QCOMPARE(answers, 0);
    }

    void aPoolFinishesItsWorkButAnswersNoMore()
    {
        std::atomic<int> done = 0;
        int answers = 0;
        QObject receiver;
        {
            WorkerPool pool(1);
            for (int job = 0; job < 20; ++job)
                pool.run([&] { return Result<int>(++done); }).then(&receiver, [&](const auto &) {
                    ++answers;
                });
        }
        QCOMPARE(done.load(), 20);
        drainEvents();
        QCOMPARE(answers, 0);
    }

    void anAnswerMayDestroyBothEnds()
    {
        auto pool = std::make_unique<WorkerPool>(1);
        auto receiver = std::make_unique<QObject>();
        int answers = 0;
        const auto destroy = [&](const Result<> &) {
            ++answers;
            pool.reset();
            receiver.reset();
        };
        pool->run([] { return Result<>(); }).then(receiver.get(), destroy);
        pool->run([] { return Result<>(); }).then(this, destroy);
        QVERIFY(QTest::qWaitFor([&] { return !pool; }, answerPatience));
        drainEvents();
        QCOMPARE(answers, 1);
    }

    void aKnownAnswerStillComesLater()
    {
        QStringList heard;
        const auto hear = [&](const Result<> &result) { heard.append(result.error()); };
        auto gone = std::make_unique<QObject>();
        answerWith(fail("unheard")).then(gone.get(), hear);
        answerWith(fail("heard")).then(this, hear);
        gone.reset();
        QVERIFY(heard.isEmpty());
        drainEvents();
        QCOMPARE(heard, QStringList("heard"));
    }

    void aThreadStartsOnlyForWork()
    {
        Seen seen;
        makeCounting(seen).reset();
        QCOMPARE(seen.madeOn.load(), nullptr);
    }

    void aThreadKeepsItsStateToItself()
    {
        Seen seen;
        auto worker = makeCounting(seen);
        std::ignore = worker->run(adding(1));
        QVERIFY(QTest::qWaitFor([&] { return seen.total == 1; }, answerPatience));
        QCOMPARE(*runToEnd(worker->run(adding(2))), 3);
        QCOMPARE(runToEnd(worker->run(adding(-1))).error(), "negative");
        worker.reset();
        QVERIFY(seen.madeOn != thread());
        QCOMPARE(seen.destroyedOn.load(), seen.madeOn.load());
    }

    void heldWorkEndsWhenItIsLetGo()
    {
        Seen seen;
        auto worker = makeCounting(seen);
        auto first = worker->runWhileHeld(runForEver);
        const auto outlivesWorker = worker->runWhileHeld(runForEver);
        QVERIFY(runToEnd(worker->run(adding(1))));
        QCOMPARE(seen.running.load(), 2);
        first.reset();
        QVERIFY(runToEnd(worker->run(adding(1))));
        QCOMPARE(seen.running.load(), 1);
        worker.reset();
        QCOMPARE(seen.runningAtClose.load(), 0);
    }

    void aThreadMayGoAtAnyMoment()
    {
        int answers = 0;
        QObject receiver;
        for (int jobs = 1; jobs <= 60; ++jobs) {
            Seen seen;
            auto worker = makeCounting(seen);
            for (int job = 0; job < jobs; ++job)
                worker->run(adding(1)).then(&receiver, [&](const auto &) { ++answers; });
            worker.reset();
            QVERIFY(seen.destroyedOn);
        }
        drainEvents();
        QCOMPARE(answers, 0);
    }
};

CYANO_TEST(ThreadsTest)

#include "threads_test.moc"
