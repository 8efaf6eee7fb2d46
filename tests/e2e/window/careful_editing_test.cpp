#include "core/blueprint/library/blueprint_library.h"
#include "core/blueprint/library/plugin_library.h"
#include "tests/e2e/session/audit.h"
#include "tests/e2e/session/session.h"
#include "tests/fixtures/archives.h"
#include "tests/fixtures/http_server.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/photograph.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/common/source/source_editor.h"
#include "ui/common/source/source_view.h"
#include "ui/common/theme/widgets.h"
#include "ui/designer/inspector/inspector.h"
#include "ui/designer/problems/problems_panel.h"

#include <QApplication>
#include <QDialog>
#include <QMenu>
#include <QTabBar>

using namespace cyano;
using namespace cyano::test;

namespace {

const QByteArray header =
    "tosca_definitions_version: cloudify_dsl_1_4\nimports:\n  - cloudify/types/types.yaml\n";
const QByteArray network = header + "node_templates:\n  lan:\n    type: cloudify.nodes.Root\n";

const QByteArray withPassword = header + R"(node_types:
  db:
    derived_from: cloudify.nodes.Root
    properties: { user: {}, password: {} }
node_templates:
  orders:
    type: db
    properties:
      user: shop
      password: Tr4il-m1x
)";

const QByteArray withPart = header + R"(  - part.yaml
inputs:
  port: { default: 80 }
  idle: { default: 1 }
node_types:
  app:
    derived_from: cloudify.nodes.Root
    properties:
      port: { default: 1 }
node_templates:
  db:
    type: app
)";

const QByteArray part = R"(node_templates:
  web:
    type: app
    properties: { port: { get_input: port } }
    relationships: [{ type: cloudify.relationships.depends_on, target: db }]
)";

QString copyNote(const Session &session)
{
    const auto *note = session.views().source->findChild<ui::Banner *>("copyNote");
    return note->isVisible() ? note->text() : QString();
}

/// Whether typing in the source, and saving, changes nothing.
bool isReadOnly(const Session &session)
{
    const ui::TextDocument *shown = session.views().source->currentDocument();
    const QString before = shown->text();
    pressKey(Qt::Key_4, Qt::AltModifier);
    typeText("x");
    pressKey(Qt::Key_S, Qt::ControlModifier);
    return session.settle() && shown->text() == before && copyNote(session).contains(u"read-only")
           && !session.status().contains(u"Saved");
}

bool showInspectorTab(const Session &session, int tab)
{
    auto *tabs = session.views().inspector->findChild<QTabBar *>();
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
    return session.settle();
}

bool declineWithReturn(const Session &session)
{
    if (!session.dialog())
        return false;
    pressKey(Qt::Key_Return);
    return eventually([] { return !QApplication::activeModalWidget(); }) && session.settle();
}

} // namespace

class CarefulEditingTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<FreshUser> m_user;

    QString write(const QByteArray &text, const QString &name = "work/blueprint.yaml") const
    {
        return writeFile(m_user->path(name), text);
    }

    /// Gives the file in which it notes what it is asked.
    QString installKeychain() const
    {
        const QString program = write("#!/bin/sh\ncat >>\"$0.asked\"\necho '[{}]'\n", "bin/cyano-keychain");
        QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner);
        return program + ".asked";
    }

