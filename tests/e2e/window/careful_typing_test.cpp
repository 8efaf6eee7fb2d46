#include "core/blueprint/library/blueprint_library.h"
#include "tests/e2e/session/session.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "ui/common/document/document.h"
#include "ui/designer/inspector/inspector.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QToolButton>

using namespace cyano;
using namespace cyano::test;

namespace {

const QByteArray preamble =
    "tosca_definitions_version: cloudify_dsl_1_4\nimports:\n  - cloudify/types/types.yaml\n";

const QByteArray body = R"(inputs:
  port:
    default: 80
  size:
    default: 1
node_types:
  app:
    derived_from: cloudify.nodes.Root
    properties:
      password: { default: '' }
node_templates:
  db:
    type: app
    properties:
      password: { get_input: size }
)";

const QByteArray sidePart =
    "node_templates:\n  side:\n    type: app\n    properties: { password: { get_input: port } }\n";
const QByteArray typo = "   oops: [\n";

bool clickTab(const Session &session, QTabBar *tabs, int tab)
{
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
    return session.settle();
}

bool clickInspectorTab(const Session &session, int tab)
{
    return session.settle() && clickTab(session, session.views().inspector->findChild<QTabBar *>(), tab);
}

bool focusComesTo(const Session &session, const QString &name)
{
    return session.settle() && eventually([&] {
               return QApplication::focusWidget() && QApplication::focusWidget()->objectName() == name;
           });
}

bool startRenaming(const Session &session, const QString &row)
{
    if (!session.clickInInspector("label:" + row) || !session.clickInInspector("name:" + row))
        return false;
    pressKey(Qt::Key_A, Qt::ControlModifier);
    return true;
}

} // namespace

class CarefulTypingTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<FreshUser> m_user;

    QString write(const QByteArray &text, const QString &name = "work/blueprint.yaml") const
    {
        return writeFile(m_user->path(name), text);
    }

