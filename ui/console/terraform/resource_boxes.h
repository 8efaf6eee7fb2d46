#pragma once

#include "core/targets/target.h"
#include "ui/common/canvas/run_status.h"

namespace cyano::ui {

/// One of a Terraform module's resources, as the live canvas draws it inside the module.
struct ResourceBox
{
    /// Its address, with its instance's id if that alone would not be unique.
    QString name;
    QString type;
    QString instanceId;
    RunStatus status;
};

OrderedMap<ResourceBox> resourceBoxesOf(const model::DeploymentView &view);

} // namespace cyano::ui
