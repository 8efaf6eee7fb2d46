#include "core/blueprint/edit/clipboard.h"
#include "core/blueprint/edit/groups.h"
#include "core/blueprint/edit/ranking.h"
#include "core/blueprint/edit/relationships.h"
#include "core/blueprint/edit/renaming.h"
#include "core/blueprint/edit/typing.h"
#include "core/blueprint/edit/values.h"
#include "tests/core/blueprint/edit/sample.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

using namespace cyano;
using namespace cyano::edit;
using test::compileText;
using test::yamlValue;

namespace {

const QString openstack = QStringLiteral("cloudify.nodes.openstack.");

/// The edited text, or the refusal.
QString after(const dsl::BlueprintPtr &blueprint, const EditResult &edits)
{
    return edits ? *applyEdits(blueprint->document().file()->text(), edits->main) : edits.error();
}

QString after(const dsl::BlueprintPtr &blueprint, const Result<Addition> &addition)
{
    return addition ? after(blueprint, addition->edits) : addition.error();
}

QString sampleWith(const QString &old, const QString &replacement)
{
    return test::sampleBlueprint().replace(old, replacement);
}

QString errorsOf(const dsl::BlueprintPtr &blueprint)
{
    QString errors;
    for (const Diagnostic &diagnostic : blueprint->diagnostics) {
        if (diagnostic.severity == Severity::Error)
            errors += diagnostic.summary;
    }
    return errors;
}

} // namespace

class GesturesTest : public QObject
{
    Q_OBJECT

    dsl::BlueprintPtr m_sample;

private slots:
    void initTestCase()
    {
        m_sample = compileText(test::sampleBlueprint());
        QCOMPARE(errorsOf(m_sample), "");
    }

    void addsWhatANodeNeeds()
    {
        const QString text =
            after(m_sample, addNode(*m_sample, {.type = openstack + "FloatingIP", .wiredFrom = "host"}));
        QCOMPARE(text,
                 sampleWith("\ngroups:", "\n  floating_ip:\n    type: cloudify.nodes.openstack.FloatingIP\n"
                                         "    properties:\n      client_config: *cloud\n\ngroups:")
                     .replace("target: port\n",
                              "target: port\n      - type: cloudify.relationships.openstack."
                              "server_connected_to_floating_ip\n        target: floating_ip\n"));

        const auto inside = addNode(*m_sample, {.type = "cloudify.nodes.Database", .container = "spare"});
        QCOMPARE(compileText(after(m_sample, inside))->nodes.find("database")->container, "spare");
        QCOMPARE(suggestNodeName(*m_sample, openstack + "Port"), "port_2");
        QCOMPARE(after(m_sample, addNode(*m_sample, {.type = "x", .name = "tier"})),
                 "There is already a group called 'tier'.");
    }

    void startsAnEmptyFile()
    {
        const dsl::BlueprintPtr empty = compileText("");
        const QString text = after(empty, addNode(*empty, {.type = openstack + "Network",
                                                           .import = "plugin:cloudify-openstack-plugin"}));
        QCOMPARE(text,
                 "tosca_definitions_version: cloudify_dsl_1_4\n\nimports:\n  - cloudify/types/types.yaml\n"
                 "  - plugin:cloudify-openstack-plugin\n\nnode_templates:\n  network:\n"
                 "    type: cloudify.nodes.openstack.Network\n");
        QCOMPARE(errorsOf(compileText(text)), "");
    }

