#include "core/base/json.h"
#include "core/hosts/fleet/user_data.h"
#include "core/hosts/protocol/dialect.h"
#include "tests/cli/agents_support/hosted.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace cyano::test {

/// What is asked of the Task Scheduler, for which scheduler.ps1 stands in.
class SchedulerTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    /// The tasks that are registered once the code has run, or else what it printed.
    Value tasksAfter(const QByteArray &code) const
    {
        QProcess powerShell;
        powerShell.setProcessChannelMode(QProcess::MergedChannels);
        powerShell.setWorkingDirectory(m_folder.path());
        powerShell.start(qEnvironmentVariable("CYANO_PWSH"),
                         {"-NoProfile", "-File", sourcePath("tests/cli/agents_windows/scheduler.ps1"),
                          writeFile(m_folder.filePath("test.ps1"), code)});
        std::ignore = QTest::qWaitFor([&] { return powerShell.state() == QProcess::NotRunning; }, patience);
        const QByteArray printed = powerShell.readAll();
        const auto tasks = fromJson(printed);
        return tasks ? *tasks : Value(QString::fromUtf8(printed));
    }

private slots:
    void taskRunsAsTheUserOrSaysWhyNot_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QString>("account");
        QTest::addColumn<bool>("saysWhy");
        const QString own = R"(BOX\Admin S4U)";
        const QString system = "SYSTEM ServiceAccount";
        QTest::newRow("remote") << QByteArray("$User = 'Admin@example.com'") << own << false;
        QTest::newRow("installed by the user")
            << QByteArray("$User = 'admin'; $Address = 'a'") << own << false;
        QTest::newRow("installed by another")
            << QByteArray("$User = 'app'; $Address = 'a'") << system << true;
        QTest::newRow("no user") << QByteArray("$Address = 'a'") << system << false;
    }
    void taskRunsAsTheUserOrSaysWhyNot()
    {
        QFETCH(QByteArray, settings);
        QFETCH(QString, account);
        QFETCH(bool, saysWhy);
        writeFile(m_folder.filePath("settings.ps1"), settings);
        const Value tasks = tasksAfter(readFile(sourcePath("resources/agents/windows/common.ps1"))
                                       + readFile(sourcePath("resources/agents/windows/service.ps1"))
                                       + "Register-Task BOX\\Admin; Set-Content described (Get-Description)");
        const Value task = tasks.list().value(0);
        QVERIFY2(task.isMap(), toJson(tasks).constData());
        QCOMPARE(task["as"].string(), account);
        QCOMPARE(task["when"], yamlValue("[at startup, 'every 00:01:00']"));
        QCOMPARE(task["settings"], Value("priority 4, 255 restarts, limit 00:00:00, IgnoreNew"));
        const QByteArray described = readFile(m_folder.filePath("described"));
        QVERIFY(described.contains("\ttask\t"));
        QCOMPARE(described.contains("runs as SYSTEM: a task for app needs"), saysWhy);
    }

    /// cloudbase-init runs the parts in order, and no more of them once one has asked for a reboot.
    void installerRunsWhetherOrNotTheUsersPartReboots()
    {
        // It answers in no known protocol, so the installer gets no further than dialling.
        QTcpServer listener;
        QVERIFY(listener.listen(QHostAddress::LocalHost));
        int calls = 0;
        connect(&listener, &QTcpServer::newConnection, this, [&] {
            ++calls;
            listener.nextPendingConnection()->write("This is no TLS.\r\n");
        });
        const agents::DialBack dial{"127.0.0.1:" + QString::number(listener.serverPort()), "token"};
        const QByteArray all = agents::userDataWithInstaller("#ps1_sysnative\nexit 1001", true, dial);
        QByteArrayList parts;
        for (const QString &part : QString::fromUtf8(all).split("\n--cyanotype-").mid(1, 3))
            parts.append(part.section("\n\n", 1).toUtf8());
        QCOMPARE(parts.value(1), "#ps1_sysnative\nexit 1001");

        const Value task = tasksAfter(parts[0]).list().value(0);
        QCOMPARE(task["as"], Value("SYSTEM"));
        QCOMPARE(task["when"], yamlValue("[at startup]"));
        QCOMPARE(calls, 0);
        const QByteArray atBoot = "try { Invoke-Expression ([Text.Encoding]::Unicode.GetString("
                                  "[Convert]::FromBase64String('"
                                  + task["arguments"].string().section(u' ', -1).toLatin1()
                                  + "'))) } catch {}\n";
        QCOMPARE(tasksAfter(parts[0] + atBoot), yamlValue("[]"));
        QCOMPARE(calls, 1);
        QCOMPARE(tasksAfter(parts[0] + "try {\n" + parts[2] + "} catch {}"), yamlValue("[]"));
        QCOMPARE(calls, 2);
    }
};

CYANO_TEST(SchedulerTest)

} // namespace cyano::test

#include "scheduler_test.moc"
