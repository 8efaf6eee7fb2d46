#pragma once

#include "core/targets/manager/connection.h"
#include "core/targets/manager/manager_target.h"

#include <QTemporaryDir>

// What a manager keeps beside deployments: blueprints, plugins and secrets.

namespace cyano::manager {

/// A manager's blueprint, unpacked here.
struct Source
{
    QTemporaryDir folder;
    QString mainPath;
};

Step<targets::BlueprintPage> findBlueprints(Client &client, targets::DeploymentQuery query);
/// Fetches its archive to the path, and gives the name of its main file.
Step<QString> fetchArchive(Client &client, QString id, QString archivePath);
/// Into a folder that does not exist yet. Gives the main file's path.
Step<QString> downloadBlueprint(Client &client, QString id, QString folder);
/// With the inputs applied, if they fit. Fails if it does not compile here.
Step<dsl::BlueprintPtr> compileBlueprint(Connection &connection, QString id, std::optional<ValueMap> inputs);

Step<QList<targets::StoredPlugin>> listPlugins(Client &client);
/// The newest that `plugin:NAME?version=...` allows.
std::optional<targets::StoredPlugin> pluginFor(const QString &address,
                                               const QList<targets::StoredPlugin> &plugins);
Step<targets::StoredPlugin> uploadPlugin(Connection &connection, QString wagonPath, QString yamlPath);
Step<targets::StoredPlugin> removePlugin(Client &client, QString name, QString version);

Step<QList<targets::Secret>> listSecrets(Client &client);
Step<> setSecret(Client &client, QString name, QString value);

/// Deletes an item of a collection.
Step<> removeItem(Client &client, QString collection, QString id);
/// Tells how far an upload has come.
std::function<void(qint64, qint64)> progressOf(const Connection &connection, const QString &step);

} // namespace cyano::manager
