#include "core/hosts/rest/context.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"

namespace cyano::rest {

using DeployedPtr = std::shared_ptr<const engine::Deployed>;

const model::Revision &Context::revision() const
{
    return call.evaluator().revisionOf(task ? engine::Scope::of(*task) : engine::Scope());
}

QString Context::spelled(const QString &name) const
{
    const dsl::Blueprint &blueprint = *revision().blueprint;
    if (client != Client::Plugin || blueprint.dialect == dsl::Dialect::Cloudify)
        return name;
    const dsl::Operation *operation = task ? deployment().topology.operationOf(*task) : nullptr;
    const dsl::Workflow *workflow = blueprint.workflows.find(journal.execution().workflow);
    const dsl::Plugin *plugin = blueprint.plugins.find(operation  ? operation->plugin
                                                       : workflow ? workflow->plugin
                                                                  : QString());
    const bool isCloudifys =
        plugin && plugin->name != dsl::names::scriptPlugin && plugin->packageName.startsWith(u"cloudify-");
    return isCloudifys ? dsl::cloudifyName(name) : name;
}

engine::Author Context::author() const
{
    return client == Client::Script ? engine::Author::ThisMachine : engine::Author::Elsewhere;
}

QSet<QString> Context::instancesInReach() const
{
    Q_ASSERT(task);
    QSet<QString> reached;
    QStringList unvisited = {task->instanceId, task->link.targetId};
    while (!unvisited.isEmpty()) {
        const model::Instance *instance = deployment().topology.find(unvisited.takeLast());
        if (!instance || reached.contains(instance->id))
            continue;
        reached.insert(instance->id);
        for (const dsl::InstanceLink &link : instance->links)
            unvisited.append(link.targetId);
    }
    return reached;
}

Result<DeployedPtr, Refusal> Context::deploymentNamed(const QString &id) const
{
    if (id == deployment().record.id)
        return DeployedPtr(DeployedPtr(), &deployment());
    if (isHost())
        return Failure<Refusal>{Tr::tr("A script on a host can ask only about its own deployment.")};
    const Result<std::optional<model::Deployment>> record = journal.store().findDeployment(id);
    if (record && !*record)
        return notFound(Tr::tr("The deployment '%1' was not found.").arg(id));
    Result<engine::Deployed> other = engine::loadDeployed(journal.store(), id);
    if (!other)
        return Failure<Refusal>{other.error()};
    return DeployedPtr(std::make_shared<const engine::Deployed>(std::move(*other)));
}

Result<QList<DeployedPtr>, Refusal> Context::deploymentsFor(const Request &request,
                                                            const QString &field) const
{
    const QStringList ownId(deployment().record.id);
    QStringList ids = request.parameters(field);
    if (ids.isEmpty() && isHost()) {
        ids = ownId;
    } else if (ids.isEmpty()) {
        const Result<QList<model::Deployment>> all = journal.store().deployments();
        if (!all)
            return Failure<Refusal>{all.error()};
        for (const model::Deployment &each : *all)
            ids.append(each.id);
    }
    ids.removeDuplicates();
    QList<DeployedPtr> found;
    for (const QString &id : std::as_const(ids)) {
        const Result<DeployedPtr, Refusal> one = deploymentNamed(id);
        if (one)
            found.append(*one);
        else if (one.error().status != 404)
            return one.failure();
    }
    return found;
}

engine::Evaluator Context::evaluatorOf(const engine::Deployed &deployment) const
{
    return {deployment, journal.store(), &journal.vault()};
}

Async<Value, Refusal> Context::withSecrets(std::function<Result<Value>()> work) const
{
    for (;;) {
        Result<Value> result = Value();
        const QStringList wanted = journal.vault().namesWantedBy([&] { result = work(); });
        if (wanted.isEmpty() && result)
            co_return *result;
        if (wanted.isEmpty())
            co_return notEvaluated(result.error());
        co_await journal.vault().loadLater(wanted);
    }
}

QString blueprintIdOf(const model::Deployment &deployment)
{
    return QFileInfo(deployment.blueprintPath).dir().dirName();
}

Failure<Refusal> notEvaluated(const QString &message)
{
    return {Refusal(message, 400, "functions_evaluation_error")};
}

} // namespace cyano::rest