    void ranks_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("best");
        const auto row = [](const char *source, const char *target, const char *best) {
            QTest::addRow("%s to %s", source, target)
                << QString::fromUtf8(source) << QString::fromUtf8(target) << QString::fromUtf8(best);
        };
        row("Server", "Port", "server_connected_to_port");
        row("WindowsServer", "KeyPair", "server_connected_to_keypair");
        row("Server", "ServerGroup", "server_connected_to_server_group");
        row("Port", "SecurityGroup", "port_connected_to_security_group");
        row("Volume", "Server", "volume_attached_to_server");
        row("Subnet", "Router", "subnet_connected_to_router");
        row("SharedFileSystem", "NetworkShare", "share_connected_to_network_share");
        row("RBACPolicy", "Network", "rbac_policy_applied_to");
        row("ServerGroup", "Port", "connected_to");
        row("Router", "Network", "connected_to");
    }

    void ranks()
    {
        QFETCH(QString, source);
        QFETCH(QString, target);
        QTEST(rankRelationshipTypes(*m_sample, openstack + source, openstack + target)
                  .first()
                  .type.section(u'.', -1),
              "best");
    }

    void ranksAnyonesTypes()
    {
        const dsl::BlueprintPtr own = compileText(test::sampleBlueprint() + R"(
node_types:
  shop.MongoDatabase: {derived_from: cloudify.nodes.DBMS}
  shop.App: {derived_from: cloudify.nodes.ApplicationModule}
relationships:
  app_connected_to_mongo: {derived_from: cloudify.relationships.connected_to}
  app_contained_in_web_server: {derived_from: cloudify.relationships.contained_in}
)");
        QCOMPARE(rankRelationshipTypes(*own, "shop.App", "shop.MongoDatabase").first().type,
                 "app_connected_to_mongo");
        QCOMPARE(containmentType(*own, "shop.App", "cloudify.nodes.WebServer"),
                 "app_contained_in_web_server");
        QCOMPARE(containmentType(*own, "shop.App", "cloudify.nodes.Compute"), dsl::names::containedIn);
    }

    void refusesWithAReason()
    {
        QCOMPARE(after(m_sample, addRelationship(*m_sample, "port", "web", dsl::names::dependsOn)),
                 "That would make a cycle: web already depends on port (web → host → port).");
        QCOMPARE(after(m_sample, addRelationship(*m_sample, "web", "spare", dsl::names::containedIn)),
                 "web is already inside host, and a node can have only one container.");
        QVERIFY(!rankRelationships(*m_sample, "web", "spare").last().refusal.isEmpty());
        QVERIFY(!checkMove(*m_sample, {"host"}, "web"));
    }

    void movesBetweenContainers()
    {
        QCOMPARE(after(m_sample, moveNodes(*m_sample, {"web"}, "spare")),
                 sampleWith("\"host\"", "\"spare\""));
        QCOMPARE(
            after(m_sample, moveNodes(*m_sample, {"web"}, {})),
            sampleWith(
                "    relationships:\n      - type: cloudify.relationships.contained_in\n        target: \"host\"\n",
                ""));
        const auto nested = compileText(after(m_sample, moveNodes(*m_sample, {"host", "web"}, "spare")));
        QCOMPARE(nested->nodes.find("host")->container, "spare");
        QCOMPARE(nested->nodes.find("web")->container, "host");
    }

    void changesRelationships()
    {
        QCOMPARE(after(m_sample, retargetRelationship(*m_sample, "host", 0, "spare")),
                 sampleWith("target: port", "target: spare"));
        QCOMPARE(after(m_sample, retypeRelationship(*m_sample, "web", 0, dsl::names::dependsOn)),
                 sampleWith("contained_in", "depends_on"));
        QVERIFY(!retargetRelationship(*m_sample, "host", 0, "web"));

        const auto two =
            compileText(after(m_sample, addRelationship(*m_sample, "host", "spare", dsl::names::dependsOn)));
        QCOMPARE(compileText(after(two, reorderRelationship(*two, "host", 1, 0)))
                     ->nodes.find("host")
                     ->relationships.first()
                     .target,
                 "spare");
        QCOMPARE(after(two, removeRelationship(*two, "host", 1)), test::sampleBlueprint());
    }

    void renamesEveryReference()
    {
        QCOMPARE(after(m_sample, renameNode(*m_sample, "host", "vm")), sampleWith("host", "vm"));
        QCOMPARE(
            after(m_sample, renameDefinition(*m_sample, {"inputs", "image"}, "os")),
            sampleWith("get_input: image", "get_input: os").replace("inputs:\n  image", "inputs:\n  os"));
        QVERIFY(!renameNode(*m_sample, "host", "web"));
    }

    void previewsAndRemoves()
    {
        QStringList preview;
        for (const Consequence &consequence : previewRemoval(*m_sample, {"host"}))
            preview.append((consequence.breaks ? QString("! ") : QString()) + consequence.text);
        QCOMPARE(
            preview,
            (QStringList{"! web reads a value from host.", "! 'address' in outputs reads a value from host.",
                         "web is no longer inside host.", "The group tier is left empty, and is removed."}));
        const Value left = yamlValue(after(m_sample, removeSelection(*m_sample, {}, {"host", "port"})));
        QCOMPARE(left["node_templates"].map().names(), (QStringList{"spare", "web"}));
        QVERIFY(!left["node_templates"]["web"].contains("relationships"));
        QVERIFY(!left.contains("groups"));
    }

    void duplicates()
    {
        const auto copies = duplicateNodes(*m_sample, {"web", "host", "port"});
        QVERIFY2(copies, qPrintable(after(m_sample, copies)));
        QCOMPARE(copies->names, (QStringList{"port_2", "host_2", "web_2"}));
        const QString text = after(m_sample, copies);
        QCOMPARE(text.count("client_config: *cloud"), 4);
        QCOMPARE(text.count("# The front door."), 2);
        QCOMPARE(text.count("# not pinned"), 2);
        const auto doubled = compileText(text);
        QCOMPARE(errorsOf(doubled), "");
        QCOMPARE(doubled->nodes.find("web_2")->container, "host_2");
        QCOMPARE(doubled->nodes.find("web_2")->definition["properties"],
                 yamlValue("port: {get_property: [host_2, flavor]}"));
    }

    void pastesIntoAnotherFile()
    {
        const QString clipboard = copyNodes(*m_sample, {"host"});
        const auto empty = compileText("");
        const auto pasted = compileText(after(empty, pasteNodes(*empty, clipboard)));
        QCOMPARE(errorsOf(pasted), "");
        QCOMPARE(pasted->nodes.find("host")->properties, m_sample->nodes.find("host")->properties);
        QVERIFY(pasted->nodes.find("host")->relationships.isEmpty());

        const auto southern = compileText(sampleWith("north", "south"));
        const auto mixed = compileText(after(southern, pasteNodes(*southern, clipboard, "spare")));
        QCOMPARE(errorsOf(mixed), "");
        QCOMPARE(mixed->nodes.find("host_2")->properties["client_config"]["region_name"], Value("north"));
        QCOMPARE(mixed->nodes.find("host")->properties["client_config"]["region_name"], Value("south"));
        QCOMPARE(mixed->nodes.find("host_2")->container, "spare");
    }

    void pastesLinesOfSource()
    {
        const QString lines =
            "  port:\r\n    type: cloudify.nodes.openstack.Port\r\n    properties: &own\r\n      client_config: *cloud\r\n";
        const auto once = compileText(after(m_sample, pasteNodes(*m_sample, lines)));
        const auto twice = compileText(after(once, pasteNodes(*once, lines)));
        QCOMPARE(errorsOf(twice), "");
        QCOMPARE(twice->nodes.find("port_3")->properties, m_sample->nodes.find("port")->properties);
        QCOMPARE(after(m_sample, pasteNodes(*m_sample, "Dear all: hello")),
                 "The clipboard holds no node templates.");
    }

    void editsGroups()
    {
        auto now = compileText(after(m_sample, addGroup(*m_sample, {"spare"}, true)));
        now = compileText(after(now, setGroupMembers(*now, "spare_group", {"spare", "port"})));
        now = compileText(after(now, renameGroup(*now, "spare_group", "pool")));
        now =
            compileText(after(now, assignValue(now->document(), countPath(*now, "pool", Count::Default), 3)));
        now = compileText(after(now, assignValue(now->document(), countPath(*now, "pool", Count::Max), 5)));
        QCOMPARE(errorsOf(now), "");
        QCOMPARE(now->groups.find("pool")->members, (QStringList{"spare", "port"}));
        QCOMPARE(now->scalingGroups.find("pool")->instances.initial, 3);
        QCOMPARE(now->scalingGroups.find("pool")->instances.max, 5);
        QCOMPARE(after(now, addGroup(*now, {"port"}, true)), "port already scales with the group pool.");
        QVERIFY(compileText(after(now, setGroupScaling(*now, "pool", false)))->scalingGroups.isEmpty());
        QCOMPARE(after(now, removeGroup(*now, "pool")), test::sampleBlueprint());
        QCOMPARE(compileText(after(m_sample, assignValue(m_sample->document(),
                                                         countPath(*m_sample, "web", Count::Default), 2)))
                     ->nodes.find("web")
                     ->instances.initial,
                 2);
    }

    void setsAndClearsAProperty()
    {
        const yaml::Path path = nodePath("spare") << "properties" << "agent_config" << "user";
        const auto set = compileText(after(m_sample, assignValue(m_sample->document(), path, "debian")));
        QCOMPARE(after(set, unsetValue(set->document(), path)), test::sampleBlueprint());

        const auto promoted =
            compileText(after(set, promoteToInput(set->document(), path, suggestInputName(*set, path))));
        QCOMPARE(promoted->inputs.find("user")->defaultValue, Value("debian"));
        QCOMPARE(*yaml::valueAt(promoted->document().value(), path), yamlValue("get_input: user"));
    }

    void readsWhatIsTyped()
    {
        const auto read = [&](const QString &text, const QString &type, const Value &old = {}) {
            const auto fragment = readLiteral(text, {{}, type}, old, m_sample->document());
            return fragment ? fragment->value : Value(fragment.error());
        };
        QCOMPARE(read("80", ""), Value(80));
        QCOMPARE(read("80", "string"), Value("80"));
        QCOMPARE(read("80", "", "8080"), Value("80"));
        QCOMPARE(read("1.10", ""), Value("1.10"));
        QCOMPARE(read("no", ""), Value("no"));
        QCOMPARE(read("no", "boolean"), Value(false));
        QCOMPARE(read("[a]", "string"), Value("[a]"));
        QCOMPARE(read("{ get_input: a }", "integer"), yamlValue("get_input: a"));
        QCOMPARE(read("many", "integer"), Value("This must be a whole number."));
    }
};

CYANO_TEST(GesturesTest)

#include "gestures_test.moc"
