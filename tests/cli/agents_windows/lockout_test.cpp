#include "tests/cli/agents_support/hosted.h"

namespace cyano::test {

class LockoutTest : public QObject
{
    Q_OBJECT

private slots:
    void rejectedLoginIsNotRepeatedUnasked()
    {
        Hosted host({});
        VERIFY_EXIT(host.install(), 0);
        Project &project = host.project();
        VERIFY_FAILS(project.run({"agents", "ssh", "-d", "demo", host.agent()["node_instance_id"].string()}),
                     "WinRM");
        project.environment.insert("CYANO_SECRET_password", "expired");
        QCOMPARE(host.state(), "lost");

        project.environment.insert("CYANO_SECRET_password", host.winRm().password());
        const QString heard = host.winRm().log();
        QVERIFY(host.agent()["problem"].string().contains("until you validate it"));
        QCOMPARE(host.winRm().log(), heard);
        VERIFY_EXIT(project.run({"agents", "validate", "-d", "demo"}), 0);
        QCOMPARE(host.state(), "connected");
    }
};

CYANO_TEST(LockoutTest)

} // namespace cyano::test

#include "lockout_test.moc"
