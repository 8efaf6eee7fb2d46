// What a live manager does that its recording does not show.

#include "core/base/home.h"
#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/library/plugin_library.h"
#include "core/system/transport/archive.h"
#include "core/targets/manager/masking.h"
#include "core/targets/manager/records.h"
#include "tests/core/targets/manager/on_manager.h"

#include <QSignalSpy>

using namespace cyano;
using namespace cyano::test;

class RealHabitsTest : public QObject, public OnManager
{
    Q_OBJECT

    std::unique_ptr<DeploymentWatch> install(const QByteArray &nodes = {})
    {
        const Result<Launch> launch = deploy(nodes);
        if (!launch || launch->executionId.isEmpty())
            qFatal("%s", qPrintable(launch ? launch->findings.first().message() : launch.error()));
        auto watch = m_target->deployments().watch("demo", Detail::Everything);
        if (!QTest::qWaitFor([&] { return hasStatus(*watch, Status::Terminated); }, 90000))
            qFatal("The install did not succeed.");
        return watch;
    }

    bool runs(const DeploymentWatch &watch, const RunRequest &request, Status ending)
    {
        const Result<Launch> launch = runToEnd(m_target->runs().start(request));
        return launch && !launch->executionId.isEmpty()
               && QTest::qWaitFor(
                   [&] {
                       return watch.view().executions.last().id == launch->executionId
                              && hasStatus(watch, ending);
                   },
                   90000);
    }

    void change(const QString &table, const QString &id, const QString &fields)
    {
        m_fake->control("change", ValueMap{{"table", table}, {"id", id}, {"fields", yamlValue(fields)}});
    }

    void update(const QString &blueprintId, bool preview)
    {
        m_fake->control(
            "update", ValueMap{{"deployment", "demo"}, {"blueprint_id", blueprintId}, {"preview", preview}});
    }

    static model::Instance instanceOf(const DeploymentWatch &watch, const QString &node)
    {
        const QList<model::Instance> &all = watch.view().instances;
        return all.value(std::ranges::find(all, node, &model::Instance::node) - all.begin());
    }

private slots:
    void init() { connectAfresh(); }
    void cleanupTestCase() { m_target.reset(); }

    void aRefusedStartIsNeverResumed()
    {
        const auto watch = install();
        m_fake->control("depended_on");
        VERIFY_REFUSED(runToEnd(m_target->runs().start(RunRequest{"demo", "uninstall"})), "depend on it");
        const QString id = m_fake->table("executions").last()["id"].string();
        VERIFY_SOON(hasStatus(*watch, Status::Failed));
        QVERIFY(!watch->view().executions.last().canResume());
        QVERIFY(!runToEnd(m_target->deployments().find(DeploymentQuery()))
                     ->summaries.first()
                     .lastExecution->canResume());
        m_fake->takeRequests();
        VERIFY_REFUSED(runToEnd(m_target->runs().resume({id})), "refused to start it");
        VERIFY_REFUSED(runToEnd(m_target->runs().resume({.executionId = id, .resetsOperations = true})),
                       "refused to start it");
        QCOMPARE(m_fake->takeRequests().filter("POST"), QStringList());

        QVERIFY(runs(*watch, {.deploymentId = "demo", .workflow = "uninstall", .force = true},
                     Status::Terminated));
    }

    void aRunThatAnotherHasOvertakenIsNotResumed()
    {
        const auto watch = install();
        m_fake->control("fail", "db delete");
        QVERIFY(runs(*watch, {"demo", "uninstall"}, Status::Failed));
        const QString id = watch->view().executions.last().id;
        QVERIFY(runs(*watch, {"demo", "execute_operation", {{"operation", "a.b"}}}, Status::Terminated));
        QVERIFY(watch->view().executions[1].canResume());
        QVERIFY(runs(*watch, {"demo", "install"}, Status::Terminated));
        QVERIFY(!watch->view().executions[1].canResume());
        VERIFY_REFUSED(runToEnd(m_target->runs().resume({id})), "A later execution has changed");
    }

