#include "core/blueprint/dsl/built_in_files.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/dsl/plan.h"
#include "tests/core/blueprint/dsl/compiling.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

using namespace cyano;
using namespace cyano::test;

class DialectTest : public QObject
{
    Q_OBJECT

    static dsl::BlueprintPtr compileDell(const QString &body, const Files &files = {})
    {
        return compileText("tosca_definitions_version: dell_1_1\n"
                           "imports: [dell/types/types.yaml, plugin:edge-plugin, plugin:utilities-plugin]\n"
                               + body,
                           files);
    }

    static QStringList verdicts(const dsl::BlueprintPtr &blueprint)
    {
        QStringList all;
        for (const Diagnostic &each : blueprint->diagnostics)
            all.append(severityName(each.severity) + u' ' + each.code);
        return all;
    }

private slots:
    void eachVersionHasTheBuiltInDefinitionsUnderItsOwnNames_data()
    {
        for (const char *column : {"version", "prefix", "plugin", "machine"})
            QTest::addColumn<QString>(column);
        QTest::newRow("nativeedge_1_0") << "nativeedge_1_0" << "nativeedge" << "nativeedge-%1-plugin"
                                        << "nativeedge.nodes.template.NativeEdgeVM";
        for (const char *version : {"dell_1_0", "dell_1_1"})
            QTest::newRow(version) << version << "dell" << "%1-plugin"
                                   << "dell.nodes.nativeedge.template.NativeEdgeVM";
    }

    void eachVersionHasTheBuiltInDefinitionsUnderItsOwnNames()
    {
        QFETCH(const QString, version);
        QFETCH(const QString, prefix);
        QFETCH(const QString, plugin);
        QFETCH(const QString, machine);
        QString text = "tosca_definitions_version: " + version + "\nimports:\n- OWN/types/types.yaml\n";
        for (const QString &name :
             QStringList{"edge", "ansible", "utilities", "fabric", "openstack", "terraform", "cloudstack"})
            text += "- plugin:" + plugin.arg(name) + "?version= >=3.4.2.0,<4.0.0.0\n";
        text +=
            "node_templates:\n"
            "  host: {type: OWN.nodes.Compute, properties: {agent_config: {install_method: none}}}\n"
            "  app:\n"
            "    type: OWN.nodes.ApplicationModule\n"
            "    interfaces: {OWN.interfaces.lifecycle: {start: fabric.fabric_plugin.tasks.run_commands}}\n"
            "    relationships: [{type: OWN.relationships.contained_in, target: host}]\n"
            "groups: {farm: {members: [host]}}\n"
            "policies: {p: {type: OWN.policies.scaling, properties: {default_instances: 2}, targets: [farm]}}\n";
        const dsl::BlueprintPtr blueprint = compileText(text.replace("OWN", prefix));
        QCOMPARE(listed(blueprint->diagnostics), QString());
        QCOMPARE(blueprint->language, version);
        QVERIFY(blueprint->nodeTypes.contains(machine));

        const dsl::Node &app = *blueprint->nodes.find("app");
        QCOMPARE(app.host, "host");
        QCOMPARE(app.typeHierarchy.first(), prefix + ".nodes.Root");
        QCOMPARE(app.operations.find("cloudify.interfaces.lifecycle.start")->name,
                 prefix + ".interfaces.lifecycle.start");
        QCOMPARE(dsl::makePlan(*blueprint, {})->instances.size(), 4);

        static const QRegularExpression cloudifys(R"(cloudify\.(?!plugins\.|co\b)\w\S*)");
        for (const dsl::BlueprintFile &file : blueprint->files) {
            const SourceFile &source = *file.document->file();
            QCOMPARE(cloudifys.match(source.text()).captured(), QString());
            QVERIFY(!file.builtIn || (*dsl::readAnyFile(source.path()))->text() == source.text());
        }
    }

    void namesSurviveAnyRoundTrip()
    {
        const dsl::BlueprintPtr blueprint = compileDell({});
        for (const QString &name : blueprint->nodeTypes.names() + blueprint->dataTypes.names()) {
            for (const dsl::DialectInfo &other : dsl::dialects())
                QCOMPARE(dsl::spelledIn(dsl::Dialect::Dell, dsl::spelledIn(other.dialect, name)), name);
        }
        QCOMPARE(dsl::spelledIn(dsl::Dialect::Dell, "shop.nodes.Till"), "shop.nodes.Till");
    }

