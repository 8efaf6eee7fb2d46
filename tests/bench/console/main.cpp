// bench_console [latency] [retry] [load] [million] [idle]
// Times the real window, with real runners and in a home folder of its own. With no names it does all five.

#include "tests/e2e/session/console_user.h"
#include "tests/support/files.h"
#include "ui/common/source/source_view.h"

#include <QApplication>
#include <QComboBox>
#include <QDateTime>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QProcess>
#include <QTableView>
#include <QTextStream>

#include <csignal>
#include <sys/resource.h>

using namespace cyano;
using namespace cyano::test;

namespace {

void report(const char *name, const QString &figures)
{
    QTextStream(stdout) << QString::asprintf("%-34s ", name) << figures << Qt::endl;
}

QString spread(QList<double> times)
{
    std::ranges::sort(times);
    return QString::asprintf("median %.1f ms   99%% %.1f ms   worst %.1f ms   of %lld",
                             times[times.size() / 2], times[times.size() * 99 / 100], times.last(),
                             times.size());
}

/// Blocks on events, where QTest's waits would add sleeps of their own.
void waitUntil(const std::function<bool()> &condition)
{
    while (!condition())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void rest(int milliseconds)
{
    bool isOver = false;
    QTimer::singleShot(milliseconds, qApp, [&] { isOver = true; });
    waitUntil([&] { return isOver; });
}

/// Ten nodes that share the instances, each of which runs the script once.
QString writeBlueprint(const FreshUser &home, int instances, const QByteArray &script)
{
    QByteArray text =
        "tosca_definitions_version: cloudify_dsl_1_4\nimports: [cloudify/types/types.yaml]\nnode_templates:\n";
    const int nodes = std::min(instances, 10);
    for (int node = 0; node < nodes; ++node) {
        text += "  worker" + QByteArray::number(node) + ":\n    type: cloudify.nodes.Root\n"
                + "    capabilities: {scalable: {properties: {default_instances: "
                + QByteArray::number(instances / nodes) + "}}}\n"
                + "    interfaces: {cloudify.interfaces.lifecycle: {create: work.sh}}\n";
    }
    writeFile(home.path("bench/work.sh"), "#!/bin/bash\n" + script + '\n');
    return writeFile(home.path("bench/blueprint.yaml"), text);
}

class Terminal : public QProcess
{
public:
    explicit Terminal(const QString &blueprint)
    {
        setStandardOutputFile(nullDevice());
        setStandardErrorFile(nullDevice());
        start(programPath("cyano"), {"install", blueprint, "-d", "bench"});
    }
    ~Terminal() override { waitForFinished(-1); }
};

/// Calls back with the last line in view, each time that the log has been painted.
class LogWatcher : public QObject
{
public:
    LogWatcher(const ConsoleUser &user, std::function<void(const QString &)> painted)
        : m_log(user.part<QTableView>("log")), m_painted(std::move(painted))
    {
        m_log->viewport()->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::Paint) {
            const int last = m_log->rowAt(m_log->viewport()->height() - 1);
            const QString line =
                m_log->model()->index(last < 0 ? m_log->model()->rowCount() - 1 : last, 0).data().toString();
            QMetaObject::invokeMethod(this, [this, line] { m_painted(line); }, Qt::QueuedConnection);
        }
        return false;
    }

private:
    QTableView *m_log;
    std::function<void(const QString &)> m_painted;
};

void openConsole(const ConsoleUser &user)
{
    if (!clickButton(user.window(), "Deployments"))
        qFatal("The console did not open");
}

bool hasEnded(const ConsoleUser &user)
{
    return !user.deployment().executions.isEmpty() && !user.deployment().executions.last().isActive();
}

void timeLatency()
{
    const FreshUser home;
    const ConsoleUser user;
    openConsole(user);
    QMap<qint64, double> delays;
    const LogWatcher watcher(user, [&](const QString &line) {
        if (const qint64 said = line.toLongLong(); said && !delays.contains(said))
            delays.insert(said, double(QDateTime::currentMSecsSinceEpoch() - said));
    });
    const Terminal terminal(
        writeBlueprint(home, 1, "sleep 2; for i in {1..50}; do date +%s%3N; sleep 0.137; done"));
    waitUntil([&] { return hasEnded(user); });
    report("a script's line to the screen", spread(delays.values()));
}

void timeInterruption()
{
    const FreshUser home;
    const ConsoleUser user;
    openConsole(user);
    const Terminal terminal(writeBlueprint(home, 1, "echo begun; sleep 5"));
    waitUntil(
        [&] { return user.logText().contains("begun") && user.deployment().executions.last().pid > 1; });
    QElapsedTimer timer;
    timer.start();
    kill(pid_t(user.deployment().executions.last().pid), SIGKILL);
    waitUntil([&] { return findButton(user.window(), "Resume") != nullptr; });
    report("a runner's death to Resume", QString("%1 ms").arg(timer.elapsed()));
}

void timeRetry()
{
    const FreshUser home;
    const ConsoleUser user;
    openConsole(user);
    Terminal(writeBlueprint(home, 1, "exit 1")).waitForFinished(-1);
    const QString began = home.path("began");
    QList<double> delays;
    for (int edit = 1; edit <= 20; ++edit) {
        const auto hasFailed = [&](int revision) {
            return hasEnded(user) && user.deployment().deployment.revision == revision
                   && user.deployment().executions.last().error.contains(QString("status %1.").arg(revision));
        };
        waitUntil([&] { return hasFailed(edit); });
        if (!clickButton(user.window(), "work.sh") || !user.settle())
            qFatal("The script did not open");
        user.views().source->setFocus();
        pressKey(Qt::Key_A, Qt::ControlModifier);
        typeText(QString("date +%s%3N > " + began + "; exit " + QString::number(edit + 1)));
        rest(300);
        const qint64 clicked = QDateTime::currentMSecsSinceEpoch();
        if (!clickButton(user.window(), "Retry with My Edits"))
            qFatal("The retry is not offered");
        waitUntil([&] { return hasFailed(edit + 1); });
        delays.append(double(readFile(began).trimmed().toLongLong() - clicked));
    }
    report("Retry with My Edits to the script", spread(delays));
}

double threadMilliseconds()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
}

