#pragma once

#include "tests/cli/deployments/project.h"

#include <QDir>

#include <csignal>
#include <grp.h>
#include <unistd.h>

namespace cyano::test {

/// A home folder in which a boot script runs as an unprivileged user.
class Machine
{
public:
    Machine()
    {
        // A cloud runs its scripts as root, for whom sudo changes nothing. The installer asks with
        // options, and is refused, so that it makes no service on this machine.
        addProgram("sudo", "case $1 in -*) exit 1 ;; esac; exec \"$@\"");
        addProgram("powershell.exe", "exec '" + qgetenv("CYANO_PWSH") + "' \"$@\"");
        QFile::setPermissions(m_home.path(), QFile::Permissions::fromInt(0x7777));
    }

    ~Machine()
    {
        if (const qint64 agent = agentProcess(); agent > 1 && isAlive(agent))
            ::kill(-pid_t(agent), SIGKILL);
    }

    QString home() const { return m_home.path(); }

    qint64 agentProcess() const
    {
        const QDir agents(m_home.filePath(".cyanotype"));
        QFile file(agents.filePath(agents.entryList(QDir::Dirs | QDir::NoDotAndDotDot).value(0) + "/pid"));
        return file.open(QIODevice::ReadOnly) ? file.readAll().simplified().split(' ').first().toLongLong()
                                              : 0;
    }

    Ran run(const QByteArray &script, const QString &shell = "/bin/bash", const QString &name = "boot")
    {
        QProcess process;
        process.setEnvironment({"HOME=" + home(), "PATH=" + m_home.filePath("bin") + ":/usr/bin:/bin"});
        process.setWorkingDirectory(home());
        process.setChildProcessModifier([] {
            constexpr uid_t nobody = 65534;
            if (::getuid() == 0
                && (::setgroups(0, nullptr) != 0 || ::setgid(nobody) != 0 || ::setuid(nobody) != 0))
                ::_exit(99);
        });
        process.start(shell, {writeFile(m_home.filePath(name), script)});
        return Project::finish(process);
    }

    /// As cloud-init runs `runcmd`.
    Ran runCloudConfig(const QByteArray &text)
    {
        QStringList commands;
        const Value config = yamlValue(QString::fromUtf8(text));
        for (const Value &command : config["runcmd"].list())
            commands.append(command.string());
        return run(commands.join(u'\n').toUtf8(), "/bin/sh");
    }

private:
    void addProgram(const QString &name, const QByteArray &line)
    {
        QFile::setPermissions(writeFile(m_home.filePath("bin/" + name), "#!/bin/sh\n" + line + '\n'),
                              QFile::Permissions::fromInt(0x7755));
    }

    QTemporaryDir m_home;
};

/// Empty if it does not come.
inline QByteArray awaitFile(const QString &path, const QProcess &writer)
{
    std::ignore = QTest::qWaitFor(
        [&] { return QFileInfo(path).size() > 0 || writer.state() == QProcess::NotRunning; }, patience);
    return QFileInfo::exists(path) ? readFile(path) : QByteArray();
}

inline Ran runProgram(const QString &program, const QStringList &arguments, const QString &folder = {})
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    return Project::finish(process);
}

} // namespace cyano::test
