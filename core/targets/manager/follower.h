#pragma once

#include "core/targets/manager/connection.h"

namespace cyano::manager {

/// What a follower tells, as DeploymentWatch does.
struct News
{
    enum class Kind { Changed, Removed, Failed };

    Kind kind = Kind::Changed;
    model::DeploymentView view;
    QStringList instanceIds;
    QString message;
};

/// Polls a deployment while it runs, and otherwise leaves the watching to the poller. It waits out an outage,
/// and never ends.
Step<> follow(Connection &connection, QString deploymentId, targets::Detail detail,
              std::function<void(const News &)> tell);

} // namespace cyano::manager
