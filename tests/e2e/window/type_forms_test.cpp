#include "tests/e2e/session/audit.h"
#include "tests/e2e/session/session.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/canvas_points.h"
#include "tests/ui/support/photograph.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/common/source/source_editor.h"
#include "ui/common/source/source_view.h"
#include "ui/designer/inspector/inspector.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTabBar>
#include <QUndoStack>

using namespace cyano;
using namespace cyano::test;

namespace {

const QByteArray typedStart =
    "tosca_definitions_version: cloudify_dsl_1_4\nimports:\n  - cloudify/types/types.yaml\n";

const QByteArray typedShop = typedStart + R"(  - types/own.yaml
node_templates:
  # Faces the customers.
  web:
    type: shop.App
    properties:
      port: 8080  # behind the proxy
      disk: { gb: 20 }
    interfaces:
      cloudify.interfaces.lifecycle:
        start: { implementation: scripts/start.py, inputs: { workers: 4 } }
    relationships:
      - type: shop.uses
        target: db
  db:
    type: cloudify.nodes.Root
outputs:
  disk: { value: { get_property: [web, disk, gb] } }
)";

const QByteArray shopTypes = R"(data_types:
  shop.Disk:
    properties:
      gb: { type: integer, default: 10 }
node_types:
  shop.App:
    derived_from: cloudify.nodes.Root
    properties:
      port: { type: integer, default: 80 }
      disk: { type: shop.Disk }
    interfaces:
      cloudify.interfaces.lifecycle:
        create: { implementation: scripts/create.sh, inputs: { version: { default: 2 } } }
relationships:
  shop.uses:
    derived_from: cloudify.relationships.connected_to
)";

QStringList rowsOf(const QListWidget *list)
{
    QStringList rows;
    for (int row = 0; list->isVisible() && row < list->count(); ++row)
        rows.append(list->item(row)->text());
    return rows;
}

} // namespace

class TypeFormsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<FreshUser> m_user;
    QString m_main;

    QString path(const QString &relative) const { return m_user->path(relative); }

    static bool openTab(const Session &session, int index)
    {
        auto *tabs = session.views().inspector->findChild<QTabBar *>("inspectorTabs");
        if (!session.settle() || !eventually([&] { return index < tabs->count(); }))
            return false;
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
        return session.settle();
    }

    static bool shows(const Session &session, const QString &title)
    {
        const auto *field = session.views().inspector->findChild<QLineEdit *>("inspectorTitle");
        return eventually([&] { return field->text() == title; }) && session.settle();
    }

    static bool enter(const Session &session, const QString &field, const QString &text)
    {
        if (!session.settle() || !session.clickInInspector(field))
            return false;
        pressKey(Qt::Key_A, Qt::ControlModifier);
        typeText(text + u'\n');
        return session.settle();
    }

    static bool retitle(const Session &session, const QString &title)
    {
        QTest::mouseClick(session.views().inspector->findChild<QLineEdit *>("inspectorTitle"),
                          Qt::LeftButton);
        pressKey(Qt::Key_A, Qt::ControlModifier);
        typeText(title + u'\n');
        return eventually([&] { return session.document()->selection().definition.name == title; })
               && shows(session, title);
    }

    /// Clicks just after some text of a file.
    static bool clickInSource(const Session &session, const QString &file, const QString &text)
    {
        session.document()->openFile(file);
        ui::SourceEditor *editor = session.views().source->currentEditor();
        const int offset = int(editor->source()->text().indexOf(text) + text.size());
        editor->select(offset - 1, offset - 1);
        QTest::mouseClick(editor->viewport(), Qt::LeftButton, {},
                          editor->cursorRect(editor->cursorFor(offset, offset)).center());
        return session.settle();
    }

    static bool undoAll(const Session &session)
    {
        session.views().canvas->setFocus();
        for (int steps = session.document()->undoStack()->index(); steps > 0 && session.settle(); --steps)
            pressKey(Qt::Key_Z, Qt::ControlModifier);
        return session.settle();
    }

