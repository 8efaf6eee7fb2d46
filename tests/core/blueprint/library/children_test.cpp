#include "core/blueprint/dsl/child_checks.h"
#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/library/blueprint_library.h"
#include "core/blueprint/library/child_compiler.h"
#include "core/system/transport/archive.h"
#include "tests/fixtures/http_server.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

using namespace cyano;
using namespace cyano::library;
using namespace cyano::test;

class ChildrenTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    ChildCompiler m_compiler;

    static QString head()
    {
        return "tosca_definitions_version: cloudify_dsl_1_4\nimports: [cloudify/types/types.yaml]\n";
    }

    static QString parentOf(const QString &blueprint, const QString &deployment = "inputs: {name: a}")
    {
        return head() + "node_templates:\n  part:\n    type: cloudify.nodes.Component\n    properties:\n"
               + "      resource_config:\n        blueprint: {" + blueprint + "}\n        deployment: {"
               + deployment + "}\n";
    }

    QString write(const QString &name, const QString &text) const
    {
        return writeFile(m_folder->filePath(name), text.toUtf8());
    }

    dsl::BlueprintPtr compile(const QString &text, const ImportOptions &options = {},
                              Download download = Download::Never)
    {
        ImportChain imports(options);
        const dsl::BlueprintPtr own = dsl::compile(*SourceFile::read(write("blueprint.yaml", text)), imports);
        return dsl::withCheckedChildren(own, m_compiler.compile(*own, options, download));
    }

    static QString summaryOf(const dsl::BlueprintPtr &parent)
    {
        const dsl::Child &child = *dsl::childOf(*parent, "part");
        return child.blueprint ? child.blueprint->nodes.names().join(u' ') : child.code;
    }

    static QString codesOf(const dsl::BlueprintPtr &parent)
    {
        QStringList codes;
        for (const Diagnostic &problem : parent->diagnostics)
            codes.append(problem.code);
        return codes.join(u' ');
    }

