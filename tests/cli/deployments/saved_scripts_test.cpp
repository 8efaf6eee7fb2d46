#include "tests/cli/deployments/project.h"

#include <QDir>
#include <QStringEncoder>

#include <csignal>

namespace cyano::test {

/// What scripts are given: their own text, their neighbours, folders, arguments and inputs.
class SavedScriptsTest : public QObject
{
    Q_OBJECT

private slots:
    void lineEndingsChangeNothing();
    void scriptOutsideTheBlueprintKeepsItsNeighbours();
    void utf16IsRefusedBeforehand();
    void folderArrivesWhole();
    void folderThatIsNotWholeIsRefused();
    void largeBlueprintKeepsTheFolderThatIsNamed();
    void ctxReadsItsOptionsAsCloudifys();
    void ctxHasCloudifysWords();
    void secretIsOneUntouchedArgument();
    void secretArgumentChangesNothingElse_data();
    void secretArgumentChangesNothingElse();
    void wordThatEqualsASecretIsNoSecret();
    void copyOfTheStateLeavesTheDownloads();
    void timeLimitEndsEveryDescendant();
    void resumeEndsAScriptThatClearedItsEnvironment();
    void inputsArriveAsTypedInLaterRunsToo();
    void failedOutputIsStatusOne();
};

// Apart from the class, because moc trips over the scripts.

namespace {

QByteArray savedJob(const QByteArray &operation)
{
    return "\n  job: {type: cloudify.nodes.Root, interfaces: {cloudify.interfaces.lifecycle: {create: "
           + operation + "}}}";
}

} // namespace

void SavedScriptsTest::lineEndingsChangeNothing()
{
    const Project project(savedJob("bin/main"));
    project.write("bin/main",
                  "#!/bin/bash -e\nhere=$(dirname \"$(readlink -f \"$0\")\")\r\n"
                  ". \"$here/../lib/my words.conf\"\r\nsettings=$here/settings\r\n. \"$settings\"\n"
                  ". \"$(ctx download-resource fetched.txt)\"\r\n"
                  "echo \"$a $b $c $(\"$here/tool\")\" >> \"$FLAGS/trace\"\r\n"
                  "cp \"$here/data.csv\" \"$FLAGS\"; ctx download-resource bin/data.csv \"$FLAGS/got\"\r");
    project.write("lib/my words.conf", "\xEF\xBB\xBF"
                                       "a=1\r\n");
    project.write("bin/settings", "b=2\r\n");
    project.write("fetched.txt", "c=3\r\n");
    project.write("bin/tool", "#!/bin/sh\r\necho 4\r\n");
    project.write("bin/data.csv", "x,y\r\n");
    VERIFY_EXIT(project.install(), 0);
    VERIFY_EXIT(project.start("execute_operation", {"operation=cloudify.interfaces.lifecycle.create"}), 0);
    QCOMPARE(project.trace(), QStringList(2, "1 2 3 4"));
    for (const char *copy : {"../flags/data.csv", "../flags/got"})
        QCOMPARE(readFile(project.path(QString::fromLatin1(copy))), "x,y\r\n");
}

void SavedScriptsTest::scriptOutsideTheBlueprintKeepsItsNeighbours()
{
    const QTemporaryDir outside;
    const QString script =
        writeFile(outside.filePath("run.sh"),
                  "cd \"${0%/*}\"\n. ./lib.sh\r\necho \"$a $(cat word)\" >> \"$FLAGS/trace\"\r\n");
    writeFile(outside.filePath("lib.sh"), "a=1\r\n");
    writeFile(outside.filePath("word"), "two");
    const Project project(
        savedJob("{implementation: script.script_runner.tasks.run, executor: central_deployment_agent, "
                 "inputs: {script_path: '"
                 + script.toUtf8() + "'}}"));
    VERIFY_EXIT(project.install(), 0);
    QCOMPARE(project.trace(), QStringList{"1 two"});
}

void SavedScriptsTest::utf16IsRefusedBeforehand()
{
    const QByteArray marked =
        QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(u"true\n");
    const Project project(savedJob("main.sh"));
    project.write("main.sh", QStringEncoder(QStringEncoder::Utf16BE)(u"true\n"));
    VERIFY_FAILS(project.install(), "main.sh is saved as UTF-16", "Nothing was run");
    project.write("main.sh", ". \"$(dirname \"$0\")/lib.sh\"");
    project.write("lib.sh", marked);
    VERIFY_FAILS(project.install(), "lib.sh is saved as UTF-16", "Nothing was run");
}

void SavedScriptsTest::folderArrivesWhole()
{
    Project project(savedJob("{implementation: get.sh, inputs: {user: {get_secret: user}}}"));
    project.environment.insert("CYANO_SECRET_user", "postgres");
    project.write("get.sh", R"sh(umask 022; cd "$(ctx download-directory site)" || exit
find . -mindepth 1 -printf '%P %y %m\n' | LC_ALL=C sort >> "$FLAGS/trace")sh");
    project.write("site/db.conf", "user postgres");
    project.write("site/run", "");
    project.write("site/.git/HEAD", "");
    QVERIFY(QDir().mkpath(project.path("site/empty")) && QFile::link("run", project.path("site/link")));
    QCOMPARE(QProcess::execute(
                 "sh", {"-c", R"(cd "$0" && chmod -R u=rwX,go=rX . && chmod 755 run && chmod 600 db.conf)",
                        project.path("site")}),
             0);
    VERIFY_EXIT(project.install(), 0);
    QCOMPARE(project.trace(), (QStringList{".git d 755", ".git/HEAD f 644", "db.conf f 600", "empty d 755",
                                           "link f 755", "run f 755"}));
}

void SavedScriptsTest::folderThatIsNotWholeIsRefused()
{
    Project project(savedJob("{implementation: get.sh, inputs: {token: {get_secret: token}}}"));
    project.environment.insert("CYANO_SECRET_token", "a-long-token");
    project.write("get.sh",
                  R"(for name in one two ..; do ctx download-directory "$name" got; done; test -e got)");
    project.write("one/forgotten", "a-long-token");
    project.write("two/fine", "");
    QVERIFY(QFile::link("nowhere", project.path("two/broken")));
    VERIFY_FAILS(project.install(), "'one' cannot be given whole", "'two' cannot be given whole",
                 "two/broken", "'..' cannot be given whole");
}

void SavedScriptsTest::largeBlueprintKeepsTheFolderThatIsNamed()
{
    const Project project(savedJob("get.sh"));
    project.write("get.sh", R"sh(ls "$(ctx download-directory site)" >> "$FLAGS/trace"
ctx get-resource other/a; name=other; ctx download-directory "$name")sh");
    for (const char *file : {"site/a", "site/b", "other/a", "other/b"})
        project.write(QString::fromLatin1(file), "");
    QFile film(project.path("film.mkv"));
    QVERIFY(film.open(QIODevice::WriteOnly) && film.resize(qint64(1) << 30));
    VERIFY_FAILS(project.install(), "'other' cannot be given whole");
    QCOMPARE(project.trace(), (QStringList{"a", "b"}));
}

void SavedScriptsTest::ctxReadsItsOptionsAsCloudifys()
{
    const Project project(savedJob("set.sh"));
    project.write("set.sh", R"sh(set -e
ctx --timeout=60 --json-arg-prefix=% instance runtime-properties a @home
ctx instance runtime-properties b %1 --json-arg % -t5
ctx -- instance runtime-properties c -j
ctx instance runtime-properties d -- --
ctx instance runtime-properties e "$(ctx -jt 5 node id)"
ctx instance runtime-properties f -tall
url=$CTX_SOCKET_URL; CTX_SOCKET_URL= ctx --socket-url="$url" instance runtime-properties g -1
ctx --help | grep -q json-arg-prefix
! ctx --timeout soon node id)sh");
    VERIFY_EXIT(project.install(), 0);
    QCOMPARE(project.instance("job")["runtime_properties"],
             yamlValue(R"({a: '@home', b: 1, c: -j, d: '--', e: '"job"', f: -tall, g: '-1'})"));
}

void SavedScriptsTest::ctxHasCloudifysWords()
{
    const Project project(R"(
  db: {type: cloudify.nodes.Root}
  app:
    type: cloudify.nodes.Root
    interfaces: {cloudify.interfaces.lifecycle: {start: {implementation: say.py, timeout: 90}}}
    relationships:
      - type: cloudify.relationships.depends_on
        target: db
        source_interfaces: {cloudify.interfaces.relationship_lifecycle: {preconfigure: say.sh}}
        target_interfaces: {cloudify.interfaces.relationship_lifecycle: {postconfigure: say.sh}})");
    project.write("say.sh", R"sh(set -e
for words in 'bootstrap-context resources-prefix' 'plugin properties' provider-context 'capabilities get-all' \
    workflow-parameters task-target 'deployment creator' local-deployment-workdir; do ctx $words; done
echo "$(ctx operation relationship) $(ctx tenant name) $(ctx deployment display-name)" >> "$FLAGS/trace")sh");
    project.write("say.py", R"py(import os
from cloudify import ctx
with open(os.environ["FLAGS"] + "/trace", "a") as trace:
    print(ctx.resume, ctx.operation.relationship, ctx.timeout, ctx.provider_context, ctx.bootstrap_context.cloudify_agent.user,
          ctx.plugin.properties, type(ctx.workflow_parameters).__name__, file=trace))py");
    VERIFY_EXIT(project.install(), 0);
    QCOMPARE(project.trace(), (QStringList{"source default_tenant demo", "target default_tenant demo",
                                           "False None 90 {} None {} dict"}));
}

void SavedScriptsTest::secretIsOneUntouchedArgument()
{
    Project project(savedJob(R"({implementation: say.sh, inputs: {process: {args: [
      two words, &s {get_secret: s}, {concat: ["-u me --password=", *s]}, {concat: ["'a ", *s, "'"]},
      {concat: ['"$FLAGS_UNSET', *s, ' b"']}, {get_secret: short}]}}})"));
    const QString secret = R"(a'b "c" $HOME;`id` \ *)";
    project.environment.insert("CYANO_SECRET_s", secret);
    project.environment.insert("CYANO_SECRET_short", "; x");
    project.write("say.sh", "#!/bin/bash -e\nprintf '%s\\n' \"$@\" >> \"$FLAGS/trace\"\nfalse\ntrue\n");
    VERIFY_FAILS(project.install(), "exited with status 1");
    QCOMPARE(project.trace(), (QStringList{"two", "words", secret, "-u", "me", "--password=" + secret,
                                           "a " + secret, secret + " b", "; x"}));
}