private slots:
    void init()
    {
        m_user = std::make_unique<FreshUser>();
        m_main = writeFile(path("shop/blueprint.yaml"), typedShop);
        writeFile(path("shop/types/own.yaml"), shopTypes);
        writeFile(path("shop/scripts/start.py"), "from dell.state import ctx_parameters as inputs\n");
        const QString create = writeFile(path("shop/scripts/create.sh"), "#!/bin/sh\n");
        QFile::setPermissions(create, QFile::permissions(create) | QFile::ExeOwner);
    }

    void cleanup() { m_user.reset(); }

    void completesAScriptThatIsOpenedByItself()
    {
        Session session({path("shop/scripts/create.sh")});
        QVERIFY(session.settle());
        QCOMPARE(session.document()->path(), m_main);
        ui::SourceEditor *editor = session.views().source->currentEditor();
        QCOMPARE(editor->source()->fileName(), "create.sh");
        QTest::mouseClick(editor->viewport(), Qt::LeftButton);
        pressKey(Qt::Key_End, Qt::ControlModifier);
        typeText("echo $ve\t $(ctx no\t prop\t ");
        auto *popup = editor->findChild<QListWidget *>("completions");
        QCOMPARE(rowsOf(popup).mid(0, 2), (QStringList{"port", "disk"}));
        photograph(popup, "script-completion");
        QVERIFY(clickRow(popup, "disk"));
        typeText(".\t)");
        QCOMPARE(editor->source()->text(), "#!/bin/sh\necho $version $(ctx node properties disk.gb)");

        QVERIFY(clickInSource(session, "scripts/start.py", "inputs\n"));
        typeText("ctx.instance.ru\t['n'] = inputs['\t']");
        editor = session.views().source->currentEditor();
        QCOMPARE(editor->source()->text().section(u'\n', 1),
                 "ctx.instance.runtime_properties['n'] = inputs['workers']");
        QVERIFY(clickInSource(session, "scripts/start.py", "work"));
        pressKey(Qt::Key_F12);
        QCOMPARE(session.views().source->currentEditor()->textCursor().selectedText(), "workers");
        QCOMPARE(session.views().source->currentDocument(), session.document());
    }

    void changesATypeFromTheCanvasAfterShowingWhatGoes()
    {
        Session session({m_main});
        QVERIFY(session.settle() && session.clickNode("web"));
        ui::DesignCanvas *canvas = session.views().canvas;
        const QPoint point = ui::nodePoint(canvas, "web");
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, canvas->mapToGlobal(point));
        QCoreApplication::sendEvent(canvas->viewport(), &event);
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(canvas->action("retype")).center());
        QDialog *dialog = session.dialog();
        QVERIFY(dialog);
        // Return comes before the preview, which has something to read.
        typeText("nodes.WebServer\n");
        const auto *consequences = dialog->findChild<QListWidget *>("consequences");
        QTRY_COMPARE_WITH_TIMEOUT(consequences->count(), 3, patienceMs);
        QVERIFY(rowsOf(consequences)[0].contains("disk"));
        QVERIFY(rowsOf(consequences)[1].startsWith("The property disk is removed"));
        QCOMPARE(session.document()->text(), QString::fromUtf8(typedShop));
        VERIFY_ACCESSIBLE(dialog, "change-type");
        photograph(dialog, "change-type");
        QVERIFY(session.answer("Change Type") && session.settle());
        QCOMPARE(session.document()->text(), QString::fromUtf8(typedShop)
                                                 .replace("shop.App", "cloudify.nodes.WebServer")
                                                 .remove("      disk: { gb: 20 }\n"));
        QCOMPARE(session.document()->undoStack()->count(), 1);
        QVERIFY(undoAll(session));
        QCOMPARE(session.document()->text(), QString::fromUtf8(typedShop));
    }

    void changesATypeFromTheInspectorAndAddsItsImport()
    {
        Session session({m_main});
        QVERIFY(session.settle() && session.clickNode("db") && shows(session, "db"));
        photograph(session.views().inspector, "node-header");
        QVERIFY(clickButton(session.views().inspector, "Change Type…"));
        QDialog *dialog = session.dialog();
        QVERIFY(dialog);
        typeText("nodes.openstack.Network");
        QVERIFY(clickRow(dialog->findChild<QListWidget *>("types"), "cloudify.nodes.openstack.Network"));
        QVERIFY(session.answer("Change Type") && session.settle());
        QCOMPARE(session.document()->blueprint()->nodes.find("db")->type, "cloudify.nodes.openstack.Network");
        QCOMPARE(session.document()->undoStack()->count(), 1);
    }

    void makesRelationshipAndDataTypes()
    {
        Session session({m_main});
        QVERIFY(openTab(session, 3));
        QVERIFY(enter(session, "add:data_types", "Limits"));
        QVERIFY(enter(session, "add:data_types.Limits.properties", "memory"));
        QVERIFY(enter(session, "data_types.Limits.properties.memory.default", "1G"));
        QVERIFY(enter(session, "add:relationships", "backs_up"));
        QVERIFY(session.clickInInspector("label:relationships.backs_up.target_interfaces"));
        QVERIFY(enter(
            session,
            "relationships.backs_up.target_interfaces.cloudify.interfaces.relationship_lifecycle.establish",
            "scripts/create.sh"));
        VERIFY_ACCESSIBLE(session.window(), "types");
        photograph(session.window(), "types");
        QVERIFY2(session.document()->text().contains(R"(data_types:
  Limits:
    properties:
      memory:
        type: string
        default: 1G
relationships:
  backs_up:
    derived_from: cloudify.relationships.depends_on
    target_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        establish: scripts/create.sh
node_templates:)"),
                 qPrintable(session.document()->text()));
        QVERIFY(session.document()->blueprint()->isValid());

        const QString before = session.document()->text();
        QVERIFY(enter(session, "add:relationships", "cloudify.relationships.depends_on"));
        QCOMPARE(session.document()->text(), before);
        const auto *message = session.views().inspector->findChild<QLabel *>("message:add:relationships");
        QVERIFY(message && message->text().contains("already there"));
    }

    void editsTheTypesOfAnInclude()
    {
        Session session({m_main});
        const auto blueprint = [&] { return session.document()->blueprint(); };
        QVERIFY(session.settle() && clickInSource(session, "types/own.yaml", "shop.uses")
                && shows(session, "shop.uses"));
        QVERIFY(retitle(session, "shop.reads"));
        QCOMPARE(blueprint()->nodes.find("web")->relationships.first().type, "shop.reads");
        QVERIFY(enter(session, "relationships.shop.reads.derived_from", "cloudify.relationships.depends_on"));
        QVERIFY(openTab(session, 1));
        QVERIFY(enter(
            session,
            "relationships.shop.reads.source_interfaces.cloudify.interfaces.relationship_lifecycle.unlink",
            "scripts/create.sh"));
        VERIFY_ACCESSIBLE(session.window(), "relationship-type");
        photograph(session.window(), "relationship-type");
        const ui::TextDocument *include = session.workspace()->find(path("shop/types/own.yaml"));
        QVERIFY(include->text().endsWith("        unlink: scripts/create.sh\n"));

        QVERIFY(clickInSource(session, "types/own.yaml", "shop.Disk") && shows(session, "shop.Disk"));
        QVERIFY(retitle(session, "shop.Volume"));
        QVERIFY(session.clickInInspector("label:data_types.shop.Volume.properties.gb"));
        QVERIFY(enter(session, "name:data_types.shop.Volume.properties.gb", "size"));
        photograph(session.window(), "data-type");
        QCOMPARE(blueprint()->nodes.find("web")->properties["disk"], yamlValue("size: 20"));
        QVERIFY2(blueprint()->isValid(), qPrintable(blueprint()->diagnostics.value(0).summary));

        QVERIFY(session.clickInInspector("label:derive") && shows(session, "my.Volume"));
        QVERIFY(blueprint()->dataTypes.find("my.Volume")->properties.contains("size"));
        QVERIFY(session.clickInInspector("label:inherited")
                && session.clickInInspector("label:inherited:size"));
        QVERIFY(shows(session, "shop.Volume") && openTab(session, 1));
        photograph(session.views().inspector, "type-uses");
        QVERIFY(openTab(session, 0) && session.clickInInspector("label:remove"));
        QVERIFY2(session.dialogText().contains("own.yaml:10"), qPrintable(session.dialogText()));
        QVERIFY(session.answer("Remove") && session.settle());
        QVERIFY(!include->text().contains("data_types"));

        QVERIFY(undoAll(session));
        QCOMPARE(session.document()->text(), QString::fromUtf8(typedShop));
        QCOMPARE(include->text(), QString::fromUtf8(shopTypes));
    }

    void offersParentsAsANamespacedFileSpellsThem()
    {
        writeFile(path("shop/part.yaml"), "data_types:\n  Base: {}\n  Heir: {}\n");
        Session session({writeFile(
            m_main, QByteArray(typedShop).replace("imports:\n", "imports:\n  - ns--part.yaml\n"))});
        QVERIFY(session.settle() && clickInSource(session, "part.yaml", "Heir")
                && shows(session, "ns--Heir"));
        QVERIFY(session.clickInInspector("data_types.ns--Heir.derived_from"));
        pressKey(Qt::Key_Down);
        typeText("\t\n");
        QVERIFY(session.settle());
        QCOMPARE(session.document()->blueprint()->dataTypes.find("ns--Heir")->hierarchy.first(), "ns--Base");

        QTest::mouseClick(session.views().canvas->viewport(), Qt::LeftButton, {}, {20, 20});
        QVERIFY(shows(session, "blueprint.yaml"));
    }

    void showsABuiltInTypeReadOnly()
    {
        Session session({m_main});
        QVERIFY(session.settle());
        session.document()->select({.definition = {"relationships", "cloudify.relationships.connected_to"}});
        QVERIFY(shows(session, "cloudify.relationships.connected_to"));
        photograph(session.views().inspector, "built-in-type");
        QVERIFY(session.views().inspector->findChild<QLineEdit *>("inspectorTitle")->isReadOnly());
        QVERIFY(!session.views().inspector->findChild<QWidget *>("label:remove"));
        QVERIFY(session.clickInInspector("label:derive") && shows(session, "my.connected_to"));
    }

    void pastesTypesAndScriptsAndUndoesThem()
    {
        const QByteArray empty = typedStart + "node_templates:\n  own:\n    type: cloudify.nodes.Root\n";
        const QString other = writeFile(path("other/blueprint.yaml"), empty);
        writeFile(path("other/start.py"), "");
        Session session({m_main});
        QVERIFY(session.settle() && clickInSource(session, "scripts/start.py", "inputs\n"));
        typeText("pass");
        QVERIFY(session.clickNode("web"));
        pressKey(Qt::Key_A, Qt::ControlModifier);
        pressKey(Qt::Key_C, Qt::ControlModifier);

        session.window()->open(other);
        QVERIFY(session.settle() && session.clickNode("own"));
        pressKey(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(session.settle());
        QCOMPARE(session.document()->blueprint()->nodes.size(), 3);
        QVERIFY2(session.document()->blueprint()->isValid(), qPrintable(session.document()->text()));
        QVERIFY2(session.status().contains("3 type"), qPrintable(session.status()));
        photograph(session.window(), "pasted");
        QVERIFY(readFile(path("other/scripts/start.py")).endsWith("\npass"));

        session.document()->openFile("scripts/create.sh");
        QVERIFY(undoAll(session));
        QCOMPARE(session.document()->text(), QString::fromUtf8(empty));
        QCOMPARE(QDir(path("other")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{"blueprint.yaml", "start.py"}));

        pressKey(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(session.settle() && session.document()->blueprint()->isValid());
        QVERIFY(QFileInfo(path("other/scripts/create.sh")).isExecutable());
        writeFile(path("other/scripts/start.py"), "worked on");
        QVERIFY(undoAll(session));
        QCOMPARE(readFile(path("other/scripts/start.py")), "worked on");
        QVERIFY(!QFile::exists(path("other/scripts/create.sh")));

        // The blueprint on disk goes on needing its scripts.
        pressKey(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        pressKey(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(session.settle() && readFile(other).contains("scripts/create.sh") && undoAll(session));
        QVERIFY(QFile::exists(path("other/scripts/create.sh")));
    }
};

CYANO_TEST(TypeFormsTest)

#include "type_forms_test.moc"
