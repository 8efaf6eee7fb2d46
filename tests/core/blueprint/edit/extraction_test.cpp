#include "core/blueprint/dsl/child_checks.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/edit/extraction.h"
#include "core/blueprint/edit/nodes.h"
#include "core/blueprint/library/child_compiler.h"
#include "tests/core/blueprint/edit/sample.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace cyano;
using namespace cyano::test;

namespace {

const QString preamble =
    "tosca_definitions_version: cloudify_dsl_1_4\nimports:\n  - cloudify/types/types.yaml\n";

const QString wholeShop = preamble + R"(  - plugin:cloudify-openstack-plugin

description: A shop.

inputs:
  # Small is enough for a test.
  size:
    type: integer
    default: 1
  title:
    default: Shop

dsl_definitions:
  tuning: &tuning
    cache: 64

node_types:
  # Keeps the orders.
  shop.Database:
    derived_from: cloudify.nodes.Root
    properties:
      size: {}
      tuning: {}
      disk: {}

node_templates:

  disk:
    type: cloudify.nodes.Volume

  # Back it up first.
  db:
    type: shop.Database
    properties:
      # In gigabytes.
      size: { get_input: size }
      tuning: *tuning
      disk: { get_attribute: [disk, device] }  # not the path
    interfaces:
      cloudify.interfaces.lifecycle:
        create: scripts/create.sh
    relationships:
      - type: cloudify.relationships.depends_on
        target: disk

  # Faces the customers.
  web:
    type: cloudify.nodes.WebServer
    properties:
      port: { get_attribute: [db, port] }
    relationships:
      - type: cloudify.relationships.connected_to
        target: db

outputs:
  title:
    value: { get_input: title }
)";

/// Hosts, containers, relationships, reads of every kind, an anchor, types, groups and comments.
QString randomBlueprint(QRandomGenerator &random)
{
    const int count = random.bounded(3, 9);
    const auto name = [](int index) { return QString("n%1").arg(index); };
    const auto valueFor = [&](int node) -> QString {
        const QString earlier = name(random.bounded(std::max(node, 1)));
        switch (node == 0 ? random.bounded(4) : random.bounded(8)) {
        case 0:
            return "plain";
        case 1:
            return QString("{ get_input: in%1 }").arg(random.bounded(3));
        case 2:
            return "*common";
        case 3:
            return "{ get_sys: [deployment, id] }";
        case 4:
            return "{ get_property: [" + earlier + ", setting] }";
        case 5:
            return "{ concat: [a, { get_attribute: [" + earlier + ", url] }] }";
        default:
            return "{ get_attribute: [" + earlier + ", port] }";
        }
    };
    QString text = preamble + R"(inputs:
  in0: { default: 1 }
  in1: { default: { get_input: in0 } }
  in2: { type: Pair }
dsl_definitions:
  common: &common { from: { get_input: in1 } }
data_types:
  Pair: { properties: { left: { default: 1 } } }
node_types:
  Part: { derived_from: cloudify.nodes.Root, properties: { setting: { default: 0 } } }
  Host: { derived_from: cloudify.nodes.Compute, properties: { setting: { default: 0 } } }
node_templates:
)";
    for (int node = 0; node < count; ++node) {
        const bool isHost = random.bounded(6) == 0;
        text += "  # About " + name(node) + ".\n  " + name(node) + ":\n    # Within " + name(node)
                + ".\n    type: " + (isHost ? QString("Host") : QString("Part"))
                + "\n    properties:\n      setting: " + valueFor(node) + u'\n';
        QStringList links;
        if (node > 0 && !isHost && random.bounded(4) == 0)
            links.append("contained_in, target: " + name(random.bounded(node)));
        for (int target = 0; target < node; ++target) {
            if (random.bounded(4) == 0)
                links.append((random.bounded(2) ? QString("depends_on") : QString("connected_to"))
                             + ", target: " + name(target));
        }
        if (!links.isEmpty())
            text += "    relationships:\n";
        for (const QString &link : std::as_const(links))
            text += "      - { type: cloudify.relationships." + link + " }\n";
    }
    if (random.bounded(3) == 0)
        text += "groups:\n  pair: { members: [n0, n1] }\n";
    text += "outputs:\n  last: { value: " + valueFor(count) + " }\n";
    return random.bounded(4) == 0 ? text.replace(u'\n', "\r\n") : text;
}

bool waitsFor(const dsl::Blueprint &blueprint, const QString &from, const QString &to)
{
    return std::ranges::any_of(blueprint.nodes.find(from)->relationships, [&](const dsl::Relationship &each) {
        return each.target == to || waitsFor(blueprint, each.target, to);
    });
}