void SavedScriptsTest::secretArgumentChangesNothingElse_data()
{
    QTest::addColumn<QByteArray>("script");
    const QByteArray main =
        R"sh(main() { echo "$# $1 ${0##*/} $(env | grep -cE '^(CYANO_(ARG|ST|COM|BASH)|BASH_ENV)')"; }
! grep -qa -e "$2" /proc/$$/cmdline /proc/$PPID/cmdline || exit
)sh";
    QTest::newRow("bash")
        << "#!/usr/bin/env bash\n" + main
               + R"sh((return 0 2>/dev/null) || { [ "$BASH_SOURCE" = "$0" ] && main "$@"; })sh";
    QTest::newRow("sh") << main + R"(main "$@")";
}

void SavedScriptsTest::secretArgumentChangesNothingElse()
{
    QFETCH(QByteArray, script);
    Project project(savedJob(R"({implementation: say.sh, inputs: {process: {args: [
      db, {get_secret: s}, '|', cat, '>>', $FLAGS/trace, '&&', echo, after, '>>', $FLAGS/trace]}}})"));
    project.environment.insert("CYANO_SECRET_s", "open sesame");
    project.environment.remove("BASH_ENV");
    project.write("say.sh", script);
    VERIFY_EXIT(project.install(), 0);
    QCOMPARE(project.trace(), (QStringList{"2 db say.sh 0", "after"}));
}

