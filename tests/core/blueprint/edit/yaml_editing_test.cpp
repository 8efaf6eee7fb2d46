#include "core/blueprint/edit/values.h"
#include "core/blueprint/yaml/editing.h"
#include "core/blueprint/yaml/emitter.h"
#include "tests/support/testing.h"

using namespace cyano;
using test::yamlValue;

namespace {

yaml::DocumentPtr parse(const QString &text)
{
    return yaml::Document::parse(SourceFile::fromText("test.yaml", text));
}

/// The edited text, or the refusal.
QString outcome(const QString &text, const Result<TextEdits> &edits)
{
    const Result<QString> edited = edits ? applyEdits(text, *edits) : Result<QString>(edits.failure());
    return edited ? *edited : edited.error();
}

void row(const char *name, const char *before, const char *path, const char *value, const char *after)
{
    QTest::newRow(name) << QString::fromUtf8(before) << QString::fromUtf8(path) << QString::fromUtf8(value)
                        << QString::fromUtf8(after);
}

void addColumns()
{
    for (const char *column : {"before", "path", "value", "after"})
        QTest::addColumn<QString>(column);
}

} // namespace

class YamlEditingTest : public QObject
{
    Q_OBJECT

private slots:
    void sets_data()
    {
        addColumns();
        row("keeps the comment", "a: 1   # why\n", "[a]", "2", "a: 2   # why\n");
        row("keeps the quotes", "a: \"x\"\nb: 'y'\n", "[a]", "z", "a: \"z\"\nb: 'y'\n");
        row("keeps the anchor", "a: &n 1\nb: *n\n", "[a]", "2", "a: &n 2\nb: *n\n");
        row("equal is no change", "a: 0x10\n", "[a]", "16", "a: 0x10\n");
        row("quotes for YAML 1.1", "a: x\n", "[a]", "['yes', '0755', '22:22', '']",
            "a:\n  - 'yes'\n  - '0755'\n  - '22:22'\n  - ''\n");
        row("quotes in flow", "a: [x]\n", "[a, 0]", "'b, c'", "a: [\"b, c\"]\n");
        row("fills an empty key", "p:  # later\nq: 1\n", "[p, k]", "v", "p:  # later\n  k: v\nq: 1\n");
        row("fills empty braces", "p: {}\n", "[p, k]", "v", "p:\n  k: v\n");
        row("follows the indentation", "a:\n    b: 1\n", "[a, c, d]", "1",
            "a:\n    b: 1\n    c:\n        d: 1\n");
        row("follows the list style", "a:\n-   x: 1\nb:\n", "[b]", "[{y: 1, z: 2}]",
            "a:\n-   x: 1\nb:\n-   y: 1\n    z: 2\n");
        row("follows blank lines", "a: 1\n\nb: 2\n", "[c]", "3", "a: 1\n\nb: 2\n\nc: 3\n");
        row("CRLF and no final newline", "a:\r\n  b: 1", "[a, c]", "2", "a:\r\n  b: 1\r\n  c: 2");
        row("before closing comments", "a:\n  b: 1\n  # c: 2\nd: 3\n", "[a, e]", "4",
            "a:\n  b: 1\n  e: 4\n  # c: 2\nd: 3\n");
        row("functions on one line", "a: {b: 1}\nc: 2\n", "[c]", "{get_input: x}",
            "a: {b: 1}\nc: {get_input: x}\n");
        row("flow on several lines", "a: [\n  1  # one\n]\n", "[a, 1]", "2", "a: [\n  1,  # one\n  2\n]\n");
        row("text of several lines", "a: x # c\nb: 1\n", "[a]", "\"p\\nq\\n\"", "a: | # c\n  p\n  q\nb: 1\n");
        row("after an unfinished literal", "a: |\n  x", "[b]", "1", "a: |-\n  x\nb: 1");
        row("only the members that differ", "a:\n  b: 1 # one\n  c: 2\n", "[a]", "{b: 1, c: 3}",
            "a:\n  b: 1 # one\n  c: 3\n");
        row("through an alias", "a: &m {k: 1}\nb: *m\n", "[b, k]", "2",
            "a: &m {k: 1}\nb:\n  <<: *m\n  k: 2\n");
        row("a root with a comment", "x # c\n", "[]", "\"p\\nq\"", "# c\n|-\n  p\n  q\n");
        row("an empty file", "# Hello", "[a, b]", "1", "# Hello\na:\n  b: 1\n");
        row("into a scalar", "a: 1\n", "[a, b]", "1", "'a' is neither a mapping nor a list.");
        row("past the end", "a: [1]\n", "[a, 2]", "1", "There is nothing at 'a[2]'.");
    }

    void sets()
    {
        QFETCH(QString, before);
        QFETCH(QString, path);
        QFETCH(QString, value);
        QFETCH(QString, after);
        QCOMPARE(outcome(before, yaml::setValue(*parse(before), yamlValue(path).list(), yamlValue(value))),
                 after);
    }