/// A value of either file, with each reference across the border replaced by what it stands for.
Value joinedUp(const Value &value, const dsl::Blueprint &parent, const dsl::Blueprint &child)
{
    const Value given = parent.nodes.find("part")->properties["resource_config"]["deployment"]["inputs"];
    return *dsl::evaluateFunctions(value, [&](const dsl::FunctionCall &call) -> Result<Value> {
        const ValueList &arguments = call.arguments.list();
        if (call.function == dsl::Function::GetAttribute && arguments[0] == "part")
            return child.capabilities.find(arguments[2].string())->value;
        const bool isPassed =
            call.function == dsl::Function::GetInput && given.contains(call.arguments.string());
        return isPassed ? given[call.arguments.string()] : call.call;
    });
}

QString problemsOf(const dsl::Blueprint &blueprint)
{
    QStringList lines;
    for (const Diagnostic &problem : blueprint.diagnostics) {
        if (problem.severity == Severity::Error || problem.code.startsWith(u"child-"))
            lines.append(problem.message());
    }
    return lines.join(u'\n');
}

} // namespace

class ExtractionTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    dsl::BlueprintPtr m_before;
    dsl::BlueprintPtr m_parent;
    dsl::BlueprintPtr m_child;

    /// Gives the refusal, or nothing.
    QString extract(const QString &text, const QStringList &nodes, const QString &name = "part")
    {
        const QString path = m_folder.filePath("blueprint.yaml");
        m_before = compileText(text, path);
        library::ImportChain imports({.offline = true});
        const Result<edit::Extraction> done = edit::extractComponent(*m_before, nodes, name, imports);
        if (!done)
            return done.error();
        const dsl::BlueprintPtr parent = compileText(*applyEdits(text, done->edits), path);
        const library::ImportOptions options{.offline = true,
                                             .unsaved = {{done->child->path(), done->child}}};
        m_parent = dsl::withCheckedChildren(parent, library::ChildCompiler().compile(*parent, options));
        m_child = dsl::childOf(*m_parent, name)->blueprint;
        return {};
    }

    static const QString &textOf(const dsl::BlueprintPtr &blueprint)
    {
        return blueprint->document().file()->text();
    }

