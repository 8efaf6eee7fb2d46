#include "core/blueprint/dsl/compiler.h"
#include "core/deployment/debugger/why_waiting.h"
#include "core/system/transport/archive.h"
#include "core/targets/fleet.h"
#include "tests/core/targets/manager/on_manager.h"

#include <QScopeGuard>
#include <QSignalSpy>

using namespace cyano;
using namespace cyano::test;

class TargetTest : public QObject, public OnManager
{
    Q_OBJECT

private slots:
    void init() { connectAfresh(); }
    void cleanupTestCase() { m_target.reset(); }

    void explainsWaitsFromTheTaskGraph()
    {
        QSignalSpy progress(m_target.get(), &Target::progressed);
        const auto watch = deployHeld();
        QVERIFY(progress.contains(QVariantList{QString("Uploading the blueprint"), 100}));
        const model::DeploymentView view = watch->view();
        QVERIFY(view.blueprint->nodes.find("db")->range.isValid());
        const debugger::Waiting waiting = debugger::whyWaiting(
            view, view.executions.last(), debugger::TaskGraph(view.tasks), taskOf(view, "app", "create")->id);
        QCOMPARE(waiting.chain.size(), 1);
        QVERIFY2(waiting.chain.first().reason.contains("connected_to"),
                 qPrintable(waiting.chain.first().reason));
        QVERIFY(waiting.verdict.contains("is running"));
        QCOMPARE(taskOf(view, "app", "establish")->side, model::Task::Side::Source);

        m_fake->control("fail", "db start");
        m_fake->control("hold", Value());
        VERIFY_SOON(hasStatus(*watch, Status::Failed));
        const model::Execution failed = watch->view().executions.last();
        QCOMPARE(failed.error, "Task failed: db start: ProcessException `the disk is full`");
        const model::TaskRecord start = *taskOf(watch->view(), "db", "start");
        QCOMPARE(start.status, model::TaskStatus::Failed);
        QCOMPARE(start.retryNumber, 1);
        QCOMPARE(start.error, "the disk is full");
        QVERIFY(
            debugger::TaskGraph(watch->view().tasks).isBlocked(taskOf(watch->view(), "app", "create")->id));
        QCOMPARE(std::ranges::count(*runToEnd(m_target->runs().attempts(failed.id)), start.id,
                                    &model::Attempt::task),
                 2);

        const model::Intervention edit{model::Intervention::Kind::SetProperty, -1, start.instanceId, "said",
                                       Value("hi")};
        QVERIFY(runToEnd(m_target->runs().intervene(failed.id, edit)));
        m_fake->control("fail", Value());
        m_fake->control("hold", "app create");
        QVERIFY(runToEnd(m_target->runs().resume({failed.id})));
        VERIFY_SOON(hasStatus(*watch, Status::Started));
        QCOMPARE(watch->view().executions.last().error, QString());
        m_fake->control("hold", Value());
        VERIFY_SOON(hasStatus(*watch, Status::Terminated));
        QCOMPARE(Value(watch->view().outputs), yamlValue("{said: hi, port: 80}"));
    }

    void losesAndDoublesNoLine()
    {
        const auto watch = deployHeld();
        QStringList heard;
        model::EventQuery query{"demo"};
        const auto listen = [&] {
            const auto page = runToEnd(m_target->runs().events(query));
            for (const model::Event &event : *page) {
                if (event.message.startsWith(u"line"))
                    heard.append(event.message);
                query.afterId = event.id;
            }
            return heard.size();
        };
        say("line before", 1500);
        VERIFY_SOON(listen() >= 1500);
        m_fake->control("down");
        VERIFY_SOON(m_target->outage());
        QVERIFY(m_target->outage()->lastHeard > 0);
        say("line meanwhile", 30);
        say("line late", 7, 3600);
        m_fake->control("expire_tokens");
        m_fake->control("down", false);
        VERIFY_SOON(listen() >= 1537);
        m_fake->control("hold", Value());
        VERIFY_SOON(hasStatus(*watch, Status::Terminated));
        QCOMPARE(runToEnd(m_target->runs().events(query))->last().type.name(), "workflow_succeeded");
        say("line after the end", 1);
        VERIFY_SOON(listen() >= 1538);
        QCOMPARE(heard.removeDuplicates(), 0);
        QCOMPARE(heard.size(), 1538);
        QVERIFY(!m_target->outage());

        // Whoever comes later gets the end first, and the rest only on asking.
        m_target = manager::makeManagerTarget(m_profile);
        QCOMPARE(runToEnd(m_target->runs().events(
                              model::EventQuery{.deploymentId = "demo", .limit = 1, .newest = true}))
                     ->first()
                     .message,
                 "line after the end 0");
        QCOMPARE(runToEnd(m_target->runs().events(model::EventQuery{.deploymentId = "demo", .text = "LINE"}))
                     ->size(),
                 1538);
    }

