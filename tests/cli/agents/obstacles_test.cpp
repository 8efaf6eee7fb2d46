#include "core/hosts/protocol/dialect.h"
#include "tests/cli/agents_support/hosted.h"

#include <QDir>
#include <QScopeGuard>

#include <csignal>

namespace cyano::test {

/// What can go wrong around a script on a POSIX host, as far as it can be shown without root.
class HostObstaclesTest : public QObject
{
    Q_OBJECT

    static Ran upkeep(Hosted &host)
    {
        return host.project().run({"executions", "start", "execute_operation", "-d", "demo", "-p",
                                   "operation=upkeep.run", "--task-retries", "0"});
    }

    static QString jobFolder(const Hosted &host)
    {
        return QDir(host.agentFolder() + "/jobs")
            .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)
            .value(0)
            .filePath();
    }

    static void signalHost(const Hosted &host, int signal)
    {
        for (const qint64 pid : processesWith("HOME=" + host.home().toUtf8()).keys())
            ::kill(pid_t(pid), signal);
    }

    static bool hasScriptEnded(const Hosted &host)
    {
        return !isAlive(readFile(host.home("script-pid")).trimmed().toLongLong());
    }

private slots:
    void agentDefinesEachFunctionOnce();
    void unwritableFolderFailsAtOnce_data() { addMethods(); }
    void unwritableFolderFailsAtOnce();
    void failedWriteEndsTheScript_data() { addMethods(); }
    void failedWriteEndsTheScript();
    void deletedJobEndsItsScript_data() { addMethods(); }
    void deletedJobEndsItsScript();
    void jobThatNeverBeginsIsGivenUp();
    void killOnAFrozenHostSaysWhatRemains();
    void killEndsADaemonThatLeftEverything();
    void deadJobTakesItsScriptAlong();
    void rebootIsAwaited_data();
    void rebootIsAwaited();
    void rebootThatFailsSaysSo();
    void downloadsAreSharedAndRemoved();
    void downloadsGoThoughTheFolderWasLost_data();
    void downloadsGoThoughTheFolderWasLost();
    void missingOrOldPythonIsNamed();
    void olderAgentIsUpdated();
};

void HostObstaclesTest::agentDefinesEachFunctionOnce()
{
    QSet<QByteArray> names;
    for (const QByteArray &line : agents::posixDialect().agentScript().split('\n')) {
        if (!line.endsWith("() {"))
            continue;
        QVERIFY2(!names.contains(line), line.constData());
        names.insert(line);
    }
    QVERIFY(names.contains("run_job() {"));
}

void HostObstaclesTest::unwritableFolderFailsAtOnce()
{
    QFETCH(QByteArray, method);
    Hosted host({.method = method});
    VERIFY_EXIT(host.install(), 0);
    QCOMPARE(host.runOnHost("chmod 500 ~/.cyanotype/*/jobs").status, 0);
    VERIFY_FAILS(upkeep(host), "cannot be written (Permission denied)", "agent_config.extra.basedir");
    QCOMPARE(host.runOnHost("chmod 700 ~/.cyanotype/*/jobs").status, 0);
    VERIFY_EXIT(upkeep(host), 0);
    QCOMPARE(readFile(host.home("trace")), QByteArray("ran\nran\n"));
}

void HostObstaclesTest::failedWriteEndsTheScript()
{
    QFETCH(QByteArray, method);
    Hosted host({.method = method});
    host.setScript(
        R"sh(echo $$ > ~/script-pid; ln -sf /dev/full "$CYANO_JOB/request"; echo more; sleep 987)sh", {});
    VERIFY_FAILS(host.install(), "app.sh cannot go on", "cannot be written");
    QVERIFY(hasScriptEnded(host));
}

void HostObstaclesTest::deletedJobEndsItsScript()
{
    QFETCH(QByteArray, method);
    Hosted host({.method = method});
    host.setWaitingScript();
    const auto install = host.beginInstall();
    QTRY_VERIFY_WITH_TIMEOUT(host.project().log().contains(" before\n"), patience);
    QVERIFY(QDir(jobFolder(host)).removeRecursively());
    VERIFY_FAILS(Project::finish(*install), "were deleted");
    QTRY_VERIFY_WITH_TIMEOUT(hasScriptEnded(host), patience);
    QCOMPARE(readFile(host.home("trace")), QByteArray("ran\n"));
}

void HostObstaclesTest::jobThatNeverBeginsIsGivenUp()
{
    Hosted host({.extra = "{reconnect_timeout: 1}"});
    VERIFY_EXIT(host.install(), 0);
    const QString script = host.agentFolder() + "/agent.sh";
    writeFile(script, readFile(script).replace("job) run_job", "job) sleep 987; run_job"));
    VERIFY_FAILS(upkeep(host), "was not started", "has not taken up the operation");
}

