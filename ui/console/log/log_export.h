#pragma once

#include "core/targets/target.h"

#include <QPointer>

namespace cyano::ui {

/// Writes all that the query matches to a file, a page at a time and on other threads: all of it or, on
/// failure, nothing.
Async<> exportLog(QPointer<targets::Target> target, model::EventQuery query, QString path);

} // namespace cyano::ui
