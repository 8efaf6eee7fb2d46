#pragma once

#include "core/targets/local/child_plans.h"

namespace cyano::targets {

/// One request to take the edited files of a blueprint's folder. Until it is adopted it has changed nothing,
/// and it removes what it has staged. One that is not asked for, or that finds no edits, does nothing.
class Reload
{
public:
    explicit Reload(ImportResolverFactory imports) : m_imports(std::move(imports)) {}
    ~Reload();
    Q_DISABLE_COPY_MOVE(Reload)

    bool isAskedFor() const { return bool(m_imports); }
    /// Reads the folder, and copies it if it differs. It has failed if there is an error among the findings.
    /// Its children are reloaded with it.
    Diagnostics stage(store::Store &store, const RunEnvironment &environment,
                      const engine::Deployed &deployment, secrets::Vault &vault);
    /// What came of it, for the run's log.
    const QString &account() const { return m_account; }

    /// Of that deployment or any other.
    Result<engine::Deployed> preview(const engine::Deployed &deployment) const;
    /// The caller holds the deployment's RunLock.
    Result<> adopt(store::Store &store, engine::Deployed &deployment) const;
    /// Only their part of `adopt`. It fails, with nothing changed, if one that has edits is running.
    Result<> adoptInChildren(store::Store &store) const;

    /// Empty if nothing is staged.
    const QString &stagedName() const { return m_name; }
    void leaveToRunner() { m_folder.clear(); }

private:
    Diagnostics stageChildren(store::Store &store, const RunEnvironment &environment,
                              const engine::Deployed &deployment, const ChildPlans &plans);
    /// Those of its children, at any depth, that have staged something.
    QList<const Reload *> stagedBelow() const;
    Result<> write(int replaced, model::Revision revision, const engine::WriteFiles &writeFiles) const;
    /// For a revision that an unfinished update has yet to move instances from. `files` has the user's file
    /// for each original path whose copy it replaces.
    Result<> writeOlder(const model::Revision &older, const QMap<QString, QString> &files) const;

    ImportResolverFactory m_imports;
    /// Only for a child: its blueprint as it is now, and the deployment whose reload was asked for.
    std::shared_ptr<BlueprintFolder> m_source;
    QString m_askedId;
    std::vector<std::unique_ptr<Reload>> m_children;
    model::Deployment m_deployment;
    QString m_name;
    QString m_folder;
    QString m_account;
};

/// Each path as seen from the folder of the deployment's blueprint.
QStringList namesFromFolder(const model::Deployment &deployment, QStringList paths);

} // namespace cyano::targets