private slots:
    void init()
    {
        m_user.reset();
        m_user = std::make_unique<FreshUser>();
    }

    void typingGoesOnAfterARename_data()
    {
        QTest::addColumn<bool>("waits");
        QTest::newRow("slowly") << true;
        QTest::newRow("before the rows have followed") << false;
    }

    void typingGoesOnAfterARename()
    {
        QFETCH(const bool, waits);
        const Session session({write(preamble + body)});
        QVERIFY(clickInspectorTab(session, 1) && startRenaming(session, "inputs.size"));
        typeText("count\t");
        QVERIFY(!waits || focusComesTo(session, "inputs.count.type"));
        typeText("integer\n");
        QVERIFY(focusComesTo(session, "inputs.count.type"));
        QCOMPARE(session.document()->blueprint()->inputs.size(), 2);
        QCOMPARE(session.document()->blueprint()->inputs.find("count")->type, "integer");
        QVERIFY(session.document()->text().contains(u"{ get_input: count }"));
    }

    void theFocusStaysWhenItsRowIsRenamedOrRemoved()
    {
        const Session session({write(preamble + body)});
        QVERIFY(clickInspectorTab(session, 3) && startRenaming(session, "node_types.app"));
        typeText("my.App\n");
        QVERIFY(focusComesTo(session, "name:node_types.my.App"));
        QVERIFY(startRenaming(session, "node_types.my.App.properties.password"));
        typeText("word\n");
        QVERIFY(focusComesTo(session, "name:node_types.my.App.properties.word"));

        QVERIFY(clickInspectorTab(session, 1) && startRenaming(session, "inputs.port"));
        pressKey(Qt::Key_Backtab, Qt::ShiftModifier);
        QVERIFY(focusComesTo(session, "delete:inputs.port"));
        pressKey(Qt::Key_Space);
        QVERIFY(focusComesTo(session, "label:inputs.size"));
    }

    void tabAppliesAnAddField()
    {
        write("inputs: {}\n", "work/more.yaml");
        const Session session({write(preamble + body)});
        QVERIFY(session.settle() && session.clickInInspector("add:imports"));
        typeText("more.yaml\t");
        QVERIFY(focusComesTo(session, "add:imports") && session.document()->text().contains(u"- more.yaml"));
        QVERIFY(clickInspectorTab(session, 1) && session.clickInInspector("add:inputs"));
        typeText("zone\t");
        QVERIFY(focusComesTo(session, "inputs.zone.default"));
        typeText("north\n");
        QVERIFY(session.settle());
        QCOMPARE(session.document()->blueprint()->inputs.find("zone")->defaultValue->string(), "north");
    }

    void nothingInTheInspectorChangesALibrarysNode()
    {
        QVERIFY(library::addBlueprint({write(
            preamble + "node_templates:\n  lan:\n    type: cloudify.nodes.Root\n", "net/blueprint.yaml")}));
        const QByteArray text = preamble + "  - net--blueprint:net\n" + body;
        const Session session({write(text)});
        QVERIFY(session.settle() && session.clickNode("net--lan") && clickInspectorTab(session, 1));
        QVERIFY(session.clickInInspector("new:interfaces.cloudify.interfaces.lifecycle.create"));
        QVERIFY(session.settle());
        const QWidget *inspector = session.views().inspector;
        QVERIFY(!inspector->findChild<QWidget *>("add:interfaces"));
        QVERIFY(inspector->findChild<QAbstractButton *>("label:imported")
                    ->accessibleName()
                    .startsWith(u"Defined in blueprint.yaml"));
        QCOMPARE(session.document()->text().toUtf8(), text);
        QVERIFY(!QFile::exists(m_user->path("work/scripts")));
    }

    void anImportThatCannotBeReadStillGuardsWhatItMayUse()
    {
        write(sidePart + typo, "work/part.yaml");
        const QByteArray text = preamble + "  - part.yaml\n" + body;
        const Session session({write(text)});
        QVERIFY(clickInspectorTab(session, 1) && startRenaming(session, "inputs.port"));
        typeText("other\n");
        QVERIFY(eventually([&] { return session.status().contains(u"Mend part.yaml:"); }));
        pressKey(Qt::Key_Escape);
        QVERIFY(session.clickInInspector("delete:inputs.port"));
        QVERIFY(session.dialogText().contains(u"Mend part.yaml:") && session.answer("Cancel"));
        QVERIFY(session.settle() && session.clickNode("db"));
        pressKey(Qt::Key_Delete);
        QVERIFY(session.dialog());
        QVERIFY(session.dialog()->findChild<QListWidget *>()->item(0)->text().contains(u"Mend part.yaml:"));
        QVERIFY(session.answer("Cancel") && session.settle());
        QCOMPARE(session.document()->text().toUtf8(), text);
    }

    void anImportThatIsMendedFromOutsideIsReadAgain_data()
    {
        QTest::addColumn<QByteArray>("broken");
        QTest::newRow("not YAML") << QByteArray(sidePart + typo);
        QTest::newRow("not a mapping") << QByteArray("just words\n");
        QTest::newRow("missing") << QByteArray();
    }

    void anImportThatIsMendedFromOutsideIsReadAgain()
    {
        QFETCH(const QByteArray, broken);
        write(broken, broken.isEmpty() ? QString("work/parts/other.yaml") : QString("work/parts/part.yaml"));
        const Session session({write(preamble + "  - parts/part.yaml\n" + body)});
        QVERIFY(session.settle() && !session.document()->blueprint()->isValid());
        write(sidePart, "work/parts/part.yaml");
        QVERIFY(eventually([&] { return session.document()->blueprint()->isValid(); }));
        QVERIFY(session.settle() && session.clickNode("side"));
    }

    void aBlueprintIsStillHeardAfterAVisitToAnother()
    {
        Session session({write(preamble + QByteArray(body).replace("{ get_input: size }", "Tr4il-m1x")
                               + "outputs:\n  all: { value: [{ get_input: port }, { get_input: size }] }\n"),
                         write(preamble + body, "other/blueprint.yaml")});
        auto *tabs = session.window()->findChild<QTabBar *>("blueprints");
        QVERIFY(session.settle() && clickTab(session, tabs, 0) && clickTab(session, tabs, 1)
                && clickTab(session, tabs, 0));
        QVERIFY(
            clickButton(session.window()->findChild<QStatusBar *>(), "Read it from the secret 'password'"));
        QVERIFY(eventually([&] { return session.status().contains(u"left as it is"); }));
        QVERIFY(session.status().endsWith(u"Start or unlock one, and try again."));
    }

    void anUntypedNumberThatLosesItsSpellingIsWarnedOf()
    {
        const Session session(
            {write(preamble + QByteArray(body).replace("{ get_input: size }", "0123456700"))});
        QVERIFY(session.settle());
        QCOMPARE(std::ranges::count(session.document()->diagnostics(), QString("retyped-scalar"),
                                    &Diagnostic::code),
                 1);
    }
};

CYANO_TEST(CarefulTypingTest)
#include "careful_typing_test.moc"
