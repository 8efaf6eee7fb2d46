#include "core/base/json.h"
#include "core/deployment/engine/evaluator.h"
#include "core/deployment/engine/journal.h"
#include "core/deployment/engine/revisions.h"
#include "core/deployment/engine/snapshot.h"
#include "core/deployment/store/plan_format.h"
#include "core/deployment/store/revision_files.h"
#include "core/system/platform/run_lock.h"
#include "core/system/secrets/vault.h"
#include "tests/cli/deployments/project.h"

#include <QDirIterator>

#include <filesystem>

using namespace cyano;
using namespace cyano::test;

namespace {

/// Its nodes say, as they are deleted, which script, resource and input they see.
class Edited : public Project
{
public:
    Edited()
        : Project(R"(
  db: &speaker
    type: Part
    interfaces:
      cloudify.interfaces.lifecycle:
        delete: {implementation: say.sh, inputs: {word: {get_input: word}}}
  app:
    <<: *speaker
    relationships: [{type: linked, target: db}, {type: linked, target: gone}]
  gone: *speaker
inputs:
  word: {type: string}
  size: {default: 1})")
    {
        writeScripts("first");
    }

    /// Also takes out `gone`, and puts another relationship first.
    void edit() const
    {
        writeScripts("second");
        write("blueprint.yaml", readFile(path("blueprint.yaml"))
                                    .replace("  gone: *speaker\n", "")
                                    .replace(", {type: linked, target: gone}", "")
                                    .replace("[{type: linked", "[{type: cloudify.relationships.depends_on, "
                                                               "target: db}, {type: linked"));
    }

    /// The folder as it is now, planned by way of a deployment that is never installed.
    model::Revision draft(store::Store &store) const
    {
        const Ran ran = run({"deployments", "create", "draft", "-b", "blueprint.yaml", "-i", "word=new"});
        if (ran.status != 0)
            qFatal("%s", ran.said());
        return **store.revision(*store.deployment("draft"), 1);
    }

private:
    void writeScripts(const QByteArray &edition) const
    {
        write("note.txt", edition);
        write("say.sh", "echo \"$(ctx node id) " + edition
                            + " $(ctx get-resource note.txt) $word\" >> \"$FLAGS/trace\"\r\n");
    }
};

Result<> addCopy(store::Store &store, engine::Deployed &deployment, const model::Revision &revision)
{
    return engine::addRevision(store, deployment, revision, [&](const QString &folder) {
        return engine::copySnapshot(revision.folder, folder);
    });
}

bool isOneFile(const QString &one, const QString &other)
{
    return std::filesystem::equivalent(QFileInfo(one).filesystemFilePath(),
                                       QFileInfo(other).filesystemFilePath());
}

void copyStoreOfFirstRelease(const Project &project)
{
    const QDir fixture(sourcePath("tests/cli/deployments/store-v2"));
    for (QDirIterator files(fixture.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString file = files.next();
        writeFile(project.home() + u'/' + fixture.relativeFilePath(file), readFile(file));
    }
}

QString onlyFolderOf(const Project &project)
{
    return QDir(project.home() + "/deployments")
        .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)
        .first()
        .filePath();
}

void changeStoredText(const Project &project, const std::function<QString(QString)> &change)
{
    const QString path = onlyFolderOf(project) + "/snapshot.json";
    const Value snapshot = *fromJson(readFile(path));
    writeFile(path, toJson(snapshot.with("text", change(snapshot["text"].string()))));
}

void executeIn(const Project &project, const char *sql)
{
    store::Database database(project.home() + "/store.db");
    QVERIFY(database.open());
    database.write(sql);
    QVERIFY(database.commit());
}

} // namespace

