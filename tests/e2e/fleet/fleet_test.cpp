#include "tests/e2e/session/audit.h"
#include "tests/e2e/session/console_user.h"
#include "tests/fixtures/ssh_server.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/canvas_points.h"
#include "ui/console/fleet/fleet_panel.h"

#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QQuickItem>
#include <QTabBar>
#include <QTcpServer>

#include <csignal>

using namespace cyano;
using namespace cyano::test;

namespace {

const QString blueprint = R"(tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml]
node_templates:
  vm:
    type: cloudify.nodes.Compute
    properties:
      agent_config: {install_method: %1, user: tester, port: %2, key: %3, process_management: {name: detach}}
    interfaces:
      cloudify.interfaces.lifecycle:
        create: {implementation: boot.sh, executor: central_deployment_agent}
  app:
    type: cloudify.nodes.Root
    interfaces: {cloudify.interfaces.lifecycle: {create: work.sh}}
    relationships: [{type: cloudify.relationships.contained_in, target: vm}]
)";

/// A host that waits before each stage until the test lets it go on.
class SlowHost
{
public:
    SlowHost(const FreshUser &user, const QString &method) : m_key(user.path("key"))
    {
        SshServer::makeKey(m_key);
        path = writeFile(user.path("shop/blueprint.yaml"),
                         blueprint.arg(method, QString::number(server.port()), m_key).toUtf8());
        writeFile(user.path("shop/boot.sh"), gate("boot") + "ctx instance runtime-properties ip 127.0.0.1\n");
        writeFile(user.path("shop/work.sh"), gate("work"));
        // The installer needs the first, and the agent's first answer the second.
        for (const QByteArray &program : QByteArrayList{"mkdir", "uname"}) {
            QFile::setPermissions(writeFile(server.home() + "/bin/" + QString::fromLatin1(program),
                                            gate(program) + "exec /bin/" + program + " \"$@\"\n"),
                                  QFile::Permissions::fromInt(0x7755));
        }
    }

    void allow(const QStringList &steps) const
    {
        for (const QString &step : steps)
            writeFile(server.home() + "/may-" + step, {});
    }
    void acceptKey() { server.authorize(QString::fromUtf8(readFile(m_key + ".pub"))); }
    QString agentFolder() const
    {
        return QDir(server.home() + "/.cyanotype")
            .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)
            .value(0)
            .filePath();
    }
    pid_t agentProcess() const { return readFile(agentFolder() + "/pid").trimmed().toInt(); }
    bool run(const QString &command) const
    {
        const auto shell = runToEnd(transport::connectSsh(server.login()));
        return runToEnd((*shell)->run(command))->status == 0;
    }

    SshServer server;
    QString path;

private:
    QByteArray gate(const QByteArray &step) const
    {
        const QByteArray home = server.home().toUtf8();
        return "#!/bin/sh\nwhile [ -d " + home + " ] && [ ! -e " + home + "/may-" + step
               + " ]; do sleep 0.05; done\n";
    }

    QString m_key;
};

class FleetUser : public ConsoleUser
{
public:
    using ConsoleUser::ConsoleUser;

    QQuickItem *row() const
    {
        const auto *panel = part<ui::FleetPanel>({});
        // The id is copied, since the list may change during the wait for its row.
        return eventually([&] { return panel->hasAgents(); })
                   ? quickItem("agents", QString(panel->agents().first().instanceId))
                   : nullptr;
    }

    /// Waits until a cell of the host's row holds the text.
    bool rowShows(const char *cell, const QString &text) const
    {
        const QQuickItem *item = row();
        if (item && eventually([&] { return item->property(cell).toString().contains(text); }))
            return true;
        qWarning() << "Instead of" << text << "there is" << (item ? item->property(cell) : QVariant());
        return false;
    }

    /// In the panel and on the canvas.
    bool stageIs(const QString &text) const
    {
        if (!rowShows("stage", text))
            return false;
        if (eventually([&] { return statusOn(canvas(), "vm").note == text; }))
            return true;
        qWarning() << "Instead of" << text << "the canvas has" << statusOn(canvas(), "vm").note;
        return false;
    }

    bool pressInPanel(const QString &button) const
    {
        const QQuickItem *item = quickItem("agents", button);
        return item && eventually([&] { return item->isEnabled(); }) && clickQuick("agents", button);
    }
};

} // namespace

