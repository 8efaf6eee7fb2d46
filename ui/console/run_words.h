#pragma once

#include "core/targets/target.h"
#include "ui/canvas/run_status.h"
#include "ui/theme/icons.h"

// How runs, instances and times are put into words.

namespace cyano::ui {

/// A state never rests on colour alone: it has a glyph and a word.
struct Verdict
{
    theme::Glyph glyph;
    QString text;
};

/// "running", "failed".
Verdict verdictOf(const store::Execution &execution);
Verdict verdictOf(const store::TaskRecord &task);
/// "installed 2 h ago", "install · 4 of 12".
Verdict verdictOf(const targets::DeploymentSummary &summary, qint64 now);
QString stateWord(workflow::State state);
QString shortOperation(const QString &operation);

/// "1:12", or "0.4 s" for less than ten seconds.
QString durationText(qint64 milliseconds);
QString ageText(qint64 milliseconds);
/// A string as it is, and anything else as one line of JSON.
QString valueText(const Value &value);

/// For each node of the deployed blueprint, the state of its most pressing instance.
QHash<QString, RunStatus> nodeStatuses(const targets::DeploymentView &view);

} // namespace cyano::ui
