#pragma once

#include "core/base/value.h"

#include <QDir>

namespace cyano::test {

/// The entries of `conformance/real/expected` whose blueprints are valid.
ValueList validCases(const QDir &real);

} // namespace cyano::test
