#pragma once

#include "core/targets/target.h"

#include "ui/common/theme/icons.h"

// How runs, instances and times are put into words.

namespace cyano::ui {

/// Between the facts of one line.
inline const QString separator = QStringLiteral(" · ");

/// A state never rests on colour alone: it has a glyph and a word.
struct Verdict
{
    theme::Glyph glyph;
    QString text;
};

/// "running", "failed".
Verdict verdictOf(const model::Execution &execution);
Verdict verdictOf(const model::TaskRecord &task);
/// "installed 2 h ago", "install · 4 of 12".
Verdict verdictOf(const targets::DeploymentSummary &summary, qint64 now);
QString stateWord(model::State state);
QString shortOperation(const QString &operation);
/// "create", but "validation.create" outside the lifecycles.
QString operationText(const QString &operation);
/// "establish → database_x1", for a relationship's operation.
QString operationText(const model::Task &task);
/// "Next try in 4 s · " and the cause of the last failure.
QString retryText(const model::TaskRecord &task, qint64 now);
/// "Check Status" for `check_status`.
QString workflowTitle(const QString &name);
/// An error goes from what failed to why, as a script's output and a traceback do, so this is its last line.
QString deepestCause(const QString &error);
QString capitalised(const QString &text);
/// From 0 to 1.
double progressOf(const model::Execution &execution);

/// "1:12", or "0.4 s" for less than ten seconds.
QString durationText(qint64 milliseconds);
QString ageText(qint64 milliseconds);
/// "14:02:57", with the date unless that is today.
QString timeText(qint64 time);
/// At most this many characters, with an ellipsis for the rest.
QString shortened(const QString &text, qsizetype longest);
/// A string as it is, and anything else as one line of JSON.
QString valueText(const Value &value);

} // namespace cyano::ui
