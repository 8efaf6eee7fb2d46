#pragma once

#include "core/deployment/model/agent_status.h"
#include "core/deployment/store/database.h"
#include "core/hosts/registry/machine_marks.h"
#include "core/hosts/registry/placement.h"

#include <QMap>

namespace cyano::agents {

struct Record : AgentStatus
{
    qint64 id = 0;
    QString deploymentKey;
    /// The instance and the block whose token it enrolled with.
    QString owner;
    QString block;
    bool isWindows = false;
    /// The listener's addresses, with commas between, once it has a credential.
    QString dials;
    /// What it says of itself when it enrols: its host name, and its own addresses with spaces between.
    QString hostName;
    QString hostAddresses;
    bool hasBooted = false;
    /// Of the machine that its credential is bound to.
    MachineMarks marks;
    /// Its host turned our last login down.
    bool isRejected = false;
    /// Who runs it. Empty until it has said, which Windows agents and those of version 1 never do.
    QString user;

    bool dialsBack() const { return method != u"remote"; }
    /// `web-2 (192.0.2.9)`
    QString hostText() const { return RefusedMachine{hostName, address}.text(); }
    /// The placement, tied to the user and the folder that are on record.
    Placement asInstalled(Placement placement) const;
};

/// An enrolment token, and what the installer that it fetches is made from.
struct Ticket
{
    QString token;
    QString deploymentKey;
    QString owner;
    /// Names a group of machines that share the token, each of which gets a record of its own. Empty for the
    /// owner's own agent.
    QString block;
    QString dials;
    Placement placement;
    /// How many more machines may enrol, and until when.
    int places = 0;
    qint64 expiresAt = 0;
    /// It moves or reinstalls the owner's agent, so no other machine may use it.
    bool isForEnrolledMachine = false;

    bool isOpen() const;
};

/// `$CYANO_HOME/agents.db`, which runners, the listener and windows all write to. An object is for one
/// thread, and opens the file on first use. Every change is committed at once, and touches `changeFilePath`.
class Registry
{
public:
    static constexpr int version = 2;
    /// A file that is touched after each change.
    static QString changeFilePath();
    static bool exists();

    /// An empty key stands for every deployment.
    Result<QList<Record>> agents(const QString &deploymentKey = {});
    Result<std::optional<Record>> find(qint64 id);
    Result<std::optional<Record>> find(const QString &deploymentKey, const QString &instanceId,
                                       const QString &machine = {});
    Result<std::optional<Record>> findByCredential(const QByteArray &credential);
    /// The instance's record, made from this one if it has none.
    Result<Record> ensure(const Record &record);
    Result<> setStage(qint64 id, Stage stage, const QString &problem = {});
    Result<> setAddress(qint64 id, const QString &address);
    Result<> setOperation(qint64 id, const QString &operation);
    Result<> setDials(qint64 id, const QString &dials);
    /// Until it is next heard.
    Result<> setRejected(qint64 id);
    Result<> setBooted(qint64 id);
    /// It is connected, and describes itself as `VERSION SYSTEM`. Its service, folder and user may follow,
    /// each after a tab.
    Result<> setHeard(qint64 id, const QString &description);
    /// Only of an agent that is connected.
    Result<> setLost(qint64 id, const QString &problem);
    Result<> setLastSeen(const QMap<qint64, qint64> &times);
    /// With no machine, it becomes the agent of that compute instance.
    Result<> rename(qint64 id, const QString &instanceId, const QString &machine = {});
    /// With the token that was only its own.
    Result<> remove(const Record &record);
    Result<> forget(const QString &deploymentKey);
    /// Forgets the deployments whose folders are gone.
    Result<> sweep();

    Result<QList<Ticket>> tickets();
    Result<std::optional<Ticket>> ticket(const QString &token);
    Result<std::optional<Ticket>> ticket(const QString &deploymentKey, const QString &owner,
                                         const QString &block);
    /// Replaces that of the same owner and block.
    Result<> save(const Ticket &ticket);
    Result<> prolong(const QString &token, qint64 until);
    /// Spends one of the token's places on the machine whose `address`, `hostName`, `hostAddresses` and
    /// `marks` are given. False if it has none. Repeating it with the same credential spends nothing.
    Result<bool> enrol(const QString &token, const QByteArray &credential, const Record &machine);

    /// From now on the credential is that machine's.
    Result<> bind(qint64 id, const MachineMarks &marks, const QString &address);
    /// Records that another machine has shown the agent's credential.
    Result<> refuse(qint64 id, const MachineMarks &marks, const RefusedMachine &machine);
    /// Whether that machine has been refused since it last booted.
    Result<bool> isRefused(qint64 id, const MachineMarks &marks, const QString &address);
    /// Binds the credential to the refused machine at that address, and refuses the one that had it.
    Result<> acceptMachine(qint64 id, const QString &address);

    Result<QMap<QString, QString>> hostKeys(const QString &deploymentKey);
    Result<> addHostKeys(const QString &deploymentKey, const QMap<QString, QString> &keys);
    Result<> forgetHostKey(const QString &deploymentKey, const QString &endpoint);

    /// Empty if it has none.
    Result<QString> setting(const QString &name);
    Result<> setSetting(const QString &name, const QString &value);
    /// Sets it unless it has a value, and returns the value that holds.
    Result<QString> settle(const QString &name, const QString &value);

private:
    using Arguments = store::Database::Arguments;

    Result<> open();
    Result<> read(const char *sql, Arguments arguments, const std::function<void(const QSqlQuery &)> &visit);
    Result<QList<Record>> readRecords(const char *sql, Arguments arguments);
    Result<> addRefusedMachines(QList<Record> &records);
    Result<QList<Ticket>> readTickets(const char *sql, Arguments arguments);
    Result<> change(const char *sql, Arguments arguments);
    /// One transaction.
    Result<> change(const std::function<void(store::Database &)> &writes);

    std::unique_ptr<store::Database> m_database;
};

} // namespace cyano::agents