class FleetTest : public QObject
{
    Q_OBJECT

private slots:
    void followsAHostThroughItsStagesAndRestartsItsAgent()
    {
        const FreshUser home;
        SlowHost host(home, "remote");
        host.server.stop();
        const FleetUser user({host.path});
        QVERIFY(user.deploy() && user.clickTab("Agents"));
        QVERIFY(user.stageIs("Waiting for an address"));
        for (const QTabBar *tabs : user.console()->findChildren<QTabBar *>())
            QTRY_VERIFY(!tabs->isVisible() || tabs->tabRect(tabs->count() - 1).right() < tabs->width());
        host.allow({"boot"});
        QVERIFY(user.stageIs("Waiting for its port") && user.rowShows("remark", "connection refused"));
        host.server.start();
        QVERIFY(user.stageIs("Port reachable") && user.rowShows("remark", "key rejected"));
        host.acceptKey();
        QVERIFY(user.stageIs("Authenticated"));
        host.allow({"mkdir"});
        QVERIFY(user.stageIs("Installed"));
        host.allow({"uname"});
        QVERIFY(user.stageIs("Connected") && user.rowShows("operation", "create"));
        QVERIFY(user.rowShows("method", "remote") && user.rowShows("address", "127.0.0.1")
                && user.rowShows("system", "Linux") && user.rowShows("version", "2"));

        QVERIFY(user.pressInPanel("Restart"));
        QVERIFY(user.dialogText().contains("is running app_"));
        QVERIFY(user.answer("Cancel"));
        host.allow({"work"});
        QVERIFY(user.waitForRun(1));
        QCOMPARE(user.deployment().executions.last().status, model::Status::Terminated);

        const pid_t first = host.agentProcess();
        QVERIFY(first > 1);
        QCOMPARE(kill(first, SIGKILL), 0);
        QVERIFY(user.stageIs("Lost"));
        QCOMPARE(statusOn(user.canvas(), "vm").noteRole, ui::Role::Failed);
        QVERIFY(user.pressInPanel("Validate") && user.rowShows("remark", "is lost"));
        VERIFY_ACCESSIBLE(user.window(), "agent-lost");
        QVERIFY(user.pressInPanel("Restart") && user.rowShows("remark", "Restarted")
                && user.stageIs("Connected"));
        QVERIFY(host.agentProcess() != first);
        QCOMPARE(kill(host.agentProcess(), 0), 0);
    }

    void reinstallsOnARebuiltHostFromTheKeyboard()
    {
        const FreshUser home;
        SlowHost host(home, "remote");
        host.acceptKey();
        host.allow({"boot", "mkdir", "uname", "work"});
        const FleetUser user({host.path});
        QVERIFY(user.deploy() && user.clickTab("Agents") && user.waitForRun(1) && user.stageIs("Connected"));
        QVERIFY(user.press(Qt::Key_Shift));
        QVERIFY(user.clickQuick("agents", user.row()->property("host").toString()));
        QCOMPARE(user.canvas()->selection().nodes, QStringList{"vm"});

        host.server.changeHostKey();
        host.server.endProcesses();
        QVERIFY(QDir(host.server.home() + "/.cyanotype").removeRecursively());
        QVERIFY(user.stageIs("Lost") && user.rowShows("remark", "host key changed"));
        // Tab leaves the panel after its last control, and Backtab comes back to that one.
        const auto *page = user.part<QWidget>("agents");
        QVERIFY(user.press(Qt::Key_Tab) && !page->hasFocus());
        QVERIFY(user.press(Qt::Key_Backtab) && page->hasFocus());
        QVERIFY(user.press(Qt::Key_Backtab)
                && user.quickItem("agents", "Dial-back Address…")->hasActiveFocus());
        for (const QString &button : QStringList{"SSH", "Log", "Reinstall"})
            QVERIFY(user.press(Qt::Key_Backtab) && user.quickItem("agents", button)->hasActiveFocus());
        QVERIFY(user.press(Qt::Key_Space));
        QVERIFY(user.answer("Trust and Reinstall"));
        QVERIFY(user.rowShows("remark", "Reinstalled") && user.stageIs("Connected"));
    }

