#include "tests/cli/agents_support/hosted.h"

#include <csignal>

namespace cyano::test {

class HostRecoveryTest : public QObject
{
    Q_OBJECT

    static void kill(qint64 pid)
    {
        QVERIFY(pid > 0);
        ::kill(pid_t(pid), SIGKILL);
        QTRY_VERIFY_WITH_TIMEOUT(!isAlive(pid), patience);
    }

    static void verifyRanOnce(Hosted &host)
    {
        QCOMPARE(readFile(host.home("trace")), QByteArray("ran\n"));
        QCOMPARE(host.properties(), yamlValue("{done: 'yes'}"));
        QCOMPARE(host.project().log().count(" after\n"), 1);
    }

private slots:
    void operationRunsOnce_data()
    {
        QTest::addColumn<QByteArray>("method");
        QTest::addColumn<QString>("victim");
        for (const char *victim : {"connection", "agent", "runner"})
            QTest::addRow("remote, %s", victim) << QByteArray("remote") << QString::fromLatin1(victim);
        for (const char *victim : {"listener", "agent", "runner"})
            QTest::addRow("provided, %s", victim) << QByteArray("provided") << QString::fromLatin1(victim);
    }
    void operationRunsOnce()
    {
        QFETCH(QByteArray, method);
        QFETCH(QString, victim);
        Hosted host({.method = method});
        host.setWaitingScript();
        auto install = host.beginInstall();
        QTRY_VERIFY_WITH_TIMEOUT(host.isWaiting(), patience);
        if (victim == u"connection" && onWindows) {
            host.winRm().stop();
            host.winRm().start();
        } else if (victim == u"connection") {
            host.ssh().dropConnections();
        } else if (victim == u"runner") {
            kill(runnerOf(*install));
            VERIFY_EXIT(Project::finish(*install), 1);
            install = host.project().launch(
                {"executions", "resume", host.project().lastExecution()["id"].string()});
        } else {
            kill(victim == u"agent" ? host.agentProcess() : host.listenerProcess());
        }
        host.letGo();
        VERIFY_EXIT(Project::finish(*install), 0);
        verifyRanOnce(host);
    }

    void cancelEndsADeadRunnersScript_data() { addMethods(); }
    void cancelEndsADeadRunnersScript()
    {
        QFETCH(QByteArray, method);
        Hosted host({.method = method});
        host.setWaitingScript();
        const auto install = host.beginInstall();
        QTRY_VERIFY_WITH_TIMEOUT(host.project().log().contains(" before\n"), patience);
        kill(runnerOf(*install));
        VERIFY_EXIT(Project::finish(*install), 1);
        const QString execution = host.project().lastExecution()["id"].string();
        VERIFY_EXIT(host.project().run({"executions", "cancel", execution}), 0);
        QCOMPARE(host.project().lastExecution()["status"], Value("cancelled"));
        QVERIFY2(host.project().log().contains("It was killed."), qPrintable(host.project().log()));
        QVERIFY(!isAlive(readFile(host.home("script-pid")).trimmed().toLongLong()));
        QCOMPARE(readFile(host.home("trace")), QByteArray("ran\n"));

        host.letGo();
        VERIFY_EXIT(host.project().run({"executions", "resume", execution}), 0);
        QCOMPARE(readFile(host.home("trace")), QByteArray("ran\nran\n"));
    }

    void cancelNamesADeadRunnersScriptOnASilentHost()
    {
        Hosted host({});
        host.setWaitingScript();
        const auto install = host.beginInstall();
        QTRY_VERIFY_WITH_TIMEOUT(host.isWaiting(), patience);
        kill(runnerOf(*install));
        VERIFY_EXIT(Project::finish(*install), 1);
        onWindows ? host.winRm().stop() : host.ssh().stop();
        const Ran ran =
            host.project().run({"executions", "cancel", host.project().lastExecution()["id"].string()});
        QVERIFY2(ran.err.contains("may still be running on"), qPrintable(ran.err));
        QCOMPARE(host.project().lastExecution()["status"], Value("cancelled"));
        QVERIFY(host.project().lastExecution()["error"].string().contains("may still be running on"));
        host.letGo();
    }

    void hostThatStaysAwayFailsClearlyAndIsResumed()
    {
        Hosted host({.extra = "{reconnect_timeout: 1}"});
        host.setWaitingScript();
        const auto install = host.beginInstall();
        QTRY_VERIFY_WITH_TIMEOUT(host.isWaiting(), patience);
        onWindows ? host.winRm().stop() : host.ssh().stop();
        VERIFY_FAILS(Project::finish(*install), "was lost while app.", "127.0.0.1", "resume");
        QCOMPARE(host.state(), "lost");

        onWindows ? host.winRm().start() : host.ssh().start();
        host.letGo();
        VERIFY_EXIT(
            host.project().run({"executions", "resume", host.project().lastExecution()["id"].string()}), 0);
        verifyRanOnce(host);
        QCOMPARE(host.state(), "connected");
    }

