// Times the real window against the fake manager, with 10,000 deployments and a run of 100,000 events.

#include "core/targets/manager/manager_target.h"
#include "tests/e2e/session/console_user.h"
#include "tests/fixtures/fake_manager.h"
#include "ui/console/pages/deployment_catalog.h"
#include "ui/console/pages/deployment_list.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QElapsedTimer>
#include <QLineEdit>

#include <cstdio>

using namespace cyano;
using namespace cyano::test;

namespace {

bool allMet = true;

void report(const char *what, double figure, double limit, const char *unit)
{
    std::printf("%-44s %7.1f %s (limit %g)\n", what, figure, unit, limit);
    allMet = allMet && figure <= limit;
}

double timeOf(const std::function<void()> &act, const std::function<bool()> &isDone)
{
    QElapsedTimer timer;
    timer.start();
    act();
    if (!eventually(isDone))
        qFatal("The window never got there.");
    return double(timer.elapsed());
}

} // namespace

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const FreshUser user;
    const FakeManager fake;
    const manager::Profile profile{
        .name = "fake", .address = fake.address(), .username = "admin", .secret = FakeManager::password()};
    auto publisher = manager::makeManagerTarget(profile);
    const auto target = manager::makeManagerTarget(profile);
    ConsoleUser session({FakeManager::writeBlueprint(user.path("demo"))});
    const auto say = [&](const QString &text, int count) {
        fake.control("say", ValueMap{{"deployment", "demo"}, {"text", text}, {"count", count}});
    };
    targets::Target *local = session.window()->target();
    fake.control("hold", "db start");
    session.window()->setTarget(publisher.get());
    if (!session.settle() || !session.deploy() || !session.logShows("hello"))
        qFatal("The run did not start.");
    fake.control("seed", 10'000);
    say("line", 100'000);
    session.window()->setTarget(local);
    publisher.reset();
    QTest::qWait(1000);

    const auto entries = [&] { return session.console()->findChild<ui::DeploymentCatalog *>()->entries(); };
    const auto lastLine = [&] {
        const QAbstractItemModel *log = session.part<QAbstractItemView>("log")->model();
        return log->index(log->rowCount() - 1, 0).data().toString();
    };
    report("First page of deployments, with logging in",
           timeOf([&] { session.window()->setTarget(target.get()); }, [&] { return entries().size() > 1; }),
           300, "ms");
    report("Then the end of the running one's log",
           timeOf([] {}, [&] { return lastLine() == u"line 99999"; }), 300, "ms");
    double slowest = 0;
    for (int round = 0; round < 10; ++round) {
        const QString text = "new" + QString::number(round);
        QTest::qWait(round * 53);
        slowest =
            std::max(slowest, timeOf([&] { say(text, 1); }, [&] { return lastLine().startsWith(text); }));
    }
    report("A new event, the slowest of 10", slowest, 1000, "ms");

    auto *list = session.console()->findChild<ui::DeploymentList *>();
    report("The next page, on scrolling",
           timeOf([&] { list->scrollToBottom(); },
                  [&, shown = entries().size()] { return entries().size() > shown; }),
           1000, "ms");

    fake.control("hold", Value());
    if (!session.waitForRun(1))
        qFatal("The run did not end.");
    QTest::qWait(6000);
    fake.takeRequests();
    QTest::qWait(30'000);
    report("Requests in 30 s with nothing running", double(fake.takeRequests().size()), 6, "  ");

    const QList<QLineEdit *> fields = session.console()->findChildren<QLineEdit *>();
    QLineEdit *search = *std::ranges::find(fields, QString("Find a deployment"), &QLineEdit::placeholderText);
    report("A search, with its pause for typing",
           timeOf([&] { QTest::keyClicks(search, "seed-09999"); }, [&] { return entries().size() == 1; }),
           1000, "ms");
    return allMet ? 0 : 1;
}
