#pragma once

#include "core/plugins/terraform/roster.h"
#include "core/plugins/terraform/source.h"
#include "core/plugins/terraform/workspace.h"

namespace cyano::plugins::tf {

/// The steps that one operation on a module is made of.
class Session
{
public:
    /// Which source to run: the one that was last applied if there is one, or what its origin holds now.
    enum class Origin { Kept, Fresh };

    Session(engine::Call &call, agents::Depot &depot, Brake &brake);
    ~Session();
    Q_DISABLE_COPY_MOVE(Session)

    engine::Call &call() const { return m_call; }
    Progress &progress() { return m_progress; }
    Roster &roster() { return m_roster; }

    /// Comes first. False if the module has never been applied, and so owns nothing.
    Async<bool> begin();
    /// Makes the private copy and runs `init` there. `inputs` may change the settings.
    Async<> prepare(Origin origin, Value inputs, QStringList initFlags = QStringList());
    /// From now on the prepared source and settings are the module's.
    Result<> adopt();
    /// Sets our state file aside, once a backend holds all that it lists.
    Async<> retireOwnState();

    Async<terraform::Plan> plan(QStringList flags = QStringList());
    /// Applies the last plan, and publishes the state however that ends.
    Async<> apply();
    Async<> importResource(QString address, QString id);
    /// The state's resources, by address.
    Async<ValueMap> objects();
    Async<> awaitAgents();

private:
    Result<> lay(const QString &folder);
    transport::Command command(const QStringList &words) const;
    QStringList variableFlags() const;
    Async<> init(QStringList flags);
    Async<QByteArray> run(QStringList words, bool isJsonLines);
    Async<Value> state();
    Async<> publish(bool keepsFailures);
    Result<> publishOutputs(const Value &outputs);
    void keepSecret(const QString &label, const Value &value);

    engine::Call &m_call;
    QString m_programFolder;
    Brake &m_brake;
    Workspace m_workspace;
    Processes m_processes;
    Progress m_progress;
    Roster m_roster;

    Settings m_settings;
    Source m_source;
    QString m_program;
    /// The root module's folder within the source, and within the private copy.
    QString m_path;
    bool m_isCandidate = false;
    bool m_isStateOurs = false;
    bool m_hasLockFile = false;
    QStringList m_sensitiveVariables;
    QStringList m_secrets;
    terraform::Plan m_plan;
    ValueMap m_objects;
};

} // namespace cyano::plugins::tf
