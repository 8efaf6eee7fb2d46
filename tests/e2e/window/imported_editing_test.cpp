#include "core/blueprint/edit/renaming.h"
#include "core/blueprint/library/blueprint_library.h"
#include "core/blueprint/yaml/parse_count.h"
#include "tests/e2e/session/audit.h"
#include "tests/e2e/window/project.h"
#include "tests/support/testing.h"
#include "tests/ui/support/photograph.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/common/canvas/popover.h"
#include "ui/common/source/source_editor.h"
#include "ui/common/source/source_view.h"
#include "ui/designer/inspector/inspector.h"
#include "ui/shell/window/file_banner.h"
#include "ui/shell/window/starters.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QLineEdit>
#include <QScopeGuard>
#include <QSemaphore>
#include <QUndoStack>

#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace cyano;
using namespace cyano::test;

namespace {

const QByteArray importerText = R"(tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml, parts/web.yaml]
node_templates:
  db:
    type: app
    properties: { port: { get_input: listen } }
)";

const QByteArray importedText =
    "\xEF\xBB\xBF"
    + QByteArray(R"(# The site, and what it needs from whichever blueprint imports it.
inputs:
  listen: { default: 80 }
node_types:
  app:
    derived_from: cloudify.nodes.Root
    properties:
      port: { default: 1 }
node_templates:
  web:
    type: app
    properties: { port: 8080 }
    relationships: [{ type: cloudify.relationships.depends_on, target: db }]
  cache:
    type: app
)")
          .replace('\n', "\r\n");

bool pressAndSettle(const Session &session, Qt::Key key,
                    Qt::KeyboardModifiers modifiers = Qt::ControlModifier)
{
    pressKey(key, modifiers);
    return session.settle();
}

bool renameOnCanvas(const Session &session, const QString &node, const QString &to)
{
    if (!session.settle() || !session.clickNode(node))
        return false;
    pressKey(Qt::Key_F2);
    typeText(to + u'\n');
    return waitForSnapshot(session.document());
}

/// Gestures wait for their turn until the result is destroyed.
auto holdGestures(const Session &session)
{
    const auto gate = std::make_shared<QSemaphore>();
    session.document()->run({.edit = [gate](const dsl::Blueprint &) {
        gate->acquire();
        gate->release();
        return TextEdits();
    }});
    return qScopeGuard([gate] { gate->release(); });
}

QString nodesOf(const Session &session)
{
    QStringList names = session.settle() ? session.document()->blueprint()->nodes.names() : QStringList();
    names.sort();
    return names.join(u' ');
}

ui::Picker *openPicker(const Session &session)
{
    ui::Picker *picker = nullptr;
    const auto isOpen = [&] {
        picker = session.window()->findChild<ui::Picker *>();
        return picker && picker->isVisible();
    };
    return eventually(isOpen) ? picker : nullptr;
}

} // namespace

class ImportedEditingTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<FreshUser> m_user;
    QString m_main;
    QString m_part;

    QByteArray onDisk() const { return readFile(m_main) + readFile(m_part); }
    /// Presses Save while this file is read-only. No file is so to root, who therefore saves as somebody
    /// else.
    bool saveWithout(const QString &readOnly) const
    {
        for (const QString &path :
             {m_user->path("."), m_user->path("shop"), m_user->path("shop/parts"), m_main})
            chmod(QFile::encodeName(path).constData(), ACCESSPERMS);
        constexpr uid_t nobody = 65534;
        const uid_t own = getuid();
        if (!QFile::setPermissions(readOnly, QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther)
            || (own == 0 && setresuid(nobody, nobody, own) != 0))
            return false;
        pressKey(Qt::Key_S, Qt::ControlModifier);
        return setresuid(own, own, own) == 0;
    }
    static QByteArray original() { return importerText + importedText; }

