#include "ui/console/run/mending.h"

#include "core/base/tr.h"

#include <QDir>

namespace cyano::ui {

namespace {

bool hasEditableFiles(const OpenDeployment &deployment)
{
    return !deployment.blueprintFile().isEmpty() && deployment.refusalOf(targets::Ability::Reload).isEmpty();
}

const model::TaskRecord *firstWith(const IndexedView &view, model::TaskStatus status)
{
    const model::TaskRecord *first = nullptr;
    for (const model::TaskRecord &task : view.tasks) {
        if (task.status == status && (!first || first->stage != task.stage || task.endedAt < first->endedAt))
            first = &task;
    }
    return first;
}

/// Empty if it runs none of the blueprint's files.
QString scriptOf(const IndexedView &view, const model::TaskRecord &task)
{
    const auto instance = std::ranges::find(view.instances, task.instanceId, &model::Instance::id);
    if (instance == view.instances.end())
        return {};
    const dsl::Blueprint &blueprint = view.blueprintOf(*instance);
    const dsl::Node *node = blueprint.nodes.find(instance->node);
    const bool isOwn = task.side == model::Task::Side::Node;
    const dsl::Relationship *link = node && !isOwn ? node->findRelationship(task.link.relationship) : nullptr;
    if (!node || (!isOwn && !link))
        return {};
    const dsl::Operations &operations = isOwn                                    ? node->operations
                                        : task.side == model::Task::Side::Source ? link->sourceOperations
                                                                                 : link->targetOperations;
    const auto operation = std::ranges::find(operations, task.operation, &dsl::Operation::name);
    const QString script =
        operation == operations.end() ? QString() : Value(operation->inputs)["script_path"].string();
    if (script.isEmpty() || script.startsWith(u'/') || script.contains(u"://"))
        return {};
    return QDir::cleanPath(blueprint.resourcePath(script));
}

} // namespace

bool canRetryWithEdits(const OpenDeployment &deployment)
{
    // It is the run on show that would go on, and take its children with it.
    if (deployment.isRelative())
        return false;
    const IndexedView &view = deployment.live();
    return hasEditableFiles(deployment) && !deployment.moment()
           && (view.run().isPaused() ? firstWith(view, model::TaskStatus::PausedAfterFailure) != nullptr
                                     : !view.run().id.isEmpty() && view.run().canResume());
}

const model::TaskRecord *failureToMend(const OpenDeployment &deployment)
{
    if (!canRetryWithEdits(deployment))
        return nullptr;
    const IndexedView &view = deployment.live();
    return firstWith(view,
                     view.isRunning() ? model::TaskStatus::PausedAfterFailure : model::TaskStatus::Failed);
}

std::optional<Answer> linkToScript(OpenDeployment &deployment, const model::TaskRecord &task)
{
    if (!hasEditableFiles(deployment))
        return {};
    const model::ScriptPlace place = model::ScriptPlace::inError(task.error)
                                         .value_or(model::ScriptPlace{scriptOf(deployment.view(), task)});
    if (place.path.isEmpty())
        return {};
    const QString name = QFileInfo(place.path).fileName();
    return Answer{place.line > 0 ? QString(name + u':' + QString::number(place.line)) : name,
                  [&deployment, place] { emit deployment.scriptRequested(place); }, ButtonKind::Link};
}

Answer retryWithEdits(OpenDeployment &deployment)
{
    return {Tr::tr("Retry with My Edits"), [&deployment] { emit deployment.retryRequested(); }};
}

} // namespace cyano::ui