    void sendsNoChangeTwice_data()
    {
        QTest::addColumn<QString>("route");
        for (const char *route : {"PUT blueprints", "PUT deployments", "POST executions"})
            QTest::newRow(route) << QString::fromLatin1(route);
    }
    void sendsNoChangeTwice()
    {
        QFETCH(QString, route);
        m_fake->control("lose_reply", route);
        const Result<Launch> launch = deploy();
        QVERIFY(launch);
        QCOMPARE(m_fake->table("executions").last()["id"].string(), launch->executionId);
        QCOMPARE(m_fake->takeRequests().filter(route).size(), 1);
    }

    void deletesOnceWhenTheReplyIsLost()
    {
        DeployRequest request{"3tier", FakeManager::writeBlueprint(m_folder->filePath("3tier")),
                              offlineImports};
        request.workflow.clear();
        QVERIFY(runToEnd(m_target->deployments().deploy(request))->findings.isEmpty());
        m_fake->control("lose_reply", "DELETE deployments");
        QVERIFY(runToEnd(m_target->deployments().remove(request.deploymentId, false)));
        QCOMPARE(m_fake->takeRequests().filter("DELETE deployments").size(), 1);
        QVERIFY(m_fake->table("blueprints").isEmpty());
    }

    void doesNotUploadAHomeFolder()
    {
        const auto restore = qScopeGuard([home = qgetenv("HOME")] { qputenv("HOME", home); });
        qputenv("HOME", QFile::encodeName(m_folder->filePath("my café")));
        writeFile(m_folder->filePath("my café/.ssh/config"), "");
        QVERIFY(deploy()->findings.first().summary.contains("home folder"));
        QVERIFY(m_fake->takeRequests().filter("PUT").isEmpty());
    }

    void saysWhenARequestWasLost()
    {
        m_fake->control("lose_request", "POST executions");
        VERIFY_REFUSED(deploy(), "was not sent again");
        QCOMPARE(m_fake->takeRequests().filter("POST executions").size(), 1);
    }

    void placesTheManagersComplaintsAndLeavesNothing()
    {
        const Result<Launch> invalid = deploy("  odd:\n    type: cloudify.nodes.Volume\n");
        QCOMPARE(invalid->findings.first().code, "manager-refused");
        QCOMPARE(invalid->findings.first().range.text().toString(), "type: cloudify.nodes.Volume");
        QCOMPARE(invalid->findings.first().summary,
                 "team refuses this: Could not locate node type: 'cloudify.nodes.Volume'");

        m_fake->control("refuse_input", "port");
        const Result<Launch> uncreated = deploy({}, {}, {{"port", "81"}});
        QCOMPARE(uncreated->findings.first().summary,
                 "team refuses this: Value 81 of input port violates a constraint.");
        QCOMPARE(uncreated->findings.first().range.text().toString(), "port");
        QVERIFY(m_fake->table("blueprints").isEmpty() && m_fake->table("deployments").isEmpty());
    }

