#include "ui/console/details/notes.h"

#include "core/base/tr.h"
#include "core/deployment/debugger/calls.h"
#include "core/deployment/debugger/why_waiting.h"
#include "ui/console/run/ansi.h"
#include "ui/console/run/mending.h"
#include "ui/console/run/relatives.h"
#include "ui/console/run/run_words.h"

namespace cyano::ui {

using model::TaskStatus;
using Kind = model::Intervention::Kind;

namespace {

constexpr qsizetype longestCause = 600;
constexpr qsizetype mostSteps = 14;

/// A long chain keeps its ends, which say the most.
QList<Note::Step> abridged(const QList<Note::Step> &steps)
{
    if (steps.size() <= mostSteps)
        return steps;
    return steps.first(mostSteps / 2)
           << Note::Step{Tr::tr("%n further steps", nullptr, int(steps.size() - mostSteps))}
           << steps.last(mostSteps / 2);
}

Answer showYaml(OpenDeployment &deployment, const Pick &pick)
{
    return {Tr::tr("Show YAML"), [&deployment, pick] {
                deployment.select(pick);
                emit deployment.sourceRequested();
            }};
}

Answer addOrder(OpenDeployment &deployment, const debugger::MissingOrder &order)
{
    return {Tr::tr("Add depends_on"), [&deployment, order] { emit deployment.orderRequested(order); }};
}

/// The link to the script, then the others, then the retry with edits.
QList<Answer> withMending(OpenDeployment &deployment, const model::TaskRecord &task, QList<Answer> answers)
{
    if (const std::optional<Answer> link = linkToScript(deployment, task))
        answers.prepend(*link);
    if (task.status != TaskStatus::Ignored && canRetryWithEdits(deployment))
        answers.append(retryWithEdits(deployment));
    return answers;
}

Note noteOnPause(OpenDeployment &deployment, const model::TaskRecord &task)
{
    const auto answer = [&](const QString &text, Kind kind) {
        return Answer{text, [&deployment, kind, id = task.id] { deployment.intervene({kind, id}); }};
    };
    const Answer skip = answer(Tr::tr("Skip It"), Kind::Skip);
    if (task.status == TaskStatus::Paused) {
        return {
            Role::Warning,
            Tr::tr("Paused before %1").arg(operationText(task.operation)),
            {{Tr::tr(
                "Its inputs are evaluated again when it runs, so it will see any runtime property that you change.")}},
            {answer(Tr::tr("Run It and Pause"), Kind::Step), skip}};
    }
    return {Role::Failed,
            Tr::tr("%1 failed; the run is paused").arg(operationText(task.operation)),
            {{shortened(stripAnsi(task.error), longestCause)}},
            withMending(deployment, task, {answer(Tr::tr("Retry It"), Kind::Retry), skip})};
}

/// What holds up a task in other deployments, down to the verdict. Empty if nothing does.
QList<Note::Step> stepsAcrossBorder(const OpenDeployment &deployment, const model::TaskRecord &task)
{
    const IndexedView &view = deployment.view();
    const QList<debugger::CalledRun> runs =
        debugger::followCalls(view, view.run().id, task, deployment.relatives().views());
    QList<Note::Step> steps;
    for (const debugger::CalledRun &run : runs) {
        const QString &id = run.execution.deploymentId;
        const QString reason = (run.isOwn ? Tr::tr("It is part of %1 in the deployment %2")
                                          : Tr::tr("The deployment %2 has to finish %1 first"))
                                   .arg(run.execution.workflow, id);
        const Pick whole{.deploymentId = id};
        if (!run.task) {
            steps.append({Tr::tr("The %1 of the deployment %2: %3")
                              .arg(run.execution.workflow, id, verdictOf(run.execution).text),
                          whole});
            continue;
        }
        steps.append({.text = run.task->instanceId + separator + operationText(run.task->operation),
                      .pick = {.task = run.task->id, .deploymentId = id},
                      .isCode = true,
                      .reason = reason,
                      .reasonPick = whole});
    }
    if (!runs.isEmpty() && runs.last().task) {
        const model::TaskRecord &last = *runs.last().task;
        // The sentence has only the first line of an error.
        const QString verdict =
            last.status == TaskStatus::Failed ? last.error : debugger::verdictOn(last, runs.last().execution);
        steps.append({.text = shortened(stripAnsi(verdict), longestCause), .isVerdict = true});
    }
    return steps;
}

Note noteOnWaiting(const OpenDeployment &deployment, const model::TaskRecord &task)
{
    const IndexedView &view = deployment.view();
    const debugger::Waiting waiting =
        debugger::whyWaiting(view, view.run(), debugger::TaskGraph(view.tasks), task.id);
    QList<Note::Step> steps;
    QString previous = task.instanceId;
    for (const debugger::WaitingLink &link : waiting.chain) {
        const model::TaskRecord &awaited = view.tasks[link.task];
        const debugger::Edge edge = link.edges.value(0, {{}, -1});
        // An instance's own earlier steps need no reason.
        if (link.edges.isEmpty() && awaited.instanceId == previous) {
            steps.append(
                {Tr::tr("after its %1").arg(operationText(awaited.operation)), {.task = awaited.id}});
            continue;
        }
        previous = awaited.instanceId;
        steps.append({.text = awaited.instanceId + separator + operationText(awaited.operation),
                      .pick = {.task = awaited.id},
                      .isCode = true,
                      .reason = link.reason,
                      .reasonPick = {.node = edge.source, .relationship = edge.relationship}});
    }
    const QList<Note::Step> beyond =
        waiting.chain.isEmpty() ? QList<Note::Step>()
                                : stepsAcrossBorder(deployment, view.tasks[waiting.chain.last().task]);
    steps += beyond;
    if (beyond.isEmpty())
        steps.append({.text = shortened(waiting.verdict, longestCause), .isVerdict = true});
    const bool isBlocked = view.blockerOf(task.id);
    return {isBlocked ? Role::SecondaryText : Role::Accent,
            isBlocked ? Tr::tr("Why is this blocked?") : Tr::tr("Why is this waiting?"), abridged(steps)};
}

} // namespace

Note noteOnTask(OpenDeployment &deployment, const model::TaskRecord &task)
{
    const IndexedView &view = deployment.view();
    const QString name = operationText(task.operation);
    if (task.isPaused() && view.isRunning())
        return noteOnPause(deployment, task);
    const QList<Note::Step> beyond = abridged(stepsAcrossBorder(deployment, task));
    if (!beyond.isEmpty() && task.status == TaskStatus::Failed)
        return {Role::Failed, Tr::tr("%1 failed").arg(name), beyond, withMending(deployment, task, {})};
    if (!beyond.isEmpty() && task.status == TaskStatus::Running && view.isRunning())
        return {Role::Accent, Tr::tr("Why is this waiting?"), beyond};
    if (task.status == TaskStatus::Failed || task.status == TaskStatus::Ignored)
        return {Role::Failed,
                Tr::tr("%1 failed").arg(name),
                {{shortened(stripAnsi(task.error), longestCause)}},
                withMending(deployment, task, {})};
    if (task.status == TaskStatus::Retrying && view.isRunning())
        return {Role::Warning,
                name + separator + verdictOf(task).text,
                {{shortened(retryText(task, deployment.now()), longestCause)}}};
    if (task.status == TaskStatus::Running && view.isRunning())
        return {Role::Accent,
                Tr::tr("%1 is running").arg(name),
                {{Tr::tr("It began at %1.").arg(timeText(task.startedAt))}}};
    return task.status == TaskStatus::Pending ? noteOnWaiting(deployment, task) : Note();
}

Note noteOnHealth(const model::Instance &instance)
{
    const Value findings = instance.systemProperties;
    if (!findings["status"]["ok"].toBool(true))
        return {Role::Failed,
                Tr::tr("Unhealthy"),
                {{shortened(valueText(findings["status"]["result"]), longestCause)}}};
    const Value drift = findings["configuration_drift"]["result"];
    if (!drift.isTruthy())
        return {};
    QList<Note::Step> steps;
    for (const Entry &field : drift.map()) {
        steps.append(
            {shortened(field.value.contains("actual") ? Tr::tr("%1 is %2, not %3")
                                                            .arg(field.name, valueText(field.value["actual"]),
                                                                 valueText(field.value["expected"]))
                                                      : field.name + ": " + valueText(field.value),
                       longestCause)});
    }
    if (steps.isEmpty())
        steps.append({shortened(valueText(drift), longestCause)});
    return {Role::Warning, Tr::tr("Drifted from the blueprint"), abridged(steps)};
}

Note noteOnTrace(OpenDeployment &deployment, const debugger::Trace &trace, const Pick &home)
{
    const auto at = [&](const SourceRange &range) {
        Pick pick = home;
        pick.range = range;
        return pick;
    };
    Note note{trace.lacksValue || trace.fix ? Role::Warning : Role::Accent,
              (trace.value.isNull() ? Tr::tr("Why is %1 null?") : Tr::tr("Where does %1 come from?"))
                  .arg(trace.name)};
    for (const debugger::TraceStep &step : trace.steps) {
        Pick pick = !step.instanceId.isEmpty()
                        ? Pick{.instanceId = step.instanceId, .property = step.runtimeProperty}
                    : step.deploymentId.isEmpty() ? at(step.range)
                                                  : Pick{.output = step.capability, .range = step.range};
        pick.deploymentId = step.deploymentId;
        note.steps.append({shortened(step.text, longestCause), pick});
    }
    note.steps = abridged(note.steps);
    if (!trace.verdict.isEmpty()) {
        Pick writer;
        if (const std::optional<model::Change> &later = trace.writtenLater) {
            writer = {.instanceId = later->instanceId,
                      .task = later->executionId == deployment.view().run().id ? later->task : -1,
                      .property = later->name};
        }
        note.steps.append({.text = trace.verdict, .pick = writer, .isVerdict = true});
    }
    if (trace.fix && !deployment.blueprintFile().isEmpty())
        note.answers << addOrder(deployment, *trace.fix);
    if (trace.range.isValid())
        note.answers << showYaml(deployment, at(trace.range));
    return note;
}

Note noteOnEarlyRead(OpenDeployment &deployment, const dsl::Node &node)
{
    for (const Diagnostic &warning : deployment.view().blueprint->diagnostics) {
        if (warning.code != u"read-too-early" || !node.range.contains(warning.range))
            continue;
        const Pick read{.node = node.name, .range = warning.range};
        Note note{Role::Warning,
                  Tr::tr("It may read %1 too early").arg(warning.subject),
                  {{warning.range.text().toString().simplified(), read, true},
                   {warning.detail, {.node = warning.subject}}}};
        if (!warning.fixes.isEmpty() && !deployment.blueprintFile().isEmpty())
            note.answers << addOrder(deployment, {node.name, warning.subject});
        note.answers << showYaml(deployment, read);
        return note;
    }
    return {};
}

} // namespace cyano::ui
