#include "core/blueprint/dsl/origins.h"
#include "core/blueprint/dsl/summary.h"
#include "tests/core/blueprint/dsl/compiling.h"
#include "tests/support/testing.h"

using namespace cyano;
using namespace cyano::test;

namespace {

Result<dsl::Plan, Diagnostics> planOf(const QString &body, const QString &inputs = {})
{
    const auto blueprint = compileText(withHeader(body));
    if (!blueprint->isValid())
        return Failure{blueprint->diagnostics};
    return dsl::makePlan(*blueprint, yamlValue(inputs).map());
}

} // namespace

class MeaningTest : public QObject
{
    Q_OBJECT

private slots:
    void relationshipKeepsItsKeyInEveryOrder()
    {
        QStringList items = {
            "{type: cloudify.relationships.connected_to, target: db}",
            "{type: cloudify.relationships.connected_to, target: db, properties: {connection_type: all_to_one}}",
            "{type: cloudify.relationships.depends_on, target: cache}",
            "{type: cloudify.relationships.depends_on, target: db}"};
        items.sort();
        QHash<dsl::RelationshipKey, QString> first;
        do {
            const auto blueprint = compileText(withHeader(R"(
node_templates:
  db: {type: cloudify.nodes.Root}
  cache: {type: cloudify.nodes.Root}
  app: {type: cloudify.nodes.Root, relationships: [)" + items.join(", ")
                                                          + "]}"));
            QHash<dsl::RelationshipKey, QString> named;
            for (const dsl::Relationship &relationship : blueprint->nodes.find("app")->relationships)
                named.insert(relationship.key, relationship.definition.range().text().toString());
            if (first.isEmpty())
                first = named;
            QCOMPARE(named.size(), 4);
            QVERIFY(named == first);
        } while (std::ranges::next_permutation(items).found);
    }

    void defaultsMergeThroughTypesAndDataTypes()
    {
        const auto blueprint = compileText(withHeader(R"(
data_types:
  pair: {properties: {x: {default: 1}, y: {default: 2}, z: {required: false}}}
node_types:
  base: {properties: {at: {type: pair, default: {x: 10}}, label: {default: none}}}
  derived: {derived_from: base, properties: {at: {type: pair, default: {y: 20}}}}
node_templates:
  a: {type: derived, properties: {at: {z: 30}, label: null}}
)"));
        QCOMPARE(listed(blueprint->diagnostics), QString());
        QCOMPARE(blueprint->nodes.at(0).properties, yamlValue("{at: {x: 10, y: 20, z: 30}, label: null}"));
        QCOMPARE(blueprint->nodeTypes.find("derived")->properties.find("label")->origin.type,
                 QString("base"));
    }

    void templatesKeepInputsUnlessTheyChangeTheImplementation()
    {
        const auto blueprint = compileText(withHeader(R"(
node_types:
  t:
    interfaces:
      i:
        same: &op {implementation: a.sh, max_retries: 3, inputs: {x: {default: 1}}}
        other: *op
        dropped: *op
node_templates:
  a:
    type: t
    interfaces:
      i: {same: {inputs: {y: 2}}, other: "echo a\necho b", dropped: {}}
)"),
                                           {{"a.sh", ""}});
        QCOMPARE(dsl::summarize(*blueprint)["nodes"]["a"]["operations"], yamlValue(R"(
i.same: {plugin: script, implementation: script_runner.tasks.run, executor: auto, max_retries: 3,
         inputs: {x: 1, y: 2, script_path: a.sh}}
i.other: {plugin: script, implementation: script_runner.tasks.run, executor: auto,
          inputs: {script_source: "echo a\necho b"}}
)"));
    }

    void namespacesReachNamesAndFunctionsButNotBaseTypes()
    {
        const auto blueprint =
            compileText("tosca_definitions_version: cloudify_dsl_1_3\nimports: [a--outer.yaml]",
                        {{"outer.yaml", "imports: ['b--blueprint:inner']"},
                         {"blueprint:inner", withHeader(R"(
inputs: {size: {default: 1}}
node_types: {t: {derived_from: cloudify.nodes.Root, properties: {p: {}}}}
node_templates: {n: {type: t, properties: {p: [{get_input: size}, {get_attribute: [SELF, id]}]}}}
)")
                                                 .replace("1_5", "1_3")}});
        QCOMPARE(listed(blueprint->diagnostics), QString());
        const dsl::Node *node = blueprint->nodes.find("a--b--n");
        QVERIFY(node);
        QCOMPARE(node->typeHierarchy, QStringList({"cloudify.nodes.Root", "a--b--t"}));
        QCOMPARE(node->properties["p"], yamlValue("[{get_input: a--b--size}, {get_attribute: [SELF, id]}]"));
        QVERIFY(blueprint->workflows.contains("install"));
        QCOMPARE(blueprint->resourcePath("a--b--scripts/x.sh"), QString("/case/scripts/x.sh"));
    }

    void aSecondFileAddsRelationshipsAndPluginProperties()
    {
        const auto blueprint = compileText(R"(
tosca_definitions_version: cloudify_dsl_1_5
imports: [cloudify/types/types.yaml, {more.yaml: {region: north}}]
node_templates:
  vm: {type: cloudify.nodes.Compute, properties: {agent_config: {install_method: none}}}
  app: {relationships: [{type: cloudify.relationships.contained_in, target: vm}]}
)",
                                           {{"more.yaml", R"(
plugins: {cloud: {executor: host_agent, install: false, properties: {region: {type: string}}}}
node_templates: {app: {type: cloudify.nodes.Root, interfaces: {i: {op: cloud.task}}}}
)"}});
        QCOMPARE(listed(blueprint->diagnostics), QString());
        QCOMPARE(blueprint->nodes.find("app")->host, QString("vm"));
        QCOMPARE(blueprint->plugins.find("cloud")->properties, yamlValue("{region: north}"));
    }

    void groupsScaleWithoutCountingContainedMembersTwice()
    {
        const auto plan = planOf(R"(
inputs: {count: {}}
node_templates:
  a: {type: cloudify.nodes.Root}
  b: {type: cloudify.nodes.Root, instances: {deploy: 2}, relationships: [{type: cloudify.relationships.contained_in, target: a}]}
groups: {g: {members: [a, b]}}
policies: {p: {type: cloudify.policies.scaling, targets: [g], properties: {default_instances: {get_input: count}}}}
)",
                                 "count: 3");
        QVERIFY(plan);
        QCOMPARE(plan->blueprint.scalingGroups.at(0).members, QStringList{"a"});
        QCOMPARE(dsl::summarize(*plan)["instances"]["b"]["count"], Value(6));
    }

    void schedulesBecomeUtc()
    {
        const auto blueprint = compileText(withHeader(
            "deployment_settings: {default_schedules: {s: {workflow: heal, since: '2030-1-1 9:30', until: +2 days, timezone: UTC+02:00}}}"));
        QCOMPARE(blueprint->deploymentSettings["default_schedules"]["s"],
                 yamlValue("{workflow: heal, since: '2030-01-01 07:30:00', until: +2 days}"));
    }

    void functionsEvaluate_data()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("result");
        QTest::newRow("path") << "{get_input: [map, list, -1]}" << "3";
        QTest::newRow("property through input") << "{get_property: [n, p, list, 0]}" << "1";
        QTest::newRow("concat") << "{concat: [a, 1.50, yes, ~]}" << "a1.5TrueNone";
        QTest::newRow("concat waits")
            << "{concat: [{get_secret: s}, {get_input: [map, k]}]}" << "{concat: [{get_secret: s}, v]}";
        QTest::newRow("merge") << "{merge: [{a: 1, b: 1}, {b: {get_secret: s}}]}"
                               << "{a: 1, b: {get_secret: s}}";
        QTest::newRow("find") << "{string_find: [banana, nan]}" << "2";
        QTest::newRow("replace") << "{string_replace: [banana, a, o, 2]}" << "bonona";
        QTest::newRow("split") << "{string_upper: {string_split: [a-b-c, '-', 1]}}" << "B";
        QTest::newRow("not a call") << "{get_input: map, other: 1}" << "{get_input: map, other: 1}";
    }

    void functionsEvaluate()
    {
        QFETCH(const QString, call);
        QFETCH(const QString, result);
        const auto plan = planOf(
            "inputs: {map: {default: {k: v, list: [1, 2, 3]}}}\nnode_types: {t: {properties: {p: {}}}}\n"
            "node_templates: {n: {type: t, properties: {p: {get_input: map}}}}\n"
            "outputs: {o: {value: "
            + call + "}}");
        QVERIFY2(plan, plan ? "" : qPrintable(listed(plan.error())));
        QCOMPARE(plan->blueprint.outputs.at(0).value, yamlValue(result));
    }

    void badInputsAreAllReported()
    {
        const auto plan = planOf(
            "inputs: {count: {type: integer}, name: {constraints: [{pattern: '[a-z]+$'}]}, zone: {}, size: {}}",
            "{count: many, name: A1, sise: 1}");
        QVERIFY(!plan);
        QStringList faults;
        for (const Diagnostic &error : plan.error())
            faults.append(error.code + u' ' + error.subject);
        QCOMPARE(faults, QStringList({"unknown-input sise", "wrong-type count", "constraint-violated name",
                                      "missing-input zone"}));
    }

    void typedTextIsConverted()
    {
        const auto blueprint = compileText(
            withHeader("inputs: {n: {type: integer}, b: {type: boolean}, l: {type: list}, s: {}}"));
        const auto values = dsl::applyParameters(*blueprint, blueprint->inputs,
                                                 {{"n", "-1"}, {"b", "true"}, {"l", "[1, a]"}, {"s", "007"}});
        QCOMPARE(Value(*values), yamlValue("{n: -1, b: true, l: [1, a], s: '007'}"));
    }

    void functionCyclesAndBombsEnd()
    {
        const QString output = "\noutputs: {o: {value: {get_input: i0}}}";
        QCOMPARE(planOf("inputs: {i0: {default: [{get_input: i1}]}, i1: {default: {get_input: i0}}}" + output)
                     .error()[0]
                     .code,
                 QString("function-cycle"));
        QString doubling = "inputs:\n i60: {default: x}\n";
        for (int i = 0; i < 60; ++i)
            doubling += QString(" i%1: {default: {concat: [{get_input: i%2}, {get_input: i%2}]}}\n")
                            .arg(i)
                            .arg(i + 1);
        QCOMPARE(planOf(doubling + output).error()[0].code, QString("limit-exceeded"));
    }

    void explainFollowsAnOperationToItsPluginAndImport()
    {
        const auto blueprint =
            compileText(withHeader("node_templates: {vm: {type: cloudify.nodes.Compute}}"));
        const auto explanations = dsl::explain(*blueprint, "vm.cloudify_agent.start");
        QCOMPARE(explanations.size(), 1);
        const QList<dsl::OriginStep> &steps = explanations[0].steps;
        QCOMPARE(steps.size(), 3);
        QVERIFY(steps[0].text.contains("by cloudify.nodes.Compute"));
        QCOMPARE(steps[1].range.text().toString(), QString("cloudify/types/types.yaml"));
        QCOMPARE(steps[2].range.text().toString(), QString("agent"));
        QCOMPARE(dsl::explain(*blueprint, "agent.windows_agent_installer.tasks.start")[0].name,
                 QString("agent"));
        QCOMPARE(dsl::explain(*blueprint, "vm.agent_config.user")[0].kind, QString("property"));
        QVERIFY(dsl::explain(*blueprint, "nothing").isEmpty());
    }
};

CYANO_TEST(MeaningTest)
#include "meaning_test.moc"