private slots:
    void init()
    {
        m_user.reset();
        m_user = std::make_unique<FreshUser>();
        m_main = writeFile(m_user->path("shop/aws.yaml"), importerText);
        m_part = writeFile(m_user->path("shop/parts/web.yaml"), importedText);
    }

    void aRenameIsOneStepAndOneSave()
    {
        const Session session({m_main});
        QVERIFY(renameOnCanvas(session, "db", "store") && pressAndSettle(session, Qt::Key_S));
        QCOMPARE(onDisk(), original().replace("db", "store"));
        QVERIFY(session.status().contains(u"aws.yaml and web.yaml"));
        QVERIFY(pressAndSettle(session, Qt::Key_Z) && pressAndSettle(session, Qt::Key_S));
        QCOMPARE(onDisk(), original());
    }

    void undoRightAfterAGestureTakesThatGestureBack()
    {
        const Session session({m_main});
        QVERIFY(renameOnCanvas(session, "db", "store") && session.clickNode("cache"));
        pressKey(Qt::Key_Delete);
        pressKey(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(pressAndSettle(session, Qt::Key_S));
        QCOMPARE(onDisk(), original().replace("db", "store"));
    }

    void aSlowGestureLeavesALaterSelectionAlone()
    {
        const Session session({m_main});
        QVERIFY(session.settle() && session.clickNode("web"));
        {
            const auto held = holdGestures(session);
            pressKey(Qt::Key_D, Qt::ControlModifier);
            QVERIFY(session.clickNode("cache"));
            pressKey(Qt::Key_Delete);
        }
        QCOMPARE(nodesOf(session), "db web web_2");
    }

    void aWaitingDeleteSparesWhatIsSelectedAfterIt()
    {
        const Session session({m_main});
        QVERIFY(session.settle() && session.clickNode("cache"));
        {
            const auto held = holdGestures(session);
            pressKey(Qt::Key_Delete);
            QVERIFY(session.clickNode("web"));
        }
        QCOMPARE(nodesOf(session), "cache db web");
        QVERIFY(session.status().contains(u"selection changed"));
    }

    void quickClipboardKeysSeeTheGesturesBeforeThem()
    {
        const Session session({m_main});
        QVERIFY(session.settle() && session.clickNode("cache"));
        QGuiApplication::clipboard()->setText("older words");
        {
            const auto held = holdGestures(session);
            for (const Qt::Key key : {Qt::Key_D, Qt::Key_X, Qt::Key_V})
                pressKey(key, Qt::ControlModifier);
        }
        QCOMPARE(nodesOf(session), "cache cache_2 db web");
        QVERIFY(QGuiApplication::clipboard()->text().contains(u"cache_2:"));
    }

    void closingTwiceDuringAGestureAsksOnce()
    {
        const Session session({m_main});
        QVERIFY(session.settle() && session.clickNode("cache"));
        {
            const auto held = holdGestures(session);
            pressKey(Qt::Key_Delete);
            pressKey(Qt::Key_W, Qt::ControlModifier);
            pressKey(Qt::Key_W, Qt::ControlModifier);
        }
        QVERIFY(session.answer("Save"));
        QVERIFY(eventually([&] { return !session.document() && !QApplication::activeModalWidget(); }));
        QVERIFY(!onDisk().contains("cache"));
    }

    void quittingWaitsForAGesture()
    {
        const Session session({m_main});
        QVERIFY(session.settle() && session.clickNode("cache"));
        {
            const auto held = holdGestures(session);
            pressKey(Qt::Key_Delete);
            pressKey(Qt::Key_Q, Qt::ControlModifier);
            QVERIFY(session.window()->isVisible());
        }
        QVERIFY(session.answer("Save"));
        QVERIFY(eventually([&] { return !session.window()->isVisible(); }));
        QVERIFY(!onDisk().contains("cache"));
    }

    void saveAllWaitsForAGesture()
    {
        const Session session({m_main});
        QVERIFY(session.settle() && session.clickNode("cache"));
        {
            const auto held = holdGestures(session);
            pressKey(Qt::Key_Delete);
            QVERIFY(session.chooseMenu("File", "Save All") && session.chooseMenu("File", "Save All"));
        }
        QVERIFY(session.settle());
        QVERIFY(!onDisk().contains("cache"));
    }

    void gesturesAndFormsEditTheImportAndParseNothingOnThisThread()
    {
        const Session session({m_main});
        QVERIFY(session.settle());
        const qint64 parses = yaml::parsesOnThisThread();
        const std::weak_ptr first = session.document()->blueprint()->files.last().document;
        QVERIFY(session.clickNode("web") && session.fillIn("properties.port", "{ get_input: listen }"));
        VERIFY_ACCESSIBLE(session.window(), "imported-node");
        QVERIFY(session.wire("cache", "web", "connected") && pressAndSettle(session, Qt::Key_S));
        QCOMPARE(readFile(m_main), importerText);
        QCOMPARE(
            readFile(m_part),
            QByteArray(importedText).replace("8080", "{ get_input: listen }")
                + "    relationships:\r\n      - type: cloudify.relationships.connected_to\r\n        target: web\r\n");

        QVERIFY(session.clickNode("db"));
        pressKey(Qt::Key_Delete);
        QVERIFY(session.answer("Delete") && session.settle() && session.document()->blueprint()->isValid());
        QVERIFY(!session.dragIn("cloudify.nodes.Compute").isEmpty());
        QVERIFY(session.appendToSource("outputs: { o: { value: { get_attribute: [web, ")
                && pressAndSettle(session, Qt::Key_Space));
        pressKey(Qt::Key_Escape);
        QVERIFY(pressAndSettle(session, Qt::Key_S) && pressAndSettle(session, Qt::Key_S));
        QCOMPARE(yaml::parsesOnThisThread(), parses);
        // No view holds on to an old snapshot.
        QVERIFY(eventually([&] { return first.expired(); }));
    }

    void startersAreReadWithoutAParse()
    {
        const qint64 parses = yaml::parsesOnThisThread();
        const Session session;
        const QList<ui::Starter> examples = ui::examples();
        QVERIFY(ui::copyStarter(":/templates/openstack", m_user->path("new"), dsl::Dialect::Dell));
        QCOMPARE(yaml::parsesOnThisThread(), parses);
        for (const ui::Starter &example : examples) {
            const Value blueprint =
                yamlValue(QString::fromUtf8(readFile(example.folder + "/blueprint.yaml")));
            QCOMPARE(example.detail,
                     blueprint["description"].string().simplified().section(". ", 0, 0) + u'.');
        }
    }

    void importedInputsAndTypesAreEditedInTheInspector()
    {
        const Session session({m_main});
        const auto rename = [&](const QString &row, const QString &to) {
            if (!session.clickInInspector("label:" + row) || !session.clickInInspector("name:" + row))
                return false;
            pressKey(Qt::Key_A, Qt::ControlModifier);
            typeText(to + u'\n');
            return session.settle();
        };
        QVERIFY(session.settle() && clickTabOf(session.views().inspector, "Inputs")
                && rename("inputs.listen", "bind"));
        QVERIFY(session.fillIn("inputs.bind.default", "81"));
        photograph(session.views().inspector, "imported-input");
        QVERIFY(clickTabOf(session.views().inspector, "Types") && rename("node_types.app", "shop"));
        QVERIFY(rename("node_types.shop.properties.port", "socket") && pressAndSettle(session, Qt::Key_S));
        QCOMPARE(onDisk(), original()
                               .replace("listen", "bind")
                               .replace("80 }\r\nnode_types", "81 }\r\nnode_types")
                               .replace(" app", " shop")
                               .replace("port:", "socket:"));
    }

    void aNamespacedNodeIsWrittenInItsFilesOwnNames()
    {
        writeFile(m_part, QByteArray(importedText).replace("target: db", "target: cache"));
        writeFile(
            m_main,
            "tosca_definitions_version: cloudify_dsl_1_4\nimports: [cloudify/types/types.yaml, a--parts/web.yaml, b--parts/web.yaml]\n");
        const Session session({m_main});
        QVERIFY(renameOnCanvas(session, "a--cache", "a--store") && session.clickNode("b--web")
                && session.settle());
        photograph(session.window(), "imported-twice");
        QVERIFY(session.fillIn("properties.port", "{ get_input: listen }")
                && pressAndSettle(session, Qt::Key_S));
        QVERIFY(session.document()->blueprint()->isValid());
        QCOMPARE(readFile(m_part), QByteArray(importedText)
                                       .replace("target: db", "target: store")
                                       .replace("cache", "store")
                                       .replace("8080", "{ get_input: listen }"));
    }

    void aFixInAnImportIsUndoneFromTheCanvas()
    {
        const QByteArray mistaken = QByteArray(importedText).replace("8080", "{ get_input: lisen }");
        writeFile(m_part, mistaken);
        const Session session({m_main});
        QVERIFY(session.settle() && session.clickNode("web")
                && session.clickInInspector("fix:properties.port") && session.settle());
        QVERIFY(session.document()->blueprint()->isValid());
        QVERIFY(pressAndSettle(session, Qt::Key_2, Qt::AltModifier) && pressAndSettle(session, Qt::Key_Z));
        QCOMPARE(session.views().source->currentDocument()->file()->toBytes(), mistaken);
    }

    void aLibrarysNodeIsReadOnlyAndSaysSo()
    {
        QVERIFY(library::addBlueprint({.location = m_main, .id = "shop"}));
        const Session session({writeFile(
            m_user->path("mall/blueprint.yaml"),
            "tosca_definitions_version: cloudify_dsl_1_4\nimports: [cloudify/types/types.yaml, s--blueprint:shop]\n")});
        QVERIFY(session.settle() && session.clickNode("s--web") && session.settle());
        const QWidget *inspector = session.views().inspector;
        QVERIFY(inspector->findChild<QLineEdit *>("properties.port")->isReadOnly());
        QVERIFY(inspector->findChild<QLineEdit *>("inspectorTitle")->isReadOnly());
        photograph(session.window(), "read-only-node");
        QVERIFY(pressAndSettle(session, Qt::Key_Delete, {}) && session.status().contains(u"read-only"));
        QVERIFY(!session.document()->isModified());
    }

    void usagesAreFoundInEveryFile()
    {
        const Session session({m_main});
        QVERIFY(session.settle() && session.clickNode("db") && session.chooseMenu("Edit", "Find Usages")
                && openPicker(session));
        QVERIFY(session.settle());
        typeText("\n");
        QVERIFY(session.settle());
        QCOMPARE(session.views().source->currentDocument()->path(), m_part);
        ui::SourceEditor *editor = session.views().source->currentEditor();
        QCOMPARE(editor->textCursor().blockNumber(), 12);

        pressKey(Qt::Key_4, Qt::AltModifier);
        pressKey(Qt::Key_End, Qt::ControlModifier);
        pressKey(Qt::Key_Left);
        pressKey(Qt::Key_F12, Qt::ShiftModifier);
        QVERIFY(openPicker(session));
        QCOMPARE(openPicker(session)->accessibleName(), "Usages of app");
        QCOMPARE(rowsIn(openPicker(session)).size(), 3);
        photograph(session.window(), "usages");
        QVERIFY(session.settle());
        typeText("aws\n");
        QCOMPARE(session.views().source->currentDocument(), session.document());
    }

    void breakingAnotherImporterIsAskedFirstAndBothSeeOneText()
    {
        const QString sibling = writeFile(m_user->path("shop/gcp.yaml"), importerText);
        Session session({sibling, m_main});
        const ui::Document *other = *session.workspace()->openBlueprint(sibling);
        QVERIFY(renameOnCanvas(session, "db", "store"));
        QVERIFY(
            session.dialogText().contains(u"• gcp.yaml would not define 'store', which web.yaml:13 uses."));
        QVERIFY(!session.status().contains(u"break"));
        photograph(session.dialog(), "shared-include");
        QVERIFY(session.answer("Cancel") && session.settle() && !session.document()->isModified());

        QVERIFY(renameOnCanvas(session, "cache", "store") && waitForSnapshot(other));
        QVERIFY(other->blueprint()->isValid() && other->blueprint()->nodes.contains("store"));
        QVERIFY(renameOnCanvas(session, "db", "vault") && session.answer("Change Anyway")
                && session.settle());
        QVERIFY(session.document()->blueprint()->nodes.contains("vault") && waitForSnapshot(other)
                && !other->blueprint()->isValid());
    }

    void aFullDiskLeavesEveryFileAsItWas()
    {
        const Session session({m_main});
        QVERIFY(renameOnCanvas(session, "db", "store") && session.settle());
        {
            // There is room for the main file, and not for the import.
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tight{rlim_t(importedText.size() - 1), usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tight);
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            pressKey(Qt::Key_S, Qt::ControlModifier);
        }
        QVERIFY(session.dialogText().contains(u"web.yaml cannot be saved")
                && session.dialogText().contains(u"None of the files"));
        QCOMPARE(onDisk(), original());
        QVERIFY(session.answer("Save the Others") && session.settle());
        QCOMPARE(onDisk(), original().replace("db", "store"));
    }

    void anImportThatBecameReadOnlyHoldsUpTheWholeSave()
    {
        const Session session({m_main});
        QVERIFY(renameOnCanvas(session, "db", "store") && session.settle());
        QVERIFY(saveWithout(m_part));
        QVERIFY2(session.dialogText().contains(u"web.yaml cannot be saved")
                     && session.dialogText().contains(u"None of the files"),
                 qPrintable(session.dialogText()));
        QCOMPARE(onDisk(), original());
        pressKey(Qt::Key_Escape);
        QVERIFY(QFile::setPermissions(m_part, QFile::ReadOwner | QFile::WriteOwner));
        QVERIFY(session.settle() && pressAndSettle(session, Qt::Key_S));
        QCOMPARE(onDisk(), original().replace("db", "store"));
    }

    void aReadOnlyImportCanBeSavedElsewhere()
    {
        const Session session({m_main});
        QVERIFY(renameOnCanvas(session, "db", "store") && session.settle());
        QVERIFY(saveWithout(m_part));
        QCOMPARE(session.dialogText().count(m_part), 1);
        const QString copy = m_user->path("copy.yaml");
        QVERIFY(session.answer(QString::fromUtf8("Save As…")) && session.chooseFile(copy));
        QVERIFY(eventually([&] { return !session.document()->isModified(); }));
        QCOMPARE(readFile(m_main) + readFile(copy), original().replace("db", "store"));
    }

    void recoveredEditsAskBeforeTheyOverwrite_data()
    {
        QTest::addColumn<bool>("isMain");
        QTest::newRow("main") << true;
        QTest::newRow("include") << false;
    }

    void recoveredEditsAskBeforeTheyOverwrite()
    {
        QFETCH(bool, isMain);
        {
            ui::Workspace crashed({.offline = true});
            const ui::Recovery recovery(&crashed);
            ui::Document *blueprint = *crashed.openBlueprint(m_main);
            crashed.setActive(blueprint);
            blueprint->run(
                {"Rename", [](const dsl::Blueprint &now) { return edit::renameNode(now, "db", "store"); }});
            QVERIFY(waitForSnapshot(blueprint));
        }
        const QString changed = isMain ? m_main : m_part;
        const QString name = QFileInfo(changed).fileName();
        writeFile(changed, readFile(changed) + "# theirs");
        const QByteArray theirs = onDisk();
        {
            // The question outlives a second crash.
            ui::Workspace crashed({.offline = true});
            QCOMPARE(ui::Recovery(&crashed).restore().size(), 2);
        }
        const Session session;
        QVERIFY(session.settle() && session.views().banner->text().contains(name + " since"));
        pressKey(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(session.dialogText().contains("newer " + name) && session.answer("Cancel")
                && session.settle());
        QCOMPARE(onDisk(), theirs);
        pressKey(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(session.answer("Overwrite") && session.settle());
        QCOMPARE(onDisk(), original().replace("db", "store"));
    }

    void undoInAnImportWaitsForAGesture()
    {
        const Session session({m_main});
        QVERIFY(session.settle());
        session.document()->openFile(m_part);
        const ui::TextDocument *part = session.views().source->currentDocument();
        QCOMPARE(part->path(), m_part);
        session.document()->run(
            {"Rename", [](const dsl::Blueprint &now) { return edit::renameNode(now, "db", "store"); }});
        // Sent directly, since the gesture cannot end until events are processed.
        QKeyEvent undo(QEvent::KeyPress, Qt::Key_Z, Qt::ControlModifier);
        QCoreApplication::sendEvent(session.views().source->currentEditor(), &undo);
        QVERIFY(session.settle());
        QVERIFY(part->undoStack()->canRedo() && !part->isModified() && !session.document()->isModified());
    }

    void anImportThatChangedOnDiskHoldsUpTheWholeSave()
    {
        const Session session({m_main});
        QVERIFY(renameOnCanvas(session, "db", "store") && session.settle());
        writeFile(m_part, importedText + "# theirs");
        pressKey(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(session.dialogText().contains(u"newer web.yaml") && session.answer("Cancel")
                && session.settle());
        QCOMPARE(onDisk(), original() + "# theirs");
        pressKey(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(session.answer("Overwrite") && session.settle());
        QCOMPARE(onDisk(), original().replace("db", "store"));
    }
};

CYANO_TEST(ImportedEditingTest)
#include "imported_editing_test.moc"
