#include "tests/cli/cloudstack/stack.h"
#include "tests/cli/deployments/updating.h"

using namespace cyano;
using namespace cyano::test;

class CloudStackUpdateTest : public QObject
{
    Q_OBJECT

private slots:
    void aLoginReplacesNothingAndAMachineFollowsItsKey()
    {
        Stack stack(
            "\n  key: {type: cloudify.cloudstack.nodes.KeyPair,"
            " properties: {resource_id: first, private_key_path: ~/key.pem}}"
            "\n  net: {type: Net, properties: {cloudstack_config: {cs_api_key: colleague-key}}}"
            "\n  address: {type: Address, properties: {cloudstack_config: {cs_api_key: colleague-key}},"
            " relationships: [{type: acquired_for, target: net}]}"
            "\n  vm: {type: Machine, relationships: [{type: after, target: net}, {type: after, target: key}]}");
        VERIFY_EXIT(stack.install(), 0);
        const QStringList made = stack.cloud.changes();
        replaceIn(stack, "colleague-key", "stranger-key");
        VERIFY_FAILS(stack.run(updateWords), "cloud-elsewhere");
        replaceIn(stack, "{cs_api_key: stranger-key}", "{}");
        QCOMPARE(actionsIn(previewedChanges(stack)), "update net");
        VERIFY_EXIT(stack.run(updateWords), 0);
        QCOMPARE(stack.cloud.changes(), made);

        replaceIn(stack, "resource_id: first", "resource_id: second");
        const Value changes = previewedChanges(stack);
        QCOMPARE(actionsIn(changes), "replace key, replace vm");
        QVERIFY(changes["key"]["warning"].string().contains("private key"));
        QVERIFY(changes["vm"]["warning"].string().contains("data"));
        VERIFY_EXIT(stack.run(updateWords), 0);
        QCOMPARE(table(stack.cloud.all("sshkeypair"), "name"), {"second"});
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(stack.cloud.leftovers(), QStringList());
    }
};

CYANO_TEST(CloudStackUpdateTest)
#include "update_test.moc"
