#pragma once

#include "core/plugins/terraform/formats/flow.h"

namespace cyano::terraform {

/// Whether Windows is to run a command that stands in these scripts, and goes along that path.
bool isForWindows(const QList<SourceRange> &scripts, const QList<Placed> &path,
                  const Configuration &configuration);

} // namespace cyano::terraform