    void checksBeforeUploading()
    {
        writeFile(m_folder->filePath("outside.yaml"), "dsl_definitions: {a: 1}");
        const Result<Launch> launch =
            deploy("  vm: {type: cloudify.nodes.Compute, properties: {ip: {get_secret: where},\n"
                   "       agent_config: {install_method: none, extra: {jump_host: gate}}}}\n",
                   "  - ../outside.yaml\n  - plugin:cloudify-openstack-plugin\n");
        QStringList found;
        for (const Diagnostic &finding : launch->findings)
            found.append(finding.code + u' ' + finding.range.text().toString());
        QCOMPARE(found,
                 QStringList({"missing-secret {get_secret: where}", "local-only ../outside.yaml",
                              "missing-plugin plugin:cloudify-openstack-plugin", "local-only jump_host"}));
        QCOMPARE(deploy("  café: {type: cloudify.nodes.Root}\n")->findings.first().code, "non-ascii-text");
        QVERIFY(m_fake->takeRequests().filter("PUT").isEmpty());
    }

    void saysWhatToDoAboutEachFault()
    {
        using manager::Profile;
        VERIFY_REFUSED(checkWith([](Profile &p) { p.tenant = "nobody"; }), "Check the tenant 'nobody'");
        VERIFY_REFUSED(checkWith([](Profile &p) { p.username.clear(); }), "refused the token");
        VERIFY_REFUSED(checkWith([this](Profile &p) { p.address = m_fake->secureAddress(); }),
                       "CA certificate");
        QCOMPARE(*checkWith([this](Profile &p) {
            p.address = m_fake->secureAddress();
            p.certificatePath = m_fake->certificatePath();
        }),
                 "7.1.0");
        QVERIFY(checkWith([](Profile &p) { p.username = "viewer"; }));
        QVERIFY(!m_fake->takeRequests().filter("DELETE tokens").isEmpty());

        QVERIFY(runToEnd(m_target->manager()->check()));
        m_fake->control("maintenance");
        VERIFY_REFUSED(runToEnd(m_target->manager()->check()), "maintenance-mode deactivate");
        const FakeManager other;
        m_fake->control("redirect", other.address().toString());
        VERIFY_REFUSED(runToEnd(m_target->manager()->check()), "credentials are not sent on");
        VERIFY_REFUSED(checkWith([](Profile &) {}), "credentials are not sent on");
        QVERIFY(other.takeRequests().isEmpty());
        m_fake->control("proxy_error");
        VERIFY_REFUSED(runToEnd(m_target->manager()->check()), "error page (HTTP 502)");
    }

    void offersAWrongPasswordOnlyOnce()
    {
        m_profile.secret = "wrong";
        m_target = manager::makeManagerTarget(m_profile);
        for (int round = 0; round < 3; ++round)
            VERIFY_REFUSED(runToEnd(m_target->secrets().list()), "refused the password of 'admin'");
        QCOMPARE(m_fake->takeRequests().size(), 1);
    }

    void pagesAndSearchesOnTheServerAndNoticesOthers()
    {
        m_fake->control("seed", 300);
        QSignalSpy changed(m_target.get(), &Target::deploymentsChanged);
        const auto page = runToEnd(m_target->deployments().find(DeploymentQuery{"SEED-001", 90, 50}));
        QCOMPARE(page->total, 100);
        QCOMPARE(page->summaries.size(), 10);
        QCOMPARE(page->summaries.first().deployment.id, "seed-00190");
        QCOMPARE(page->summaries.first().startedInstances, 1);
        QCOMPARE(page->summaries.first().lastExecution->workflow, "install");

        // Its blueprint is gone, so its nodes have to do.
        const auto view = runToEnd(m_target->deployments().inspect("seed-00190", Detail::Everything));
        QCOMPARE(view->blueprint->nodes.names(), QStringList{"vm"});
        QCOMPARE(view->problems.size(), 1);
        m_fake->control("seed", 301);
        VERIFY_SOON(!changed.isEmpty());
    }