class RevisionsTest : public QObject
{
    Q_OBJECT

private slots:
    void eachInstanceGoesByItsOwnRevision()
    {
        Edited project;
        VERIFY_EXIT(project.install({"-i", "word=old"}), 0);
        project.edit();
        const auto store = std::move(*store::Store::open(project.home()));
        engine::Deployed deployment = *engine::loadDeployed(*store, "demo");
        QVERIFY(addCopy(*store, deployment, project.draft(*store)));

        const QString app = deployment.topology.instancesOf("app").first();
        const QString db = deployment.topology.instancesOf("db").first();
        dsl::NodeInstance shape = *deployment.topology.find(app);
        shape.links.removeLast();
        const model::Execution none;
        secrets::Vault vault(secrets::Keychain(QString()), secrets::Vault::Reach::Nothing);
        engine::Journal(*store, deployment, none, vault).moveInstance(shape, 2);
        QVERIFY(store->commit());

        deployment = *engine::loadDeployed(*store, "demo");
        QCOMPARE(deployment.record.revision, 2);
        QCOMPARE(deployment.topology.revision().givenInputs.names(), QStringList("word"));
        QCOMPARE(Value(deployment.topology.revision().inputs), yamlValue("{word: new, size: 1}"));
        QCOMPARE(deployment.topology.find(app)->linkRecords.size(), 1);
        engine::Evaluator evaluator(deployment);
        const Value word = yamlValue("{get_input: word}");
        QCOMPARE(*evaluator.evaluate(word), Value("new"));
        QCOMPARE(*evaluator.evaluate(word, {app}), Value("new"));
        QCOMPARE(*evaluator.evaluate(word, {db}), Value("old"));
        QCOMPARE(project.states(), (QStringList{"app started", "db started", "gone started"}));
        QCOMPARE(project.instance("app")["relationships"].list().first()["type"], Value("linked"));
        VERIFY_EXIT(project.run({"executions", "start", "uninstall", "-d", "demo", "--dry-run"}), 0);

        // A backup is all that is needed.
        VERIFY_EXIT(project.run({"backup", "create", project.path("../backup")}), 0);
        project.environment.insert("CYANO_HOME", project.path("../restored"));
        VERIFY_EXIT(project.run({"backup", "restore", project.path("../backup")}), 0);
        const auto restored = [&](int number) {
            return engine::resourceFile(*deployment.topology.revisions()[number], "step.sh")
                .replace(project.home(), project.path("../restored"));
        };
        QVERIFY(isOneFile(restored(1), restored(2)));
        project.takeTrace();
        VERIFY_EXIT(project.run({"uninstall", "demo"}), 0);
        QStringList trace = project.trace();
        trace.sort();
        QCOMPARE(trace, (QStringList{"app second second new", "app stop", "app unlink", "db first first old",
                                     "db stop", "gone first first old", "gone stop"}));
    }

    void unchangedFilesAreStoredOnce()
    {
        const Edited project;
        VERIFY_EXIT(project.install({"-i", "word=old"}), 0);
        project.edit();
        const auto store = std::move(*store::Store::open(project.home()));
        engine::Deployed deployment = *engine::loadDeployed(*store, "demo");
        const model::Revision first = deployment.topology.revision();
        QVERIFY(addCopy(*store, deployment, project.draft(*store)));
        const model::Revision second = deployment.topology.revision();
        QVERIFY(addCopy(*store, deployment, first));
        const model::Revision third = deployment.topology.revision();

        const auto share = [](const model::Revision &one, const model::Revision &other, const QString &name) {
            return isOneFile(engine::resourceFile(one, name), engine::resourceFile(other, name));
        };
        QVERIFY(share(first, second, "step.sh"));
        QVERIFY(!share(first, second, "say.sh"));
        QVERIFY(share(first, third, "say.sh"));
        QVERIFY(isOneFile(first.folder + "/plan", third.folder + "/plan"));
        QCOMPARE(readFile(engine::resourceFile(first, "note.txt")), "first");
        const QList<model::RevisionSummary> all = *store->revisions(deployment.record);
        QCOMPARE(all.size(), 3);
        QCOMPARE(all.last().number, 3);
        QCOMPARE(store->executions(deployment.record)->first().revision, 1);
        QCOMPARE(project.query({"deployments", "inputs", "demo"})["word"], Value("old"));
    }

