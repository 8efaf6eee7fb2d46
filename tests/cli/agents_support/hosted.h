#pragma once

#include "tests/cli/deployments/project.h"
#include "tests/fixtures/ssh_server.h"
#include "tests/fixtures/winrm_server.h"

namespace cyano::test {

/// Whether this program's hosts run PowerShell behind the WinRM mock, rather than sh behind sshd.
extern const bool onWindows;

/// A host on loopback, and a project with the compute node `vm` that is that host. The node `app` in it runs
/// one script for `create`, and again for `upkeep.run`.
class Hosted
{
public:
    struct Options
    {
        QByteArray method = "remote";
        /// YAML maps, laid over the usual `agent_config` and its `extra`.
        QString config = "{}";
        QString extra = "{}";
        /// More keys of the operation, each starting with a comma.
        QByteArray operation;
        /// More keys of `vm`, and more nodes or sections.
        QByteArray vm;
        QByteArray rest;
        QStringList serverOptions;
    };

    explicit Hosted(const Options &options);
    ~Hosted();

    Project &project() { return *m_project; }
    SshServer &ssh() { return *m_ssh; }
    WinRmServer &winRm() { return *m_winRm; }
    QString home(const QString &relative = {}) const;
    /// Takes the one in this program's language.
    void setScript(const QByteArray &sh, const QByteArray &powerShell);
    /// It adds `ran` to `trace` in the host's home, prints `before`, waits for a file `go` there, and prints
    /// `after`.
    void setWaitingScript();
    bool isWaiting() const { return QFileInfo::exists(home("trace")); }
    void letGo() const { writeFile(home("go"), {}); }

    /// For the method `provided`, it also runs on the host the command that is printed.
    std::unique_ptr<QProcess> beginInstall();
    Ran install() { return Project::finish(*beginInstall()); }
    Ran uninstall() { return m_project->run({"uninstall", "demo"}); }
    transport::RemoteOutput runOnHost(const QString &line, const QByteArray &input = {});

    /// As `cyano agents list` has it.
    Value agent() const;
    QString state() const { return agent()["state"].string(); }
    Value properties() const { return m_project->instance("app")["runtime_properties"]; }
    QString agentFolder() const;
    qint64 agentProcess() const;
    /// 0 if there is none.
    qint64 listenerProcess() const;
    /// The command lines of what runs on the host.
    QByteArrayList hostProcesses() const;

private:
    QByteArray m_method;
    std::unique_ptr<SshServer> m_ssh;
    std::unique_ptr<WinRmServer> m_winRm;
    std::unique_ptr<Project> m_project;
};

/// The command lines, by process, of all that has this `NAME=value` in its environment.
QMap<qint64, QByteArray> processesWith(const QByteArray &variable);
/// Gives a test the column `method`, with a row for each way in which an agent is reached.
void addMethods();

} // namespace cyano::test
