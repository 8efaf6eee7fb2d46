#include "tests/cli/deployments/project.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <csignal>

using namespace cyano;
using namespace cyano::test;

namespace {

/// One node, `job`, whose only operation is this.
QByteArray job(const QByteArray &operation)
{
    return "\n  job: {type: cloudify.nodes.Root, interfaces: {cloudify.interfaces.lifecycle: {create: "
           + operation + "}}}";
}

Value properties(const Project &project)
{
    return project.instance("job")["runtime_properties"];
}

} // namespace

class ScriptsTest : public QObject
{
    Q_OBJECT

private slots:
    void outputStreamsWhileTheScriptRuns()
    {
        const Project project(job("talk.sh"));
        project.write(
            "talk.sh",
            "printf '\\033[31mearly\\033[0m\\033[2J news\\n'; bash \"$(ctx download-resource step.sh)\"; printf late");
        project.hold("job create");
        const auto install = project.launch(Project::installation);
        QByteArray heard;
        QTRY_VERIFY_WITH_TIMEOUT(test::hears(heard, install->readAllStandardError(), "] early news\n"),
                                 patience);
        const auto tail = project.launch({"events", "list", "-d", "demo", "--tail"});
        heard.clear();
        QTRY_VERIFY_WITH_TIMEOUT(test::hears(heard, tail->readAllStandardOutput(), "early news"), patience);
        project.hold("job create", false);
        VERIFY_EXIT(Project::finish(*install), 0);
        const Ran followed = Project::finish(*tail);
        QVERIFY2(followed.status == 0 && followed.out.contains("] late\n")
                     && followed.out.contains("workflow succeeded"),
                 followed.said());
    }

    void daemonOutlivesItsOperationAndMayGoOnWriting()
    {
        const Project project(job("serve.sh"));
        project.write(
            "serve.sh",
            R"sh((while [ -d "$FLAGS" ]; do echo chatter; echo beat >> "$FLAGS/trace"; sleep 0.02; done) &
ctx instance runtime-properties pid @$!)sh");
        VERIFY_EXIT(project.install(), 0);
        project.takeTrace();
        QTRY_VERIFY_WITH_TIMEOUT(project.trace().size() > 5, patience);
        const qint64 pid = properties(project)["pid"].toInteger();
        QVERIFY(isAlive(pid));
        ::kill(pid_t(pid), SIGKILL);
    }

