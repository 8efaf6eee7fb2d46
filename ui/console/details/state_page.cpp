#include "ui/console/details/state_page.h"

#include "core/base/threads.h"
#include "core/blueprint/dsl/functions.h"
#include "ui/common/theme/panel.h"
#include "ui/console/details/notes.h"
#include "ui/console/details/property_dialog.h"
#include "ui/console/run/open_deployment.h"
#include "ui/console/run/relatives.h"
#include "ui/console/run/run_statuses.h"
#include "ui/console/run/run_words.h"
#include "ui/console/run/value_tree.h"

#include <QBoxLayout>
#include <QToolButton>

namespace cyano::ui {

using theme::unit;

namespace {

/// An instance with hundreds of links is not worth searching through at every change.
constexpr qsizetype mostTraced = 24;

/// A null that the blueprint spells out surprises nobody.
bool isSuspect(const debugger::Trace &trace)
{
    return trace.fix || (trace.lacksValue && !trace.steps.isEmpty());
}

bool isPartOf(const debugger::Trace &trace, const QString &input)
{
    return trace.name == input || trace.name.startsWith(input + u'.');
}

QString authorOf(const model::Change &change, const IndexedView &view)
{
    if (change.task == model::Change::byWorkflow)
        return StatePage::tr("a custom workflow");
    if (change.task < 0)
        return StatePage::tr("you");
    if (const model::TaskRecord *task =
            change.executionId == view.run().id ? view.task(change.task) : nullptr)
        return task->instanceId == change.instanceId
                   ? operationText(task->operation)
                   : task->instanceId + separator + operationText(task->operation);
    const auto run = std::ranges::find(view.executions, change.executionId, &model::Execution::id);
    return run == view.executions.end() ? StatePage::tr("an earlier run")
                                        : StatePage::tr("an earlier %1").arg(run->workflow);
}

} // namespace

StatePage::StatePage(OpenDeployment *deployment, QWidget *parent)
    : QScrollArea(parent),
      m_deployment(deployment),
      m_status(new NoteCard("status")),
      m_inputsCaption(makeSectionCaption({})),
      m_inputs(new ValueTree(tr("Inputs of the operation"))),
      m_why(new NoteCard("why")),
      m_properties(new ValueTree(tr("Runtime properties"))),
      m_add(makeIconButton("add", tr("Add a runtime property"))),
      m_edit(makeIconButton("edit", tr("Edit the runtime property")))
{
    m_inputs->setObjectName("operationInputs");
    m_inputs->fitToRows();
    m_properties->setObjectName("runtimeProperties");
    m_properties->fitToRows();
    auto *heading = new QWidget;
    auto *row = new QHBoxLayout(heading);
    row->setContentsMargins(0, 0, 2 * unit, 0);
    row->setSpacing(0);
    row->addWidget(makeSectionCaption(tr("Runtime properties")), 1);
    row->addWidget(m_add, 0, Qt::AlignBottom);
    row->addWidget(m_edit, 0, Qt::AlignBottom);
    setWidget(stackUp({{m_status, 0},
                       {m_inputsCaption, 0},
                       {m_inputs, 0},
                       {m_why, 0},
                       {heading, 0},
                       {m_properties, 0},
                       {new QWidget, 1}}));
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    for (const NoteCard *card : {m_status, m_why})
        connect(card, &NoteCard::picked, this, [this](const Pick &pick) { m_deployment->select(pick); });
    connect(m_inputs, &ValueTree::nameChosen, this, [this](const QString &name) {
        m_asked = name;
        if (const model::Instance *instance = m_deployment->instanceInView())
            showInputs(*instance);
    });
    connect(m_properties, &ValueTree::nameChosen, this, [this](const QString &name) {
        const model::Instance *instance = m_deployment->instanceInView();
        if (!instance)
            return;
        Pick pick{.instanceId = instance->id, .property = name};
        // A paused operation stays in view while its properties are edited. Otherwise the writer comes into
        // it.
        const model::TaskRecord *task = taskInView(*instance);
        for (const model::Change &change : m_deployment->recording().history) {
            if (change.instanceId == instance->id && change.kind == model::Change::Kind::PropertySet
                && change.name == name && change.time <= m_deployment->now())
                pick.task = change.executionId == m_deployment->view().run().id ? change.task : -1;
        }
        if (task && task->isPaused())
            pick.task = task->id;
        m_deployment->select(pick, this);
    });
    connect(m_add, &QToolButton::clicked, this, [this] { edit({}); });
    connect(m_edit, &QToolButton::clicked, this, [this] { edit(m_properties->currentName()); });
    connect(m_properties, &QTreeWidget::itemDoubleClicked, m_edit, &QToolButton::click);
    m_properties->addAction(theme::icon("edit"), tr("&Edit…"), Qt::Key_F2, m_edit, &QToolButton::click)
        ->setShortcutContext(Qt::WidgetShortcut);
    connect(deployment, &OpenDeployment::picked, this, [this] { m_areTracesStale = true; });
    connect(deployment, &OpenDeployment::recordingChanged, this, [this] { m_areTracesStale = true; });
    connect(&deployment->relatives(), &Relatives::changed, this, [this] { m_areTracesStale = true; });
    connect(deployment, &OpenDeployment::momentChanged, this, [this] { m_areTracesStale = true; });
}

const model::TaskRecord *StatePage::taskInView(const model::Instance &instance) const
{
    const IndexedView &view = m_deployment->view();
    const model::TaskRecord *picked = view.task(m_deployment->pick().task);
    if (picked && picked->instanceId == instance.id && m_deployment->pick().property.isEmpty())
        return picked;
    const model::TaskRecord *pressing = pressingTask(view, instance.id);
    if (!pressing || pressing->isOperation())
        return pressing;
    const QList<const model::TaskRecord *> tasks = view.tasksOf(instance.id);
    const auto next = std::ranges::find_if(
        tasks, [](const model::TaskRecord *task) { return task->isOperation() && !task->isOver(); });
    return next == tasks.end() ? pressing : *next;
}

void StatePage::showInstance(const model::Instance &instance)
{
    m_deployment->wantRecording();
    const model::TaskRecord *task = taskInView(instance);
    m_status->setNote(task ? noteOnTask(*m_deployment, *task) : noteOnHealth(instance));
    if (m_traces.instanceId != instance.id) {
        m_traces = {instance.id};
        m_asked.clear();
        m_areTracesStale = true;
    }
    trace();
    showInputs(instance);
    showProperties(instance);
}

void StatePage::trace()
{
    const model::Instance *instance = m_deployment->instanceInView();
    if (m_isTracing || !m_areTracesStale || !instance)
        return;
    m_isTracing = true;
    m_areTracesStale = false;
    // With no operation in view, it looks for one that read a null.
    const model::TaskRecord *shown = taskInView(*instance);
    QList<int> candidates;
    for (const model::TaskRecord *task : m_deployment->view().tasksOf(instance->id)) {
        if (shown ? task == shown : task->isOperation() && task->startedAt)
            candidates.append(task->id);
    }
    const auto search = [view = m_deployment->view(), recording = m_deployment->recording(),
                         others = m_deployment->relatives().views(), id = instance->id, candidates,
                         isChosen = shown != nullptr] {
        for (const int task : candidates.mid(0, mostTraced)) {
            const QList<debugger::Trace> traces = debugger::traceTask(view, recording, task, others);
            if (isChosen || std::ranges::any_of(traces, isSuspect))
                return Traces{id, task, traces};
        }
        return Traces{id};
    };
    runInBackground(this, search, [this](const Traces &traces) {
        m_isTracing = false;
        if (const model::Instance *shown = m_deployment->instanceInView();
            shown && shown->id == traces.instanceId) {
            m_traces = traces;
            showInputs(*shown);
        }
        trace();
    });
}

void StatePage::showInputs(const model::Instance &instance)
{
    const IndexedView &view = m_deployment->view();
    const model::TaskRecord *task = taskInView(instance);
    if (!task)
        task = view.task(m_traces.task);
    const QList<debugger::Trace> traces =
        task && task->id == m_traces.task ? m_traces.all : QList<debugger::Trace>();

    ValueMap inputs = task ? view.pausedInputs.value(task->id) : ValueMap();
    if (const dsl::Operation *operation = task && inputs.isEmpty() ? view.operationOf(*task) : nullptr) {
        for (const Entry &input : operation->inputs.map()) {
            if (!dsl::containsFunction(input.value))
                inputs.insert(input);
            for (const debugger::Trace &trace : traces) {
                if (!trace.isNodeProperty && !trace.steps.isEmpty() && isPartOf(trace, input.name))
                    inputs.insert({trace.name, trace.value});
            }
        }
    }
    // The Tasks tab names the script.
    inputs.remove(QStringLiteral("script_path"));
    const bool isAhead = task && task->status == model::TaskStatus::Pending;
    m_inputsCaption->setText(task ? tr("Inputs to %1").arg(operationText(task->operation)) : QString());
    m_inputs->setNullText(isAhead ? tr("not known yet") : QString());
    m_inputs->setValues(
        task ? QString::number(task->id) + inputs.names().join(u' ') + instance.id : QString(), inputs);
    m_inputs->setCurrentName(m_asked);
    m_inputsCaption->setVisible(!inputs.isEmpty());
    m_inputs->setVisible(!inputs.isEmpty());

    auto explained = std::ranges::find_if(
        traces, [this](const debugger::Trace &trace) { return isPartOf(trace, m_asked); });
    if (explained == traces.end() && !isAhead)
        explained = std::ranges::find_if(traces, isSuspect);
    const dsl::Node *node = view.node(instance.node);
    m_why->setNote(explained != traces.end() ? noteOnTrace(*m_deployment, *explained, {.task = task->id})
                   : node                    ? noteOnEarlyRead(*m_deployment, *node)
                                             : Note());
}

void StatePage::showProperties(const model::Instance &instance)
{
    const IndexedView &view = m_deployment->view();
    const qint64 now = m_deployment->now();
    QHash<QString, const model::Change *> lastChanges;
    const model::Change *latest = nullptr;
    for (const model::Change &change : m_deployment->recording().history) {
        if (change.kind == model::Change::Kind::PropertySet && change.instanceId == instance.id
            && change.time <= now)
            latest = lastChanges[change.name] = &change;
    }
    // What the selected operation wrote is marked or, failing that, what the latest did.
    const int picked = m_deployment->pick().task;
    const bool pickWrote = std::ranges::any_of(lastChanges, [&](const model::Change *change) {
        return picked >= 0 && change->task == picked && change->executionId == view.run().id;
    });
    QHash<QString, ValueTree::Remark> remarks;
    for (const model::Change *change : std::as_const(lastChanges)) {
        remarks.insert(
            change->name,
            {tr("set by %1 at %2").arg(authorOf(*change, view), timeText(change->time)),
             change->executionId == view.run().id && change->task == (pickWrote ? picked : latest->task)});
    }
    m_properties->setEmptyText(view.isRehearsal ? tr("Unknown: only a real run sets them.")
                               : instance.state == model::State::Deleted
                                   ? tr("The instance is deleted, and has none now.")
                               : latest ? tr("Those that were set have been removed.")
                                        : tr("No operation has set any."));
    m_properties->setValues(instance.id, instance.runtimeProperties, remarks);
    m_properties->setCurrentName(m_deployment->pick().property);

    QString refusal = m_deployment->refusalOf(targets::Ability::EditProperties);
    if (m_deployment->moment())
        refusal = tr("To change a runtime property, leave the replay first.");
    else if (view.run().id.isEmpty() || (view.isRunning() && !view.run().isPaused()))
        refusal = tr("Runtime properties can be changed while a run is paused, and after it.");
    m_add->setEnabled(refusal.isEmpty());
    m_edit->setEnabled(refusal.isEmpty() && !m_properties->currentName().isEmpty());
    for (QToolButton *button : {m_add, m_edit})
        button->setToolTip(theme::plainToolTip(refusal.isEmpty() ? button->accessibleName() : refusal));
}

void StatePage::edit(const QString &name)
{
    if (const model::Instance *instance = m_deployment->instanceInView())
        (new PropertyDialog(m_deployment, *instance, name, this))->open();
}

} // namespace cyano::ui
