#include "core/base/json.h"
#include "tests/cli/agents_support/hosted.h"

#include <QDir>
#include <QRandomGenerator>

namespace cyano::test {

class HostOperationsTest : public QObject
{
    Q_OBJECT

private slots:
    void installsRunsAndLeavesNothing_data() { addMethods(); }
    void installsRunsAndLeavesNothing();
    void inputsArriveUnchanged_data() { addMethods(); }
    void inputsArriveUnchanged();
    void resourcesReachTheHost_data() { addMethods(); }
    void resourcesReachTheHost();
    void pythonRunsWhereTheHostHasIt();
    void restRoutesGiveNoMoreThanCtx();
    void failuresAndRetriesAreAsAtHome();
    void timeLimitEndsTheScript_data() { addMethods(); }
    void timeLimitEndsTheScript();
    void cancelEndsTheScript_data() { addMethods(); }
    void cancelEndsTheScript();
    void daemonOutlivesItsScript();
};

// Apart from the class, because moc trips over the scripts.

void HostOperationsTest::installsRunsAndLeavesNothing()
{
    QFETCH(QByteArray, method);
    Hosted host({.method = method});
    host.setScript(R"sh(#!/bin/bash
echo one; ctx logger warning two; echo three >&2
ctx instance runtime-properties facts "@{\"home\": \"$HOME\", \"node\": \"$(ctx node id)\", \"ip\": \"$(ctx instance host-ip)\"}"
[ "$(ctx plugin workdir)" = "$PWD" ] || exit 9
ctx node properties absent || printf 'four, with no line break')sh",
                   R"ps('one'; ctx logger warning two; [Console]::Error.WriteLine('three')
ctx instance runtime-properties facts ('@' + (@{home = $HOME; node = (ctx node id); ip = (ctx instance host-ip)} | ConvertTo-Json))
if ((ctx plugin workdir) -ne $PWD.Path) { exit 9 }
ctx node properties absent
if (-not $?) { [Console]::Out.Write('four, with no line break') })ps");
    VERIFY_EXIT(host.install(), 0);
    QCOMPARE(host.properties()["facts"],
             Value(ValueMap{{"home", host.home()}, {"node", "app"}, {"ip", "127.0.0.1"}}));
    const QString log = host.project().log();
    QVERIFY2(log.contains(QRegularExpression("(?s) one\n.* two\n.* three\n.*no property 'absent'")),
             qPrintable(log));
    QVERIFY(log.contains("four, with no line break"));

    const Value agent = host.agent();
    QCOMPARE(agent["state"], Value("connected"));
    QCOMPARE(agent["install_method"], Value(method.constData()));
    QCOMPARE(agent["node_instance_id"], host.project().instance("vm")["id"]);
    QCOMPARE(agent["version"], Value("2"));
    QVERIFY(agent["system"].isTruthy() && agent["last_seen"].isTruthy() && agent["operation"].isNull());
    QCOMPARE(host.listenerProcess() != 0, method != "remote");

    const qint64 first = host.agentProcess();
    for (const char *workflow : {"validate_agents", "install_new_agents"})
        VERIFY_EXIT(host.project().start(QString::fromLatin1(workflow)), 0);
    QVERIFY(method != "remote" || !isAlive(first));
    VERIFY_EXIT(
        host.project().start("execute_operation", {"operation=cloudify.interfaces.cloudify_agent.restart"}),
        0);
    VERIFY_EXIT(host.project().start("execute_operation", {"operation=upkeep.run"}), 0);

    VERIFY_EXIT(host.uninstall(), 0);
    QVERIFY(!QFileInfo::exists(host.home(".cyanotype")));
    QTRY_COMPARE_WITH_TIMEOUT(host.hostProcesses(), QByteArrayList(), patience);
    QTRY_COMPARE_WITH_TIMEOUT(host.listenerProcess(), 0, patience);
}

