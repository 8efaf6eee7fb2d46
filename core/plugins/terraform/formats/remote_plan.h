#pragma once

#include "core/base/result.h"
#include "core/base/value.h"

namespace cyano::terraform {

/// What a server prints, without its colours and frames.
QString plainText(const QByteArray &output);

/// The log of a plan that a server made and did not save, in the form of `show -json`. It has no values;
/// each of its `resource_changes` has the server's own words as `details`.
Result<Value> planFromLog(const QString &log);

} // namespace cyano::terraform
