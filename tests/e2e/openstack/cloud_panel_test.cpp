#include "tests/cli/openstack/fake_openstack.h"
#include "tests/e2e/session/session.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/designer/inspector/inspector.h"
#include "ui/designer/palette/cloud_panel.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

using namespace cyano;
using namespace cyano::test;

class CloudPanelTest : public QObject
{
    Q_OBJECT

    static QByteArray serverWith(const QByteArray &client)
    {
        return "tosca_definitions_version: cloudify_dsl_1_4\n"
               "imports: [cloudify/types/types.yaml, 'plugin:cloudify-openstack-plugin']\n"
               "inputs: {unknown: {}}\n"
               "node_templates:\n  vm:\n    type: cloudify.nodes.openstack.Server\n"
               "    properties:\n      client_config: &cloud {"
               + client + "}\n";
    }

    static QString statusOf(const Session &session)
    {
        return session.views().cloud->findChild<QLabel *>("cloudStatus")->text();
    }

    static QStringList wiresOf(const Session &session)
    {
        QStringList wires;
        for (const dsl::Node &node : session.document()->blueprint()->nodes) {
            for (const dsl::Relationship &each : node.relationships)
                wires.append(node.name + u' ' + each.type.section(u'.', -1) + u' ' + each.target);
        }
        wires.sort();
        return wires;
    }

private slots:
    void init() { useNoProxy(); }

    void theInspectorOffersWhatTheCloudHas()
    {
        const FreshUser user;
        FakeOpenStack cloud;
        cloud.add("images", "{name: alpine}");
        cloud.add("os-keypairs", "{name: laptop}");
        const QString network = cloud.add("networks", "{name: office}");
        const Session session(
            {writeFile(user.path("b/blueprint.yaml"),
                       serverWith(cloud.login()) + "  subnet: {type: cloudify.nodes.openstack.Subnet}\n")});
        QVERIFY(session.settle());
        QVERIFY(session.chooseMenu("View", "Go to the Cloud"));
        QCOMPARE(cloud.requests, QStringList());
        QVERIFY(clickButton(session.views().cloud, "Connect"));
        QVERIFY(eventually([&] { return statusOf(session) == u"Connected to demo at 127.0.0.1."; }));

        QVERIFY(session.clickNode("vm"));
        const auto complete = [&](const QString &field, const QString &start) {
            // Filling it in opens the sections that hide it.
            if (!session.fillIn("properties." + field, "x")
                || !session.clickInInspector("properties." + field))
                return false;
            pressKey(Qt::Key_A, Qt::ControlModifier);
            typeText(start + u'\t');
            return session.settle();
        };
        QVERIFY(complete("image", "alp"));
        QVERIFY(complete("flavor", "sm"));
        QVERIFY(complete("resource_config.key_name", "lap"));
        QVERIFY(session.clickNode("subnet"));
        QVERIFY(complete("resource_config.network_id", "0000"));
        const Value &properties = session.document()->blueprint()->nodes.find("vm")->properties;
        QCOMPARE(properties["image"], "alpine");
        QCOMPARE(properties["flavor"], "small");
        QCOMPARE(properties["resource_config"]["key_name"], "laptop");
        QCOMPARE(session.document()->blueprint()->nodes.find("subnet")->properties["resource_config"]
                                                                                  ["network_id"],
                 network);
    }