void SavedScriptsTest::wordThatEqualsASecretIsNoSecret()
{
    Project project(
        savedJob("{implementation: admin.pl, inputs: {user: {get_secret: user}, process: {args: [admin]}}}"));
    project.environment.insert("CYANO_SECRET_user", "admin");
    project.write("admin.pl", "#!/usr/bin/env perl\nexit($ARGV[0] ne 'admin');\n");
    VERIFY_EXIT(project.install(), 0);
}

void SavedScriptsTest::copyOfTheStateLeavesTheDownloads()
{
    Project project(savedJob("get.sh"));
    project.write("get.sh", R"sh(ctx download-directory get.sh; ctx download-resource .
echo "$(ctx download-resource get.sh)" >> "$FLAGS/trace")sh");
    const Ran installed = project.install();
    QVERIFY2(installed.err.contains("is a file, not a folder")
                 && installed.err.contains("is a folder, not a file"),
             installed.said());
    const QString download = project.trace().value(0);
    QCOMPARE(QProcess::execute("cp", {"-a", project.home(), project.home() + "-copy"}), 0);
    project.environment.insert("CYANO_HOME", project.home() + "-copy");
    VERIFY_EXIT(project.run({"uninstall", "demo"}), 0);
    QVERIFY(QFileInfo::exists(download));
    project.environment.insert("CYANO_HOME", project.home());
    VERIFY_EXIT(project.run({"uninstall", "demo"}), 0);
    QVERIFY(!QFileInfo::exists(download));
}

