#include "app/cyano/follower.h"

#include "app/cyano/blueprints.h"
#include "app/cyano/managers.h"
#include "app/cyano/output.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/system/platform/process_signals.h"
#include "core/system/platform/terminal.h"

#include <QDeadlineTimer>

#include <list>

namespace cyano::cli {

using model::Execution;
using targets::Target;

namespace {

constexpr std::chrono::minutes longestOutage{15};
/// From the end of an execution to the start of one that it has queued.
constexpr std::chrono::seconds longestHandover{60};
const QByteArray clearLine = "\r\x1b[K";

const char *styleOf(const model::Event &event)
{
    if (event.level >= model::Level::Warning)
        return event.level == model::Level::Error ? "31" : "33";
    if (event.type == model::EventKind::TaskSucceeded || event.type == model::EventKind::WorkflowSucceeded)
        return "32";
    return event.level == model::Level::Debug || event.type == model::EventKind::TaskStarted ? "2" : "0";
}

} // namespace

Follower::Follower(Session &session, model::EventQuery query, FILE *stream, Format format)
    : m_session(session),
      m_query(std::move(query)),
      m_stream(stream),
      m_format(format),
      m_onTerminal(format == Format::Text && platform::isTerminal(stream) && qgetenv("TERM") != "dumb"),
      m_inColour(m_onTerminal && qEnvironmentVariableIsEmpty("NO_COLOR"))
{
}

QByteArray Follower::format(const model::Event &event) const
{
    if (m_format == Format::JsonLines)
        return toJson(toValue(event)) + '\n';
    QString origin = QDateTime::fromMSecsSinceEpoch(event.time).time().toString(Qt::ISODate) + u' ';
    if (!event.instanceId.isEmpty())
        origin += u'['
                  + printable(QString(event.instanceId + u' ' + event.operation.section(u'.', -1)).trimmed())
                  + "] ";
    QString message = printable(event.message, m_inColour).replace(u'\n', "\n    ");
    if (event.type == model::EventKind::Log && event.level != model::Level::Info)
        message.prepend(model::levelName(event.level) + ": ");
    if (m_inColour)
        return QString("\x1b[2m%1\x1b[0;%2m%3\x1b[0m\n")
            .arg(origin, QLatin1StringView(styleOf(event)), message)
            .toUtf8();
    return QString(origin + message + u'\n').toUtf8();
}

void Follower::write(const QByteArray &lines)
{
    const QByteArray bytes = m_onTerminal ? clearLine + lines + m_progress : lines;
    writeBytes(m_stream, bytes);
    // A log that is being followed might never end.
    if (m_stream == stdout && outputHasFailed())
        std::_Exit(int(Exit::Failed));
}

void Follower::showProgress(const Execution &execution)
{
    constexpr int width = 20;
    const int filled = int(qint64(width) * execution.operationsDone / std::max(1, execution.operationsTotal));
    const QString bar = QString(filled, u'#').leftJustified(width, u'.');
    const QByteArray shown = std::exchange(m_progress, {});
    if (execution.isActive()) {
        m_progress = Tr::tr("[%1] %2: %3 of %4 operations")
                         .arg(bar, execution.workflow, QString::number(execution.operationsDone),
                              QString::number(execution.operationsTotal))
                         .toUtf8();
    }
    if (m_progress != shown)
        write({});
}

Result<> Follower::catchUp()
{
    for (;;) {
        const auto page = waitFor(m_session.runs().events(m_query));
        if (!page)
            return page.failure();
        QByteArray lines;
        for (const model::Event &event : *page) {
            lines += format(event);
            m_query.afterId = event.id;
        }
        if (!lines.isEmpty())
            write(lines);
        if (page->size() < m_query.limit)
            return {};
    }
}

Result<Execution> Follower::follow(bool controls)
{
    const auto watch = m_session.deployments().watch(m_query.deploymentId, targets::Detail::Progress);
    QEventLoop loop;
    bool hasNews = false;
    QString problem;
    const auto wake = [&] {
        hasNews = true;
        loop.quit();
    };
    const auto giveUp = [&](const QString &reason) {
        problem = reason;
        wake();
    };
    QObject::connect(watch.get(), &targets::DeploymentWatch::changed, &loop, wake);
    QObject::connect(watch.get(), &targets::DeploymentWatch::failed, &loop, giveUp);
    QObject::connect(watch.get(), &targets::DeploymentWatch::removed, &loop,
                     [&] { giveUp(Tr::tr("The deployment has been deleted.")); });

    QTimer patience;
    patience.setSingleShot(true);
    patience.callOnTimeout([&] {
        giveUp(Tr::tr("%1 is still out of reach. The run may be going on there.")
                   .arg(m_session.target().name()));
    });
    QObject::connect(&m_session.target(), &Target::outageChanged, &loop, [&] {
        const std::optional<targets::Outage> outage = m_session.target().outage();
        if (outage.has_value() == patience.isActive())
            return;
        printProgress(outage ? outage->reason : Tr::tr("%1 answers again.").arg(m_session.target().name()));
        outage ? patience.start(longestOutage) : patience.stop();
    });

    bool askedBefore = false;
    const auto interrupt = [&] {
        const bool kill = std::exchange(askedBefore, true);
        // What comes of it shows in the watch.
        std::ignore = m_session.runs().cancel(m_query.executionId, kill);
        const Result<> finishes = m_session.target().can(targets::Ability::FinishOnCancel);
        const QString message =
            kill ? Tr::tr("Killing the running operations.")
            : finishes
                ? Tr::tr(
                      "Cancelling once the running operations have finished. Press Ctrl-C again to kill them.")
                : finishes.error() + u' ' + Tr::tr("Press Ctrl-C again to kill them.");
        write(message.toUtf8() + '\n');
    };
    std::list<platform::SignalWatch> signalWatches;
    if (controls) {
        signalWatches.emplace_back(platform::Signal::Interrupt, interrupt);
        signalWatches.emplace_back(platform::Signal::Terminate, interrupt);
    }

    Execution followed;
    bool wasPaused = false;
    const QDeadlineTimer turn(longestHandover);
    QTimer::singleShot(longestHandover, Qt::PreciseTimer, &loop, wake);
    const auto awaitsTurn = [&] {
        return controls && followed.status == model::Status::Queued && !turn.hasExpired();
    };
    while (problem.isEmpty() && (followed.isActive() || awaitsTurn())) {
        if (!hasNews)
            loop.exec();
        hasNews = false;
        const QList<Execution> executions = watch->view().executions;
        const auto found = std::ranges::find_if(executions, [&](const Execution &execution) {
            return m_query.executionId.isEmpty() ? execution.isActive() : execution.id == m_query.executionId;
        });
        followed = found == executions.end() ? Execution{.status = model::Status::Terminated} : *found;
        if (const Result<> printed = catchUp(); !printed && problem.isEmpty() && !patience.isActive())
            problem = printed.error();
        if (!std::exchange(wasPaused, followed.isPaused()) && followed.isPaused() && m_format == Format::Text)
            write(QString(Tr::tr("Paused. Go on in the window, or with: cyano executions continue %1")
                              .arg(followed.id + targetOptions())
                          + u'\n')
                      .toUtf8());
        showProgress(problem.isEmpty() ? followed : Execution{.status = model::Status::Interrupted});
    }
    if (!problem.isEmpty())
        return fail(problem);
    return followed;
}

bool followQueued(Session &session, const Execution &after)
{
    const QString &deploymentId = after.deploymentId;
    QSet<QString> followed = {after.id};
    bool allSucceeded = true;
    for (;;) {
        const auto view = session.inspect(deploymentId, targets::Detail::Progress);
        const QList<Execution> executions = view ? view->executions : QList<Execution>();
        const auto next = std::ranges::find_if(executions, [&](const Execution &each) {
            return each.options.wasQueued && !followed.contains(each.id)
                   && (each.isActive() || each.status == model::Status::Queued
                       || each.endedAt >= after.endedAt);
        });
        if (next == executions.end())
            return allSucceeded;
        followed.insert(next->id);
        const Result<Execution> ended = Follower(session, {deploymentId, next->id}, stderr).follow(true);
        const bool wasDropped = ended && ended->isUntouched() && ended->status == model::Status::Cancelled;
        if (wasDropped || (ended && ended->status == model::Status::Terminated))
            continue;
        allSucceeded = false;
        const QString cause = ended ? ended->error.section(u'\n', 0, 0) : ended.error();
        printProgress(Tr::tr("The %1 workflow, which a plugin had queued, has not succeeded. %2")
                          .arg(next->workflow, printable(cause))
                          .trimmed());
        printProgress(Tr::tr("To go on from here: cyano executions resume %1").arg(next->id));
        if (!ended || ended->status != model::Status::Failed)
            return false;
    }
}

bool report(const Result<targets::Launch> &launch)
{
    if (!launch) {
        failed(launch.error());
        return false;
    }
    Diagnostics placed;
    for (Diagnostic finding : launch->findings) {
        finding.summary = keptLocal(finding.summary);
        finding.detail = keptLocal(finding.detail);
        if (finding.range.isValid())
            placed.append(finding);
        else
            printProgress(
                QString("%1: %2 [%3]").arg(severityName(finding.severity), finding.message(), finding.code));
    }
    printDiagnostics(placed);
    if (hasErrors(launch->findings))
        failed(Tr::tr("Nothing was run."));
    return !hasErrors(launch->findings);
}

} // namespace cyano::cli
