// The Deploy and Update forms of a blueprint in Dell's dialect.

#include "tests/e2e/session/audit.h"
#include "tests/e2e/session/console_user.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/photograph.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>

using namespace cyano;
using namespace cyano::test;

namespace {

const QByteArray groupedSite = R"(tosca_definitions_version: dell_1_1
imports: [dell/types/types.yaml]
node_templates:
  app:
    type: dell.nodes.Root
    properties: {}
    interfaces: {dell.interfaces.lifecycle: {create: make.sh}}
outputs:
  all: {value: [{get_input: host}, {get_input: address}, {get_input: user}, {get_input: rack_7_3}]}
input_groups:
  racks: {display_label: Racks & shelves, collapsible: true, index: 2, inputs: []}
  network: {display_label: Network, collapsible: true, index: 1, inputs: [address, use_dhcp]}
  machine: {display_label: Machine, collapsible: false, index: 0, inputs: [user]}
inputs:
  address:
    type: string
    display_label: Static address
    exclusive_with: use_dhcp
    display: {index: 2}
    constraints: [{pattern: '\d+\.\d+', error_message: Write it like 10.0.0.1.}]
  use_dhcp: {type: boolean, default: true, display_label: Use DHCP, display: {index: 1}}
  user: {type: string, default: edge, allow_update: false, display: {index: 20}}
  host: {type: string, description: The name of the machine., display: {group: machine, index: 10}}
  login_password: {type: secret_key, default: login, display: {group: machine, index: 30}}
  internal: {type: string, default: x, hidden: true}
  racks: {type: integer, default: 10, constraints: [{valid_values: [1, 10]}], display: {group: racks, index: 0}}
)";

/// With 200 more inputs in the group `racks`, which apply while `racks` is 10.
QByteArray siteWithRacks()
{
    QByteArray text = groupedSite;
    for (int index = 0; index < 200; ++index) {
        text +=
            QString(
                "  rack_%1_%2: {type: integer, default: 0, only_with: {racks: [10]}, display: {group: racks}}\n")
                .arg(index / 20)
                .arg(index % 20)
                .toUtf8();
    }
    return text;
}

/// The names of the groups and fields that are shown, from the top.
QStringList partsOf(const QDialog *dialog)
{
    QCoreApplication::processEvents();
    QMap<int, QString> parts;
    for (const QWidget *part :
         dialog->findChild<QWidget *>("inputs-filter")->parent()->findChildren<QWidget *>()) {
        if (part->isVisible() && !part->objectName().isEmpty() && !part->objectName().startsWith(u"qt_"))
            parts.insert(part->mapTo(dialog, QPoint()).y(), part->objectName());
    }
    return parts.values().mid(1);
}

QString focusName()
{
    return QApplication::focusWidget() ? QApplication::focusWidget()->objectName() : QString();
}

bool isFocusInSight()
{
    const QWidget *widget = QApplication::focusWidget();
    return widget && widget->visibleRegion().boundingRect() == widget->rect();
}

} // namespace

class DellFormsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<FreshUser> m_user;
    QString m_path;

