#include "core/base/json.h"
#include "tests/fixtures/archives.h"
#include "tests/fixtures/http_server.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace cyano;
using namespace cyano::test;

class LibraryCommandsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    /// Of the last command.
    QByteArray m_output;
    QByteArray m_errors;

    /// Keeps the event loop running, for the test's own server.
    int cyano(const QStringList &arguments)
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        QSignalSpy finished(&process, &QProcess::finished);
        process.start(programPath("cyano"), arguments);
        if (!finished.wait(120'000))
            return -1;
        m_output = process.readAllStandardOutput();
        m_errors = process.readAllStandardError();
        return process.exitCode();
    }

    void writeBlueprint(const QString &name, const QString &import, const QString &nodeType) const
    {
        writeFile(m_folder.filePath(name),
                  QStringLiteral(
                      "tosca_definitions_version: cloudify_dsl_1_3\nimports:\n  - cloudify/types/types.yaml\n"
                      "  - %1\nnode_templates:\n  a: {type: %2}\n")
                      .arg(import, nodeType)
                      .toUtf8());
    }

private slots:
    void initTestCase() { useNoProxy(); }

    void addsListsAndRemovesPlugins()
    {
        writeBlueprint("main.yaml", "plugin:cloudify-dns-plugin?version= >=1", "dns.nodes.Thing");
        QCOMPARE(cyano({"validate", "main.yaml"}), 1);
        const QString archive =
            writeFile(m_folder.filePath("dns.zip"),
                      makeArchive(ArchiveFormat::Zip, {{"dns/plugin.yaml", pluginYaml("dns", "1.2")}}));
        QCOMPARE(cyano({"plugins", "add", "dns.zip"}), 0);
        QVERIFY(m_output.contains("plugin:cloudify-dns-plugin"));
        QCOMPARE(cyano({"validate", "main.yaml", "--offline"}), 0);

        QCOMPARE(cyano({"plugins", "list", "--json"}), 0);
        ValueList added = fromJson(m_output)->list();
        added.removeIf([](const Value &plugin) { return plugin["built_in"].toBool(); });
        QCOMPARE(added.value(0),
                 yamlValue("{package_name: cloudify-dns-plugin, package_version: '1.2', built_in: false, "
                           "import: 'plugin:cloudify-dns-plugin', code: none, python: null}")
                     .with("source", archive));
        QCOMPARE(cyano({"plugins", "remove", "cloudify-dns-plugin"}), 0);
        QCOMPARE(cyano({"plugins", "remove", "cloudify-dns-plugin"}), 1);
        QVERIFY(m_output.isEmpty() && m_errors.contains("not in the library"));
        QCOMPARE(cyano({"plugins", "list"}), 0);
        QVERIFY(m_output.contains("built in") && !m_output.contains("dns"));
        QCOMPARE(cyano({"plugins", "add"}), 2);
    }

    void addsListsAndRemovesBlueprints()
    {
        writeBlueprint("net/lan.yaml", "plugin:cloudify-openstack-plugin", "cloudify.nodes.Network");
        writeBlueprint("main.yaml", "net--blueprint:network", "cloudify.nodes.Root");
        QCOMPARE(cyano({"blueprints", "upload", "net/lan.yaml", "-b", "network"}), 0);
        QCOMPARE(cyano({"validate", "main.yaml"}), 0);
        QCOMPARE(cyano({"blueprints", "add", "net", "-b", "network"}), 1);
        QCOMPARE(cyano({"blueprints", "add", "net", "-b", "network", "--replace"}), 0);
        QCOMPARE(cyano({"blueprints", "list", "--json"}), 0);
        QCOMPARE(fromJson(m_output)->list().first()["id"], "network");
        QCOMPARE(cyano({"blueprints", "remove", "network"}), 0);
        QCOMPARE(cyano({"validate", "main.yaml"}), 1);
    }

    void outlivesAServer()
    {
        HttpServer server;
        writeBlueprint("main.yaml", server.serve("/dns.yaml", pluginYaml("dns", "1")), "dns.nodes.Thing");
        QCOMPARE(cyano({"validate", "main.yaml", "--offline"}), 1);
        QCOMPARE(cyano({"validate", "main.yaml"}), 0);
        server.stop();
        QCOMPARE(cyano({"validate", "main.yaml", "--offline"}), 0);
        QCOMPARE(cyano({"validate", "main.yaml", "--format", "json"}), 0);
        QCOMPARE((*fromJson(m_output))["diagnostics"].list().value(0)["code"], "import-stale");
        QCOMPARE(server.requests().size(), 1);

        const QString dead = server.url("/never.yaml");
        writeBlueprint("main.yaml", dead, "dns.nodes.Thing");
        writeFile(m_folder.filePath("copy.yaml"), pluginYaml("dns", "1"));
        QCOMPARE(cyano({"imports", "map", dead, "copy.yaml"}), 0);
        QCOMPARE(cyano({"validate", "main.yaml"}), 0);
        QCOMPARE(cyano({"imports", "list", "--json"}), 0);
        QCOMPARE(fromJson(m_output)->list().first()["path"], m_folder.filePath("copy.yaml"));
        QCOMPARE(cyano({"imports", "unmap", dead}), 0);
        QCOMPARE(cyano({"validate", "main.yaml"}), 1);
    }
};

CYANO_TEST(LibraryCommandsTest)
#include "library_commands_test.moc"