    void aLeftoverOutlivesAReinstall()
    {
        const auto watch = install();
        const QString db = instanceOf(*watch, "db").id;
        change("node-instances", db, "{runtime_properties: {server_id: first}}");
        m_fake->control("fail", "db delete");
        QVERIFY(runs(*watch, {"demo", "uninstall", {{"ignore_failure", "true"}}}, Status::Terminated));
        m_fake->control("fail", Value());
        QVERIFY(runs(*watch, {"demo", "install"}, Status::Terminated));
        change("node-instances", db, "{runtime_properties: {server_id: second}}");
        QVERIFY(runToEnd(m_target->deployments().removed())->isEmpty());
        QVERIFY(runs(*watch, {"demo", "uninstall"}, Status::Terminated));
        QVERIFY(runToEnd(m_target->deployments().remove("demo", false)));
        QCOMPARE(runToEnd(m_target->deployments().removed())->value(0).leftovers,
                 {db + ": delete failed. Its runtime properties: {\"server_id\": \"first\"}"});
    }

    void secretsAreHiddenAndWhereTheyAreIsNot()
    {
        const QString given =
            "{passwords: [X], pwd: X, env: [{name: DB_PASSWORD, value: X}], "
            "texts: ['jdbc:pg://h/db?password=X&ssl=1', 'Server=h;Password=X', 'pg://u:X@db7/shop', 'token: X']}";
        QCOMPARE(manager::withoutSecrets(yamlValue(given)),
                 yamlValue(QString(given).replace("[X]", "X").replace("X", "<hidden>")));
        QCOMPARE(manager::withoutSecrets("{\"password\":\"a b\", \"id\": 7}"),
                 Value("{\"password\":<hidden>, \"id\": 7}"));
        const Value pointers = yamlValue(
            "{secret_id: a, secret_arn: 'arn:aws:sm:secret:a', tokenId: a, private_key_path: /a, bypass: 1}");
        QCOMPARE(manager::withoutSecrets(pointers), pointers);
    }

    void aRefusedPasswordIsNotQuoted()
    {
        const QString path =
            writeFile(m_folder->filePath("b/blueprint.yaml"),
                      "tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml]\n"
                      "inputs: {db_password: {}}\nnode_templates: {n: {type: cloudify.nodes.Root}}\n");
        m_fake->control("refuse_input", "db_password");
        const DeployRequest request{"t", path, offlineImports, {{"db_password", "hunter2"}}};
        QVERIFY(runToEnd(m_target->deployments().deploy(request))
                    ->findings.first()
                    .summary.contains("Value <hidden> of input db_password"));
    }

    void aLargeTenantIsListedBeforeItIsCounted()
    {
        m_fake->control("seed", 1001);
        const QSignalSpy changed(m_target.get(), &Target::deploymentsChanged);
        const auto first = [&] {
            return runToEnd(m_target->deployments().find(DeploymentQuery()))->summaries.first();
        };
        QVERIFY(!first().isCounted);
        VERIFY_SOON(!changed.isEmpty());
        QCOMPARE(first().startedInstances, 1);
    }

    void aScaleIsNotResumed()
    {
        const auto watch = install();
        m_fake->control("fail", "db create");
        QVERIFY(runs(*watch, {"demo", "scale"}, Status::Failed));
        VERIFY_REFUSED(runToEnd(m_target->runs().resume({watch->view().executions.last().id})),
                       "cannot resume the scale");
    }

