#pragma once

#include "core/deployment/engine/evaluator.h"

// Clouds hand addresses out again, so the user's known_hosts says nothing of a machine that is new.

namespace cyano::agents {

/// Whether a plugin made it, or a script that recorded its `id`, and it is not borrowed.
bool isMadeByDeployment(const engine::Deployed &deployment, const model::Instance &instance,
                        engine::Evaluator &evaluator);
/// Whether the blueprint or its inputs have the address, so that whatever reports it may only be echoing it.
bool isSpelledOut(const engine::Deployed &deployment, const QString &address);
/// Whether such an instance has the address among its runtime properties, no borrowed server has, and it is
/// not spelled out.
bool isMadeAddress(const engine::Deployed &deployment, const QString &address, engine::Evaluator &evaluator);

} // namespace cyano::agents