/// How long this thread has been ready to run while others had the cores.
double queuedMilliseconds()
{
    return readFile("/proc/thread-self/schedstat").split(' ').value(1).toDouble() / 1e6;
}

/// A frame is all that the window does between two beats of a fast timer, so it is how long a key would wait.
/// Its time on the clock includes what the scripts take of the machine; the other two are the window's alone.
void timeFrames(const char *name, const QString &tab)
{
    const FreshUser home;
    const ConsoleUser user;
    openConsole(user);
    // Each waits on the gate, so that all run at once, and then says 12 lines a second without starting a
    // process.
    const QString gate = home.path("gate");
    const QByteArray script =
        "exec 3<> <(:)\nuntil [ -e '" + gate.toUtf8()
        + "' ]; do read -rt 1 -u 3; done\n"
          "for i in {1..12}; do printf 'step %s: copied a file of the release to its place\\n' {1..12}; read -rt 1 -u 3; done; true";
    const auto imports = []() -> Result<std::unique_ptr<dsl::ImportResolver>> {
        return {std::make_unique<library::ImportChain>(library::ImportOptions{.offline = true})};
    };
    std::ignore =
        user.window()->target()->deployments().deploy({.deploymentId = "bench",
                                                       .blueprintPath = writeBlueprint(home, 1000, script),
                                                       .imports = imports,
                                                       .options = {.poolSize = 1000}});
    waitUntil([&] {
        return std::ranges::count(user.deployment().tasks, model::TaskStatus::Running,
                                  &model::TaskRecord::status)
               == 1000;
    });
    if (!user.clickNode("worker0") || !user.clickTab(tab))
        qFatal("%s is not on show", qPrintable(tab));
    rest(5000);

    QList<double> frames;
    QList<double> unqueued;
    QList<double> work;
    QElapsedTimer whole;
    whole.start();
    double clockBefore = 0;
    double workBefore = threadMilliseconds();
    double queuedBefore = queuedMilliseconds();
    QTimer beat;
    beat.setTimerType(Qt::PreciseTimer);
    beat.callOnTimeout([&] {
        const double clock = double(whole.nsecsElapsed()) / 1e6;
        const double queued = queuedMilliseconds();
        const double worked = threadMilliseconds();
        frames.append(clock - std::exchange(clockBefore, clock));
        unqueued.append(frames.last() - (queued - std::exchange(queuedBefore, queued)));
        work.append(worked - std::exchange(workBefore, worked));
    });
    beat.start(4);
    const qint64 firstEvent = user.deployment().lastEventId;
    writeFile(gate, {});
    waitUntil([&] { return hasEnded(user); });
    report(name, QString::asprintf("%lld lines a second",
                                   (user.deployment().lastEventId - firstEvent) * 1000 / whole.elapsed()));
    report("  on the clock", spread(frames));
    report("  less waiting for a core", spread(unqueued));
    report("  in CPU time", spread(work));
}

