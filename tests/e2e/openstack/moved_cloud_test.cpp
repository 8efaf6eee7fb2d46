#include "tests/cli/openstack/fake_openstack.h"
#include "tests/e2e/session/console_user.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QDialog>

using namespace cyano;
using namespace cyano::test;

class MovedCloudTest : public QObject
{
    Q_OBJECT

    static QString write(const FreshUser &home, const FakeOpenStack &cloud)
    {
        qputenv("CYANO_SECRET_address", cloud.authUrl().toUtf8());
        const QByteArray login =
            cloud.login().replace('\'' + cloud.authUrl().toUtf8() + '\'', "{get_secret: address}");
        return writeFile(
            home.path("net/blueprint.yaml"),
            "tosca_definitions_version: cloudify_dsl_1_4\n"
            "imports: [cloudify/types/types.yaml, 'plugin:cloudify-openstack-plugin']\n"
            "node_templates:\n  net:\n    type: cloudify.nodes.openstack.Network\n"
            "    properties: {resource_config: {name: office}, client_config: {"
                + login
                + "}}\n"
                  "  gate:\n    type: cloudify.nodes.Root\n"
                  "    relationships: [{type: cloudify.relationships.depends_on, target: net}]\n"
                  "    interfaces: {cloudify.interfaces.lifecycle: {create: gate.sh}}\n"
                  "  late:\n    type: cloudify.nodes.openstack.Network\n"
                  "    relationships: [{type: cloudify.relationships.depends_on, target: gate}]\n"
                  "    properties: {resource_config: {name: late}, client_config: {"
                + login + "}}\n");
    }

    static void move(const FakeOpenStack &cloud)
    {
        qputenv("CYANO_SECRET_address", cloud.url("/moved/v3").toUtf8());
    }

private slots:
    void init() { useNoProxy(); }
    void cleanup() { qunsetenv("CYANO_SECRET_address"); }

    void aWorkflowsDialogAcceptsIt()
    {
        const FreshUser home;
        const FakeOpenStack cloud;
        writeFile(home.path("net/gate.sh"), "true\n");
        const ConsoleUser user({write(home, cloud)});
        QVERIFY(user.deploy() && user.waitForRun(1) && cloud.namesIn("networks").contains("office"));
        move(cloud);
        QVERIFY(clickButton(user.window(), "Uninstall") && user.answer("Details"));
        QVERIFY2(user.dialogText().contains("really moved") && !user.dialogText().contains("--"),
                 qPrintable(user.dialogText()));
        QVERIFY(user.answer("The cloud has moved") && user.answer("Uninstall") && user.waitForRun(2));
        QVERIFY(!cloud.namesIn("networks").contains("office"));
    }

    void anUpdateAcceptsIt()
    {
        const FreshUser home;
        const FakeOpenStack cloud;
        writeFile(home.path("net/gate.sh"), "true\n");
        const QString path = write(home, cloud);
        const ConsoleUser user({path});
        QVERIFY(user.deploy() && user.waitForRun(1) && cloud.namesIn("networks").contains("late"));
        move(cloud);
        QVERIFY(clickButton(user.window(), "Design") && user.settle() && user.clickNode("late")
                && user.press(Qt::Key_Delete) && user.settle());
        QVERIFY(clickButton(user.window(), "Update") && user.answer("Save and Preview"));
        QVERIFY(user.answer("The cloud has moved"));
        const QString late =
            std::ranges::find(user.deployment().instances, QString("late"), &model::Instance::node)->id;
        QVERIFY(user.answer("Update and Destroy " + late) && user.waitForRun(2));
        QVERIFY(!cloud.namesIn("networks").contains("late") && cloud.namesIn("networks").contains("office"));
    }

    void aRetryAsksFirst()
    {
        const FreshUser home;
        const FakeOpenStack cloud;
        writeFile(home.path("net/gate.sh"), "#!/bin/bash\nehco open\n");
        const ConsoleUser user({write(home, cloud)});
        QVERIFY(user.deploy() && user.waitForRun(1) && !cloud.namesIn("networks").contains("late"));
        move(cloud);
        writeFile(home.path("net/gate.sh"), "true\n");
        QVERIFY(clickButton(user.window(), "Show Why") && clickButton(user.window(), "Retry with My Edits"));
        QVERIFY(user.answer("The Cloud Has Moved…"));
        QVERIFY(user.answer("Go On There"));
        QVERIFY(user.nodeShows("late", "Started") && user.waitForRun(1));
        QVERIFY(cloud.namesIn("networks").contains("late"));
    }

    void aResumeAsksFirst()
    {
        const FreshUser home;
        const FakeOpenStack cloud;
        writeFile(home.path("net/gate.sh"), "test -e '" + home.path("open").toUtf8() + "'\n");
        const ConsoleUser user({write(home, cloud)});
        QVERIFY(user.deploy() && user.waitForRun(1) && !cloud.namesIn("networks").contains("late"));
        move(cloud);
        writeFile(home.path("open"), {});
        QVERIFY(clickButton(user.window(), "Resume") && user.answer("The Cloud Has Moved…")
                && user.answer("Go On There"));
        QVERIFY(user.nodeShows("late", "Started") && user.waitForRun(1));
        QVERIFY(cloud.namesIn("networks").contains("late"));
    }
};

CYANO_TEST(MovedCloudTest)
#include "moved_cloud_test.moc"
