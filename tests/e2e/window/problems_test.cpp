#include "tests/e2e/session/session.h"
#include "tests/fixtures/archives.h"
#include "tests/fixtures/http_server.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/palette_rows.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/common/source/source_view.h"
#include "ui/common/theme/panel.h"
#include "ui/designer/library/library_dialog.h"
#include "ui/designer/palette/palette.h"
#include "ui/designer/problems/problem_model.h"
#include "ui/designer/problems/problems_panel.h"

#include <QTreeView>

using namespace cyano;
using namespace cyano::test;

namespace {

QByteArray importing(const QByteArray &address = {}, const QByteArray &type = "cloudify.nodes.Root")
{
    return "tosca_definitions_version: cloudify_dsl_1_4\n"
           "imports:\n"
           "  - cloudify/types/types.yaml\n"
           + (address.isEmpty() ? "" : "  - " + address + '\n')
           + "node_templates:\n  first:\n    type: " + type + '\n';
}

/// Opens the list, and gives the place of its first problem.
QString firstPlace(const Session &session)
{
    if (!session.settle())
        return {};
    pressKey(Qt::Key_5, Qt::AltModifier);
    const QTreeView *list = session.views().problems->list();
    return list->isVisible() ? list->model()->index(0, ui::ProblemModel::PlaceColumn).data().toString()
                             : QString();
}

bool becomesClean(const Session &session)
{
    return eventually(
        [&] { return session.document()->isCurrent() && session.document()->diagnostics().isEmpty(); });
}

bool typeIntoLibrary(const Session &session, const QString &text)
{
    auto *library = session.window()->findChild<ui::LibraryDialog *>();
    if (!library || !showWindow(library))
        return false;
    typeText(text);
    return true;
}

} // namespace

class ProblemsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<FreshUser> m_user;

    QString write(const QByteArray &text, const QString &name = "blueprint.yaml") const
    {
        return writeFile(m_user->path("work/" + name), text);
    }

