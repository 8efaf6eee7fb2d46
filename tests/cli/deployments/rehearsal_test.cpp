#include "tests/cli/deployments/project.h"

#include "core/base/json.h"

using namespace cyano;
using namespace cyano::test;

class RehearsalTest : public QObject
{
    Q_OBJECT

    static Value printed(const Ran &ran)
    {
        const Result<Value> value = fromJson(ran.out.toUtf8());
        return value ? *value : Value();
    }

    /// As the trace has it: `NODE OPERATION`.
    static QString stepOf(const Value &operation)
    {
        return operation["node_instance_id"].string().section(u'_', 0, -2) + u' '
               + operation["operation"].string().section(u'.', -1);
    }

    inline static const QByteArray diamond = R"(
  top: {type: Part, relationships: [{type: linked, target: left}, {type: cloudify.relationships.depends_on, target: gap}]}
  left: {type: Part, relationships: [{type: cloudify.relationships.contained_in, target: base}]}
  gap: {type: cloudify.nodes.Root, relationships: [{type: cloudify.relationships.connected_to, target: right}]}
  right: {type: Part, relationships: [{type: linked, target: base}]}
  base: {type: Part})";

private slots:
    void realRunObeysThePrintedOrder()
    {
        const Project project(diamond);
        const Ran rehearsal = project.install({"--dry-run", "--json"});
        VERIFY_EXIT(rehearsal, 0);
        QVERIFY(rehearsal.err.contains("This is a rehearsal"));
        QCOMPARE(project.trace(), QStringList());
        QCOMPARE(project.query({"deployments", "list"}), Value(ValueList()));
        QCOMPARE(QDir(project.temporary()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList());

        VERIFY_EXIT(project.install(), 0);
        const QStringList trace = project.trace();
        const ValueList order = printed(rehearsal).list();
        QCOMPARE(order.size(), trace.size());
        QMap<qint64, QString> steps;
        QStringList reasons;
        for (const Value &operation : order) {
            const QString step = stepOf(operation);
            QVERIFY2(trace.contains(step), qPrintable(step));
            for (const Value &wait : operation["waits_for"].list()) {
                QVERIFY(steps.contains(wait["id"].toInteger()));
                const QString earlier = steps[wait["id"].toInteger()];
                QVERIFY(trace.indexOf(earlier) < trace.indexOf(step));
                if (step == "top create")
                    reasons.append(earlier + ": " + wait["reason"].string());
            }
            steps.insert(operation["id"].toInteger(), step);
        }
        reasons.sort();
        QCOMPARE(
            reasons,
            (QStringList{
                "left start: linked",
                "right establish: cloudify.relationships.depends_on, cloudify.relationships.connected_to"}));
    }

    void thePreflightAloneRunsAndStoresNothing()
    {
        const Project project(diamond);
        VERIFY_EXIT(project.install({"--preflight"}), 0);
        const Ran refused = project.install({"--preflight", "--json", "-p", "no_such_parameter=1"});
        VERIFY_EXIT(refused, 1);
        QVERIFY(printed(refused)["diagnostics"].list().value(0)["message"].string().contains(
            "no_such_parameter"));
        VERIFY_EXIT(project.install({"--preflight", "--dry-run"}), 2);
        QCOMPARE(project.trace(), QStringList());
        QCOMPARE(project.query({"deployments", "list"}), Value(ValueList()));
    }

    void needsNoSecretPluginOrOtherDeployment()
    {
        const Project project(R"(
  host: {type: cloudify.nodes.Compute}
  app:
    type: cloudify.nodes.Root
    relationships: [{type: cloudify.relationships.contained_in, target: host}]
    interfaces:
      cloudify.interfaces.lifecycle:
        create: missing.sh
        start:
          implementation: exotic.exotic.tasks.start
          inputs:
            password: {get_secret: [login, password]}
            merged: {merge: [{get_attribute: [host, settings]}, {get_capability: [elsewhere, settings]}]}
plugins:
  exotic: {executor: central_deployment_agent, install: false})");
        project.write("missing.sh", "exit 1");
        VERIFY_FAILS(project.install(), "login", "exotic");
        const Ran rehearsal = project.install({"--dry-run"});
        VERIFY_EXIT(rehearsal, 0);
        QVERIFY2(rehearsal.out.contains("cloudify.interfaces.cloudify_agent.create"), rehearsal.said());
    }

    void pretendedFailureShowsWhatIsBlocked()
    {
        const Project project(diamond);
        const Ran ran = project.install({"--dry-run", "--fail", "right:establish"});
        VERIFY_FAILS(ran, "made it fail", "Blocked: top_");
        QVERIFY(!ran.err.contains("Blocked: left_"));
        VERIFY_EXIT(project.install({"--dry-run", "--fail", "rihgt"}), 2);
        VERIFY_EXIT(project.install({"--dry-run", "--fail", "right:dance"}), 2);
        VERIFY_EXIT(project.install({"--fail", "right"}), 2);
    }

    void workflowOfALiveDeploymentChangesNothing()
    {
        const Project project(twoTiers);
        VERIFY_EXIT(project.install(), 0);
        project.takeTrace();
        const Value instances = project.query({"node-instances", "list", "-d", "demo"});

        const Ran removal = project.run({"uninstall", "demo", "--dry-run", "--json"});
        VERIFY_EXIT(removal, 0);
        QCOMPARE(stepOf(printed(removal).list().first()), "app stop");
        QCOMPARE(printed(removal).list().first()["node_instance_id"], project.instance("app")["id"]);

        const Ran scaling =
            project.run({"executions", "start", "scale", "-d", "demo", "-p", "scalable_entity_name=app",
                         "--dry-run", "--fail", "app:start", "--json"});
        VERIFY_EXIT(scaling, 1);
        const ValueList order = printed(scaling).list();
        QCOMPARE(stepOf(order.last()), "app delete");
        QVERIFY(toJson(order).contains("previous stage"));

        QCOMPARE(project.trace(), QStringList());
        QCOMPARE(project.query({"node-instances", "list", "-d", "demo"}), instances);
        QCOMPARE(project.lastExecution()["workflow_id"], Value("install"));
        VERIFY_FAILS(project.run({"uninstall", "absent", "--dry-run"}), "no deployment 'absent'");
    }
};

CYANO_TEST(RehearsalTest)

#include "rehearsal_test.moc"