void timeMillion()
{
    const FreshUser home;
    Terminal(writeBlueprint(home, 10, "seq -f 'step %g: copied a file of the release to its place' 100000"))
        .waitForFinished(-1);
    const ConsoleUser user;
    rest(500);
    QString lastLine;
    QElapsedTimer timer;
    timer.start();
    const LogWatcher watcher(user, [&](const QString &line) { lastLine = line; });
    openConsole(user);
    waitUntil([&] { return lastLine.contains("succeeded") && !user.canvas()->nodeRect("worker0").isNull(); });
    report("opening a million lines",
           QString("%1 ms, with %2 events").arg(timer.elapsed()).arg(user.deployment().lastEventId));

    const QList<QLineEdit *> fields = user.console()->findChildren<QLineEdit *>();
    QLineEdit *search = *std::ranges::find(fields, QString("Search the log"), &QLineEdit::accessibleName);
    timer.restart();
    const std::clock_t before = std::clock();
    QTest::keyClicks(search, "starting the install");
    waitUntil([&] { return lastLine.startsWith("Starting the install"); });
    report("filtering them to the first", QString("%1 ms, %2 ms of CPU time")
                                              .arg(timer.elapsed())
                                              .arg((std::clock() - before) * 1000 / CLOCKS_PER_SEC));
    search->clear();
    waitUntil([&] { return lastLine.contains("succeeded"); });
    const QList<QComboBox *> boxes = user.console()->findChildren<QComboBox *>();
    timer.restart();
    (*std::ranges::find(boxes, QString("Level"), &QComboBox::accessibleName))->setCurrentText("Errors");
    waitUntil([&] { return user.part<QTableView>("log")->isHidden(); });
    report("filtering them to errors", QString("%1 ms").arg(timer.elapsed()));
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    report("the window's peak memory", QString("%1 MB").arg(usage.ru_maxrss / 1024));
}

void timeIdle()
{
    const FreshUser home;
    Terminal(writeBlueprint(home, 10, "echo done")).waitForFinished(-1);
    const ConsoleUser user;
    openConsole(user);
    if (!user.clickNode("worker0") || !user.clickTab("Timeline"))
        qFatal("The timeline is not on show");
    rest(2000);
    const std::clock_t before = std::clock();
    rest(10'000);
    report("CPU time in 10 idle seconds",
           QString::asprintf("%.1f ms", double(std::clock() - before) * 1000 / CLOCKS_PER_SEC));
}

} // namespace

int main(int argc, char *argv[])
{
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    // The runner holds a pipe for each of a thousand scripts.
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
    const auto isWanted = [names = QCoreApplication::arguments().mid(1)](const QString &name) {
        return names.isEmpty() || names.contains(name);
    };
    // First, so that the peak memory is its own.
    if (isWanted("million"))
        timeMillion();
    if (isWanted("latency")) {
        timeLatency();
        timeInterruption();
    }
    if (isWanted("retry"))
        timeRetry();
    if (isWanted("load")) {
        timeFrames("frames, 1,000 running, log", "Log");
        timeFrames("frames, 1,000 running, timeline", "Timeline");
    }
    if (isWanted("idle"))
        timeIdle();
    return 0;
}