    void contextOpensOnlyForItsOwnOperation()
    {
        const Project project(job("first.sh") + R"(
  other: {type: cloudify.nodes.Root}
  later:
    type: cloudify.nodes.Root
    interfaces: {cloudify.interfaces.lifecycle: {create: {implementation: later.sh, inputs: {other: {get_attribute: [other, node_instance_id]}}}}}
    relationships: [{type: cloudify.relationships.depends_on, target: job}])");
        project.write("first.sh", R"(echo "$CTX_SOCKET_URL" > "$FLAGS/address")");
        project.write("later.sh", R"sh(set -e
CTX_SOCKET_URL=$(cat "$FLAGS/address") ctx instance id && exit 1
CTX_SOCKET_URL=${CTX_SOCKET_URL%/*}/ ctx instance id && exit 2
ctx _party "$other" instance id && exit 3
[ "$(ctx node id)" = later ])sh");
        VERIFY_EXIT(project.install(), 0);
    }

    void resourcesEndAtTheCopyOfTheBlueprint()
    {
        const Project project(job("climb.sh"));
        project.write("climb.sh", "ctx get-resource " + QByteArray("../").repeated(40) + "../snapshot.json\n"
                                      + "ctx download-directory " + QByteArray("../").repeated(40) + "..");
        VERIFY_FAILS(project.install(), "has no resource", "cannot be given whole");
    }

    void valueTooDeepToStoreIsRefused()
    {
        const Project project(job("deep.sh"));
        project.write("deep.sh",
                      "ctx instance runtime-properties kept yes\n! ctx instance runtime-properties deep '@"
                          + QByteArray(512, '[') + QByteArray(512, ']') + "'");
        VERIFY_EXIT(project.install(), 0);
        QCOMPARE(properties(project), Value(ValueMap{{"kept", "yes"}}));
    }

    void scriptSavedOnWindowsRuns()
    {
        const Project project(job("'saved elsewhere.sh'"));
        project.write("saved elsewhere.sh",
                      "\xEF\xBB\xBF#!/bin/bash\r\nctx instance runtime-properties word é\r\n");
        VERIFY_EXIT(project.install(), 0);
        QCOMPARE(properties(project), yamlValue("{word: é}"));
    }

    void anyInterpreterWillDo()
    {
        const Project project(job("count.pl"));
        project.write(
            "count.pl",
            "#!/usr/bin/env perl\nsystem('ctx', 'instance', 'runtime-properties', 'sum', '@' . (1 + 2));\n");
        VERIFY_EXIT(project.install(), 0);
        QCOMPARE(properties(project), yamlValue("{sum: 3}"));

        const Project exotic(job("run.x"));
        exotic.write("run.x", "#!/opt/nowhere/x\n");
        VERIFY_FAILS(exotic.install(), "warning: run.x needs /opt/nowhere/x",
                     "its interpreter is /opt/nowhere/x");
    }

    void inlineScriptWithNoFirstLineIsToldApart()
    {
        const Project shell(job(R"("ctx instance runtime-properties kind shell\ntrue\n")"));
        VERIFY_EXIT(shell.install(), 0);
        QCOMPARE(properties(shell), yamlValue("{kind: shell}"));
    }

    void scriptComesFromUrl()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const Project project(
            job("{implementation: script.script_runner.tasks.run, executor: central_deployment_agent, "
                "inputs: {script_path: 'http://127.0.0.1:"
                + QByteArray::number(server.serverPort()) + "/fetched.py'}}"));
        const auto install = project.launch(Project::installation);
        QVERIFY(server.waitForNewConnection(patience));
        QTcpSocket *client = server.nextPendingConnection();
        QVERIFY(client->waitForReadyRead(patience));
        client->write(
            "HTTP/1.0 200 OK\r\n\r\nfrom cloudify import ctx\nctx.instance.runtime_properties['from'] = 'afar'\n");
        QVERIFY(client->waitForBytesWritten(patience));
        client->close();
        VERIFY_EXIT(Project::finish(*install), 0);
        QCOMPARE(properties(project), yamlValue("{from: afar}"));
    }

    void pluginInTheBlueprintRuns()
    {
        const Project project(job("{implementation: mine.tools.tasks.make, inputs: {size: 2}}") + R"(
plugins:
  mine: {executor: central_deployment_agent, source: my-plugin})");
        project.write("plugins/my-plugin/tools/__init__.py", "FACTOR = 21");
        project.write("plugins/my-plugin/tools/tasks.py", R"py(
from cloudify.decorators import operation
from tools import FACTOR

@operation(resumable=True)
def make(ctx, size, **kwargs):
    made = ctx.instance.runtime_properties.setdefault("made", [])
    made.append(size * FACTOR)
    if len(made) < 2:
        return ctx.operation.retry("once more", retry_after=0)
)py");
        VERIFY_EXIT(project.install(), 0);
        QCOMPARE(properties(project), yamlValue("{made: [42, 42]}"));
    }

    void missingPythonOrJinjaIsKnownBeforehand()
    {
        Project project(job("render.sh"));
        project.write("render.sh", "ctx download-resource-and-render step.sh");
        project.environment.insert("CYANO_PYTHON", project.path("absent"));
        VERIFY_FAILS(project.install(), "python-missing", "Nothing was run");
        project.write("bare", "#!/bin/sh\nexec python3 -I -S \"$@\"\n");
        QVERIFY(QFile::setPermissions(project.path("bare"), QFile::ReadOwner | QFile::ExeOwner));
        project.environment.insert("CYANO_PYTHON", project.path("bare"));
        VERIFY_FAILS(project.install(), "python3-jinja2", "Nothing was run");
    }

    void pythonThatCannotLoadIsKnownBeforehand()
    {
        const Project project(job("old.py"));
        project.write("old.py", "import os\nprint 'hello'\n");
        VERIFY_FAILS(project.install(), "old.py is not valid Python 3 (line 2", "Nothing was run");
        project.write("old.py", "import not_installed\nfrom cloudify.amqp_client import get_client\n");
        VERIFY_FAILS(project.install(), "warning: old.py imports not_installed",
                     "error: old.py imports cloudify.amqp_client", "Nothing was run");
    }

    void timeLimitEndsTheWholeGroup()
    {
        const Project project(job(
            "{implementation: stubborn.sh, timeout: 2, timeout_recoverable: true, max_retries: 1, retry_interval: 0}"));
        project.write("stubborn.sh", R"sh([ "$(ctx -j operation retry-number)" = 1 ] && exit
trap '' TERM
sleep 600 &
ctx instance runtime-properties child @$!
wait)sh");
        const Ran ran = project.install();
        QVERIFY2(ran.status == 0 && ran.err.contains("timed out after 2 s"), ran.said());
        QTRY_VERIFY_WITH_TIMEOUT(!isAlive(properties(project)["child"].toInteger()), patience);

        const Project final(job("{implementation: slow.sh, timeout: 1}"));
        final.write("slow.sh", "echo begun >> \"$FLAGS/trace\"; sleep 600");
        VERIFY_FAILS(final.install({"--task-retries", "3"}), "timed out");
        QVERIFY(final.trace().size() <= 1);
    }

    void poolBoundsWhatRunsAtOnce()
    {
        const Project project(
            "\n  job: {type: cloudify.nodes.Root, instances: {deploy: 12}, interfaces: {cloudify.interfaces.lifecycle: {create: busy.sh}}}");
        project.write("busy.sh", R"(echo in >> "$FLAGS/trace"; sleep 0.05; echo out >> "$FLAGS/trace")");
        VERIFY_EXIT(project.install({"--task-thread-pool-size", "3"}), 0);
        QCOMPARE(project.trace().size(), 24);
        int running = 0;
        for (const QString &line : project.trace()) {
            running += line == u"in" ? 1 : -1;
            QVERIFY(running <= 3);
        }
    }

    void floodStaysWithinBounds_data()
    {
        QTest::addColumn<QByteArray>("flood");
        QTest::addColumn<QString>("remark");
        QTest::newRow("lines") << QByteArray("yes \"$(printf '%0999d' 7)\" | head -c 100000000")
                               << "lines of output were cut";
        QTest::newRow("one line") << QByteArray("head -c 100000000 /dev/zero")
                                  << "99984000 more bytes of this line were cut";
        QTest::newRow("binary") << QByteArray(R"(printf '\377\376\000\001 between \303')") << "between";
    }

    void floodStaysWithinBounds()
    {
        QFETCH(QByteArray, flood);
        QFETCH(QString, remark);
        const Project project(job("flood.sh"));
        project.write("flood.sh", flood + R"sh(
printf '\nthe end\n'
ctx instance runtime-properties peak "@$(awk '/VmHWM/ {print $2}' /proc/$PPID/status)")sh");
        VERIFY_EXIT(project.install(), 0);
        const QString log = project.log();
        QVERIFY2(log.contains(remark) && log.contains("the end"), qPrintable(log.right(300)));
        QVERIFY(log.size() < 20'000'000);
#ifndef __SANITIZE_ADDRESS__ // It holds on to freed memory.
        QCOMPARE_LT(properties(project)["peak"].toInteger(1'000'000), 80'000);
#endif
        QVERIFY(project.query({"events", "list", "-d", "demo"}).isList());
    }
};

CYANO_TEST(ScriptsTest)

#include "scripts_test.moc"
