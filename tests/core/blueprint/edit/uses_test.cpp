#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/edit/operations.h"
#include "core/blueprint/edit/renaming.h"
#include "core/blueprint/edit/uses.h"
#include "core/blueprint/edit/values.h"
#include "core/blueprint/library/import_chain.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

using namespace cyano;
using namespace cyano::test;

namespace {

const QByteArray mainText = R"(tosca_definitions_version: cloudify_dsl_1_3
imports: [cloudify/types/types.yaml, part.yaml, ns--inner.yaml, base.yaml]
plugins: {tool: {executor: central_deployment_agent, install: false}}
inputs: {port: {}, own: {}, ns--size: {}}
data_types: {point: {}}
relationships: {near: {derived_from: cloudify.relationships.depends_on}}
node_types:
  app: {derived_from: cloudify.nodes.Root, properties: {port: {default: 1}, mode: {default: a}}}
  heir: {derived_from: app, properties: {mode: {default: b}}}
node_templates:
  db: {type: app, properties: {'mode': {get_input: own}}}
  cache: {type: heir}
  spare: {type: app, relationships: [{type: near, target: db}]}
groups: {tier: {members: [cache]}}
outputs: {mode: {value: {get_property: [cache, mode]}}}
)";

const QByteArray partText = R"(inputs: {origin: {type: point}}
node_templates:
  web:
    type: app
    properties: {port: {get_input: port}}
    interfaces: {i: {op: tool.tasks.run}}
    relationships: [{type: near, target: db}]
  far: {type: base}
  spare: {relationships: [{type: near, target: web}]}
policies: {p: {type: cloudify.policies.scaling, targets: [tier]}}
)";

} // namespace

class UsesTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    library::ImportChain m_imports{{.offline = true}};
    SourceFilePtr m_file;
    dsl::BlueprintPtr m_blueprint;

    QStringList placesOf(const yaml::Path &path) const
    {
        QStringList places;
        for (const edit::Use &use : edit::usesOf(*m_blueprint, path))
            places.append(use.place());
        return places;
    }

private slots:
    void initTestCase()
    {
        writeFile(m_folder.filePath("part.yaml"), partText);
        writeFile(m_folder.filePath("inner.yaml"), "outputs: {o: {value: {get_input: size}}}\n");
        writeFile(m_folder.filePath("base.yaml"),
                  "node_types: {base: {derived_from: cloudify.nodes.Root}}\n");
        m_file = *SourceFile::read(writeFile(m_folder.filePath("main.yaml"), mainText));
        m_blueprint = dsl::compile(m_file, m_imports);
        QVERIFY2(m_blueprint->isValid(), qPrintable(m_blueprint->diagnostics.value(0).message()));
    }

    void findsUsesInEveryFile()
    {
        QCOMPARE(placesOf({"inputs", "port"}), QStringList("part.yaml:5"));
        QCOMPARE(placesOf({"inputs", "own"}), QStringList("main.yaml:11"));
        QCOMPARE(placesOf({"inputs", "ns--size"}), QStringList("inner.yaml:1"));
        QCOMPARE(placesOf({"imports", 3}), QStringList("part.yaml:8"));
        QCOMPARE(placesOf({"imports", 2}), QStringList());
        QCOMPARE(placesOf({"outputs", "mode"}), QStringList());
    }

    void aPropertyIsRenamedWhereverItIsSetOrRead()
    {
        const yaml::Path mode{"node_types", "app", "properties", "mode"};
        QString expected =
            QString::fromUtf8(mainText).replace("mode", "kind").replace("outputs: {kind", "outputs: {mode");
        QCOMPARE(*applyEdits(m_file->text(), edit::renameDefinition(*m_blueprint, mode, "kind")->main),
                 expected);
        QVERIFY(!edit::renameDefinition(*m_blueprint, mode, "port"));
    }

    void commandsRefuseToStrandAnImport_data()
    {
        QTest::addColumn<bool>("isAllowed");
        for (const char *path : {"inputs, port", "inputs", "inputs, ns--size", "node_types, app",
                                 "node_types, app, properties, port", "data_types, point",
                                 "relationships, near", "plugins, tool", "groups, tier", "imports, 3"})
            QTest::addRow("{op: unset, path: [%s]}", path) << false;
        QTest::newRow("{op: set, path: [inputs], value: {own: {}}}") << false;
        QTest::newRow("{op: remove_node, name: db}") << true;
        QTest::newRow("{op: remove_node, name: spare}") << true;
        QTest::newRow("{op: rename_node, name: db, to: x}, {op: add_node, name: db, type: app}") << true;
        QTest::newRow("{op: rename_node, name: cache, to: x}") << true;
        QTest::newRow("{op: unset, path: [inputs, own]}") << true;
        QTest::newRow("{op: unset, path: [inputs, port]}, {op: set, path: [inputs, port], value: {}}")
            << true;
        QTest::newRow("{op: unset, path: [inputs, port]}, {op: unset, path: [imports, 1]}") << true;
    }

    void commandsRefuseToStrandAnImport()
    {
        const Value commands = yamlValue(u'[' + QString::fromUtf8(QTest::currentDataTag()) + u']');
        QList<edit::FileEdits> imported;
        const Result<SourceFilePtr> edited =
            edit::applyOperations(m_file, commands, m_imports, nullptr, &imported);
        QTEST(bool(edited), "isAllowed");
        QVERIFY(edited || edited.error().contains(u"also uses"));
    }
};

CYANO_TEST(UsesTest)
#include "uses_test.moc"