private slots:
    void init()
    {
        m_user.reset();
        m_user = std::make_unique<FreshUser>();
        writeFile(m_user->path("site/make.sh"),
                  "#!/bin/sh\nctx logger info \"made by $(ctx operation name)\"\n");
        m_path = writeFile(m_user->path("site/blueprint.yaml"), siteWithRacks());
    }

    void groupsConditionsAndTheFilter()
    {
        const ConsoleUser session({m_path}, {1280, 720});
        QVERIFY(session.settle() && clickButton(session.window(), "Deploy"));
        QDialog *dialog = session.dialog();
        QVERIFY(dialog);
        const QStringList machine{"group:machine", "host", "user", "login_password"};
        QTRY_COMPARE(partsOf(dialog), (machine + QStringList{"group:network", "group:racks"}));
        QVERIFY(!dialog->findChild<QWidget *>("rack_0_0"));
        QCOMPARE(dialog->findChild<QLineEdit *>("login_password")->echoMode(), QLineEdit::Normal);

        QVERIFY(session.fill("host", "box"));
        typeText("\t\t\t");
        QCOMPARE(focusName(), "group:network");
        typeText(" \t");
        QCOMPARE(focusName(), "use_dhcp");
        typeText("f\t");
        QCOMPARE(focusName(), "address");
        typeText("nowhere");
        QTRY_COMPARE(partsOf(dialog),
                     (machine + QStringList{"group:network", "use_dhcp", "address", "group:racks"}));
        photograph(dialog, "dell-deploy");
        VERIFY_ACCESSIBLE(dialog, "deploy");

        QVERIFY(clickButton(dialog, "Network"));
        pressKey(Qt::Key_F, Qt::ControlModifier);
        typeText("internal");
        QTRY_COMPARE(partsOf(dialog), QStringList("internal"));
        pressKey(Qt::Key_Escape);
        typeText("RACK_7_3\n");
        QTRY_COMPARE(partsOf(dialog), (QStringList{"group:racks", "rack_7_3"}));
        typeText("many");

        // Each wrong field is found, though it is folded away or filtered out.
        QVERIFY(session.answer("Deploy"));
        QCOMPARE(focusName(), "address");
        QTRY_VERIFY(isFocusInSight());
        QVERIFY(session.dialogText().contains("Write it like 10.0.0.1."));
        photograph(dialog, "dell-deploy-wrong");
        QVERIFY(session.fill("address", "10.0.0.5"));
        QVERIFY(!session.dialogText().contains("Write it like"));
        QVERIFY(session.answer("Deploy"));
        QCOMPARE(focusName(), "rack_7_3");
        QTRY_VERIFY(isFocusInSight());

        // What no longer applies is neither checked nor sent.
        dialog->findChild<QComboBox *>("racks")->setFocus();
        pressKey(Qt::Key_Down);
        QTRY_COMPARE(partsOf(dialog).last(), "racks");
        QVERIFY(session.answer("Deploy"));
        QVERIFY(session.waitForRun(1));
        QVERIFY(session.logShows("made by dell.interfaces.lifecycle.create"));
        QTRY_COMPARE(Value(session.deployment().outputs)["all"], yamlValue("[box, 10.0.0.5, edge, 0]"));
    }

    void labelsAreGivenInTheForm()
    {
        const ConsoleUser session({m_path}, {1280, 720});
        QVERIFY(session.settle() && clickButton(session.window(), "Deploy"));
        QVERIFY(session.fill("host", "box") && session.fill("deploymentLabels", "site")
                && session.answer("Deploy"));
        QTRY_VERIFY(session.dialogText().contains("The label 'site' is not written as key:value."));
        QVERIFY(session.fill("deploymentLabels", "site: a, site:b") && session.answer("Deploy"));
        QVERIFY(session.waitForRun(1));
        QCOMPARE(Value(session.deployment().deployment.labels)["site"], yamlValue("[a, b]"));
    }

    void updateLocksWhatMayNotChange()
    {
        const ConsoleUser session({m_path}, {1280, 720});
        QVERIFY(session.settle() && clickButton(session.window(), "Deploy"));
        QVERIFY(session.fill("host", "box") && session.fill("user", "ops") && session.answer("Deploy"));
        QVERIFY(session.waitForRun(1));
        QVERIFY(clickButton(session.window(), "Design") && session.settle());
        QVERIFY(clickButton(session.window(), "Update"));
        QDialog *dialog = session.dialog();
        QVERIFY(dialog);
        auto *user = dialog->findChild<QLineEdit *>("user");
        QTest::mouseClick(user, Qt::LeftButton);
        QTest::keyClicks(user, "x");
        QCOMPARE(user->text(), "ops");
        QVERIFY(session.dialogText().contains("cannot be updated"));
        QVERIFY(session.fill("host", "crate") && session.answer("Preview"));
        QVERIFY(eventually([&] { return findButton(dialog, "Update") != nullptr; }));
        photograph(dialog, "dell-update");
        QVERIFY(session.answer("Update"));
        QVERIFY(session.waitForRun(2));
        QTRY_COMPARE(Value(session.deployment().outputs)["all"], yamlValue("[crate, null, ops, 0]"));
    }

    void aLockedInputThatIsNewCanBeFilledIn()
    {
        const ConsoleUser session({m_path}, {1280, 720});
        QVERIFY(session.settle() && clickButton(session.window(), "Deploy"));
        QVERIFY(session.fill("host", "box") && session.answer("Deploy") && session.waitForRun(1));
        QVERIFY(clickButton(session.window(), "Design") && session.settle());
        QVERIFY(session.appendToSource(
                    "  zone: {type: string, default: south, allow_update: false, display: {group: machine}}")
                && session.settle());
        QVERIFY(clickButton(session.window(), "Update") && session.answer("Save and Preview"));
        QVERIFY(eventually([&] { return session.dialog()->findChild<QLineEdit *>("zone")->isEnabled(); }));
        QVERIFY(!session.dialog()->findChild<QLineEdit *>("user")->isEnabled());
        QVERIFY(session.fill("zone", "north") && session.answer("Preview") && session.answer("Update")
                && session.waitForRun(2));
        QCOMPARE(Value(session.deployment().deployment.inputs)["zone"].string(), "north");
    }

    void aRehearsalStopsAtABreakpoint()
    {
        const ConsoleUser session({m_path}, {1280, 720});
        QVERIFY(session.settle() && session.clickNode("app"));
        QVERIFY(session.press(Qt::Key_F9));
        QVERIFY(clickButton(session.window(), "Deploy"));
        QVERIFY(session.fill("host", "box") && session.answer("Rehearse"));
        QVERIFY(session.noteSays("status", "Paused before create"));
        QVERIFY(clickButton(session.window(), "Continue"));
        QVERIFY(session.waitForRun(1));
        QVERIFY(session.logShows("make.sh would run now"));
    }
};

CYANO_TEST(DellFormsTest)
#include "dell_forms_test.moc"
