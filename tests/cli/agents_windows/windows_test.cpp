#include "tests/cli/agents_support/hosted.h"

#include <QDir>
#include <QTcpServer>

namespace cyano::test {

const bool onWindows = true;

class WindowsTest : public QObject
{
    Q_OBJECT

    static QString powerShellHome()
    {
        QProcess ask;
        ask.start(qEnvironmentVariable("CYANO_PWSH"), {"-NoProfile", "-Command", "$PSHOME"});
        ask.waitForFinished(patience);
        return QString::fromUtf8(ask.readAll()).trimmed();
    }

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
        // Each would otherwise bring the account closer to being locked.
        for (int again = 0; again < 5; ++again)
            VERIFY_FAILS(host.project().start("install"), "password rejected");
        QVERIFY(host.winRm().log().count("rejected") <= 3);
    }

    void eventLogHoldsNoSecret_data() { addMethods(); }
    void eventLogHoldsNoSecret()
    {
        QFETCH(QByteArray, method);
        // PowerShell takes its log level only from its own folder.
        const QTemporaryDir folder;
        QCOMPARE(QProcess::execute("cp", {"-r", powerShellHome(), folder.filePath("pwsh")}), 0);
        writeFile(folder.filePath("pwsh/powershell.config.json"),
                  "{\"LogLevel\": \"Verbose\", \"PowerShellPolicies\": "
                  "{\"ScriptBlockLogging\": {\"EnableScriptBlockLogging\": true}}}");
        const QByteArray usual = qgetenv("CYANO_PWSH");
        const QString logging = writeFile(
            folder.filePath("logging"),
            QString(
                "#!/bin/sh\nLD_PRELOAD='%1/syslog_to_file.so' CYANO_TEST_SYSLOG='%2/events' exec '%2/pwsh/pwsh' \"$@\"")
                .arg(QCoreApplication::applicationDirPath(), folder.path())
                .toUtf8());
        QFile::setPermissions(logging, QFile::ReadOwner | QFile::ExeOwner);
        qputenv("CYANO_PWSH", logging.toUtf8());
        Hosted host(
            {.method = method,
             .operation = ", inputs: {token: {get_secret: token}, process: {args: [{get_secret: token}]}}"});
        qputenv("CYANO_PWSH", usual);

        const QByteArray secret = "made-up-Passw0rd-of-some-length";
        host.project().environment.insert("CYANO_SECRET_token", QString::fromUtf8(secret));
        host.project().write("plain.txt", secret);
        host.project().write("page.j2", "{{ word }}");
        host.setScript({}, "$proofOfLogging = $env:token, $args[0]\n"
                           "ctx instance runtime-properties kept $env:token\n"
                           "$proofOfLogging += ctx instance runtime-properties kept\n"
                           "$proofOfLogging += Get-Content (ctx download-resource plain.txt)\n"
                           "$given = '@' + (ConvertTo-Json @{template_variables = @{word = $env:token}})\n"
                           "ctx download-resource-and-render page.j2 $HOME/page $given\n"
                           "Set-Content $HOME/seen ($proofOfLogging + (Get-Content $HOME/page))");
        VERIFY_EXIT(host.install(), 0);
        QCOMPARE(readFile(host.home("seen")), QByteArray(secret + '\n').repeated(5));

        const QByteArray events = readFile(folder.filePath("events"));
        QVERIFY(events.contains("$proofOfLogging") && events.contains("Send-Answer ("));
        QByteArrayList secrets{secret, host.winRm().password().toUtf8()};
        if (method != "remote")
            secrets.append(readFile(host.agentFolder() + "/credential"));
        // In base64 too, however deep.
        static const QRegularExpression encoded("[A-Za-z0-9+/]{16,}");
        for (QByteArrayList texts{events}; !texts.isEmpty();) {
            const QByteArray text = texts.takeLast();
            for (const QByteArray &each : std::as_const(secrets))
                QVERIFY2(!text.contains(each), each.constData());
            for (const QRegularExpressionMatch &match : encoded.globalMatch(QString::fromLatin1(text)))
                texts.append(QByteArray::fromBase64(match.captured().toLatin1()));
        }
    }

