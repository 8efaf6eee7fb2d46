#include "core/blueprint/edit/clipboard.h"
#include "tests/core/blueprint/edit/sample.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QDirIterator>
#include <QTemporaryDir>

using namespace cyano;
using test::readFile;
using test::writeFile;

namespace {

const QString bareStart =
    "tosca_definitions_version: cloudify_dsl_1_4\nimports:\n  - cloudify/types/types.yaml\n";

const QString withOwnTypes = bareStart + R"(  - types/own.yaml
inputs:
  quota: { type: size, default: { gb: 2 } }
node_types:
  # Serves the shop.
  app:
    derived_from: base
    properties:
      disk: { type: disk }  # the only one
  unused: { derived_from: base }
node_templates:
  web:
    type: app
    interfaces:
      cloudify.interfaces.lifecycle:
        start: { implementation: scripts/stárt up.py, inputs: { quota: { get_input: quota } } }
    relationships:
      - { type: uses, target: db }
  db:
    type: cloudify.nodes.Root
)";

const QByteArray ownTypes = R"(imports: [plugin:cloudify-fabric-plugin, plugin:cloudify-openstack-plugin]
data_types:
  size: { properties: { gb: &one { default: 1 } } }
  disk: { derived_from: size, properties: { count: *one } }
node_types:
  base:
    derived_from: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create: scripts/create.sh
        stop:
          implementation: fabric.fabric_plugin.tasks.run_script
          inputs: { script_path: { default: scripts/far.sh } }
relationships:
  linked: { derived_from: cloudify.relationships.depends_on }
  uses:
    derived_from: linked
    source_interfaces: { cloudify.interfaces.relationship_lifecycle: { establish: link.sh } }
)";

const QByteArray createScript =
    "#!/bin/sh\r\n. \"$(dirname \"$0\")/lib.sh\"\r\nctx download-resource conf/app.bin\r\n# see notes.txt\r\n";

} // namespace

class PastingTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_root;
    QString m_yaml;
    edit::Attachments m_attachments;

    QString path(const QString &relative) const { return m_root->filePath(relative); }

    void copy(const QString &text, const QStringList &nodes, const edit::UnsavedTexts &unsaved = {})
    {
        const dsl::BlueprintPtr source = test::compileText(text, path("from/blueprint.yaml"));
        QVERIFY2(source->isValid(), qPrintable(source->diagnostics.value(0).summary));
        m_yaml = edit::copyNodes(*source, nodes);
        m_attachments = *edit::Attachments::fromBytes(edit::attachmentsOf(*source, nodes, unsaved).toBytes());
    }

    /// Writes the files too. Gives the new text, or the refusal.
    QString paste(const QString &text, const QString &folder = "to") const
    {
        const auto pasted = edit::pasteNodes(*test::compileText(text, path(folder + "/blueprint.yaml")),
                                             m_yaml, {}, m_attachments);
        if (!pasted)
            return pasted.error();
        const Result<QStringList> written = edit::writeNewFiles(path(folder), pasted->edits.newFiles);
        return written ? *applyEdits(text, pasted->edits.main) : written.error();
    }

    dsl::BlueprintPtr compiled(const QString &text) const
    {
        return test::compileText(text, path("to/blueprint.yaml"));
    }

    QString filesIn(const QString &folder) const
    {
        QStringList names;
        for (QDirIterator files(path(folder), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();)
            names.append(QDir(path(folder)).relativeFilePath(files.next()));
        names.sort();
        return names.join(u", ");
    }

private slots:
    void init()
    {
        m_root = std::make_unique<QTemporaryDir>();
        QDir().mkpath(path("to"));
        writeFile(path("from/types/own.yaml"), ownTypes);
        QFile::setPermissions(writeFile(path("from/scripts/create.sh"), createScript),
                              QFile::ReadOwner | QFile::ExeOwner);
        writeFile(path("from/scripts/stárt up.py"), "import helper, os\n");
        writeFile(path("from/conf/app.bin"), QByteArray("\0\xff", 2));
        for (const QString &name :
             QStringList{"scripts/lib.sh", "scripts/helper.py", "scripts/far.sh", "link.sh", "notes.txt"})
            writeFile(path("from/" + name), "# one\n");
        copy(withOwnTypes, {"web", "db"});
    }

    void keepsTheCommentsThatEndLines_data()
    {
        QTest::addColumn<QByteArray>("ending");
        QTest::newRow("LF") << QByteArray("\n");
        QTest::newRow("CRLF") << QByteArray("\r\n");
    }

    void keepsTheCommentsThatEndLines()
    {
        QFETCH(QByteArray, ending);
        QByteArray part = R"(inputs:
  port: { default: 5432 }  # flow
node_types:
  store:  # a type
    derived_from: cloudify.nodes.Root
    properties:
      port: &port  # anchored
        default: 5432  # pg
      spare: *port  # alias
node_templates:
  db:  # the store
    type: store  # inner
    properties:
      port: { get_input: port }  # call
)";
        writeFile(path("from/part.yaml"), part.replace("\n", ending));
        QString main = bareStart + R"(  - part.yaml
dsl_definitions:
  usual: &usual  # shared
    port: 1  # borrowed
node_templates:
  web:   # front end
    type: store
    properties: *usual
  tiny: { type: store }  # small
)";
        copy(main.replace(u'\n', QString::fromLatin1(ending)), {"web", "tiny", "db"});
        const QString text = paste(bareStart);
        QVERIFY2(compiled(text)->isValid(), qPrintable(text));
        for (const char *line :
             {"5432 }  # flow", "store:  # a type", "port:  # anchored", "5432  # pg", "}  # alias",
              "db:  # the store", "store  # inner", "port }  # call", "&usual  # shared", "1  # borrowed",
              "web:   # front end", "store }  # small"})
            QVERIFY2(text.count(QString::fromLatin1(line) + u'\n') == 1,
                     qPrintable(QString::fromLatin1(line) + "\n" + text));
        const QString summary = edit::pasteNodes(*compiled(bareStart), m_yaml)->summary;
        QVERIFY2(summary.contains(u"brought 1 input"), qPrintable(summary));
    }

    void bringsTypesWithTheirParentsAndScripts()
    {
        const QString text = paste(bareStart);
        const dsl::BlueprintPtr pasted = compiled(text);
        QVERIFY2(pasted->isValid() && pasted->nodes.size() == 2, qPrintable(text));
        const Value written = pasted->document().value();
        QCOMPARE(written["node_types"].map().names().join(u' '), "base app");
        QCOMPARE(written["relationships"].map().names().join(u' '), "linked uses");
        QCOMPARE(written["data_types"].map().names().join(u' '), "size disk");
        QCOMPARE(written["imports"],
                 test::yamlValue("[cloudify/types/types.yaml, plugin:cloudify-fabric-plugin]"));
        QVERIFY(text.contains("  # Serves the shop.\n  app:") && text.contains("# the only one"));
        QCOMPARE(filesIn("to"),
                 "conf/app.bin, link.sh, scripts/create.sh, scripts/far.sh, scripts/helper.py, "
                 "scripts/lib.sh, scripts/stárt up.py");
        QCOMPARE(readFile(path("to/scripts/create.sh")), createScript);
        QCOMPARE(readFile(path("to/conf/app.bin")), QByteArray("\0\xff", 2));
        QVERIFY(QFileInfo(path("to/scripts/create.sh")).isExecutable());
        QVERIFY(!QFileInfo(path("to/link.sh")).isExecutable());
    }

    void leavesWhatADroppedRelationshipNeeded()
    {
        copy(withOwnTypes, {"web"});
        QVERIFY(!paste(bareStart).contains("linked"));
        QVERIFY(!QFile::exists(path("to/link.sh")));
    }

    void numbersWhatDiffersAndSharesWhatIsEqual()
    {
        writeFile(path("to/scripts/create.sh"), "mine");
        writeFile(path("to/link.sh"), "# one\n");
        const QString own = bareStart
                            + "data_types:\n  size: { properties: { mb: { default: 1 } } }\n"
                              "node_types:\n  app: { derived_from: cloudify.nodes.Root }\n";
        const QString once = paste(own);
        const QString files = filesIn("to");
        const dsl::BlueprintPtr twice = compiled(paste(once));
        QVERIFY2(twice->isValid(), qPrintable(once));
        QCOMPARE(readFile(path("to/scripts/create.sh")), "mine");
        QCOMPARE(filesIn("to"), files);
        QVERIFY(!files.contains("link_2"));
        const dsl::Node *web = twice->nodes.find("web_2");
        QVERIFY(web);
        QCOMPARE(web->type, "app_2");
        QCOMPARE(web->properties["disk"], test::yamlValue("{ gb: 1, count: 1 }"));
        QCOMPARE(web->operations.find("cloudify.interfaces.lifecycle.create")->mapping,
                 Value("scripts/create_2.sh"));
        QCOMPARE(twice->inputs.find("quota")->type, "size_2");
        QCOMPARE(twice->document().value()["node_types"].map().names().join(u' '), "app base app_2");
    }

    void refusesAClashOfAFileThatAScriptNames()
    {
        writeFile(path("to/scripts/lib.sh"), "mine");
        QVERIFY(paste(bareStart).startsWith(
            "Nothing was pasted, because the script scripts/create.sh uses scripts/lib.sh"));
        QCOMPARE(filesIn("to"), "scripts/lib.sh");
    }

    void bringsPlaybooksAndModules()
    {
        writeFile(path("from/play/site.yaml"), "- hosts: all\n  roles: [web]\n");
        writeFile(path("from/module/main.tf"), "module \"net\" {\r\n  source = \"../shared/net\"\r\n}\r\n");
        for (const QString &name :
             QStringList{"play/roles/web/tasks/main.yml", "module/data/boot.txt", "module/terraform.tfstate",
                         "module/.terraform/big", "shared/net/net.tf"})
            writeFile(path("from/" + name), "one");
        QFile::link(writeFile(path("private"), "one"), path("from/module/out"));
        const QString source = bareStart + R"(node_types:
  tool: { derived_from: cloudify.nodes.Root, properties: { resource_config: {}, playbook_path: { default: play/site.yaml } } }
node_templates:
  infra: { type: tool, properties: { resource_config: { source: { location: module }, kind: module } } }
)";
        copy(source, {"infra"});
        QVERIFY(paste(bareStart).contains("location: module }"));
        const QString brought = "module/data/boot.txt, module/main.tf, play/roles/web/tasks/main.yml, "
                                "play/site.yaml, shared/net/net.tf";
        QCOMPARE(filesIn("to"), brought);
        QVERIFY(paste(bareStart).contains("location: module }"));
        QCOMPARE(filesIn("to"), brought);

        writeFile(path("to/module/main.tf"), "mine");
        QVERIFY(paste(bareStart).contains("location: module_2 }, kind: module }"));
        QCOMPARE(filesIn("to/module_2"), "data/boot.txt, main.tf");
        QCOMPARE(readFile(path("to/module/main.tf")), "mine");

        for (int number = 0; number < 500; ++number)
            writeFile(path("from/module/" + QString::number(number)), {});
        copy(source, {"infra"});
        QDir().mkpath(path("empty"));
        QVERIFY(paste(bareStart, "empty").contains("more than 500"));
        QCOMPARE(filesIn("empty"), "");
    }

    void takesItsOwnBlueprintAsItIsNow()
    {
        writeFile(path("from/link.sh"), "# two\n");
        const QString before = filesIn("from");
        const QString text =
            paste(QString(withOwnTypes).replace("disk: { type", "more: { default: 1 }\n      disk: { type"),
                  "from");
        QVERIFY2(text.contains("web_2") && !text.contains("app_2"), qPrintable(text));
        QCOMPARE(filesIn("from"), before);
    }

    void copiesUnsavedScripts()
    {
        copy(withOwnTypes, {"web", "db"},
             {{path("from/link.sh"), SourceFile::fromText(path("from/link.sh"), "typed")}});
        paste(bareStart);
        QCOMPARE(readFile(path("to/link.sh")), "typed");
    }

    void bringsWhatANamespaceDefines()
    {
        writeFile(path("from/part.yaml"), "node_types:\n  t:\n    interfaces: { own: { run: link.sh } }\n"
                                          "node_templates:\n  n: { type: t }\n");
        copy(bareStart + "  - ns--part.yaml\n", {"ns--n"});
        const QString text = paste(bareStart);
        QVERIFY2(compiled(text)->isValid() && text.contains("ns--t:"), qPrintable(text));
        QCOMPARE(filesIn("to"), "link.sh");
    }

    void bringsAnImportThatCannotBeHadJustNow()
    {
        const QString import = "  - plugin:absent-plugin\n";
        const dsl::BlueprintPtr source =
            compiled(bareStart + import
                     + "node_templates:\n  a: { type: absent.Thing }\n  b: { type: cloudify.nodes.Root }\n");
        for (const QString &node : source->nodes.names()) {
            m_yaml = edit::copyNodes(*source, {node});
            m_attachments = edit::attachmentsOf(*source, {node});
            QCOMPARE(paste(bareStart).contains(import), node == "a");
        }
    }

    void spellsNamesInTheOtherDialect()
    {
        const QString text =
            paste("tosca_definitions_version: dell_1_0\nimports:\n  - dell/types/types.yaml\n");
        QVERIFY2(compiled(text)->isValid() && text.contains("dell.nodes.Root") && !text.contains("cloudify."),
                 qPrintable(text));
    }

    void writesOnlyInsideTheFolder_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"../out/x.sh", "ROOT/out/x.sh", "a/../../out/x.sh", "linked/x.sh",
                                 "dangling.sh", ".git/hooks/x.sh", "..\\x.sh", "..", ""})
            QTest::addRow("'%s'", name) << name;
    }

    void writesOnlyInsideTheFolder()
    {
        QFETCH(QString, name);
        name.replace("ROOT", m_root->path());
        QDir().mkpath(path("out"));
        QFile::link(path("out"), path("to/linked"));
        QFile::link(path("out/y.sh"), path("to/dangling.sh"));
        m_yaml =
            "node_templates:\n  n:\n    type: cloudify.nodes.Root\n    interfaces: { own: { run: run.sh } }\n";

        m_attachments = {.scripts = {{"run.sh", "run.sh"}},
                         .files = {{"run.sh", "a", false, {name}}, {name, "b"}}};
        QVERIFY(paste(bareStart).startsWith("Nothing was pasted"));
        QCOMPARE(filesIn("to"), "");

        m_attachments = {.scripts = {{"run.sh", name}}, .files = {{name, "a"}, {"unasked.sh", "b"}}};
        const QString text = paste(bareStart);
        QVERIFY2(text.startsWith("Nothing was pasted")
                     || (compiled(text)->isValid() && filesIn("to").startsWith("scripts/")),
                 qPrintable(text));
        QVERIFY(!QFile::exists(path("to/unasked.sh")) && !QFile::exists(path("to/.git")));
        QVERIFY(!edit::writeNewFiles(path("to"), {{QDir(path("to")).filePath(name), "a"}}));
        QCOMPARE(filesIn("out"), "");
    }

    void refusesDamagedAttachments()
    {
        QVERIFY(!edit::Attachments::fromBytes("{\"version\": 2}"));
        QVERIFY(!edit::Attachments::fromBytes("\xff"));
    }
};

CYANO_TEST(PastingTest)

#include "pasting_test.moc"
