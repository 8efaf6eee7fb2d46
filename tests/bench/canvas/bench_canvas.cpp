// bench_canvas BLUEPRINT [SCREENSHOT]
// Times opening, editing, panning and zooming in a 1600x900 canvas. The blueprint is not changed.

#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/library/import_chain.h"
#include "ui/common/canvas/commands.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/common/canvas/type_catalog.h"
#include "ui/common/document/workspace.h"

#include <QElapsedTimer>
#include <QTextStream>

#include <sys/resource.h>

using namespace cyano;
using namespace cyano::ui;

namespace {

void report(const QString &what, int rounds, const std::function<void(int round)> &step)
{
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer timer;
        timer.start();
        step(round);
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    QTextStream(stdout) << QString("%1 median %2 ms, worst %3 ms\n")
                               .arg(what, -24)
                               .arg(times[times.size() / 2], 7, 'f', 1)
                               .arg(times.back(), 7, 'f', 1);
}

/// Until the document has caught up and the canvas has been painted.
void settle(DesignCanvas &canvas)
{
    while (!canvas.document()->isCurrent())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    canvas.viewport()->update();
    QCoreApplication::processEvents();
}

void timeEdits(DesignCanvas &canvas)
{
    Document &document = *canvas.document();
    CanvasCommands commands(&document, &canvas, [] { qFatal("An edit was refused"); });
    const QStringList names = canvas.picture().boxes.names();
    const auto some = [&](int round) { return names.at(round * 7919 % names.size()); };
    const TypeEntry type = *canvas.catalog()->find("cloudify.nodes.Root");
    const auto timeEdit = [&](const QString &what, const std::function<void(int)> &edit) {
        report(what, 15, [&](int round) {
            edit(round);
            settle(canvas);
        });
    };
    timeEdit("keystroke", [&](int) { (void)document.type({0, 0, "#\n"}, &canvas); });
    timeEdit("select", [&](int round) { canvas.select({{some(round)}}); });
    timeEdit("move a node", [&](int round) {
        commands.place(
            placementsAfterMove(canvas.picture(), document.arrangement(), {some(round)}, {24, 12}));
    });
    timeEdit("add a wired node", [&](int round) { commands.addNode(type, {}, some(round)); });
    timeEdit("add into a node", [&](int round) { commands.addNode(type, {some(round + 20)}); });
}

void timeFrames(DesignCanvas &canvas, const QString &where)
{
    const qreal zoom = canvas.zoom();
    report("pan at " + where, 60, [&](int round) {
        canvas.panBy(QPointF(9, 5) * (round < 30 ? 1 : -1));
        settle(canvas);
    });
    report("zoom at " + where, 60, [&](int round) {
        canvas.zoomTo(zoom * std::pow(1.01, 15 - std::abs(round - 30)), canvas.rect().center());
        settle(canvas);
    });
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    Theme::instance();
    Workspace workspace({.offline = true});
    std::unique_ptr<DesignCanvas> canvas;
    report("open to first frame", 1, [&](int) {
        const Result<Document *> document = workspace.openBlueprint(arguments.value(1));
        if (!document)
            qFatal("%s", qPrintable(document.error()));
        canvas = std::make_unique<DesignCanvas>(*document);
        canvas->action("foldNothing")->trigger();
        canvas->resize(1600, 900);
        canvas->show();
        settle(*canvas);
    });
    yaml::DocumentCache cache;
    library::ImportChain imports({.offline = true});
    report("compile alone", 5, [&](int round) {
        const Document &document = *canvas->document();
        dsl::compile(SourceFile::fromText(document.path(), document.text() + QString(round, u'#')), imports,
                     {.cache = &cache});
    });
    report("layout alone", 3, [&](int) { layout::layOut(canvas->blueprint()); });
    if (arguments.size() > 2)
        canvas->grab().save(arguments.at(2));

    timeFrames(*canvas, "fit");
    for (const int percent : {25, 45, 100}) {
        canvas->zoomTo(percent / 100.0, canvas->rect().center());
        timeFrames(*canvas, QString("%1%").arg(percent));
    }
    canvas->zoomTo(1, canvas->rect().center());
    timeEdits(*canvas);

    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    QTextStream(stdout) << canvas->picture().boxes.size() << " nodes, peak memory " << usage.ru_maxrss / 1024
                        << " MB\n";
    return 0;
}
