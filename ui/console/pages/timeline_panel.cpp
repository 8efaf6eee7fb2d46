#include "ui/console/pages/timeline_panel.h"

#include "core/base/threads.h"
#include "core/deployment/debugger/task_graph.h"
#include "qml/quick_page.h"
#include "qml/timeline.h"
#include "ui/common/theme/widgets.h"
#include "ui/console/run/open_deployment.h"
#include "ui/console/run/refresher.h"
#include "ui/console/run/run_statuses.h"

#include <QBoxLayout>
#include <QToolButton>

namespace cyano::ui {

namespace {

constexpr int timelineRefreshMs = 200;

/// Round times, of which about five fit.
QVariantList ticksFor(qint64 span)
{
    qint64 step = 3'600'000 * (span / 18'000'000 + 1);
    for (const qint64 round :
         {1'800'000, 600'000, 300'000, 120'000, 60'000, 30'000, 10'000, 5000, 2000, 1000, 500, 200, 100}) {
        if (span / round < 6)
            step = round;
    }
    QVariantList ticks;
    for (qint64 time = 0; time <= span; time += step)
        ticks << QVariantMap{{"at", double(time) / double(span)}, {"text", durationText(time)}};
    return ticks;
}

} // namespace

TimelinePanel::TimelinePanel(OpenDeployment *deployment, QWidget *parent)
    : QWidget(parent),
      m_deployment(deployment),
      m_refresher(new Refresher(this, timelineRefreshMs, [this] { refresh(); })),
      m_timeline(new Timeline([this](int row) { return describe(row); }, this)),
      m_empty(new EmptyState({"waiting"},
                             tr("The operations of a run appear here, each along the time it took."))),
      m_onlyCritical(makeIconButton("filter", tr("Show only the critical path"), this))
{
    (new QVBoxLayout(this))->setContentsMargins({});
    layout()->addWidget(m_empty);
    m_onlyCritical->setCheckable(true);
    connect(m_onlyCritical, &QToolButton::toggled, m_refresher, &Refresher::requestNow);
    connect(deployment, &OpenDeployment::changed, m_refresher, &Refresher::request);
    connect(deployment, &OpenDeployment::recordingChanged, m_refresher, &Refresher::request);
    connect(deployment, &OpenDeployment::picked, this, &TimelinePanel::showChart);
    connect(Theme::instance(), &Theme::changed, this, &TimelinePanel::showChart);
    connect(m_timeline, &Timeline::chosen, this, [this](int row) {
        if (m_chart.view.run().id == m_deployment->view().run().id)
            m_deployment->select({.task = m_chart.rows.value(row, -1)}, this);
    });
    connect(m_timeline, &Timeline::momentChosen, this, [this](double at) {
        m_deployment->setMoment(m_chart.view.run().createdAt + qint64(at * double(m_chart.span)));
    });
}

TimelinePanel::~TimelinePanel() = default;

QWidget *TimelinePanel::tools() const
{
    return m_onlyCritical;
}

TimelinePanel::Chart TimelinePanel::chartOf(Chart chart, const QList<model::Attempt> &attempts,
                                            bool onlyCritical)
{
    const QList<model::TaskRecord> &tasks = chart.view.tasks;
    const QList<int> path = debugger::TaskGraph(tasks).criticalPath();
    chart.critical = {path.begin(), path.end()};
    for (const model::TaskRecord &task : tasks) {
        if (task.isOperation() && (!onlyCritical || chart.critical.contains(task.id)))
            chart.rows.append(task.id);
    }
    std::ranges::stable_sort(
        chart.rows, {}, [&](int id) { return std::pair(tasks[id].startedAt == 0, tasks[id].startedAt); });
    for (const model::Attempt &attempt : attempts) {
        if (attempt.startedAt <= chart.now)
            chart.attempts[attempt.task].append(attempt);
    }
    return chart;
}

void TimelinePanel::refresh()
{
    m_deployment->wantRecording();
    const IndexedView &view = m_deployment->view();
    const debugger::Recording &recording = m_deployment->recording();
    Chart chart{.view = view, .now = m_deployment->now()};
    qint64 end = m_deployment->moment() ? m_deployment->moments().last()
                 : view.isRunning()     ? chart.now
                                        : view.run().endedAt;
    for (const model::TaskRecord &task : view.tasks)
        end = std::max({end, task.startedAt, task.endedAt});
    chart.span = std::max<qint64>(1, end - view.run().createdAt);
    if (!view.isRunning())
        chart.now = end;
    runInBackground(
        this,
        [chart,
         attempts = recording.execution.id == view.run().id ? recording.attempts : QList<model::Attempt>(),
         only = m_onlyCritical->isChecked()] { return chartOf(chart, attempts, only); },
        [this, number = ++m_charts](const Chart &made) {
            if (number != m_charts)
                return;
            m_chart = made;
            showChart();
            // The bars of running operations grow, although nothing is stored.
            if (m_chart.view.isRunning() && !m_chart.view.run().isPaused() && !m_deployment->moment())
                m_refresher->request();
        });
}

void TimelinePanel::showChart()
{
    const bool isEmpty = m_chart.rows.isEmpty();
    if (!m_page && !isEmpty) {
        m_page.reset(makeQuickPage("TimelinePage", {{"timeline", QVariant::fromValue(m_timeline)}}));
        m_page->setObjectName("timeline");
        layout()->addWidget(m_page.get());
    }
    m_empty->setVisible(isEmpty);
    if (!m_page)
        return;
    m_page->setVisible(!isEmpty);
    m_timeline->refresh(int(m_chart.rows.size()), ticksFor(m_chart.span),
                        m_chart.view.isRunning() ? placeOf(m_chart.now) : -1,
                        int(m_chart.rows.indexOf(m_deployment->pick().task)));
}

double TimelinePanel::placeOf(qint64 time) const
{
    return std::clamp(double(time - m_chart.view.run().createdAt) / double(m_chart.span), 0.0, 1.0);
}

QVariantList TimelinePanel::barsOf(const model::TaskRecord &task) const
{
    // The recording lags behind the view, whose task is enough for a first attempt.
    QList<model::Attempt> attempts = m_chart.attempts.value(task.id);
    if (attempts.size() <= 1 && task.startedAt && task.status != model::TaskStatus::Retrying
        && task.retryNumber == 0)
        attempts = {{task.id, task.startedAt, task.endedAt ? task.endedAt : attempts.value(0).endedAt,
                     task.status == model::TaskStatus::Succeeded ? QString() : task.error}};
    QVariantList bars;
    constexpr qsizetype mostBars = 60;
    for (const model::Attempt &attempt : attempts.mid(std::max<qsizetype>(0, attempts.size() - mostBars))) {
        const bool isOver = attempt.endedAt && attempt.endedAt <= m_chart.now;
        const Role role =
            !isOver                   ? Role::Accent
            : attempt.error.isEmpty() ? Role::Done
            : attempt.startedAt == attempts.last().startedAt && task.status != model::TaskStatus::Retrying
                ? Role::Failed
                : Role::Warning;
        bars << QVariantMap{{"from", placeOf(attempt.startedAt)},
                            {"to", placeOf(isOver ? attempt.endedAt : m_chart.now)},
                            {"tone", theme::color(role)}};
    }
    return bars;
}

QVariantMap TimelinePanel::describe(int row) const
{
    const model::TaskRecord task = m_chart.view.tasks.value(m_chart.rows.value(row, -1));
    const Pick &pick = m_deployment->pick();
    Verdict verdict = verdictOf(m_chart.view, task);
    if (const qsizetype tries = m_chart.attempts.value(task.id).size(); tries > 1 && task.endedAt)
        verdict.text += separator + tr("%n tries", nullptr, int(tries));
    return {
        {"instance", task.instanceId},
        {"operation", operationText(task).replace(task.link.targetId, nodeOfInstance(task.link.targetId))},
        {"glyph", verdict.glyph.icon},
        {"tone", theme::color(verdict.glyph.role)},
        {"verdict", verdict.text},
        {"bars", barsOf(task)},
        {"critical", m_chart.critical.contains(task.id)},
        {"related", pick.instanceId.isEmpty() ? nodeOfInstance(task.instanceId) == pick.node
                                              : task.instanceId == pick.instanceId}};
}

} // namespace cyano::ui
