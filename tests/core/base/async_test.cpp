#include "core/base/async.h"
#include "tests/support/testing.h"

#include <QScopeGuard>

using namespace cyano;
using namespace std::chrono_literals;

namespace {

struct Coded
{
    explicit Coded(QString text) : text(std::move(text)) {}
    QString text;
};

Async<int> half(int number, QStringList &trace)
{
    const auto leave = qScopeGuard([&] { trace.append(QString::number(number)); });
    co_await delay(0ms);
    if (number % 2 != 0)
        co_return fail("odd");
    co_return number / 2;
}

Async<int, Coded> quarter(int number, QStringList &trace)
{
    const int once = co_await half(number, trace);
    const int twice = co_await half(once, trace);
    trace.append("end");
    co_return twice;
}

Async<QString> forgiving(QStringList &trace)
{
    const Result<int> result = co_await attempt(half(1, trace));
    co_await Result<>();
    co_await Result<int>(fail(result.error() + " again"));
    co_return QString("unreachable");
}

Async<> sleeper(Wakeup &wakeup, QStringList &trace)
{
    const auto leave = qScopeGuard([&] { trace.append("left"); });
    for (;;) {
        co_await wakeup.next();
        trace.append("woken");
    }
}

} // namespace

class AsyncTest : public QObject
{
    Q_OBJECT

private slots:
    void failureEndsTheAwaitingCoroutine()
    {
        QStringList trace;
        QCOMPARE(*runToEnd(quarter(8, trace)), 2);
        QCOMPARE(std::exchange(trace, {}), (QStringList{"8", "4", "end"}));
        QCOMPARE(runToEnd(quarter(6, trace)).error().text, "odd");
        QCOMPARE(trace, (QStringList{"6", "3"}));
        QCOMPARE(runToEnd(forgiving(trace)).error(), "odd again");
    }

    void togetherKeepsEveryResult()
    {
        QStringList trace;
        std::vector<Async<int>> work;
        work.push_back(half(1, trace));
        work.push_back(half(4, trace));
        const std::vector<Result<int>> results = *runToEnd(together(std::move(work)));
        QCOMPARE(results[0].error(), "odd");
        QCOMPARE(*results[1], 2);
    }

    void destroyingAbandonsTheWork()
    {
        QStringList trace;
        Wakeup wakeup;
        Async<> work = sleeper(wakeup, trace);
        work.start([&](const Result<> &) { trace.append("done"); });
        wakeup.wakeAfter(1h);
        wakeup.wake();
        QVERIFY(trace.isEmpty());
        QTRY_COMPARE(trace, QStringList("woken"));
        wakeup.wake();
        work = {};
        QVERIFY(runToEnd(delay(1ms)));
        QCOMPARE(trace, (QStringList{"woken", "left"}));
    }
};

CYANO_TEST(AsyncTest)

#include "async_test.moc"