void HostObstaclesTest::killOnAFrozenHostSaysWhatRemains()
{
    Hosted host({});
    host.setWaitingScript();
    const auto install = host.beginInstall();
    QTRY_VERIFY_WITH_TIMEOUT(host.project().log().contains(" before\n"), patience);
    signalHost(host, SIGSTOP);
    const auto thaw = qScopeGuard([&] { signalHost(host, SIGCONT); });
    VERIFY_EXIT(
        host.project().run({"executions", "cancel", host.project().lastExecution()["id"].string(), "--kill"}),
        0);
    VERIFY_FAILS(Project::finish(*install), "app.sh may still be running on");
    QVERIFY(!host.project().log().contains("was killed"));
}

void HostObstaclesTest::killEndsADaemonThatLeftEverything()
{
    Hosted host({});
    host.setScript(
        R"sh(setsid -f env -i sh -c 'trap "" TERM; echo $$ > "$0"; exec sleep 987' ~/script-pid >/dev/null 2>&1
until [ -s ~/script-pid ]; do sleep 0.05; done; echo ran >> ~/trace; sleep 987)sh",
        {});
    const auto install = host.beginInstall();
    QTRY_VERIFY_WITH_TIMEOUT(host.isWaiting(), patience);
    VERIFY_EXIT(
        host.project().run({"executions", "cancel", host.project().lastExecution()["id"].string(), "--kill"}),
        0);
    VERIFY_FAILS(Project::finish(*install), "It was killed.");
    QVERIFY(hasScriptEnded(host));
}

void HostObstaclesTest::deadJobTakesItsScriptAlong()
{
    Hosted host({});
    host.setWaitingScript();
    const auto install = host.beginInstall();
    QTRY_VERIFY_WITH_TIMEOUT(host.project().log().contains(" before\n"), patience);
    const pid_t job = readFile(jobFolder(host) + "/pid").trimmed().toInt();
    QVERIFY(job > 1);
    ::kill(job, SIGKILL);
    VERIFY_FAILS(Project::finish(*install), "was cut short");
    QVERIFY(hasScriptEnded(host));
}

void HostObstaclesTest::rebootIsAwaited_data()
{
    QTest::addColumn<QByteArray>("more");
    QTest::addColumn<QByteArray>("trace");
    QTest::newRow("and ends") << QByteArray() << QByteArray("0\n");
    QTest::newRow("and runs again") << QByteArray("ctx operation retry again @0") << QByteArray("0\n1\n");
}

void HostObstaclesTest::rebootIsAwaited()
{
    QFETCH(QByteArray, more);
    QFETCH(QByteArray, trace);
    Hosted host({});
    host.setScript(R"sh(ctx operation retry-number -j >> ~/trace; echo >> ~/trace
[ ! -e ~/asked ] || exit 0
ctx reboot 'touch ~/asked'; )sh"
                       + more,
                   {});
    const auto install = host.beginInstall();
    QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(host.home("asked")), patience);
    host.ssh().stop();
    host.ssh().endProcesses();
    writeFile(jobFolder(host) + "/boot", "an earlier boot");
    QTRY_VERIFY_WITH_TIMEOUT(host.project().log().contains("has 600 s to come back"), patience);
    host.ssh().start();
    VERIFY_EXIT(Project::finish(*install), 0);
    QVERIFY(host.project().log().contains("has rebooted"));
    QCOMPARE(readFile(host.home("trace")), trace);
}

