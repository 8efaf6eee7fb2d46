#pragma once

#include "core/targets/manager/manager_target.h"

#include <QMutex>

namespace cyano::ui {

/// The managers that the user has profiles for, and the one that is in use. It must outlive the window.
class Managers : public QObject
{
    Q_OBJECT

public:
    /// `makeLocal` gives the target on which a manager's blueprints are rehearsed.
    Managers(library::ImportOptions imports, manager::TargetFactory makeLocal);

    /// For the workspace: what the library lacks comes from whichever manager is in use.
    library::ImportOptions importOptions() const;

    /// Reads the profiles again, ours and `cfy`'s.
    void reload();
    /// With the passwords that were typed in this sitting.
    const QList<manager::Profile> &profiles() const { return m_profiles; }
    const QList<manager::Profile> &cfyProfiles() const { return m_cfyProfiles; }

    /// Null for this machine.
    manager::ManagerTarget *current() const { return m_current; }
    void use(const manager::Profile &profile);
    void useThisMachine();
    /// Tries the manager, and only if it answers saves the profile and uses it.
    Async<> connectTo(manager::Profile profile);
    void forget(const QString &name);
    /// Asks the manager afresh for what it did not have.
    void updateFetcher();

signals:
    void profilesChanged();
    /// Also when what it can supply to imports may have changed.
    void currentChanged();
    void failed(const QString &message);

private:
    struct ImportFetcher
    {
        QMutex mutex;
        decltype(library::ImportOptions::fetchMissing) supply;
    };

    manager::ManagerTarget *targetFor(const manager::Profile &profile);
    void setCurrent(manager::ManagerTarget *target);

    library::ImportOptions m_imports;
    manager::TargetFactory m_makeLocal;
    /// Shared with the threads that compile.
    std::shared_ptr<ImportFetcher> m_fetcher = std::make_shared<ImportFetcher>();
    QList<manager::Profile> m_profiles;
    QList<manager::Profile> m_cfyProfiles;
    /// One that is no longer in use stays, silent, since a request of its may still be on its way.
    std::vector<std::unique_ptr<manager::ManagerTarget>> m_targets;
    manager::ManagerTarget *m_current = nullptr;
};

} // namespace cyano::ui
