#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <functional>

// The library cannot read deployments, so a program that has any tells it how to ask.

namespace cyano::library {

struct PluginUser
{
    QString deploymentId;
    /// The `LibraryPlugin::subject` of each plugin that it keeps to.
    QStringList subjects;
    bool isRunning = false;
};

/// It blocks, and is called on any thread.
using FindPluginUsers = std::function<Result<QList<PluginUser>>()>;
/// Call it before any other thread uses the library.
void setPluginUsers(FindPluginUsers find);

/// Whether any deployment is running, or that cannot be told.
bool mayAnyPluginBeRunning();
/// Fails, naming the deployments, if any uses the plugin.
Result<> checkRemovable(const QString &subject);
/// The same for a change of its code, unless that is `wanted` and none of them is running. It then gives a
/// note that names them, if there are any.
Result<QStringList> checkReplaceable(const QString &subject, bool wanted);

} // namespace cyano::library
