// check_labels SHARED_FOLDER [--verbose] [--only PART_OF_ID] [--pictures FOLDER]
// Paints every valid real blueprint at fit, in the canvas of a 1280x720 window, with the source panel closed
// and open, and in the size of the console's. No text may be under 9 px or overlap another, and every
// outermost node or fold must be named.

#include "core/base/language.h"
#include "tests/conformance/layout/real_cases.h"
#include "tests/core/blueprint/layout/faults.h"
#include "tests/e2e/session/console_user.h"
#include "tests/ui/support/canvas_labels.h"
#include "ui/common/canvas/design_canvas.h"

#include <QApplication>
#include <QTextStream>

using namespace cyano;

namespace {

/// As the real window lays them out: the designer's at first, then with the source shown, then a rehearsal's.
QList<QSize> canvasSizes(const test::FreshUser &user)
{
    const QString path = user.path("blueprint.yaml");
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return {};
    file.write("tosca_definitions_version: cloudify_dsl_1_4\nimports: [cloudify/types/types.yaml]\n"
               "node_templates:\n  only: { type: cloudify.nodes.Root }\n");
    file.close();
    const test::ConsoleUser session({path}, {1280, 720});
    if (!session.settle() || session.window()->size() != QSize(1280, 720))
        return {};
    const QWidget *viewport = session.views().canvas->viewport();
    QList<QSize> sizes{viewport->size()};
    session.document()->reveal(session.document()->blueprint()->nodes.at(0).nameRange);
    if (!test::eventually([&] { return viewport->size() != sizes.first(); }))
        return {};
    sizes.append(viewport->size());
    if (!session.deploy("Rehearse") || !session.waitForRun(1))
        return {};
    return sizes << session.canvas()->viewport()->size();
}

QStringList faultsAtFit(ui::DesignCanvas &canvas, QSize size)
{
    canvas.resize(size);
    canvas.show();
    canvas.action("tidy")->trigger();
    if (!test::waitForSnapshot(canvas.document()))
        return {"it was never drawn"};
    QStringList faults = test::faultsOf(canvas.picture()) + test::labelFaultsOf(&canvas);
    if (!canvas.picture().boxes.isEmpty() && !canvas.visibleArea().contains(canvas.picture().bounds))
        faults.append("it does not fit");
    for (const QString &box : test::unnamedBoxesOf(&canvas))
        faults.append(box + " is not named");
    return faults;
}

} // namespace

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    useNeutralLanguage();
    const QStringList arguments = QCoreApplication::arguments();
    const auto option = [&](const QString &name) {
        return arguments.contains(name) ? arguments.value(arguments.indexOf(name) + 1) : QString();
    };
    QTextStream out(stdout);
    const QDir real(arguments.value(1) + "/conformance/real");
    const ValueList cases = test::validCases(real);
    if (cases.isEmpty()) {
        out << "usage: check_labels SHARED_FOLDER [--verbose] [--only PART_OF_ID] [--pictures FOLDER]\n";
        return 2;
    }
    const test::FreshUser user;
    const QList<QSize> sizes = canvasSizes(user);
    if (sizes.isEmpty()) {
        out << "FAIL: the canvases of a 1280x720 window could not be measured\n";
        return 1;
    }

    int passed = 0;
    int failed = 0;
    int folded = 0;
    qsizetype cut = 0;
    for (const Value &entry : cases) {
        const QString &id = entry["id"].string();
        if (!id.contains(option("--only")))
            continue;
        const auto map = library::ImportMap::read(real.absoluteFilePath(entry["import_map"].string()));
        ui::Workspace workspace({true, map ? *map : library::ImportMap()});
        const Result<ui::Document *> document =
            workspace.openBlueprint(real.absoluteFilePath(entry["main"].string()));
        if (!map || !document) {
            out << "FAIL " << id << ": " << (map ? document.error() : map.error()) << Qt::endl;
            ++failed;
            continue;
        }
        ui::DesignCanvas canvas(*document);
        for (const QSize size : sizes) {
            const QString where = QString("%1 at %2x%3").arg(id).arg(size.width()).arg(size.height());
            QStringList faults = faultsAtFit(canvas, size);
            const layout::Layout &picture = canvas.picture();
            if (canvas.blueprint().nodes.size() != entry["plan"]["nodes"].map().size())
                faults.append("not every node is there");
            for (const QString &fault : std::as_const(faults))
                out << "FAIL " << where << ": " << fault << Qt::endl;
            ++(faults.isEmpty() ? passed : failed);
            folded += picture.isPartial();
            cut += test::unnamedBoxesOf(&canvas, false).size();
            if (arguments.contains("--verbose"))
                out << where << ": " << picture.boxes.size() << " boxes at " << qRound(100 * canvas.zoom())
                    << '%' << Qt::endl;
            if (const QString folder = option("--pictures"); !folder.isEmpty())
                canvas.grab().save(folder + u'/' + QString(where).replace(u'/', u'_') + ".png");
        }
    }
    for (const QSize size : sizes)
        out << "Canvas of " << size.width() << 'x' << size.height() << ". ";
    out << folded << " pictures folded, " << cut << " names shortened\n"
        << passed << " passed, " << failed << " failed\n";
    return failed == 0 && passed > 0 ? 0 : 1;
}
