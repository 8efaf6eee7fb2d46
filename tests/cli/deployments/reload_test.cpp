#include "core/deployment/engine/journal.h"
#include "core/deployment/engine/revisions.h"
#include "core/deployment/engine/snapshot.h"
#include "core/system/secrets/vault.h"
#include "tests/cli/deployments/project.h"

#include <QDir>

namespace cyano::test {

/// Taking edited files into a deployment, and errors that lead to those files.
class ReloadTest : public QObject
{
    Q_OBJECT

private slots:
    void errorNamesTheUsersLine_data();
    void errorNamesTheUsersLine();
    void namingTheLineChangesNothingForAScript();
    void resumeRunsTheEditAndNothingElse();
    void brokenDeleteIsMended();
    void sameFolderMakesNoRevision();
    void commentAndNewFileAreReloaded();
    void refusalChangesNothing_data();
    void refusalChangesNothing();
    void earlierFailureCanStillBeResumed();
    void fileWithASecretStaysOut();
    void deleteThatStopsAnUpdateIsMended();
    void olderRevisionTakesOnlyEditsToFilesItShared();
    void stuckInstanceTakesAScriptThatAnUpdateHasStored();
    void stuckInstanceTakesAScriptFromAMovedFolder();
    void stuckInstanceWhoseScriptHasGoneSaysHowToReplaceIt();
    void noReloadIsAdvisedAfterGoingBack();
};

namespace {

const QByteArray mendedScript = "#!/bin/sh\necho mended >> \"$FLAGS/trace\"\n";

/// `app` follows the healthy `db`, and has a script of its own for one operation.
class Mendable : public Project
{
public:
    explicit Mendable(const QByteArray &operation = "start", const QByteArray &script = "own.sh")
        : Project(R"(
  db: {type: Part}
  app:
    type: Part
    relationships: [{type: cloudify.relationships.depends_on, target: db}]
    interfaces: {cloudify.interfaces.lifecycle: {)"
                  + operation + ": " + script + "}}")
    {
        write(QString::fromUtf8(script), "#!/bin/sh\nexit 3\n");
    }

    Ran resume(const QStringList &more = {}) const
    {
        return run(QStringList{"executions", "resume", lastExecution()["id"].string()} + more);
    }
    void edit(const QByteArray &from, const QByteArray &to) const
    {
        write("blueprint.yaml", readFile(path("blueprint.yaml")).replace(from, to));
    }
    engine::Deployed deployed() const { return *engine::loadDeployed(**store::Store::open(home()), "demo"); }
    QStringList stagedFolders() const
    {
        return QDir(store::folderOf(deployed().record)).entryList({"reload-*"});
    }
};

} // namespace

void ReloadTest::errorNamesTheUsersLine_data()
{
    QTest::addColumn<QByteArray>("script");
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("place");
    const auto row = [](const char *name, const QByteArray &script, const QByteArray &text,
                        const char *place) {
        QTest::newRow(name) << script << text << QString::fromUtf8(place);
    };
    row("bash", "own.sh", "#!/bin/bash\necho one\nehco two\n", "own.sh:3");
    row("sh", "own.sh", "#!/bin/sh\nehco two\n", "own.sh:2");
    row("syntax", "own.sh", "#!/bin/bash\n\n\nfi\n", "own.sh:4");
    row("silent under set -e", "own.sh", "#!/usr/bin/env bash\nset -eu\nfalse || true\nfalse\ntrue\n",
        "own.sh:4");
    row("aborted", "own.sh", "#!/bin/bash -e\n\nctx abort-operation 'No room'\n", "own.sh:3");
    row("CRLF", "own.sh", "#!/bin/bash\r\nehco two\r\n", "own.sh:2");
    row("sourced", "bin/own.sh", "#!/bin/bash\n. \"$(dirname \"$0\")/../lib.sh\"\n", "lib.sh:2");
    row("Python", "own.py", "import json\n\njson.loads('{')\n", "own.py:3");
    row("Python gives up", "own.py",
        "from cloudify.exceptions import NonRecoverableError\nraise NonRecoverableError('No room')\n",
        "own.py:2");
}

void ReloadTest::errorNamesTheUsersLine()
{
    QFETCH(QByteArray, script);
    QFETCH(QByteArray, text);
    QFETCH(QString, place);
    const Mendable project("start", script);
    project.write(QString::fromUtf8(script), text);
    project.write("lib.sh", "true\nehco two\n");
    const QString line = "At " + project.path(place) + u'\n';
    const Ran first = project.install();
    VERIFY_FAILS(first, line, "After editing a script: cyano executions resume");

    // A later revision's copy lies elsewhere.
    project.write("note.txt", "new");
    const Ran second = project.resume({"--reload"});
    VERIFY_FAILS(second, line, "Reloaded note.txt");
    QVERIFY(QString(project.lastExecution()["error"].string() + u'\n').contains(line));
    for (const QString &shown :
         {first.err, second.err, project.run({"events", "list", "-d", "demo", "--json"}).out,
          project.run({"executions", "list", "-d", "demo", "--json"}).out})
        QVERIFY2(!shown.contains(project.home()), qPrintable(shown));
}

void ReloadTest::namingTheLineChangesNothingForAScript()
{
    const Mendable project;
    project.write("own.sh", "#!/bin/bash\nfalse\necho \"$? ${BASH_ENV-unset}\" >> \"$FLAGS/trace\"\n"
                            "trap 'echo own trap >> \"$FLAGS/trace\"' ERR\nfalse\ntrue\n");
    VERIFY_EXIT(project.install(), 0);
    QCOMPARE(project.trace().last(2), (QStringList{"1 unset", "own trap"}));
    QVERIFY(!project.log().contains("failed"));
}

void ReloadTest::resumeRunsTheEditAndNothingElse()
{
    const Mendable project;
    VERIFY_EXIT(project.install(), 1);
    project.takeTrace();
    project.write("own.sh", mendedScript);
    VERIFY_FAILS(project.resume(), "lacks your edits to own.sh", "To use them, resume with --reload",
                 "To use them: cyano executions resume");
    QCOMPARE(project.trace(), QStringList());

    VERIFY_EXIT(project.resume({"--reload"}), 0);
    QCOMPARE(project.trace(), QStringList("mended"));
    QCOMPARE(project.states(), (QStringList{"app started", "db started"}));
    QCOMPARE(project.query({"executions", "list", "-d", "demo"}).list().size(), 1);
    QCOMPARE(project.deployed().topology.revisions().keys(), QList<int>{2});
    QCOMPARE(project.stagedFolders(), QStringList());

    // The new revision needs the folder no more than the first did.
    QVERIFY(QFile::remove(project.path("step.sh")) && QFile::remove(project.path("blueprint.yaml")));
    VERIFY_EXIT(project.run({"uninstall", "demo"}), 0);
    QCOMPARE(project.trace().last(), "db delete");
}

void ReloadTest::brokenDeleteIsMended()
{
    const Mendable project("delete");
    VERIFY_EXIT(project.install(), 0);
    VERIFY_FAILS(project.run({"uninstall", "demo"}), "--reload");
    project.takeTrace();
    project.write("own.sh", mendedScript);
    VERIFY_EXIT(project.run({"uninstall", "demo", "--reload"}), 0);
    QCOMPARE(project.trace(), (QStringList{"mended", "db stop", "db delete"}));
}

void ReloadTest::sameFolderMakesNoRevision()
{
    const Mendable project;
    project.write("own.sh", "#!/bin/sh\necho made > \"$(dirname \"$0\")/made.txt\"\nexit 3\n");
    VERIFY_EXIT(project.install(), 1);
    for (const char *name : {"own.sh~", ".own.sh.swp", "blueprint.yaml.layout", ".git/HEAD"})
        project.write(QString::fromLatin1(name), "text");
    project.write("own.sh", readFile(project.path("own.sh")));
    VERIFY_FAILS(project.resume({"--reload"}), "nothing to reload", "After editing a script");
    QCOMPARE(project.deployed().record.revision, 1);
}

void ReloadTest::commentAndNewFileAreReloaded()
{
    const Mendable project;
    VERIFY_EXIT(project.install(), 1);
    project.takeTrace();
    project.edit("node_types:", "# A comment\nnode_types:");
    project.write("own.sh", "#!/bin/sh\n. \"$(dirname \"$0\")/lib.sh\"\n");
    project.write("lib.sh", mendedScript);
    VERIFY_EXIT(project.run({"executions", "start", "install", "-d", "demo", "--reload"}), 0);
    QCOMPARE(project.trace(), QStringList("mended"));
    QVERIFY(project.log().contains("Reloaded blueprint.yaml, lib.sh, own.sh"));
    QVERIFY(project.deployed().blueprint().document().file()->text().contains("# A comment"));
}

void ReloadTest::refusalChangesNothing_data()
{
    QTest::addColumn<QString>("fault");
    QTest::addColumn<QString>("message");
    QTest::newRow("a value") << "value" << "cyano deployments update demo";
    QTest::newRow("a new input") << "input" << "cyano deployments update demo";
    QTest::newRow("an error") << "error" << "The blueprint has errors";
    QTest::newRow("a script that has gone") << "script" << "own.sh";
    QTest::newRow("a script that cannot run") << "encoding" << "UTF-16";
    QTest::newRow("a blueprint that has gone") << "gone" << "is no longer there";
    QTest::newRow("a full disk") << "disk" << "Nothing was reloaded";
}

void ReloadTest::refusalChangesNothing()
{
    QFETCH(QString, fault);
    QFETCH(QString, message);
    Mendable project;
    VERIFY_EXIT(project.install(), 1);
    project.takeTrace();
    const QByteArray blueprint = readFile(project.path("blueprint.yaml"));
    project.write("own.sh", fault == u"encoding" ? QByteArray("\xff\xfe#\0", 4) : mendedScript);
    if (fault == u"value")
        project.edit("default: plain", "default: fancy");
    if (fault == u"input")
        project.edit("node_types:", "inputs: {size: {}}\nnode_types:");
    if (fault == u"error")
        project.edit("db: {type: Part}", "db: {type: Prat}");
    if (fault == u"script" || fault == u"gone")
        QVERIFY(
            QFile::remove(project.path(QString::fromLatin1(fault == u"gone" ? "blueprint.yaml" : "own.sh"))));
    if (fault == u"disk") {
        project.write("large", QByteArray(8'000'000, 'x'));
        project.prelude = "trap '' XFSZ; ulimit -f 4000";
    }
    const Ran refused = project.resume({"--reload"});
    VERIFY_FAILS(refused, message);
    QVERIFY2(fault == u"disk" || !refused.err.contains(project.home()), refused.said());
    QCOMPARE(project.trace(), QStringList());
    QCOMPARE(project.deployed().record.revision, 1);
    QCOMPARE(project.stagedFolders(), QStringList());

    project.prelude.clear();
    project.write("blueprint.yaml", blueprint);
    project.write("own.sh", mendedScript);
    VERIFY_EXIT(project.resume({"--reload"}), 0);
    QCOMPARE(project.trace(), QStringList("mended"));
}

void ReloadTest::earlierFailureCanStillBeResumed()
{
    const Mendable project;
    VERIFY_EXIT(project.install(), 1);
    const QString install = project.lastExecution()["id"].string();
    project.write("own.sh", mendedScript);
    VERIFY_EXIT(project.run({"executions", "start", "execute_operation", "-d", "demo", "-p",
                             "operation=configure", "-p", "node_ids=[db]", "--reload"}),
                0);
    project.takeTrace();
    VERIFY_EXIT(project.run({"executions", "resume", install}), 0);
    QCOMPARE(project.trace(), QStringList("mended"));
}

void ReloadTest::fileWithASecretStaysOut()
{
    Mendable project;
    project.edit("db: {type: Part}", "db: {type: Part, properties: {setting: {get_secret: key}}}");
    project.environment.insert("CYANO_SECRET_key", "correct-horse-battery");
    VERIFY_EXIT(project.install(), 1);
    project.write("own.sh", mendedScript);
    project.write("keys.txt", "key=correct-horse-battery");
    const Ran resumed = project.resume({"--reload"});
    VERIFY_EXIT(resumed, 0);
    QVERIFY2(resumed.err.contains("secret-in-file"), resumed.said());
    QCOMPARE(project.filesWith("correct-horse-battery"), QStringList());
}

void ReloadTest::deleteThatStopsAnUpdateIsMended()
{
    const Mendable project("delete");
    VERIFY_EXIT(project.install(), 0);
    project.edit("  app:", "  successor:");
    VERIFY_FAILS(project.run({"deployments", "update", "demo", "-b", "blueprint.yaml"}), "--reload");
    project.takeTrace();
    project.write("own.sh", mendedScript);
    VERIFY_EXIT(project.resume({"--reload"}), 0);
    QCOMPARE(project.trace(),
             (QStringList{"mended", "successor create", "successor configure", "successor start"}));
    QCOMPARE(project.states(), (QStringList{"db started", "successor started"}));
    QCOMPARE(project.deployed().topology.revisions().size(), 1);
}

void ReloadTest::olderRevisionTakesOnlyEditsToFilesItShared()
{
    const Mendable project("delete");
    project.write("note.txt", "first");
    VERIFY_EXIT(project.install(), 0);

    // As an update leaves it when it has moved `db`, and has yet to take `app` down.
    {
        const auto store = std::move(*store::Store::open(project.home()));
        engine::Deployed deployment = project.deployed();
        const model::Revision first = deployment.topology.revision();
        QVERIFY(engine::addRevision(*store, deployment, first, [&](const QString &folder) {
            const Result<> copied = engine::copySnapshot(first.folder, folder);
            writeFile(engine::pathInSnapshot(folder, project.path("note.txt")), "second");
            return copied;
        }));
        const model::Execution none;
        secrets::Vault vault(secrets::Keychain(QString()), secrets::Vault::Reach::Nothing);
        const dsl::NodeInstance db = *deployment.topology.find(deployment.topology.instancesOf("db").first());
        engine::Journal(*store, deployment, none, vault).moveInstance(db, 2);
        QVERIFY(store->commit());
    }
    const QByteArray says =
        "#!/bin/sh\necho \"$(ctx node id) $(ctx get-resource note.txt)\" >> \"$FLAGS/trace\"\n";
    project.write("own.sh", says);
    project.write("step.sh", says);
    project.write("note.txt", "third");
    project.takeTrace();
    const Ran ran = project.run({"uninstall", "demo", "--reload"});
    VERIFY_EXIT(ran, 0);
    QVERIFY2(ran.err.contains("still on revision 1 keep their own version of note.txt."), ran.said());
    QCOMPARE(project.trace(), (QStringList{"app first", "app first", "db third", "db third"}));
}

void ReloadTest::stuckInstanceTakesAScriptThatAnUpdateHasStored()
{
    const Mendable project("delete");
    VERIFY_EXIT(project.install(), 0);
    project.edit("  app:", "  successor:");
    const QStringList update = {"deployments", "update", "demo"};
    VERIFY_EXIT(project.run(update), 1);
    project.write("own.sh", "#!/bin/sh\n. \"$(dirname \"$0\")/lib.sh\"\n");
    project.write("lib.sh", mendedScript);
    VERIFY_FAILS(project.run(update), "is still on revision 1", "To replace the failing script");
    project.takeTrace();
    VERIFY_EXIT(project.resume({"--reload"}), 0);
    QVERIFY(project.log().contains("Reloaded own.sh for the instances that are still on revision 1"));
    QCOMPARE(project.trace(),
             (QStringList{"mended", "successor create", "successor configure", "successor start"}));

    const ValueList revisions = project.query({"deployments", "revisions", "demo"}).list();
    QCOMPARE(revisions.size(), 5);
    QCOMPARE(revisions[2]["reload_of"], Value());
    QCOMPARE(revisions[3]["reload_of"], Value(1));
    QCOMPARE(revisions[3]["in_force"], Value(false));
    QCOMPARE(revisions[4]["reload_of"], Value(3));
    QCOMPARE(revisions[4]["in_force"], Value(true));
}

void ReloadTest::stuckInstanceTakesAScriptFromAMovedFolder()
{
    const Mendable project("delete");
    VERIFY_EXIT(project.install(), 0);
    QVERIFY(QDir().mkpath(project.path("../moved")));
    for (const QString &name : QStringList{"blueprint.yaml", "step.sh", "own.sh"})
        QVERIFY(QFile::rename(project.path(name), project.path("../moved/" + name)));
    const Ran failed = project.run({"uninstall", "demo"});
    VERIFY_FAILS(failed, "is no longer there", "-b FILE");
    QVERIFY2(!failed.err.contains("--reload"), failed.said());
    VERIFY_FAILS(project.run({"deployments", "update", "demo", "--preview"}), project.path("blueprint.yaml"),
                 "-b FILE");

    project.write("../moved/own.sh", mendedScript);
    VERIFY_FAILS(project.run({"deployments", "update", "demo", "-b", "../moved/blueprint.yaml"}), "--reload");
    project.takeTrace();
    VERIFY_EXIT(project.run({"uninstall", "demo", "--reload"}), 0);
    QCOMPARE(project.trace(), (QStringList{"mended", "db stop", "db delete"}));
}

void ReloadTest::stuckInstanceWhoseScriptHasGoneSaysHowToReplaceIt()
{
    const Mendable project("delete");
    VERIFY_EXIT(project.install(), 0);
    project.edit("  app:", "  successor:");
    project.edit("own.sh", "step.sh");
    QVERIFY(QFile::remove(project.path("own.sh")));
    VERIFY_EXIT(project.run({"deployments", "update", "demo"}), 1);
    VERIFY_FAILS(project.resume({"--reload"}), "Revision 1's copy of own.sh has failed", "put a mended file");
    project.write("own.sh", mendedScript);
    VERIFY_EXIT(project.resume({"--reload"}), 0);
}

void ReloadTest::noReloadIsAdvisedAfterGoingBack()
{
    const Mendable project("delete");
    VERIFY_EXIT(project.install(), 0);
    project.edit("db: {type: Part}", "db: {type: Part, properties: {setting: fancy}}");
    VERIFY_EXIT(project.run({"deployments", "update", "demo"}), 0);
    project.fail("db create");
    const Ran back = project.run({"deployments", "update", "demo", "--to-revision", "1"});
    for (const Ran &ran : {back, project.resume()}) {
        VERIFY_FAILS(ran, "differs in meaning");
        QVERIFY2(!ran.err.contains("--reload"), ran.said());
    }
    QCOMPARE(project.stagedFolders(), QStringList());
}

CYANO_TEST(ReloadTest)

} // namespace cyano::test

#include "reload_test.moc"