    void leftoversOutliveTheDeployment()
    {
        const auto watch = install();
        const QString db = instanceOf(*watch, "db").id;
        change("node-instances", db, "{runtime_properties: {server_id: srv-7, login: {password: hunter2}}}");
        m_fake->control("fail", "db delete");
        QVERIFY(runs(*watch, {"demo", "uninstall", {{"ignore_failure", "true"}}}, Status::Terminated));
        const QStringList lines(db
                                + ": delete failed. Its runtime properties: "
                                  "{\"server_id\": \"srv-7\", \"login\": {\"password\": \"<hidden>\"}}");
        QCOMPARE(watch->view().executions.last().leftovers, lines);
        QVERIFY(runToEnd(m_target->deployments().remove("demo", false)));

        m_target = manager::makeManagerTarget(m_profile);
        const auto removed = runToEnd(m_target->deployments().removed());
        QCOMPARE(removed->size(), 1);
        QCOMPARE(removed->first().leftovers, lines);
        QCOMPARE(Value(removed->first().instances.first().runtimeProperties)["server_id"], Value("srv-7"));
        const QString key = removed->first().deployment.key;
        QVERIFY(runToEnd(m_target->runs().events(model::EventQuery{.removedKey = key}))
                    ->first()
                    .message.endsWith("the disk is full"));
        QVERIFY(runToEnd(m_target->deployments().purge(key)));
        QVERIFY(runToEnd(m_target->deployments().removed())->isEmpty());
    }

    void onlyADeletionThatHappensLeavesARecord()
    {
        const auto watch = install();
        VERIFY_REFUSED(runToEnd(m_target->deployments().remove("demo", false)), "live nodes");
        QVERIFY(runToEnd(m_target->deployments().removed())->isEmpty());
        m_fake->control("lose_request", "DELETE deployments");
        VERIFY_REFUSED(runToEnd(m_target->deployments().remove("demo", true)), "was not deleted");
        QVERIFY(runToEnd(m_target->deployments().removed())->isEmpty());
        QVERIFY(runToEnd(m_target->deployments().remove("demo", true)));
        QCOMPARE(
            runToEnd(m_target->deployments().removed())->first().leftovers.filter("still started").size(), 2);
    }

    void anUnavailableWorkflowIsNotSent()
    {
        const auto watch = install();
        VERIFY_SOON(watch->view().unavailableWorkflows.contains("start"));
        const QMap<QString, QString> reasons = watch->view().unavailableWorkflows;
        QCOMPARE(reasons.keys(), QStringList({"install", "install_new_agents", "start", "validate_agents"}));
        QVERIFY(reasons["start"].contains("only while no instance is started"));
        QVERIFY(reasons["validate_agents"].contains("cloudify.nodes.Compute"));
        const qsizetype before = m_fake->table("executions").size();
        const RunRequest misspelt{
            "demo", "execute_operation", {{"operation", "a.b"}, {"node_ids", "[db, appp]"}}};
        QVERIFY(runToEnd(m_target->runs().start(misspelt))
                    ->findings.value(0)
                    .summary.contains("'appp' in node_ids"));
        const RunRequest unnamed{"demo", "execute_operation", {{"operation", "a.b"}, {"node_ids", ""}}};
        QCOMPARE(runToEnd(m_target->runs().start(unnamed))->findings.value(0).code, "workflow-refused");
        QCOMPARE(runToEnd(m_target->runs().start(RunRequest{"demo", "start"}))->findings.first().summary,
                 reasons["start"]);
        QCOMPARE(m_fake->table("executions").size(), before);

        QVERIFY(runs(*watch, {"demo", "uninstall"}, Status::Terminated));
        QVERIFY(watch->view().unavailableWorkflows.contains("uninstall"));
        QVERIFY(!watch->view().unavailableWorkflows.contains("install"));
    }

    void editingOnePropertyLeavesALargeIntegerAlone()
    {
        const auto watch = install();
        const QString db = instanceOf(*watch, "db").id;
        const Value big = Value::fromDigits("12345678901234567890");
        m_fake->control("change",
                        ValueMap{{"table", "node-instances"},
                                 {"id", db},
                                 {"fields", ValueMap{{"runtime_properties", ValueMap{{"big", big}}}}}});
        const model::Intervention edit{model::Intervention::Kind::SetProperty, -1, db, "other", Value(1)};
        QVERIFY(runToEnd(m_target->runs().intervene(QString(), edit)));
        QCOMPARE(m_fake->table("node-instances").first()["runtime_properties"].toPythonString(),
                 "{'big': 12345678901234567890, 'other': 1}");
    }

