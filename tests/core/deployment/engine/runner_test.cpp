#include "core/deployment/workflow/graph_builder.h"
#include "core/system/secrets/generated.h"
#include "tests/core/deployment/engine/fake_deployment.h"
#include "tests/support/files.h"

using namespace cyano;
using namespace std::chrono_literals;
using test::endingWith;
using test::FakeDeployment;

namespace {

const QString appOnDb = R"(
  app: {type: Part, relationships: [{type: after, target: db}]}
  db: {type: Part})";

class DeafJob : public engine::Job
{
public:
    explicit DeafJob(QString remains) : m_remains(std::move(remains)) {}

    void stop() override {}
    std::chrono::milliseconds stopLimit() const override { return 10ms; }
    QString remains() const override { return m_remains; }

private:
    QString m_remains;
};

FakeDeployment::Operation deaf(const QString &remains)
{
    return [remains](engine::Call &) { return std::make_unique<DeafJob>(remains); };
}

FakeDeployment::Operation doing(engine::Work (*work)(engine::Call &))
{
    return [work](engine::Call &call) { return engine::startJob(call, work(call)); };
}

engine::Work useServices(engine::Call &call)
{
    const engine::Services &services = call.services();
    const QList<model::Deployment> deployments = co_await services.deployments.deployments();
    const QList<model::Instance> instances = co_await services.deployments.instancesOf(deployments.first());
    const QString hidden = co_await services.secrets.read("hidden");
    const std::optional<QString> shown = co_await services.secrets.peek("shown");
    const std::optional<QString> missing = co_await services.secrets.peek("missing");
    call.log(model::Level::Info, QString("%1 has %2: %3, %4, %5")
                                     .arg(deployments.first().id, QString::number(instances.size()), hidden,
                                          shown.value_or("none"), missing.value_or("none")));
    co_return Value();
}

engine::Work publishPassword(engine::Call &call)
{
    const Value password = "made-up password";
    co_await call.conceal("password", password.string());
    co_await call.setRuntimeProperty(call.task().instanceId, "password", password);
    co_return Value();
}

/// Stands in for `cyano-keychain`, and gives this answer once the file `go` exists.
QString slowKeychain(const FakeDeployment &deployment, const QByteArray &answer)
{
    const QString home = QFileInfo(store::folderOf(deployment.record()) + "/../..").canonicalFilePath();
    const QString path = test::writeFile(
        home + "/cyano-keychain",
        "#!/bin/sh\ncd \"$(dirname \"$0\")\"\ncat >asked\nwhile [ ! -e go ]; do sleep 0.02; done\necho '"
            + answer + "'\n");
    QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
    return home;
}

} // namespace

class RunnerTest : public QObject
{
    Q_OBJECT

private slots:
    void followsRelationshipsInBothDirections()
    {
        FakeDeployment demo(appOnDb);
        QCOMPARE(demo.run("install"), "terminated");
        QCOMPARE(demo.instance("app").state, model::State::Started);
        QCOMPARE(demo.run("uninstall"), "terminated");
        QCOMPARE(demo.started.join(", "),
                 "db create, db start, app create, app start, app delete, db delete");
    }

    void retriesOnlyWhatMayHelp()
    {
        FakeDeployment demo(appOnDb);
        demo.options.retries = 2;
        demo.operations["db create"] = endingWith(engine::failOperation("busy", Retry::MayHelp));
        QCOMPARE(demo.run("install"), "failed");
        QCOMPARE(std::exchange(demo.started, {}), QStringList(3, "db create"));
        demo.operations["db create"] = endingWith(engine::failOperation("wrong"));
        QCOMPARE(demo.run("install"), "failed");
        QCOMPARE(demo.started, QStringList("db create"));
        QVERIFY(demo.execution().error.contains("lifecycle.create failed: wrong"));
    }

    void cancelLetsAnOperationEndAndResumeGoesOn()
    {
        FakeDeployment demo(appOnDb);
        demo.hold("db create");
        QCOMPARE(demo.begin("install"), "");
        QTRY_VERIFY(demo.held("db create"));
        QCOMPARE(demo.instance("db").state, model::State::Creating);
        demo.runner().cancel(false);
        QVERIFY(!demo.held("db create")->outcome());
        demo.held("db create")->finish(Value());
        QVERIFY(demo.waitForEnd());
        QCOMPARE(demo.status(), "cancelled");
        QCOMPARE(demo.started, QStringList("db create"));
        QCOMPARE(demo.resume(), "");
        QVERIFY(demo.waitForEnd());
        QCOMPARE(demo.started.join(", "), "db create, db start, app create, app start");
    }

    void killedOperationRunsAgainOnResume()
    {
        FakeDeployment demo(appOnDb);
        demo.hold("db start");
        QCOMPARE(demo.begin("install"), "");
        QTRY_VERIFY(demo.held("db start"));
        demo.runner().cancel(true);
        QVERIFY(demo.waitForEnd());
        QCOMPARE(demo.status(), "cancelled");
        QCOMPARE(demo.execution().error, "");
        QVERIFY(demo.log().contains("It was killed."));
        QCOMPARE(demo.resume(), "");
        QTRY_VERIFY(demo.held("db start"));
        QVERIFY(demo.held("db start")->isResumed());
        QCOMPARE(demo.started.join(", "), "db create, db start, db start");
    }

