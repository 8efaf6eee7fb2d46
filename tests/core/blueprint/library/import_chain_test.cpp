#include "core/base/home.h"
#include "core/blueprint/library/import_chain.h"
#include "core/blueprint/library/plugin_library.h"
#include "core/blueprint/library/url_imports.h"
#include "tests/fixtures/archives.h"
#include "tests/fixtures/http_server.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

using namespace cyano;
using namespace cyano::library;
using namespace cyano::test;

class ImportChainTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    const ImportOptions m_offline{.offline = true};

    QString file(const QString &name, const QByteArray &bytes) const
    {
        return writeFile(m_folder->filePath(name), bytes);
    }

    dsl::ImportResult resolve(const QString &address, const ImportOptions &options) const
    {
        return ImportChain(options).resolve({{address, m_folder->filePath("blueprint.yaml")}}).takeFirst();
    }

    static QString textOf(const dsl::ImportResult &result)
    {
        return result ? result->file->text() : result.error().code;
    }

private slots:
    void init()
    {
        useNoProxy();
        forgetRecentFetches();
        m_folder.emplace();
        QDir(homePath()).removeRecursively();
    }

    void prefersWhatIsNearer()
    {
        const QString address = "cloudify/types/types.yaml";
        ImportOptions options = m_offline;
        QVERIFY(resolve(address, options)->builtIn);
        QVERIFY(!QFileInfo::exists(homePath()));
        QVERIFY(mapImport(address, file("user.yaml", "user")));
        QCOMPARE(textOf(resolve(address, options)), "user");
        file("maps/given.yaml", "given");
        options.map = *ImportMap::read(
            file("maps/map.json", "\xEF\xBB\xBF{\"cloudify/types/types.yaml\": \"given.yaml\"}\r\n"));
        QCOMPARE(textOf(resolve(address, options)), "given");
        const QString beside = file(address, "beside");
        QCOMPARE(textOf(resolve(address, options)), "beside");
        QCOMPARE(textOf(resolve(QUrl::fromLocalFile(beside).toString(), options)), "beside");
        options.unsaved.insert(beside, SourceFile::fromText(beside, "typed"));
        QCOMPARE(textOf(resolve("./" + address, options)), "typed");
    }

    void answersTheUsualAddresses_data()
    {
        QTest::addColumn<QString>("answer");
        const auto row = [](const QString &address, const char *answer) {
            QTest::newRow(qPrintable(address)) << answer;
        };
        const QString github = "https://raw.githubusercontent.com/cloudify-cosmo/";
        row("http://www.getcloudify.org/spec/cloudify/4.4/types.yaml", "types.yaml");
        row("https://cloudify.co/spec/cloudify/7.1.0.dev1/types_1_3.yaml", "types.yaml");
        row(github + "cloudify-manager/6.4.0/resources/rest-service/cloudify/types/types.yaml", "types.yaml");
        row("plugin:cloudify-openstack-plugin?version=3.1.0", "plugin.yaml");
        row("http://www.getcloudify.org/spec/openstack-plugin/3.1.0/plugin.yaml", "plugin.yaml");
        row("https://github.com/cloudify-cosmo/cloudify-openstack-plugin/releases/download/3.2.16/plugin.yaml",
            "plugin.yaml");
        row(github + "cloudify-openstack-plugin/master/plugin.yaml", "plugin.yaml");
        row(github + "cloudify-openstack-plugin/3.1.0/compat.yaml", "compat.yaml");
        row("http://www.getcloudify.org/spec/openstack-plugin/2.0.1/plugin.yaml", "import-unreachable");
        row("https://cloudify.co.invalid/spec/cloudify/6.3.0/types.yaml", "import-unreachable");
        row("http://www.getcloudify.org/spec/fabric-plugin/1.4.1/plugin.yaml", "plugin.yaml");
        row("http://www.getcloudify.org/spec/utilities-plugin/1.18.0/plugin.yaml", "import-unreachable");
        row("ftp://files.invalid/types.yaml", "import-not-found");
    }

    void answersTheUsualAddresses()
    {
        const dsl::ImportResult result = resolve(QString::fromUtf8(QTest::currentDataTag()), m_offline);
        QTEST(result ? QFileInfo(result->file->path()).fileName() : result.error().code, "answer");
        QVERIFY(!result || result->builtIn);
    }

    void letsAnAddedPluginAnswerItsUrl()
    {
        QVERIFY(addPlugin({file("plugin.yaml", pluginYaml("openstack", "3.1.0"))}));
        QVERIFY(!resolve("http://www.getcloudify.org/spec/openstack-plugin/3.1.0/plugin.yaml", m_offline)
                     ->builtIn);
        QVERIFY(resolve("http://www.getcloudify.org/spec/openstack-plugin/3.2.0/plugin.yaml", m_offline)
                    ->builtIn);
    }

    void suggestsWhatWasMeant()
    {
        file("types/network.yaml", "");
        const auto alternatives = [this](const QString &address) {
            return resolve(address, m_offline).error().alternatives;
        };
        QCOMPARE(alternatives("types/netwrok.yaml"), QStringList{"types/network.yaml"});
        QCOMPARE(alternatives("types\\network.yaml"), QStringList{"types/network.yaml"});
        QCOMPARE(alternatives("cloudify/types/type.yaml"), QStringList{"cloudify/types/types.yaml"});
        QCOMPARE(alternatives("types/volumes.yaml"), QStringList());
        QCOMPARE(
            alternatives(
                "https://github.com/cloudify-cosmo/cloudify-openstack-plugin/blob/master/plugin.yaml"),
            (QStringList{
                "plugin:cloudify-openstack-plugin",
                "https://raw.githubusercontent.com/cloudify-cosmo/cloudify-openstack-plugin/master/plugin.yaml"}));
        QCOMPARE(alternatives("https://git.invalid/a/b/-/blob/main/t.yaml"),
                 QStringList{"https://git.invalid/a/b/-/raw/main/t.yaml"});
    }

    void explainsUnusableFiles()
    {
        file("latin.yaml", "caf\xE9");
        QVERIFY(resolve("latin.yaml", m_offline).error().detail.contains(u"UTF-8"));
        QCOMPARE(textOf(resolve("a", {.map = {{{"a", m_folder->filePath("absent.yaml")}}}})),
                 "import-unreadable");
        QVERIFY(!mapImport("a", m_folder->filePath("absent.yaml")));
        QVERIFY(!unmapImport("a"));
        for (const QByteArray &json : QByteArrayList{"{", "[]", R"({"a": 1})"})
            QVERIFY(ImportMap::read(file("map.json", json)).error().contains(u"map.json"));
    }

    void asksAServerOnlyNowAndThen()
    {
        HttpServer server;
        const QString url = server.serve("/types.yaml", "first");
        for (int keystroke = 0; keystroke < 3; ++keystroke) {
            QCOMPARE(textOf(resolve(url, {})), "first");
            QCOMPARE(textOf(resolve(server.url("/dead.yaml"), {})), "import-unreachable");
            server.serve("/types.yaml", "second");
        }
        QCOMPARE(server.requests(), (QStringList{"/types.yaml", "/dead.yaml"}));
        forgetRecentFetches();
        QCOMPARE(textOf(resolve(url, {})), "second");
    }

    void fallsBackOnTheCache()
    {
        HttpServer server;
        const QString url = server.serve("/types.yaml", "content");
        QCOMPARE(textOf(resolve(url, m_offline)), "import-unreachable");
        QCOMPARE(resolve(url, {})->warning, QString());
        forgetRecentFetches();
        QCOMPARE(textOf(resolve(url, m_offline)), "content");
        QCOMPARE(server.requests().size(), 1);

        server.serve("/types.yaml", "<html>Please log in");
        QCOMPARE(textOf(resolve(url, {})), "content");
        forgetRecentFetches();
        server.stop();
        QVERIFY(resolve(url, {})->warning.contains(u"refused"));
        QCOMPARE(textOf(resolve(url, m_offline)), "content");
    }

    void blamesEachAddressAlone()
    {
        HttpServer server;
        const QString dead = server.url("/dead.yaml").replace("//", "//me:private@");
        const QString good = server.serve("/good.yaml", "good");
        QList<dsl::ImportRequest> requests;
        for (const QString &address :
             {dead, good, file("local.yaml", "local"), server.serve("/page", "<!doctype html>"),
              server.serve("/latin.yaml", "caf\xE9"), good})
            requests.append({address, m_folder->filePath("blueprint.yaml")});
        const QList<dsl::ImportResult> results = ImportChain().resolve(requests);
        QStringList answers;
        std::ranges::transform(results, std::back_inserter(answers), textOf);
        QCOMPARE(answers, (QStringList{"import-unreachable", "good", "local", "import-web-page",
                                       "import-unreadable", "good"}));
        QCOMPARE(server.requests().count("/good.yaml"), 1);
        QVERIFY(results.first().error().detail.contains(u"404"));
        QVERIFY(!results.first().error().summary.contains(u"private"));

        QVERIFY(mapImport(dead, file("copy.yaml", "copy")));
        QCOMPARE(textOf(resolve(dead, {})), "copy");
        QVERIFY(unmapImport(dead));
        QCOMPARE(textOf(resolve(dead, {})), "import-unreachable");
    }

    void givesUpOnASilentServer()
    {
        HttpServer server;
        const QString url = server.handle("/slow.yaml", [](QTcpSocket *) {});
        QVERIFY(resolve(url, {.isCancelled = [] { return true; }}).error().detail.contains(u"cancelled"));
        // Being cancelled says nothing about the server, so it is asked again.
        QVERIFY(resolve(url, {.fetchTimeLimit = std::chrono::milliseconds(100)})
                    .error()
                    .detail.contains(u"0.1 s"));
    }

    void fetchesAFetchedFilesRelativeImports()
    {
        HttpServer server;
        server.serve("/common/more%20types.yaml", "more");
        const dsl::ImportResult parent = resolve(server.serve("/v1/types.yaml", "parent"), {});
        const auto child = [&](const QString &address, const ImportOptions &options) {
            return ImportChain(options).resolve({{address, parent->file->path(), parent->url}}).takeFirst();
        };
        QCOMPARE(textOf(child("../common/more types.yaml", {})), "more");
        QCOMPARE(textOf(child("../common/more types.yaml", m_offline)), "more");
        QVERIFY(child("cloudify/types/types.yaml", {})->builtIn);
        QCOMPARE(textOf(child(file("local.yaml", "local"), {})), "import-unreachable");
    }
};

CYANO_TEST(ImportChainTest)
#include "import_chain_test.moc"
