#include "core/base/home.h"
#include "core/system/transport/archive.h"
#include "tests/fixtures/archives.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

#include <clocale>

using namespace cyano;
using namespace cyano::test;
using namespace cyano::transport;

class ArchiveNamesTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path(const QString &relative) const { return m_folder->filePath(relative); }

private slots:
    void init() { m_folder.emplace(); }

    void namesSurviveTheCLocale_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("zip") << "shop.zip";
        QTest::newRow("tar") << "shop.tar.gz";
    }

    void namesSurviveTheCLocale()
    {
        QFETCH(const QString, name);
        writeFile(path("shop/Übersicht/说明.txt"), "text");
        const QByteArray before = std::setlocale(LC_ALL, nullptr);
        const auto restore = qScopeGuard([&] { std::setlocale(LC_ALL, before.constData()); });
        std::setlocale(LC_ALL, "C");
        QVERIFY(writeArchive(path(name), path("shop"), "shop"));
        QVERIFY(extractArchive(path(name), path("out")));
        QCOMPARE(readFile(path("out/shop/Übersicht/说明.txt")), QByteArray("text"));
        // Bit 11 of the flags tells other programs that the name is UTF-8.
        if (name.endsWith(u".zip"))
            QVERIFY(readFile(path(name)).at(7) & 0x08);
    }

    void aZipFromWindowsKeepsItsNamesApart()
    {
        const QByteArray zip = makeArchive(ArchiveFormat::Zip, {{"first-U.txt", "1"}, {"first-A.txt", "2"}})
                                   .replace("first-U", "first-\x9A")
                                   .replace("first-A", "first-\x8E");
        QVERIFY(extractArchive(writeFile(path("old.zip"), zip), path("out")));
        QCOMPARE(readFile(path("out/first-Ü.txt")), QByteArray("1"));
        QCOMPARE(readFile(path("out/first-Ä.txt")), QByteArray("2"));
    }

    void neitherTheStateNorTheHomeFolderIsPacked()
    {
        const QByteArray home = qgetenv("HOME");
        const QByteArray state = qgetenv("CYANO_HOME");
        const auto restore = qScopeGuard([&] {
            qputenv("HOME", home);
            qputenv("CYANO_HOME", state);
        });
        qputenv("CYANO_HOME", path("shop/.state").toUtf8());
        writeFile(homePath() + "/deployments/1/generated.json", "{}");
        writeFile(path("shop/blueprint.yaml"), "");
        QCOMPARE(*filesToPack(path("shop")), QStringList("blueprint.yaml"));
        qputenv("HOME", path("shop").toUtf8());
        QVERIFY(writeArchive(path("shop.zip"), path("shop"), "shop").error().contains(u"home folder"));
    }
};

CYANO_TEST(ArchiveNamesTest)
#include "archive_names_test.moc"
