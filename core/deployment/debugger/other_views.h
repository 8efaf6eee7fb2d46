#pragma once

#include "core/deployment/model/deployment_view.h"

namespace cyano::debugger {

/// Further deployments that an explanation may go on in, by id. It stops at the border of any other.
using OtherViews = QHash<QString, model::DeploymentView>;

} // namespace cyano::debugger
