#include "tests/core/blueprint/dsl/compiling.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

using namespace cyano;
using namespace cyano::test;

class MistakesTest : public QObject
{
    Q_OBJECT

private slots:
    void eachGivesOneDiagnostic_data()
    {
        QTest::addColumn<QString>("heading");
        QTest::addColumn<QString>("body");
        const QStringList cases =
            QString::fromUtf8(readFile(sourcePath("tests/core/blueprint/dsl/mistakes.txt"))).split("\n== ");
        for (qsizetype i = 1; i < cases.size(); ++i) {
            const QString heading = cases[i].section(u'\n', 0, 0);
            QTest::addRow("%d %s", int(i), qPrintable(heading))
                << heading << cases[i].section(u'\n', 1) + u'\n';
        }
    }

    void eachGivesOneDiagnostic()
    {
        QFETCH(const QString, heading);
        QFETCH(const QString, body);
        QStringList parts = body.split("\n-- ");
        QString text = parts.takeFirst() + u'\n';
        Files files;
        for (const QString &part : std::as_const(parts))
            files.insert(part.section(u'\n', 0, 0), part.section(u'\n', 1));
        if (!text.contains("tosca_definitions_version"))
            text = withHeader(text);
        const int begin = int(text.indexOf(u'«'));
        const int end = int(text.indexOf(u'»')) - 1;
        text.remove(u'«').remove(u'»');

        const Diagnostics found = compileText(text, files)->diagnostics;
        QVERIFY2(found.size() == 1, qPrintable(listed(found)));
        QCOMPARE(found[0].code, heading.section(u' ', 0, 0));
        QCOMPARE(found[0].range.text().toString(), text.mid(begin, end - begin));
        QCOMPARE(found[0].range.begin, begin);
        QVERIFY2(readFile(sourcePath("docs/diagnostics.md")).contains('`' + found[0].code.toUtf8() + '`'),
                 "undocumented");
        if (heading.endsWith(" fix")) {
            QVERIFY(!found[0].fixes.isEmpty());
            QCOMPARE(listed(compileText(*applyEdits(text, found[0].fixes[0].edits), files)->diagnostics),
                     QString());
        }
    }

    void allFaultsComeInOnePass()
    {
        const auto blueprint = compileText(withHeader("outputs: {o: {value: {get_input: none}}}\n"
                                                      "node_templates: {a: {type: nothing}, b: {}}\n"));
        QCOMPARE(blueprint->diagnostics.size(), 3);
        QCOMPARE(blueprint->diagnostics[0].code, QString("unknown-input"));
        QCOMPARE(blueprint->nodes.names(), QStringList({"a", "b"}));
    }

    void strictMakesErrorsOfPortabilityWarningsAlone()
    {
        QVERIFY(compileText(withHeader("description: café"))->isValid());
        QVERIFY(!compileText(withHeader("description: café"), {}, true)->isValid());
        QVERIFY(compileText(withHeader("inputs: {a: {}, a: {}} # café"), {}, true)->isValid());
    }

    void pastALimitItRefuses_data()
    {
        QTest::addColumn<QString>("text");
        const auto chain = [](const char *first, const char *next, int count) {
            QString text = QString::fromUtf8(first);
            for (int i = 1; i < count; ++i)
                text += QString::fromUtf8(next)
                            .replace("THIS", QString::number(i))
                            .replace("LAST", QString::number(i - 1));
            return text;
        };
        QTest::newRow("inheritance") << withHeader(
            chain("node_types:\n t0: {}\n", " tTHIS: {derived_from: tLAST}\n", 300));
        QTest::newRow("doubling data types")
            << withHeader(chain("data_types:\n t0: {properties: {a: {default: 1}}}\n",
                                " tTHIS: {properties: {a: {type: tLAST}, b: {type: tLAST}}}\n", 60));
        QTest::newRow("containment") << withHeader(chain(
            "node_templates:\n n0: {type: cloudify.nodes.Root}\n",
            " nTHIS: {type: cloudify.nodes.Root, relationships: [{type: cloudify.relationships.contained_in, target: nLAST}]}\n",
            300));
        QTest::newRow("imports") << chain("tosca_definitions_version: cloudify_dsl_1_3\nimports:\n",
                                          "- nTHIS--part.yaml\n", 1100);
    }

    void pastALimitItRefuses()
    {
        QFETCH(const QString, text);
        const Diagnostics found = compileText(text, {{"part.yaml", "inputs: {a: {}}"}})->diagnostics;
        QVERIFY2(found.size() == 1, qPrintable(listed(found)));
        QCOMPARE(found[0].code, QString("limit-exceeded"));
    }
};

CYANO_TEST(MistakesTest)
#include "mistakes_test.moc"
