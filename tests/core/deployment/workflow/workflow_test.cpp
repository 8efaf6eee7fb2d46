#include "tests/core/deployment/workflow/topologies.h"

#include <QRandomGenerator>

using namespace cyano;
using namespace cyano::model;
using namespace cyano::test;
using namespace cyano::workflow;

namespace {

const QString cells = R"(
  vm: {type: cloudify.nodes.Compute, properties: {agent_config: {install_method: none}}, instances: {deploy: 2}}
  app: {type: Part, relationships: [{type: in, target: vm}, {type: to, target: disk}]}
  disk: {type: Part, relationships: [{type: in, target: vm}]}
  gate: {type: Part, relationships: [{type: to, target: app}]}
groups:
  cell: {members: [app, disk]}
policies:
  cells: {type: cloudify.policies.scaling, properties: {default_instances: 3}, targets: [cell]})";

} // namespace

class WorkflowTest : public QObject
{
    Q_OBJECT

private slots:
    void groupsKeepTheirLinksThroughScaling()
    {
        Topology topology = topologyOf(cells, State::Started);
        QRandomGenerator random(5);
        QHash<QString, int> counts = {{"vm", 2}, {"cell", 3}, {"disk", 1}};
        for (int round = 0; round < 60; ++round) {
            const QString name = QStringList{"vm", "cell", "disk"}[random.bounded(3)];
            const int count = random.bounded(name == u"disk" ? 1 : 0, 4);
            const Topology before = topology;
            const QString parameters =
                QString("{scalable_entity_name: %1, delta: %2}").arg(name).arg(count - counts[name]);
            const Result<Tasks> tasks = play(topology, "scale", parameters);
            QVERIFY2(tasks, qPrintable(parameters));
            counts[name] = count;

            const qsizetype apps = counts["vm"] * counts["cell"];
            QCOMPARE(topology.instancesOf("app").size(), apps);
            QCOMPARE(topology.instancesOf("disk").size(), apps * counts["disk"]);
            QCOMPARE(topology.find(topology.instancesOf("gate").first())->links.size(), apps);
            for (const QString &id : topology.instancesOf("app")) {
                const Instance &app = *topology.find(id);
                QCOMPARE(app.state, State::Started);
                QCOMPARE(app.links.size(), 1 + counts["disk"]);
                QCOMPARE(app.links.first().targetId, app.hostId);
                QCOMPARE(topology.find(app.links.last().targetId)->scalingGroups.first().id,
                         app.scalingGroups.first().id);
            }
            // Exactly the difference is created or deleted, so no instance that stays has changed its id.
            const qsizetype change = apps - before.instancesOf("app").size();
            QCOMPARE(operations(*tasks).count("app create"), std::max<qsizetype>(change, 0));
            QCOMPARE(operations(*tasks).count("app delete"), std::max<qsizetype>(-change, 0));
        }
    }

    void allToOneMovesOnlyWhenItsTargetGoes()
    {
        Topology topology = topologyOf(R"(
  db: {type: Part, instances: {deploy: 3}}
  app: {type: Part, relationships: [{type: to, target: db, properties: {connection_type: all_to_one}}]})",
                                       State::Started);
        const auto target = [&] {
            return topology.find(topology.instancesOf("app").first())->links.first().targetId;
        };
        const QString first = target();
        QCOMPARE(operations(*play(topology, "scale", "{scalable_entity_name: db, delta: -1}")),
                 QStringList("db delete"));
        QCOMPARE(target(), first);
        QCOMPARE(operations(*play(topology, "scale",
                                  "{scalable_entity_name: db, delta: -1, include_instances: " + first + "}")),
                 (QStringList{"db delete", "app unlink", "app establish"}));
        QCOMPARE(QStringList(target()), topology.instancesOf("db"));
        QVERIFY(play(topology, "scale",
                     "{scalable_entity_name: db, delta: -1, exclude_instances: " + target() + "}")
                    .error()
                    .contains("Too many"));
    }

    void limitsAreRefusedBeforeAnythingIsMade()
    {
        QCOMPARE(planOf(R"(
  a: {type: Part, instances: {deploy: 4000000000}}
  b: {type: Part, instances: {deploy: 4000000000}, relationships: [{type: in, target: a}]})")
                     .error()
                     .first()
                     .code,
                 "too-many-instances");
        QCOMPARE(planOf(R"(
  a: {type: Part, instances: {deploy: 40000}}
  b: {type: Part, instances: {deploy: 40000}, relationships: [{type: to, target: a}]})")
                     .error()
                     .first()
                     .code,
                 "too-many-links");
        Topology topology = topologyOf(cells, State::Started);
        QVERIFY(play(topology, "scale", "{scalable_entity_name: vm, delta: 2000000000}")
                    .error()
                    .contains("100000"));
    }

    void edgesBetweenInstancesNameTheirRelationship()
    {
        Topology topology = topologyOf(cells, State::Uninitialized);
        const Tasks tasks = *play(topology, "install");
        QHash<QString, int> reasons;
        for (const Task &task : tasks) {
            for (const Wait &wait : task.waitsFor) {
                QCOMPARE(wait.relationship.isEmpty(), tasks[wait.task].instanceId == task.instanceId);
                ++reasons[wait.relationship];
            }
        }
        QCOMPARE(reasons["in"], 12);
        QCOMPARE(reasons["to"], 12);
    }

    void agentStepsFollowTheInstallMethod()
    {
        const QString host =
            "\n  vm: {type: cloudify.nodes.Compute, properties: {agent_config: {install_method: %1}}}";
        Topology remote = topologyOf(host.arg("remote"), State::Uninitialized);
        QCOMPARE(operations(*play(remote, "install")), QStringList("vm create"));
        QCOMPARE(operations(*play(remote, "uninstall")), (QStringList{"vm stop", "vm delete"}));
        Topology script = topologyOf(host.arg("init_script"), State::Uninitialized);
        QCOMPARE(operations(*play(script, "install")), (QStringList{"vm create", "vm start"}));
        QCOMPARE(operations(*play(script, "uninstall")), (QStringList{"vm stop_amqp", "vm delete"}));
    }

    void failedHealDoesNotHoldUpTheOthers()
    {
        const Topology topology = topologyOf(R"(
  db: {type: Part, interfaces: &heals {cloudify.interfaces.lifecycle: {heal: *run}}}
  app: {type: Part, interfaces: *heals, relationships: [{type: in, target: db}]})",
                                             State::Started);
        const QString db = topology.instancesOf("db").first();
        const dsl::Workflow &heal = *topology.blueprint()->workflows.find("heal");
        const ValueMap parameters = {{"node_instance_id", db}, {"check_status", false}};
        const Stage first = **nextStage(topology, heal, parameters, {});
        QCOMPARE(operations(first.tasks), (QStringList{"db heal", "app heal"}));
        const Stage second =
            **nextStage(topology, heal, parameters,
                        {first.name, first.memo, {db}, {db, topology.instancesOf("app").first()}});
        QCOMPARE(operations(second.tasks), QStringList("app heal"));
        QCOMPARE(operations((**nextStage(topology, heal, parameters, {second.name, second.memo})).tasks),
                 QStringList("db delete"));
    }
};

CYANO_TEST(WorkflowTest)

#include "workflow_test.moc"