private slots:
    void init()
    {
        m_user.reset();
        m_user = std::make_unique<FreshUser>();
    }

    void eachFaultHasItsFileLineAndColumn_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("place");
        QTest::newRow("broken YAML") << importing() + "  second: a: b\n" << "blueprint.yaml:7:12";
        QTest::newRow("unknown type") << importing({}, "no.such.Type") << "blueprint.yaml:6:11";
        QTest::newRow("missing import") << importing("absent.yaml") << "blueprint.yaml:4:5";
    }

    void eachFaultHasItsFileLineAndColumn()
    {
        QFETCH(QByteArray, text);
        const Session session({write(text)});
        QTEST(firstPlace(session), "place");
        pressKey(Qt::Key_Return);
        QVERIFY(session.views().source->isVisible());
    }

    void typingMovesTheCanvasWhichOutlastsBrokenYaml()
    {
        const Session session({write(importing())});
        QVERIFY(session.settle());
        pressKey(Qt::Key_4, Qt::AltModifier);
        pressKey(Qt::Key_End, Qt::ControlModifier);
        typeText("  second: { type: cloudify.nodes.Root }");
        QVERIFY(session.settle());
        QCOMPARE(session.views().canvas->picture().boxes.size(), 2);
        pressKey(Qt::Key_Backspace);
        QVERIFY(session.settle());
        QVERIFY(session.document()->isBroken());
        QCOMPARE(session.views().canvas->picture().boxes.size(), 2);
    }

    void theStatusBarOffersTheFirstFix()
    {
        const Session session({write(importing({}, "cloudify.nodes.Rooot"))});
        QVERIFY(session.settle());
        QVERIFY(clickButton(session.window(), session.document()->diagnostics().first().fixes.first().title));
        QCOMPARE(session.document()->text().toUtf8(), importing());
        QVERIFY(becomesClean(session));
    }

    void aFixInAnImportedFileIsShownAndSaved()
    {
        const QByteArray types = "node_types:\n  my.Type:\n    derived_from: cloudify.nodes.Rooot\n";
        const QString imported = write(types, "types/my.yaml");
        const Session session({write(importing("types/my.yaml", "my.Type"))});
        QCOMPARE(firstPlace(session), "types/my.yaml:3:19");
        QVERIFY(clickButton(session.views().problems,
                            session.document()->diagnostics().first().fixes.first().title));
        QVERIFY(becomesClean(session));
        QCOMPARE(session.views().source->currentDocument()->path(), imported);
        QCOMPARE(readFile(imported), types);
        QVERIFY(session.window()->isWindowModified());
        pressKey(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(imported), QByteArray(types).replace("Rooot", "Root"));
    }

    void aDeadImportCanBeTriedAgainOrMapped()
    {
        useNoProxy();
        HttpServer server;
        const QByteArray types = "node_types:\n  my.Type: { derived_from: cloudify.nodes.Root }\n";
        const Session session({write(importing(server.url("/late.yaml").toUtf8(), "my.Type"))}, {1440, 900},
                              {});
        QCOMPARE(firstPlace(session), "blueprint.yaml:4:5");
        server.serve("/late.yaml", types);
        QVERIFY(clickButton(session.views().problems, "Try again"));
        QVERIFY(becomesClean(session));

        session.window()->open(write(importing(server.url("/dead.yaml").toUtf8(), "my.Type"), "other.yaml"));
        QCOMPARE(firstPlace(session), "other.yaml:4:5");
        QVERIFY(clickButton(session.views().problems, QString::fromUtf8("Map the address to a local file…")));
        QVERIFY(typeIntoLibrary(session, write(types, "local.yaml") + u'\n'));
        QVERIFY(becomesClean(session));
    }

    void anAddedPluginMendsTheImportAndFillsThePalette()
    {
        const Session session({write(importing("plugin:cloudify-kites-plugin"))});
        QCOMPARE(firstPlace(session), "blueprint.yaml:4:5");
        QVERIFY(revealType(session.views().palette, "kites.nodes.Thing").isNull());
        QVERIFY(clickButton(session.views().problems, QString::fromUtf8("Add the plugin to the library…")));
        QVERIFY(typeIntoLibrary(session, write(pluginYaml("kites", "1.0"), "kites/plugin.yaml") + u'\n'));
        QVERIFY(becomesClean(session));
        session.window()->findChild<ui::LibraryDialog *>()->close();
        QVERIFY(session.settle());
        QCOMPARE(session.dragIn("kites.nodes.Thing"), "thing");
    }

    void theFinderFindsNodesTypesAndCommands()
    {
        const Session session({write(importing())});
        const auto find = [&](const QString &text) {
            pressKey(Qt::Key_K, Qt::ControlModifier);
            typeText(text + u'\n');
            return session.settle();
        };
        QVERIFY(session.settle());
        QVERIFY(find("first"));
        QCOMPARE(session.document()->selection().nodes, QStringList{"first"});
        QVERIFY(find("WebServer"));
        QVERIFY(session.document()->blueprint()->nodes.contains("web_server"));
        QVERIFY(find("undo"));
        QCOMPARE(session.document()->text().toUtf8(), importing());
        QVERIFY(find("zzzz"));
        QVERIFY(session.views().canvas->hasFocus());
    }

    void panelsAndTheThemeAreRemembered()
    {
        const QString path = write(importing());
        {
            const Session session({path});
            QVERIFY(session.settle());
            QVERIFY(clickButton(session.window(), "Close Palette"));
            pressKey(Qt::Key_K, Qt::ControlModifier);
            typeText("dark\n");
            QVERIFY(ui::Theme::instance()->isDark());
            QVERIFY(session.window()->close());
        }
        ui::Theme::instance()->setMode(ui::Theme::Mode::System);
        const Session session({path});
        QVERIFY(session.settle());
        QVERIFY(ui::Theme::instance()->isDark());
        QVERIFY(!session.views().palette->isVisible());
        QVERIFY(session.chooseMenu("View", "Reset Panels"));
        QVERIFY(session.views().palette->isVisible());
    }
};

CYANO_TEST(ProblemsTest)
#include "problems_test.moc"