    void healthIsKnownOnlyFromACheck()
    {
        const auto watch = install(
            "  probed:\n    type: cloudify.nodes.Root\n    interfaces: {cloudify.interfaces.validation: "
            "{check_status: {implementation: step.sh, executor: central_deployment_agent}}}\n");
        QVERIFY(m_fake->table("node-instances").first()["system_properties"]["status"]["ok"].toBool());
        QVERIFY(!instanceOf(*watch, "db").systemProperties.contains("status"));
        QVERIFY(runs(
            *watch,
            {"demo", "execute_operation", {{"operation", "cloudify.interfaces.validation.check_status"}}},
            Status::Terminated));
        QVERIFY(instanceOf(*watch, "probed").systemProperties.contains("status"));
        QVERIFY(runs(*watch, {"demo", "heal", {{"node_instance_id", instanceOf(*watch, "probed").id}}},
                     Status::Terminated));

        RunRequest heal{"demo", "heal", {{"node_instance_id", instanceOf(*watch, "db").id}}};
        const Result<Launch> idle = runToEnd(m_target->runs().start(heal));
        QVERIFY(idle->executionId.isEmpty() && idle->findings.first().message().contains("force_reinstall"));
        heal.parameters.insert({"force_reinstall", "true"});
        QVERIFY(runs(*watch, heal, Status::Terminated));
        QVERIFY(taskOf(watch->view(), "db", "delete"));
    }

    void aCauseHasNoStackTrace_data()
    {
        QTest::addColumn<QString>("error");
        QTest::addColumn<QString>("cause");
        const QString frames =
            "File \"a.py\", line 1, in f\n  g()\nFile \"b.py\", line 2, in g\n  raise e\n  ^^^^^^^\n";
        const auto row = [](const char *name, const QString &error, const QString &cause) {
            QTest::newRow(name) << error << cause;
        };
        row("bare", frames + "a.b.Error: no: never\n", "no: never");
        row("headed", "Traceback (most recent call last):\n  File \"a.py\", line 1, in f\n    g()\nError: no",
            "no");
        row("chained",
            frames + "KeyError: 1\n\nDuring handling of the above exception, another exception occurred:\n\n"
                + frames + "Error: no",
            "no");
        row("appended",
            "Task failed: x `no\n`\nTraceback of x (most recent call last):\n  g()\n" + frames + "Error: no",
            "Task failed: x `no`");
        row("a script's own",
            "stderr: Traceback (most recent call last):\n  File \"s.py\", line 1\n    1/0\nZeroDivisionError: no",
            "stderr: ZeroDivisionError: no");
        row("none", "File \"x\" is missing\nreally", "File \"x\" is missing\nreally");
    }
    void aCauseHasNoStackTrace()
    {
        QFETCH(QString, error);
        QFETCH(QString, cause);
        QCOMPARE(manager::causeOf(error), cause);
    }

    void aRefusedInputIsOneLineAtTheInput()
    {
        const QString path = writeFile(
            m_folder->filePath("b/blueprint.yaml"),
            "tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml]\n"
            "inputs: {dep: {type: deployment_id}}\nnode_templates: {n: {type: cloudify.nodes.Root}}\n");
        const Diagnostic fault = runToEnd(m_target->deployments().deploy(DeployRequest{
                                              "t", path, offlineImports, {{"dep", "nonesuch"}}}))
                                     ->findings.first();
        QCOMPARE(
            fault.summary,
            "team refuses this: Value 'nonesuch' of 'dep' is not a valid value for data type 'deployment_id'.");
        QCOMPARE(fault.range.text().toString(), "dep");
    }

    void theCauseSurvivesRetries()
    {
        m_fake->control("fail", "flaky create");
        m_fake->control("hold", "flaky create 2");
        QVERIFY(deploy(
            "  flaky:\n    type: cloudify.nodes.Root\n    interfaces: {cloudify.interfaces.lifecycle: {create: "
            "{implementation: step.sh, executor: central_deployment_agent, max_retries: 60}}}\n"));
        const auto watch = m_target->deployments().watch("demo", Detail::Everything);
        const auto task = [&] { return taskOf(watch->view(), "flaky", "create"); };
        VERIFY_SOON(task() && task()->retryNumber == 2 && task()->status == model::TaskStatus::Running);
        QCOMPARE(task()->error, "the disk is full");
        const model::EventQuery query{.deploymentId = "demo", .text = "retry"};
        const auto lastLine = [&] {
            const auto events = runToEnd(m_target->runs().events(query));
            return events && !events->isEmpty() ? events->last().message : QString();
        };
        // The manager stores its lines late.
        VERIFY_SOON(lastLine().contains("is full [retry 1/60]"));
    }

