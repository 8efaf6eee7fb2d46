#include "core/targets/deployment_tree.h"
#include "tests/support/testing.h"

using namespace cyano;

namespace {

/// Oldest first. `a<b` is a child of b, and `a@b` has b as its environment.
QList<targets::DeploymentSummary> summariesOf(const QString &text)
{
    QList<targets::DeploymentSummary> summaries;
    for (const QString &word : text.split(u' ')) {
        model::Deployment deployment{.id = word.first(1), .createdAt = summaries.size()};
        if (word.contains(u'<'))
            deployment.parentId = word.last(1);
        if (word.contains(u'@'))
            deployment.dependencies.append({model::Dependency::Kind::Environment, word.last(1)});
        summaries.append({deployment});
    }
    return summaries;
}

} // namespace

class DeploymentTreeTest : public QObject
{
    Q_OBJECT

private slots:
    void eachFollowsItsOwner_data()
    {
        QTest::addColumn<QString>("deployments");
        QTest::addColumn<QString>("tree");
        QTest::newRow("unrelated") << "a b c" << "c0 b0 a0";
        QTest::newRow("nested") << "a b<a c d<a e<b" << "c0 a0 b1 e2 d1";
        QTest::newRow("service older than its environment") << "a@b b" << "b0 a1";
        QTest::newRow("owner not listed") << "a b<z" << "b0 a0";
        QTest::newRow("circle") << "a@b b@a" << "b0 a1";
    }

    void eachFollowsItsOwner()
    {
        QFETCH(const QString, deployments);
        const QList<targets::DeploymentSummary> summaries = summariesOf(deployments);
        QStringList shown;
        for (const targets::TreePlace &place : targets::inTreeOrder(summaries))
            shown << summaries[place.index].deployment.id + QString::number(place.depth);
        QTEST(shown.join(u' '), "tree");
    }

    void onlyWhatIsOwnedOrLeftUnusedGoesToo()
    {
        QList<targets::DeploymentSummary> summaries = summariesOf("a@c b<a c@b d<c e f g");
        summaries[1].deployment.parentInstanceId = "part_1";
        for (const qsizetype onDemand : {5, 6})
            summaries[onDemand].deployment.labels = {
                {"csys-obj-type", Value::fromStrings({"on-demand-resource"})}};
        summaries[4].deployment.sharedWith = summaries[5].deployment.sharedWith = QStringList{"b"};
        summaries[6].deployment.sharedWith = QStringList{"b", "e"};
        const auto idsOf = [&](const QString &instance, bool withServices) {
            QString ids;
            for (const auto &each :
                 targets::uninstalledWith(summaries[0].deployment, {instance}, summaries, withServices))
                ids += each.deployment.id;
            return ids;
        };
        QCOMPARE(idsOf("plain_1", false), "");
        QCOMPARE(idsOf("part_1", false), "bf");
        QCOMPARE(idsOf("part_1", true), "bcdf");
    }
};

CYANO_TEST(DeploymentTreeTest)
#include "deployment_tree_test.moc"