    void importsFromTheManagerAndKeepsThemOffline()
    {
        writeFile(m_folder->filePath("wagon/package.json"), "{}");
        QVERIFY(transport::writeArchive(m_folder->filePath("till.zip"), m_folder->filePath("wagon"), "till"));
        VERIFY_REFUSED(runToEnd(m_target->manager()->uploadPlugin(m_folder->filePath("till.zip"), QString())),
                       "YAML");
        writeFile(
            m_folder->filePath("plugin.yaml"),
            "plugins: {till: {executor: central_deployment_agent, package_name: till-plugin, package_version: '1.2'}}\n"
            "node_types: {Till: {derived_from: cloudify.nodes.Root}}");
        QCOMPARE(
            runToEnd(m_target->manager()->uploadPlugin(m_folder->filePath("till.zip"), QString()))->version,
            "1.2");
        const QString part = FakeManager::writeBlueprint(m_folder->filePath("part"));
        QVERIFY(runToEnd(m_target->manager()->uploadBlueprint("part", part))->isEmpty());
        const auto copy =
            runToEnd(m_target->manager()->downloadBlueprint("part", m_folder->filePath("copy")));
        QCOMPARE(readFile(*copy), readFile(part));

        const SourceFilePtr user = SourceFile::fromText(
            m_folder->filePath("user.yaml"),
            "tosca_definitions_version: cloudify_dsl_1_3\n"
            "imports: [cloudify/types/types.yaml, 'plugin:till-plugin?version=>=1', 'p--blueprint:part']\n"
            "node_templates: {till: {type: Till}}");
        for (const bool offline : {false, true}) {
            library::ImportChain imports(
                {.offline = offline, .fetchMissing = manager::fetcherFrom(m_profile)});
            const dsl::BlueprintPtr blueprint = dsl::compile(user, imports);
            QVERIFY2(blueprint->isValid(), qPrintable(blueprint->diagnostics.value(0).message()));
            QVERIFY(blueprint->nodes.contains("p--db"));
            QCOMPARE(m_fake->takeRequests().isEmpty(), offline);
        }
    }

    void killsRunsCustomWorkflowsAndListsAgents()
    {
        QVERIFY(deploy(
            "  vm: {type: cloudify.nodes.Compute, properties: {agent_config: {install_method: none}}}\n"
            "workflows:\n  tidy: {mapping: step.sh, parameters: {deep: {default: true}, names: {default: []}}}\n"));
        const auto watch = m_target->deployments().watch("demo", Detail::Progress);
        VERIFY_SOON(hasStatus(*watch, Status::Terminated));
        QCOMPARE(runToEnd(m_target->runs().start(RunRequest{"demo", "tidu"}))->findings.first().detail,
                 "Did you mean 'tidy'?");
        QVERIFY(runToEnd(
            m_target->runs().start(RunRequest{"demo", "tidy", {{"deep", "false"}, {"names", "db"}}})));
        QCOMPARE(m_fake->table("executions").last()["parameters"], yamlValue("{deep: false, names: [db]}"));
        VERIFY_SOON(watch->view().executions.size() == 2 && hasStatus(*watch, Status::Terminated));

        m_fake->control("agent", "db");
        const auto found = runToEnd(m_target->fleet()->list("demo"));
        QCOMPARE(found->first().stage, agents::Stage::Connected);
        QVERIFY(runToEnd(m_target->fleet()->act(targets::Fleet::Action::Validate, found->first())));

        m_fake->control("hold", "db delete");
        const QString id = runToEnd(m_target->runs().start(RunRequest{"demo", "uninstall"}))->executionId;
        VERIFY_REFUSED(runToEnd(m_target->runs().start(RunRequest{"demo", "tidy"})), "Another execution");
        QVERIFY(runToEnd(m_target->runs().cancel(id, true)));
        VERIFY_SOON(hasStatus(*watch, Status::Cancelled));
        QCOMPARE(watch->view().executions.last().error, "The uninstall workflow was killed.");
        VERIFY_REFUSED(runToEnd(m_target->deployments().remove("demo", false)), "live nodes");
        QSignalSpy removed(watch.get(), &DeploymentWatch::removed);
        QVERIFY(runToEnd(m_target->deployments().remove("demo", true)));
        VERIFY_SOON(!removed.isEmpty());
    }
};

CYANO_TEST(TargetTest)
#include "target_test.moc"