    void failedRevisionLeavesTheOldOneInForce()
    {
        const Project project(twoTiers);
        VERIFY_EXIT(project.install(), 0);
        auto store = std::move(*store::Store::open(project.home()));
        engine::Deployed deployment = *engine::loadDeployed(*store, "demo");
        const model::Revision first = deployment.topology.revision();
        const QString folder = store::folderOf(deployment.record, 2);

        QVERIFY(!engine::addRevision(*store, deployment, first, [](const QString &to) -> Result<> {
            writeFile(to + "/files/half", "written");
            return fail("No space left on device");
        }));
        QVERIFY(!QFileInfo::exists(folder));
        executeIn(
            project,
            "CREATE TRIGGER no_room BEFORE UPDATE ON deployments BEGIN SELECT raise(FAIL, 'full'); END");
        QVERIFY(!addCopy(*store, deployment, first));
        QVERIFY(!QFileInfo::exists(folder));
        QCOMPARE(deployment.topology.revision().number, 1);
        executeIn(project, "DROP TRIGGER no_room");

        store = std::move(*store::Store::open(project.home()));
        QCOMPARE(store->deployment("demo")->revision, 1);
        QCOMPARE(store->revisions(deployment.record)->size(), 1);
        writeFile(folder + "/files/of a killed process", "");
        QVERIFY(addCopy(*store, deployment, first));
        QVERIFY(!QFileInfo::exists(folder + "/files/of a killed process"));
    }

    void planReadsBackExactly()
    {
        const Project project(R"(
  db:
    type: Odd
    properties:
      all: {big: 123456789012345678901234567890, low: -9223372036854775808, day: 2001-02-03, 7: .inf,
            none: null, "\uFEFFmark": 0.1, later: {get_attribute: [SELF, id]}, given: {get_input: login}}
inputs:
  login: {type: dict})");
        project.write("blueprint.yaml",
                      readFile(project.path("blueprint.yaml"))
                          .replace("node_types:\n", "node_types:\n  Odd: {derived_from: Part, "
                                                    "properties: {all: {}}}\n"));
        project.write("in.yaml", "login: {user: deployer, password: Typed-77}");
        VERIFY_EXIT(project.run({"deployments", "create", "demo", "-b", "blueprint.yaml", "-i", "in.yaml"}),
                    0);
        const QByteArray bytes = readFile(onlyFolderOf(project) + "/plan");
        const model::Revision read = *store::decodePlan(bytes);
        QCOMPARE(store::encodePlan(read), bytes);

        const dsl::BlueprintPtr compiled = *store::compileSources(onlyFolderOf(project));
        const dsl::Node &node = *read.blueprint->nodes.find("db");
        for (const Entry &entry : compiled->nodes.find("db")->properties["all"].map()) {
            const Entry &stored = *node.properties["all"].map().find(entry.name);
            QCOMPARE(stored.keyIsString, entry.keyIsString);
            QCOMPARE(stored.keyRange.begin, entry.keyRange.begin);
            QCOMPARE(stored.keyRange.file, read.blueprint->document().file());
            if (entry.name == u"given")
                continue;
            QCOMPARE(stored.value.kind(), entry.value.kind());
            QCOMPARE(stored.value.toPythonString(), entry.value.toPythonString());
            QCOMPARE(stored.value.range().text(), entry.value.range().text());
        }
        QCOMPARE(node.operations.find("cloudify.interfaces.lifecycle.create")->origin.type, "Part");

        // Neither the password nor the text that it was typed in.
        const QByteArray pieces = qUncompress(bytes.mid(48));
        const auto holds = [&](const QString &text) {
            return pieces.contains(
                QByteArrayView(reinterpret_cast<const char *>(text.utf16()), 2 * text.size()));
        };
        QVERIFY(holds("deployer"));
        QVERIFY(!holds("Typed-77"));

        for (qsizetype at = 0; at < bytes.size(); at += 1 + at / 8) {
            QByteArray flipped = bytes;
            flipped[at] = char(flipped[at] ^ 1);
            QVERIFY(!store::decodePlan(flipped));
            QVERIFY(!store::decodePlan(bytes.left(at)));
        }
    }

    void damagedPlanRunsNothing()
    {
        const Project project(twoTiers);
        VERIFY_EXIT(project.install(), 0);
        project.takeTrace();
        const QString path = onlyFolderOf(project) + "/plan";
        const QByteArray bytes = readFile(path);
        writeFile(path, bytes.chopped(1));
        VERIFY_FAILS(project.run({"uninstall", "demo"}), "is damaged", path);
        writeFile(path, QByteArray(bytes).replace("plan\n\1", "plan\n\77"));
        VERIFY_FAILS(project.run({"uninstall", "demo"}), "newer Cyanotype");
        QCOMPARE(project.trace(), QStringList());
        VERIFY_EXIT(project.run({"deployments", "delete", "demo", "--force"}), 0);
    }

