#pragma once

#include "core/targets/local/blueprint_folder.h"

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
    Diagnostics stage(store::Store &store, const engine::Deployed &deployment, secrets::Vault &vault);
    /// What came of it, for the run's log.
    const QString &account() const { return m_account; }

    Result<engine::Deployed> preview(const engine::Deployed &deployment) const;
    /// The caller holds the deployment's RunLock.
    Result<> adopt(store::Store &store, engine::Deployed &deployment) const;
    /// Empty if nothing is staged.
    const QString &stagedName() const { return m_name; }
    void leaveToRunner() { m_folder.clear(); }

private:
    Result<> write(int replaced, model::Revision revision, const engine::WriteFiles &writeFiles) const;
    /// For a revision that an unfinished update has yet to move instances from. `files` has the user's file
    /// for each original path whose copy it replaces.
    Result<> writeOlder(const model::Revision &older, const QMap<QString, QString> &files) const;

    ImportResolverFactory m_imports;
    QString m_name;
    QString m_folder;
    QString m_account;
};

/// Each path as seen from the folder of the deployment's blueprint.
QStringList namesFromFolder(const model::Deployment &deployment, QStringList paths);

} // namespace cyano::targets
