#include "tests/cli/agents_support/hosted.h"

namespace cyano::test {

const bool onWindows = true;

class WindowsTest : public QObject
{
    Q_OBJECT

private slots:
    void logsInOverHttpsWithBasic()
    {
        Hosted host(
            {.extra = "{protocol: https, transport: basic}", .serverOptions = {"--https", "--basic"}});
        VERIFY_EXIT(host.install(), 0);
        QVERIFY(host.isWaiting());
    }

    void takesThePasswordThatItsCloudMade()
    {
        Hosted host(
            {.config = "{password: wrong}",
             .vm = "interfaces: {cloudify.interfaces.lifecycle: {create: {implementation: boot.sh, executor: "
                   "central_deployment_agent, inputs: {made: {get_secret: password}}}}}"});
        host.project().write("boot.sh", "ctx instance runtime-properties password \"$made\"");
        VERIFY_EXIT(host.install(), 0);
        QCOMPARE(host.state(), "connected");
    }

    void wrongPasswordIsNamed()
    {
        Hosted host({.config = "{password: wrong}"});
        VERIFY_FAILS(host.install(), "'Port reachable'", "password");
    }

    /// PowerShell 7 would run them without complaint.
    void usesNothingNewerThanVersion5()
    {
        QProcess check;
        check.setProcessChannelMode(QProcess::MergedChannels);
        check.start(qEnvironmentVariable("CYANO_PWSH"),
                    {"-NoProfile", "-File", sourcePath("tests/cli/agents_windows/newer_syntax.ps1"),
                     sourcePath("resources/agents")});
        QVERIFY(check.waitForFinished(patience));
        QCOMPARE(check.readAll(), QByteArray("2 files\n"));
    }
};

CYANO_TEST(WindowsTest)

} // namespace cyano::test

#include "windows_test.moc"
