#include "tests/cli/cloudstack/stack.h"
#include "tests/cli/deployments/desktop.h"

#include <QUrl>

#include <csignal>

namespace cyano::test {

namespace {

const QStringList uninstallation = {"executions", "start", "uninstall", "-d", "demo"};

/// By job.
QMap<QString, qint64> pollsOf(CloudStackServer &cloud)
{
    QMap<QString, qint64> polls;
    for (const Value &job : cloud.pending())
        polls.insert(job["id"].string(), job["polls"].toInteger());
    return polls;
}

/// Until the command ends, or has asked about every pending job since `before`.
bool waitsForJobs(QProcess &command, CloudStackServer &cloud, const QMap<QString, qint64> &before = {})
{
    return QTest::qWaitFor(
        [&] {
            const QMap<QString, qint64> polls = pollsOf(cloud);
            const auto isAskedAbout = [&](const QString &job) { return polls[job] > before[job]; };
            return command.state() == QProcess::NotRunning || command.waitForFinished(50)
                   || (!polls.isEmpty() && std::ranges::all_of(polls.keys(), isAskedAbout));
        },
        patience);
}

void killRunner(QProcess &command)
{
    if (const qint64 runner = runnerOf(command))
        ::kill(pid_t(runner), SIGKILL);
    Project::finish(command);
}

} // namespace

class CloudStackFaultsTest : public QObject
{
    Q_OBJECT

    /// Of an install and an uninstall that nothing disturbs.
    QStringList m_made;
    QStringList m_changes;

private slots:
    void initTestCase()
    {
        Stack stack;
        VERIFY_EXIT(stack.install(), 0);
        m_made = kindsIn(stack.cloud);
        VERIFY_EXIT(stack.uninstall(), 0);
        m_changes = stack.cloud.changes();
    }

    void resumeWaitsForTheJobsOfAKilledRunner()
    {
        Stack stack;
        stack.cloud.set("{hold: ['*']}");
        for (const QStringList &workflow : {Project::installation, uninstallation}) {
            std::unique_ptr<QProcess> command = stack.launch(workflow);
            int kills = 0;
            while (waitsForJobs(*command, stack.cloud) && command->state() == QProcess::Running) {
                killRunner(*command);
                ++kills;
                const QMap<QString, qint64> polls = pollsOf(stack.cloud);
                command = stack.launch(stack.resumption());
                QVERIFY(waitsForJobs(*command, stack.cloud, polls));
                stack.cloud.release();
            }
            VERIFY_EXIT(Project::finish(*command), 0);
            QVERIFY(kills >= 5);
            QCOMPARE(kindsIn(stack.cloud), workflow == uninstallation ? QStringList() : m_made);
        }
        QCOMPARE(stack.cloud.changes(), m_changes);
    }

    void uninstallWaitsForTheJobsOfAKilledInstall()
    {
        Stack stack;
        stack.cloud.set("{hold: [deployVirtualMachine, createVpnCustomerGateway]}");
        const auto install = stack.launch(Project::installation);
        QTRY_COMPARE_WITH_TIMEOUT(
            stack.cloud.calls().filter(QRegularExpression("^deploy|createVpnCust")).size(), 4, patience);
        QVERIFY(waitsForJobs(*install, stack.cloud));
        killRunner(*install);
        const QMap<QString, qint64> polls = pollsOf(stack.cloud);
        const auto uninstall = stack.launch(uninstallation);
        QVERIFY(waitsForJobs(*uninstall, stack.cloud, polls));
        stack.cloud.release();
        VERIFY_EXIT(Project::finish(*uninstall), 0);
        QCOMPARE(stack.cloud.leftovers(), QStringList());
    }

    void everyKindOfJobFailsOnce()
    {
        Stack stack;
        stack.cloud.set("{fail: ['*']}");
        for (const QStringList &workflow : {Project::installation, uninstallation}) {
            Ran ran = stack.run(workflow);
            for (int failures = 0; ran.status != 0 && failures < 20; ++failures) {
                VERIFY_FAILS(ran, "The hypervisor is out of order for", "(error 530)");
                ran = stack.run(stack.resumption());
            }
            VERIFY_EXIT(ran, 0);
            QCOMPARE(kindsIn(stack.cloud), workflow == uninstallation ? QStringList() : m_made);
        }
        QVERIFY(stack.cloud.refusals().size() > 25);
    }

    void uninstallFollowsAFailedJob()
    {
        Stack stack;
        stack.cloud.set(
            "{fail: [deployVirtualMachine, createVpnConnection, createPortForwardingRule, attachVolume]}");
        VERIFY_FAILS(stack.install(), "out of order for deployVirtualMachine");
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(stack.cloud.leftovers(), QStringList());
    }