void HostObstaclesTest::rebootThatFailsSaysSo()
{
    Hosted host({.rest = R"(
  here: {type: cloudify.nodes.Root, interfaces: {local: {run: app.sh}}})"});
    host.setScript("ctx reboot 'echo not today; exit 1'", {});
    VERIFY_FAILS(host.install(), "could not be rebooted", "exited with status 1", "not today");
    VERIFY_FAILS(host.project().start("execute_operation", {"operation=local.run"}),
                 "Only a script that runs on a host");
}

void HostObstaclesTest::downloadsAreSharedAndRemoved()
{
    Hosted host({});
    host.project().write("page.j2", "{{ 6 * 7 }}");
    host.setScript(R"sh(set -e
for verb in download-resource download-resource-and-render; do
    file=$(ctx $verb page.j2); echo "$file" >> ~/paths
    stat -c %a "${file%/*/*}" >> ~/modes
    find "$file" "${file%/*}" -maxdepth 0 ! -perm -004 >> ~/modes
done)sh",
                   {});
    VERIFY_EXIT(host.install(), 0);
    QCOMPARE(readFile(host.home("modes")), QByteArray("711\n711\n"));
    const QStringList paths = QString::fromUtf8(readFile(host.home("paths"))).trimmed().split(u'\n');
    QCOMPARE(readFile(paths.last()), QByteArray("42"));
    const auto outer = [](const QString &path) { return QFileInfo(path.section(u'/', 0, -3)); };
    QVERIFY(outer(paths.first()).permission(QFile::ExeOther));
    QTRY_VERIFY_WITH_TIMEOUT(!outer(paths.last()).permission(QFile::ExeOther), patience);
    VERIFY_EXIT(host.uninstall(), 0);
    QVERIFY(!outer(paths.first()).exists() && !outer(paths.last()).exists());

    Hosted other({.config = "{env: {TMPDIR: /proc/nowhere}}"});
    other.project().write("page.j2", "raw");
    other.setScript(R"sh(cp "$(ctx download-resource page.j2)" ~/copy; sleep 1)sh", {});
    VERIFY_EXIT(other.install(), 0);
    QCOMPARE(readFile(other.home("copy")), QByteArray("raw"));
    QVERIFY(other.project().log().contains("/proc/nowhere on"));
}

void HostObstaclesTest::downloadsGoThoughTheFolderWasLost_data()
{
    QTest::addColumn<bool>("isReinstalled");
    QTest::addColumn<QString>("temporary");
    for (const char *folder : {"/var/tmp", "/tmp"}) {
        QTest::addRow("reinstalled, %s", folder) << true << QString::fromLatin1(folder);
        QTest::addRow("still lost, %s", folder) << false << QString::fromLatin1(folder);
    }
}

void HostObstaclesTest::downloadsGoThoughTheFolderWasLost()
{
    QFETCH(bool, isReinstalled);
    QFETCH(QString, temporary);
    Hosted host({.config = "{env: {TMPDIR: " + temporary + "}}"});
    host.project().write("page.j2", "{{ 6 * 7 }}");
    host.setScript("ctx download-resource-and-render page.j2 > ~/path", {});
    VERIFY_EXIT(host.install(), 0);
    const QString outer = QString::fromUtf8(readFile(host.home("path"))).section(u'/', 0, -3);
    QVERIFY(outer.startsWith(temporary + "/cyanotype-") && QFileInfo::exists(outer));
    QCOMPARE(host.runOnHost("sh ~/.cyanotype/*/agent.sh stop; rm -rf ~/.cyanotype").status, 0);
    if (isReinstalled)
        VERIFY_EXIT(host.project().run({"agents", "reinstall", "-d", "demo"}), 0);
    VERIFY_EXIT(host.uninstall(), 0);
    QVERIFY(!QFileInfo::exists(outer));
    QVERIFY(!QFileInfo("/var/tmp/" + outer.section(u'/', -1)).isSymLink());
}

void HostObstaclesTest::missingOrOldPythonIsNamed()
{
    Hosted host(
        {.config = "{env: {CYANO_PYTHON: old-python}}",
         .operation = ", inputs: {process: {eval_python: true, log_stdout: false, log_stderr: false}}"});
    host.setScript("pass", {});
    VERIFY_FAILS(host.install(), "needs Python 3.8 or later", "has no Python",
                 "CYANO_PYTHON in agent_config.env");
    const QString python = writeFile(host.home("bin/old-python"), R"py(#!/usr/bin/python3
import runpy, sys
sys.hexversion, sys.version_info = 0x030608F0, (3, 6, 8)
runpy.run_path(sys.argv[-1]))py");
    QFile::setPermissions(python, QFile::Permissions::fromInt(0x7755));
    VERIFY_FAILS(upkeep(host), "has Python 3.6", "CYANO_PYTHON in agent_config.env");
}

void HostObstaclesTest::olderAgentIsUpdated()
{
    Hosted host({});
    VERIFY_EXIT(host.install(), 0);
    const QString script = host.agentFolder() + "/agent.sh";
    const QByteArray present = readFile(script);
    writeFile(script, QByteArray(present).replace("\nversion=2\n", "\nversion=1\n"));
    VERIFY_EXIT(host.project().run({"agents", "restart", "-d", "demo"}), 0);
    QTRY_COMPARE_WITH_TIMEOUT(host.agent()["version"], Value("1"), patience);
    VERIFY_EXIT(upkeep(host), 0);
    QCOMPARE(readFile(script), present);
    QCOMPARE(host.agent()["version"], Value("2"));
}

CYANO_TEST(HostObstaclesTest)

} // namespace cyano::test

#include "obstacles_test.moc"
