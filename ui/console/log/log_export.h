#pragma once

#include "core/targets/target.h"

namespace cyano::ui {

/// Writes all that the query matches to a file, a page at a time and on other threads: all of it or, on
/// failure, nothing. It is given up if the reply's receiver goes.
void exportLog(targets::Target *target, const model::EventQuery &query, const QString &path,
               const targets::Reply<> &reply);

} // namespace cyano::ui
