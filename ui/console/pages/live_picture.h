#pragma once

#include "core/blueprint/dsl/components.h"
#include "core/blueprint/layout/layout.h"
#include "core/targets/target.h"

namespace cyano::ui {

/// A deployment, drawn as the designer would draw its blueprint.
struct LivePicture
{
    /// A node that is open holds a further node for each of its instances, named by its id.
    dsl::BlueprintPtr blueprint;
    layout::LayoutPtr layout;
};

/// What the user has opened and closed, for as long as the deployment is on show.
struct Unfolding
{
    QSet<QString> openNodes;
    /// Containers that are not as they were saved beside the blueprint.
    QSet<QString> toggledContainers;
    /// Whether each of these boxes shows the deployment behind it, where the user has said.
    QHash<QString, bool> showsChild;
    layout::Lens lens;
};

/// The deployments behind a picture's Components and SharedResources.
struct LiveChildren
{
    /// Only those that are opened have their own children.
    dsl::Children children;
    QSet<QString> opened;
    /// The id of each, by its box, opened or not.
    QMap<QString, QString> deployments;
    /// It changes when the picture would.
    QStringList signature;
};

/// The main file and the imports that are its author's own, by path.
QMap<QString, SourceFilePtr> ownFilesOf(const dsl::Blueprint &blueprint);

/// The nodes that the revision in force has lost, and of which an instance has yet to come down.
QStringList leavingNodesOf(const model::DeploymentView &view);

/// These two read files, so they are for another thread.
LivePicture drawDeployment(const model::DeploymentView &view, const Unfolding &unfolding,
                           const LiveChildren &children, const layout::LayoutPtr &previous);
/// Whether the blueprint's own files are no longer what was deployed.
bool differsFromDisk(const dsl::Blueprint &blueprint);

} // namespace cyano::ui