    void blueprintIsNeverJudgedAgain()
    {
        const Project project(twoTiers);
        VERIFY_EXIT(project.install(), 0);
        changeStoredText(project, [](const QString &) { return QString("tosca_definitions_version: ["); });
        QVERIFY(!(*store::compileSources(onlyFolderOf(project)))->isValid());
        QCOMPARE(project.states(), (QStringList{"app started", "db started"}));
        VERIFY_EXIT(project.start("scale", {"scalable_entity_name=app"}), 0);
        VERIFY_EXIT(project.run({"executions", "start", "uninstall", "-d", "demo", "--dry-run"}), 0);
        VERIFY_EXIT(project.run({"backup", "create", project.path("../backup")}), 0);
        project.takeTrace();
        VERIFY_EXIT(project.run({"uninstall", "demo"}), 0);
        QCOMPARE(project.trace().count("app delete"), 2);
    }

    void oldDeploymentOutlivesNewComplaints()
    {
        Project project("");
        copyStoreOfFirstRelease(project);
        changeStoredText(project, [](const QString &text) { return QString(text + "\nonce_allowed: 1\n"); });
        executeIn(project, R"(UPDATE deployments SET inputs = json_set(inputs, '$.once_declared', 1))");
        QVERIFY(!(*store::compileSources(onlyFolderOf(project)))->isValid());
        QCOMPARE(project.states(), (QStringList{"app started", "app starting", "db started"}));
        project.environment.insert("CYANO_SECRET_password", "correct horse");
        VERIFY_EXIT(project.run({"uninstall", "demo"}), 0);
        QCOMPARE(project.trace(), QStringList(2, "stop shop:correct horse@db"));
    }

    void oldDeploymentThatCannotBeUnderstoodWaitsToBeMended()
    {
        const Project project("");
        copyStoreOfFirstRelease(project);
        changeStoredText(project, [](QString text) { return text.replace("type: ", "type: lost."); });
        QCOMPARE(project.query({"deployments", "list"}).list().size(), 1);
        VERIFY_FAILS(project.run({"uninstall", "demo"}), "snapshot.json", "cannot be used");
        changeStoredText(project, [](QString text) { return text.remove("lost."); });
        QCOMPARE(project.states().size(), 3);
    }

    void storeIsNotUpgradedUnderAnOlderRunner()
    {
        const Project project("");
        copyStoreOfFirstRelease(project);
        auto lock = platform::RunLock::take(onlyFolderOf(project));
        QVERIFY(lock && *lock);
        VERIFY_FAILS(project.run({"deployments", "list"}),
                     "An older Cyanotype is still running a workflow on 'demo'");
        QVERIFY(!QFile::exists(onlyFolderOf(project) + "/plan"));
        lock->reset();
        VERIFY_EXIT(project.run({"deployments", "list"}), 0);
    }

    void severalProcessesUpgradeAStoreOnce()
    {
        const Project project("");
        copyStoreOfFirstRelease(project);
        executeIn(project, R"(UPDATE executions SET options = json_set(options, '$.debugging.breakpoints',
            json('[{"node": "app", "relationship": 0, "operation": ""},
                   {"node": "db", "relationship": -1, "operation": ""}]')))");
        // What a process leaves that is killed before its commit.
        writeFile(onlyFolderOf(project) + "/plan", "unfinished");
        std::vector<std::unique_ptr<QProcess>> commands(4);
        for (std::unique_ptr<QProcess> &command : commands)
            command = project.launch({"node-instances", "list", "-d", "demo"});
        for (const std::unique_ptr<QProcess> &command : commands)
            VERIFY_EXIT(Project::finish(*command), 0);

        const auto store = std::move(*store::Store::open(project.home()));
        const engine::Deployed deployment = *engine::loadDeployed(*store, "demo");
        QCOMPARE(store->revisions(deployment.record)->size(), 1);
        const dsl::RelationshipKey key = deployment.blueprint().nodes.find("app")->keyAt(0);
        const model::Execution execution = store->executions(deployment.record)->last();
        QVERIFY(execution.options.debugging.breakpoints
                == (QList<model::OperationFilter>{{"app", key}, {"db"}}));
    }
};

CYANO_TEST(RevisionsTest)

#include "revisions_test.moc"
