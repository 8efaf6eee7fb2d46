#pragma once

#include "core/blueprint/library/import_chain.h"
#include "core/targets/manager/profile.h"
#include "core/targets/target.h"

namespace cyano::manager {

struct StoredBlueprint
{
    QString id;
    /// The manager's word: `uploaded`, `invalid` and so on.
    QString state;
    QString description;
    qint64 createdAt = 0;
};

struct BlueprintPage
{
    /// By id.
    QList<StoredBlueprint> blueprints;
    int total = 0;
};

struct StoredPlugin
{
    QString id;
    QString name;
    QString version;
};

/// A Cloudify Manager, with what it has beyond other targets: blueprints and plugins of its own.
class ManagerTarget : public targets::Target
{
public:
    virtual const Profile &profile() const = 0;
    /// Proves the address, certificate, credentials and tenant. Gives the manager's version.
    virtual void check(Reply<QString> reply) = 0;
    /// As `resume`, but operations that were under way run again rather than being waited for.
    virtual void resumeAfresh(const QString &executionId, Reply<targets::Launch> reply) = 0;
    /// These three spare a look at each of what may be thousands of deployments. The views have only the
    /// deployments' ids, and their instances with their relationships.
    virtual void allInstances(Reply<QList<model::DeploymentView>> reply) = 0;
    virtual void allExecutions(Reply<QList<model::Execution>> reply) = 0;
    virtual void deploymentOf(const QString &instanceId, Reply<QString> reply) = 0;

    virtual void blueprints(const targets::DeploymentQuery &query, Reply<BlueprintPage> reply) = 0;
    /// With the checks of `deploy`. If the findings hold an error, the manager is as it was.
    virtual void uploadBlueprint(const QString &id, const QString &path, Reply<Diagnostics> reply) = 0;
    /// Into a folder that does not exist yet. Gives the main file's path.
    virtual void downloadBlueprint(const QString &id, const QString &folder, Reply<QString> reply) = 0;
    virtual void removeBlueprint(const QString &id, Reply<> reply) = 0;

    virtual void plugins(Reply<QList<StoredPlugin>> reply) = 0;
    /// If no YAML is named, it is the `plugin.yaml` beside the wagon.
    virtual void uploadPlugin(const QString &wagonPath, const QString &yamlPath,
                              Reply<StoredPlugin> reply) = 0;
    /// The version may be empty if the manager has only one.
    virtual void removePlugin(const QString &name, const QString &version, Reply<StoredPlugin> reply) = 0;
};

/// It does nothing until it is asked. `imports` serve the blueprints that it compiles.
std::unique_ptr<ManagerTarget> makeManagerTarget(const Profile &profile, library::ImportOptions imports = {});

/// For ImportOptions::fetchMissing: copies the plugins and blueprints that the library lacks from the
/// manager, and keeps the blueprints that came from there fresh.
std::function<Result<>(const dsl::ImportRequest &)> fetcherFrom(const Profile &profile);

} // namespace cyano::manager