void SavedScriptsTest::timeLimitEndsEveryDescendant()
{
    const Project project(savedJob("{implementation: spawn.sh, timeout: 3}"));
    project.write("spawn.sh", R"sh(stay='trap "" TERM; echo $$ >> "$0"; exec sleep 600'
env -i setsid -f /bin/sh -c "$stay" "$FLAGS/trace" >/dev/null 2>&1
timeout 600 sh -c "$stay" "$FLAGS/trace")sh");
    VERIFY_FAILS(project.install(), "timed out");
    QCOMPARE(project.trace().size(), 2);
    for (const QString &pid : project.trace())
        QTRY_VERIFY_WITH_TIMEOUT(!isAlive(pid.toLongLong()), patience);
}

void SavedScriptsTest::resumeEndsAScriptThatClearedItsEnvironment()
{
    const Project project(savedJob("hide.sh"));
    project.write("hide.sh", R"sh([ -z "$(ctx resume)" ] || exit 0
stay='echo $$ >> "$0"; while [ -e "$0" ]; do sleep 0.05; done'
env -i setsid -f /bin/sh -c "$stay" "$FLAGS/trace"
exec env -i /bin/sh -c "$stay" "$FLAGS/trace")sh");
    const auto install = project.launch(Project::installation);
    QTRY_COMPARE_WITH_TIMEOUT(project.trace().size(), 2, patience);
    const qint64 runner = runnerOf(*install);
    QVERIFY(runner != 0);
    ::kill(pid_t(runner), SIGKILL);
    VERIFY_EXIT(Project::finish(*install), 1);
    for (const QString &pid : project.trace())
        QVERIFY(isAlive(pid.toLongLong()));
    VERIFY_EXIT(project.run({"executions", "resume", project.lastExecution()["id"].string()}), 0);
    for (const QString &pid : project.trace())
        QVERIFY(!isAlive(pid.toLongLong()));
}

void SavedScriptsTest::inputsArriveAsTypedInLaterRunsToo()
{
    const Project project(
        savedJob(
            "{implementation: say.sh, inputs: {a: {get_input: a}, b: {get_input: b}, c: {get_input: c}}}")
        + "\ninputs: {a: {type: string}, b: {type: string, default: 0755}, c: {}}");
    project.write("say.sh", R"(echo "$a $b $c" >> "$FLAGS/trace")");
    project.write("inputs.yaml", "a: 3.10\nc: 0xffffffffffffffffff");
    const Ran installed = project.install({"-i", "inputs.yaml"});
    QVERIFY2(installed.status == 0 && installed.err.contains("inputs.yaml:2:4: warning")
                 && !installed.err.contains("0xfff"),
             installed.said());
    VERIFY_EXIT(project.start("execute_operation", {"operation=cloudify.interfaces.lifecycle.create"}), 0);
    QCOMPARE(project.trace(), QStringList(2, "3.10 0755 4722366482869645213695"));
}

void SavedScriptsTest::failedOutputIsStatusOne()
{
    Project project(twoTiers);
    VERIFY_EXIT(project.install(), 0);
    for (const char *redirection : {"exec >/dev/full", "exec >&-"}) {
        project.prelude = QString::fromLatin1(redirection);
        for (const char *line : {"--version", "plan blueprint.yaml", "deployments outputs demo --json",
                                 "events list -d demo", "events list -d demo --json"})
            VERIFY_FAILS(project.run(QString::fromLatin1(line).split(u' ')),
                         "Standard output cannot be written");
    }
}

CYANO_TEST(SavedScriptsTest)

} // namespace cyano::test

#include "saved_scripts_test.moc"
