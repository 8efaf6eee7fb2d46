#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/library/blueprint_library.h"
#include "core/blueprint/library/import_chain.h"
#include "core/blueprint/library/plugin_types.h"
#include "core/blueprint/library/runtime_properties.h"
#include "tests/fixtures/archives.h"
#include "tests/fixtures/http_server.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

using namespace cyano;
using namespace cyano::library;
using namespace cyano::test;

/// The built-in definitions and the library, as the compiler sees them.
class DefinitionsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_types = "cloudify/types/types.yaml";
    const QString m_compat =
        "https://raw.githubusercontent.com/cloudify-cosmo/cloudify-openstack-plugin/3.1.0/compat.yaml";
    const QStringList m_everything{m_types, "plugin:cloudify-openstack-plugin", m_compat};

    dsl::BlueprintPtr compile(const QStringList &imports, const QString &nodeType = "cloudify.nodes.Root",
                              dsl::DslVersion version = dsl::DslVersion::V1_3, bool offline = true) const
    {
        const QString text =
            QStringLiteral(
                "tosca_definitions_version: %1\nimports:\n  - %2\nnode_templates:\n  a: {type: %3}\n")
                .arg(dsl::versionName(version), imports.join(u"\n  - "), nodeType);
        ImportChain chain({.offline = offline});
        return dsl::compile(SourceFile::fromText(m_folder.filePath("main.yaml"), text), chain,
                            {.strict = true});
    }

    static QStringList findings(const dsl::BlueprintPtr &blueprint)
    {
        QStringList all;
        for (const Diagnostic &finding : blueprint->diagnostics)
            all.append(QStringLiteral("%1 at line %2").arg(finding.code).arg(finding.range.start().line));
        return all;
    }

