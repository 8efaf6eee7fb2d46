#pragma once

#include "core/base/value.h"

namespace cyano::yaml {

/// What unquoted text means in YAML 1.1: `no` is false, `0755` is 493 and `1e3` is a string.
Value resolvePlainScalar(const QString &text, SourceRange range = {});

} // namespace cyano::yaml
