#include "core/system/transport/archive.h"
#include "tests/fixtures/archives.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

using namespace cyano;
using namespace cyano::test;
using namespace cyano::transport;
using Kind = ArchiveEntry::Kind;

class ArchiveTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path(const QString &relative) const { return m_folder->filePath(relative); }

    Result<> extract(const QByteArray &bytes, const ArchiveLimits &limits = {}) const
    {
        return extractArchive(writeFile(path("in.bin"), bytes), path("deep/out"), limits);
    }

private slots:
    void init() { m_folder.emplace(); }

    void unpacksEachFormat_data()
    {
        QTest::addColumn<ArchiveFormat>("format");
        QTest::newRow("zip") << ArchiveFormat::Zip;
        QTest::newRow("tar") << ArchiveFormat::Tar;
        QTest::newRow("gzip") << ArchiveFormat::TarGz;
        QTest::newRow("bzip2") << ArchiveFormat::TarBz2;
        QTest::newRow("xz") << ArchiveFormat::TarXz;
    }

    void unpacksEachFormat()
    {
        QFETCH(const ArchiveFormat, format);
        QVERIFY(extract(makeArchive(format, {{"shop/café menu.yaml", "a: 1"},
                                             {"shop/bin/go.sh", "true", Kind::Program},
                                             {"shop/bin/menu", "../café menu.yaml", Kind::SymbolicLink},
                                             {"__MACOSX/._shop", "x"}})));
        QVERIFY(isArchive(path("in.bin")));
        QCOMPARE(unwrappedFolder(path("deep/out")), path("deep/out/shop"));
        QCOMPARE(unwrappedFolder(path("deep/out/shop")), path("deep/out/shop"));
        QCOMPARE(readFile(path("deep/out/shop/bin/menu")), "a: 1");
        QVERIFY(QFileInfo(path("deep/out/shop/bin/go.sh")).isExecutable());
        QVERIFY(!QFileInfo(path("deep/out/shop/café menu.yaml")).isExecutable());
        QVERIFY(!isArchive(path("deep/out/shop/café menu.yaml")));
    }

    void readsWindowsSeparatorsAndHardLinks()
    {
        QVERIFY(extract(makeArchive(ArchiveFormat::Zip, {{"shop\\a.yaml", "a"}})));
        QCOMPARE(readFile(path("deep/out/shop/a.yaml")), "a");
        init();
        QVERIFY(extract(makeArchive(ArchiveFormat::Tar, {{"./a", "same"}, {"./b", "./a", Kind::HardLink}})));
        QCOMPARE(readFile(path("deep/out/b")), "same");
    }

    void keepsEverythingInsideTheFolder()
    {
        const QByteArray outside = writeFile(path("deep/outside"), "untouched").toUtf8();
        const QList<QList<ArchiveEntry>> archives = {
            {{"fine", "x"}, {"../outside", "x"}},
            {{"a/../../outside", "x"}},
            {{QString::fromUtf8(outside), "x"}},
            {{"link", outside, Kind::SymbolicLink}},
            {{"link", "../outside", Kind::SymbolicLink}, {"link", "x"}},
            {{"up", "..", Kind::SymbolicLink}, {"up/outside", "x"}},
            {{"here", ".", Kind::SymbolicLink}, {"up", "here/..", Kind::SymbolicLink}},
            {{"here", ".", Kind::SymbolicLink}, {"here/up", "..", Kind::SymbolicLink}},
            {{"copy", "../outside", Kind::HardLink}},
            {{"copy", outside, Kind::HardLink}},
        };
        for (const QList<ArchiveEntry> &entries : archives) {
            QVERIFY2(!extract(makeArchive(ArchiveFormat::Tar, entries)), qPrintable(entries.last().path));
            QCOMPARE(QDir(path("deep")).entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot),
                     QStringList{"outside"});
            QCOMPARE(readFile(path("deep/outside")), "untouched");
        }
    }

    void dropsLinksThatCannotBeFollowed()
    {
        QVERIFY(extract(makeArchive(ArchiveFormat::Tar, {{"file", "x"},
                                                         {"long", QByteArray(300, 'x'), Kind::SymbolicLink},
                                                         {"loop", "loop", Kind::SymbolicLink}})));
        QCOMPARE(QDir(path("deep/out")).entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot),
                 QStringList{"file"});
    }

    void refusesWhatIsTooBig()
    {
        const QByteArray megabyte(1 << 20, 'x');
        const ArchiveLimits limits{.maxBytes = 2 << 20, .maxEntries = 4};
        for (const ArchiveFormat format : {ArchiveFormat::Zip, ArchiveFormat::TarGz}) {
            QVERIFY(extract(makeArchive(format, {{"a", megabyte}, {"b", megabyte}, {"c", "x"}}), limits)
                        .error()
                        .contains(u"limit of 2 MB"));
            QVERIFY(extract(makeArchive(format, {{"a"}, {"b"}, {"c"}, {"d"}, {"e"}}), limits)
                        .error()
                        .contains(u"4 entries"));
        }
        const QList<ArchiveEntry> copies{
            {"a", megabyte}, {"b", "a", Kind::HardLink}, {"c", "a", Kind::HardLink}};
        QVERIFY(
            extract(makeArchive(ArchiveFormat::TarGz, copies), limits).error().contains(u"limit of 2 MB"));
        QVERIFY(extract(makeArchive(ArchiveFormat::Zip, {{"a", megabyte}, {"b", megabyte}}), limits));
    }

    void refusesDamageAndOccupiedFolders()
    {
        QByteArray numbers;
        for (int i = 0; i < 20'000; ++i)
            numbers += QByteArray::number(i * 7919);
        for (const ArchiveFormat format : {ArchiveFormat::Zip, ArchiveFormat::TarGz}) {
            const QByteArray whole = makeArchive(format, {{"a", numbers}});
            QVERIFY(extract(whole.left(whole.size() / 2)).error().contains(u"in.bin cannot be unpacked"));
            QVERIFY(!QFileInfo::exists(path("deep/out")));
        }
        QVERIFY(!extract("a: 1\n"));

        writeFile(path("deep/out/.mine"), "kept");
        QVERIFY(extract(makeArchive(ArchiveFormat::Zip, {{"a", "x"}})).error().contains(u"not empty"));
        QCOMPARE(readFile(path("deep/out/.mine")), "kept");
    }

    void packsWhatItCanUnpack()
    {
        writeFile(path("src/né.yaml"), "a: 1");
        writeFile(path("src/.hidden"), "");
        writeFile(path("src/.git/config"), "x");
        QFile::setPermissions(writeFile(path("src/bin/go.sh"), "true"), QFile::ReadOwner | QFile::ExeOwner);
        QFile::link("bin", path("src/scripts"));
        for (const QString &name : QStringList{"zip", "tar.gz"}) {
            const QString archive = writeFile(path("src/out." + name), "an older export");
            QVERIFY(writeArchive(archive, path("src"), "shop"));
            QVERIFY(extractArchive(archive, path(name)));
            QCOMPARE(*filesToPack(path(name)),
                     (QStringList{"shop/.hidden", "shop/bin/go.sh", "shop/né.yaml", "shop/scripts/go.sh"}));
            QCOMPARE(readFile(path(name + "/shop/né.yaml")), "a: 1");
            QVERIFY(QFileInfo(path(name + "/shop/bin/go.sh")).isExecutable());
            QFile::remove(archive);
        }
    }

    void leavesTheOldArchiveWhenPackingFails()
    {
        writeFile(path("src/a"), "x");
        const QString archive = writeFile(path("out.zip"), "old");
        QVERIFY(writeArchive(path("out.rar"), path("src"), "shop").error().contains(u".zip"));
        QFile::link(archive, path("src/out"));
        QVERIFY(writeArchive(archive, path("src"), "shop").error().contains(u"leads outside"));
        QFile::remove(path("src/out"));
        QFile::link(".", path("src/loop"));
        QVERIFY(writeArchive(archive, path("src"), "shop").error().contains(u"'loop'"));
        QCOMPARE(readFile(archive), "old");
    }
};

CYANO_TEST(ArchiveTest)
#include "archive_test.moc"