    void listsTakeAFewRequestsAndOutlastTheirCounts()
    {
        m_fake->control("seed", 40);
        QCOMPARE(runToEnd(m_target->deployments().list())->last().startedInstances, 1);
        m_fake->takeRequests();
        QCOMPARE(runToEnd(m_target->manager()->allInstances())->size(), 40);
        QCOMPARE(m_fake->takeRequests().size(), 1);

        m_fake->control("no_summary");
        const auto uncounted = runToEnd(m_target->deployments().list());
        QCOMPARE(uncounted->size(), 40);
        QVERIFY(!uncounted->first().isCounted && !m_target->outage());
    }

    void aListOnShowCountsAgainOnlyWhatHasMoved()
    {
        m_fake->control("seed", 40);
        QVERIFY(deployHeld());
        m_target = manager::makeManagerTarget(m_profile);
        const QSignalSpy listening(m_target.get(), &Target::deploymentsChanged);
        const auto started = [&] {
            return runToEnd(m_target->deployments().find(DeploymentQuery()))
                ->summaries.first()
                .startedInstances;
        };
        QCOMPARE(started(), 0);
        m_fake->takeRequests();
        m_fake->control("hold", Value());
        VERIFY_SOON(started() == 2);
        const QStringList counts = m_fake->takeRequests().filter("summary");
        QVERIFY(!counts.isEmpty());
        QCOMPARE(counts.filter("deployment_id=demo"), counts);
    }

    void aPluginsYamlSuitsTheBlueprintsVersion()
    {
        const QByteArray head =
            "plugins: {tiny: {executor: central_deployment_agent, package_name: tiny-plugin, "
            "package_version: '1.0'}}\nnode_types: ";
        writeFile(m_folder->filePath("plugin.yaml"), head + "{Old: {derived_from: cloudify.nodes.Root}}");
        const QByteArray newer = head + "{New: {derived_from: cloudify.nodes.Root}}";
        writeFile(m_folder->filePath("plugin_1_5.yaml"), newer);
        writeFile(m_folder->filePath("wagon/package.json"), "{}");
        QVERIFY(transport::writeArchive(m_folder->filePath("tiny.zip"), m_folder->filePath("wagon"), "tiny"));
        QVERIFY(runToEnd(m_target->manager()->uploadPlugin(m_folder->filePath("tiny.zip"), QString())));
        // As an earlier version left it in the library.
        QVERIFY(library::addPlugin(
            {writeFile(homePath() + "/from/" + m_profile.folderName() + "/tiny-plugin-1.0.yaml", newer)}));

        for (const auto &[version, type] : {std::pair("1_3", "Old"), {"1_4", "Old"}, {"1_5", "New"}}) {
            const QString text =
                QString("tosca_definitions_version: cloudify_dsl_%1\nimports: [cloudify/types/types.yaml, "
                        "'plugin:tiny-plugin']\nnode_templates: {n: {type: %2}}")
                    .arg(QLatin1String(version), QLatin1String(type));
            library::ImportChain imports({.fetchMissing = manager::fetcherFrom(m_profile)});
            const dsl::BlueprintPtr blueprint =
                dsl::compile(SourceFile::fromText(m_folder->filePath("b.yaml"), text), imports);
            QVERIFY2(blueprint->isValid(), qPrintable(blueprint->diagnostics.value(0).message()));
        }
    }

