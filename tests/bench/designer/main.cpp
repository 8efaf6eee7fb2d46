// bench_designer BLUEPRINT [IMPORT_MAP]
// Times the real window, offline: from the start of the process to the first frame of the picture, and from
// a keystroke or a gesture to the frame that shows it. The file is never written.

#include "tests/e2e/session/session.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/common/source/source_editor.h"
#include "ui/common/source/source_view.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTextStream>
#include <QWindow>

#include <sys/resource.h>

using namespace cyano;
using namespace cyano::test;

namespace {

constexpr int repeats = 21;

double elapsedMs(const QElapsedTimer &timer)
{
    return double(timer.nsecsElapsed()) / 1e6;
}

/// Blocks on events, where QTest's waits would add sleeps of their own.
void waitForFrame(const Session &session)
{
    while (!session.document()->isCurrent())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    // A scene announces its changes on one turn, and its view paints on the next.
    for (int turn = 0; turn < 3; ++turn)
        QCoreApplication::processEvents();
}

void report(const char *name, QList<double> times)
{
    std::ranges::sort(times);
    QTextStream(stdout) << QString::asprintf("%-28s median %7.1f ms   worst %7.1f ms\n", name,
                                             times[times.size() / 2], times.last());
}

/// The last string that is written in a node's own properties.
SourceRange lastPropertyValue(const dsl::Blueprint &blueprint)
{
    SourceRange found;
    for (const dsl::Node &node : blueprint.nodes) {
        for (const Entry &property : node.definition["properties"].map()) {
            if (property.value.isString() && node.range.contains(property.value.range()))
                found = property.value.range();
        }
    }
    return found;
}

/// Types a letter just before the end of the range, and rubs it out again.
void timeKeystrokes(const Session &session, const char *name, const SourceRange &range)
{
    if (range.path() != session.document()->path())
        return;
    session.document()->reveal({range.file, range.end - 1, range.end - 1});
    waitForFrame(session);
    QList<double> echoes;
    QList<double> frames;
    for (int i = 0; i < repeats * 2; ++i) {
        const dsl::BlueprintPtr before = session.views().document->blueprint();
        QElapsedTimer timer;
        timer.start();
        QTest::keyClick(session.views().source->currentEditor(), i % 2 ? Qt::Key_Backspace : Qt::Key_X);
        QCoreApplication::processEvents();
        echoes.append(elapsedMs(timer));
        waitForFrame(session);
        frames.append(elapsedMs(timer));
        if (&session.views().canvas->blueprint() == before.get())
            qFatal("The keystroke did not reach the canvas");
    }
    report(name, frames);
    report("  to its echo in the source", echoes);
}

void timeGestures(const Session &session)
{
    ui::DesignCanvas *canvas = session.views().canvas;
    QList<double> frames;
    for (int i = 0; i < repeats; ++i) {
        const qsizetype before = canvas->picture().boxes.size();
        QElapsedTimer timer;
        timer.start();
        canvas->addNode("cloudify.nodes.ApplicationModule");
        waitForFrame(session);
        frames.append(elapsedMs(timer));
        if (canvas->picture().boxes.size() != before + 1)
            qFatal("The node did not reach the canvas");
    }
    report("adding a node", frames);
}

} // namespace

int main(int argc, char *argv[])
{
    QElapsedTimer sinceStart;
    sinceStart.start();
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const Result<library::ImportMap> map =
        arguments.size() > 2 ? library::ImportMap::read(arguments[2]) : library::ImportMap();
    if (arguments.size() < 2 || !map) {
        QTextStream(stderr) << "usage: bench_designer BLUEPRINT [IMPORT_MAP]\n";
        return 2;
    }

    const FreshUser user;
    const Session session({arguments[1]}, {1600, 900}, {.offline = true, .map = *map});
    if (!session.document())
        qFatal("The blueprint did not open");
    while (!session.window()->windowHandle()->isExposed())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    waitForFrame(session);
    const double firstFrame = elapsedMs(sinceStart);
    const dsl::BlueprintPtr opened = session.document()->blueprint();
    if (opened->nodes.isEmpty() || !opened->isValid())
        qFatal("The blueprint must be valid, and have nodes");
    QTextStream(stdout) << QString::asprintf("%lld nodes\n%-28s        %7.1f ms\n", opened->nodes.size(),
                                             "open to first frame", firstFrame);
    const auto reportMemory = [](const char *name) {
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        QTextStream(stdout) << QString::asprintf("%-28s        %7ld MB\n", name, usage.ru_maxrss / 1024);
    };
    reportMemory("peak memory once open");

    // A large blueprint opens folded, which would leave the canvas little to do.
    session.views().canvas->action("foldNothing")->trigger();
    waitForFrame(session);
    if (!session.settle())
        qFatal("The window did not take the keys");
    timeKeystrokes(session, "keystroke in a value", lastPropertyValue(*opened));
    // This one moves things on the canvas, and breaks whatever refers to the node.
    timeKeystrokes(session, "keystroke in a node's name",
                   opened->nodes.at(opened->nodes.size() - 1).nameRange);
    timeGestures(session);
    reportMemory("peak memory after editing");
    return 0;
}
