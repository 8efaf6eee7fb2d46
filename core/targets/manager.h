#pragma once

#include "core/targets/deployments.h"

namespace cyano::targets {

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

/// What only a Cloudify Manager has, such as blueprints and plugins of its own. See Target for how requests
/// behave.
class Manager
{
public:
    virtual ~Manager() = default;

    /// Proves the address, certificate, credentials and tenant. Gives the manager's version.
    virtual Async<QString> check() = 0;

    /// These three spare a look at each of what may be thousands of deployments. The views have only the
    /// deployments' ids, and their instances with their relationships.
    virtual Async<QList<model::DeploymentView>> allInstances() = 0;
    virtual Async<QList<model::Execution>> allExecutions() = 0;
    virtual Async<QString> deploymentOf(const QString &instanceId) = 0;

    virtual Async<BlueprintPage> blueprints(const DeploymentQuery &query) = 0;
    /// With the checks of `deploy`. If the findings hold an error, the manager is as it was.
    virtual Async<Diagnostics> uploadBlueprint(const QString &id, const QString &path) = 0;
    /// Into a folder that does not exist yet. Gives the main file's path.
    virtual Async<QString> downloadBlueprint(const QString &id, const QString &folder) = 0;
    virtual Async<> removeBlueprint(const QString &id) = 0;

    virtual Async<QList<StoredPlugin>> plugins() = 0;
    /// If no YAML is named, it is the `plugin.yaml` beside the wagon.
    virtual Async<StoredPlugin> uploadPlugin(const QString &wagonPath, const QString &yamlPath) = 0;
    /// The version may be empty if the manager has only one.
    virtual Async<StoredPlugin> removePlugin(const QString &name, const QString &version) = 0;
};

} // namespace cyano::targets
