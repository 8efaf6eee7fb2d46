#include "core/base/json.h"
#include "core/blueprint/yaml/document.h"
#include "core/blueprint/yaml/last_parse.h"
#include "tests/support/testing.h"

using namespace cyano;

namespace {

yaml::DocumentPtr parse(const QString &text)
{
    return yaml::Document::parse(SourceFile::fromText("test.yaml", text));
}

} // namespace

class DocumentTest : public QObject
{
    Q_OBJECT

private slots:
    void meansWhatPyYamlReads_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("json");
        QTest::newRow("booleans") << "[yes, No, on, y, 'no']" << R"([true, false, true, "y", "no"])";
        QTest::newRow("integers") << "[0755, 22:22, 80:80, 1_000, 0x1F, -0b11, 0o7, 09]"
                                  << R"([493, 1342, "80:80", 1000, 31, -3, "0o7", "09"])";
        QTest::newRow("floats") << "[1.10, 1e3, 1.0e+3, .5, 1.2.3]"
                                << R"([1.1, "1e3", 1000.0, 0.5, "1.2.3"])";
        QTest::newRow("keys") << "{80: a, on: b}" << R"({"80": "a", "true": "b"})";
        QTest::newRow("tags") << "[!!str 1, !!int '2', !!float 3]" << R"(["1", 2, 3.0])";
        QTest::newRow("merge list") << "- &a {k: 1}\n- &b {k: 2}\n- {<<: [*a, *b]}"
                                    << R"([{"k": 1}, {"k": 2}, {"k": 1}])";
        QTest::newRow("own key wins") << "- &a {k: 1}\n- {k: 2, <<: *a}" << R"([{"k": 1}, {"k": 2}])";
        QTest::newRow("no space after colon") << "{b:[1], c:{d:[]}}" << R"({"b": [1], "c": {"d": []}})";
        QTest::newRow("tab in comment and quotes") << "a: \"\t\" #\tc" << R"({"a": "\t"})";
    }

    void meansWhatPyYamlReads()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, json);
        QCOMPARE(QString::fromUtf8(toJson(parse(text)->value())), json);
    }

    void hugeIntegerKeepsItsDigitsAlone()
    {
        QCOMPARE(toJson(parse("[&n -77777777777777777777, *n, &h 0xFFFFFFFFFFFFFFFFF]")->value()),
                 "[-77777777777777777777, -77777777777777777777, 295147905179352825855]");
    }

    void spansAreTight()
    {
        const auto document =
            parse("a: \"😀\" # c\r\nb:\r\n  c: &x |\r\n    text\r\n\r\n# after\r\nd: {e:[1]}\r\n");
        const Value root = document->value();
        QCOMPARE(root["a"].range().text().toString(), QString("\"😀\""));
        QCOMPARE(root["b"].range().text().toString(), QString("c: &x |\r\n    text"));
        QCOMPARE(root["d"]["e"].range().text().toString(), QString("[1]"));
        const yaml::Node *block = document->nodeAt(root["b"]["c"].range().begin + 1);
        QCOMPARE(document->file()->text().at(block->contentBegin), QChar(u'|'));
    }

    void faultsAreExplained_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("fixed");
        QTest::newRow("indent") << "a:\n  b:\n    t: 1\n   c:\n    t: 2\n"
                                << "yaml-indentation" << 4 << "a:\n  b:\n    t: 1\n  c:\n    t: 2\n";
        QTest::newRow("over-indented") << "a: 1\n  b: 2\n" << "yaml-indentation" << 2 << "";
        QTest::newRow("tab") << "a:\t1\n" << "yaml-tab" << 1 << "a: 1\n";
        QTest::newRow("tabs indent") << "a:\n\tb:\n\t\tc: 1\n" << "yaml-tab" << 2 << "a:\n  b:\n    c: 1\n";
        QTest::newRow("no-break space") << "a:\u00A01\n\nb: 2\n" << "yaml-syntax" << 1 << "a: 1\n\nb: 2\n";
        QTest::newRow("code fence") << "```yaml\na: 1\n" << "yaml-syntax" << 1 << "a: 1\n";
        QTest::newRow("no colon") << "a:\n  b\n    c: 1\n" << "yaml-syntax" << 2 << "";
        QTest::newRow("colon") << "a: b: c\n" << "yaml-syntax" << 1 << "a: 'b: c'\n";
        QTest::newRow("quote") << "a: \"b\nc: d\n" << "yaml-syntax" << 1 << "";
        QTest::newRow("bracket") << "a: [b\nc: d\ne: f\n" << "yaml-syntax" << 1 << "";
        QTest::newRow("question mark") << "[a?b]" << "yaml-syntax" << 1 << "['a?b']";
        QTest::newRow("alias") << "a: &cloud 1\nb: *clod" << "yaml-unknown-alias" << 2
                               << "a: &cloud 1\nb: *cloud";
        QTest::newRow("recursion") << "&a [*a]" << "yaml-recursive-alias" << 1 << "";
        QTest::newRow("anchor twice") << "- &a 1\n- &a 2" << "yaml-duplicate-anchor" << 2 << "";
        QTest::newRow("documents") << "a: 1\n---\nb: 2" << "yaml-many-documents" << 2 << "";
        QTest::newRow("tag") << "a: !Ref b" << "yaml-bad-tag" << 1 << "";
        QTest::newRow("template") << "a: {{ b }}" << "yaml-complex-key" << 1 << "";
        QTest::newRow("merge") << "<<: 1" << "yaml-bad-merge" << 1 << "";
        QTest::newRow("duplicate") << "a: 1\na: 2\n" << "duplicate-key" << 2 << "a: 2\n";
        QTest::newRow("merge conflict")
            << "a: &a {k: 1}\nb: &b {k: 2}\nc:\n  <<: *a\n  <<: *b\n"
            << "merge-conflict" << 5 << "a: &a {k: 1}\nb: &b {k: 2}\nc:\n  <<: [*b, *a]\n";
        QTest::newRow("depth") << QString(50000, u'[') << "limit-exceeded" << 1 << "";
    }

    void faultsAreExplained()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, fixed);
        const Diagnostics found = parse(text)->diagnostics();
        QCOMPARE(found.size(), 1);
        QTEST(found[0].code, "code");
        QTEST(found[0].range.start().line, "line");
        QCOMPARE(found[0].fixes.isEmpty() ? QString() : *applyEdits(text, found[0].fixes[0].edits), fixed);
    }

    void aliasBombIsRefused()
    {
        QString text = "- &a0 [x, x]\n";
        for (int i = 1; i < 60; ++i)
            text += QString("- &a%1 [*a%2, *a%2]\n").arg(i).arg(i - 1);
        QCOMPARE(parse(text)->diagnostics().first().code, QString("limit-exceeded"));
    }

    void cacheReusesUnchangedFiles()
    {
        yaml::DocumentCache cache;
        const auto first = cache.parse(SourceFile::fromText("f", "a: 1"));
        QVERIFY(cache.parse(SourceFile::fromText("f", "a: 1")) == first);
        QVERIFY(cache.parse(SourceFile::fromText("f", "a: 2")) != first);
    }

    void lastParseServesOnlyAnEqualFile()
    {
        const auto isReusedFor = [](const SourceFilePtr &file) {
            const auto first = yaml::parseOrReuseLast(SourceFile::fromText("f", "a: 1"));
            return yaml::parseOrReuseLast(file) == first;
        };
        QVERIFY(isReusedFor(SourceFile::fromText("f", "a: 1")));
        QVERIFY(!isReusedFor(SourceFile::fromText("f", "a: 2")));
        QVERIFY(!isReusedFor(SourceFile::fromText("g", "a: 1")));
        QVERIFY(!isReusedFor(SourceFile::fromText("f", "a: 1", true)));
    }
};

CYANO_TEST(DocumentTest)
#include "document_test.moc"
