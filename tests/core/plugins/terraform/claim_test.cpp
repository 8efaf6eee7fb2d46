#include "core/plugins/terraform/formats/claim.h"
#include "core/plugins/terraform/formats/plan.h"
#include "core/plugins/terraform/formats/remote_plan.h"
#include "tests/support/testing.h"

using namespace cyano;
using namespace cyano::terraform;
using Verdict = Claim::Verdict;

namespace {

/// Each resource is `TYPE.NAME=ID`.
Value stateOf(const QString &lineage, int serial, const QStringList &resources)
{
    ValueList listed;
    for (const QString &resource : resources) {
        const Value instance = ValueMap{{"attributes", ValueMap{{"id", resource.section(u'=', 1)}}}};
        listed.append(ValueMap{{"mode", "managed"},
                               {"type", resource.section(u'.', 0, 0)},
                               {"name", resource.section(u'=', 0, 0).section(u'.', 1)},
                               {"instances", ValueList{instance}}});
    }
    return ValueMap{{"lineage", lineage}, {"serial", serial}, {"resources", listed}};
}

Value placeOf(const QByteArrayList &environment)
{
    return placeIn(environment, [](const QString &text) { return text; });
}

} // namespace

class ClaimTest : public QObject
{
    Q_OBJECT

private slots:
    void knowsItsOwnState()
    {
        Claim claim;
        QCOMPARE(claim.judge({}), Verdict::Ours);
        QCOMPARE(claim.judge(stateOf("a", 5, {"x.y=1"})), Verdict::Taken);
        QCOMPARE(claim.judge(test::yamlValue("outputs: {vpc: {value: 1}}")), Verdict::Taken);

        claim.take(stateOf("a", 5, {"x.y=1"}), "http");
        claim = *Claim::read(claim.bytes());
        QCOMPARE(claim.judge(stateOf("a", 6, {"x.z=2"})), Verdict::Ours);
        QCOMPARE(claim.judge(stateOf("a", 4, {"x.y=1"})), Verdict::Other);
        QCOMPARE(claim.judge(stateOf("b", 5, {"x.y=1"})), Verdict::Other);
        QCOMPARE(claim.judge(stateOf("a", 6, {})), Verdict::Emptied);

        // The runner died during a destroy.
        claim.isWriting = true;
        QCOMPARE(claim.judge(stateOf("a", 6, {})), Verdict::Ours);
        QCOMPARE(claim.judge({}), Verdict::Emptied);

        // Someone else has moved in since.
        claim.take(stateOf("a", 6, {}), "http");
        QCOMPARE(claim.judge(stateOf("a", 7, {"x.y=3"})), Verdict::Taken);
    }

    void goesByIdsWhereItKnowsNoLineage()
    {
        const Claim claim{.resources = {{"x.key", "deployer"}, {"x.vm", "i-1"}}};
        QCOMPARE(claim.judge(stateOf("a", 1, {"x.key=deployer", "x.vm=i-1", "x.new=1"})), Verdict::Ours);
        QCOMPARE(claim.judge(stateOf("a", 1, {"x.key=deployer", "x.vm=i-2"})), Verdict::Other);
        QCOMPARE(claim.judge(stateOf("a", 1, {"x.other=1"})), Verdict::Other);
    }

    void refusesAFileThatItCannotRead()
    {
        QVERIFY(Claim::read(R"({"version": 2})").error().contains(u"newer"));
        QVERIFY(Claim::read("{").error().contains(u"damaged"));
    }

    void overwritesOnlyWhatItHolds()
    {
        const Value ours = stateOf("a", 5, {"x.y=1", "x.z=2"});
        QVERIFY(supersedes(ours, {}) && supersedes(ours, stateOf("b", 9, {})));
        QVERIFY(supersedes(ours, stateOf("a", 4, {"x.old=0"}))
                && supersedes(ours, stateOf("b", 1, {"x.y=1"})));
        QVERIFY(!supersedes(ours, stateOf("a", 6, {"x.new=3"}))
                && !supersedes(ours, stateOf("b", 1, {"x.y=7"})));
    }

    void believesALossOnlyFromTheSamePlace()
    {
        Claim claim;
        claim.take(stateOf("a", 1, {"aws_vpc.v=1", "aws_instance.i=2", "random_id.r=3"}), {});
        claim.place = placeOf({"AWS_REGION=east", "AWS_ACCESS_KEY_ID=first-key", "HOME=/a"});
        const QStringList one = {"aws_instance.i"};
        const QStringList all = {"aws_instance.i", "aws_vpc.v"};
        QVERIFY(claim.checkPlace(placeOf({"AWS_REGION=east", "AWS_ACCESS_KEY_ID=first-key"}), all));

        const Value elsewhere = placeOf({"AWS_REGION=west", "AWS_ACCESS_KEY_ID=first-key"});
        QVERIFY(claim.checkPlace(elsewhere, {}));
        QVERIFY(!claim.checkPlace(elsewhere, one));

        const Value newKey = placeOf({"AWS_REGION=east", "AWS_ACCESS_KEY_ID=second-key"});
        QVERIFY(claim.checkPlace(newKey, one));
        QVERIFY(!claim.checkPlace(newKey, all).error().contains(u"-key") && !claim.bytes().contains("-key"));
    }

    void readsAServersPlan()
    {
        const QString log =
            plainText("OpenTofu will perform the following actions:\n\n"
                      "\x1b[1m  # a.b[\"x y\"]\x1b[0m must be replaced\n"
                      "-/+ resource \"a\" \"b\" {\n      ~ disk {\n        }\n\n"
                      "        # (2 unchanged attributes hidden)\n    }\n\n"
                      "  # data.c.d will be read during apply\n <= data \"c\" \"d\" {\n    }\n\n"
                      "  # a.c will be destroyed\n  # (because a.c is not in configuration)\n"
                      "  - resource \"a\" \"c\" {\n    }\n\n"
                      "Plan: 1 to add, 0 to change, 2 to destroy.\n");
        const Plan plan(*planFromLog(log), {});
        QCOMPARE(Value(plan.drift()), test::yamlValue(R"({'a.b["x y"]': {action: replace, fields: {}},
                                                          a.c: {action: delete, fields: {}}})"));
        QVERIFY(plan.text().contains(u"~ disk {"));
        QVERIFY(plan.digest() != Plan(*planFromLog(QString(log).replace("disk", "port")), {}).digest());
        QVERIFY(Plan(*planFromLog("No changes. Your infrastructure matches."), {}).isEmpty());
        QVERIFY(!planFromLog("Queued.") && !planFromLog("Plan: 1 to add, 0 to change, 0 to destroy."));
    }
};

CYANO_TEST(ClaimTest)
#include "claim_test.moc"