    void aPluginWrittenForCloudifyGetsTheBlueprintsNames()
    {
        const dsl::BlueprintPtr blueprint = compileText(
            "tosca_definitions_version: dell_1_1\n"
            "imports: [dell/types/types.yaml, plugin:cloudify-kiln-plugin]\n"
            "node_types: {cloudify.nodes.Mine: {derived_from: dell.nodes.kiln.Kiln}}\n"
            "node_templates: {a: {type: cloudify.nodes.Mine}}\n",
            {{"plugin:cloudify-kiln-plugin",
              "tosca_definitions_version: cloudify_dsl_1_3\n"
              "plugins: {kiln: {executor: central_deployment_agent, package_name: cloudify-kiln-plugin}}\n"
              "data_types: {cloudify.datatypes.kiln.Heat: {properties: {degrees: {default: 900}}}}\n"
              "node_types:\n"
              "  cloudify.nodes.kiln.Kiln:\n"
              "    derived_from: cloudify.nodes.Root\n"
              "    properties: {heat: {type: cloudify.datatypes.kiln.Heat}}\n"
              "    interfaces: {cloudify.interfaces.lifecycle: {create: kiln.plugins_kiln.fire}}\n"}});
        QCOMPARE(listed(blueprint->diagnostics), QString());
        const dsl::Node &node = *blueprint->nodes.find("a");
        QCOMPARE(node.typeHierarchy,
                 QStringList({"dell.nodes.Root", "dell.nodes.kiln.Kiln", "cloudify.nodes.Mine"}));
        QCOMPARE(node.properties["heat"]["degrees"], Value(900));
        QCOMPARE(node.operations.find("dell.interfaces.lifecycle.create")->implementation,
                 "plugins_kiln.fire");
    }

    void theUtilitiesAnswerToDellsModuleNames()
    {
        for (const QString &module : QStringList{"ne_ssh_key", "plugins_ssh_key"}) {
            const dsl::BlueprintPtr blueprint = compileDell(
                "node_templates: {a: {type: dell.nodes.keys.RSAKey, interfaces: {dell.interfaces.lifecycle: {create: keys."
                + module + ".operations.create}}}}");
            const dsl::Operations &operations = blueprint->nodes.find("a")->operations;
            QCOMPARE(operations.find("dell.interfaces.lifecycle.create")->implementation,
                     "cloudify_ssh_key.operations.create");
            QCOMPARE(operations.find("dell.interfaces.lifecycle.delete")->implementation,
                     "cloudify_ssh_key.operations.delete");
        }
    }

    void whatThePublicDocumentsLeaveOpenIsAWarning()
    {
        const dsl::BlueprintPtr blueprint =
            compileDell("telemetry: {}\n"
                        "inputs: {a: {constraints: [{is_prime: true}]}}\n"
                        "node_templates:\n"
                        "  a: {type: dell.nodes.nativeedge.template.License, properties: {seats: 3}}\n");
        QCOMPARE(verdicts(blueprint), QStringList({"warning unknown-key", "warning invalid-constraint",
                                                   "warning unknown-property"}));
        QCOMPARE(dsl::makePlan(*blueprint, {{"a", 4}})->blueprint.nodes.find("a")->properties["seats"],
                 Value(3));
    }

    void whatThePublicSourcesUseGetsNoWarning()
    {
        const dsl::BlueprintPtr blueprint = compileDell(
            "data_types: {card: {properties: {name: {display: {index: 1, display_name: Name}}}}}\n"
            "inputs: {login: {type: secret_key, constraints: [{type: password}]}}\n"
            "node_templates:\n"
            "  a: {type: dell.nodes.nativeedge.template.OutcomeClusterEndpoint, properties: {secret_key: shop_login}}\n"
            "  b:\n"
            "    type: dell.nodes.ServiceComponent\n"
            "    properties: {resource_config: {blueprint: {id: till}, deployment: {display_name: Till}}}\n");
        QCOMPARE(listed(blueprint->diagnostics), QString());
    }

    void aSlipIsStillAnError()
    {
        QCOMPARE(verdicts(compileDell(
                     "inputs: {a: {defualt: 1, constraints: [{min_lenght: 1}]}}\n"
                     "node_types: {Mine: {derived_from: dell.nodes.Root, properties: {size: {default: 1}}}}\n"
                     "node_templates:\n"
                     "  a: {type: dell.nodes.nativeedge.template.License, properties: {is_dynamik: true}}\n"
                     "  b: {type: Mine, properties: {colour: red}}\n")),
                 QStringList({"error unknown-key", "error invalid-constraint", "error unknown-property",
                              "error unknown-property"}));
    }

