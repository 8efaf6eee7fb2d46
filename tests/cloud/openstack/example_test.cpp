#include "tests/e2e/session/session.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/canvas_points.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/common/theme/theme.h"
#include "ui/console/pages/console.h"
#include "ui/designer/palette/cloud_panel.h"

#include <QDialog>
#include <QListView>
#include <QProcess>

using namespace cyano;
using namespace cyano::test;

/// Against the cloud that the OS_* variables name. With CYANO_PICTURES, it leaves pictures in that folder.
class OpenStackExampleTest : public QObject
{
    Q_OBJECT

    FreshUser m_user;

    static void shoot(const Session &session, const QString &name)
    {
        if (const QString folder = qEnvironmentVariable("CYANO_PICTURES"); !folder.isEmpty()) {
            QTest::qWait(500);
            QVERIFY(session.window()->grab().save(QDir(folder).filePath(name + ".png")));
        }
    }

    static bool succeeds(const QStringList &arguments)
    {
        QProcess command;
        command.start(programPath("cyano"), arguments);
        constexpr int patience = 600'000;
        return QTest::qWaitFor([&] { return command.state() == QProcess::NotRunning; }, patience)
               && command.exitCode() == 0;
    }

private slots:
    void deploysFromTheWindowAndCanBeBorrowed()
    {
        qputenv("CYANO_SECRET_openstack_password", qgetenv("OS_PASSWORD"));
        const Session session;
        QVERIFY(session.clickWelcomeCard("OpenStack"));
        QVERIFY(session.settle());
        QCOMPARE(session.document()->diagnostics().size(), 0);
        QVERIFY(clickButton(session.window(), "Deploy"));
        QVERIFY(session.dialog());
        const QMap<QString, QString> inputs = {
            {"auth_url", qEnvironmentVariable("OS_AUTH_URL")},
            {"username", qEnvironmentVariable("OS_USERNAME")},
            {"project", qEnvironmentVariable("OS_PROJECT_NAME")},
            {"domain", qEnvironmentVariable("OS_USER_DOMAIN_NAME", "Default")},
            {"image", qEnvironmentVariable("CYANO_TEST_IMAGE", "testcloud-linux")},
            {"flavor", qEnvironmentVariable("CYANO_TEST_FLAVOR", "m1.tiny")},
            {"external_network", qEnvironmentVariable("CYANO_TEST_NETWORK", "public")}};
        for (const auto &[name, value] : inputs.asKeyValueRange()) {
            QTest::mouseClick(session.dialog()->findChild<QWidget *>(name), Qt::LeftButton);
            pressKey(Qt::Key_A, Qt::ControlModifier);
            typeText(value);
        }
        QVERIFY(session.answer("Deploy"));
        const auto stateOf = [&](const QString &node) {
            return statusOn(session.window()->console()->canvas(), node).state;
        };
        QVERIFY(eventually([&] { return stateOf("subnet") == ui::RunState::Done; }));
        shoot(session, "installing");
        QVERIFY(session.waitForRun(1));
        QCOMPARE(session.deployment().executions.last().error, QString());

        const auto started = [&](const QString &node) {
            const auto &instances = session.deployment().instances;
            return Value(std::ranges::find(instances, node, &model::Instance::node)->runtimeProperties);
        };
        // A second deployment borrows the first, wired as the cloud says, and leaves it as it was.
        {
            const QString path = writeFile(m_user.path("borrower/blueprint.yaml"), {});
            const Session borrower({path});
            QVERIFY(borrower.settle());
            QVERIFY(borrower.chooseMenu("View", "Go to the Cloud"));
            shoot(borrower, "unconnected");
            QVERIFY(clickButton(borrower.views().cloud, "Connect"));
            QListView *list = borrower.views().cloud->findChildren<QListView *>().last();
            QVERIFY(eventually([&] { return list->isVisible(); }) && borrower.settle());
            for (const Value &title : {started("data")["name"], started("address")["floating_ip_address"]}) {
                QVERIFY(clickRow(list, title.string()));
                QCOMPARE(list->currentIndex().data().toString(), title.string());
                pressKey(Qt::Key_Return);
                QVERIFY(borrower.settle());
            }
            typeText("f");
            shoot(borrower, "borrowing");
            QCOMPARE(borrower.document()->blueprint()->nodes.size(), 10);
            pressKey(Qt::Key_S, Qt::ControlModifier);
            QVERIFY(eventually([&] { return !borrower.window()->isWindowModified(); }));
            QVERIFY(succeeds({"install", path, "-d", "borrower"}));
            QVERIFY(succeeds({"uninstall", "borrower"}));
        }
        QVERIFY(succeeds({"executions", "start", "check_status", "-d", "openstack"}));

        writeFile(
            m_user.path("other.yaml"),
            "tosca_definitions_version: cloudify_dsl_1_4\n"
            "imports: [cloudify/types/types.yaml, 'plugin:cloudify-openstack-plugin']\n"
            "node_templates:\n  same: {type: cloudify.nodes.openstack.Router, interfaces: "
            "{cloudify.interfaces.lifecycle: {configure: {implementation: "
            "openstack.openstack_plugin.resources.network.router.update, inputs: {args: {name: renamed}}}}}, "
            "properties: {use_external_resource: true, resource_config: {id: "
                + started("router")["id"].string().toUtf8() + "}}}");
        QVERIFY(succeeds({"install", m_user.path("other.yaml"), "-d", "meddler"}));
        QVERIFY(succeeds({"executions", "start", "check_drift", "-d", "openstack"}));
        QVERIFY(eventually([&] { return stateOf("router") == ui::RunState::Drifted; }));
        // The window may still be showing the middle of that run.
        QTRY_COMPARE_WITH_TIMEOUT(stateOf("server"), ui::RunState::Done, patienceMs);
        ui::Theme::instance()->setMode(ui::Theme::Mode::Dark);
        QVERIFY(session.clickNode("key"));
        shoot(session, "drifted");
    }

    void cleanup() { QVERIFY(succeeds({"uninstall", "openstack"})); }
};

CYANO_TEST(OpenStackExampleTest)
#include "example_test.moc"
