#pragma once

#include "core/deployment/workflow/request.h"
#include "core/deployment/workflow/update_advice.h"

namespace cyano::workflow {

/// What one plugin adds to the planning of workflows. It keeps no state and reaches nothing outside, so
/// rehearsals and previews use it too, on any thread.
struct Extension
{
    /// Begins the implementation of every operation that it speaks for.
    QString modulePrefix;
    /// Whether its create finds a resource that a failed delete has left, rather than making a second.
    bool findsWhatItMade = false;
    /// Whether an instance stands for many resources. Heal does not reinstall one for a failed `heal`, since
    /// that would destroy them all, however well most are.
    bool holdsManyResources = false;
    /// Whether its `check_drift` compares definitions that the plan does not hold. An update then runs and
    /// believes it even in a rehearsal, and when told to skip drift checks.
    bool alwaysChecksDrift = false;
    /// What it does for an operation that its `plugin.yaml` leaves unmapped, on a node that it creates; or
    /// null. That is not in the definitions, which must mean on a manager just what the real plugin's do. The
    /// operation must last as long as the extension.
    std::function<const dsl::Operation *(const dsl::Operation &create, const model::Task &)> impliedOperation;
    /// Patterns of the files that make a folder one of its modules, which a deployment keeps whole.
    QStringList moduleFiles;
    /// The names of its tools' working folders, which a deployment does not keep.
    QStringList toolFolders;
    /// Staged workflows, by their implementation in full.
    QHash<QString, Decide> workflows;
    /// How an update should treat an instance that it creates. Without this, a changed one is updated by its
    /// `update` operation, or else replaced.
    std::function<UpdateAdvice(const InstanceUpdate &)> adviseUpdate;
    /// Whether deleting a node that it creates loses data, besides Cloudify's hosts, volumes and databases.
    std::function<bool(const dsl::Node &)> holdsData;
};

/// Those of all the plugins.
class Extensions
{
public:
    explicit Extensions(std::vector<Extension> all) : m_all(std::move(all)) {}

    /// Both give null if no plugin has one.
    const Extension *speakingFor(const dsl::Operation &operation) const;
    const Decide *workflow(const QString &implementation) const;
    /// One of the lists, from them all.
    QStringList gather(QStringList Extension::*list) const;

private:
    std::vector<Extension> m_all;
};

} // namespace cyano::workflow
