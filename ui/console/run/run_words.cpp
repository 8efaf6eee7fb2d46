#include "ui/console/run/run_words.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/deployment/model/script_place.h"
#include "ui/common/theme/advice.h"
#include "ui/console/run/ansi.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

namespace cyano::ui {

using model::State;
using model::Status;
using model::TaskStatus;

namespace {

/// Whether the line says how a script ended, so that the lines after it are the script's own.
bool tellsOfScriptEnd(const QString &line)
{
    static const QRegularExpression placeholder("%[12]");
    const auto fits = [&](const QString &message) {
        return std::ranges::all_of(message.split(placeholder),
                                   [&](const QString &piece) { return line.contains(piece); });
    };
    // What a run has stored may be in English, whatever the window speaks.
    return std::ranges::any_of(
        std::array{"%1 exited with status %2.", "%1 was ended by signal %2."},
        [&](const char *message) { return fits(QString::fromUtf8(message)) || fits(Tr::tr(message)); });
}

} // namespace

Verdict verdictOf(const model::Execution &execution)
{
    if (execution.isPaused() && execution.status == Status::Started)
        return {{"pause", Role::Warning}, Tr::tr("paused")};
    switch (execution.status) {
    case Status::Pending:
        return {{"waiting", Role::Accent}, Tr::tr("starting")};
    case Status::Started:
        return {{"running", Role::Accent}, Tr::tr("running")};
    case Status::Cancelling:
    case Status::KillCancelling:
        return {{"waiting", Role::Warning}, Tr::tr("cancelling")};
    case Status::Cancelled:
        return {{"skipped", Role::Warning}, Tr::tr("cancelled")};
    case Status::Terminated:
        return {{"done", Role::Done}, Tr::tr("finished")};
    case Status::Interrupted:
        return {{"warning", Role::Warning}, Tr::tr("interrupted")};
    case Status::Queued:
        return {{"waiting", Role::Accent}, Tr::tr("queued")};
    case Status::Failed:
        break;
    }
    return {{"failed", Role::Failed}, Tr::tr("failed")};
}

Verdict verdictOf(const model::TaskRecord &task)
{
    const int attempt = task.retryNumber + 1;
    const QString attemptText = task.maxRetries < 0
                                    ? Tr::tr("Attempt %1").arg(attempt)
                                    : Tr::tr("Attempt %1 of %2").arg(attempt).arg(task.maxRetries + 1);
    switch (task.status) {
    case TaskStatus::Pending:
        return {{"waiting", Role::SecondaryText}, Tr::tr("Waiting")};
    case TaskStatus::Running:
        return {{"running", Role::Accent}, task.retryNumber > 0 ? attemptText : Tr::tr("Running")};
    case TaskStatus::Retrying:
        return {{"retrying", Role::Warning}, attemptText};
    case TaskStatus::Succeeded:
        return {{"done", Role::Done}, durationText(task.endedAt - task.startedAt)};
    case TaskStatus::Paused:
        return {{"pause", Role::Warning}, Tr::tr("Paused")};
    case TaskStatus::PausedAfterFailure:
        return {{"pause", Role::Failed}, Tr::tr("Failed, and paused")};
    case TaskStatus::Skipped:
        return {{"skipped", Role::Warning}, Tr::tr("Skipped")};
    case TaskStatus::Ignored:
        return {{"skipped", Role::Warning}, Tr::tr("Failed, and ignored")};
    case TaskStatus::Failed:
        break;
    }
    return {{"failed", Role::Failed}, Tr::tr("Failed")};
}

Verdict verdictOf(const targets::DeploymentSummary &summary, qint64 now)
{
    if (!summary.lastExecution)
        return {{"skipped"}, Tr::tr("not installed")};
    const model::Execution &last = *summary.lastExecution;
    Verdict verdict = verdictOf(last);
    const QString age = ageText(now - last.endedAt);
    if (last.status == Status::Started && !last.isPaused() && last.operationsTotal > 0) {
        verdict.text = Tr::tr("%1 · %2 of %3")
                           .arg(last.workflow, QString::number(last.operationsDone),
                                QString::number(last.operationsTotal));
    } else if (last.status != Status::Terminated) {
        verdict.text = last.workflow + QStringLiteral(" · ") + verdict.text;
    } else if (last.workflow == u"install") {
        verdict.text = Tr::tr("installed %1").arg(age);
    } else if (last.workflow == u"uninstall") {
        verdict = {{"skipped"}, Tr::tr("uninstalled %1").arg(age)};
    } else {
        verdict.text = Tr::tr("%1 finished %2").arg(last.workflow, age);
    }
    return verdict;
}

QString stateWord(State state)
{
    const QStringList words{Tr::tr("Not created"), Tr::tr("Initializing"), Tr::tr("Creating"),
                            Tr::tr("Created"),     Tr::tr("Configuring"),  Tr::tr("Configured"),
                            Tr::tr("Starting"),    Tr::tr("Started"),      Tr::tr("Stopping"),
                            Tr::tr("Stopped"),     Tr::tr("Deleting"),     Tr::tr("Deleted")};
    return words.value(int(state));
}

QString shortOperation(const QString &operation)
{
    return operation.section(u'.', -1);
}

QString operationText(const QString &operation)
{
    const bool isLifecycle = operation.section(u'.', -2, -2).endsWith(u"lifecycle");
    return operation.section(u'.', isLifecycle ? -1 : -2);
}

QString operationText(const model::Task &task)
{
    const QString name = operationText(task.operation);
    if (task.side == model::Task::Side::Node)
        return name;
    return (task.side == model::Task::Side::Target ? Tr::tr("%1 on %2") : QStringLiteral("%1 → %2"))
        .arg(name, task.link.targetId);
}

QString retryText(const model::TaskRecord &task, qint64 now)
{
    if (task.status != TaskStatus::Retrying || task.nextTryAt <= now)
        return deepestCause(task.error);
    return Tr::tr("Next try in %1 s · %2")
        .arg(QString::number((task.nextTryAt - now + 999) / 1000), deepestCause(task.error));
}

QString deepestCause(const QString &error)
{
    const QString text = inWindowWords(error.trimmed());
    const QString last = text.section(u'\n', -1);
    // The place is shown as a link, and is no cause.
    const QString cause =
        stripAnsi(model::ScriptPlace::inError(last) ? text.section(u'\n', -2, -2) : last).trimmed();
    const QString first = text.section(u'\n', 0, 0).trimmed();
    return cause != first && tellsOfScriptEnd(first) ? Tr::tr("“%1”").arg(cause) : cause;
}

QString capitalised(const QString &text)
{
    return text.left(1).toUpper() + text.mid(1);
}

QString workflowTitle(const QString &name)
{
    QStringList words = name.split(u'_');
    std::ranges::transform(words, words.begin(), capitalised);
    return words.join(u' ');
}

double progressOf(const model::Execution &execution)
{
    return execution.status == Status::Terminated
               ? 1
               : double(execution.operationsDone) / std::max(execution.operationsTotal, 1);
}

QString timeText(qint64 time)
{
    const QDateTime moment = QDateTime::fromMSecsSinceEpoch(time);
    return moment.date() == QDate::currentDate() ? moment.toString(u"HH:mm:ss")
                                                 : QLocale().toString(moment, QLocale::ShortFormat);
}

QString shortened(const QString &text, qsizetype longest)
{
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

QString durationText(qint64 milliseconds)
{
    const qint64 seconds = milliseconds / 1000;
    if (milliseconds > 0 && milliseconds < 100)
        return Tr::tr("%1 ms").arg(milliseconds);
    if (seconds < 10)
        return Tr::tr("%1 s").arg(
            QLocale().toString(double(std::max<qint64>(milliseconds, 0)) / 1000, 'f', 1));
    if (seconds < 60)
        return Tr::tr("%1 s").arg(seconds);
    const auto padded = [](qint64 number) { return QString::number(number).rightJustified(2, u'0'); };
    const qint64 minutes = seconds / 60;
    return (minutes < 60 ? QString::number(minutes)
                         : QString::number(minutes / 60) + u':' + padded(minutes % 60))
           + u':' + padded(seconds % 60);
}

QString ageText(qint64 milliseconds)
{
    const qint64 minutes = milliseconds / 60'000;
    if (minutes < 1)
        return Tr::tr("just now");
    if (minutes < 60)
        return Tr::tr("%1 min ago").arg(minutes);
    const qint64 hours = minutes / 60;
    return hours < 48 ? Tr::tr("%1 h ago").arg(hours) : Tr::tr("%n days ago", nullptr, int(hours / 24));
}

QString valueText(const Value &value)
{
    return value.isString() ? value.string() : QString::fromUtf8(toJson(value));
}

} // namespace cyano::ui
