#include "tests/e2e/session/console_user.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/photograph.h"

#include <QApplication>
#include <QDialog>
#include <QMenuBar>
#include <QPushButton>
#include <QTreeWidget>

using namespace cyano;
using namespace cyano::test;

namespace {

const QByteArray blueprint = R"(tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml]
node_templates:
  worker:
    type: cloudify.nodes.Root
    instances: { deploy: 2 }
    interfaces:
      cloudify.interfaces.lifecycle: { stop: idle.sh }
)";

QStringList runMenuOf(const Session &session)
{
    QStringList entries;
    for (const QAction *action :
         QMenu::menuInAction(findAction(session.window()->menuBar(), "Run"))->actions()) {
        if (action->isVisible() && action->isEnabled() && !action->isSeparator())
            entries.append(action->text().remove(u'&'));
    }
    return entries;
}

/// Once the button can be pressed, presses Return, and then leaves the dialog with Escape.
bool ignoresReturn(const Session &session, const QString &button)
{
    const QPointer<QDialog> dialog = session.dialog();
    if (!dialog || !eventually([&] { return findButton(dialog, button) != nullptr; }))
        return false;
    // A field of several lines would take the key for itself.
    findButton(dialog, "Pause on failure")->setFocus();
    pressKey(Qt::Key_Return);
    pressKey(Qt::Key_Enter);
    // While a request is on its way, the buttons are disabled.
    if (!dialog || !findButton(dialog, button))
        return false;
    pressKey(Qt::Key_Escape);
    return session.settle();
}

} // namespace

class CarefulRunningTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<FreshUser> m_user;
    QString m_path;

private slots:
    void init()
    {
        m_user.reset();
        m_user = std::make_unique<FreshUser>();
        writeFile(m_user->path("work/idle.sh"), "#!/bin/sh\n");
        m_path = writeFile(m_user->path("work/blueprint.yaml"), blueprint);
    }

    void theRunMenuActsOnlyOnADeploymentInView()
    {
        const ConsoleUser user({m_path});
        const QStringList designing = runMenuOf(user);
        QVERIFY(user.deploy() && user.waitForRun(1) && user.settle());
        const QStringList watching = runMenuOf(user);
        QVERIFY(watching.contains("Uninstall") && watching.contains("Run a Workflow"));
        pressKey(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(eventually([&] { return runMenuOf(user).contains("Update…"); }));
        QStringList deployed = runMenuOf(user);
        deployed.removeOne("Update…");
        QCOMPARE(deployed, designing);
        pressKey(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        typeText("Uninstall\n");
        QVERIFY(!user.window()->findChild<QDialog *>()
                || !user.window()->findChild<QDialog *>()->windowTitle().contains(u"Uninstall"));
        pressKey(Qt::Key_Escape);
        QVERIFY(user.chooseMenu("View", "Deployments"));
        QCOMPARE(runMenuOf(user), watching);
        QVERIFY(user.chooseMenu("Run", "All Deployments"));
        QVERIFY(!runMenuOf(user).contains("Uninstall"));
    }

    void returnTakesNothingDown()
    {
        const ConsoleUser user({m_path});
        QVERIFY(user.deploy() && user.waitForRun(1) && user.settle());
        QVERIFY(user.chooseMenu("Run", "Uninstall") && user.listShows("removal", "worker"));
        photograph(user.dialog(), "uninstall");
        QVERIFY(ignoresReturn(user, "Uninstall"));
        QVERIFY(user.clickNode("worker") && user.chooseOnCanvas({"Run an Operation", "stop…"}));
        QVERIFY(ignoresReturn(user, "Execute Operation"));
        QVERIFY(user.chooseOnCanvas({"Scale…"}) && user.fill("delta", "-1"));
        QVERIFY(ignoresReturn(user, "Scale"));
        QCOMPARE(user.deployment().executions.size(), 1);

        // What only adds can still be started with Return.
        QVERIFY(user.chooseOnCanvas({"Scale…"}) && user.fill("delta", "1"));
        QVERIFY(eventually([&] { return findButton(user.dialog(), "Scale") != nullptr; }));
        pressKey(Qt::Key_Return);
        QVERIFY(user.waitForRun(2) && user.settle());

        QVERIFY(user.chooseMenu("Run", "Uninstall") && user.answer("Uninstall") && user.waitForRun(3)
                && user.settle());
        QVERIFY(user.chooseMenu("Run", "Remove") && user.dialogText().contains(u"until you purge it"));
        pressKey(Qt::Key_Return);
        QVERIFY(user.settle() && findButton(user.window(), "Remove"));
    }

    void anOutputThatCannotHaveAValueSaysWhy()
    {
        writeFile(m_path, blueprint + "outputs:\n  url: { value: { get_attribute: [worker, url] } }\n");
        const ConsoleUser user({m_path});
        QVERIFY(user.deploy() && user.waitForRun(1) && user.treeShows("outputs", "url", "no value"));
        auto *outputs = user.part<QTreeWidget>("outputs");
        QVERIFY(outputs->topLevelItem(0)->toolTip(1).contains(u"instances"));
        photograph(outputs, "output-without-value");
    }

    void addingASecretOverwritesNone()
    {
        qputenv("CYANO_SECRET_token", "first value");
        const auto forget = qScopeGuard([] { qunsetenv("CYANO_SECRET_token"); });
        const ConsoleUser user({m_path});
        QVERIFY(user.settle() && user.chooseMenu("Run", "All Deployments")
                && user.listShows("secrets", "token"));
        QVERIFY(clickButton(user.window(), "Add a secret") && user.dialog());
        typeText("token\n");
        QVERIFY(user.dialogText().contains(u"needs a value"));
        typeText("\tsecond value\n");
        QVERIFY(user.dialogText().contains(u"already a secret called token"));
    }
};

CYANO_TEST(CarefulRunningTest)
#include "careful_running_test.moc"
