#include "core/base/json.h"
#include "tests/fixtures/archives.h"
#include "tests/fixtures/plugin_mirror.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QCryptographicHash>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace cyano;
using namespace cyano::test;

#define SAYS(status, command, text)                                                                          \
    do {                                                                                                     \
        const int exitStatus = command;                                                                      \
        QVERIFY2(exitStatus == (status) && m_said.contains(text), m_said.constData());                       \
    } while (false)

class InitTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<PluginMirror> m_mirror;
    /// Whose home the commands have.
    QString m_user;
    /// Both streams of the last command.
    QByteArray m_said;

    QString path(const QString &name) const { return m_folder->filePath("work/" + name); }

    /// Keeps the event loop running, for the mirror.
    int start(const QString &program, const QStringList &arguments, const QByteArray &typed = {})
    {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("CYANO_HOME", m_folder->filePath(m_user));
        environment.insert("PATH", m_folder->filePath("bin") + ":/usr/bin:/bin");
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(path({}));
        process.setProcessChannelMode(QProcess::MergedChannels);
        QSignalSpy finished(&process, &QProcess::finished);
        process.start(program, arguments);
        process.write(typed);
        if (!finished.wait(120'000))
            return -1;
        m_said = process.readAll();
        return process.exitCode();
    }

    int cyano(const QString &words) { return start(programPath("cyano"), words.split(u' ')); }

    int onTerminal(const QString &words, const QByteArray &typed)
    {
        const QString spawn =
            "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";
        return start("/usr/bin/python3", QStringList{"-c", spawn, programPath("cyano")} + words.split(u' '),
                     typed);
    }

    void write(const QStringList &imports, const QString &node, int minor = 5,
               const QString &name = "b.yaml") const
    {
        writeFile(path(name),
                  QStringLiteral("tosca_definitions_version: cloudify_dsl_1_%1\nimports:\n"
                                 "  - cloudify/types/types.yaml\n  - %2\nnode_templates:\n  a: %3\n")
                      .arg(QString::number(minor), imports.join(u"\n  - "), node)
                      .toUtf8());
    }

    void writeAws(const QString &query = {}) const
    {
        write({"plugin:cloudify-aws-plugin" + query}, "{type: aws.nodes.For15}");
    }

    ValueList entries(const QString &name = "b.yaml") const
    {
        const Result<Value> lock = fromJson(readFile(path(name + ".lock")));
        return lock ? (*lock)["plugins"].list() : ValueList();
    }

    QString locked(const QString &name = "b.yaml") const
    {
        QStringList titles;
        for (const Value &entry : entries(name))
            titles.append(entry["package_name"].string().section(u'-', 1, 1) + u' '
                          + entry["package_version"].string());
        return titles.join(u", ");
    }

    static QString sum(const QByteArray &bytes)
    {
        return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
    }

    /// So that an install gets as far as fetching, and no further.
    void addFailingUv() const
    {
        QFile::setPermissions(writeFile(m_folder->filePath("bin/uv"), "#!/bin/sh\nexit 1\n"),
                              QFile::ReadOwner | QFile::ExeOwner);
    }

    /// One whose function `own_code.go` loads.
    static QByteArray wagonWith(const QByteArray &comment)
    {
        const QByteArray wheel =
            makeArchive(ArchiveFormat::Zip, {{"own_code.py", "def go(): pass # " + comment}});
        return makeArchive(
            ArchiveFormat::Zip,
            {{"wagon/package.json", R"({"package_name": "cloudify-aws-plugin", "package_version": "3.2.4"})"},
             {"wagon/wheels/cloudify_aws_plugin-3.2.4-py3-none-any.whl", wheel}});
    }

private slots:
    void init()
    {
        m_mirror.reset();
        m_mirror = std::make_unique<PluginMirror>();
        m_folder = std::make_unique<QTemporaryDir>();
        m_user = "author";
        writeAws();
    }

    void cleanupTestCase() { m_mirror.reset(); }

    void getsWhatImportsOfImportsNeedAndLocksIt()
    {
        m_mirror->publish("helm", "0.4.11", "imports: ['plugin:cloudify-kubernetes-plugin']\n");
        m_mirror->publish("kubernetes", "2.13.31");
        m_mirror->publish("aws", "3.2.2");
        write({"more.yaml", "plugin:cloudify-aws-plugin?version= <3.2.4", "plugin:cloudify-openstack-plugin"},
              "{type: kubernetes.nodes.For15}");
        writeFile(path("more.yaml"),
                  "imports: ['plugin:cloudify-helm-plugin', 'plugin:cloudify-aws-plugin?version=!=3.2.3']");
        SAYS(1, cyano("validate b.yaml"), "cyano init");
        QVERIFY(m_mirror->requests().isEmpty());

        SAYS(0, cyano("init b.yaml"), m_mirror->url(PluginMirror::pathOf("aws", "3.2.2")).toUtf8());
        QCOMPARE(locked(), "aws 3.2.2, helm 0.4.11, kubernetes 2.13.31");
        QCOMPARE(entries()[0]["wagon_sha256"], sum(m_mirror->wagon));
        QCOMPARE(entries()[0]["yaml_sha256"]["plugin_1_4.yaml"],
                 sum(PluginMirror::yamlOf("aws", "3.2.2", 4)));
        const QStringList requests = m_mirror->requests();
        QCOMPARE(requests.size(), 12);
        QCOMPARE(requests.mid(9).filter(".wgn").size(), 3);
        SAYS(0, cyano("validate b.yaml --offline"), "");
        SAYS(0, cyano("init b.yaml"), "has all the plugins");
        QCOMPARE(m_mirror->requests(), requests);

        addFailingUv();
        QCOMPARE(cyano("plugins install cloudify-aws-plugin"), 1);
        QCOMPARE(m_mirror->requests(), requests);
    }

    void asksOnATerminal()
    {
        m_mirror->publish("aws", "3.2.4");
        SAYS(1, onTerminal("init b.yaml", "no\n"), m_mirror->url().toUtf8());
        QVERIFY(m_mirror->requests().isEmpty() && !QFile::exists(path("b.yaml.lock")));
        SAYS(0, onTerminal("init b.yaml", "yes\n"), "Added cloudify-aws-plugin 3.2.4");
        m_user = "colleague";
        SAYS(0, onTerminal("init b.yaml --yes", {}), "Added cloudify-aws-plugin 3.2.4");
    }

    void suitsTheDslVersion()
    {
        m_mirror->publish("aws", "3.2.4");
        m_mirror->publish("aws", "3.1.6");
        write({"plugin:cloudify-aws-plugin"}, "{type: aws.nodes.For14}", 4);
        write({"plugin:cloudify-aws-plugin"}, "{type: aws.nodes.For13, interfaces: {i: {op: aws.tasks.go}}}",
              3, "old.yaml");
        SAYS(0, cyano("init b.yaml"), "3.2.4");
        SAYS(0, cyano("init old.yaml"), "needs cloudify_dsl_1_4");
        QVERIFY(m_said.contains("no wagon"));
        QCOMPARE(locked("old.yaml"), "aws 3.1.6");
        SAYS(0, cyano("validate b.yaml old.yaml"), "");
        QFile::remove(path("old.yaml.lock"));
        SAYS(0, cyano("plan old.yaml"), "3.1.6");
    }

    void aColleagueGetsTheSameUntilTheLockMovesOn()
    {
        m_mirror->publish("aws", "3.2.1");
        m_mirror->publish("aws", "3.2.4");
        m_mirror->publish("aws", "3.2.0");
        QCOMPARE(cyano("plugins get aws 3.2.1"), 0);
        QCOMPARE(cyano("init b.yaml"), 0);
        // As a checkout on another system may leave it.
        const QByteArray lock =
            "\xEF\xBB\xBF" + readFile(path("b.yaml.lock")).replace("\n", "\r\n").trimmed();
        writeFile(path("b.yaml.lock"), lock);

        m_user = "colleague";
        QCOMPARE(cyano("plugins get aws"), 0);
        SAYS(1, cyano("validate b.yaml"), "cloudify-aws-plugin 3.2.1, which is not in the library");
        SAYS(0, cyano("init b.yaml"), "Added cloudify-aws-plugin 3.2.1");
        QCOMPARE(readFile(path("b.yaml.lock")), lock);
        write({"plugin:cloudify-aws-plugin"}, "{type: aws.nodes.Thing, interfaces: {i: {op: aws.tasks.go}}}");
        SAYS(0, cyano("plan b.yaml"), "3.2.1");

        SAYS(0, cyano("init b.yaml --upgrade"), "3.2.4 (was 3.2.1)");
        SAYS(0, cyano("plan b.yaml"), "3.2.4");
        writeAws("?version=3.2.0");
        SAYS(1, cyano("validate b.yaml"), "does not allow");
        SAYS(0, cyano("init b.yaml"), "3.2.0 (was 3.2.4)");
        write({"plugin:cloudify-fabric-plugin"}, "{type: cloudify.nodes.Root}");
        SAYS(0, cyano("init b.yaml"), "no plugin to lock");
    }

    void refusesOtherBytes()
    {
        m_mirror->publish("aws", "3.2.4");
        QCOMPARE(cyano("init b.yaml"), 0);
        const QByteArray lock = readFile(path("b.yaml.lock"));
        m_mirror->publish("aws", "3.2.4", "# changed\n");
        m_user = "colleague";
        SAYS(1, cyano("init b.yaml"), "does not match the lock file");
        SAYS(1, cyano("init b.yaml --upgrade"), "does not match the lock file");
        QVERIFY(cyano("plugins list") == 0 && !m_said.contains("aws"));

        QCOMPARE(cyano("plugins get aws"), 0);
        SAYS(1, cyano("validate b.yaml"), "plugin-lock");
        SAYS(1, cyano("install b.yaml -d shop"), "does not match the lock file");
        SAYS(1, cyano("init b.yaml"), "--upgrade");
        QCOMPARE(readFile(path("b.yaml.lock")), lock);
        QCOMPARE(cyano("init b.yaml --upgrade"), 0);
        QCOMPARE(cyano("validate b.yaml"), 0);
    }

    void holdsTheWagonToItsChecksum()
    {
        m_mirror->publish("aws", "3.2.4");
        QCOMPARE(cyano("init b.yaml"), 0);
        const QByteArray checksum = sum(m_mirror->wagon).toUtf8();
        m_mirror->serve(PluginMirror::wagonPathOf("aws", "3.2.4"),
                        makeArchive(ArchiveFormat::Zip, {{"a/package.json", "{}"}}));
        addFailingUv();

        m_user = "colleague";
        QCOMPARE(cyano("init b.yaml"), 0);
        SAYS(1, cyano("plugins install cloudify-aws-plugin"), checksum);

        m_user = "one who had the plugin already";
        QCOMPARE(cyano("plugins get aws"), 0);
        SAYS(1, cyano("validate b.yaml"), "cyano init");
        QCOMPARE(cyano("init b.yaml --offline"), 0);
        QCOMPARE(cyano("validate b.yaml"), 0);
        SAYS(1, cyano("plugins install cloudify-aws-plugin"), checksum);
    }

    void aReadyEnvironmentGetsTheLockedWagonToo()
    {
        const QString wagon = PluginMirror::wagonPathOf("aws", "3.2.4");
        m_mirror->publish("aws", "3.2.4", "workflows: {go: aws.own_code.go}\n");
        m_mirror->serve(wagon, wagonWith("locked"));
        const QByteArray python = "#!/bin/sh\nPYTHONPATH='"
                                  + sourcePath("tests/fixtures/plugin_library").toUtf8()
                                  + "' exec /usr/bin/python3 -B \"$@\"\n";
        QFile::setPermissions(writeFile(path("ready/bin/python"), python),
                              QFile::ReadOwner | QFile::ExeOwner);
        const QString install = "plugins install cloudify-aws-plugin --python ready";
        QCOMPARE(cyano("init b.yaml"), 0);
        SAYS(0, cyano(install), m_mirror->url(wagon).toUtf8() + " that was downloaded earlier");

        m_user = "colleague";
        QCOMPARE(cyano("init b.yaml"), 0);
        m_mirror->serve(wagon, wagonWith("other"));
        SAYS(1, cyano(install), entries()[0]["wagon_sha256"].string().toUtf8());
        SAYS(0, cyano("plugins list"), "not installed");
    }

    void warnsOfAnotherWagonAddedByHand()
    {
        m_mirror->publish("aws", "3.2.4");
        const QByteArray lockedWagon = wagonWith("locked");
        m_mirror->serve(PluginMirror::wagonPathOf("aws", "3.2.4"), lockedWagon);
        QCOMPARE(cyano("init b.yaml"), 0);
        writeFile(path("mine/plugin.yaml"), PluginMirror::yamlOf("aws", "3.2.4", 3));
        writeFile(path("mine/plugin_1_4.yaml"), PluginMirror::yamlOf("aws", "3.2.4", 4));
        writeFile(path("mine/plugin_1_5.yaml"), PluginMirror::yamlOf("aws", "3.2.4", 5));
        m_user = "colleague";
        for (const bool isSame : {true, false}) {
            writeFile(path("mine/aws.wgn"), isSame ? lockedWagon : wagonWith("other"));
            SAYS(0, cyano("plugins add mine/aws.wgn --no-install"), "Added");
            SAYS(0, cyano("init b.yaml"), "");
            QCOMPARE(m_said.contains("whose checksum is not the lock file's"), !isSame);
        }
    }

    void aDeadAddressLeadsToAnotherSource()
    {
        SAYS(1, cyano("init b.yaml --offline"), "offline");
        QVERIFY(m_mirror->requests().isEmpty());
        SAYS(1, cyano("init b.yaml"), "cyano plugins add");
        const QString yaml = PluginMirror::pathOf("aws", "3.2.4", "plugin.yaml");
        m_mirror->serve(yaml, "<!DOCTYPE html><html></html>");
        SAYS(1, cyano("init b.yaml"), "cyano plugins add");
        m_mirror->serve(yaml, pluginYaml("gcp", "1"));
        SAYS(1, cyano("init b.yaml"), "describes cloudify-gcp-plugin");
        m_mirror->publish("aws", "3.2.4");
        m_mirror->serve(PluginMirror::pathOf("aws", "3.2.4", "plugin_1_5.yaml"), {}, "503 Busy");
        SAYS(1, cyano("init b.yaml"), "503");
        QVERIFY(!QFile::exists(path("b.yaml.lock")));

        writeFile(path("mine/plugin.yaml"), PluginMirror::yamlOf("aws", "9.0", 5));
        QCOMPARE(cyano("plugins add mine/plugin.yaml"), 0);
        QCOMPARE(cyano("init b.yaml"), 0);
        QCOMPARE(locked(), "aws 9.0");
        m_user = "colleague";
        SAYS(1, cyano("init b.yaml"), "not in the catalogue");
        QCOMPARE(cyano("plugins add mine/plugin.yaml --plugin-version 8.0"), 0);
        SAYS(1, cyano("init b.yaml"), "The library has only 8.0");
        QVERIFY(m_said.contains("--plugin-version 9.0"));
        writeFile(path("mine/plugin.yaml"), PluginMirror::yamlOf("aws", "9.0", 5).replace("\n", "\r\n"));
        QCOMPARE(cyano("plugins add mine/plugin.yaml"), 0);
        SAYS(0, cyano("validate b.yaml"), "");
    }

    void aMissingVariantOrWagonLeavesTheRest()
    {
        m_mirror->serve(PluginMirror::pathOf("aws", "3.2.4", "plugin.yaml"),
                        PluginMirror::yamlOf("aws", "3.2.4", 5));
        SAYS(1, cyano("init b.yaml"), "no checksum for the code");
        QCOMPARE(cyano("validate b.yaml"), 0);
        QVERIFY(!entries().at(0).contains("wagon_sha256"));
        m_mirror->publish("aws", "3.2.4");
        QCOMPARE(cyano("init b.yaml"), 0);
        QCOMPARE(entries()[0]["wagon_sha256"], sum(m_mirror->wagon));
    }

    void getsTheRealUtilitiesOnlyIfTheyAreNeeded()
    {
        m_mirror->publish("utilities", "2.0.6",
                          "  cloudify.nodes.File: {derived_from: cloudify.nodes.Root}\n");
        const QString import = "plugin:cloudify-utilities-plugin?version= >=1.22.1";
        write({import}, "{type: cloudify.nodes.keys.RSAKey}");
        QCOMPARE(cyano("init b.yaml"), 0);
        QVERIFY(m_mirror->requests().isEmpty());
        for (const QString &node : QStringList{
                 "{type: cloudify.nodes.File}",
                 "{type: cloudify.nodes.Root, interfaces: {i: {op: rest.cloudify_rest.tasks.execute}}}"}) {
            m_user += u'+';
            QFile::remove(path("b.yaml.lock"));
            write({import}, node);
            QCOMPARE(cyano("init b.yaml"), 0);
            QCOMPARE(locked(), "utilities 2.0.6");
        }
    }

    void getsWhatComponentsNeed()
    {
        m_mirror->publish("gcp", "1.9.7");
        write(
            {"plugin:cloudify-fabric-plugin"},
            "{type: cloudify.nodes.Component, properties: {resource_config: {blueprint: {blueprint_archive: the child}}}}");
        write({"plugin:cloudify-gcp-plugin"}, "{type: gcp.nodes.Thing}", 5, "the child/blueprint.yaml");
        SAYS(0, cyano("init b.yaml"), "gcp");
        QCOMPARE(locked("the child/blueprint.yaml"), "gcp 1.9.7");
        SAYS(0, cyano("validate b.yaml"), "");
    }

    void aFaultLosesNothingOfTheLock()
    {
        m_mirror->publish("aws", "3.2.4");
        QCOMPARE(cyano("init b.yaml"), 0);
        const QByteArray lock = readFile(path("b.yaml.lock"));
        writeFile(path("b.yaml"), "imports: [");
        SAYS(1, cyano("init b.yaml"), "b.yaml:");
        write({"gone.yaml"}, "{type: T}");
        SAYS(1, cyano("init b.yaml"), "gone.yaml");
        write({"plugin:cloudify-azur-plugin"}, "{type: T}");
        SAYS(1, cyano("init b.yaml"), "Did you mean 'cloudify-azure-plugin'");
        write({"plugin:cloudify-aws-plugin?version=3.2.1", "plugin:cloudify-aws-plugin?version=3.2.2"},
              "{type: T}");
        SAYS(1, cyano("init b.yaml"), "all of its imports");
        SAYS(1, cyano("init none.yaml"), "none.yaml");
        QCOMPARE(readFile(path("b.yaml.lock")), lock);

        writeAws();
        const QList<std::pair<QByteArray, QByteArray>> faults{
            {"<<<<<<< ours\n" + lock, "not valid JSON"},
            {QByteArray(lock).replace("\"format\": 1", "\"format\": 2"), "newer Cyanotype"},
            {QByteArray(lock).replace("3.2.4", "../3"), "malformed"},
            {QByteArray(lock).replace("\"wagon_sha256\": \"", "\"wagon_sha256\": \"x"), "malformed"}};
        for (const auto &[text, cause] : faults) {
            writeFile(path("b.yaml.lock"), text);
            SAYS(1, cyano("validate b.yaml"), cause);
            SAYS(1, cyano("init b.yaml --upgrade"), cause);
            QCOMPARE(readFile(path("b.yaml.lock")), text);
        }
    }

    void listsTheCatalogue()
    {
        SAYS(0, cyano("plugins catalogue"), "cloudify-vcloud-plugin");
        SAYS(1, cyano("plugins get kubernets"), "'kubernetes'");
        SAYS(1, cyano("plugins get aws 1.0"), "plugins add");
        qputenv("CYANO_PLUGIN_MIRROR", m_mirror->url().replace("//", "//me:hunter2@").toUtf8());
        SAYS(1, cyano("init b.yaml"), "CYANO_PLUGIN_MIRROR");
        QVERIFY(!m_said.contains("hunter2"));

        qunsetenv("CYANO_PLUGIN_MIRROR");
        QCOMPARE(cyano("plugins catalogue azure --json"), 0);
        const Value release = fromJson(m_said)->list().first()["releases"].list().at(2);
        const QString folder = "https://github.com" + PluginMirror::pathOf("azure", "3.8.6");
        QCOMPARE(release["wagon_url"],
                 folder + "cloudify_azure_plugin-3.8.6-manylinux-py311-none-linux_x86_64.wgn");
        QCOMPARE(release["yaml_urls"].list().last(), folder + "plugin_1_5.yaml");
    }
};

CYANO_TEST(InitTest)
#include "init_test.moc"
