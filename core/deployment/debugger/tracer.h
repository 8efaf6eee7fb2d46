#pragma once

#include "core/deployment/debugger/why_null.h"
#include "core/deployment/engine/evaluator.h"

namespace cyano::debugger {

/// What surrounds one reading of a value.
struct Circumstances
{
    /// As it was then.
    const engine::Deployed &deployment;
    std::span<const model::Change> earlier;
    std::span<const model::Change> later;
    const Recording *recording = nullptr;
    /// The node whose install read it, since only there do relationships decide what has been written.
    QString reader;
    OtherViews others;
};

/// A trace for each outermost function in the value and, if wanted, for each null.
QList<Trace> traceAll(const Circumstances &circumstances, const Value &value, const QString &name,
                      const engine::Scope &scope, bool withNulls);

} // namespace cyano::debugger
