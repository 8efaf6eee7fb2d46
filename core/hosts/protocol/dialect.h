#pragma once

#include "core/hosts/registry/placement.h"

#include <QByteArrayList>

#include <chrono>

namespace cyano::agents {

/// What the agents of this release report. Older ones are updated.
constexpr int agentVersion = 2;

/// What a host needs to dial back.
struct DialBack
{
    QString address;
    QString token;
    /// SHA-256 in base64. curl pins the key, and PowerShell the whole certificate.
    QString keyPin;
    QString certificatePin;
    /// Tells apart the machines that share a token, as `label:LABEL` among their addresses. It is not quoted.
    QString label;
    /// The installer first asks the listener whether this is the machine that the token is for.
    bool isForEnrolledMachine = false;
};

/// How a script is started. Paths are the host's.
struct ScriptStart
{
    QString agentFolder;
    QString jobFolder;
    QString workingFolder;
    QList<std::pair<QString, QString>> variables;
    QString file;
    /// The file is on_host.py, for the host's Python.
    bool isPython = false;
    /// Around the file, for the host's shell to take apart.
    QString prefix;
    QString arguments;
    /// In place of `arguments`, if one holds a secret: for a POSIX shell, the commands that run the script;
    /// and for PowerShell, each argument and whether it is data.
    QString hiddenCommand;
    QList<std::pair<QString, bool>> separateArguments;
    bool keepsOutput = true;
    bool keepsErrors = true;
};

/// A download that other users of a host are to reach.
struct Sharing
{
    /// Holds only the download. It is moved into the outer one, which is made if need be.
    QString folder;
    QString outerFolder;
    /// It may hold a secret, so the outer folder is closed again when the job ends.
    bool isRendered = false;
    bool isProgram = false;
};

/// Writes all that a host is to run, in its own shell's language. What it is given stays data there.
class Dialect
{
public:
    static const Dialect &of(bool isWindows);

    virtual ~Dialect() = default;

    virtual QByteArray agentScript() const = 0;
    /// With no address in `dial`, the agent waits to be reached instead.
    virtual QByteArray installer(const Placement &placement, const DialBack &dial) const = 0;
    virtual QByteArray bootReport(const Placement &placement) const = 0;
    /// One line that runs what the listener has at `/v1/ACTION/TOKEN`. It is safe as it stands in HCL, in a
    /// plain YAML scalar and between single quotes.
    virtual QString command(const QString &action, const DialBack &dial) const = 0;
    /// The same for a boot, which nobody watches: it also tries again if a connection is accepted and then
    /// closed, as a port forward does while nothing is behind it.
    virtual QString bootCommand(const QString &action, const DialBack &dial) const = 0;
    /// What 0.1.0 put in a Terraform machine's user data. Any change to it would have the machine replaced.
    virtual QString releasedBootCommand(const QString &action, const DialBack &dial) const
    {
        return command(action, dial);
    }
    virtual QByteArray userData(const DialBack &dial) const = 0;

    /// The command line of the far end of a Relay.
    virtual QString relayCommand(const Placement &placement) const = 0;
    virtual QByteArray encodeBody(const QByteArray &bytes) const = 0;
    virtual QByteArray decodeBody(const QByteArray &bytes) const = 0;

    // The steps of a reply to a job, each of whole lines.

    /// A file as the host's tools want it, with its name.
    virtual std::pair<QString, QByteArray> script(const QString &name, const QByteArray &content) const = 0;
    virtual QByteArray put(const QString &path, const QByteArray &bytes) const = 0;
    virtual QByteArray fetch(const QString &path, const QByteArray &key, qint64 pieces,
                             qint64 size) const = 0;
    virtual QByteArray allowRunning(const QString &path) const = 0;
    virtual QByteArray makeFolder(const QString &path) const = 0;
    virtual QByteArray setMode(const QString &path, int mode) const = 0;
    /// Once the text is in the job's file `answer.CALL`.
    virtual QByteArray answer(const QString &call, char status) const = 0;
    /// Goes on to `otherwise` as soon as one of the steps fails.
    virtual QByteArray attempt(const QByteArrayList &steps, const QByteArray &then,
                               const QByteArray &otherwise) const = 0;
    virtual QByteArray begin(const ScriptStart &start) const = 0;
    virtual QByteArray finish() const = 0;
    /// With no command, in the system's usual way. The job's next process says `rebooted`.
    virtual QByteArray reboot(const QString &command) const = 0;

    // These are empty where a host has no use for them.

    virtual QByteArray share(const Sharing &) const { return {}; }
    /// Adds to the text of a call's answer why a path cannot be written.
    virtual QByteArray explain(const QString & /*call*/, const QString & /*path*/) const { return {}; }
    /// For a transient agent: it ends those that the deployment abandoned, and itself if nobody speaks to it.
    virtual QByteArray claim(const QString & /*deploymentKey*/, std::chrono::seconds /*lease*/) const
    {
        return {};
    }

protected:
    static QByteArray builtIn(const char *name);
};

/// Whether a POSIX shell can have a variable of that name.
bool isShellName(const QString &name);

const Dialect &posixDialect();
const Dialect &windowsDialect();

} // namespace cyano::agents
