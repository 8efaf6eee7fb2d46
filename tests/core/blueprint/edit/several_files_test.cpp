#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/edit/groups.h"
#include "core/blueprint/edit/homes.h"
#include "core/blueprint/edit/relationships.h"
#include "core/blueprint/edit/renaming.h"
#include "core/blueprint/edit/saving.h"
#include "core/blueprint/edit/values.h"
#include "core/blueprint/library/import_chain.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace cyano;
using namespace cyano::test;

namespace {

using Texts = QMap<QString, QString>;

const Texts shopFiles{
    {"main.yaml", R"(tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml, part.yaml, a--twice.yaml, b--twice.yaml]
inputs: {a--size: {}, b--size: {}, origin: {type: point, default: {east: 1}}}
node_templates:
  db: {type: app, properties: {port: {get_input: [origin, east]}}}
  front:
    type: a--box
    relationships:
      - {type: near, target: a--vm}
      - {type: near, target: b--vm, properties: {metres: 2}}
groups: {tier: {members: [db]}}
)"},
    {"part.yaml", R"(data_types: {point: {properties: {east: {}}}}
relationships: {near: {derived_from: cloudify.relationships.depends_on, properties: {metres: {default: 1}}}}
node_types: {app: {derived_from: cloudify.nodes.Root, properties: {port: {default: 1}}}}
dsl_definitions: {link: &link {type: near, target: db}}
node_templates:
  web: {type: app, relationships: [*link]}
  spare: {type: app}
policies: {p: {type: cloudify.policies.scaling, targets: [tier]}}
)"},
    {"twice.yaml", R"(node_types: {box: {derived_from: cloudify.nodes.Root, properties: {gb: {default: 1}}}}
node_templates:
  vm: {type: box, properties: {gb: {get_input: size}}}
  disk: {type: box}
)"}};

} // namespace

class SeveralFilesTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    dsl::BlueprintPtr m_now;

    /// Gives the errors.
    QString compile()
    {
        library::ImportChain imports({.offline = true});
        m_now = dsl::compile(*SourceFile::read(m_folder->filePath("main.yaml")), imports);
        QString errors;
        for (const Diagnostic &problem : m_now->diagnostics)
            errors += problem.severity == Severity::Error ? problem.summary : QString();
        return errors;
    }

    QString put(const Texts &texts)
    {
        for (const auto &[name, text] : texts.asKeyValueRange())
            writeFile(m_folder->filePath(name), text.toUtf8());
        return compile();
    }

    /// Gives the refusal, or else the errors of the result.
    QString save(const edit::EditResult &edits)
    {
        if (!edits)
            return edits.error();
        for (const edit::FileEdits &each : edits->byFile(*m_now))
            writeFile(each.file->path(), (*each.result())->toBytes());
        return compile();
    }

    QString text(const QString &name) const { return QString::fromUtf8(readFile(m_folder->filePath(name))); }

    QStringList targetsOf(const QString &node) const
    {
        QStringList targets;
        for (const dsl::Relationship &relationship : m_now->nodes.find(node)->relationships)
            targets.append(relationship.target);
        return targets;
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        QCOMPARE(put(shopFiles), "");
    }

    void aRenameChangesOnlyTheName_data()
    {
        QTest::addColumn<QStringList>("steps");
        for (const char *path :
             {"node_templates db", "node_templates a--vm", "inputs b--size", "groups tier", "node_types app",
              "node_types a--box", "relationships near", "data_types point", "node_types app properties port",
              "node_types b--box properties gb", "relationships near properties metres",
              "data_types point properties east"})
            QTest::newRow(path) << QString::fromUtf8(path).split(u' ');
    }

    void aRenameChangesOnlyTheName()
    {
        QFETCH(const QStringList, steps);
        const QString written = steps.last().section("--", -1);
        QCOMPARE(save(edit::renameDefinition(*m_now, Value::fromStrings(steps).list(), steps.last() + "_2")),
                 "");
        for (const auto &[name, before] : shopFiles.asKeyValueRange())
            QCOMPARE(text(name),
                     QString(before).replace(QRegularExpression("\\b" + written + "\\b"), written + "_2"));
    }

    void aNameStaysInItsNamespaceAndClashesInNone()
    {
        QVERIFY(save(edit::renameNode(*m_now, "a--vm", "vm")).contains(u"start with 'a--'"));
        QVERIFY(save(edit::renameDefinition(*m_now, {"inputs", "a--size"}, "size"))
                    .contains(u"start with 'a--'"));
        QCOMPARE(save(edit::renameNode(*m_now, "spare", "b--host")), "");
        QCOMPARE(save(edit::renameNode(*m_now, "a--vm", "a--host")),
                 "There is already a node called 'b--host'.");
    }

