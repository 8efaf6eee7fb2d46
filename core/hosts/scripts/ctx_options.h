#pragma once

#include "core/base/result.h"
#include "core/base/value.h"

namespace cyano::scripts {

struct CtxCommandLine
{
    ValueList words;
    bool asJson = false;
    bool wantsHelp = false;
};

/// Reads `ctx`'s arguments as Cloudify's does: options anywhere before `--`, also shortened or with `=`.
/// Where that would refuse an unknown option, it is a word like any other.
Result<CtxCommandLine> parseCtxCommandLine(const QStringList &arguments);

QString ctxHelp();

} // namespace cyano::scripts
