#include "ui/console/run/mending.h"

#include "core/base/tr.h"
#include "core/targets/failure_cause.h"

#include <QFileInfo>

namespace cyano::ui {

namespace {

bool hasEditableFiles(const OpenDeployment &deployment)
{
    return !deployment.blueprintFile().isEmpty() && deployment.refusalOf(targets::Ability::Reload).isEmpty();
}

} // namespace

bool canRetryWithEdits(const OpenDeployment &deployment)
{
    // It is the run on show that would go on, and take its children with it.
    if (deployment.isRelative())
        return false;
    const IndexedView &view = deployment.live();
    return hasEditableFiles(deployment) && !deployment.moment()
           && (view.run().isPaused()
                   ? targets::firstTaskWith(view.tasks, model::TaskStatus::PausedAfterFailure) != nullptr
                   : !view.run().id.isEmpty() && view.run().canResume());
}

const model::TaskRecord *failureToMend(const OpenDeployment &deployment)
{
    if (!canRetryWithEdits(deployment))
        return nullptr;
    const IndexedView &view = deployment.live();
    return targets::firstTaskWith(view.tasks, view.isRunning() ? model::TaskStatus::PausedAfterFailure
                                                               : model::TaskStatus::Failed);
}

std::optional<Answer> linkToScript(OpenDeployment &deployment, const model::TaskRecord &task)
{
    if (!hasEditableFiles(deployment))
        return {};
    const model::ScriptPlace place =
        model::ScriptPlace::inError(task.error)
            .value_or(model::ScriptPlace{targets::scriptOf(deployment.view(), task)});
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