    void aDroppedResourceComesWiredAsItIs()
    {
        const FreshUser user;
        FakeOpenStack cloud;
        const QString network = cloud.add("networks", "{name: Office LAN}");
        const QString subnet = cloud.add("subnets", QString("{name: desks, network_id: '%1'}").arg(network));
        const QString router = cloud.add("routers", "{name: gate}");
        const QString server = cloud.add("servers", "{name: mail, status: ACTIVE}");
        const QString port =
            "{network_id: '%1', fixed_ips: [{subnet_id: '%2'}], device_id: '%3', device_owner: '%4'}";
        cloud.add("ports", port.arg(network, subnet, router, u"network:router_interface"));
        const QString card = cloud.add("ports", port.arg(network, subnet, server, u"compute:nova"));
        cloud.add("floatingips", QString("{floating_ip_address: 203.0.113.9, port_id: '%1'}").arg(card));
        qputenv("OS_CLIENT_CONFIG_FILE",
                writeFile(user.path("clouds.yaml"), "clouds: {lab: {" + cloud.login() + "}}").toUtf8());
        const auto restore = qScopeGuard([] { qunsetenv("OS_CLIENT_CONFIG_FILE"); });
        const Session session({writeFile(user.path("b/blueprint.yaml"), {})});
        QVERIFY(session.settle());
        QVERIFY(session.chooseMenu("View", "Go to the Cloud"));
        QWidget *panel = session.views().cloud;
        QVERIFY(eventually([&] { return panel->findChild<QComboBox *>()->count() == 2; }));
        QVERIFY(session.settle());
        QTest::keyClick(panel->findChild<QComboBox *>(), Qt::Key_Down);
        QCOMPARE(panel->findChild<QComboBox *>()->currentText(), "lab");
        QVERIFY(clickButton(panel, "Connect"));

        QListView *list = panel->findChildren<QListView *>().last();
        QVERIFY(eventually([&] { return list->isVisible(); }) && session.settle());
        QVERIFY(clickRow(list, "mail"));
        const QWidget *canvas = session.views().canvas->viewport();
        drag(list->viewport(), list->visualRect(list->currentIndex()).center(),
             list->viewport()->mapFromGlobal(canvas->mapToGlobal(canvas->rect().center())));
        QVERIFY(session.settle());
        QCOMPARE(wiresOf(session),
                 (QStringList{"desks contained_in office_lan", "desks subnet_connected_to_router gate",
                              "mail server_connected_to_port port", "port contained_in office_lan",
                              "port port_connected_to_subnet desks"}));
        QCOMPARE(session.document()->diagnostics().size(), 0);
        const Value mail = session.document()->blueprint()->nodes.find("mail")->properties;
        QCOMPARE(mail["use_external_resource"], true);
        QCOMPARE(mail["resource_config"]["id"], server);
        QCOMPARE(mail["client_config"]["kwargs"], yamlValue("cloud: lab"));

        QTest::mouseClick(panel->findChild<QLineEdit *>(), Qt::LeftButton);
        typeText("203.0\n");
        QVERIFY(session.settle());
        QCOMPARE(session.document()->blueprint()->nodes.size(), 6);
        QVERIFY(wiresOf(session).contains("floating_ip connected_to port"));
        QTest::mouseClick(panel->findChild<QLineEdit *>(), Qt::LeftButton);
        typeText("\n");
        QVERIFY(eventually([&] { return session.status().contains(u"as the node 'floating_ip'"); }));
        session.views().canvas->setFocus();
        pressKey(Qt::Key_Z, Qt::ControlModifier);
        pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(session.document()->text(), QString());
    }

    void saysWhyItCannotConnect_data()
    {
        QTest::addColumn<QByteArray>("password");
        QTest::addColumn<QString>("reason");
        QTest::newRow("wrong") << QByteArray("open-barley") << "were refused";
        QTest::newRow("input") << QByteArray("{get_input: unknown}") << "needs get_input unknown";
        QTest::newRow("secret") << QByteArray("{get_secret: cloud_password}") << "cloud_password";
    }

    void saysWhyItCannotConnect()
    {
        QFETCH(QByteArray, password);
        QFETCH(QString, reason);
        const FreshUser user;
        const FakeOpenStack cloud;
        const Session session({writeFile(user.path("b/blueprint.yaml"),
                                         serverWith(cloud.login().replace("open-sesame-1", password)))});
        QVERIFY(session.settle());
        QVERIFY(session.chooseMenu("View", "Go to the Cloud"));
        QVERIFY(clickButton(session.views().cloud, "Connect"));
        QVERIFY2(eventually([&] { return statusOf(session).contains(reason); }),
                 qPrintable(statusOf(session)));
    }
};

CYANO_TEST(CloudPanelTest)
#include "cloud_panel_test.moc"