    void followsSomebodyElsesUpdate()
    {
        const auto watch = install("  extra: {type: cloudify.nodes.Root}\n");
        QVERIFY(runToEnd(m_target->manager()->uploadBlueprint(
                             "next", FakeManager::writeBlueprint(m_folder->filePath("next"))))
                    ->isEmpty());
        update("next", true);
        VERIFY_SOON(m_fake->table("executions").last()["status"] == Value("terminated"));
        QCOMPARE(runToEnd(m_target->manager()->allExecutions())->size(), 1);
        QCOMPARE(runToEnd(m_target->deployments().list())->first().lastExecution->workflow, "install");

        m_fake->control("hold", "update");
        update("next", false);
        VERIFY_SOON(!watch->view().problems.isEmpty());
        QVERIFY(watch->view().blueprint->nodes.contains("extra"));
        m_fake->control("hold", Value());
        VERIFY_SOON(watch->view().executions.size() == 2 && hasStatus(*watch, Status::Terminated));
        QCOMPARE(watch->view().blueprint->nodes.names(), QStringList({"db", "app"}));
        QVERIFY(watch->view().blueprint->document().file()->text().contains("node_templates"));
        QCOMPARE(watch->view().problems, QStringList());
    }

    void displayNamesAreGivenAndSearched()
    {
        m_fake->control("seed", 3);
        change("deployments", "seed-00001", "{display_name: Web Shop}");
        const auto found = runToEnd(m_target->deployments().find(DeploymentQuery{"shop"}));
        QCOMPARE(found->total, 1);
        QCOMPARE(found->summaries.first().deployment.displayName, "Web Shop");
        const auto byId = runToEnd(m_target->deployments().find(DeploymentQuery{"seed"}));
        QCOMPARE(byId->total, 3);
        QCOMPARE(byId->summaries.first().deployment.displayName, QString());
    }

    void aSecretKeepsToItsSchema()
    {
        const QString key("key");
        const auto set = [&](const QString &value) { return runToEnd(m_target->secrets().set(key, value)); };
        const auto stored = [&] { return m_fake->table("secrets").first()["value"].string(); };
        QVERIFY(set("1"));
        change("secrets", key, "{schema: {type: object}}");
        QVERIFY(set("{\"port\": 80}"));
        QCOMPARE(stored(), "{\"port\": 80}");
        const Result<> refused = set("hunter2");
        QVERIFY(!refused && refused.error().contains("schema") && !refused.error().contains("hunter2"));
        change("secrets", key, "{schema: {type: string}}");
        QVERIFY(set("12"));
        QCOMPARE(stored(), "\"12\"");
        QVERIFY(m_fake->table("secrets").first()["is_hidden_value"].toBool());
    }

    void anIdWithASlashIsNoWebPage()
    {
        const QString id("a/b");
        VERIFY_REFUSED(runToEnd(m_target->deployments().inspect(id, Detail::Progress)),
                       "no deployment 'a/b'");
        VERIFY_REFUSED(runToEnd(m_target->runs().execution(id)), "no execution 'a/b'");
        VERIFY_REFUSED(runToEnd(m_target->secrets().set(id, "x")), "cannot be an id");
        VERIFY_REFUSED(runToEnd(m_target->manager()->removeBlueprint(id)), "cannot be an id");
    }

    void anOlderManagerIsRefusedAtLogin()
    {
        m_fake->control("version", "6.2.1");
        VERIFY_REFUSED(runToEnd(m_target->deployments().list()),
                       "is Cloudify 6.2.1, and Cyanotype needs 6.3");
        VERIFY_REFUSED(runToEnd(m_target->manager()->check()), "needs 6.3");
        QCOMPARE(m_fake->takeRequests(), {"GET version"});
    }

    void theOldestManagerShowsItsTasks()
    {
        m_fake->control("version", "6.3.0");
        const auto watch = install();
        VERIFY_SOON(taskOf(watch->view(), "db", "create"));
        QVERIFY(runs(*watch,
                     {"demo", "execute_operation", {{"operation", "cloudify.interfaces.lifecycle.delete"}}},
                     Status::Terminated));
        QVERIFY(taskOf(watch->view(), "db", "delete"));
    }
};

CYANO_TEST(RealHabitsTest)
#include "real_habits_test.moc"
