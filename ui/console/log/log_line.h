#pragma once

#include "core/deployment/model/records.h"

namespace cyano::ui {

/// An event, with one line of its message.
using LogLine = model::Event;

QList<LogLine> linesOf(const QList<model::Event> &events);
/// As they are copied and exported: time, level, instance, operation and message, with tabs between. The
/// instance of another deployment reads `DEPLOYMENT/INSTANCE`.
QString plainText(const QList<LogLine> &lines);

} // namespace cyano::ui
