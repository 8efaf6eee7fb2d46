#include "tests/e2e/session/session.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "ui/common/canvas/design_canvas.h"

#include <QProcess>

using namespace cyano;
using namespace cyano::test;

class OpenStackStackTest : public QObject
{
    Q_OBJECT

private slots:
    void isBuiltFromAnEmptyFileWithNoTypingInTheSource()
    {
        const FreshUser user;
        const QString path = writeFile(user.path("stack/blueprint.yaml"), {});
        const Session session({path});
        QVERIFY(session.settle());
        const auto add = [&](const QString &type, const QString &container = {}) {
            // Fitted and zoomed out, the canvas always has room.
            session.views().canvas->setFocus();
            typeText("f--");
            return session.dragIn(type.contains(u'.') ? type : "cloudify.nodes.openstack." + type, container);
        };

        QCOMPARE(add("Network"), "network");
        for (const QString &key : QStringList{"auth_url", "username", "password", "project_name"})
            QVERIFY2(session.fillIn("properties.client_config." + key, "{ get_secret: " + key + " }"),
                     qPrintable(key));
        QCOMPARE(add("Subnet", "network"), "subnet");
        QVERIFY(session.fillIn("properties.resource_config.cidr", "10.0.0.0/24"));
        QCOMPARE(add("Port", "network"), "port");
        QCOMPARE(add("Router"), "router");
        QCOMPARE(add("SecurityGroup"), "security_group");
        QCOMPARE(add("KeyPair"), "key_pair");
        QCOMPARE(add("FloatingIP"), "floating_ip");
        QCOMPARE(add("Server"), "server");
        QVERIFY(session.fillIn("properties.image", "debian-12"));
        QVERIFY(session.fillIn("properties.flavor", "m1.small"));
        QVERIFY(session.fillIn("properties.agent_config.install_method", "init_script"));
        const QString application = add("cloudify.nodes.ApplicationModule", "server");

        const std::initializer_list<std::tuple<QString, QString, QString>> wires{
            {"subnet", "router", "subnet_connected_to_router"},
            {"port", "subnet", "port_connected_to_subnet"},
            {"port", "security_group", "port_connected_to_security_group"},
            {"server", "port", "server_connected_to_port"},
            {"server", "key_pair", "server_connected_to_keypair"},
            {"server", "floating_ip", "server_connected_to_floating_ip"}};
        for (const auto &[source, target, type] : wires) {
            session.views().canvas->setFocus();
            typeText("f");
            QVERIFY2(session.wire(source, target), qPrintable(type));
            const dsl::Relationship &made =
                session.document()->blueprint()->nodes.find(source)->relationships.last();
            QCOMPARE(made.type, "cloudify.relationships.openstack." + type);
            QCOMPARE(made.target, target);
        }

        const dsl::Blueprint &built = *session.document()->blueprint();
        QCOMPARE(built.nodes.size(), 9);
        QCOMPARE(built.nodes.find(application)->host, "server");
        QCOMPARE(built.nodes.find("port")->container, "network");
        QCOMPARE(built.nodes.find("server")->properties["client_config"]["password"],
                 yamlValue("get_secret: password"));
        for (const Diagnostic &problem : built.diagnostics)
            QFAIL(qPrintable(problem.message() + u'\n' + session.document()->text()));

        pressKey(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(path), session.document()->text().toUtf8());
        QProcess validate;
        validate.start(programPath("cyano"), {"validate", "--offline", "--format", "json", path});
        QVERIFY(validate.waitForFinished(patienceMs));
        QCOMPARE(validate.exitCode(), 0);
        QVERIFY(!validate.readAllStandardOutput().contains("\"warning\""));
    }
};

CYANO_TEST(OpenStackStackTest)
#include "openstack_stack_test.moc"
