#include "core/base/home.h"
#include "core/blueprint/library/blueprint_library.h"
#include "core/blueprint/library/built_in_plugins.h"
#include "core/blueprint/library/plugin_imports.h"
#include "core/blueprint/library/plugin_version.h"
#include "tests/fixtures/archives.h"
#include "tests/fixtures/http_server.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

using namespace cyano;
using namespace cyano::library;
using namespace cyano::test;
using dsl::DslVersion;

class PluginVersionTest : public QObject
{
    Q_OBJECT

private slots:
    void ordersVersions()
    {
        const QStringList ascending{"nightly",   "0.9",    "1.0.dev1", "1.0a1.dev2",     "1.0a1",
                                    "1.0b2",     "1.0rc1", "1.0",      "1.0.post1.dev1", "1.0-1",
                                    "1.0.post2", "1.0.1",  "1.9",      "v1.10",          "1!0.1"};
        for (qsizetype i = 1; i < ascending.size(); ++i)
            QVERIFY2(PluginVersion(ascending[i - 1]) < PluginVersion(ascending[i]), qPrintable(ascending[i]));
        QVERIFY(PluginVersion("1.0") == PluginVersion("1.0.0+mine"));
    }

    void matchesSpecifiers_data()
    {
        QTest::addColumn<QString>("allowed");
        QTest::addColumn<QString>("refused");
        QTest::addColumn<bool>("allowsSomeThree");
        QTest::newRow("3.1.0") << "3.1.0" << "3.1 3.1.1" << true;
        QTest::newRow("==3.1") << "3.1 3.1.0" << "3.1.1 3.1rc1" << true;
        QTest::newRow("==2.*") << "2 2.14.26" << "3.0 20" << false;
        QTest::newRow("!=3.*") << "2.9 4" << "3.3.9" << false;
        QTest::newRow(" >= 3.2.2") << "3.2.2 3.10" << "3.2.1 nightly" << true;
        QTest::newRow(">3") << "3.0.1" << "3.0 3.0.post1" << true;
        QTest::newRow("<3") << "2.14.26" << "3 3.0rc1" << false;
        QTest::newRow("<=3") << "3.0.0" << "3.0.1" << true;
        QTest::newRow(">3.1,<3.1.1") << "3.1.0.1" << "3.1 3.1.1" << true;
        QTest::newRow(">3.5,<3.2") << "" << "3.3" << false;
        QTest::newRow("~=3.2.4") << "3.2.4 3.2.9" << "3.2.3 3.3" << true;
        QTest::newRow("~=2.2") << "2.14" << "3.0" << false;
        QTest::newRow(">=4") << "4.0" << "3.99" << false;
    }

    void matchesSpecifiers()
    {
        QFETCH(const QString, allowed);
        QFETCH(const QString, refused);
        const Result<VersionSpecifier> specifier =
            VersionSpecifier::parse(QString::fromUtf8(QTest::currentDataTag()));
        for (const QString &version : allowed.split(u' ', Qt::SkipEmptyParts))
            QVERIFY2(specifier->allows(PluginVersion(version)), qPrintable(version));
        for (const QString &version : refused.split(u' '))
            QVERIFY2(!specifier->allows(PluginVersion(version)), qPrintable(version));
        QTEST(specifier->allowsMajor(3), "allowsSomeThree");
    }

    void refusesMalformedSpecifiers()
    {
        for (const QString &text : QStringList{">=", "=>3", "~=3", ">3.*", "1,,2", ">latest"})
            QVERIFY2(!VersionSpecifier::parse(text), qPrintable(text));
    }
};

class LibraryTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    const QByteArray m_blueprint = "tosca_definitions_version: cloudify_dsl_1_3\n";
    const ArchiveEntry m_wagonMetadata{
        "w/package.json", R"({"package_name": "cloudify-dns-plugin", "package_version": "2.0"})"};

    QString file(const QString &name, const QByteArray &bytes) const
    {
        return writeFile(m_folder->filePath(name), bytes);
    }

    bool add(const QString &name, const QString &version) const
    {
        return bool(addPlugin({file(name + ".yaml", pluginYaml(name, version))}));
    }

    static QString versionFor(const QString &address)
    {
        const auto found = findPlugin("plugin:" + address);
        return !found ? found.error().code : found->builtIn ? "built in" : found->version;
    }

    static QStringList filesKept(const Result<AddedPlugin> &added)
    {
        return added ? QDir(added->plugin.folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot)
                     : QStringList{added.error()};
    }

