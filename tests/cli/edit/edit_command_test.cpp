#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

using namespace cyano;

class EditCommandTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_errors;

    int edit(const QString &path, const QByteArray &operations, const QStringList &more = {})
    {
        QProcess cyano;
        const QString ops = test::writeFile(m_folder.filePath("ops.json"), operations);
        cyano.start(test::programPath("cyano"), QStringList{"edit", path, "--offline", "--ops", ops} + more);
        cyano.waitForFinished(-1);
        m_errors = QString::fromUtf8(cyano.readAllStandardError());
        return cyano.exitCode();
    }

private slots:
    void keepsBomEndingsPermissionsAndLinks()
    {
        const QByteArray original =
            "\xEF\xBB\xBF# caf\xC3\xA9\r\nnode_templates:\r\n  a:\r\n    type: unknown";
        const QString real = test::writeFile(m_folder.filePath("my files/real.yaml"), original);
        const QString link = m_folder.filePath("link.yaml");
        QVERIFY(QFile::link(real, link));
        QVERIFY(QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeGroup));
        const QFile::Permissions permissions = QFile::permissions(real);

        QCOMPARE(edit(link, R"([{"op": "add_node", "name": "b", "type": "t"},
                                {"op": "add_relationship", "source": "b", "type": "r", "target": "a"}])"),
                 0);
        QCOMPARE(
            test::readFile(real),
            original
                + "\r\n\r\n  b:\r\n    type: t\r\n    relationships:\r\n      - type: r\r\n        target: a");
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(QFile::permissions(real), permissions);

        QCOMPARE(edit(link, R"([{"op": "remove_node", "name": "b"}])"), 0);
        QCOMPARE(test::readFile(real), original);
    }

    void changesATypeAndSaysWhatWent()
    {
        const QByteArray start =
            "tosca_definitions_version: cloudify_dsl_1_4\nimports: [cloudify/types/types.yaml, part.yaml]\n";
        const QString main = test::writeFile(m_folder.filePath("typed/main.yaml"), start);
        const QString part = test::writeFile(
            m_folder.filePath("typed/part.yaml"),
            "node_templates:\n  web:\n    type: cloudify.nodes.WebServer\n    properties:\n      port: 81\n");
        QCOMPARE(edit(main, R"([{"op": "change_type", "name": "web", "type": "cloudify.nodes.Rot"}])"), 1);
        QVERIFY2(m_errors.contains(u"cloudify.nodes.Root"), qPrintable(m_errors));
        QCOMPARE(edit(main, R"([{"op": "change_type", "name": "web", "type": "cloudify.nodes.Root"}])"), 0);
        QVERIFY2(m_errors.startsWith(u"web: The property port is removed"), qPrintable(m_errors));
        QCOMPARE(test::readFile(part), "node_templates:\n  web:\n    type: cloudify.nodes.Root\n");
        QCOMPARE(test::readFile(main), start);
    }

    void theLibrarysCopyIsNotEdited()
    {
        const QByteArray text = "tosca_definitions_version: cloudify_dsl_1.3\n";
        const QString copy = test::writeFile(
            qEnvironmentVariable("CYANO_HOME") + "/library/blueprints/net/files/main.yaml", text);
        const QByteArray commands = R"([{"op": "add_node", "name": "b", "type": "t"}])";
        QCOMPARE(edit(copy, commands), 1);
        QVERIFY(m_errors.contains(u"read-only"));
        QCOMPARE(QProcess::execute(test::programPath("cyano"), {"validate", "--fix", copy}), 1);
        QCOMPARE(test::readFile(copy), text);
        QCOMPARE(edit(copy, commands, {"-o", m_folder.filePath("mine.yaml")}), 0);
    }

    void extractsAComponentOrWritesNothing()
    {
        const QByteArray original =
            "tosca_definitions_version: cloudify_dsl_1_4\nimports: [cloudify/types/types.yaml]\n"
            "node_templates:\n  a:\n    type: cloudify.nodes.Root\n"
            "outputs:\n  o:\n    value: { get_attribute: [a, x] }\n";
        const QString path = test::writeFile(m_folder.filePath("whole/main.yaml"), original);
        const QString child = m_folder.filePath("whole/part.yaml");
        const QByteArray lock = QByteArray(R"({"format": 1, "plugins": [{"package_name": "p", )"
                                           R"("package_version": "1.2", "yaml_sha256": {"p.yaml": "SUM"}}]})")
                                    .replace("SUM", QByteArray(64, 'a'));
        test::writeFile(path + ".lock", lock);
        const QByteArray extract = R"([{"op": "extract_component", "name": "part", "nodes": ["a"]})";
        QCOMPARE(edit(path, extract + R"(, {"op": "remove_node", "name": "a"}])"), 1);
        QCOMPARE(edit(path, extract + ']', {"-o", m_folder.filePath("whole")}), 1);
        QVERIFY(!QFile::exists(child) && !QFile::exists(m_folder.filePath("part.yaml")));
        QCOMPARE(test::readFile(path), original);

        QVERIFY(!QFile::exists(m_folder.filePath("part.yaml.lock")));

        QCOMPARE(edit(path, extract + ']'), 0);
        QCOMPARE(QJsonDocument::fromJson(test::readFile(child + ".lock")), QJsonDocument::fromJson(lock));
        const auto validate = [&] {
            QProcess cyano;
            cyano.start(test::programPath("cyano"), {"validate", path, child});
            cyano.waitForFinished(-1);
            return cyano.exitCode() == 0 ? cyano.readAllStandardOutput() : QByteArray();
        };
        QCOMPARE(validate().count(": valid\n"), 2);
        const QByteArray changed = test::readFile(child).replace("a_x", "other");
        test::writeFile(child, changed);
        QVERIFY(validate().contains("[child-capability-unknown]"));

        test::writeFile(path, original);
        QCOMPARE(edit(path, extract + ']'), 1);
        QCOMPARE(test::readFile(child), changed);
    }

    void anExtractedBlueprintInstallsToTheSameOutputs()
    {
        test::writeFile(m_folder.filePath("chain/add.sh"),
                        "ctx instance runtime-properties word \"$before$own\"\n");
        const QString path = test::writeFile(m_folder.filePath("chain/main.yaml"), R"(
tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml]
inputs:
  middle: { default: b }
  unused: { type: string, required: false }
node_templates:
  first:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create: { implementation: add.sh, inputs: { before: { get_sys: [deployment, id] }, own: a } }
  second:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: add.sh
          inputs: { before: { get_attribute: [first, word] }, own: { get_input: middle }, more: { get_input: unused } }
    relationships: [{ type: cloudify.relationships.depends_on, target: first }]
  third:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create: { implementation: add.sh, inputs: { before: { get_attribute: [second, word] }, own: c } }
    relationships: [{ type: cloudify.relationships.depends_on, target: second }]
outputs:
  word: { value: { get_attribute: [third, word] } }
)");
        // The second extraction takes the first one's Component a level down.
        QCOMPARE(edit(path, R"([{"op": "extract_component", "name": "inner", "nodes": ["second"]},
                                {"op": "extract_component", "name": "outer", "nodes": ["first", "inner"]}])"),
                 0);
        QProcess cyano;
        for (const QStringList &arguments : {QStringList{"install", path, "-d", "chain", "-i", "middle=B"},
                                             QStringList{"deployments", "outputs", "chain"}}) {
            cyano.start(test::programPath("cyano"), arguments);
            cyano.waitForFinished(-1);
            QVERIFY2(cyano.exitCode() == 0, cyano.readAllStandardError());
        }
        const QByteArray outputs = cyano.readAllStandardOutput();
        QVERIFY2(outputs.contains("chainaBc"), outputs);
    }

    void knowsImportedNodes()
    {
        test::writeFile(m_folder.filePath("more.yaml"), "node_templates:\n  far: {type: t}\n");
        const QString path = test::writeFile(m_folder.filePath("main.yaml"),
                                             "tosca_definitions_version: cloudify_dsl_1_3\n"
                                             "imports: [more.yaml]\nnode_templates:\n  a: {type: t}\n");
        QCOMPARE(edit(path, R"([{"op": "add_relationship", "source": "a", "type": "r", "target": "far"}])"),
                 0);
        QCOMPARE(edit(path, R"([{"op": "rename_node", "name": "a", "to": "far"}])"), 1);
        QCOMPARE(edit(path, R"([{"op": "remove_node", "name": "far"}])"), 0);
        QCOMPARE(test::readFile(m_folder.filePath("more.yaml")), "node_templates: {}\n");
        QVERIFY(!test::readFile(path).contains("far"));
    }

    void reachesEveryFileOrNone()
    {
        const QByteArray main = "tosca_definitions_version: cloudify_dsl_1_3\nimports: [parts/web.yaml]\n"
                                "node_templates:\n  vm: {type: t}\n";
        const QByteArray web =
            "\xEF\xBB\xBFinputs:\r\n  port: {}\r\nnode_templates:\r\n  web:\r\n    type: t\r\n"
            "    relationships: [{type: r, target: vm}]";
        const QString path = test::writeFile(m_folder.filePath("shop/aws.yaml"), main);
        const QString part = test::writeFile(m_folder.filePath("shop/parts/web.yaml"), web);
        const QByteArray rename = R"([{"op": "rename_node", "name": "vm", "to": "host"}])";

        QCOMPARE(edit(path, rename, {"-o", m_folder.filePath("shop/out.yaml")}), 1);
        QVERIFY2(m_errors.contains(u"would also change"), qPrintable(m_errors));
        const QString sibling = test::writeFile(m_folder.filePath("shop/gcp.yaml"), main);
        QCOMPARE(edit(path, rename), 1);
        QVERIFY2(m_errors.contains(u"gcp.yaml would not define 'host', which web.yaml:6 uses."),
                 qPrintable(m_errors));
        QCOMPARE(test::readFile(path) + test::readFile(part), main + web);

        // A link gives the include another name.
        QVERIFY(QFile::link(part, m_folder.filePath("shop/parts/site.yaml")));
        const QString linking = test::writeFile(m_folder.filePath("shop/linking.yaml"),
                                                QByteArray(main).replace("web.yaml", "site.yaml"));
        QCOMPARE(edit(path, rename), 1);
        QVERIFY2(m_errors.contains(u"linking.yaml"), qPrintable(m_errors));
        QCOMPARE(edit(linking, rename), 1);
        QVERIFY2(m_errors.contains(u"gcp.yaml"), qPrintable(m_errors));
        QVERIFY(QFile::remove(linking));

        QCOMPARE(edit(path, rename, {"--force"}), 0);
        QCOMPARE(test::readFile(path) + test::readFile(part), QByteArray(main + web).replace("vm", "host"));
        QCOMPARE(test::readFile(sibling), main);
        // These break no other blueprint.
        QCOMPARE(edit(path, R"([{"op": "rename_node", "name": "host", "to": "vm"},
                                {"op": "rename", "path": ["inputs", "port"], "to": "listen"},
                                {"op": "set", "path": ["node_templates", "web", "type"], "value": "t"}])"),
                 0);
        QCOMPARE(test::readFile(path) + test::readFile(part),
                 QByteArray(main + web).replace("port:", "listen:"));
    }

    void writesNothingOnFailure_data()
    {
        QTest::addColumn<QByteArray>("operations");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *name, const QByteArray &operations, const QString &message) {
            QTest::newRow(name) << operations << message;
        };
        row("second command",
            R"([{"op": "set", "path": ["x"], "value": 1}, {"op": "remove_node", "name": "servr"}])",
            "Command 2: The blueprint has no node called 'servr'. Did you mean 'server'?");
        row("not JSON", "[{", "ops.json");
        row("not a list", "{}", "must be a JSON list");
        row("unknown op", R"([{"op": "sett"}])", "'op' must be one of");
        row("missing field", R"([{"op": "set", "path": ["x"]}])", "'value' is missing");
        row("bad path", R"([{"op": "unset", "path": "x"}])", "'path' must be a list");
    }

    void writesNothingOnFailure()
    {
        QFETCH(QByteArray, operations);
        QFETCH(QString, message);
        const QByteArray original = "node_templates:\n  server: {type: t}\n";
        const QString path = test::writeFile(m_folder.filePath("main.yaml"), original);
        QCOMPARE(edit(path, operations), 1);
        QVERIFY2(m_errors.contains(message), qPrintable(m_errors));
        QCOMPARE(test::readFile(path), original);
    }

    void copiesWhatIsNotYaml()
    {
        const QString path = test::writeFile(m_folder.filePath("broken.yaml"), "a: [\n");
        const QString output = m_folder.filePath("out.yaml");
        QCOMPARE(edit(path, R"([{"op": "unset", "path": ["a"]}])", {"-o", output}), 1);
        QVERIFY2(m_errors.contains(u"broken.yaml:"), qPrintable(m_errors));
        QVERIFY(!QFile::exists(output));
        QCOMPARE(edit(path, "[]", {"-o", output}), 0);
        QCOMPARE(test::readFile(output), "a: [\n");
    }
};

CYANO_TEST(EditCommandTest)

#include "edit_command_test.moc"