void HostOperationsTest::inputsArriveUnchanged()
{
    QFETCH(QByteArray, method);
    const QString text = "it's \"so\" ‘x’ $(touch ~/owned) `id` $HOME \\n %s %PATH%\n\tнічого 雪 🙂 \r\n\n";
    const QByteArray secret = "hunter2-ünïque-'secret";
    Hosted host({.method = method,
                 .operation = ", inputs: {text: " + toJson(text)
                              + ", odd-name: [1, é], token: {get_secret: token}, "
                                "process: {args: [first, {get_secret: word}], env: {job: mine}}}"});
    host.project().environment.insert("CYANO_SECRET_token", QString::fromUtf8(secret));
    host.project().environment.insert("CYANO_SECRET_word", "correct-horse; $it's");
    host.setScript(R"sh(#!/bin/bash
ctx instance runtime-properties text "$text"
ctx instance runtime-properties rest "$(printenv odd-name) $job $1 ${#2} é"
printf %s "$token" > ~/token; echo "$token"
ctx instance runtime-properties text > ~/back
for line in /proc/[0-9]*/cmdline; do cat "$line" 2>/dev/null || true; done > ~/lines)sh",
                   R"ps(ctx instance runtime-properties text $env:text
ctx instance runtime-properties rest "${env:odd-name} $env:job $($args[0]) $($args[1].Length) é"
[IO.File]::WriteAllText("$HOME/token", $env:token); $env:token
[IO.File]::WriteAllText("$HOME/back", (ctx instance runtime-properties text))
sh -c 'cat /proc/[0-9]*/cmdline > ~/lines 2>/dev/null; true')ps");
    VERIFY_EXIT(host.install(), 0);
    QCOMPARE(host.properties()["text"].string(), text);
    QCOMPARE(host.properties()["rest"].string(), QString(R"([1, "\u00e9"] mine first 20 é)"));
    QCOMPARE(readFile(host.home("back")), text.toUtf8());
    QCOMPARE(readFile(host.home("token")), secret);
    QVERIFY(!QFileInfo::exists(host.home("owned")));
    const QByteArray lines = readFile(host.home("lines"));
    QVERIFY(lines.contains("agent.") && !lines.contains(secret) && !lines.contains("correct-horse"));
    QCOMPARE(host.project().filesWith(secret), QStringList());
    if (method != "remote") {
        const QByteArray credential = readFile(host.agentFolder() + "/credential");
        QCOMPARE(credential.size(), 64);
        QVERIFY(!lines.contains(credential));
        QCOMPARE(host.project().filesWith(credential), QStringList());
    }
}

void HostOperationsTest::resourcesReachTheHost()
{
    QFETCH(QByteArray, method);
    Hosted host({.method = method});
    QByteArray large(5'000'000, 0);
    QRandomGenerator(7).fillRange(reinterpret_cast<quint32 *>(large.data()), large.size() / 4);
    host.project().write("data/large.bin", large);
    host.project().write("data/in here/small.bin", large.left(3000));
    QVERIFY(QDir().mkpath(host.project().path("data/empty")));
    QVERIFY(QFile::setPermissions(host.project().path("data/large.bin"), QFile::ReadOwner | QFile::ExeOwner));
    host.project().write("page.j2", "{{ ctx.node.id }} says {{ word }}");
    writeFile(host.project().path("../beside.txt"), "private");
    host.setScript(R"sh(set -e
cp "$(ctx download-resource data/large.bin)" ~/large
ctx download-directory data ~/copy
ctx download-resource-and-render page.j2 ~/page '@{"template_variables": {"word": "é"}}'
ctx get-resource page.j2 > ~/raw
for outside in ../beside.txt /etc/passwd ../../../../../../../../etc/passwd; do if ctx get-resource $outside; then exit 1; fi; done
! ctx download-resource page.j2 /proc/nowhere/page)sh",
                   R"ps(Copy-Item (ctx download-resource data/large.bin) $HOME/large
ctx download-directory data $HOME/copy
ctx download-resource-and-render page.j2 $HOME/page '@{"template_variables": {"word": "é"}}'
[IO.File]::WriteAllText("$HOME/raw", (ctx get-resource page.j2))
foreach ($outside in '../beside.txt', '/etc/passwd') { ctx get-resource $outside; if ($?) { exit 1 } }
ctx download-resource page.j2 /proc/nowhere/page; if ($?) { exit 2 })ps");
    VERIFY_EXIT(host.install(), 0);
    QVERIFY(readFile(host.home("large")) == large);
    QVERIFY(readFile(host.home("copy/large.bin")) == large);
    QCOMPARE(readFile(host.home("copy/in here/small.bin")), large.left(3000));
    QVERIFY(QFileInfo(host.home("copy/empty")).isDir());
    QVERIFY(onWindows || QFileInfo(host.home("copy/large.bin")).isExecutable());
    QCOMPARE(readFile(host.home("page")), QByteArray("app says é"));
    QCOMPARE(readFile(host.home("raw")), readFile(host.project().path("page.j2")));
    QVERIFY(host.project().log().contains("/proc/nowhere/page cannot be written"));
}

