#include "core/deployment/engine/deployed.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/function_sites.h"
#include "core/blueprint/dsl/known_values.h"
#include "core/blueprint/dsl/secret_names.h"
#include "core/deployment/engine/snapshot.h"
#include "core/system/secrets/vault.h"

namespace cyano::engine {

namespace {

bool fits(const model::Instance &instance, const workflow::Topology &topology)
{
    const dsl::Node *node = topology.revisionOf(instance).blueprint->nodes.find(instance.node);
    return node && instance.index > 0
           && std::ranges::all_of(instance.links, [&](const dsl::InstanceLink &link) {
                  return node->findRelationship(link.relationship) && topology.find(link.targetId);
              });
}

/// A deployment from a store of schema 2 has its typed passwords in clear.
void maskClearPasswords(secrets::Vault &vault, const model::Revision &revision)
{
    const QSet<QString> names = dsl::findSecretNames(*revision.blueprint).inputs;
    const QStringList asked = dsl::namesGivenTo(dsl::Function::GetSecret, *revision.blueprint);
    for (const Entry &input : revision.givenInputs) {
        // A default that YAML would have changed is stored as given.
        const bool isDefault =
            input.value.range().isValid() && revision.blueprint->fileOf(input.value.range());
        if (dsl::isNamedLikePassword(input.name) && !isDefault && !names.contains(input.name)
            && !asked.contains(input.value.string()))
            vault.maskAlso(input.name, input.value.string());
    }
}

} // namespace

QString resourceFile(const model::Revision &revision, const QString &name)
{
    const QString original = revision.blueprint->resourcePath(name);
    return revision.folder.isEmpty() ? QDir::cleanPath(original) : pathInSnapshot(revision.folder, original);
}

Result<> loadTopology(store::Store &store, Deployed &deployment)
{
    const model::Deployment &record = deployment.record;
    const auto instances = store.instances(record);
    if (!instances)
        return instances.failure();
    QSet<int> numbers = {record.revision};
    for (const model::Instance &instance : instances->records)
        numbers.insert(instance.revision);
    model::Revisions revisions;
    for (const int number : std::as_const(numbers)) {
        const model::RevisionPtr known = deployment.topology.revisions().value(number);
        const Result<model::RevisionPtr> revision = known ? known : store.revision(record, number);
        if (!revision)
            return revision.failure();
        revisions.insert(number, *revision);
    }
    const workflow::ExtensionsPtr extensions = deployment.topology.extensions();
    deployment.topology = {revisions, record.revision, instances->records, record.scaling};
    deployment.topology.setExtensions(extensions);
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
    Deployed deployment{*record};
    if (const Result<> loaded = loadTopology(store, deployment); !loaded)
        return loaded.failure();
    return deployment;
}

QStringList secretsOf(const Deployed &deployment)
{
    QStringList names;
    for (const model::RevisionPtr &revision : deployment.topology.revisions())
        names << dsl::namesGivenTo(dsl::Function::GetSecret, *revision->blueprint);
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
    for (const model::RevisionPtr &revision : deployment.topology.revisions()) {
        dsl::visitSites(*revision->blueprint, [&](const Value &value, const dsl::Site &) {
            dsl::forEachFunctionCall(value, [&](const dsl::FunctionCall &call) {
                if (dsl::takesNode(call.function))
                    secrets::convertScalars(call.arguments, add, add);
            });
        });
    }
    vault.belongTo(deployment.record.key, followed);
    vault.loadOwn();
    vault.load(secretsOf(deployment));
    // What a child has in clear, its parent has in clear too.
    if (!deployment.record.parentId.isEmpty())
        return;
    for (const model::RevisionPtr &revision : deployment.topology.revisions())
        maskClearPasswords(vault, *revision);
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

} // namespace cyano::engine