    void pwshRunsTheScriptWhenAsked()
    {
        const QString path = powerShellHome() + ":/usr/bin:/bin";
        Hosted host(
            {.extra = "{basedir: 'Program Files'}",
             .operation = ", inputs: {process: {command_prefix: pwsh -NoProfile -Command, env: {PATH: '"
                          + path.toUtf8() + "'}}}"});
        host.setScript({}, "Set-Content $HOME/line ([Environment]::CommandLine); exit 7");
        VERIFY_FAILS(host.install(), "exited with status 7");
        const QByteArray line = readFile(host.home("line"));
        QVERIFY2(line.contains("-NoProfile -File") && line.contains("app.ps1"), line.constData());
    }

    /// Windows PowerShell would take the program for failed if its errors were redirected.
    void errorsAreHiddenWithoutRedirecting()
    {
        Hosted host({.operation = ", inputs: {process: {log_stderr: false}}"});
        host.setScript({}, "Copy-Item $env:CYANO_JOB/run.ps1 $HOME; sh -c 'echo shown; echo grumble >&2'");
        VERIFY_EXIT(host.install(), 0);
        QVERIFY(host.project().log().contains("shown") && !host.project().log().contains("grumble"));
        QVERIFY(!readFile(host.home("run.ps1")).contains("2>"));
    }

    void scriptRebootsItsHost()
    {
        Hosted host({});
        host.setScript({}, "ctx reboot 'Write-Output refused; exit 5'");
        VERIFY_FAILS(host.install(), "could not be rebooted", "refused");

        host.setScript({}, "ctx reboot 'Set-Content $HOME/trace $PSScriptRoot'");
        VERIFY_EXIT(host.uninstall(), 0);
        const auto install = host.beginInstall();
        QTRY_VERIFY_WITH_TIMEOUT(host.isWaiting() && readFile(host.home("trace")).endsWith('\n'), patience);
        const QString job = QString::fromUtf8(readFile(host.home("trace")).trimmed());
        writeFile(job + "/boot", "an earlier boot");
        QCOMPARE(QProcess::execute("sh", {"-c", "kill -KILL $(cat \"$0\")", job + "/pid"}), 0);
        const Ran ran = Project::finish(*install);
        VERIFY_EXIT(ran, 0);
        QVERIFY2(ran.err.contains("has rebooted"), ran.said());
    }

    void agentMovesAndShowsItsLog()
    {
        Hosted host({.method = "provided"});
        const Project &project = host.project();
        QTcpServer finder;
        QVERIFY(finder.listen(QHostAddress::LocalHost));
        const QString port = QString::number(finder.serverPort());
        finder.close();
        VERIFY_EXIT(project.run({"agents", "address", "127.0.0.1:" + port}), 0);
        VERIFY_EXIT(host.install(), 0);
        QCOMPARE(host.agent()["folder"].string(), host.agentFolder());

        // Nothing forwards the first to the second.
        VERIFY_EXIT(
            project.run({"agents", "address", "127.0.0.2:" + port + "@127.0.0.3", "127.0.0.4:" + port}), 0);
        VERIFY_EXIT(project.run({"agents", "move"}), 0);
        VERIFY_EXIT(project.start("execute_operation", {"operation=upkeep.run"}), 0);
        const QString log = project.run({"agents", "logs", "-d", "demo"}).out;
        QVERIFY2(log.contains("Connected to 127.0.0.4:"), qPrintable(log));
    }

    void missingPythonIsNamed()
    {
        Hosted host({.config = "{env: {CYANO_PYTHON: absent}}",
                     .rest = "  tool:\n    type: cloudify.nodes.Root\n"
                             "    relationships: [{type: cloudify.relationships.contained_in, target: vm}]\n"
                             "    interfaces: {cloudify.interfaces.lifecycle: {create: tool.py}}"});
        host.project().write("tool.py", "pass");
        VERIFY_FAILS(host.install(), "has no Python", "CYANO_PYTHON");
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
        QCOMPARE(check.readAll(), QByteArray("8 files\n"));
    }
};

CYANO_TEST(WindowsTest)

} // namespace cyano::test

#include "windows_test.moc"
