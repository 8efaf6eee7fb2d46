#include "core/base/home.h"
#include "core/blueprint/library/package.h"
#include "core/blueprint/library/plugin_git.h"
#include "core/blueprint/library/plugin_library.h"
#include "core/blueprint/library/uv.h"
#include "tests/fixtures/archives.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QScopeGuard>
#include <QTemporaryDir>

using namespace cyano;
using namespace cyano::library;
using namespace cyano::test;

/// What needs no uv. tests/environments has the rest.
class PluginCodeTest : public QObject
{
    Q_OBJECT

    using State = PluginEnvironment::State;

    QTemporaryDir m_folder;

    QString writePlugin(const QString &name) const
    {
        const QString folder = m_folder.filePath("my café/" + name);
        writeFile(folder + "/plugin.yaml", pluginYaml(name, "1.0") + "\nworkflows: {go: " + name.toUtf8()
                                               + ".own_code.go, typo: " + name.toUtf8() + ".own_code.og}\n");
        writeFile(folder + "/own_code.py", "def go(): print('never run')\nprint('noise')\n");
        return folder;
    }

    /// One that has the stand-in for cloudify-common.
    QString writePython(const QString &name) const
    {
        const QString path =
            writeFile(m_folder.filePath(name + "/bin/python"),
                      "#!/bin/sh\nPYTHONPATH='" + sourcePath("tests/fixtures/plugin_library").toUtf8()
                          + "' exec /usr/bin/python3 -B \"$@\"\n");
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return path;
    }

private slots:
    void usesAReadyEnvironmentAndACopyOfTheSource()
    {
        QCOMPARE(baseEnvironment().state, State::Installable);
        const QString folder = writePlugin("ready");
        const QString python = writePython("first");
        QVERIFY(QFile::link(writeFile(m_folder.filePath("private"), "key"), folder + "/outside"));
        const Result<AddedPlugin> added =
            addPlugin({.location = folder, .python = m_folder.filePath("first")});
        QVERIFY2(added, qPrintable(added ? QString() : added.error()));
        const QString notes = added->notes.join(u'\n');
        QVERIFY2(notes.contains("own_code.og cannot be loaded") && !notes.contains("own_code.go"),
                 qPrintable(notes));

        QVERIFY(QDir(folder).removeRecursively());
        const QString subject = added->plugin.subject();
        const PluginEnvironment environment = findEnvironment(subject);
        QCOMPARE(environment.python, python);
        QVERIFY(QFileInfo::exists(environment.importPaths.value(0) + "/own_code.py"));
        QVERIFY(!QFileInfo::exists(environment.importPaths.value(0) + "/outside"));
        QCOMPARE(baseEnvironment().python, python);

        // Its YAML alone takes nothing away.
        QVERIFY(addPlugin({.location = writePlugin("ready") + "/plugin.yaml"}));
        QCOMPARE(findEnvironment(subject).importPaths, environment.importPaths);

        QVERIFY(QFile::remove(python));
        QVERIFY(findEnvironment(subject).problem.contains(python));
        QVERIFY(installEnvironment(subject, {.python = writePython("second")}));
        QCOMPARE(findEnvironment(subject).importPaths, environment.importPaths);
        QVERIFY(removePlugin("cloudify-ready-plugin"));
        QVERIFY(!QFileInfo::exists(environment.importPaths.value(0)));
    }

    void sweepsOnlyTheFoldersThatItMade()
    {
        const QString environments = homePath() + "/environments/";
        const QString usersOwn = writeFile(environments + "staging1/pyvenv.cfg", {});
        const QString linked = writeFile(m_folder.filePath("elsewhere/pyvenv.cfg"), {});
        const QString abandoned = writeFile(environments + "made-by-cyano-aaaaaaaa/venv/pyvenv.cfg", {});
        QVERIFY(QFile::link(QFileInfo(linked).path(), environments + "made-by-cyano-bbbbbbbb"));
        QVERIFY(addPlugin({.location = writePlugin("tidy") + "/plugin.yaml"}));
        QVERIFY(QFileInfo::exists(usersOwn));
        QVERIFY(QFileInfo::exists(linked));
        QVERIFY(!QFileInfo::exists(abandoned));
    }

    void refusesWhatIsNoPython()
    {
        const QString folder = writePlugin("refused");
        for (const QString &python :
             {folder, QString("/bin/true"), QString("/bin/false"), QString("no-such-python")})
            QVERIFY(!addPlugin({.location = folder, .python = python}));
        QVERIFY(pluginsNamed("cloudify-refused-plugin")->isEmpty());
        QVERIFY(!installEnvironment(commonPackage, {.python = "/usr/bin/python3"}));
    }

    void opensAnEntryOfTheFirstRelease()
    {
        const QString entry = homePath() + "/library/plugins/cloudify-old-plugin/1.0";
        writeFile(entry + "/entry.json", "{\"source\": \"/gone/old.zip\", \"format\": 1}\n");
        writeFile(entry + "/files/plugin.yaml", pluginYaml("old", "1.0"));
        QCOMPARE(pluginsNamed("cloudify-old-plugin")->first().source, "/gone/old.zip");
        QCOMPARE(findEnvironment("cloudify-old-plugin 1.0").state, State::Unavailable);
        QVERIFY(installEnvironment("cloudify-old-plugin", {.python = writePython("third")}));
        QVERIFY(findEnvironment("cloudify-old-plugin 1.0").isReady());
        QCOMPARE(pluginsNamed("cloudify-old-plugin")->first().source, "/gone/old.zip");
    }

    void tellsRepositoriesFromFiles_data()
    {
        QTest::addColumn<QString>("parts");
        QTest::newRow("https://github.com/a/b") << "https://github.com/a/b ";
        QTest::newRow("https://me:word@host/a/b.git@1.2") << "https://me:word@host/a/b.git 1.2";
        QTest::newRow("git+https://host/b@fix/it#egg=b") << "https://host/b fix/it";
        QTest::newRow("git+ssh://git@host/b#egg=b") << "ssh://git@host/b ";
        QTest::newRow("git@host:a/b.git#main") << "git@host:a/b.git main";
        QTest::newRow("https://github.com/a/b/archive/1.2.zip") << "";
        QTest::newRow("https://a.github.io/plugin.yaml") << "";
        QTest::newRow("plugins/b.git") << "";
    }

    void tellsRepositoriesFromFiles()
    {
        const std::optional<GitSource> git = GitSource::parse(QString::fromUtf8(QTest::currentDataTag()));
        QTEST(git ? QString(git->repository + u' ' + git->ref) : QString(), "parts");
    }

    void installsUvOnlyWithItsChecksum()
    {
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", "/nonexistent");
        const QString archive = writeFile(m_folder.filePath("uv.tar.gz"),
                                          makeArchive(ArchiveFormat::TarGz, {{"uv-linux/uv", "program"}}));
        QVERIFY(installUv({}, {archive, QString(64, u'0')}).error().contains("SHA-256"));
        QCOMPARE(findUv(), "");
        QVERIFY(installUv({}, {archive, sha256Of(archive)}));
        QCOMPARE(readFile(findUv()), "program");
    }
};

CYANO_TEST(PluginCodeTest)
#include "plugin_code_test.moc"
