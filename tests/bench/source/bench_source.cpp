// bench_source BLUEPRINT
// Times how long the source view and the inspector hold the GUI thread. The blueprint is not changed.

#include "ui/common/document/document.h"
#include "ui/common/document/workspace.h"
#include "ui/common/source/source_editor.h"
#include "ui/common/source/source_view.h"
#include "ui/designer/inspector/inspector.h"

#include <QElapsedTimer>
#include <QScrollBar>
#include <QTextStream>

using namespace cyano;
using namespace cyano::ui;

namespace {

void measure(const char *what, int rounds, const std::function<void(int round)> &step)
{
    QList<qint64> microseconds;
    QElapsedTimer timer;
    for (int round = 0; round < rounds; ++round) {
        timer.start();
        step(round);
        // The first turn runs what was put off, and the second paints.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        microseconds.append(timer.nsecsElapsed() / 1000);
    }
    std::ranges::sort(microseconds);
    QTextStream(stdout) << what << ": median " << double(microseconds[rounds / 2]) / 1000 << " ms, worst "
                        << double(microseconds.last()) / 1000 << " ms\n";
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    Theme::instance();
    Workspace workspace({.offline = true});
    const Result<Document *> opened = workspace.openBlueprint(QApplication::arguments().value(1));
    if (!opened)
        qFatal("%s", qPrintable(opened.error()));
    Document *document = *opened;
    while (!document->isCurrent())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    const dsl::BlueprintPtr blueprint = document->blueprint();
    const auto someNode = [&](int round) -> const dsl::Node & {
        return blueprint->nodes.at(round * 7919 % blueprint->nodes.size());
    };

    Inspector inspector(document);
    inspector.show();
    measure("select a node", 31, [&](int round) { document->select({{someNode(round).name}}); });

    std::optional<SourceView> view;
    measure("open the source", 1, [&](int) {
        view.emplace(document).resize(1000, 800);
        view->show();
        view->activateWindow();
        view->setFocus();
    });
    SourceEditor *editor = view->currentEditor();
    measure("scroll a page", 31,
            [&](int) { editor->verticalScrollBar()->triggerAction(QScrollBar::SliderPageStepAdd); });

    const int end = blueprint->nodes.at(blueprint->nodes.size() - 1).definition["type"].range().end;
    editor->select(end, end);
    measure("type a key", 61, [&](int round) {
        QKeyEvent press(QEvent::KeyPress, round % 2 ? Qt::Key_Backspace : Qt::Key_X, {},
                        round % 2 ? QString("\b") : QString("x"));
        QApplication::sendEvent(editor, &press);
    });
}
