#include "tests/cli/agentless/plugin_project.h"
#include "tests/fixtures/ssh_server.h"

#include <QDir>

#include <csignal>

namespace cyano::test {

namespace {

/// Its script records in `trace` whether an earlier copy is running, and then waits for a file `go`.
struct AbandonedFabricRun
{
    explicit AbandonedFabricRun(const QByteArray &settings = {})
        : project(
              "\n  app: {type: cloudify.nodes.Root, interfaces: {cloudify.interfaces.lifecycle: {create: {"
              "implementation: fabric.fabric_plugin.tasks.run_script, inputs: {script_path: s.sh, "
              "PW: {get_secret: pw}, fabric_env: {host_string: 'tester@127.0.0.1:"
              + QByteArray::number(server.port()) + "', key_filename: " + server.keyPath().toUtf8() + settings
              + "}}}}}}")
    {
        project.environment.insert("CYANO_SECRET_pw", "LongSecretValue1");
        project.write("s.sh",
                      "#!/bin/sh\n"
                      "if [ -e ~/pid ] && grep -qs s.sh /proc/$(cat ~/pid)/cmdline; then echo overlap; "
                      "else echo alone; fi >> ~/trace\n"
                      "echo $$ > ~/pid; until [ -e ~/go ]; do sleep 0.05; done\n");
    }

    void killRunner()
    {
        const auto install = project.launch(Project::installation);
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(server.home() + "/pid").size() > 0, patience);
        const qint64 runner = runnerOf(*install);
        QVERIFY(runner > 1);
        ::kill(pid_t(runner), SIGKILL);
        VERIFY_EXIT(Project::finish(*install), 1);
    }

    QByteArray trace() const { return readFile(server.home() + "/trace"); }

    /// Our folders on the host, and the processes that name them.
    QStringList leftovers() const
    {
        QStringList found = QDir(server.home()).entryList({".cyanotype*"}, QDir::Dirs | QDir::Hidden);
        for (const QString &pid : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs, QDir::NoSort)) {
            QFile file("/proc/" + pid + "/cmdline");
            const QString line =
                QString::fromUtf8(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
            if (line.contains(server.home() + "/.cyanotype"))
                found.append(line);
        }
        return found;
    }

    SshServer server;
    PluginProject project;
};

} // namespace

class FabricRecoveryTest : public QObject
{
    Q_OBJECT

private slots:
    void nextExecutionEndsTheFirstCopy()
    {
        AbandonedFabricRun run;
        run.killRunner();
        const auto again = run.project.launch({"executions", "start", "install", "-d", "demo"});
        QTRY_COMPARE_WITH_TIMEOUT(run.trace().count('\n'), 2, patience);
        writeFile(run.server.home() + "/go", {});
        VERIFY_EXIT(Project::finish(*again), 0);
        QCOMPARE(run.trace(), "alone\nalone\n");
        QTRY_COMPARE_WITH_TIMEOUT(run.leftovers(), QStringList(), patience);
    }

    void resumeFollowsTheFirstCopy()
    {
        AbandonedFabricRun run;
        run.killRunner();
        const auto again =
            run.project.launch({"executions", "resume", run.project.lastExecution()["id"].string()});
        QTRY_VERIFY_WITH_TIMEOUT(run.project.log().contains("is followed from here"), patience);
        writeFile(run.server.home() + "/go", {});
        VERIFY_EXIT(Project::finish(*again), 0);
        QCOMPARE(run.trace(), "alone\n");
        QTRY_COMPARE_WITH_TIMEOUT(run.leftovers(), QStringList(), patience);
    }

    void hostClearsUpIfNobodyReturns()
    {
        AbandonedFabricRun run(", reconnect_timeout: 1");
        run.killRunner();
        QCOMPARE(QProcess::execute("grep", {"-rqs", "-D", "skip", "LongSecretValue1", run.server.home()}), 1);
        QTRY_COMPARE_WITH_TIMEOUT(run.leftovers(), QStringList(), patience);
    }
};

CYANO_TEST(FabricRecoveryTest)

} // namespace cyano::test

#include "fabric_recovery_test.moc"