    void aFileReachedByTwoLinksIsEditedOnce()
    {
        QVERIFY(QFile::link("twice.yaml", m_folder->filePath("link.yaml")));
        QCOMPARE(put({{"main.yaml", text("main.yaml").replace("b--twice", "b--link")}}), "");
        const edit::EditResult edits = edit::renameNode(*m_now, "b--vm", "b--host");
        QCOMPARE(edits->imported.size(), 1);
        QCOMPARE(save(edits), "");
        QCOMPARE(targetsOf("front"), QStringList({"a--host", "b--host"}));
    }

    void aDeletionTakesItsMentionsFromEveryFile()
    {
        QCOMPARE(edit::previewRemoval(*m_now, {"a--vm"}).last().text,
                 "b--vm is removed too, since the file that defines both is imported twice.");
        QCOMPARE(save(edit::removeSelection(*m_now, {}, {"a--vm", "db"})), "");
        QCOMPARE(m_now->nodes.names(), QStringList({"front", "web", "spare", "a--disk", "b--disk"}));
        QCOMPARE(targetsOf("front") + targetsOf("web"), QStringList());
        QVERIFY(m_now->groups.isEmpty() && !text("part.yaml").contains(u"policies"));
    }

    void theMainFileAddsWhatANamespaceCannotName()
    {
        QCOMPARE(save(edit::addRelationship(*m_now, "a--vm", "db", dsl::names::dependsOn)), "");
        QCOMPARE(text("twice.yaml"), shopFiles["twice.yaml"]);
        QCOMPARE(save(edit::addRelationship(*m_now, "a--vm", "a--disk", dsl::names::dependsOn)), "");
        QCOMPARE(targetsOf("a--vm"), QStringList({"db", "a--disk"}));
        QCOMPARE(targetsOf("b--vm"), QStringList("b--disk"));
        QVERIFY(save(edit::retargetRelationship(*m_now, "a--vm", 1, "spare")).contains(u"namespace"));
        QCOMPARE(save(edit::removeRelationship(*m_now, "a--vm", 1)), "");
        QCOMPARE(save(edit::removeRelationship(*m_now, "a--vm", 0)), "");
        QCOMPARE(text("main.yaml") + text("twice.yaml"), shopFiles["main.yaml"] + shopFiles["twice.yaml"]);
    }

    void aTemplateThatAnotherFileAddsToKeepsItsList()
    {
        QCOMPARE(
            put({{"part.yaml",
                  text("part.yaml").replace("  spare:", "  front: {relationships: [*link]}\n  spare:")}}),
            "");
        QCOMPARE(save(edit::removeSelection(*m_now, {{"front", 0}, {"front", 1}})), "");
        QCOMPARE(targetsOf("front"), QStringList("db"));
    }

    void aPolicyGoesInTheOneFileThatMayHaveThem()
    {
        QCOMPARE(save(edit::addGroup(*m_now, {"spare"}, true, "pool")->edits), "");
        QCOMPARE(edit::homeOf(*m_now, edit::countPath(*m_now, "pool", edit::Count::Max)).file->address,
                 "part.yaml");
        QCOMPARE(save(edit::removeGroup(*m_now, "pool")), "");
        QCOMPARE(text("main.yaml") + text("part.yaml"), shopFiles["main.yaml"] + shopFiles["part.yaml"]);
    }

    void whatIsNotTheAuthorsOwnIsNotChanged()
    {
        const QString address = "'file://" + m_folder->filePath("part.yaml") + u'\'';
        QCOMPARE(put({{"main.yaml", text("main.yaml").replace("part.yaml", address)}}), "");
        for (const edit::EditResult &edits :
             {edit::renameNode(*m_now, "web", "x"), edit::renameNode(*m_now, "db", "x"),
              edit::removeSelection(*m_now, {}, {"web"}), edit::removeRelationship(*m_now, "web", 0),
              edit::removeGroup(*m_now, "tier"), edit::moveNodes(*m_now, {"spare"}, "db"),
              edit::renameDefinition(*m_now, {"node_types", "cloudify.nodes.Root"}, "x")})
            QVERIFY(!edits && edits.error().contains(u"read-only"));
        QCOMPARE(edit::previewRemoval(*m_now, {"db"}).first().text, "part.yaml:4 still names db.");
    }

    void aSaveThatCannotWriteOneFileWritesNone()
    {
        const Result<> saved =
            edit::saveFiles({SourceFile::fromText(m_folder->filePath("main.yaml"), "new"),
                             SourceFile::fromText(m_folder->filePath("gone/part.yaml"), "new")});
        QVERIFY(!saved && saved.error().contains(u"gone/part.yaml")
                && saved.error().contains(u"None of the files"));
        QCOMPARE(text("main.yaml"), shopFiles["main.yaml"]);
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden), shopFiles.keys());
    }
};

CYANO_TEST(SeveralFilesTest)
#include "several_files_test.moc"