private slots:
    void init()
    {
        useNoProxy();
        m_folder.emplace();
        QDir(homePath()).removeRecursively();
    }

    void picksTheBestVersion()
    {
        for (const QString &version : QStringList{"1.9", "1.10", "2.0rc1", "0.5"})
            QVERIFY(add("dns", version));
        QCOMPARE(versionFor("cloudify-dns-plugin"), "1.10");
        QCOMPARE(versionFor("cloudify-dns-plugin?version= <1.10"), "1.9");
        QCOMPARE(versionFor("cloudify-dns-plugin?version=%3E0.1&version=<1&distribution=centos"), "0.5");
        QCOMPARE(versionFor("cloudify-dns-plugin?version=>1.10"), "2.0rc1");

        const QList<LibraryPlugin> all = *listPlugins();
        QCOMPARE(all.size(), 4 + std::ssize(builtInPlugins()));
        for (const LibraryPlugin &plugin : all)
            QCOMPARE(findPlugin(plugin.importAddress)->folder, plugin.folder);
    }

    void prefersAddedPluginsToBuiltInOnes()
    {
        QCOMPARE(versionFor("cloudify-openstack-plugin?version=3.1.0"), "built in");
        QCOMPARE(versionFor("cloudify-openstack-plugin?version= <3"), "plugin-unavailable");
        QCOMPARE(versionFor("cloudify-utilities-plugin?version=1.22.1"), "built in");
        QCOMPARE(versionFor("cloudify-fabric-plugin?version= >2"), "built in");
        QVERIFY(
            findPlugin("plugin:cloudify-fabric-plugin?version=9").error().detail.contains(u"any 1.x or 2.x"));
        QVERIFY(add("openstack", "2.14.26"));
        QCOMPARE(versionFor("cloudify-openstack-plugin"), "2.14.26");
        QCOMPARE(versionFor("cloudify-openstack-plugin?version= >=3"), "built in");
        QVERIFY(removePlugin("cloudify-openstack-plugin"));
        QCOMPARE(versionFor("cloudify-openstack-plugin"), "built in");
        QVERIFY(removePlugin("cloudify-openstack-plugin").error().contains(u"built in"));
    }

    void offersWhatItHas()
    {
        QVERIFY(add("dns", "1.0"));
        const dsl::ImportFailure version = findPlugin("plugin:cloudify-dns-plugin?version=99").error();
        QVERIFY(version.summary.contains(u"'99'") && version.detail.contains(u"1.0"));
        QCOMPARE(version.alternatives,
                 (QStringList{"plugin:cloudify-dns-plugin?version=1.0", "plugin:cloudify-dns-plugin"}));
        QCOMPARE(findPlugin("plugin:cloudify-opnstack-plugin?version=3").error().alternatives,
                 QStringList{"plugin:cloudify-openstack-plugin?version=3"});
        QCOMPARE(findPlugin("plugin:openstack").error().alternatives,
                 QStringList{"plugin:cloudify-openstack-plugin"});
        QCOMPARE(findPlugin("plugin:cloudify-aws-plugin").error().alternatives, QStringList());
        QVERIFY(findPlugin("plugin:cloudify-dns-plugin?verison=1").error().detail.contains(u"verison"));
        QCOMPARE(versionFor("../plugins/cloudify-dns-plugin"), "plugin-unavailable");
    }

    void choosesTheVariantForTheDslVersion()
    {
        file("plugin_1_4.yaml", pluginYaml("dns", "1.0"));
        file("plugin_1_5.yaml", "plugins:\n  dns:s\n    executor: x\n");
        const Result<AddedPlugin> added = addPlugin({file("plugin.yaml", pluginYaml("dns", "1.0"))});
        QVERIFY(added->notes.join(u' ').contains(u"plugin_1_5.yaml is not valid YAML"));
        QVERIFY(added->plugin.yamlPath(DslVersion::V1_3).endsWith(u"/plugin.yaml"));
        QVERIFY(added->plugin.yamlPath(DslVersion::V1_4).endsWith(u"/plugin_1_4.yaml"));
        QVERIFY(added->plugin.yamlPath(DslVersion::V1_5).endsWith(u"/plugin_1_4.yaml"));
    }

    void addsAFileAsWindowsSavesIt()
    {
        const QByteArray bytes =
            "\xEF\xBB\xBF" + pluginYaml("dns", "1.10").replace("'", "").replace('\n', "\r\n").trimmed();
        const Result<AddedPlugin> added = addPlugin({file("Téléchargements 2/plugin (1).yaml", bytes)});
        QCOMPARE(added->plugin.version, "1.10");
        QCOMPARE(readFile(added->plugin.yamlPath(DslVersion::V1_3)), bytes);
    }

    void addsASourceArchiveWithItsImports()
    {
        const QByteArray archive =
            makeArchive(ArchiveFormat::Zip,
                        {{"dns-1.0/a_test/plugin.yaml", pluginYaml("fixture", "9")},
                         {"dns-1.0/plugin.yaml",
                          pluginYaml("dns", "1.0") + "imports: [types/a.yaml, cloudify/types/types.yaml]\n"},
                         {"dns-1.0/plugin_1_5.yaml", pluginYaml("dns", "1.0")},
                         {"dns-1.0/types/a.yaml", "imports: [ns--../b.yaml]"},
                         {"dns-1.0/b.yaml", "imports: [types/a.yaml]"},
                         {"dns-1.0/setup.py", ""}});
        QCOMPARE(filesKept(addPlugin({file("master.zip", archive)})),
                 (QStringList{"b.yaml", "plugin.yaml", "plugin_1_5.yaml", "types"}));
        QCOMPARE(versionFor("cloudify-dns-plugin"), "1.0");
    }

    void findsAWagonsYaml()
    {
        const QByteArray nameless = "plugins: {dns: {executor: host_agent, source: dns}}";
        const QByteArray wheel =
            makeArchive(ArchiveFormat::Zip, {{"dns/plugin.yaml", nameless}, {"dns.dist-info/RECORD"}});
        QVERIFY(
            addPlugin({file("a.wgn", makeArchive(ArchiveFormat::TarGz,
                                                 {m_wagonMetadata, {"w/files/plugin.yaml", nameless}}))}));
        QCOMPARE(removePlugin("cloudify-dns-plugin")->version, "2.0");
        QVERIFY(addPlugin(
            {file("b.wgn", makeArchive(ArchiveFormat::Zip,
                                       {m_wagonMetadata,
                                        {"w/wheels/cloudify_dns_plugin-2.0-py3-none-any.whl", wheel}}))}));
        QCOMPARE(removePlugin("cloudify-dns-plugin")->version, "2.0");

        const QString bare = file("c.wgn", makeArchive(ArchiveFormat::Zip, {m_wagonMetadata}));
        file("plugin.yaml", pluginYaml("unrelated", "2.0"));
        QVERIFY(addPlugin({bare}).error().contains(u"no plugin.yaml of its own"));
        QCOMPARE(addPlugin({bare, file("given.yaml", nameless)})->plugin.name, "cloudify-dns-plugin");
        file("plugin.yaml", pluginYaml("dns", "2.0"));
        QVERIFY(addPlugin({bare})->notes.first().contains(u"replaces"));
    }

    void addsFromAUrl()
    {
        HttpServer server;
        server.serve("/dns/plugin_1_4.yaml", pluginYaml("dns", "1.0"));
        server.serve("/dns/more.yaml", "{}");
        const QString url =
            server.serve("/dns/plugin.yaml", pluginYaml("dns", "1.0") + "imports: [more.yaml]");
        QVERIFY(addPlugin({.location = url, .offline = true}).error().contains(u"offline"));
        QCOMPARE(server.requests(), QStringList());
        QCOMPARE(filesKept(addPlugin({url})), (QStringList{"more.yaml", "plugin.yaml", "plugin_1_4.yaml"}));

        const QByteArray archive =
            makeArchive(ArchiveFormat::TarGz, {{"x/plugin.yaml", pluginYaml("dns", "3.0")}});
        QCOMPARE(addPlugin({server.serve("/archive?token=private", archive)})->plugin.source,
                 server.url("/archive"));
        QVERIFY(addPlugin({server.serve("/page", "\n<!DOCTYPE html>")}).error().contains(u"web page"));
        QVERIFY(addPlugin({server.url("/absent")}).error().contains(u"404"));
    }

    void refusesWhatIsNotAPlugin()
    {
        const auto refusal = [this](const QByteArray &bytes) {
            return addPlugin({file("plugin.yaml", bytes)}).error();
        };
        QVERIFY(refusal(m_blueprint).contains(u"no 'plugins'"));
        QVERIFY(refusal("a: b\nc: [").contains(u"not valid YAML"));
        QVERIFY(refusal(QByteArray("\xFF\xFEp\0", 4)).contains(u"UTF-8"));
        QVERIFY(refusal(pluginYaml("dns", "../../1")).contains(u"'../../1'"));
        QVERIFY(refusal(makeArchive(ArchiveFormat::Zip, {{"README"}})).contains(u"no plugin.yaml"));
        QVERIFY(refusal("plugins: {dns: {executor: host_agent}}").contains(u"--name"));
        QVERIFY(addPlugin({m_folder->filePath("absent")}).error().contains(u"no file"));
        QCOMPARE(listPlugins()->size(), std::ssize(builtInPlugins()));
        QVERIFY(addPlugin({.location = m_folder->path(), .name = "dns", .version = "1"}));
    }

    void removesOneVersionAtATime()
    {
        QVERIFY(add("dns", "1.0") && add("dns", "2.0"));
        QVERIFY(removePlugin("cloudify-dns-plugin").error().contains(u"1.0, 2.0"));
        QVERIFY(!removePlugin("cloudify-dns-plugin", ".."));
        QVERIFY(removePlugin("cloudify-dns-plugin", "2.0"));
        QCOMPARE(versionFor("cloudify-dns-plugin"), "1.0");
    }

    void leavesANewerFormatUntouched()
    {
        QVERIFY(add("dns", "1.0"));
        const QByteArray newer = R"({"format": 2})";
        const QString record =
            writeFile(homePath() + "/library/plugins/cloudify-dns-plugin/1.0/entry.json", newer);
        QVERIFY(listPlugins().error().contains(u"newer Cyanotype"));
        QVERIFY(!add("dns", "1.0"));
        QVERIFY(!removePlugin("cloudify-dns-plugin"));
        QCOMPARE(readFile(record), newer);

        writeFile(record, "{");
        QVERIFY(listPlugins().error().contains(u"damaged"));
        QVERIFY(removePlugin("cloudify-dns-plugin"));
    }

    void keepsACopyOfABlueprintsFolder()
    {
        file("my network/scripts/up.sh", "true");
        const QString main = file("my network/blueprint.yaml", m_blueprint);
        QCOMPARE(addBlueprint({main})->importAddress(), "my_network--blueprint:my-network");
        QVERIFY(addBlueprint({main}).error().contains(u"already"));
        QVERIFY(addBlueprint({.location = main, .replace = true}));
        m_folder.emplace();

        const QFileInfo copy(findBlueprint("blueprint:my-network")->path);
        QCOMPARE(readFile(copy.dir().filePath("scripts/up.sh")), "true");
        QCOMPARE(findBlueprint("blueprint:my-netwrk").error().alternatives,
                 QStringList{"blueprint:my-network"});
        QVERIFY(!removeBlueprint(".."));
        QVERIFY(removeBlueprint("my-network"));
        QCOMPARE(findBlueprint("blueprint:my-network").error().code, "blueprint-unavailable");
    }

    void asksWhichFileOfAnArchiveIsTheBlueprint()
    {
        const QString archive =
            file("shop.tar.gz",
                 makeArchive(ArchiveFormat::TarGz, {{"x/aws.yaml", m_blueprint}, {"x/inputs.yaml", "a: 1"}}));
        QVERIFY(addBlueprint({archive}).error().contains(u"aws.yaml, inputs.yaml"));
        QVERIFY(addBlueprint({archive, {}, "inputs.yaml"}).error().contains(u"not a blueprint"));
        QVERIFY(!addBlueprint({archive, "../shop", "aws.yaml"}));
        file("outside.yaml", m_blueprint);
        file("inner/a.yaml", "");
        QVERIFY(addBlueprint({m_folder->filePath("inner"), {}, "../outside.yaml"})
                    .error()
                    .contains(u"outside the"));
        QCOMPARE(addBlueprint({archive, {}, "aws.yaml"})->id, "shop");
        QCOMPARE(listBlueprints()->size(), 1);
    }
};

CYANO_TEST(PluginVersionTest)
CYANO_TEST(LibraryTest)
#include "library_test.moc"
