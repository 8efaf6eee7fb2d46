#include "tests/cli/agents_support/hosted.h"

#include <csignal>

namespace cyano::test {

/// Mending a script that runs on a host.
class HostReloadTest : public QObject
{
    Q_OBJECT

    static Ran reload(Hosted &host)
    {
        return host.project().run(
            {"executions", "resume", host.project().lastExecution()["id"].string(), "--reload"});
    }

private slots:
    void errorsNameTheUsersFilesUntilTheyAreMended_data() { addMethods(); }
    void errorsNameTheUsersFilesUntilTheyAreMended();
    void pythonNamesTheUsersFile();
    void jobOfADeadRunnerIsEndedAndNotFollowed_data() { addMethods(); }
    void jobOfADeadRunnerIsEndedAndNotFollowed();
};

void HostReloadTest::errorsNameTheUsersFilesUntilTheyAreMended()
{
    QFETCH(QByteArray, method);
    Hosted host({.method = method});
    const Project &project = host.project();
    host.setScript("#!/bin/bash\nset -e\nfalse\n", {});
    VERIFY_FAILS(host.install(), "At " + project.path("app.sh:3"));

    host.setScript("#!/bin/bash\n. \"$(dirname \"$0\")/lib.sh\"\n", {});
    project.write("lib.sh", "\nehco mended\n");
    VERIFY_FAILS(reload(host), "At " + project.path("lib.sh:2"));
    QVERIFY2(!project.log().contains("/jobs/"), qPrintable(project.log()));

    project.write("lib.sh", "echo mended >> ~/trace\n");
    VERIFY_EXIT(reload(host), 0);
    QCOMPARE(readFile(host.home("trace")), QByteArray("mended\n"));
}

void HostReloadTest::pythonNamesTheUsersFile()
{
    Hosted host({});
    const Project &project = host.project();
    project.write("blueprint.yaml", readFile(project.path("blueprint.yaml")).replace("app.sh", "app.py"));
    project.write("app.py", "size = 1\nprint(szie)\n");
    VERIFY_FAILS(host.install(), "NameError", "At " + project.path("app.py:2"));
    project.write("app.py",
                  "from cloudify.exceptions import NonRecoverableError\n\nraise NonRecoverableError('No')\n");
    VERIFY_FAILS(reload(host), "At " + project.path("app.py:3"));
}

void HostReloadTest::jobOfADeadRunnerIsEndedAndNotFollowed()
{
    QFETCH(QByteArray, method);
    Hosted host({.method = method});
    host.setWaitingScript();
    const auto install = host.beginInstall();
    QTRY_VERIFY_WITH_TIMEOUT(host.isWaiting(), patience);
    const qint64 runner = runnerOf(*install);
    QVERIFY(runner > 1);
    ::kill(pid_t(runner), SIGKILL);
    VERIFY_EXIT(Project::finish(*install), 1);
    const qint64 script = readFile(host.home("script-pid")).trimmed().toLongLong();
    QVERIFY(isAlive(script));

    host.setScript("echo mended >> ~/trace", {});
    VERIFY_EXIT(reload(host), 0);
    QCOMPARE(readFile(host.home("trace")), QByteArray("ran\nmended\n"));
    QVERIFY(!isAlive(script));
}

CYANO_TEST(HostReloadTest)

} // namespace cyano::test

#include "host_reload_test.moc"