private slots:
    void init()
    {
        m_user.reset();
        m_user = std::make_unique<FreshUser>();
    }

    void aLibraryNodesMarkOpensAReadOnlyCopyThatLeadsToTheOriginal()
    {
        const QString original = write(network, "net/blueprint.yaml");
        const QString copy = library::addBlueprint({original})->path;
        const Session session({write(header + "  - net--blueprint:net\n")});
        QVERIFY(session.settle());
        const ui::DesignCanvas *canvas = session.views().canvas;
        const QPoint mark = canvas->nodeRect("net--lan").topRight() + QPoint(-16, 18) * canvas->zoom();
        QTest::mouseClick(canvas->viewport(), Qt::LeftButton, {}, mark);
        QCOMPARE(session.views().source->currentDocument()->path(), copy);
        QVERIFY(isReadOnly(session));
        QCOMPARE(readFile(copy), network);
        pressKey(Qt::Key_Left);
        VERIFY_ACCESSIBLE(session.window(), "library-copy");

        const ui::TextDocument *shownCopy = session.views().source->currentDocument();
        QVERIFY(clickButton(session.window(), "Open the Original"));
        QCOMPARE(copyNote(session), QString());
        QCOMPARE(session.views().source->currentEditor()->textCursor().blockNumber(), 4);
        pressKey(Qt::Key_End, Qt::ControlModifier);
        typeText("# mine");
        pressKey(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(eventually([&] { return readFile(original).endsWith("# mine"); }));
        QVERIFY(library::addBlueprint({.location = original, .replace = true}));
        QVERIFY(eventually([&] { return shownCopy->text().endsWith(u"# mine"); }));
    }

    void everyOtherCopyIsReadOnlyToo_data()
    {
        QTest::addColumn<int>("import");
        QTest::newRow("built in") << 0;
        QTest::newRow("an added plugin") << 1;
        QTest::newRow("a download") << 2;
    }

    void everyOtherCopyIsReadOnlyToo()
    {
        QFETCH(const int, import);
        useNoProxy();
        HttpServer server;
        server.serve("/types.yaml", "inputs: {}\n");
        QVERIFY(library::addPlugin({write(pluginYaml("dns", "1.0"), "dns/plugin.yaml")}));
        const Session session(
            {write(header + "  - plugin:cloudify-dns-plugin\n  - " + server.url("/types.yaml").toUtf8())},
            {1440, 900}, {});
        QVERIFY(session.settle() && session.clickInInspector(QString("label:imports[%1]").arg(import)));
        QVERIFY(session.views().source->currentDocument() != session.document());
        QVERIFY(isReadOnly(session));
    }

    void aCopyOpenedAsABlueprintCanOnlyBeSavedElsewhere()
    {
        const QString copy = library::addBlueprint({write(network, "net/blueprint.yaml")})->path;
        const Session session({copy});
        QVERIFY(session.settle() && isReadOnly(session) && session.clickNode("lan"));
        pressKey(Qt::Key_Delete);
        QVERIFY(session.settle() && session.status().contains(u"read-only"));

        const QString beside = QFileInfo(copy).path() + "/other.yaml";
        QVERIFY(session.chooseMenu("File", "Save As…") && session.chooseFile(beside)
                && session.answer("Close"));
        QVERIFY(!QFile::exists(beside));
        QVERIFY(session.settle() && session.chooseMenu("File", "Save As…")
                && session.chooseFile(m_user->path("mine.yaml")));
        QVERIFY(eventually([&] { return copyNote(session).isEmpty(); }) && session.appendToSource("# mine"));
        QCOMPARE(readFile(copy), network);
    }

    void aPasswordIsStoredBeforeItLeavesTheText_data()
    {
        QTest::addColumn<QString>("place");
        for (const char *place : {"problems", "inspector", "source"})
            QTest::newRow(place) << place;
    }

    void aPasswordIsStoredBeforeItLeavesTheText()
    {
        QFETCH(const QString, place);
        Session session({write(withPassword)});
        const QString asked = installKeychain();
        QVERIFY(session.settle());
        if (place == u"problems") {
            pressKey(Qt::Key_5, Qt::AltModifier);
            QVERIFY(clickButton(session.views().problems, "Read it from the secret 'password'"));
        } else if (place == u"inspector") {
            QVERIFY(session.clickNode("orders") && session.settle());
            QVERIFY(clickButton(session.views().inspector, "Read it from the secret 'password'"));
        } else {
            pressKey(Qt::Key_4, Qt::AltModifier);
            pressKey(Qt::Key_End, Qt::ControlModifier);
            pressKey(Qt::Key_Up);
            pressKey(Qt::Key_Return, Qt::AltModifier);
            QVERIFY(eventually([] { return QApplication::activePopupWidget() != nullptr; }));
            QMenu *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
            QTest::mouseClick(menu, Qt::LeftButton, {},
                              menu->actionGeometry(menu->actions().first()).center());
        }
        QVERIFY(eventually([&] { return session.status().contains(u"now in the keyring"); }));
        QCOMPARE(session.document()->text().toUtf8(),
                 QByteArray(withPassword).replace("Tr4il-m1x", "{ get_secret: password }"));
        QVERIFY(readFile(asked).contains("Tr4il-m1x"));
    }

    void aPasswordStaysIfItCannotBeStoredAndOverwritesNoSecret()
    {
        Session session({write(withPassword)});
        QVERIFY(session.settle());
        pressKey(Qt::Key_5, Qt::AltModifier);
        const auto fix = [&](const QString &outcome) {
            return session.settle()
                   && clickButton(session.views().problems, "Read it from the secret 'password'")
                   && eventually([&] { return session.status().contains(outcome); });
        };
        QVERIFY(fix("left as it is"));
        QCOMPARE(session.document()->text().toUtf8(), withPassword);
        installKeychain();
        QVERIFY(fix("the secret password."));
        pressKey(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(fix("the secret password_2."));
        QVERIFY(session.document()->text().contains(u"get_secret: password_2"));
    }

    void tabWalksTheInspectorAndTypesNothing()
    {
        const Session session({write(withPassword)});
        QVERIFY(session.settle() && session.clickNode("orders") && session.settle());
        const auto walk = [&](Qt::Key key, int steps) {
            QStringList names;
            for (int step = 0; step < steps; ++step) {
                pressKey(key, key == Qt::Key_Backtab ? Qt::ShiftModifier : Qt::NoModifier);
                names.append(QApplication::focusWidget()->objectName());
            }
            return names;
        };
        pressKey(Qt::Key_3, Qt::AltModifier);
        QCOMPARE(walk(Qt::Key_Tab, 3),
                 QStringList({"label:fix:0", "properties.user", "properties.password"}));
        QCOMPARE(walk(Qt::Key_Backtab, 5), QStringList({"properties.user", "label:fix:0", "inspectorTabs",
                                                        "inspectorRetype", "inspectorTitle"}));
        // Right round the window, and so through the source.
        const QStringList round = walk(Qt::Key_Tab, 80);
        QVERIFY(round.contains("sourceEditor") && round.count("properties.user") > 1);
        QCOMPARE(session.document()->text().toUtf8(), withPassword);

        pressKey(Qt::Key_4, Qt::AltModifier);
        pressKey(Qt::Key_End, Qt::ControlModifier);
        pressKey(Qt::Key_Tab);
        QCOMPARE(session.document()->text().toUtf8(), withPassword + "  ");
    }

    void tabWalksEveryPageOfTheInspector()
    {
        const Session session({write(withPassword + "groups:\n  tier: { members: [orders] }\n")});
        const QWidget *inspector = session.views().inspector;
        const auto reachesEveryField = [&] {
            if (!session.settle())
                return false;
            QWidgetList missed = inspector->findChildren<QWidget *>();
            missed.removeIf([](const QWidget *widget) {
                return !widget->isVisible() || !widget->parent()->inherits("cyano::ui::RowWidget")
                       || !(widget->focusPolicy() & Qt::TabFocus);
            });
            const bool hasFields = !missed.isEmpty();
            for (pressKey(Qt::Key_3, Qt::AltModifier); inspector->isAncestorOf(QApplication::focusWidget());
                 pressKey(Qt::Key_Tab))
                missed.removeAll(QApplication::focusWidget());
            return hasFields && missed.isEmpty();
        };
        for (int tab = 0; tab < 4; ++tab)
            QVERIFY(session.settle() && showInspectorTab(session, tab) && reachesEveryField());
        QVERIFY(session.clickNode("orders") && reachesEveryField());
        pressKey(Qt::Key_2, Qt::AltModifier);
        typeText("gtier\n");
        QCOMPARE(session.document()->selection().groups, QStringList("tier"));
        QVERIFY(reachesEveryField());
    }

    void removingWhatIsInUseAsksAndReturnDeclines()
    {
        write(part, "work/part.yaml");
        const Session session({write(withPart)});
        QVERIFY(session.settle() && session.clickInInspector("delete:imports[0]")
                && declineWithReturn(session));
        QVERIFY(showInspectorTab(session, 3) && session.clickInInspector("delete:node_types.app")
                && declineWithReturn(session));
        QVERIFY(showInspectorTab(session, 1) && session.clickInInspector("delete:inputs.port"));
        QVERIFY(session.dialogText().contains(u"part.yaml:4"));
        photograph(session.dialog(), "remove-input");
        QVERIFY(declineWithReturn(session));
        QCOMPARE(session.document()->text().toUtf8(), withPart);

        QVERIFY(session.clickInInspector("delete:inputs.idle") && session.settle());
        QVERIFY(session.clickInInspector("delete:inputs.port") && session.answer("Remove")
                && session.settle());
        QVERIFY(session.document()->blueprint()->inputs.isEmpty());
    }

    void deletingOrCuttingANodeThatAnImportUsesAsks()
    {
        write(part, "work/part.yaml");
        const Session session({write(withPart)});
        QVERIFY(session.settle() && session.clickNode("db"));
        pressKey(Qt::Key_Delete);
        QVERIFY(session.dialog());
        photograph(session.dialog(), "delete-node");
        QVERIFY(declineWithReturn(session));
        pressKey(Qt::Key_X, Qt::ControlModifier);
        QVERIFY(declineWithReturn(session));
        QCOMPARE(session.document()->text().toUtf8(), withPart);
        pressKey(Qt::Key_X, Qt::ControlModifier);
        QVERIFY(session.answer("Delete") && session.settle());
        QVERIFY(!session.document()->blueprint()->nodes.contains("db"));
    }
};

CYANO_TEST(CarefulEditingTest)
#include "careful_editing_test.moc"
