#include "core/base/json.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace cyano;
using namespace cyano::test;

namespace {

const QByteArray header =
    "tosca_definitions_version: cloudify_dsl_1_3\nimports: [cloudify/types/types.yaml]\n";

struct Outcome
{
    int status;
    QByteArray out;
    QByteArray err;

    Value json() const
    {
        const Result<Value> value = fromJson(out);
        return value ? *value : Value();
    }
};

} // namespace

class BlueprintCommandsTest : public QObject
{
    Q_OBJECT

    Outcome cyano(const QStringList &arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(programPath("cyano"), arguments);
        process.waitForFinished(60000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    QString write(const QString &name, const QByteArray &bytes) const
    {
        return writeFile(m_folder.filePath(name), bytes);
    }

    QTemporaryDir m_folder;

private slots:
    void validateShowsTheLineAndACaret()
    {
        write("good.yaml", header);
        write("bad.yaml", header + "node_templates:\n  a: {type: cloudify.nodes.Rot}\n");
        const Outcome outcome = cyano({"validate", "good.yaml", "bad.yaml"});
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.out,
                 "good.yaml: valid\n"
                 "bad.yaml:4:13: error: There is no node type 'cloudify.nodes.Rot'. [unknown-type]\n"
                 "   4 |   a: {type: cloudify.nodes.Rot}\n"
                 "     |             ^^^^^^^^^^^^^^^^^^\n"
                 "  Did you mean 'cloudify.nodes.Root'?\n"
                 "  fix: Replace with 'cloudify.nodes.Root'\n\n"
                 "bad.yaml: errors: 1\n");
    }

    void jsonAndSarifLocateTheFault()
    {
        const QString path = write("my folder/broken.yaml", "a: [b\nc: d\ne: f");
        const Value fault =
            cyano({"validate", path, "--format", "json"}).json()["diagnostics"].list().value(0);
        QCOMPARE(fault["file"], Value(path));
        QCOMPARE(fault["column"], Value(4));
        const Value result = cyano({"validate", path, "--format", "sarif"})
                                 .json()["runs"]
                                 .list()
                                 .value(0)["results"]
                                 .list()
                                 .value(0);
        QCOMPARE(result["ruleId"], Value("yaml-syntax"));
        QCOMPARE(
            result["locations"].list().value(0)["physicalLocation"],
            yamlValue(
                "{artifactLocation: {uri: my%20folder/broken.yaml}, region: {startLine: 1, startColumn: 4, endLine: 1, endColumn: 5}}"));
    }

    void fixAppliesOnlySafeFixesAndKeepsTheRest()
    {
        const auto saved = [](const QByteArray &body) {
            return "\xEF\xBB\xBF" + QByteArray(header + body).replace("\n", "\r\n");
        };
        const QString path =
            write("fix.yaml", saved("inputs:\n  mode: {type:\tstring, Default: 0755} # kept\n"
                                    "outputs: {o: {value: {get_input: mod}}}"));
        QCOMPARE(cyano({"validate", path, "--fix"}).status, 1);
        QCOMPARE(readFile(path), saved("inputs:\n  mode: {type: string, default: 0755} # kept\n"
                                       "outputs: {o: {value: {get_input: mod}}}"));
    }

    void aPlainTextSecretIsNotEchoed()
    {
        write("secret.yaml", header + "outputs:\n  o:\n    value:\n      password: hunter2\n");
        const Outcome outcome = cyano({"validate", "secret.yaml"});
        QVERIFY(outcome.out.contains("plain-text-secret"));
        QVERIFY(!outcome.out.contains("hunter2"));
    }

    void inputsReadTheSameHoweverTheyAreSaved_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("plain") << "in.yaml" << QByteArray("city: Zürich\nsize: 2\n");
        QTest::newRow("windows") << "in puts é.yaml"
                                 << QByteArray("\xEF\xBB\xBF"
                                               "city: Zürich\r\nsize: 2");
        QTest::newRow("json with tabs")
            << "in.json" << QByteArray("\xEF\xBB\xBF{\r\n\t\"city\": \"Zürich\",\r\n\t\"size\": 2\r\n}");
        QTest::newRow("pairs") << "city=Zürich;size=2" << QByteArray();
        QTest::newRow("inline") << "{city: Zürich, size: 2}" << QByteArray();
    }

    void inputsReadTheSameHoweverTheyAreSaved()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, bytes);
        write("plan.yaml", header + "inputs: {city: {}, size: {type: integer}}");
        if (!bytes.isEmpty())
            write(name, bytes);
        QCOMPARE(cyano({"plan", "plan.yaml", "-i", name, "--expand", "--format", "json"}).json()["inputs"],
                 yamlValue("{city: Zürich, size: 2}"));
    }

    void unreadableFilesNameTheCause()
    {
        write("wide.yaml", QStringEncoder(QStringEncoder::Utf16,
                                          QStringEncoder::Flag::WriteBom)(QString::fromUtf8(header)));
        QVERIFY(cyano({"validate", "wide.yaml"}).out.contains("UTF-16"));
        const Outcome absent = cyano({"plan", "absent.yaml", "--format", "json"});
        QCOMPARE(absent.status, 1);
        QCOMPARE(absent.json()["diagnostics"].list().value(0)["code"], Value("unreadable-file"));
    }

    void explainNamesFileAndLine()
    {
        write("vm.yaml", header + "node_templates: {vm: {type: cloudify.nodes.Compute}}");
        const Outcome outcome = cyano({"explain", "vm.yaml", "agent.windows_agent_installer.tasks.start"});
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.out.contains("(built-in:cloudify/types.yaml:"));
        QVERIFY(outcome.out.contains("(vm.yaml:2:11)"));
        QVERIFY(cyano({"explain", "vm.yaml", "agnt"}).err.contains("Did you mean 'agent'?"));
    }

    void wrongUsageIsStatusTwo()
    {
        for (const QStringList &arguments : QList<QStringList>{{},
                                                               {"valdate"},
                                                               {"validate"},
                                                               {"validate", "a", "--format", "xml"},
                                                               {"plan", "a", "b"},
                                                               {"plan", "a", "--nonsense"}}) {
            const Outcome outcome = cyano(arguments);
            QCOMPARE(outcome.status, 2);
            QVERIFY(outcome.out.isEmpty() && !outcome.err.isEmpty());
        }
        QVERIFY(cyano({"validate", "--help"}).out.contains("--strict"));
    }
};

CYANO_TEST(BlueprintCommandsTest)
#include "blueprint_commands_test.moc"
