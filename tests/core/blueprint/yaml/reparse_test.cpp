#include "core/blueprint/yaml/parser.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace cyano;

namespace {

const QString everyStyle = QString::fromUtf8(R"(# Café 😀
version: 1
shared:
  login: &login {user: a, port: 22}
  more: &more
    <<: *login
    list:
    - one
    -
    - two: 2

nodes:
  # The first 😀
  first:
    text: |+
      kept

  second: &second
    plain: over
      two lines
    folded: >-
      a
      b
  empty:
  'third': *more
  fourth: [a, "b
    c", {d: e}]   # note
  ? fifth
  sixth:
    ? inner
  last: *second
outputs:
    only: {value: *login}
)");

SourceFilePtr fileOf(const QString &text)
{
    return SourceFile::fromText("test.yaml", text);
}

QStringList spansOf(const yaml::Document &document)
{
    QStringList lines = {QString::number(document.valueCount())};
    for (const Diagnostic &diagnostic : document.diagnostics())
        lines.append(diagnostic.summary + QString::number(diagnostic.range.begin));
    for (const yaml::Node &node : document.nodes()) {
        lines.append(QString::asprintf("%d %d %d-%d-%d in %d, to %d, with %zu ", int(node.kind),
                                       int(node.style), node.begin, node.contentBegin, node.end,
                                       node.parent ? node.parent->begin : -1,
                                       node.target ? node.target->begin : -1, node.children.size())
                     + node.text + u'&' + node.anchor + u'=' + node.value.toPythonString());
    }
    return lines;
}

} // namespace

class ReparseTest : public QObject
{
    Q_OBJECT

private slots:
    void parsesOnlyTheEntriesThatChanged_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<bool>("isEnough");
        QTest::newRow("a value") << "kept" << "kept too" << true;
        QTest::newRow("a name") << "  second:" << "  other:" << true;
        QTest::newRow("an anchored value") << "port: 22" << "port: 2222" << true;
        QTest::newRow("a new last entry") << "outputs:" << "  new: 1\noutputs:" << true;
        QTest::newRow("a removed entry") << "  empty:\n" << "" << true;
        QTest::newRow("the end of the file") << "{value: *login}" << "1" << true;
        QTest::newRow("a new section") << "  empty:" << "empty:" << false;
        QTest::newRow("a section's name") << "nodes:" << "nodez:" << false;
        QTest::newRow("an open quote") << "plain: over" << "plain: 'over" << false;
        QTest::newRow("a removed anchor") << "&second" << "" << false;
    }

    void parsesOnlyTheEntriesThatChanged()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const bool, isEnough);
        const yaml::DocumentPtr earlier = yaml::Document::parse(fileOf(everyStyle));
        const SourceFilePtr file = fileOf(QString(everyStyle).replace(from, to));
        QCOMPARE(yaml::reparseSpans(file, *earlier).has_value(), isEnough);
        QCOMPARE(spansOf(*yaml::Document::reparse(file, earlier.get())),
                 spansOf(*yaml::Document::parse(file)));
    }

    void givesWhatAWholeParseGives()
    {
        const QStringList pieces =
            QString(
                "| |  |\n|\n  |\n    |\r|\t|x|: |k: v|- |? |#|'|\"|[|]|{a:[1]}|&n |*n|*login|!!str |>\n|---\n|"
                "\n...\n|  n: 1\n|\u2028")
                .split(u'|')
            << "|\n";
        const int rounds = std::max(qEnvironmentVariableIntValue("CYANO_REPARSE_ROUNDS"), 3000);
        QRandomGenerator random(7);
        yaml::DocumentPtr earlier;
        int patched = 0;
        for (int round = 0; round < rounds; ++round) {
            if (round % 20 == 0)
                earlier = yaml::Document::parse(
                    fileOf(QString(everyStyle)
                               .replace(u'\n', QStringView(round % 60 == 0 ? u"\r\n" : u"\n").toString())));
            QString text = earlier->file()->text();
            const int at = random.bounded(int(text.size()) + 1);
            text.replace(at, random.bounded(3) * random.bounded(8), pieces[random.bounded(pieces.size())]);
            if (!text.isValidUtf16())
                continue;
            const SourceFilePtr file = fileOf(text);
            const yaml::DocumentPtr next = yaml::Document::reparse(file, earlier.get());
            QVERIFY2(spansOf(*next) == spansOf(*yaml::Document::parse(file)),
                     qPrintable(earlier->file()->text() + "\nbecame\n" + text));
            patched += yaml::reparseSpans(file, *earlier) ? 1 : 0;
            if (next->root())
                earlier = next;
        }
        QVERIFY(patched > rounds / 10);
    }
};

CYANO_TEST(ReparseTest)
#include "reparse_test.moc"