    void killEndsARunWhoseJobsNeverFinish()
    {
        FakeDeployment demo("\n  a: {type: Part}\n  b: {type: Part}");
        demo.operations = {{"a create", deaf("Its script may be running on a.")}, {"b create", deaf({})}};
        QCOMPARE(demo.begin("install"), "");
        QTRY_COMPARE(demo.started.size(), 2);
        demo.runner().cancel(true);
        QVERIFY(demo.waitForEnd());
        QCOMPARE(demo.status(), "cancelled");
        for (const QString &said : {demo.log(), demo.execution().error}) {
            QVERIFY(said.contains("did not end. Its script may be running on a."));
            QVERIFY(said.contains("did not end. What it started may still be running."));
            QVERIFY(!said.contains("It was killed."));
        }
    }

    void timedOutJobThatMayStillRunIsNotTriedAgain()
    {
        FakeDeployment demo(R"(
  db:
    type: Part
    interfaces:
      cloudify.interfaces.lifecycle:
        create: {implementation: fake.parts.run, timeout: 1, timeout_recoverable: true, max_retries: 3})");
        demo.operations["db create"] = deaf("It runs on.");
        QCOMPARE(demo.run("install"), "failed");
        QCOMPARE(demo.started, QStringList("db create"));
        QVERIFY(demo.execution().error.contains("It timed out after 1 s. It runs on."));
    }

    void servicesReachDeploymentsAndSecrets()
    {
        qputenv("CYANO_SECRET_hidden", "open sesame");
        qputenv("CYANO_SECRET_shown", "a public key");
        FakeDeployment demo(appOnDb);
        demo.operations["db create"] = doing(useServices);
        QCOMPARE(demo.run("install"), "terminated");
        QVERIFY2(demo.log().contains("demo has 2: <secret:hidden>, a public key, none"),
                 qPrintable(demo.log()));
    }

    void secretIsKeptBeforeItsReferenceIsStored()
    {
        FakeDeployment demo("\n  db: {type: Part}");
        const QString home = slowKeychain(demo, R"([{"value": ""}])");
        const secrets::Generated kept(secrets::Keychain(home), demo.record().key);
        demo.operations["db create"] = [&](engine::Call &call) {
            auto job = engine::startJob(call, publishPassword(call));
            // It has come back without waiting for the keyring, and without putting the value in a file.
            call.log(model::Level::Info, QString("listed: %1").arg(kept.list()->size()));
            return job;
        };
        QCOMPARE(demo.run("install"), "terminated");
        QVERIFY(demo.log().contains("listed: 0"));
        QCOMPARE(secrets::secretsReferredTo(demo.instance("db").runtimeProperties),
                 QStringList(kept.list()->first().name));
        QCOMPARE(kept.list()->first().value, "made-up password");
        test::writeFile(home + "/go", "");
        QTRY_COMPARE_WITH_TIMEOUT(kept.list()->first().value, "", 60'000);
    }

    void computedSecretFarAwayIsFetchedBeforeTheOperation()
    {
        qputenv("CYANO_SECRET_far", "two links away");
        FakeDeployment demo(R"(
  app: {type: Part, relationships: [{type: after, target: db}]}
  db: {type: Part, relationships: [{type: after, target: disk}]}
  disk: {type: Part, properties: {setting: {get_secret: {get_attribute: [db, setting_name]}}}})");
        demo.operations["db create"] = [](engine::Call &call) {
            std::ignore = call.setRuntimeProperty(call.task().instanceId, "setting_name", Value("far"));
            return endingWith(Value())(call);
        };
        QCOMPARE(demo.run("install"), "terminated");
        QString masked;
        demo.operations["app probe"] = [&](engine::Call &call) {
            masked = call.mask("two links away");
            return endingWith(Value())(call);
        };
        QCOMPARE(demo.run("execute_operation", {{"operation", "test.probe"}, {"node_ids", "app"}}),
                 "terminated");
        QCOMPARE(masked, "<secret:far>");
    }

    void pluginImpliesAnOperation()
    {
        const dsl::Operation check{.name = workflow::standardOperation("validation.check_status"),
                                   .plugin = "fake",
                                   .implementation = "parts.check",
                                   .inputs = ValueMap()};
        const auto imply = [&](const dsl::Operation &, const model::Task &task) {
            return task.operation == check.name ? &check : nullptr;
        };
        FakeDeployment demo("\n  db: {type: Part}\n  bare: {type: cloudify.nodes.Root}",
                            {{.modulePrefix = "parts.", .impliedOperation = imply}});
        QCOMPARE(demo.run("check_status"), "terminated");
        QCOMPARE(demo.started, QStringList("db check_status"));
    }

    void halfDeletedInstanceIsCreatedOnlyIfItsPluginFindsIt()
    {
        for (const bool finds : {false, true}) {
            FakeDeployment demo("\n  db: {type: Part}",
                                {{.modulePrefix = "parts.", .findsWhatItMade = finds}});
            demo.operations["db delete"] = [](engine::Call &call) {
                std::ignore = call.setNote(call.task().instanceId, "unrelated", Value(true));
                return endingWith(engine::failOperation("stuck"))(call);
            };
            QCOMPARE(demo.run("install"), "terminated");
            QCOMPARE(demo.run("uninstall"), "failed");
            QCOMPARE(demo.run("install").contains("could leave two"), !finds);
            QCOMPARE(demo.started.count("db create"), finds ? 2 : 1);
        }
    }
};

CYANO_TEST(RunnerTest)
#include "runner_test.moc"