private slots:
    void init()
    {
        useNoProxy();
        m_folder.emplace();
        write("my db/blueprint.yaml", head() + R"(inputs:
  name: {type: string}
  size: {type: integer, default: 1, constraints: [in_range: [1, 9]]}
  password: {default: abcd, constraints: [min_length: 4]}
node_templates:
  engine: {type: cloudify.nodes.Root}
capabilities:
  port: {value: 1}
outputs:
  status: {value: 1}
)");
        QVERIFY(transport::writeArchive(m_folder->filePath("db.zip"), m_folder->filePath("my db"), "db"));
    }

    void findsAFolderAnArchiveAndALibrarysBlueprint()
    {
        QCOMPARE(summaryOf(compile(parentOf("blueprint_archive: my db"))), "engine");
        QCOMPARE(summaryOf(compile(parentOf("blueprint_archive: db.zip"))), "engine");
        QCOMPARE(summaryOf(compile(parentOf("id: kept, external_resource: true"))), "child-not-found");
        QVERIFY(addBlueprint({.location = m_folder->filePath("my db"), .id = "kept"}));
        QCOMPARE(summaryOf(compile(parentOf("id: kept, external_resource: true"))), "engine");

        // An old copy in the library never stands in for the folder.
        QCOMPARE(summaryOf(compile(parentOf("id: kept, blueprint_archive: gone"))), "child-not-found");
        QCOMPARE(summaryOf(compile(parentOf("blueprint_archive: ../x"))), "child-not-found");
        QCOMPARE(summaryOf(compile(parentOf("blueprint_archive: db.zip, main_file_name: x.yaml"))),
                 "child-not-found");
        QCOMPARE(summaryOf(compile(parentOf("blueprint_archive: blueprint.yaml"))), "child-unreadable");
        QVERIFY(removeBlueprint("kept"));
    }

    void anAdoptedDeploymentNeedsNoBlueprint()
    {
        QCOMPARE(codesOf(compile(parentOf("", "id: d"))), "child-not-found");
        QCOMPARE(codesOf(compile(parentOf("", "id: d, external_resource: true"))), "");
    }

    void anInputChoosesItByItsDefault()
    {
        const QString text = parentOf("blueprint_archive: {get_input: which}");
        const dsl::BlueprintPtr unknown = compile(text + "inputs: {which: {}}");
        QCOMPARE(summaryOf(unknown), "child-unknown");
        QCOMPARE(codesOf(unknown), "");
        const dsl::BlueprintPtr guessed = compile(text + "inputs: {which: {default: db.zip}}");
        QCOMPARE(summaryOf(guessed), "engine");
        QVERIFY(dsl::childOf(*guessed, "part")->isGuess);
    }

    void downloadsOnlyWhenAsked()
    {
        HttpServer server;
        const QString text = parentOf(
            "blueprint_archive: '" + server.serve("/db.zip", readFile(m_folder->filePath("db.zip"))) + "'");
        QCOMPARE(summaryOf(compile(text)), "child-not-fetched");
        QCOMPARE(codesOf(compile(text)), "");
        QCOMPARE(summaryOf(compile(text, {.offline = true}, Download::Always)), "child-not-fetched");
        QCOMPARE(server.requests().size(), 0);
        QCOMPARE(summaryOf(compile(text, {}, Download::IfMissing)), "engine");
        QCOMPARE(summaryOf(compile(text, {}, Download::IfMissing)), "engine");
        QCOMPARE(summaryOf(compile(text)), "engine");
        QCOMPARE(server.requests().size(), 1);
        server.serve("/db.zip", "", "500 Broken");
        QCOMPARE(summaryOf(compile(text, {}, Download::Always)), "child-unreadable");
    }

    void keepsAChildUntilItChanges()
    {
        const QString text = parentOf("blueprint_archive: my db");
        const dsl::BlueprintPtr first = dsl::childOf(*compile(text), "part")->blueprint;
        QCOMPARE(dsl::childOf(*compile(text), "part")->blueprint, first);
        const SourceFilePtr file = first->document().file();
        const SourceFilePtr typed =
            SourceFile::fromText(file->path(), QString(file->text()).replace("engine", "motor"));
        QCOMPARE(summaryOf(compile(text, {.unsaved = {{file->path(), typed}}})), "motor");
        QCOMPARE(summaryOf(compile(text)), "engine");
    }

    void aCycleAndTooManyLevelsAreWarnings()
    {
        QCOMPARE(codesOf(compile(parentOf("blueprint_archive: ."))), "child-cycle");
        write("other.yaml", parentOf("blueprint_archive: .", ""));
        QCOMPARE(codesOf(compile(parentOf("blueprint_archive: ., main_file_name: other.yaml", ""))),
                 "child-cycle");

        const auto over = [](int level) {
            return parentOf(QString("blueprint_archive: ., main_file_name: l%1.yaml").arg(level), "");
        };
        for (int level = 0; level < dsl::maxComponentDepth; ++level)
            write(QString("l%1.yaml").arg(level), over(level + 1));
        write(QString("l%1.yaml").arg(dsl::maxComponentDepth),
              head() + "node_templates: {a: {type: cloudify.nodes.Root}}");
        QCOMPARE(codesOf(compile(over(1))), "");
        QCOMPARE(codesOf(compile(over(0))), "child-limit");
    }

    void eachMistakeGivesOneWarning_data()
    {
        QTest::addColumn<QString>("deployment");
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("marked");
        QTest::newRow("none") << "id: d, inputs: {name: a, size: {get_secret: s}}"
                              << "{get_capability: [d, port]}" << "" << "";
        QTest::newRow("all from a function") << "inputs: {get_secret: s}" << "1" << "" << "";
        QTest::newRow("slip") << "inputs: {nmae: a}" << "1" << "child-input-unknown" << "nmae";
        QTest::newRow("missing") << "" << "1" << "child-input-missing" << "part";
        QTest::newRow("type") << "inputs: {name: a, size: big}" << "1" << "child-input-invalid" << "big";
        QTest::newRow("constraint") << "inputs: {name: a, size: 10}" << "1" << "child-input-invalid" << "10";
        QTest::newRow("password") << "inputs: {name: a, password: 1}" << "1" << "child-input-invalid"
                                  << "part";
        QTest::newRow("copied") << "inputs: {name: a}" << "{get_attribute: [part, capabilities, prot]}"
                                << "child-capability-unknown" << "prot";
        QTest::newRow("live") << "id: d, inputs: {name: a}" << "{get_capability: [d, status]}"
                              << "child-capability-unknown" << "status";
    }

    void eachMistakeGivesOneWarning()
    {
        QFETCH(const QString, deployment);
        QFETCH(const QString, output);
        QFETCH(const QString, code);
        QFETCH(const QString, marked);
        const dsl::BlueprintPtr parent = compile(parentOf("blueprint_archive: my db", deployment)
                                                 + "outputs: {o: {value: " + output + "}}");
        QCOMPARE(codesOf(parent), code);
        QCOMPARE(parent->diagnostics.value(0).range.text(), marked);
        QVERIFY(parent->isValid());
        QVERIFY(readFile(sourcePath("docs/diagnostics.md")).contains(code.toUtf8()));
    }

    void aBrokenChildIsNamedWithItsFirstError()
    {
        write("my db/blueprint.yaml", head() + "inputs: {name: {}}\nnode_templates: {a: {type: nothing}}");
        const dsl::BlueprintPtr parent = compile(parentOf("blueprint_archive: my db"));
        QCOMPARE(codesOf(parent), "child-invalid");
        QVERIFY(parent->diagnostics.first().detail.contains(u"blueprint.yaml:4"));
    }
};

CYANO_TEST(ChildrenTest)
#include "children_test.moc"
