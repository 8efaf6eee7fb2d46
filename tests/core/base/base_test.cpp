#include "core/base/json.h"
#include "core/base/suggest.h"
#include "core/base/text_edit.h"
#include "core/system/platform/replace_file.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

#include <csignal>
#include <sys/resource.h>

using namespace cyano;

class BaseTest : public QObject
{
    Q_OBJECT

private slots:
    void jsonKeepsOrderAndFloats()
    {
        const QByteArray json = R"({"z": 1.0, "a": [true, null, "é\n", 1e+20], "m": {}})";
        QCOMPARE(toJson(*fromJson(json)), json);
    }

    void badJsonIsRefused()
    {
        QVERIFY(fromJson("{\"a\": }").error().contains("column 7"));
        QVERIFY(fromJson(QByteArray(100000, '[')).error().contains("nested"));
    }

    void valuesPrintAsInPython()
    {
        QCOMPARE(test::yamlValue("{k: [1.5, no, ~, \"it's\"]}").toPythonString(),
                 QString("{'k': [1.5, False, None, \"it's\"]}"));
    }

    void equalityIgnoresOrderButNotKind()
    {
        QCOMPARE(test::yamlValue("{a: 1, b: 2}"), test::yamlValue("{b: 2.0, a: 1}"));
        QVERIFY(Value(1) != Value(true));
        QVERIFY(Value("1") != Value(1));
    }

    void largeMapsKeepOrderThroughRemoval()
    {
        ValueMap map;
        for (int i = 0; i < 100; ++i)
            map.insert({QString::number(i), i});
        map.remove("10");
        map.insert({"50", -1});
        QCOMPARE(map.indexOf("50"), 49);
        QCOMPARE(map.find("50")->value, Value(-1));
        QVERIFY(!map.contains("10"));
    }

    void filesKeepTheirBytes()
    {
        const QByteArray bytes = "\xEF\xBB\xBF"
                                 "a: é\r\nb: 2";
        const SourceFilePtr file = *SourceFile::fromBytes("f", bytes);
        QCOMPARE(file->toBytes(), bytes);
        QCOMPARE(file->lineEnding(), QString("\r\n"));
        QCOMPARE(file->positionAt(6).line, 2);
        QCOMPARE(file->lineText(1).toString(), QString("a: é"));
    }

    void otherEncodingsAreNamed()
    {
        QVERIFY(SourceFile::fromBytes("f", "a: caf\xE9\n").error().contains("UTF-8"));
        QVERIFY(SourceFile::fromBytes("f", QByteArray("a\0:\0", 4)).error().contains("UTF-16"));
    }

    void editsApplyTogetherUnlessTheyOverlap()
    {
        QCOMPARE(*applyEdits("abcdef", {{4, 5, "E"}, {1, 1, "x"}, {1, 1, "y"}}), QString("axybcdEf"));
        QVERIFY(!applyEdits("abcdef", {{1, 3, ""}, {2, 4, ""}}));
    }

    void suggestsOnlyWhatIsClose()
    {
        QCOMPARE(nearestName("veiwer_port", {"viewer_host", "viewer_port"}), QString("viewer_port"));
        QCOMPARE(nearestName("image", {"flavor", "usage"}), QString());
        QCOMPARE(withSuggestion("No.", "imgae", {"image"}), QString("No. Did you mean 'image'?"));
        QCOMPARE(withSuggestion("No.", "size", {"image"}), QString("No."));
    }

    void fileSurvivesAFullDisk()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("index");
        QVERIFY(platform::replaceFile(path, "old", platform::Readers::OwnerOnly));
        QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));

        rlimit before = {};
        ::getrlimit(RLIMIT_FSIZE, &before);
        const rlimit tiny = {2, before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        ::setrlimit(RLIMIT_FSIZE, &tiny);
        const Result<> replaced = platform::replaceFile(path, "newer");
        ::setrlimit(RLIMIT_FSIZE, &before);
        QVERIFY(!replaced);
        QCOMPARE(test::readFile(path), "old");
    }
};

CYANO_TEST(BaseTest)
#include "base_test.moc"
