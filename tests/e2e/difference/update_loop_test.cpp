#include "tests/e2e/difference/reading.h"
#include "tests/e2e/session/audit.h"
#include "tests/e2e/session/console_user.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/photograph.h"
#include "ui/common/canvas/design_canvas.h"

#include <QDialog>
#include <QLineEdit>
#include <QTreeWidget>

using namespace cyano;
using namespace cyano::test;

namespace {

const QByteArray liveSite = R"(tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml]
inputs:
  greeting: { type: string, default: hello }
  db_password: { type: string }
node_types:
  site.Part:
    derived_from: cloudify.nodes.Root
    properties: { text: { default: '' } }
    interfaces:
      cloudify.interfaces.lifecycle:
        create: &step { implementation: step.sh, inputs: { text: { default: { get_property: [SELF, text] } } } }
        delete: *step
  site.Disk:
    derived_from: cloudify.nodes.Volume
    properties: { size: { default: 1 } }
    interfaces: { cloudify.interfaces.lifecycle: { delete: step.sh } }
node_templates:
  orders:
    type: site.Part
    properties: { text: { get_input: db_password } }
  web:
    type: site.Part
    properties: { text: { get_input: greeting } }
    interfaces:
      cloudify.interfaces.lifecycle:
        update: { implementation: step.sh, inputs: { text: { get_property: [SELF, text] } } }
    relationships: [{ type: cloudify.relationships.connected_to, target: orders }]
  disk: { type: site.Disk, properties: { size: 10 } }
  legacy: { type: site.Part }
)";

/// Notes each operation, and waits while there is a file named `hold`.
const QByteArray stepScript = R"sh(#!/bin/bash
while [ -e 'FOLDER/hold' ]; do sleep 0.05; done
operation=$(ctx operation name)
echo "$(ctx node id) ${operation##*.} $text" >> 'FOLDER/trace'
)sh";

} // namespace

class UpdateLoopTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<FreshUser> m_user;
    QString m_path;

    /// What has run since this was last asked, in the order of the alphabet.
    QString takeTrace() const
    {
        QStringList lines =
            QString::fromUtf8(readFile(m_user->path("site/trace"))).split(u'\n', Qt::SkipEmptyParts);
        writeFile(m_user->path("site/trace"), {});
        for (QString &line : lines)
            line = line.trimmed();
        lines.sort();
        return lines.join(", ");
    }

    bool install(const ConsoleUser &session) const
    {
        return session.settle() && clickButton(session.window(), "Deploy")
               && session.fill("db_password", "hunter2-typed") && session.fill("greeting", "hi")
               && session.answer("Deploy") && session.waitForRun(1)
               && takeTrace() == u"legacy create, orders create hunter2-typed, web create hi";
    }

    static bool showDesign(const ConsoleUser &session)
    {
        return clickButton(session.window(), "Design") && session.settle()
               && eventually([&] { return findButton(session.window(), "Update") != nullptr; });
    }

    static QString idOf(const ConsoleUser &session, const QString &node)
    {
        return std::ranges::find(session.deployment().instances, node, &model::Instance::node)->id;
    }

