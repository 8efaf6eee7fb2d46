#pragma once

#include "core/deployment/engine/evaluator.h"
#include "core/deployment/model/deployment_view.h"

namespace cyano::engine {

/// Sets the view's outputs, capabilities and problems from its blueprint.
void evaluateOutputs(Evaluator &evaluator, model::DeploymentView &view);

} // namespace cyano::engine
