#pragma once

#include "core/targets/target.h"
#include "ui/common/theme/prompts.h"

// The repairs that a message recommends as commands, for the window to offer as buttons.

namespace cyano::ui {

/// Whether it recommends `--accept-moved-cloud`.
bool blamesMovedCloud(const QString &message);
/// Whether it recommends running the workflow again with `adopt_state`.
bool suggestsAdoptingState(const QString &message);
/// Each `cyano terraform` repair that it names, once.
QList<targets::ModuleRepair> repairsNamedIn(const QString &message);

/// One answer for each kind among the repairs. It asks first, and calls `repaired` once all has gone well.
QList<Answer> answersForRepairs(const QList<targets::ModuleRepair> &repairs, targets::Target *target,
                                QWidget *parent, const std::function<void()> &repaired);
/// Asks first, and then calls `accepted`.
Answer answerForMovedCloud(QWidget *parent, const std::function<void()> &accepted);

} // namespace cyano::ui
