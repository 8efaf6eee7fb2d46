#include "tests/cli/deployments/project.h"

#include <QRegularExpression>

using namespace cyano;
using namespace cyano::test;

namespace {

void speak(Project &project, const QString &locale)
{
    for (const QString &name : QStringList{"LANGUAGE", "LC_ALL", "LC_MESSAGES"})
        project.environment.remove(name);
    project.environment.insert("LANG", locale + ".UTF-8");
}

/// What is stored about a failed install, less what differs between any two runs.
QStringList storedWords(const Project &project)
{
    static const QRegularExpression varying(R"(/tmp\S*|_[a-z0-9]{6}\b|\d+)");
    QStringList words{project.lastExecution()["error"].string()};
    const Value events = project.query({"events", "list", "-d", "demo"});
    for (const Value &event : events.list())
        words.append(event["message"].string());
    for (QString &text : words)
        text.remove(varying);
    return words;
}

} // namespace

class LanguageTest : public QObject
{
    Q_OBJECT

private slots:
    void diagnosticsFollowTheSystem_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("word");
        QTest::newRow("Austria") << "de_AT" << "Knotentyp";
        QTest::newRow("China") << "zh_CN" << "节点类型";
        QTest::newRow("no translation") << "fr_FR" << "node type";
    }

    void diagnosticsFollowTheSystem()
    {
        QFETCH(QString, locale);
        QFETCH(QString, word);
        Project project("\n  db: {type: Prat}");
        const auto reports = [&] {
            return project.run({"validate", "blueprint.yaml", "--format", "json"}).out
                   + project.run({"validate", "blueprint.yaml", "--format=sarif"}).out;
        };
        const QString english = reports();
        QVERIFY(english.contains(u"node type"));

        speak(project, locale);
        const Ran ran = project.run({"validate", "blueprint.yaml"});
        QVERIFY2((ran.out + ran.err).contains(word) && (ran.out + ran.err).contains(u"[unknown-type]"),
                 ran.said());
        QCOMPARE(reports(), english);
    }

    void whatIsStoredIsTheSameInEveryLanguage()
    {
        Project english(twoTiers);
        Project german(twoTiers);
        speak(german, "de_DE");
        for (const Project *project : {&english, &german}) {
            project->fail("app start");
            VERIFY_EXIT(project->install(), 1);
        }
        QVERIFY(storedWords(english).size() > 5);
        QCOMPARE(storedWords(german), storedWords(english));
    }

    void countsHaveTheirSingulars()
    {
        const auto nodes = [](int count) {
            return QCoreApplication::translate("cyano::ui::StatusBar", "%n nodes", nullptr, count);
        };
        QCOMPARE(nodes(1), "1 node");
        QCOMPARE(nodes(2), "2 nodes");
    }

    void chineseColumnsLineUp()
    {
        const Project project("\n  数据库: {type: Part}");
        VERIFY_EXIT(project.run({"deployments", "create", "demo", "-b", "blueprint.yaml"}), 0);
        static const QRegularExpression wide("\\p{Han}");
        const QStringList lines =
            project.run({"node-instances", "list", "-d", "demo"}).out.replace(wide, "ww").split(u'\n');
        const auto lastColumn = [](const QString &line) { return line.trimmed().lastIndexOf(u"  "); };
        QVERIFY2(lines.value(1).contains(u"ww"), qPrintable(lines[0]));
        QCOMPARE(lastColumn(lines[0]), lastColumn(lines[1]));
    }
};

CYANO_TEST(LanguageTest)

#include "language_test.moc"