    void removes_data()
    {
        addColumns();
        row("with its separator", "a: 1\n\nb: 2\n\nc: 3\n", "[b]", "", "a: 1\n\nc: 3\n");
        row("not its comments", "a:\n  # why\n  b: 1\nc: 2\n", "[a]", "", "  # why\nc: 2\n");
        row("the last one", "a:\n  b: 1\n", "[a, b]", "", "a: {}\n");
        row("beside a dash", "- a: 1\n  b: 2\n", "[0, a]", "", "- b: 2\n");
        row("in flow", "a: { b: 1, c: 2 }\n", "[a, c]", "", "a: { b: 1 }\n");
        row("every duplicate", "a: 1\nb: 2\na: 3\n", "[a]", "", "b: 2\n");
        row("an anchor in use", "a: &m\n  k: 1\nb: *m\nc: *m\n", "[a]", "", "b: &m\n  k: 1\nc: *m\n");
        row("a merged key", "a: &m {k: 1, l: 2}\nb:\n  <<: *m\n  n: 3\n", "[b, k]", "",
            "a: &m {k: 1, l: 2}\nb:\n  n: 3\n  l: 2\n");
        row("after a literal", "a: |\n  x\nb: 1\n  # c\n", "[b]", "", "a: |\n  x\n# c\n");
        row("what is not there", "a: 1\n", "[b]", "", "There is nothing at 'b'.");
    }

    void removes()
    {
        QFETCH(QString, before);
        QFETCH(QString, path);
        QFETCH(QString, after);
        QCOMPARE(outcome(before, yaml::removeValue(*parse(before), yamlValue(path).list())), after);
    }

    void movesItemsWithTheirComments()
    {
        const QString text = "l:\n  # first\n  - a\n\n  - b # second\n  - c\n";
        QCOMPARE(outcome(text, yaml::moveItem(*parse(text), {"l"}, 0, 2)),
                 "l:\n  - b # second\n\n  - c\n  # first\n  - a\n");
    }

    void namesAnAbsentKey()
    {
        const QString text = "a: 1\n?\n";
        QCOMPARE(outcome(text, yaml::renameKey(*parse(text), {"null"}, "b")), "a: 1\n? b\n");
    }

    void renamedKeyLosesItsTag()
    {
        const QString text = "! a: 1\n&k !!int 2: b # two\n";
        QCOMPARE(outcome(text, yaml::renameKey(*parse(text), {"a"}, "no")), "'no': 1\n&k !!int 2: b # two\n");
        QCOMPARE(outcome(text, yaml::renameKey(*parse(text), {"2"}, "c")), "! a: 1\n&k c: b # two\n");
    }

    void writesTextAsTyped()
    {
        const QString text = "m: &m 1\r\na:\r\n    b: x\r\n";
        const yaml::DocumentPtr document = parse(text);
        const auto typed = yaml::Fragment::parse("# note\nk: *m  # why\nl: [1,2]\n", *document);
        QVERIFY(typed);
        QCOMPARE(outcome(text, yaml::setValue(*document, {"a", "b"}, *typed)),
                 "m: &m 1\r\na:\r\n    b:\r\n        # note\r\n        k: *m  # why\r\n        l: [1,2]\r\n");
        QVERIFY(!yaml::Fragment::parse("[1", *document));
        QVERIFY(!yaml::Fragment::parse("*other", *document));
    }

    void changesAllUsersOrOnlyOne()
    {
        const QString text = "a: &m\n  k: 1\nb: *m\nc:\n  <<: *m\nd:\n  <<: *m\n  k: 5\n";
        const yaml::DocumentPtr document = parse(text);
        const edit::Sharing sharing = edit::sharingOf(*document, {"c", "k"});
        QCOMPARE(sharing.anchor, "m");
        QCOMPARE(sharing.users, (QList<yaml::Path>{{"a", "k"}, {"b", "k"}, {"c", "k"}}));
        QVERIFY(!edit::sharingOf(*document, {"d", "k"}).isShared());

        QCOMPARE(outcome(text, edit::assignValue(*document, {"c", "k"}, 2, edit::Reach::AllUsers)),
                 QString(text).replace("k: 1", "k: 2"));
        QCOMPARE(outcome(text, edit::assignValue(*document, {"a", "k"}, 2, edit::Reach::OnlyHere)),
                 QString(text).replace("a: &m\n  k: 1\nb: *m", "a:\n  k: 2\nb: &m\n  k: 1"));
    }

    void emitsWhatReadsBack()
    {
        const Value value = yamlValue(
            R"({a: ["~", "<<", "- x", "a: b", " x", "\x7f\L", "é", 1.0e+20, .inf, null], 80: 2012-10-17})");
        QCOMPARE(yamlValue(yaml::toYaml(value)), value);
        QCOMPARE(yamlValue(yaml::toFlowYaml(value)), value);
    }
};

CYANO_TEST(YamlEditingTest)

#include "yaml_editing_test.moc"
