// cloudify.nodes.Blueprint: a blueprint that is in the library for as long as the instance lives.

#include "core/plugins/components/functions.h"

#include "core/base/threads.h"
#include "core/blueprint/library/blueprint_library.h"
#include "core/deployment/engine/child_copies.h"
#include "core/deployment/engine/snapshot.h"
#include "core/deployment/store/revision_files.h"

namespace cyano::plugins::components {

namespace {

/// The id of the library's blueprint that the instance has added, or is about to.
const QString addedBlueprintNote = QStringLiteral("components.blueprint");

/// Whether that one came from the deployment's own files, and has not been replaced by the user since.
bool isFrom(const QString &deploymentFolder, const QString &id)
{
    const auto present = library::findBlueprint("blueprint:" + id);
    return present && present->source.startsWith(deploymentFolder + u'/');
}

Result<> addCopy(const QString &copy, const QString &id, const QString &deploymentFolder)
{
    const Result<store::Sources> sources = store::readSources(copy);
    if (!sources)
        return sources.failure();
    const auto added = library::addBlueprint({.location = engine::pathInSnapshot(copy, sources->main->path()),
                                              .id = id,
                                              .replace = isFrom(deploymentFolder, id),
                                              .offline = true});
    return added ? Result<>() : added.failure();
}

} // namespace

engine::Work addToLibrary(Operation &operation)
{
    const engine::ChildOrder order = co_await childOrderOf(operation, operation.instance());
    const dsl::ChildReference &reference = order.settings.blueprint;
    const QString id = reference.id.isEmpty() ? operation.instanceId() : reference.id;
    co_await makeGivenSecrets(operation);
    if (!reference.archive.isEmpty() && !operation.isRehearsal()) {
        const QString copy = co_await engine::findChildCopy(*order.revision, reference);
        co_await operation.call.setNote(operation.instanceId(), addedBlueprintNote, Value(id));
        const Blocking<> add = [copy, id, folder = store::folderOf(operation.call.deployment().record)] {
            return addCopy(copy, id, folder);
        };
        co_await inBackground(add);
    }
    const Value blueprint = ValueMap{{"id", id}};
    co_await operation.setProperty("blueprint", blueprint);
    co_return Value();
}

engine::Work removeFromLibrary(Operation &operation)
{
    const Value id = co_await operation.call.note(operation.instanceId(), addedBlueprintNote);
    if (id.isTruthy() && !operation.isRehearsal()) {
        const Blocking<> remove = [id = id.string(),
                                   folder = store::folderOf(operation.call.deployment().record)] {
            return isFrom(folder, id) ? library::removeBlueprint(id) : Result<>();
        };
        co_await inBackground(remove);
        co_await operation.call.setNote(operation.instanceId(), addedBlueprintNote, std::nullopt);
    }
    co_await removeMadeSecrets(operation);
    co_await operation.setProperty("blueprint", std::nullopt);
    co_return Value();
}

} // namespace cyano::plugins::components