private slots:
    void loadUnderEveryDslVersion()
    {
        for (int minor = 0; minor <= int(dsl::DslVersion::V1_5); ++minor)
            QCOMPARE(
                findings(compile(m_everything, "cloudify.openstack.nodes.Network", dsl::DslVersion(minor))),
                QStringList());
    }

    void sayThatTheUtilitiesArePartial()
    {
        const QStringList imports{m_types, "plugin:cloudify-utilities-plugin",
                                  "plugin:cloudify-fabric-plugin"};
        for (const QString &type : QStringList{"cloudify.keys.nodes.RSAKey", "cloudify.nodes.keys.RSAKey",
                                               "cloudify.nodes.CloudInit.CloudConfig"}) {
            QCOMPARE(findings(compile(imports, type)), QStringList());
            QVERIFY(compile({m_types}, type)->diagnostics.value(0).detail.contains(imports[1]));
        }
        for (const QString &type :
             QStringList{"cloudify.nodes.DeploymentProxy", "cloudify.rest.Requests", "cloudify.nodes.File"}) {
            const QString detail = compile(imports, type)->diagnostics.value(0).detail;
            QVERIFY2(detail.contains(u"is partial") && detail.contains(u"cyano plugins add"),
                     qPrintable(detail));
        }
        QVERIFY(
            !compile(imports, "cloudify.nodes.Compote")->diagnostics.value(0).detail.contains(u"partial"));
    }

    void answerPinnedImportsOffline()
    {
        const QString types = "http://www.getcloudify.org/spec/cloudify/4.4/types.yaml";
        for (const QString &plugin :
             QStringList{"plugin:cloudify-openstack-plugin?version=3.1.0",
                         "http://www.getcloudify.org/spec/openstack-plugin/3.1.0/plugin.yaml"})
            QCOMPARE(findings(compile({types, plugin, m_compat}, "cloudify.openstack.nodes.Router")),
                     QStringList());
    }

    void describeEverything()
    {
        const dsl::BlueprintPtr blueprint = compile(m_everything);
        QStringList undescribed;
        const auto check = [&](const QString &owner, const dsl::Schema &schema) {
            for (const dsl::PropertyDefinition &property : schema) {
                if (!property.declaration["description"].string().trimmed().endsWith(u'.'))
                    undescribed.append(owner + u' ' + property.name);
            }
        };
        const auto checkType = [&](const dsl::Type &type, const QList<dsl::Operations> &interfaces) {
            if (!type.description.trimmed().endsWith(u'.'))
                undescribed.append(type.name);
            check(type.name, type.properties);
            for (const dsl::Operations &operations : interfaces) {
                for (const dsl::Operation &operation : operations)
                    check(type.name + u' ' + operation.name, operation.inputSchema);
            }
        };
        for (const dsl::DataType &type : blueprint->dataTypes)
            checkType(type, {});
        for (const dsl::NodeType &type : blueprint->nodeTypes)
            checkType(type, {type.operations});
        for (const dsl::RelationshipType &type : blueprint->relationshipTypes)
            checkType(type, {type.sourceOperations, type.targetOperations});
        for (const dsl::Workflow &workflow : blueprint->workflows)
            check(workflow.name, workflow.parameters);
        QVERIFY(blueprint->nodeTypes.size() > 60);
        QCOMPARE(undescribed, QStringList());
    }

    void knowRuntimeProperties()
    {
        const dsl::BlueprintPtr blueprint = compile(m_everything);
        const auto known = [&](const QString &type) {
            return knownRuntimeProperties(blueprint->nodeTypes.find(type)->hierarchy);
        };
        const OrderedMap<RuntimeProperty> server = known("cloudify.openstack.nodes.WindowsServer");
        QVERIFY(server.contains("id") && server.contains("public_ip") && server.contains("external_id"));
        QVERIFY(server.find("ip")->description.contains(u"use_public_ip"));
        QCOMPARE(known("cloudify.nodes.Container").names(), QStringList{"ip"});
        QVERIFY(known("cloudify.nodes.Database").isEmpty());
        for (const dsl::NodeType &type : blueprint->nodeTypes) {
            if (type.name.contains(u"openstack") && !type.name.endsWith(u"Base"))
                QVERIFY2(known(type.name).contains("id"), qPrintable(type.name));
        }
    }

    void listAPluginsOwnNodeTypes()
    {
        const QList<dsl::NodeType> builtIn =
            nodeTypesOf(pluginsNamed("cloudify-openstack-plugin")->last(), dsl::DslVersion::V1_0);
        QVERIFY(
            std::ranges::count(builtIn, QString("cloudify.nodes.openstack.Server"), &dsl::NodeType::name));
        QVERIFY(!std::ranges::count(builtIn, QString("cloudify.nodes.Compute"), &dsl::NodeType::name));

        writeFile(m_folder.filePath("dns/plugin_1_4.yaml"), pluginYaml("dns", "1.0", "Newer"));
        const LibraryPlugin added =
            addPlugin({writeFile(m_folder.filePath("dns/plugin.yaml"), pluginYaml("dns", "1.0"))})->plugin;
        QCOMPARE(nodeTypesOf(added, dsl::DslVersion::V1_3).value(0).hierarchy,
                 (QStringList{"cloudify.nodes.Root", "dns.nodes.Thing"}));
        QCOMPARE(findings(compile({m_types, added.importAddress}, "dns.nodes.Newer", dsl::DslVersion::V1_5)),
                 QStringList());
    }

    void importALibraryBlueprintWithItsScripts()
    {
        writeFile(m_folder.filePath("net/up.sh"), "true");
        writeFile(
            m_folder.filePath("net/parts.yaml"),
            "node_templates:\n  lan:\n    type: cloudify.nodes.Network\n"
            "    interfaces: {cloudify.interfaces.lifecycle: {create: {implementation: up.sh, executor: central_deployment_agent}}}\n");
        const Result<LibraryBlueprint> added = addBlueprint({writeFile(
            m_folder.filePath("net/blueprint.yaml"),
            "tosca_definitions_version: cloudify_dsl_1_3\nimports: [cloudify/types/types.yaml, parts.yaml]\n")});
        QDir(m_folder.filePath("net")).removeRecursively();

        const dsl::BlueprintPtr blueprint = compile({m_types, added->importAddress()});
        QCOMPARE(findings(blueprint), QStringList());
        QVERIFY(blueprint->nodes.contains("net--lan"));
    }

    void followImportsAcrossAServer()
    {
        useNoProxy();
        HttpServer server;
        server.serve("/types/a.yaml", "imports: [b.yaml]");
        server.serve("/types/b.yaml", "node_types: {Far: {derived_from: cloudify.nodes.Root}}");
        const QString url = server.serve("/plugin.yaml", "imports: [types/a.yaml]");
        QCOMPARE(
            findings(compile({m_types, url, server.url("/dead.yaml")}, "Far", dsl::DslVersion::V1_3, false)),
            QStringList{"import-unreachable at line 5"});
        QCOMPARE(findings(compile({m_types, url}, "Far")), QStringList());
    }
};

CYANO_TEST(DefinitionsTest)
#include "definitions_test.moc"
