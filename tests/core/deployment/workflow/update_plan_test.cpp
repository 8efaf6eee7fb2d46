#include "core/deployment/workflow/extension.h"
#include "core/deployment/workflow/update.h"
#include "core/deployment/workflow/update_plan.h"
#include "core/deployment/workflow/update_shapes.h"
#include "tests/core/deployment/workflow/topologies.h"

using namespace cyano;
using namespace cyano::model;
using namespace cyano::test;
using namespace cyano::workflow;

namespace {

Topology installedWith(const QString &nodes)
{
    Topology topology = topologyOf(nodes, State::Uninitialized);
    if (!play(topology, "install"))
        qFatal("The install was refused");
    return topology;
}

Topology withNext(Topology topology, const QString &nodes)
{
    const dsl::BlueprintPtr blueprint = topologyOf(nodes, State::Uninitialized).blueprint();
    topology.reshape({topology.instances().begin(), topology.instances().end()},
                     scalingAfterUpdate(topology, *blueprint));
    topology.putInForce(
        std::make_shared<const Revision>(Revision{topology.revision().number + 1, blueprint}));
    return topology;
}

/// Such as `replace web, link app>web`; or the refusal.
QString previewOf(const Topology &topology, const UpdateFlags &flags = {}, bool hasCheckedDrift = false)
{
    const Result<UpdatePlan> plan = planUpdate(topology, flags, hasCheckedDrift);
    if (!plan)
        return plan.error();
    QStringList lines;
    for (const PlannedChange &change : plan->changes)
        lines.append(actionName(change.action) + u' ' + change.node
                     + (change.isOfLink() ? u'>' + change.targetNode : QString()));
    return lines.join(u", ");
}

/// The operations that run, each with the revision that its instance is then on.
QString applyUpdate(Topology &topology, const UpdateFlags &flags = {})
{
    QStringList ran;
    const Result<> done =
        forecast(topology, updateWorkflow(), UpdateParameters{flags}.toValue(), {}, [&](const Stage &stage) {
            for (const Task &task : stage.tasks) {
                if (task.isOperation())
                    ran.append(operations({task}).first() + u'@'
                               + QString::number(topology.find(task.instanceId)->revision));
            }
        });
    return done ? ran.join(u", ") : done.error();
}

QString tierOf(int count)
{
    return QString(R"(
  vm: {type: Part}
  app: {type: Part, relationships: [{type: in, target: vm}]}
groups: {tier: {members: [vm]}}
policies: {tiers: {type: cloudify.policies.scaling, properties: {default_instances: %1}, targets: [tier]}})")
        .arg(count);
}

} // namespace

class UpdatePlanTest : public QObject
{
    Q_OBJECT

    inline static const QString linkedPair = R"(
  db: {type: Part}
  web: {type: Part, relationships: [{type: to, target: db}]})";

