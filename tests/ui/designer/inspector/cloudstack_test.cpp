#include "core/blueprint/edit/ranking.h"
#include "tests/support/testing.h"
#include "tests/ui/support/gui.h"
#include "tests/ui/support/photograph.h"
#include "ui/common/document/workspace.h"
#include "ui/common/theme/icons.h"
#include "ui/common/theme/theme.h"
#include "ui/designer/inspector/inspector.h"

using namespace cyano;
using namespace cyano::test;

namespace {

const QString nodes = QStringLiteral("cloudify.cloudstack.nodes.");

QString importing(const QString &address)
{
    return "tosca_definitions_version: cloudify_dsl_1_3\n"
           "imports:\n  - cloudify/types/types.yaml\n  - "
           + address
           + "\n"
             "node_types:\n  Preset:\n    derived_from: "
           + nodes
           + "VirtualMachine\n"
             "    properties: {server: {default: {image_id: debian, size: small}}}\n"
             "node_templates:\n  vm:\n    type: Preset\n";
}

const QString builtIn = importing("plugin:cloudify-cloudstack-plugin");

} // namespace

class CloudStackDesignTest : public QObject
{
    Q_OBJECT

private slots:
    void usualAddressesNeedNoNetwork()
    {
        for (
            const QString &address : QStringList{
                "plugin:cloudify-cloudstack-plugin?version=1.3.1",
                "http://www.getcloudify.org/spec/cloudstack-plugin/1.3.1/plugin.yaml",
                "http://www.getcloudify.org/spec/cloudstack-plugin/1.2m4/plugin.yaml",
                "http://getcloudify.org/spec/cloudstack-plugin/1.1/plugin.yaml",
                "https://raw.githubusercontent.com/cloudify-cosmo/cloudify-cloudstack-plugin/master/plugin.yaml"}) {
            const OpenBlueprint open(importing(address));
            QVERIFY2(open->blueprint()->nodeTypes.contains(nodes + "VPC"), qPrintable(address));
        }
    }

    void gitHubPageIsFixedWithThePluginImport()
    {
        const OpenBlueprint open(importing(
            "https://github.com/cloudify-cosmo/cloudify-cloudstack-plugin/blob/master/plugin.yaml"));
        const Diagnostic problem = open->blueprint()->diagnostics.value(0);
        QCOMPARE(problem.code, "import-web-page");
        QVERIFY(open->workspace()->applyFix(problem.fixes.value(0)));
        QVERIFY(waitForSnapshot(open.document()));
        QCOMPARE(open->text(), builtIn);
    }

    void everyTypeHasAnIconAndADescription()
    {
        const OpenBlueprint open(builtIn);
        QStringList icons;
        for (const dsl::NodeType &type : open->blueprint()->nodeTypes) {
            if (type.name.startsWith(nodes) && !type.description.isEmpty())
                icons.append(ui::theme::glyphForType(type.hierarchy).icon);
        }
        icons.sort();
        QCOMPARE(icons.join(u' '), "floating-ip key network network server server shield volume vpn vpn vpn");
    }

    void theRelationshipMadeForAPairComesFirst()
    {
        const OpenBlueprint open(builtIn);
        const auto best = [&](const QString &source, const QString &target) {
            return edit::rankRelationshipTypes(*open->blueprint(), nodes + source, nodes + target)
                .first()
                .type.section(u'.', -1);
        };
        QCOMPARE(best("VirtualMachine", "Network"), "virtual_machine_connected_to_network");
        QCOMPARE(best("WindowsServer", "FloatingIP"), "virtual_machine_connected_to_floating_ip");
        QCOMPARE(best("VirtualMachine", "KeyPair"), "virtual_machine_connected_to_keypair");
        QCOMPARE(best("Volume", "VirtualMachine"), "volume_connected_to_vm");
        QCOMPARE(best("FloatingIP", "Network"), "floating_ip_connected_to_network");
        QCOMPARE(best("FloatingIP", "VPC"), "floating_ip_connected_to_vpc");
        QCOMPARE(best("VpnGateway", "VPC"), "vpn_gateway_connected_to_vpc");
        QCOMPARE(best("VpnCustomerGateway", "VpnGateway"), "vpn_customer_gateway_connected_to_vpn_gateway");
        QCOMPARE(best("VirtualMachine", "VPC"), "connected_to");
        QCOMPARE(best("VirtualMachine", "SecurityGroup"), "connected_to");
    }

    void freeFormMapsHaveForms()
    {
        const OpenBlueprint open(builtIn);
        ui::Inspector inspector(open.document());
        QVERIFY(showWindow(&inspector, {340, 1000}));
        open->select({{"vm"}});
        const auto click = [&](const QString &name) {
            QWidget *widget = nullptr;
            const auto isShown = [&] {
                widget = inspector.findChild<QWidget *>(name);
                return widget && widget->isVisible() && open->isCurrent();
            };
            if (QTest::qWaitFor(isShown, patienceMs))
                QTest::mouseClick(widget, Qt::LeftButton);
            return widget != nullptr;
        };
        const auto written = [&] { return open->blueprint()->nodes.find("vm")->definition["properties"]; };

        QVERIFY(click("properties.cloudstack_config.cs_api_key"));
        typeText("1234\n");
        QTRY_COMPARE_WITH_TIMEOUT(written()["cloudstack_config"], yamlValue("{cs_api_key: '1234'}"),
                                  patienceMs);
        // The type's default is replaced whole, so it is written out along with the change.
        QVERIFY(click("label:properties.server"));
        QVERIFY(click("properties.server.name"));
        typeText("web\n");
        QTRY_COMPARE_WITH_TIMEOUT(written()["server"],
                                  yamlValue("{image_id: debian, size: small, name: web}"), patienceMs);
        QVERIFY(click("add:properties.server"));
        typeText("mine: 3\n");
        QTRY_COMPARE_WITH_TIMEOUT(written()["server"]["mine"], Value(3), patienceMs);
        photograph(&inspector, "cloudstack");
    }
};

CYANO_TEST(CloudStackDesignTest)

#include "cloudstack_test.moc"
