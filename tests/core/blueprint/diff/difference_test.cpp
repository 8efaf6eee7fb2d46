#include "core/base/json.h"
#include "core/blueprint/diff/report.h"
#include "core/blueprint/dsl/plan.h"
#include "tests/core/blueprint/dsl/compiling.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace cyano;
using namespace cyano::test;

namespace {

const QString shop = withHeader(R"(inputs:
  db_password: {default: hunter2-old}
  size: {default: 1}
node_types:
  part:
    derived_from: cloudify.nodes.Root
    properties:
      size: {default: 0}
      ports: {default: []}
      login: {default: {}}
node_templates:
  db:
    type: part
    properties: {size: {get_input: size}, login: {url: {get_input: db_password}}}
  web:
    type: part
    properties:
      ports: [80, 443]
      login: {user: ann, password: abc}
    interfaces:
      cloudify.interfaces.lifecycle:
        create: {implementation: a.sh, inputs: {mode: fast}}
    relationships:
      - {type: cloudify.relationships.connected_to, target: db}
      - {type: cloudify.relationships.depends_on, target: db, properties: {connection_type: all_to_all}}
outputs:
  where: {value: here}
)");

dsl::BlueprintPtr compiled(const QString &text)
{
    return compileText(text, {{"a.sh", ""}, {"b.sh", ""}});
}

diff::Difference afterEdit(const QString &from, const QString &to)
{
    const dsl::BlueprintPtr edited = compiled(QString(shop).replace(from, to));
    QTest::qVerify(edited->isValid(), qPrintable(listed(edited->diagnostics)), "", __FILE__, __LINE__);
    return diff::compare(*compiled(shop), *edited);
}

QString accountOf(const diff::ValueChanges &changes)
{
    QStringList lines;
    for (const diff::ValueChange &change : changes)
        lines.append(diff::describe(change) + " @" + QString::number(change.range.start().line));
    return lines.join(u"; ");
}

} // namespace

class DifferenceTest : public QObject
{
    Q_OBJECT

private slots:
    void layoutIsNoChange()
    {
        QVERIFY(afterEdit("{user: ann, password: abc}", "{password: 'abc', user: ann} # Who.").isEmpty());
        const QString first = "      - {type: cloudify.relationships.connected_to, target: db}\n";
        const QString reordered = QString(shop).remove(first).replace("outputs:", first + "outputs:");
        QVERIFY(diff::compare(*compiled(shop), *compiled(reordered)).isEmpty());
        QVERIFY(diff::compare(*compiled(shop), *compiled(QString(shop).replace("\n", "\r\n"))).isEmpty());
    }

    void namesTheValueAndItsLine_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("account");
        QTest::newRow("item") << "443" << "8443" << "properties.ports[1]: 443 → 8443 @20";
        QTest::newRow("float") << "443" << "443.0" << "properties.ports[1]: 443 → 443.0 @20";
        QTest::newRow("list") << "[80, 443]" << "[80]" << "properties.ports: [80, 443] → [80] @20";
        QTest::newRow("key") << "user: ann, " << "" << "properties.login.user: \"ann\" → (none) @21";
        QTest::newRow("script") << "a.sh" << "b.sh" << "create.implementation: \"a.sh\" → \"b.sh\" @24";
        QTest::newRow("input") << "fast" << "{get_input: size}"
                               << "create.inputs.mode: \"fast\" → {\"get_input\": \"size\"} @24";
        QTest::newRow("password") << "abc" << "xyz"
                                  << "properties.login.password: \"<hidden>\" → \"<hidden>\" @21";
    }

    void namesTheValueAndItsLine()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        const diff::Difference difference = afterEdit(from, to);
        QCOMPARE(difference.nodes.names(), QStringList{"web"});
        QTEST(accountOf(difference.nodes.at(0).values), "account");
    }

    void aTypesDefaultChangesTheNodesThatUseIt()
    {
        const diff::Difference difference = afterEdit("{default: 0}", "{default: 5}");
        QCOMPARE(difference.nodes.names(), QStringList{"web"});
        QCOMPARE(accountOf(difference.nodes.at(0).values), "properties.size: 0 → 5 @10");
    }

    void aRelationshipOfAnotherTypeIsAnother()
    {
        const diff::NodeChange web = afterEdit("connected_to", "contained_in").nodes.at(0);
        QCOMPARE(web.values.first().aspect, diff::ValueChange::Aspect::Container);
        QCOMPARE(web.relationships.size(), 2);
        QCOMPARE(web.relationships.first().kind, diff::Kind::Added);
        QCOMPARE(web.relationships.last().kind, diff::Kind::Removed);
        QCOMPARE(web.relationships.last().type, "cloudify.relationships.connected_to");
    }

    void oneMoreOfSeveralAlikeLeavesTheOthers()
    {
        const diff::NodeChange web =
            afterEdit("    relationships:\n",
                      "    relationships:\n      - {type: cloudify.relationships.depends_on, "
                      "target: db, properties: {connection_type: all_to_one}}\n")
                .nodes.at(0);
        QCOMPARE(web.relationships.size(), 1);
        QCOMPARE(web.relationships.first().kind, diff::Kind::Added);
    }

    void aPasswordIsHiddenWhereverAnInputCarriesIt()
    {
        const auto before = dsl::makePlan(*compiled(shop), {});
        const auto after = dsl::makePlan(*compiled(QString(shop).replace("hunter2-old", "hunter2-new")), {});
        const diff::Difference difference = diff::compare(before->blueprint, after->blueprint);
        QCOMPARE(difference.nodes.names(), QStringList{"db"});
        QCOMPARE(difference.inputs.size(), 1);
        QVERIFY(!toJson(diff::toValue(difference)).contains("hunter2"));
    }

    void markdownKeepsTextAsText()
    {
        QCOMPARE(diff::toMarkdown(afterEdit("value: here", "value: '`<b>`'")),
                 "### Outputs\n\n- **changed** `where` (`main.yaml:29`)\n"
                 "  - `` value: \"here\" → \"`<b>`\" `` (`main.yaml:29`)");
    }

    void theCommandListsNamesAndRefusesErrors()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.sh"), "");
        const QString old = writeFile(folder.filePath("old one.yaml"), shop.toUtf8());
        const auto compareWith = [&](const QString &text, int status) {
            QProcess process;
            process.start(programPath("cyano"),
                          {"diff", old, writeFile(folder.filePath("new.yaml"), text.toUtf8()), "--json"});
            process.waitForFinished(60'000);
            QTest::qCompare(process.exitCode(), status, "status", "expected", __FILE__, __LINE__);
            return process.readAllStandardOutput();
        };
        const QString renamed =
            QString(shop).replace("  db:", "  store:").replace("target: db", "target: store");
        const Value nodes = (*fromJson(compareWith(renamed, 0)))["nodes"];
        QCOMPARE(nodes["added"], yamlValue("[store]"));
        QCOMPARE(nodes["removed"], yamlValue("[db]"));
        QCOMPARE(nodes["changed"], yamlValue("[web]"));
        QCOMPARE(compareWith(QString(shop).replace("type: part", "type: prat"), 1), "");
    }
};

CYANO_TEST(DifferenceTest)

#include "difference_test.moc"