private slots:
    void init()
    {
        m_user.reset();
        m_user = std::make_unique<FreshUser>();
        writeFile(m_user->path("site/step.sh"),
                  QByteArray(stepScript).replace("FOLDER", m_user->path("site").toUtf8()));
        m_path = writeFile(m_user->path("site/blueprint.yaml"), liveSite);
    }

    void anEditIsMarkedPreviewedAndApplied()
    {
        const ConsoleUser session({m_path});
        QVERIFY(install(session));
        const QString verb = "Update and Destroy " + idOf(session, "legacy") + ", " + idOf(session, "disk");
        QVERIFY(showDesign(session));
        QVERIFY(findButton(session.window(), "Deploy Another"));
        writeFile(m_path, QByteArray(liveSite).replace("size: 10", "size: 20").replace("legacy:", "cache:"));
        // The node that reads the typed password is as it was deployed.
        QTRY_COMPARE_WITH_TIMEOUT(marksOn(session.views().canvas), "cache added, disk changed", patienceMs);
        QVERIFY(session.settle());
        photograph(session.window(), "update-designer");

        QVERIFY(session.press(Qt::Key_F5));
        const ui::DifferenceView *view = differenceIn(session);
        QVERIFY(view);
        QCOMPARE(marksOn(view->canvas()), "cache added, disk replaced, legacy removed");
        QCOMPARE(session.dialog()->findChild<QLineEdit *>("greeting")->text(), "hi");
        QCOMPARE(session.dialog()->findChild<QLineEdit *>("db_password")->text(), "");
        QVERIFY(session.fill("greeting", "welcome\n"));
        QVERIFY(differenceIn(session));
        QCOMPARE(marksOn(view->canvas()), "cache added, disk replaced, legacy removed, web updated");
        const QString all = walkThrough(view);
        QVERIFY2(all.contains("Before\t10\n After\t20") && all.contains("data") && !all.contains("hunter2"),
                 qPrintable(all));
        QTest::keyClick(view->findChild<QListWidget *>("differences"), Qt::Key_Home);
        QTest::keyClick(view->findChild<QListWidget *>("differences"), Qt::Key_Down);
        VERIFY_ACCESSIBLE(session.dialog(), "update-preview");

        // Return destroys nothing.
        QVERIFY(eventually([&] { return findButton(session.dialog(), verb) != nullptr; }));
        pressKey(Qt::Key_Return);
        QVERIFY(findButton(session.dialog(), verb));
        writeFile(m_user->path("site/hold"), {});
        QVERIFY(session.answer(verb));
        QVERIFY(session.nodeShows("legacy", "Deleting"));
        photograph(session.window(), "update-running");
        QVERIFY(QFile::remove(m_user->path("site/hold")));
        QVERIFY(session.waitForRun(2));
        QCOMPARE(session.deployment().executions.last().status, model::Status::Terminated);
        QCOMPARE(takeTrace(), "cache create, disk delete, legacy delete, web update welcome");
        QVERIFY(eventually([&] { return !session.canvas()->picture().boxes.contains("legacy"); }));
        QVERIFY(showDesign(session));
        QTRY_COMPARE_WITH_TIMEOUT(marksOn(session.views().canvas), "", patienceMs);
    }

    void optionsReplaceWhatHasNotChanged()
    {
        const ConsoleUser session({m_path});
        QVERIFY(install(session) && showDesign(session));
        const QString legacy = idOf(session, "legacy");
        QVERIFY(session.press(Qt::Key_F5) && differenceIn(session));
        QVERIFY(clickButton(session.dialog(), "Use other options"));
        QVERIFY(session.fill("reinstall-list", legacy + u'\n'));
        const ui::DifferenceView *view = differenceIn(session);
        QVERIFY(view);
        QCOMPARE(marksOn(view->canvas()), "legacy replaced");
        VERIFY_ACCESSIBLE(session.dialog(), "update-options");
        QVERIFY(session.answer("Update and Destroy " + legacy));
        QVERIFY(session.waitForRun(2));
        QCOMPARE(takeTrace(), "legacy create, legacy delete");
    }

    void anUnsavedEditIsRehearsedWithoutTouchingAnything()
    {
        const ConsoleUser session({m_path});
        QVERIFY(install(session) && showDesign(session));
        QVERIFY(session.appendToSource("  cache: { type: site.Part }") && session.settle());
        QVERIFY(clickButton(session.window(), "Update") && findButton(session.dialog(), "Save and Rehearse"));
        QVERIFY(session.answer("Cancel") && session.settle() && !readFile(m_path).contains("cache:"));
        QVERIFY(clickButton(session.window(), "Update") && session.answer("Save and Preview"));
        QVERIFY(readFile(m_path).contains("cache:"));
        const ui::DifferenceView *view = differenceIn(session);
        QVERIFY(view);
        QCOMPARE(marksOn(view->canvas()), "cache added");
        QVERIFY(session.answer("Rehearse"));
        QVERIFY(eventually([&] { return session.deployment().isRehearsal; }));
        QVERIFY(session.nodeShows("cache", "Started"));
        QVERIFY(clickButton(session.window(), "End Rehearsal"));
        QVERIFY(
            eventually([&] { return session.deployment().blueprint && !session.deployment().isRehearsal; }));
        QCOMPARE(session.deployment().deployment.revision, 1);
        QCOMPARE(takeTrace(), "");
    }

    void aPreviewThatIsOutOfDateStartsNothing()
    {
        const ConsoleUser session({m_path});
        QVERIFY(install(session) && showDesign(session));
        QVERIFY(clickButton(session.window(), "Update") && differenceIn(session));
        writeFile(m_path, liveSite.left(liveSite.indexOf("  legacy:")));
        QVERIFY(session.answer("Update"));
        QVERIFY(session.answer("Preview"));
        QVERIFY(eventually([&] {
            return findButton(session.dialog(), "Update and Destroy " + idOf(session, "legacy")) != nullptr;
        }));
        QCOMPARE(takeTrace(), "");
    }

    void aTypedValueHasNoLinkToASource()
    {
        writeFile(m_path, QByteArray(liveSite)
                              .replace("size: 10", "size: { get_input: room }")
                              .replace("\ninputs:", "\ninputs:\n  room: { type: integer, default: 10 }"));
        const ConsoleUser session({m_path});
        QVERIFY(install(session) && clickButton(session.window(), "Edit the Inputs"));
        QVERIFY(session.fill("room", "20") && session.answer("Preview") && differenceIn(session));
        const QString all = walkThrough(differenceIn(session));
        QVERIFY2(all.contains("After\t20") && !all.contains("room:1"), qPrintable(all));
    }

    void theConsoleEditsInputsAndReturnsToARevision()
    {
        const ConsoleUser session({m_path});
        QVERIFY(install(session));
        QVERIFY(session.treeShows("inputs", "greeting", "hi"));
        QVERIFY(session.treeShows("inputs", "db_password", "<hidden>"));
        // Editing the inputs must not take what has been written since.
        writeFile(m_path, liveSite + "  cache: { type: site.Part }\n");
        QVERIFY(clickButton(session.window(), "Edit the Inputs"));
        QVERIFY(session.fill("greeting", {}));
        pressKey(Qt::Key_Delete);
        QVERIFY(session.answer("Preview") && differenceIn(session));
        QCOMPARE(marksOn(differenceIn(session)->canvas()), "web updated");
        photograph(session.dialog(), "update-inputs");
        QVERIFY(session.answer("Update") && session.waitForRun(2));
        QCOMPARE(takeTrace(), "web update hello");
        QVERIFY(session.treeShows("inputs", "greeting", "hello"));

        QVERIFY(session.clickTab("Revisions") && clickRow(session.part<QTreeWidget>("revisions"), "1"));
        VERIFY_ACCESSIBLE(session.window(), "update-revisions");
        QVERIFY(clickButton(session.window(), "Compare 1 with 2"));
        const ui::DifferenceView *view = differenceIn(session);
        QVERIFY(view);
        QCOMPARE(marksOn(view->canvas()), "web changed");
        QVERIFY(walkThrough(view).contains("Input's value"));
        photograph(view->window(), "compare-revisions");
        QVERIFY(clickButton(view->window(), "Close"));
        QVERIFY(clickButton(session.window(), "Return to It…") && differenceIn(session));
        QVERIFY(session.answer("Update") && session.waitForRun(3));
        QCOMPARE(takeTrace(), "web update hi");
        QCOMPARE(session.deployment().deployment.revision, 3);
        QVERIFY(eventually([&] {
            const QTreeWidgetItem *newest = session.part<QTreeWidget>("revisions")->topLevelItem(0);
            return newest && newest->text(3) == "Return to 1";
        }));
        photograph(session.window(), "update-returned");
    }
};

CYANO_TEST(UpdateLoopTest)
#include "update_loop_test.moc"
