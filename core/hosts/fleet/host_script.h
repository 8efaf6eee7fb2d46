#pragma once

#include "core/deployment/engine/async_job.h"
#include "core/hosts/fleet/host_ctx.h"
#include "core/hosts/fleet/host_messages.h"
#include "core/hosts/protocol/report.h"

namespace cyano::agents {

/// What is to run on a host.
struct Assignment
{
    /// For messages.
    QString name;
    /// As the script plugin's, with `script_path` or `script_source`, and `process`.
    Value inputs;
    /// Its environment, unless it is Python.
    ValueMap variables;
    /// In any case, and beaten only by `process.env`.
    ValueMap hostVariables;
    /// If set, the operation is a function of the Python plugin there.
    QString pluginFolder;
    /// Set if the agent serves only this script, which then starts in its user's home. The host ends both
    /// when it has heard nothing for this long.
    std::optional<std::chrono::seconds> lease;
};

/// The same for every runner of one attempt, unless it is reloaded. An agent ends the jobs whose first part
/// is not the newest one's.
QByteArray jobIdOf(const engine::Call &call);

/// Our side of one job's dialogue: it makes the reply to each request, and knows nothing of how they travel.
class HostScript
{
public:
    HostScript(engine::Call &call, scripts::ScriptEnvironment &scriptEnvironment, const Dialect &dialect,
               Assignment assignment, const QString &host);

    const QByteArray &id() const { return m_id; }
    const QString &name() const { return m_assignment.name; }

    /// Finds or fetches the script. It must come first.
    Async<void, engine::OperationError> prepare();
    Async<QByteArray> replyTo(QByteArray kind, QByteArray body);
    /// Once the last reply has been made.
    const std::optional<engine::Outcome> &outcome() const { return m_outcome; }
    /// Whether the host may have started it.
    bool hasBegun() const { return m_hasBegun; }
    /// Whether it has ended, and its host's reboot is awaited.
    bool isRebooting() const { return m_isRebooting; }
    /// Whether the host has lost the job's folder. The script must then be stopped.
    bool isMissing() const { return m_isMissing; }
    /// A sentence about what the host could not end, if there is any.
    const QString &survivors() const { return m_survivors; }

    /// The host is being told to stop it.
    void stop() { m_isStopping = true; }
    void hearMissing() { m_isMissing = true; }
    /// The job has given up, with `SURVIVORS|CAUSE|FOLDER`.
    void hearBroken(const QByteArray &body);
    /// Ends the dialogue without the host.
    QByteArray end(engine::Outcome outcome);

private:
    void learnFolders(const QString &agentFolder);
    Result<QByteArray> begin();
    Result<ScriptStart> describeStart();
    Async<QByteArray> hear(QByteArray body);
    QByteArray hearGreeting(const QByteArray &kind, const QString &agentFolder);
    QByteArray hearExit(int status);
    /// With what the host could not end, beside which no other attempt may run.
    QByteArray endInFailure(engine::OperationError error, const QByteArray &survivors);
    void takeOver(const QString &agentFolder);
    engine::Outcome outcomeOf(int status);
    QString temporaryFolder() const;
    QString fileOnHost() const;

    engine::Call &m_call;
    scripts::ScriptEnvironment &m_scriptEnvironment;
    const Dialect &m_dialect;
    Assignment m_assignment;
    QByteArray m_id;
    scripts::ScriptLog m_log;
    HostCtx m_ctx;
    MarkFinder m_marks;
    HostMessages m_messages;
    /// On this machine; empty for a plugin's function, or a file that the host has.
    QString m_file;
    /// The scripts that go with it, and the folder that holds them all and it.
    QStringList m_neighbours;
    QString m_folder;
    bool m_isPython = false;
    bool m_hasBegun = false;
    bool m_isStopping = false;
    bool m_isMissing = false;
    bool m_isRebooting = false;
    /// Why the host could not start it.
    std::optional<engine::OperationError> m_obstacle;
    QString m_survivors;
    std::optional<engine::Outcome> m_outcome;
};

} // namespace cyano::agents
