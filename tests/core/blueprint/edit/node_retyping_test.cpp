#include "core/blueprint/edit/node_retyping.h"
#include "core/blueprint/library/import_chain.h"
#include "tests/core/blueprint/edit/sample.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

using namespace cyano;

namespace {

const QString retypable = R"(tosca_definitions_version: cloudify_dsl_1_4
imports:
  - cloudify/types/types.yaml
data_types:
  wide: { properties: { x: { default: 0 }, y: { default: 0 } } }
  narrow: { properties: { x: { default: 0 } } }
node_types:
  old:
    derived_from: cloudify.nodes.Root
    properties: { port: { default: 1 }, size: { default: 1 }, mode: { default: a }, box: { type: wide } }
    interfaces: { own: { run: agent.tasks.old, halt: agent.tasks.halt } }
  new:
    derived_from: cloudify.nodes.Root
    properties: { port: { default: 1 }, mode: { type: integer, default: 1 }, box: { type: narrow } }
    interfaces: { own: { halt: agent.tasks.other } }
  strict:
    derived_from: old
    properties: { licence: {} }
node_templates:
)";

} // namespace

class NodeRetypingTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_text;
    QStringList m_said;

    /// Leaves the changed file's text, or the refusal, in m_text.
    void retype(const QString &text, const QString &node, const QString &type, const QString &import = {})
    {
        const dsl::BlueprintPtr blueprint = test::compileText(text, m_folder.filePath("blueprint.yaml"));
        library::ImportChain imports({.offline = true});
        const auto change = edit::changeNodeType(*blueprint, node, type, import, imports);
        m_said.clear();
        m_text = change ? (*change->edits.byFile(*blueprint).last().result())->text() : change.error();
        for (const edit::Consequence &each :
             change ? change->dropped + change->effects : QList<edit::Consequence>())
            m_said.append(each.breaks ? QString("! " + each.text) : each.text);
    }

private slots:
    void keepsWhatFitsAndSaysWhatDoesNot()
    {
        const QString before = QString(retypable + R"(  # The front.
  web:
    type: "old"  # for now
    properties:
      port: 80  # plain
      # Measured.
      size: 3
      mode: fast
      box: { x: 1, y: 2 }
    interfaces:
      own:
        run: { inputs: { a: 1 } }
        halt: { inputs: { b: 1 } }
        mine: agent.tasks.mine
    relationships:
      - { type: cloudify.relationships.depends_on, target: db }
  db: { type: old }
outputs:
  size: { value: { get_property: [web, size] } }
  pid: { value: { get_attribute: [web, pid] } }
)")
                                   .replace(u'\n', "\r\n");
        retype(before, "web", "new");
        QCOMPARE(m_text, QString(before)
                             .replace("\"old\"", "\"new\"")
                             .remove("      size: 3\r\n      mode: fast\r\n")
                             .remove(", y: 2")
                             .remove("        run: { inputs: { a: 1 } }\r\n"));
        QCOMPARE(m_said.size(), 8);
        QVERIFY(m_said[0].startsWith("The property size is removed"));
        QVERIFY(m_said[1].endsWith("needs a value of the type integer."));
        QVERIFY(m_said[2].startsWith("The property box.y is removed"));
        QVERIFY(m_said[3].startsWith("The settings of the operation run are removed"));
        QVERIFY2(m_said[4].startsWith("! outputs.size breaks") && m_said[4].contains("size"),
                 qPrintable(m_said[4]));
        QCOMPARE(m_said[5], "These operations of the old type no longer run: 'run'.");
        QCOMPARE(m_said[6], "The new type runs other code for 'halt'.");
        QVERIFY(m_said[7].startsWith("The blueprint reads 'pid' from web"));

        retype(before, "web", "strict");
        QCOMPARE(m_said, QStringList{"! 'web' is missing the required property 'licence'."});
    }

    void leavesTheNodesThatShareItsTextAlone()
    {
        const QString before = retypable + R"(  a: &base
    type: old
    properties: &values { port: 2, size: 3 }
  b:
    <<: *base
  c:
    type: old
    properties:
      <<: *values
      size: 4
  d:
    <<: *base
    properties: { size: 5 }
)";
        const dsl::BlueprintPtr original = test::compileText(before);
        for (const QString &changed : original->nodes.names()) {
            retype(before, changed, "new");
            const dsl::BlueprintPtr after = test::compileText(m_text);
            QVERIFY2(after->isValid() && after->nodes.size() == 4, qPrintable(m_text));
            for (const dsl::Node &node : after->nodes) {
                const dsl::Node &was = *original->nodes.find(node.name);
                QCOMPARE(node.type, node.name == changed ? "new" : "old");
                QCOMPARE(node.properties["port"], was.properties["port"]);
                QVERIFY(node.name == changed || node.properties == was.properties);
            }
        }
    }

    void doesNotBlameAnOlderErrorOnTheChange()
    {
        retype("dsl_definitions:\n  shared: &shared { wrong: 1 }\n" + retypable
                   + "  a: { type: old, properties: *shared }\n  b: { type: old, properties: *shared }\n",
               "a", "cloudify.nodes.Root");
        QVERIFY2(m_said.value(0).contains("wrong") && !m_said.join(u' ').contains(u'!'),
                 qPrintable(m_said.join(u'\n')));
    }

    void addsTheImport()
    {
        const QString before = retypable + "  vm:\n    type: cloudify.nodes.Compute\n";
        const QString server = "cloudify.nodes.openstack.Server";
        retype(before, "vm", server);
        QVERIFY2(m_text.startsWith("No import defines"), qPrintable(m_text));
        retype(before, "vm", server, "plugin:cloudify-openstack-plugin");
        QCOMPARE(m_text, QString(before)
                             .replace("types.yaml\n", "types.yaml\n  - plugin:cloudify-openstack-plugin\n")
                             .replace("cloudify.nodes.Compute", server));
    }

    void warnsOfALostHostAndOfRelationshipsForOtherTypes()
    {
        retype(test::sampleBlueprint(), "host", "cloudify.nodes.openstack.Volume");
        QVERIFY2(
            m_said.contains("host is no longer a host, so the scripts of 'web' no longer run on it.")
                && m_said.contains("host keeps its server_connected_to_port relationship to port, which is "
                                   "meant for other types."),
            qPrintable(m_said.join(u'\n')));
    }

    void changesAnImportedNodeWhereItIsDefined()
    {
        const QString part =
            "node_types: { a: { properties: { p: {} } }, b: {} }\nnode_templates:\n  n:\n    type: a\n";
        test::writeFile(m_folder.filePath("part.yaml"), (part + "    properties:\n      p: 1\n").toUtf8());
        const QString main = QString(retypable + "  x: { type: old }\n")
                                 .replace("imports:\n", "imports:\n  - ns--part.yaml\n");
        retype(main, "ns--n", "ns--b");
        QCOMPARE(m_text, QString(part).replace("type: a", "type: b"));
        QCOMPARE(m_said.size(), 1);
        retype(main, "ns--n", "new");
        QVERIFY2(m_text.contains("under a namespace"), qPrintable(m_text));
    }
};

CYANO_TEST(NodeRetypingTest)

#include "node_retyping_test.moc"