    void theLaterImportWins()
    {
        const dsl::BlueprintPtr blueprint = compileText(
            "tosca_definitions_version: dell_1_0\nimports: [a.yaml, b.yaml]\n",
            {{"a.yaml", "inputs: {size: {default: 1}}"}, {"b.yaml", "inputs: {size: {default: 2}}"}});
        QCOMPARE(verdicts(blueprint), QStringList{"warning import-conflict"});
        QCOMPARE(blueprint->inputs.find("size")->defaultValue, Value(2));
    }

    void aNamespaceReachesGroupsAndConditions()
    {
        const dsl::BlueprintPtr blueprint = compileText(
            "tosca_definitions_version: dell_1_1\nimports: [dell/types/types.yaml, db--part.yaml]\n",
            {{"part.yaml",
              "inputs:\n"
              "  tls: {type: boolean}\n"
              "  port: {only_with: tls, exclusive_with: {tls: [false]}, display: {group: net}}\n"
              "input_groups: {net: {display_label: Network, collapsible: true, index: 2, inputs: [port]}}\n"
              "node_templates: {host: {type: dell.nodes.Root}}\n"}});
        QCOMPARE(listed(blueprint->diagnostics), QString());
        const dsl::InputGroup &group = *blueprint->inputGroups.find("db--net");
        QCOMPARE(group.inputs, QStringList{"db--port"});
        QVERIFY(group.label == u"Network" && group.isCollapsible && group.index == 2);
    }

    void jmespathAndGetInventoryAreFunctionsOnlyInDellsDialects()
    {
        const QString body = "inputs: {count: {default: 3}}\n"
                             "outputs:\n"
                             "  less: {value: {jmespath: ['sum([`-1`, @])', {get_input: count}]}}\n"
                             "  disk: {value: {concat: [{jmespath: [disk, {get_inventory: ABC}]}]}}\n";
        const dsl::Blueprint dell = dsl::makePlan(*compileDell(body), {})->blueprint;
        QCOMPARE(dell.outputs.find("less")->value, Value(2));
        QVERIFY(dell.outputs.find("disk")->value.contains("concat"));

        const dsl::Blueprint cloudify = dsl::makePlan(*compileText(withHeader(body)), {})->blueprint;
        QCOMPARE(cloudify.outputs.find("less")->value["jmespath"].list().value(1), Value(3));
        QCOMPARE(cloudify.outputs.find("disk")->value,
                 Value("{'jmespath': ['disk', {'get_inventory': 'ABC'}]}"));
    }

    void aConstraintGivesItsOwnMessage()
    {
        const auto plan = dsl::makePlan(
            *compileDell(
                "inputs: {name: {constraints: [{pattern: '[a-z]+$', error_message: Use small letters.}]}}"),
            {{"name", "X"}});
        QVERIFY(!plan);
        QCOMPARE(plan.error().first().detail, "Use small letters.");
    }

    void withAPluginMissingTheRestIsStillChecked_data()
    {
        QTest::addColumn<QString>("version");
        QTest::newRow("cloudify") << "cloudify_dsl_1_5";
        QTest::newRow("dell") << "dell_1_1";
    }

    void withAPluginMissingTheRestIsStillChecked()
    {
        QFETCH(const QString, version);
        QString text =
            "tosca_definitions_version: " + version
            + "\n"
              "imports: [OWN/types/types.yaml, plugin:kiln-plugin]\n"
              "node_templates:\n"
              "  kiln: {type: OWN.nodes.kiln.Kiln, properties: {heat: {get_input: heat}}}\n"
              "  file: {type: OWN.nodes.File, relationships: [{type: OWN.relationships.contained_in, target: kiln}]}\n"
              "  host: {type: OWN.nodes.Compte}\n"
              "  app: {type: OWN.nodes.Root, relationships: [{type: OWN.relationships.fired_in, target: oven}]}\n";
        const dsl::BlueprintPtr blueprint = compileText(text.replace("OWN", version.section(u'_', 0, 0)));
        QCOMPARE(verdicts(blueprint), QStringList({"error plugin-unavailable", "error unknown-input",
                                                   "error unknown-type", "error unknown-node"}));
        QVERIFY(blueprint->diagnostics[2].range.text().endsWith(u"Compte"));
        QCOMPARE(blueprint->nodes.size(), 4);
        QCOMPARE(blueprint->nodes.find("file")->container, "kiln");
    }
};

CYANO_TEST(DialectTest)
#include "dialect_test.moc"
