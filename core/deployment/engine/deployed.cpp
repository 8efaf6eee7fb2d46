#include "core/deployment/engine/deployed.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/function_sites.h"
#include "core/blueprint/dsl/plan.h"
#include "core/blueprint/dsl/secret_names.h"
#include "core/deployment/engine/snapshot.h"
#include "core/system/secrets/vault.h"

namespace cyano::engine {

namespace {

bool fits(const model::Instance &instance, const workflow::Topology &topology)
{
    const dsl::Node *node = topology.blueprint()->nodes.find(instance.node);
    return node && instance.index > 0
           && std::ranges::all_of(instance.links, [&](const dsl::InstanceLink &link) {
                  return node->findRelationship(link.relationship) && topology.find(link.targetId);
              });
}

} // namespace

QString Deployed::resourceFile(const QString &name) const
{
    const QString original = blueprint().resourcePath(name);
    return record.serial == 0 ? QDir::cleanPath(original) : pathInSnapshot(store::folderOf(record), original);
}

Result<Deployed> loadBlueprint(const model::Deployment &record)
{
    const Result<dsl::BlueprintPtr> compiled = compileSnapshot(store::folderOf(record));
    if (!compiled)
        return compiled.failure();
    Result<dsl::Plan, Diagnostics> plan = dsl::makePlan(**compiled, record.inputs);
    if (!plan)
        return fail(
            Tr::tr("The deployment's stored inputs no longer fit: %1").arg(plan.error().first().message()));
    const auto blueprint = std::make_shared<const dsl::Blueprint>(std::move(plan->blueprint));
    return Deployed{record, plan->inputs, {blueprint, {}, record.scaling}};
}

Result<> loadInstances(store::Store &store, Deployed &deployment)
{
    const auto instances = store.instances(deployment.record);
    if (!instances)
        return instances.failure();
    deployment.topology = {deployment.topology.blueprint(), instances->records, deployment.record.scaling};
    for (const model::Instance &instance : instances->records) {
        if (!fits(instance, deployment.topology))
            return fail(Tr::tr("The store is damaged: the instance '%1' does not fit its blueprint.")
                            .arg(instance.id));
    }
    return {};
}

Result<Deployed> loadDeployed(store::Store &store, const QString &id)
{
    const Result<model::Deployment> record = store.deployment(id);
    if (!record)
        return record.failure();
    Result<Deployed> deployment = loadBlueprint(*record);
    if (!deployment)
        return deployment;
    if (const Result<> loaded = loadInstances(store, *deployment); !loaded)
        return loaded.failure();
    return deployment;
}

QStringList secretsOf(const Deployed &deployment)
{
    QStringList names = namesGivenTo(dsl::Function::GetSecret, deployment.blueprint());
    for (const model::Instance &instance : deployment.topology.instances())
        names << secrets::secretsReferredTo(instance.runtimeProperties)
              << secrets::secretsReferredTo(instance.notes);
    return names;
}

void openSecrets(secrets::Vault &vault, const Deployed &deployment)
{
    // Outputs are evaluated with no secret at hand, so the keys that they follow must stay in clear.
    QSet<QString> followed;
    const auto add = [&](const Value &step) { return *followed.insert(step.string()); };
    dsl::visitSites(deployment.blueprint(), [&](const Value &value, const dsl::Site &) {
        dsl::forEachFunctionCall(value, [&](const dsl::FunctionCall &call) {
            if (dsl::takesNode(call.function))
                secrets::convertScalars(call.arguments, add, add);
        });
    });
    vault.belongTo(deployment.record.key, followed);
    vault.loadOwn();
    vault.load(secretsOf(deployment));
    // A store of schema 2 has typed passwords in clear.
    const QSet<QString> names = dsl::findSecretNames(deployment.blueprint()).inputs;
    const QStringList asked = namesGivenTo(dsl::Function::GetSecret, deployment.blueprint());
    for (const Entry &input : deployment.record.inputs) {
        if (dsl::isNamedLikePassword(input.name) && !names.contains(input.name)
            && !asked.contains(input.value.string()))
            vault.maskAlso(input.name, input.value.string());
    }
}

const Entry *findProperty(const model::Instance &instance, const QString &name, secrets::Vault *vault)
{
    const bool isAsStored = !name.contains(secrets::referenceMark);
    const Entry *found = isAsStored ? instance.runtimeProperties.find(name) : nullptr;
    if (found || (isAsStored && (!vault || !vault->knowsAny())))
        return found;
    for (const Entry &property : instance.runtimeProperties) {
        if (!property.name.contains(secrets::referenceMark))
            continue;
        const Result<Value> clear = vault ? vault->unseal(property.name) : secrets::hide(property.name);
        if (clear && clear->string() == name)
            return &property;
    }
    return nullptr;
}

QStringList namesGivenTo(dsl::Function function, const dsl::Blueprint &blueprint)
{
    QStringList names;
    dsl::visitSites(blueprint, [&](const Value &value, const dsl::Site &) {
        dsl::forEachFunctionCall(value, [&](const dsl::FunctionCall &call) {
            const Value first = call.arguments.list().value(0, call.arguments);
            if (call.function == function && first.isString())
                names.append(first.string());
        });
    });
    names.removeDuplicates();
    return names;
}

} // namespace cyano::engine