void HostOperationsTest::pythonRunsWhereTheHostHasIt()
{
    Hosted host({.rest = R"(
  tool:
    type: cloudify.nodes.Root
    relationships: [{type: cloudify.relationships.contained_in, target: vm}]
    interfaces:
      cloudify.interfaces.lifecycle:
        create: {implementation: make.py, inputs: {size: 21}}
        start: mine.tools.tasks.start
plugins:
  mine: {executor: host_agent, source: mine})"});
    host.project().write("page.j2", "{{ ctx.node.id }} {{ n }}");
    host.project().write("make.py", R"py(import os
from cloudify import ctx
from cloudify.state import ctx_parameters as inputs
ctx.instance.runtime_properties.update(
    home=os.environ["HOME"], raw=ctx.get_resource("page.j2").decode(),
    page=open(ctx.download_resource_and_render("page.j2", template_variables={"n": inputs.size * 2})).read()))py");
    host.project().write("plugins/mine/tools/__init__.py", "");
    host.project().write("plugins/mine/tools/tasks.py",
                         R"py(from cloudify.exceptions import NonRecoverableError
def start(ctx):
    raise NonRecoverableError("no way for " + ctx.node.id))py");
    VERIFY_FAILS(host.install(), "no way for tool");
    QCOMPARE(
        host.project().instance("tool")["runtime_properties"],
        Value(ValueMap{{"home", host.home()}, {"raw", "{{ ctx.node.id }} {{ n }}"}, {"page", "tool 42"}}));
}

void HostOperationsTest::restRoutesGiveNoMoreThanCtx()
{
    Hosted host({.operation = ", inputs: {apart: {get_attribute: [apart, node_instance_id]}}",
                 .rest = "  apart: {type: cloudify.nodes.Root}"});
    Project &project = host.project();
    project.write("blueprint.yaml",
                  QString::fromUtf8(readFile(project.path("blueprint.yaml")))
                      .replace(QRegularExpression("implementation: [^,]+"), "implementation: ask.py")
                      .toUtf8());
    project.write("ask.py", "import only_on_the_host\nfrom cloudify import almanac");
    const Ran refused = project.install();
    VERIFY_FAILS(refused, "cloudify.almanac", "Nothing was run");
    QVERIFY2(!refused.err.contains("only_on_the_host"), refused.said());
    project.write("ask.py", readFile(sourcePath("tests/fixtures/rest_scripts/on_host.py")));
    project.write("large", QByteArray(300'000, '\xFF'));
    project.environment.insert("CYANO_SECRET_word", "hush-word");
    VERIFY_EXIT(host.install(), 0);
    QCOMPARE(host.properties(), yamlValue("{wish: {get_secret: word}}"));
}

void HostOperationsTest::failuresAndRetriesAreAsAtHome()
{
    Hosted host({});
    host.setScript(
        "set -e\r\n[ \"$(ctx operation retry-number)\" = 1 ] || ctx retry-operation soon @0\r\necho last words é; exit 3\r\n",
        "if (-not (ctx operation retry-number)) { ctx retry-operation soon '@0'; exit 1 }\r\n'last words é'; exit 3\r\n");
    VERIFY_FAILS(host.install(), "soon", "exited with status 3", "last words é");
}

void HostOperationsTest::timeLimitEndsTheScript()
{
    QFETCH(QByteArray, method);
    Hosted host({.method = method, .operation = ", timeout: 1"});
    host.setScript("setsid -f sleep 987; sleep 987 & timeout 987 env -i sleep 987",
                   "& (Get-Command sleep -CommandType Application)[0] 987");
    VERIFY_FAILS(host.install(), "timed out after 1 s");
    QTRY_VERIFY_WITH_TIMEOUT(!host.hostProcesses().join().contains("sleep 987"), patience);
}

void HostOperationsTest::cancelEndsTheScript()
{
    QFETCH(QByteArray, method);
    Hosted host({.method = method});
    host.setWaitingScript();
    const auto install = host.beginInstall();
    QTRY_VERIFY_WITH_TIMEOUT(host.isWaiting(), patience);
    QTRY_VERIFY_WITH_TIMEOUT(host.project().log().contains(" before\n"), patience);
    QVERIFY(host.agent()["operation"].string().endsWith(" create"));
    const QString execution = host.project().lastExecution()["id"].string();
    VERIFY_EXIT(host.project().run({"executions", "cancel", execution, "--kill"}), 0);
    VERIFY_EXIT(Project::finish(*install), 1);
    QVERIFY(!isAlive(readFile(host.home("script-pid")).trimmed().toLongLong()));

    host.letGo();
    VERIFY_EXIT(host.project().run({"executions", "resume", execution}), 0);
    QCOMPARE(readFile(host.home("trace")), QByteArray("ran\nran\n"));
}

void HostOperationsTest::daemonOutlivesItsScript()
{
    Hosted host({});
    const QByteArray daemon = "(while :; do echo noise; echo >> ~/beats; sleep 0.05; done) &";
    host.setScript(daemon, "Start-Process sh '-c \"" + daemon + "\"'");
    VERIFY_EXIT(host.install(), 0);
    VERIFY_EXIT(host.project().run({"agents", "restart", "-d", "demo"}), 0);
    const qint64 beats = QFileInfo(host.home("beats")).size();
    QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(host.home("beats")).size() > beats + 3, patience);
}

CYANO_TEST(HostOperationsTest)

} // namespace cyano::test

#include "operations_test.moc"