    void lostRepliesAndOutagesDoubleNothing()
    {
        Stack stack;
        stack.cloud.set("{drop_reply: ['*'], unavailable: [listZones, queryAsyncJobResult, createNetwork, "
                        "startVirtualMachine, deleteVolume], job_seconds: 0.1}");
        VERIFY_EXIT(stack.install(), 0);
        QCOMPARE(kindsIn(stack.cloud), m_made);
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(stack.cloud.leftovers(), QStringList());
        QCOMPARE(stack.cloud.changes(), m_changes);
    }

    void aPasswordLostWithItsReplyIsMadeAgain()
    {
        Desktop desktop;
        QVERIFY(desktop.startKeyring(true));
        Stack stack(
            "\n  net: {type: Net}\n  vm: {type: Machine, relationships: [{type: cloudify.relationships.depends_on, target: net}],"
            " properties: {server: {image_id: Windows 2022, size: Large Instance, use_password: true}}}");
        stack.environment.insert("DBUS_SESSION_BUS_ADDRESS", desktop.address());
        stack.cloud.set("{drop_reply: [deployVirtualMachine]}");
        VERIFY_EXIT(stack.install(), 0);
        QCOMPARE(stack.cloud.all("virtualmachine").value(0)["state"], Value("Running"));
        QVERIFY(stack.runtime("vm")["password"].string().contains("$$ 'w"));
        QCOMPARE(stack.filesWith("$$ 'w"), QStringList());
    }

    void aUserWhoMayNotExpungeIsTold()
    {
        Stack stack(
            "\n  net: {type: Net}\n  vm: {type: Machine, relationships: [{type: cloudify.relationships.depends_on, target: net}]}");
        stack.cloud.set("{may_expunge: false}");
        VERIFY_EXIT(stack.install(), 0);
        VERIFY_FAILS(stack.uninstall(), "The machine is only destroyed", "until CloudStack has expunged it");
        QCOMPARE(stack.cloud.calls().count("destroyVirtualMachine"), 1);
        const Value machine = stack.cloud.all("virtualmachine").value(0);
        QCOMPARE(machine["state"], Value("Destroyed"));
        stack.cloud.set("{may_expunge: true}");
        stack.cloud.call("destroyVirtualMachine", "{expunge: true, id: " + machine["id"].string() + '}');
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(stack.cloud.leftovers(), QStringList());
    }

    void aMachineThatCouldNotBeMadeAgainIsNotDestroyed()
    {
        Stack stack(
            "\n  net: {type: Net}\n  vm: {type: Machine, relationships: [{type: after, target: net}]}");
        stack.cloud.set("{may_expunge: false}");
        VERIFY_EXIT(stack.install(), 0);
        const QString broken = "node_instance_id=" + stack.instance("vm")["id"].string();
        VERIFY_FAILS(stack.start("heal", {broken, "force_reinstall=true"}), "cannot be replaced",
                     "Nothing was run");
        VERIFY_FAILS(stack.start("heal", {broken}), "cannot be replaced");
        QCOMPARE(table(stack.cloud.all("virtualmachine"), "state"), {"Running"});
    }

    void aRoleThatMayNotExpungeStillUninstalls()
    {
        Stack stack("\n  vm: {type: Machine, properties: {network: {default_security_group: theirs}}}");
        stack.cloud.call("createSecurityGroup", "{name: theirs}");
        stack.cloud.set("{role_may_expunge: false}");
        VERIFY_EXIT(stack.install(), 0);
        const Ran uninstalled = stack.uninstall();
        VERIFY_EXIT(uninstalled, 0);
        QVERIFY(uninstalled.err.contains("The machine is only destroyed"));
        QCOMPARE(stack.cloud.all("virtualmachine").value(0)["state"], Value("Destroyed"));
    }

    void noKeyOrSignatureIsKept()
    {
        Stack stack("\n  net: {type: Net}");
        const QString secret = stack.environment.value("CS_API_SECRET");
        stack.environment.insert("CS_API_SECRET", "not-" + secret);
        stack.cloud.set("{unavailable: ['*']}");
        const Ran refused = stack.install();
        VERIFY_FAILS(refused, "unable to verify user credentials", "(error 401)");
        QCOMPARE(stack.cloud.signatures().size(), 2);
        stack.environment.insert("CS_API_SECRET", secret);
        const Ran resumed = stack.install();
        VERIFY_EXIT(resumed, 0);

        const QString said = refused.err + resumed.err + stack.log();
        for (const QString &hidden : stack.cloud.signatures() + QStringList(secret)) {
            for (const QByteArray &spelling : {hidden.toUtf8(), QUrl::toPercentEncoding(hidden)}) {
                QVERIFY(!said.contains(QString::fromUtf8(spelling)));
                QCOMPARE(stack.filesWith(spelling), QStringList());
            }
        }
    }

private:
    /// Without the names, which differ from one deployment to the next.
    static QStringList kindsIn(CloudStackServer &cloud)
    {
        return cloud.leftovers().replaceInStrings(QRegularExpression(" .*"), QString());
    }
};

CYANO_TEST(CloudStackFaultsTest)

} // namespace cyano::test

#include "faults_test.moc"