private slots:
    void previewAndOperationsAgree_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("preview");
        QTest::addColumn<QString>("ran");
        const auto row = [](const char *name, const QString &before, const QString &old, const QString &next,
                            const QString &preview, const QString &ran) {
            QTest::newRow(name) << before << QString(before).replace(old, next) << preview << ran;
        };
        row("no change", linkedPair, "db:", "db:", "", "");
        row("a property", linkedPair, "db: {type: Part", "db: {type: Part, properties: {size: 2}",
            "replace db, unlink web>db, link web>db",
            "db delete@1, web unlink@1, db create@2, db start@2, web establish@2");
        row("in place", QString(linkedPair).replace("Part}", "Tunable}"), "Tunable",
            "Tunable, properties: {size: 2}", "update db", "db update@2");
        row("a type", "\n  db: {type: Part}", "Part", "Tunable", "replace db",
            "db delete@1, db create@2, db start@2");
        row("a name", linkedPair, "db", "store", "remove db, add store, unlink web>db, link web>store",
            "db delete@1, web unlink@1, store create@2, store start@2, web establish@2");
        row("a link's property", linkedPair, "target: db", "target: db, properties: {port: 81}",
            "unlink web>db, link web>db", "web unlink@1, web establish@2");
        row("a second link alike", linkedPair, "[{", "[{type: to, target: db, properties: {port: 1}}, {",
            "link web>db", "web establish@2");
        row("a link with no operations", linkedPair, "[{",
            "[{type: cloudify.relationships.depends_on, target: db}, {", "link web>db", "");
        row("what install never runs", "\n  db: {type: Part}", "Part",
            "Part, interfaces: {cloudify.interfaces.lifecycle: {stop: *run}, upkeep: {run: *run}}", "", "");
        row("a time limit", "\n  db: {type: Part}", "Part",
            "Part, interfaces: {cloudify.interfaces.lifecycle: {create: {<<: *run, timeout: 5}}}", "", "");
        const QString nested = R"(
  one: {type: Part}
  two: {type: Part}
  app: {type: Tunable, relationships: [{type: in, target: one}]})";
        row("a container's property", nested, "one: {type: Part", "one: {type: Part, properties: {size: 2}",
            "replace one, replace app",
            "one delete@1, app delete@1, one create@2, one start@2, app create@2, app start@2");
        row("another container", nested, "target: one", "target: two", "replace app",
            "app delete@1, app create@2, app start@2");
        row("a larger group", tierOf(1), "instances: 1", "instances: 2", "add vm, add app",
            "vm create@2, vm start@2, app create@2, app start@2");
        row("a smaller group", tierOf(2), "instances: 2", "instances: 1", "remove vm, remove app",
            "vm delete@1, app delete@1");
    }

    void previewAndOperationsAgree()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        Topology topology = withNext(installedWith(before), after);
        QTEST(previewOf(topology), "preview");
        QTEST(applyUpdate(topology), "ran");
        topology = withNext(topology, after);
        QCOMPARE(previewOf(topology), "");
        QCOMPARE(applyUpdate(topology), "");
    }

    void changeNamesItsValueAndLine()
    {
        const QString volume =
            "\n  disk:\n    type: cloudify.nodes.Volume\n    interfaces: "
            "{cloudify.interfaces.lifecycle: {delete: *run}}\n    properties: {resource_id: %1}";
        const Result<UpdatePlan> plan =
            planUpdate(withNext(installedWith(volume.arg("a")), volume.arg("b")), {}, false);
        QCOMPARE(plan->changes.size(), 1);
        const PlannedChange &change = plan->changes.first();
        QCOMPARE(change.reason, "Changed: properties.resource_id. It has no update operation.");
        QCOMPARE(*change.values.first().after, Value("b"));
        QCOMPARE(change.values.first().range.start().line, change.range.start().line + 3);
        QVERIFY(change.destroys);
        QCOMPARE(change.warning, "It is deleted, and all the data in it is lost.");
    }

    void groupPutAroundANodeKeepsItAsItsFirst()
    {
        const Topology before = installedWith(tierOf(1).section("groups", 0, 0));
        Topology topology = withNext(before, tierOf(3));
        QCOMPARE(previewOf(topology), "add vm, add vm, add app, add app");
        applyUpdate(topology);
        const Instance *app = topology.find(before.instancesOf("app").first());
        QCOMPARE(topology.containerOf(*app)->id, before.instancesOf("vm").first());
        QCOMPARE(topology.groupsOf(*app).size(), 1);
    }

    void scaledCountStaysUntilTheDefaultChanges()
    {
        Topology topology = installedWith(tierOf(1));
        QVERIFY(play(topology, "scale", "{scalable_entity_name: tier, delta: 2}"));
        QCOMPARE(previewOf(withNext(topology, tierOf(1))), "");
        const Result<UpdatePlan> plan = planUpdate(withNext(topology, tierOf(2)), {}, false);
        QCOMPARE(plan->steps.down,
                 (InstanceIds{topology.instancesOf("vm").last(), topology.instancesOf("app").last()}));
    }

    void allToOneKeepsItsTarget()
    {
        const QString nodes = R"(
  db: {type: Part, instances: {deploy: 2}}
  web: {type: Part, relationships: [{type: to, target: db, properties: {connection_type: all_to_one}}]})";
        Topology topology = topologyOf(nodes, State::Uninitialized);
        topology.edit(topology.instancesOf("web").first()).links.first().targetId =
            topology.instancesOf("db").last();
        QVERIFY(play(topology, "install"));
        QCOMPARE(previewOf(withNext(topology, nodes)), "");
    }

    void skippedReplacementWaitsOnItsRevision()
    {
        const QString larger =
            QString(linkedPair).replace("db: {type: Part", "db: {type: Part, properties: {size: 2}");
        Topology topology = withNext(installedWith(linkedPair), larger);
        QCOMPARE(applyUpdate(topology, {.skipReinstall = true}), "");
        QVERIFY(play(topology, "scale", "{scalable_entity_name: web}").error().contains("on revision 1"));
        QCOMPARE(operations(*play(topology, "install")), QStringList());
        QCOMPARE(previewOf(withNext(topology, linkedPair)), "");
        topology = withNext(topology, larger);
        QCOMPARE(applyUpdate(topology),
                 "db delete@1, web unlink@2, db create@3, db start@3, web establish@3");
    }

    void skippedLinkIsNotUnlinkedAndIsMadeByInstall()
    {
        Topology topology = withNext(installedWith("\n  db: {type: Part}\n  web: {type: Part}"), linkedPair);
        QCOMPARE(applyUpdate(topology, {.skipInstall = true}), "");
        Topology other = topology;
        QCOMPARE(operations(*play(other, "uninstall")), (QStringList{"db delete", "web delete"}));
        QCOMPARE(operations(*play(topology, "install")), QStringList("web establish"));
    }

    void flagsThatCannotBeHonouredAreRefused()
    {
        const Topology alone = installedWith("\n  app: {type: Part}");
        const Topology topology = withNext(alone, tierOf(1));
        QVERIFY(previewOf(topology, {.skipInstall = true}).contains("container 'vm' would be skipped"));
        QVERIFY(previewOf(topology, {.skipReinstall = true}).contains("without being replaced"));
        QVERIFY(previewOf(topology, {.reinstall = {"nobody"}}).contains("no node instance 'nobody'"));
        const Topology reversed = withNext(installedWith(linkedPair), R"(
  db: {type: Part, relationships: [{type: to, target: web}]}
  web: {type: Part, properties: {size: 2}})");
        QVERIFY(previewOf(reversed, {.skipReinstall = true}).contains("form a cycle"));
    }

    void installDoesNotRebuildWhatAnUpdateTookDown()
    {
        Topology topology = withNext(installedWith(linkedPair), "\n  db: {type: Part}");
        topology.edit(topology.instancesOf("web").first()).enter(State::Deleted);
        QVERIFY(play(topology, "install").error().contains("cyano deployments update"));
        QVERIFY(
            play(topology, "heal", "{force_reinstall: true}").error().contains("cyano deployments update"));
        QCOMPARE(operations(*play(topology, "uninstall")), QStringList("db delete"));
    }

    void driftAloneDecidesForAScriptAndAPluginHasItsSay()
    {
        const QString checked = "\n  db: {type: Tunable, properties: {size: %1}, interfaces: "
                                "{cloudify.interfaces.lifecycle: {check_drift: *run}}}";
        Topology topology = withNext(installedWith(checked.arg(1)), checked.arg(2));
        const auto finding = [&](const Value &result) {
            topology.edit(topology.instancesOf("db").first()).systemProperties = {
                {"configuration_drift", ValueMap{{"ok", true}, {"result", result}}}};
            return previewOf(topology, {}, true);
        };
        QCOMPARE(finding(true), "update db");
        QCOMPARE(finding({}), "");
        QCOMPARE(previewOf(topology), "update db");

        Extension plugin{.modulePrefix = "script_runner."};
        topology.setExtensions(std::make_shared<const Extensions>(std::vector{plugin}));
        QCOMPARE(finding({}), "update db");
        plugin.adviseUpdate = [](const InstanceUpdate &update) {
            return UpdateAdvice{.reason = update.values.first().path.last(),
                                .detail = update.drift->string()};
        };
        topology.setExtensions(std::make_shared<const Extensions>(std::vector{plugin}));
        QCOMPARE(finding("the plan"), "replace db");
        const PlannedChange change = planUpdate(topology, {}, true)->changes.first();
        QCOMPARE(change.reason, "size");
        QCOMPARE(change.detail, "the plan");
    }
};

CYANO_TEST(UpdatePlanTest)

#include "update_plan_test.moc"