    void setsTheAddressThatAProvidedAgentDials()
    {
        QTcpServer finder;
        QVERIFY(finder.listen(QHostAddress::LocalHost));
        const QString address = "127.0.0.1:" + QString::number(finder.serverPort());
        finder.close();
        const FreshUser home;
        SlowHost host(home, "provided");
        host.allow({"boot", "mkdir", "uname", "work"});
        const FleetUser user({host.path});
        QVERIFY(user.settle() && user.chooseMenu("Run", "Agents' Dial-back Address…"));
        QVERIFY(user.fill("address", "no port") && user.answer("Save"));
        QTRY_VERIFY_WITH_TIMEOUT(user.dialogText().contains("no port"), patienceMs);
        QVERIFY(user.fill("address", address) && user.answer("Save"));

        QVERIFY(user.deploy());
        QVERIFY(user.clickTab("Agents"));
        QVERIFY(user.stageIs("Waiting to dial back"));
        QVERIFY(user.pressInPanel("Copy Install Command"));
        const QString command = QGuiApplication::clipboard()->text();
        QVERIFY(command.contains("https://" + address));
        QVERIFY(host.run(command));
        QVERIFY(user.stageIs("Connected") && user.waitForRun(1));
        QVERIFY(user.pressInPanel("Validate") && user.rowShows("remark", "It answers"));

        const QString moved = QString(address).replace("127.0.0.1", "127.0.0.2");
        QVERIFY(user.pressInPanel("Dial-back Address…") && user.fill("address", moved)
                && user.answer("Save"));
        QTRY_VERIFY_WITH_TIMEOUT(user.dialogText().contains("another address"), patienceMs);
        VERIFY_ACCESSIBLE(user.dialog(), "agents-move");
        QVERIFY(user.answer("Move Agents"));
        QTRY_VERIFY_WITH_TIMEOUT(!user.window()->findChild<QLineEdit *>("address"), patienceMs);
        QVERIFY(readFile(host.agentFolder() + "/curl").contains(moved.toUtf8()));

        // A copy that believes it has booted by itself.
        QVERIFY(host.run(
            "cp -R " + host.agentFolder()
            + " copy && echo other > boot && "
              "sed -i \"s|/proc/sys/kernel/random/boot_id|$HOME/boot|\" copy/agent.sh && sh ~/copy/agent.sh start"));
        QVERIFY(user.rowShows("remark", "Another machine has this agent's credential"));
        VERIFY_ACCESSIBLE(user.window(), "agent-copied");
        QVERIFY(user.pressInPanel("Accept Machine…")
                && user.dialogText().contains("really moved or restored"));
        QVERIFY(
            user.answer("Accept " + user.part<ui::FleetPanel>({})->agents().first().refused.first().text()));
        QVERIFY(user.rowShows("folder", "/copy"));
    }

    void showsTheLogAndOpensATerminalOverOneSession()
    {
        const FreshUser home;
        SlowHost host(home, "remote");
        host.acceptKey();
        host.allow({"boot", "mkdir", "uname", "work"});
        const FleetUser user({host.path});
        QVERIFY(user.deploy() && user.clickTab("Agents") && user.waitForRun(1) && user.stageIs("Connected"));
        QVERIFY(user.rowShows("service", "no service") && user.rowShows("folder", host.agentFolder()));
        const auto awaitProbe = [&] {
            const auto lastSeen = [&] { return user.part<ui::FleetPanel>({})->agents().first().lastSeen; };
            return eventually([&, before = lastSeen()] { return lastSeen() > before; });
        };
        QVERIFY(awaitProbe() && awaitProbe());
        const int logins = host.server.loginCount();
        QVERIFY(awaitProbe() && awaitProbe());
        QCOMPARE(host.server.loginCount(), logins);

        QVERIFY(host.run("echo '<b>from the host</b>' >> " + host.agentFolder() + "/log"));
        QVERIFY(user.pressInPanel("Log"));
        const auto *text = user.dialog()->findChild<QPlainTextEdit *>("agentLog");
        QTRY_VERIFY_WITH_TIMEOUT(text->toPlainText().contains("<b>from the host</b>"), patienceMs);
        VERIFY_ACCESSIBLE(user.dialog(), "agent-log");
        QTest::keyClick(user.dialog(), Qt::Key_Escape);

        const auto restore = qScopeGuard([] { qunsetenv("TERMINAL"); });
        qputenv("TERMINAL", home.path("absent").toUtf8());
        QVERIFY(user.pressInPanel("SSH") && user.answer("Copy Command"));
        QVERIFY(QGuiApplication::clipboard()->text().contains("ssh"));
        // It stands for a person who types one command.
        const QString terminal =
            writeFile(home.path("terminal"), "#!/bin/sh\nshift\necho 'touch typed' | \"$@\"\n");
        QFile::setPermissions(terminal, QFile::ReadOwner | QFile::ExeOwner);
        qputenv("TERMINAL", terminal.toUtf8());
        QVERIFY(user.pressInPanel("SSH"));
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(host.server.home() + "/typed"), patienceMs);
    }
};

CYANO_TEST(FleetTest)
#include "fleet_test.moc"