    void rebootCutsTheOperationShort()
    {
        Hosted host({});
        host.setWaitingScript();
        const auto install = host.beginInstall();
        QTRY_VERIFY_WITH_TIMEOUT(host.isWaiting(), patience);
        // All are stopped first, so that none sees another end.
        const QMap<qint64, QByteArray> processes = processesWith("HOME=" + host.home().toUtf8());
        for (const int signal : {SIGSTOP, SIGKILL}) {
            for (auto process = processes.begin(); process != processes.end(); ++process) {
                if (!process->contains("server.py"))
                    ::kill(pid_t(process.key()), signal);
            }
        }
        VERIFY_FAILS(Project::finish(*install), "was cut short");
        QCOMPARE(readFile(host.home("trace")), QByteArray("ran\n"));
    }

    void nextExecutionEndsWhatADeadRunnerLeft()
    {
        Hosted host({});
        host.setWaitingScript();
        const auto install = host.beginInstall();
        QTRY_VERIFY_WITH_TIMEOUT(host.isWaiting(), patience);
        kill(runnerOf(*install));
        VERIFY_EXIT(Project::finish(*install), 1);
        VERIFY_EXIT(host.uninstall(), 0);
        QTRY_COMPARE_WITH_TIMEOUT(host.hostProcesses(), QByteArrayList(), patience);
    }

    void killedAgentIsLostAndRestarted_data() { addMethods(); }
    void killedAgentIsLostAndRestarted()
    {
        QFETCH(QByteArray, method);
        Hosted host({.method = method});
        VERIFY_EXIT(host.install(), 0);
        kill(host.agentProcess());
        QTRY_COMPARE_WITH_TIMEOUT(host.state(), "lost", patience);
        QVERIFY(host.agent()["problem"].isTruthy());
        VERIFY_EXIT(host.project().run({"agents", "restart", "-d", "demo"}), 0);
        QCOMPARE(host.state(), "connected");
        VERIFY_EXIT(host.project().run({"agents", "validate", "-d", "demo"}), 0);
    }

    void deletedAgentIsReinstalled()
    {
        Hosted host({});
        VERIFY_EXIT(host.install(), 0);
        kill(host.agentProcess());
        QDir(host.agentFolder()).removeRecursively();
        VERIFY_FAILS(host.project().start("validate_agents"), "is lost", "not on its host");
        VERIFY_EXIT(host.project().run({"agents", "reinstall", "-d", "demo"}), 0);
        VERIFY_EXIT(host.project().start("execute_operation", {"operation=upkeep.run"}), 0);
    }

    void olderInstallerNamesWork()
    {
        const QByteArray tasks =
            onWindows ? "agent.windows_agent_installer.tasks." : "agent.worker_installer.tasks.";
        QByteArray mapped;
        for (const char *name : {"start", "stop", "restart", "uninstall"})
            mapped += QByteArray(", ") + name + ": " + tasks + name;
        Hosted host(
            {.config = "{user: nobody-at-all}",
             .vm = "interfaces: {cloudify.interfaces.worker_installer: {install: {implementation: " + tasks
                   + "install, inputs: {cloudify_agent: {user: " + (onWindows ? "Admin" : "tester") + "}}}"
                   + mapped + "}, cloudify.interfaces.plugin_installer: {install: agent."
                   + (onWindows ? "windows_" : "") + "plugin_installer.tasks.install}}"});
        VERIFY_EXIT(host.install(), 0);
        QVERIFY(host.isWaiting());
        for (const char *name :
             {"worker_installer.restart", "plugin_installer.install", "cloudify_agent.install_plugins"})
            VERIFY_EXIT(host.project().start("execute_operation",
                                             {"operation=cloudify.interfaces." + QString::fromLatin1(name)}),
                        0);
        VERIFY_EXIT(host.uninstall(), 0);
        QVERIFY(!QFileInfo::exists(host.home(".cyanotype")));
    }

    void initScriptInstallsFromUserData()
    {
        Hosted host(
            {.method = "init_script",
             .vm =
                 "interfaces: {cloudify.interfaces.lifecycle: {create: {implementation: boot.py, executor: central_deployment_agent}}}"});
        host.project().write(
            "boot.py",
            "import os\nfrom cloudify import ctx\npath = os.environ['FLAGS'] + '/user-data'\n"
            "open(path + '.new', 'w').write(ctx.agent.init_script())\nos.rename(path + '.new', path)");
        const auto install = host.beginInstall();
        const QString file = host.project().environment.value("FLAGS") + "/user-data";
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(file), patience);
        QCOMPARE(host.state(), "waiting");
        const QByteArray userData = readFile(file);
        QVERIFY(userData.startsWith(onWindows ? "#ps1_sysnative\n" : "#!/bin/sh\n"));
        const auto boot = [&] {
            return onWindows ? host.runOnHost(transport::powerShellCommand(QString::fromUtf8(userData)))
                             : host.runOnHost("sh", userData);
        };
        QCOMPARE(boot().errors, QByteArray());
        VERIFY_EXIT(Project::finish(*install), 0);
        QVERIFY(host.isWaiting());
        QVERIFY(boot().errors.contains(onWindows ? "spent" : "403"));
    }
};

CYANO_TEST(HostRecoveryTest)

} // namespace cyano::test

#include "recovery_test.moc"