private slots:
    void initTestCase()
    {
        writeFile(m_folder.filePath("scripts/create.sh"), "true\n");
        writeFile(m_folder.filePath("named.yaml"),
                  "node_types:\n  Named:\n    derived_from: cloudify.nodes.Root\n"
                  "    properties: {name: {default: {get_sys: [deployment, id]}}}\n");
        writeFile(m_folder.filePath("taken.yaml"), "mine\n");
        writeFile(
            m_folder.filePath("more.yaml"),
            "node_templates:\n  far: {type: cloudify.nodes.Root}\noutputs:\n  o: {value: {get_attribute: [c, x]}}\n");
    }

    void commentsOnWhatCrossesTheBorderGoAboveTheComponent()
    {
        QString text = wholeShop;
        text.replace("target: disk", "target: disk  # mounted first");
        text.replace("{ get_attribute: [db, port] }",
                     "\n        get_attribute:\n          - db\n          - port  # not 80");
        QCOMPARE(extract(text, {"db"}), QString());
        QVERIFY2(textOf(m_parent).contains("\n  # mounted first\n  # not 80\n  part:\n"),
                 qPrintable(textOf(m_parent)));
    }

    void eachFileGetsWhatItNeeds()
    {
        QCOMPARE(extract(wholeShop, {"db"}), QString());
        QCOMPARE(textOf(m_child), preamble + R"(
inputs:
  # Small is enough for a test.
  size:
    type: integer
    default: 1
  disk_device: {}

dsl_definitions:
  tuning: &tuning
    cache: 64

node_types:
  # Keeps the orders.
  shop.Database:
    derived_from: cloudify.nodes.Root
    properties:
      size: {}
      tuning: {}
      disk: {}

node_templates:

  # Back it up first.
  db:
    type: shop.Database
    properties:
      # In gigabytes.
      size: { get_input: size }
      tuning: *tuning
      disk: { get_input: disk_device }  # not the path
    interfaces:
      cloudify.interfaces.lifecycle:
        create: scripts/create.sh

capabilities:
  db_port:
    value: { get_attribute: [db, port] }
)");
        QCOMPARE(textOf(m_parent), wholeShop.left(wholeShop.indexOf("dsl_definitions")) + R"(node_templates:

  disk:
    type: cloudify.nodes.Volume

  # Faces the customers.
  web:
    type: cloudify.nodes.WebServer
    properties:
      port: { get_attribute: [part, capabilities, db_port] }
    relationships:
      - type: cloudify.relationships.connected_to
        target: part

  part:
    type: cloudify.nodes.Component
    properties:
      resource_config:
        blueprint:
          blueprint_archive: .
          main_file_name: part.yaml
        deployment:
          inputs:
            size: { get_input: size }
            disk_device: { get_attribute: [disk, device] }
    relationships:
      - type: cloudify.relationships.depends_on
        target: disk

outputs:
  title:
    value: { get_input: title }
)");
        QCOMPARE(m_parent->diagnostics.size() + m_child->diagnostics.size(), 0);
    }

    void aCloudsNodesTakeTheirPluginAndGroup()
    {
        const QString scaled =
            sampleBlueprint()
            + "policies:\n  more:\n    type: cloudify.policies.scaling\n    targets: [tier]\n";
        QCOMPARE(extract(scaled, {"host", "port"}), QString());
        QCOMPARE(problemsOf(*m_parent), QString());
        QCOMPARE(m_parent->nodes.names(), QStringList({"spare", "part"}));
        QCOMPARE(m_child->nodes.names(), QStringList({"port", "host", "web"}));
        QCOMPARE(m_child->scalingGroups.names(), QStringList{"tier"});
        QVERIFY(m_parent->groups.isEmpty() && m_child->plugins.contains("openstack"));
        QCOMPARE(m_parent->outputs.at(0).value, yamlValue("{get_attribute: [part, capabilities, host_ip]}"));
    }

    void anImportsNodesStayBehind()
    {
        const QString text =
            preamble
            + "  - more.yaml\nnode_templates:\n  c: {type: cloudify.nodes.Root}\n"
              "  a: {type: cloudify.nodes.Root, relationships: [{type: cloudify.relationships.depends_on, target: far}]}\n";
        QCOMPARE(extract(text, {"a"}), QString());
        QCOMPARE(m_child->nodes.names(), QStringList{"a"});
        QVERIFY(waitsFor(*m_parent, "part", "far"));
        QVERIFY(extract(text, {"far"}).contains(u"defined in more.yaml"));
        QVERIFY(extract(text, {"c"}).contains(u"imported file"));
    }

    void whatReadsAPropertyWaitsForTheChild()
    {
        const QString text =
            preamble
            + "node_templates:\n  a: {type: cloudify.nodes.WebServer}\n"
              "  b: {type: cloudify.nodes.WebServer, properties: {port: {READ: [a, port]}}}\n";
        for (const QString &function : QStringList{"get_property", "get_attribute"}) {
            QCOMPARE(extract(QString(text).replace("READ", function), {"a"}), QString());
            QVERIFY2(waitsFor(*m_parent, "b", "part"), qPrintable(function));
        }
    }

    void whatCannotCrossIsRefused_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("selection");
        QTest::addColumn<QString>("reason");
        const auto nodes = [](QString lines) -> QString {
            return preamble + "node_templates:\n"
                   + lines.replace("ROOT", "type: cloudify.nodes.Root")
                         .replace("WEB", "type: cloudify.nodes.WebServer")
                         .replace("ON ", "type: cloudify.relationships.depends_on, target: ");
        };
        QTest::newRow("host") << sampleBlueprint() << "web" << "Select host as well";
        QTest::newRow("plugin's relationship") << sampleBlueprint() << "port" << "both ends";
        QTest::newRow("plain relationship within a plugin")
            << sampleBlueprint().replace("openstack.server_connected_to_port", "depends_on") << "port"
            << "tells a plugin";
        QTest::newRow("operations") << nodes(
            " a: {ROOT}\n b: {ROOT, relationships: [{ON a, source_interfaces: {i: {o: scripts/create.sh}}}]}")
                                    << "a" << "runs operations";
        QTest::newRow("between") << nodes(
            " a: {ROOT}\n b: {ROOT, relationships: [{ON a}]}\n c: {ROOT, relationships: [{ON b}]}")
                                 << "a c" << "b would have to be installed both";
        QTest::newRow("group") << nodes(" a: {ROOT}\n b: {ROOT}\ngroups: {g: {members: [a, b]}}") << "a"
                               << "g would be split";
        QTest::newRow("label") << nodes(" a: {WEB}\nlabels: {l: {values: [{get_property: [a, port]}]}}")
                               << "a" << "before anything runs";
        QTest::newRow("round trip") << nodes(
            " a: {WEB}\n b: {WEB, properties: {port: {get_property: [a, port]}}}\n c: {WEB, properties: {port: {get_property: [b, port]}}}")
                                    << "a c" << "by way of the parent";
        QTest::newRow("computed name") << nodes(
            " a: {ROOT}\ninputs: {n: {}}\noutputs: {o: {value: {get_attribute: [{get_input: n}, x]}}}")
                                       << "a" << "what it reads is not known";
        QTest::newRow("every instance") << nodes(
            " a: {ROOT}\n b: {ROOT, relationships: [{type: cloudify.relationships.contained_in, target: a}]}\n"
            "outputs: {o: {value: {get_attributes_list: [b, x]}}}")
                                        << "b" << "every instance of b";
        QTest::newRow("input's default") << nodes(
            " a: {WEB}\n b: {WEB, properties: {port: {get_input: p}}}\ninputs: {p: {default: {get_property: [a, port]}}}")
                                         << "a b" << "input p reads a";
        QTest::newRow("imported get_sys")
            << QString(preamble + "  - named.yaml\nnode_templates: {a: {type: Named}}") << "a"
            << "the child's answer";
        QTest::newRow("errors") << nodes(" a: {ROOT}\n b: {type: nothing}") << "a" << "errors first";
    }

    void whatCannotCrossIsRefused()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, selection);
        QFETCH(const QString, reason);
        const QString refusal = extract(text, selection.split(u' '));
        QVERIFY2(refusal.contains(reason), qPrintable(refusal));
    }

    void theNameMustBeFree()
    {
        QVERIFY(extract(wholeShop, {"db"}, "taken").contains(u"already a file"));
        QVERIFY(extract(wholeShop, {"db"}, "web").contains(u"already a node"));
        QVERIFY(extract(wholeShop, {"db"}, "../out").contains(u"Start it with a letter"));
    }

    void randomSelectionsKeepTheirMeaning()
    {
        int extracted = 0;
        for (int seed = 0; seed < 60; ++seed) {
            QRandomGenerator random(seed);
            const QString text = randomBlueprint(random);
            QStringList selection = compileText(text)->nodes.names();
            std::shuffle(selection.begin(), selection.end(), random);
            selection.resize(random.bounded(1, int(selection.size()) + 1));
            const QString refusal = extract(text, selection);
            QByteArray story = QString("seed %1, %2: %3\n%4")
                                   .arg(QString::number(seed), selection.join(u' '), refusal, text)
                                   .toUtf8();
            if (!refusal.isEmpty()) {
                // Each refusal must be foreseen, and not come from checking the result.
                QVERIFY2(refusal.contains(u"Select") || refusal.contains(u"by way of")
                             || refusal.contains(u"same container"),
                         story);
                continue;
            }
            ++extracted;
            story += QString(textOf(m_parent) + textOf(m_child)).toUtf8();
            QVERIFY2(QString(problemsOf(*m_parent) + problemsOf(*m_child)).isEmpty(), story);
            const QStringList inside = edit::withContents(*m_before, selection);
            QCOMPARE(m_child->nodes.names(), inside);
            QCOMPARE(m_parent->nodes.size() + inside.size(), m_before->nodes.size() + 1);
            QCOMPARE(joinedUp(m_parent->outputs.at(0).value, *m_parent, *m_child),
                     m_before->outputs.at(0).value);
            for (const dsl::Node &node : m_before->nodes) {
                const bool moved = inside.contains(node.name);
                const dsl::Blueprint &home = moved ? *m_child : *m_parent;
                QVERIFY2(joinedUp(home.nodes.find(node.name)->properties, *m_parent, *m_child)
                             == node.properties,
                         story);
                for (const QString &comment : QStringList{"# About " + node.name, "# Within " + node.name})
                    QVERIFY2(textOf(m_child).contains(comment) == moved
                                 && textOf(m_parent).contains(comment) != moved,
                             story);
                for (const dsl::Relationship &relationship : node.relationships) {
                    const QString &target = relationship.target;
                    QVERIFY2(moved == inside.contains(target) ? waitsFor(home, node.name, target)
                             : moved                          ? waitsFor(*m_parent, "part", target)
                                                              : waitsFor(*m_parent, node.name, "part"),
                             story);
                }
            }
        }
        QVERIFY2(extracted >= 25, QByteArray::number(extracted));
    }
};

CYANO_TEST(ExtractionTest)
#include "extraction_test.moc"
