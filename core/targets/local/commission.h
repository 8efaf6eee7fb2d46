#pragma once

#include "core/deployment/engine/components.h"

namespace cyano::targets {

class BlueprintFolder;

/// What a Launcher must know besides the request, when a run of another deployment is the one that asks.
struct Commission
{
    model::Caller caller;
    /// That run's deployment; empty when the user asks.
    QString callerId;
    bool isForced = false;
    /// The places among the inputs or parameters that hold a secret in clear.
    QStringList secretPaths;

    /// Only for making or updating a child: its blueprint, which takes the place of the request's file, and
    /// the folder of the parent's revision, which has those of its own children.
    std::shared_ptr<const BlueprintFolder> source;
    QString parentRevisionFolder;
    QString instanceId;
    /// Beyond the blueprint's.
    ValueMap labels;
    engine::Expected expected;
};

} // namespace cyano::targets
